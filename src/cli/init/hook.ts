import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix, resolve } from 'node:path';
import { UserError } from '../../model/diagnostic.ts';
import * as messages from '../../model/messages/publish.ts';
import { packagePath } from '../../pipeline/package.ts';
import { checkOut } from '../post-receive/checkout.ts';
import { fetchLargeFiles } from '../post-receive/lfs.ts';
import { adoptUmask } from '../post-receive/permissions.ts';
import { bareGit, isBare, publishedBranch, stateFolder, tipOf } from '../post-receive/repository.ts';
import { INSTALL_FLAGS, npm, packageSource } from './package.ts';
import { isTaken, requireFree, type InitFlags, type Plan } from './plan.ts';
import { checkedBranch } from './project.ts';
import { shellWord } from './quote.ts';
import { folderNeeded, scopeOf } from './scope.ts';

/** Run in a bare repository, `given` is the notes folder of the pushed tree. From elsewhere, it names the repository. */
export async function planHook(given: string | undefined, flags: InitFlags): Promise<Plan> {
  const here = isBare('.');
  if (!here && !(given && isBare(given))) throw new UserError(messages.NOT_BARE);
  const repository = realpathSync(here ? '.' : (given ?? '.'));
  const named = here && given !== undefined ? insideTree(given) : null;

  const path = join(hooksFolder(repository), 'post-receive');
  requireFree(path);
  const out = resolve(flags.out ?? join(stateFolder(repository), 'site'));
  if (isTaken(out)) throw new UserError(messages.outIsTaken(out));

  const branch = flags.branch && checkedBranch(repository, flags.branch);
  const commit = tipOf(repository, branch ?? publishedBranch(repository));
  const pushed = commit && bareGit(repository, ['ls-tree', '-r', '--name-only', '-z', commit]);
  // The default never widens to the whole tree, whatever is pushed later.
  const notes = named ?? 'content';
  if (!named && pushed && !/(?:^|\0)content\//.test(pushed)) throw folderNeeded(pushed, !here);
  const scope = commit ? await scopeAt(repository, commit, notes) : messages.nothingPushed(notes);

  adoptUmask(repository);
  const options = [
    `--out ${shellWord(out)}`,
    branch && `--branch ${shellWord(branch)}`,
    flags.site && `--site ${shellWord(flags.site)}`,
  ];
  const words = [...options, `-- ${shellWord(notes)}`].filter((word) => typeof word === 'string');
  return {
    scope,
    files: [{ path, content: hookScript(programFor(repository, flags.package), words), executable: true }],
    steps: [
      `Have a web server serve ${out}, and let it follow that symlink.`,
      `Push to ${branch ?? 'the default branch'}. To publish what is there already, run: ${shellWord(path)} < /dev/null`,
    ],
    warnings: [],
  };
}

async function scopeAt(repository: string, commit: string, notes: string): Promise<string> {
  const scratch = mkdtempSync(join(tmpdir(), 'cyclebook-init-'));
  try {
    const tree = checkOut(repository, commit, scratch);
    fetchLargeFiles(repository, tree, notes);
    return (await scopeOf(join(tree, notes), notes)).scope.replaceAll(`${tree}/`, '');
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Our own git calls switch hooks off on the command line, so that setting is passed over. */
function hooksFolder(repository: string): string {
  const settings = bareGit(repository, ['config', '--show-scope', '--type=path', '--get-all', 'core.hooksPath']) ?? '';
  const configured = settings.split('\n').findLast((line) => line && !line.startsWith('command\t'));
  const folder = resolve(repository, configured?.replace(/^\w+\t/, '') ?? 'hooks');
  if (dirname(folder) !== repository) throw new UserError(messages.sharedHooks(folder));
  return folder;
}

function insideTree(dir: string): string {
  const path = posix.normalize(dir).replace(/(?<=.)\/$/, '');
  if (/^(?:\/|\.\.(?:\/|$))/.test(path)) throw new UserError(messages.notesOutsideTree(dir));
  return path;
}

/** A hook gets a bare PATH, so Node and Cyclebook are named in full. */
function hookScript(program: string, words: string[]): string {
  return `#!/bin/sh
# Rebuilds the Cyclebook site when its branch is pushed. With no input, it rebuilds at once.
node=${shellWord(process.execPath)}
[ -x "$node" ] || node=node
cd "$(dirname "$0")/.." || exit
exec "$node" ${shellWord(program)} post-receive \\
  ${words.join(' \\\n  ')}
`;
}

/** The running copy, or else one installed beside the repository's objects, where no push can change it. */
function programFor(repository: string, spec: string | undefined): string {
  if (spec === undefined) {
    if (packagePath('.').includes('/_npx/')) throw new UserError(messages.TEMPORARY_INSTALL);
    return packagePath('lib/cyclebook.js');
  }
  const source = packageSource(spec);
  const prefix = join(stateFolder(repository), 'tool');
  requireFree(prefix);
  try {
    const from = source.kind === 'tarball' ? source.file : source.spec;
    npm(['install', '--prefix', prefix, ...INSTALL_FLAGS, from], repository, `install ${spec}`);
    return realpathSync(join(prefix, 'node_modules/.bin/cyclebook'));
  } catch (error) {
    rmSync(prefix, { recursive: true, force: true });
    throw error;
  }
}
