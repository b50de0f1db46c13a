import type { Config } from '../model/schema/config.ts';
import type { Repository } from '../model/source.ts';
import { boundsOf, pathFrom } from './bounds.ts';
import { readHistory } from './history.ts';
import { pageOfConfigured, pageOfRemote } from './remote.ts';
import { git } from './run-git.ts';

/** GitHub and GitLab take this for the default branch, so links are the same whichever branch was built. */
const DEFAULT_BRANCH = 'HEAD';

export async function readRepository(dir: string, config: Config): Promise<Repository> {
  const { notes, root, inRepository } = boundsOf(dir);
  const prefix = notes === root ? '' : `${pathFrom(root, notes)}/`;
  const [page, past] = await Promise.all([
    config.repository ? pageOfConfigured(config.repository) : inRepository ? remotePage(root) : null,
    inRepository ? readPast(root, prefix) : { shallow: false, history: new Map() },
  ]);
  return { forge: page && { ...page, ref: DEFAULT_BRANCH, prefix }, ...past };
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
