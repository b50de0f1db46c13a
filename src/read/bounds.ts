/** How far reading may reach: the repository, or the notes folder when there is none. */
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { UserError } from '../model/diagnostic.ts';
import { closedFolder, missingFolder, notAFolder } from '../model/messages/read.ts';

/** Both paths are absolute, with symlinks resolved. */
export interface Bounds {
  notes: string;
  root: string;
  inRepository: boolean;
}

export function boundsOf(dir: string): Bounds {
  const notes = openFolder(dir);
  const root = repositoryOf(notes);
  return { notes, root: root ?? notes, inRepository: root !== null };
}

function openFolder(dir: string): string {
  if (!existsSync(dir)) throw new UserError(missingFolder(dir));
  if (!statSync(dir).isDirectory()) throw new UserError(notAFolder(dir));
  try {
    readdirSync(dir);
  } catch (error) {
    throw new UserError(closedFolder(dir, error));
  }
  return realpathSync.native(dir);
}

/** Looks for `.git` itself, since a repository's `core.worktree` could make git name any folder as the root. */
export function repositoryOf(folder: string): string | null {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? null : repositoryOf(dirname(folder));
}

/** With forward slashes on every system. */
export function pathFrom(folder: string, file: string): string {
  // Nearly every file lies plainly within, and `relative` is a tenth of a build with no change.
  const way = file.startsWith(folder + sep) ? file.slice(folder.length + 1) : '.';
  return (/(?:^|[\\/])\.{0,2}(?:[\\/]|$)/.test(way) ? relative(folder, file) : way).replaceAll(sep, '/');
}

export function contains(folder: string, file: string): boolean {
  const way = pathFrom(folder, file);
  return way !== '..' && !way.startsWith('../') && !isAbsolute(way);
}

/** Only the way from the notes folder counts: the notes may themselves lie in a dot folder. */
export const isHidden = ({ notes }: Bounds, file: string): boolean =>
  /(?:^|\/)\.(?!\.(?:\/|$))/.test(pathFrom(notes, file));
