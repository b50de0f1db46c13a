/** What a site would show, told before anything is pushed. */
import { posix } from 'node:path';
import { UserError } from '../../model/diagnostic.ts';
import { isNoteByDefault } from '../../model/file-kinds.ts';
import { groupBy } from '../../model/group.ts';
import { cannotCount, whichFolder, willPublish } from '../../model/messages/publish.ts';
import { countOf } from '../terminal.ts';

/** `folder` is `dir` within the repository. `files` are the notes and what they link to, from `dir`. */
export async function scopeOf(dir: string, folder: string): Promise<{ scope: string; files: string[] }> {
  const { loadNotebook } = await import('../../pipeline/load.ts');
  try {
    const { notes, assets } = (await loadNotebook({ dir })).notebook;
    return {
      scope: willPublish(folder, countOf(notes.size, 'note'), countOf(assets.length, 'linked file')),
      files: [...notes.keys(), ...assets.map(({ path }) => path)],
    };
  } catch (error) {
    // Publishing may be set up before the first note is written.
    if (error instanceof UserError) return { scope: cannotCount(folder, error.message), files: [] };
    throw error;
  }
}

/** A whole repository is published only when asked for. `listing` is git's, of its files. */
export function folderNeeded(listing: string | null, fromOutside = false): UserError {
  const notes = (listing ?? '').split('\0').filter((path) => /^[^.].*\//.test(path) && isNoteByDefault(path));
  const folders = [...groupBy(notes, (path) => posix.dirname(path))].toSorted((a, b) => b[1].length - a[1].length);
  const candidates = folders.slice(0, 5).map(([folder, { length }]) => `${folder} (${countOf(length, 'note')})`);
  return new UserError(whichFolder(candidates, fromOutside));
}
