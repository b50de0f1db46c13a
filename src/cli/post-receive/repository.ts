/** The bare repository that people push to. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { gitSync } from '../../read/run-git.ts';

export const bareGit = (repository: string, args: string[]): string | null =>
  gitSync(repository, ['--git-dir=.', ...args]);

export const isBare = (folder: string): boolean =>
  existsSync(join(folder, 'HEAD')) && bareGit(folder, ['rev-parse', '--is-bare-repository'])?.trim() === 'true';

/** Holds the build cache, the lock and the checkout. */
export const stateFolder = (repository: string): string => join(repository, 'cyclebook');

export const tipOf = (repository: string, branch: string): string | null =>
  bareGit(repository, ['rev-parse', '--verify', '--quiet', `refs/heads/${branch}^{commit}`])?.trim() ?? null;

/** `git init --bare` may have named `master`, where all that was ever pushed is `main`. */
export function publishedBranch(repository: string): string {
  const head = bareGit(repository, ['symbolic-ref', 'HEAD'])?.trim().replace('refs/heads/', '') ?? 'main';
  return [head, 'main', 'master'].find((branch) => tipOf(repository, branch)) ?? head;
}
