import { join, posix } from 'node:path';
import { UserError } from '../../model/diagnostic.ts';
import { hasNoteExtension, isDataFile, isImage } from '../../model/file-kinds.ts';
import { badBranch, notInRepository } from '../../model/messages/publish.ts';
import { boundsOf, contains, pathFrom } from '../../read/bounds.ts';
import { submodulesIn } from '../../read/git.ts';
import { gitSync } from '../../read/run-git.ts';
import { notesFolder } from '../command.ts';
import { folderNeeded, scopeOf } from './scope.ts';

export interface Project {
  /** The top of the working tree. */
  root: string;
  /** The notes folder from there, in a form that cannot be taken for an option. */
  notes: string;
  scope: string;
  /** What CI's checkout has to fetch for the site. Either can be large or need a login, so neither is fetched idly. */
  needs: { lfs: boolean; submodules: boolean };
}

export async function projectOf(given: string | undefined): Promise<Project> {
  const { root, notes, inRepository } = boundsOf(notesFolder(given));
  if (!inRepository) throw new UserError(notInRepository(notes));
  if (given === undefined && notes === root) throw folderNeeded(gitSync(root, ['ls-files', '-z']));

  const folder = pathFrom(root, notes) || '.';
  const { scope, files } = await scopeOf(notes, folder);
  const large = new Set(gitSync(root, ['ls-files', '-z', '--', ':(attr:filter=lfs)'])?.split('\0'));
  // Here too a file may be a mere pointer, which is not among `files`.
  const couldBePublished = (path: string): boolean =>
    contains(notes, join(root, path)) && [hasNoteExtension, isImage, isDataFile].some((is) => is(path));
  const needs = {
    lfs: files.some((path) => large.has(posix.join(folder, path))) || [...large].some(couldBePublished),
    submodules: Boolean((await submodulesIn(root, folder))?.length),
  };
  return { root, notes: folder.replace(/^-/, './-'), scope, needs };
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
