import type { Repository } from '../model/source.ts';
import { readRepository } from '../read/git.ts';
import { awaitedLater } from './later.ts';

const REFRESH_AFTER_MS = 1000;

/**
 * For the dev server, where a save should not wait for the whole history. It answers with what git last said, and asks
 * again once the page is out, so a commit's dates and redirects can come a save or two late.
 */
export function recentHistory(): typeof readRepository {
  let last: { configured: string | undefined; repository: Promise<Repository> } | undefined;
  let timer: NodeJS.Timeout | undefined;

  return (dir, config) => {
    const refresh = (): Promise<Repository> =>
      (last = { configured: config.repository, repository: awaitedLater(readRepository(dir, config)) }).repository;
    clearTimeout(timer);
    if (!last || last.configured !== config.repository) return refresh();
    timer = setTimeout(refresh, REFRESH_AFTER_MS).unref();
    // The folder may have been away when git was last asked.
    return last.repository.catch(refresh);
  };
}
