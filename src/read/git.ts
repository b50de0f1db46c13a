import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Diagnostic } from '../model/diagnostic.ts';
import { emptySubmodule, noHistory } from '../model/messages/git.ts';
import type { Config } from '../model/schema/config.ts';
import type { Repository } from '../model/source.ts';
import { boundsOf, pathFrom } from './bounds.ts';
import { readHistory } from './history.ts';
import { pageOfConfigured, pageOfRemote } from './remote.ts';
import { git, gitRefusal } from './run-git.ts';
import { selectionOf } from './select.ts';

/** GitHub and GitLab take this for the default branch, so links are the same whichever branch is checked out. */
const DEFAULT_BRANCH = 'HEAD';

export async function readRepository(dir: string, config: Config): Promise<Repository> {
  const { notes, root, inRepository } = boundsOf(dir);
  const prefix = notes === root ? '' : `${pathFrom(root, notes)}/`;
  const [page, past] = await Promise.all([
    config.repository ? pageOfConfigured(config.repository) : inRepository ? remotePage(root) : null,
    inRepository ? readPast(root, prefix) : { shallow: false, history: new Map() },
  ]);
  return { forge: page && { ...page, ref: process.env.CYCLEBOOK_BRANCH || DEFAULT_BRANCH, prefix }, ...past };
}

/** What the checkout lacks, which would otherwise go missing from the site unsaid. */
export async function checkCheckout(dir: string, config: Config): Promise<Diagnostic[]> {
  const { notes, root, inRepository } = boundsOf(dir);
  if (!inRepository) return [];
  const submodules = await submodulesIn(root, pathFrom(root, notes));
  if (submodules === null) return [noHistory(gitRefusal(root) ?? 'its index is damaged')];
  const { excludes } = await selectionOf(config);
  const empty = submodules.filter((path) => !existsSync(join(root, path, '.git')));
  const paths = empty.map((path) => pathFrom(notes, join(root, path)));
  return paths.filter((path) => !excludes(path) && !/(?:^|\/)\./.test(path)).map(emptySubmodule);
}

/** Their paths from the root. Null when git fails. */
export async function submodulesIn(root: string, folder: string): Promise<string[] | null> {
  const listing = await git(root, ['--literal-pathspecs', 'ls-files', '--stage', '-z', '--', folder || '.']);
  const entries = listing?.split('\0').filter((entry) => entry.startsWith('160000'));
  return entries?.map((entry) => entry.slice(entry.indexOf('\t') + 1)) ?? null;
}

async function readPast(root: string, prefix: string): Promise<Omit<Repository, 'forge'>> {
  const shallow = (await git(root, ['rev-parse', '--is-shallow-repository']))?.trim() === 'true';
  return { shallow, history: await readHistory(root, prefix, shallow) };
}

/** That of `origin`, or else of the first remote that has one. */
async function remotePage(root: string): Promise<ReturnType<typeof pageOfRemote>> {
  const listing = (await git(root, ['config', '-z', '--get-regexp', String.raw`^remote\..*\.url$`])) ?? '';
  const remotes = listing.split('\0').map((entry) => entry.split('\n'));
  const ordered = [...remotes.filter(([key]) => key === 'remote.origin.url'), ...remotes];
  return ordered.map(([, url = '']) => pageOfRemote(url.trim())).find(Boolean) ?? null;
}
