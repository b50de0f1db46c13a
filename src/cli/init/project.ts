import { UserError } from '../../model/diagnostic.ts';
import { badBranch, notInRepository } from '../../model/messages/publish.ts';
import { boundsOf, pathFrom } from '../../read/bounds.ts';
import { gitSync } from '../../read/run-git.ts';

export interface Project {
  /** The top of the working tree. */
  root: string;
  /** The notes folder from there, in a form that cannot be taken for an option. */
  notes: string;
}

export function projectOf(dir: string): Project {
  const { root, notes, inRepository } = boundsOf(dir);
  if (!inRepository) throw new UserError(notInRepository(notes));
  return { root, notes: pathFrom(root, notes).replace(/^-/, './-') || '.' };
}

export function checkedBranch(repository: string, name: string): string {
  if (name.startsWith('-') || gitSync(repository, ['check-ref-format', `refs/heads/${name}`]) === null) {
    throw new UserError(badBranch(name));
  }
  return name;
}

/** `init` is often run on a branch of its own, so the one that is checked out comes last. */
export function defaultBranch(root: string): string {
  const pointedAt = (ref: string, prefix: string): string | undefined =>
    gitSync(root, ['symbolic-ref', '--quiet', ref])?.trim().slice(prefix.length);
  const exists = (name: string): boolean =>
    [`refs/remotes/origin/${name}`, `refs/heads/${name}`].some((ref) => gitSync(root, ['show-ref', '--verify', ref]));
  return (
    pointedAt('refs/remotes/origin/HEAD', 'refs/remotes/origin/') ??
    ['main', 'master', 'trunk'].find(exists) ??
    pointedAt('HEAD', 'refs/heads/') ??
    'main'
  );
}
