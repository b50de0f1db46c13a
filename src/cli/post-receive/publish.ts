import { spawn } from 'node:child_process';
import { existsSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import * as messages from '../../model/messages/publish.ts';
import { packagePath } from '../../pipeline/package.ts';
import { contains } from '../../read/bounds.ts';
import { checkOut } from './checkout.ts';
import { goLive, isLive, nextBuild } from './live.ts';
import { fetchLargeFiles } from './lfs.ts';
import { prepareFolders } from './permissions.ts';
import { publishedBranch, stateFolder, tipOf } from './repository.ts';

export interface Publication {
  repository: string;
  branch: string;
  /** Within the pushed tree. */
  notes: string | undefined;
  out: string;
  site: string | undefined;
  /** Build even a commit that is already live. */
  force: boolean;
}

/** A large checkout keeps the lock from being refreshed for a while. One left by a killed hook lapses after this. */
const STALE_LOCK_MS = 120_000;

const tell = (line: string): void => void process.stderr.write(`cyclebook: ${line}\n`);

/** Hooks take turns, and each builds the branch as it is by then, so an older push never replaces a newer one. */
export async function publish(publication: Publication): Promise<boolean> {
  const { repository, branch, out, force } = publication;
  prepareFolders(repository, out);
  const release = await takeTurn(stateFolder(repository));
  try {
    const commit = tipOf(repository, branch);
    if (commit === null) {
      tell(messages.noSuchBranch(branch));
      return false;
    }
    const live = (!force && isLive(out, commit)) || (await buildAndSwap(publication, commit));
    tell(live ? messages.published(commit, publication.site ?? out) : messages.keptOldSite(commit));
    return live;
  } finally {
    await release();
  }
}

async function takeTurn(state: string): Promise<() => Promise<void>> {
  for (let tries = 0; ; tries++) {
    try {
      return await lock(state, { lockfilePath: join(state, 'lock'), stale: STALE_LOCK_MS, update: 5000 });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
      if (tries === 0) tell(messages.WAITING_FOR_BUILD);
      await setTimeout(200);
    }
  }
}

async function buildAndSwap(publication: Publication, commit: string): Promise<boolean> {
  const { repository, branch, notes: given, out, site } = publication;
  const build = nextBuild(out, commit);
  const tree = checkOut(repository, commit, join(stateFolder(repository), 'checkout'));
  try {
    const notes = given ?? (existsSync(join(tree, 'content')) ? 'content' : '.');
    // A push could make the notes folder a symlink to any folder of the server.
    if (!existsSync(join(tree, notes)) || !contains(realpathSync(tree), realpathSync(join(tree, notes)))) {
      process.stderr.write(`${messages.noNotesInPush(notes)}\n`);
      return false;
    }
    fetchLargeFiles(repository, tree, notes);
    const options = [
      '--out',
      build,
      '--cache',
      join(stateFolder(repository), 'cache'),
      ...(site ? ['--site', site] : []),
    ];
    const built = await runBuild([...options, '--', notes], tree, branch === publishedBranch(repository) ? '' : branch);
    if (built) goLive(out, build);
    else rmSync(build, { recursive: true, force: true });
    return built;
  } finally {
    rmSync(tree, { recursive: true, force: true });
  }
}

/** In a process of its own, whose output passes through ours: a pusher who hangs up must not stop the build. */
function runBuild(args: string[], cwd: string, branch: string): Promise<boolean> {
  const child = spawn(process.execPath, [packagePath('lib/cyclebook.js'), 'build', ...args], {
    cwd,
    env: { ...process.env, CYCLEBOOK_BRANCH: branch },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk: Buffer) => process.stderr.write(chunk));
  return new Promise((resolve, reject) => child.on('error', reject).on('close', (code) => resolve(code === 0)));
}
