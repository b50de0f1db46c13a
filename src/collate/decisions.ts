import { correctionsOfSession } from '../text/citation.ts';
import { groupBy } from '../model/group.ts';
import { sessionAt, type Decision } from '../model/note.ts';
import type { Correction, DecisionEntry, PublishedNote } from '../model/notebook.ts';
import { wordsOf } from '../model/pairs.ts';
import { withFragment } from '../model/url.ts';
import { compareText } from '../text/order.ts';
import type { MachineNames } from './machines.ts';

/** Shorter words are in any sentence. */
const TELLING = 4;

/** A correction of a session concerns its only decision, one that quotes a retracted figure, and one that the correction names. */
function concerns(
  { values, why, quote }: Correction,
  { subject, verdict, reason, result }: Decision,
  isOnly: boolean,
): boolean {
  const written = new Set(
    [
      `${subject} ${verdict} ${reason ?? ''}`.match(/\d[\d.,]*\d|\d/g) ?? [],
      result?.value.text,
      result?.before?.text,
    ].flat(),
  );
  if (values.some((value) => written.has(/\d[\d.,]*\d|\d/.exec(value)?.[0] ?? ''))) return true;
  if (subject === '' && isOnly) return values.length === 0;
  const said = new Set(wordsOf(`${why ?? ''} ${quote?.text ?? ''}`));
  const named = wordsOf(subject || verdict).filter((word) => word.length >= TELLING);
  return named.filter((word) => said.has(word)).length * 2 > named.length;
}

function entriesOf(note: PublishedNote, names: MachineNames): DecisionEntry[] {
  const own = groupBy(
    note.decisions.filter(({ subject }) => subject === ''),
    ({ line }) => sessionAt(note, line),
  );
  return note.decisions.map((decision) => {
    const index = sessionAt(note, decision.line);
    const { anchor, label, title, date, machines } = note.sessions[index] ?? { ...note, anchor: null };
    const session = {
      path: note.path,
      url: withFragment(note.url, anchor),
      label: label?.value ?? null,
      title: title.value,
      date: date?.value ?? null,
    };
    const { cell } = decision.result ?? {};
    const table = note.tables[cell?.table ?? -1];
    const ofCell = table?.rows[table.observations[cell?.measurement ?? -1]?.row ?? -1]?.machine ?? table?.machine;
    const named = decision.machine && (names.get(decision.machine) ?? decision.machine);
    return {
      ...decision,
      subject: decision.subject || session.title,
      machine: ofCell ?? named ?? (machines.length === 1 ? (machines[0]?.value ?? null) : null),
      session,
      url: withFragment(session.url, decision.anchor),
      corrections: correctionsOfSession(note, index).filter((correction) =>
        concerns(correction, decision, own.get(index)?.length === 1),
      ),
    };
  });
}

/** Takes the notes oldest first. Gives the newest session's decisions first, each in written order. */
export const registerDecisions = (notes: PublishedNote[], names: MachineNames): DecisionEntry[] =>
  notes
    .toReversed()
    .flatMap((note) => entriesOf(note, names))
    .toSorted((a, b) => compareText(b.session.date ?? '', a.session.date ?? ''));
