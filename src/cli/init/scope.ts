/** What a site would show, told before anything is pushed. */
import { posix } from 'node:path';
import { UserError } from '../../model/diagnostic.ts';
import { isNoteByDefault } from '../../model/file-kinds.ts';
import { groupBy } from '../../model/group.ts';
import { cannotCount, whichFolder, willPublish } from '../../model/messages/publish.ts';
import { foldersAbove } from '../../write/paths.ts';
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
  const notes = (listing ?? '').split('\0').filter((path) => !path.startsWith('.') && isNoteByDefault(path));
  const within = groupBy(notes.flatMap(foldersAbove), (folder) => folder);
  // A folder that adds no note to one below it is the wider choice for no gain.
  const folders = new Map([...within].map(([folder, { length }]) => [folder, length]));
  for (const [folder, { length }] of within) {
    if (within.get(posix.dirname(folder))?.length === length) folders.delete(posix.dirname(folder));
  }
  const largest = [...folders].toSorted((a, b) => b[1] - a[1]).slice(0, 5);
  const candidates = largest.map(([folder, count]) => `${folder} (${countOf(count, 'note')})`);
  return new UserError(whichFolder(candidates, fromOutside));
}
