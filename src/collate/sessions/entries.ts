import { groupBy } from '../../model/group.ts';
import type { Result } from '../../model/note.ts';
import type { PublishedNote, SessionEntry } from '../../model/notebook.ts';
import type { Directory } from './directory.ts';
import { leadOf, refOf, type Sitting } from './sitting.ts';

/** Each session's headline: its first result that still stands, or else its first. */
function headlinesOf(notes: PublishedNote[], directory: Directory): Map<Sitting | undefined, Result | undefined> {
  return new Map(
    notes.flatMap((note) =>
      [...groupBy(note.results, ({ line }) => directory.at(note, line))].map(
        ([sitting, results]) => [sitting, results.find(({ retracted }) => !retracted) ?? results[0]] as const,
      ),
    ),
  );
}

/** What the lead record leaves unsaid, the others may say, provided that they agree. */
function outcomeOf({ session, records }: Sitting): SessionEntry['outcome'] {
  const [only, other] = new Set(records.flatMap((record) => record.session.outcome?.value ?? []));
  return session.outcome?.value ?? (only && !other ? only : 'unknown');
}

/** The lines of the session index, newest first, each under its lead record. `ordered` is oldest first. */
export function entriesOf(
  ordered: Sitting[],
  notes: PublishedNote[],
  directory: Directory,
): Map<Sitting, SessionEntry> {
  const headlines = headlinesOf(notes, directory);
  const leads = ordered
    .filter((sitting) => leadOf(sitting) === sitting && sitting.note.kind.value === 'session')
    .toReversed();
  return new Map(
    leads.map((lead) => {
      const { records, session, note } = lead;
      const ref = refOf(lead);
      const entry: SessionEntry = {
        ...ref,
        machines: session.machines.map(({ value }) => value),
        outcome: outcomeOf(lead),
        summary: records.find((record) => record.session.summary)?.session.summary?.value ?? null,
        headline: headlines.get(lead) ?? null,
        corrections: note.corrections.filter(({ of }) => of.url === ref.url),
        companions: records.slice(1).map(refOf),
      };
      return [lead, entry];
    }),
  );
}
