/** A data file is read as it is today, so of the notes that name it, only one can have measured what it holds. */
import { tablesOf } from '../model/document.ts';
import type { PlacedNote } from '../model/notebook.ts';

/** Whether a note's table is that of a data file which belongs to another note. */
export type Borrowing = (note: PlacedNote, table: number) => boolean;

function claimOf({ label, kind, date }: PlacedNote, file: string): number {
  const isNamed = file
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .includes(label?.value.toLowerCase() ?? '/');
  return Number(kind.value === 'session') * 4 + Number(isNamed) * 2 + Number(date !== null);
}

/** A file belongs to the session whose label is in its name, else to the last that names it. `notes` are oldest first. */
export function findBorrowing(notes: PlacedNote[]): Borrowing {
  const claims = notes.flatMap((note) =>
    tablesOf(note.document).flatMap(({ source }, table) =>
      source?.kind === 'data' ? { file: source.name, note, table, rank: claimOf(note, source.name) } : [],
    ),
  );
  const owners = new Map(claims.toSorted((a, b) => a.rank - b.rank).map(({ file, note }) => [file, note]));
  const borrowed = new Set(
    claims.flatMap(({ file, note, table }) => (owners.get(file) === note ? [] : `${table} ${note.path}`)),
  );
  return (note, table) => borrowed.has(`${table} ${note.path}`);
}
