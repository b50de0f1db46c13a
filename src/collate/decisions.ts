import { sessionAt } from '../model/note.ts';
import type { DecisionEntry, PlacedNote } from '../model/notebook.ts';
import { compareText } from '../text/order.ts';
import { withFragment } from '../model/url.ts';

function entriesOf(note: PlacedNote): DecisionEntry[] {
  return note.decisions.map((decision) => {
    const { anchor, label, title, date } = note.sessions[sessionAt(note, decision.line)] ?? { ...note, anchor: null };
    const session = {
      path: note.path,
      url: withFragment(note.url, anchor),
      label: label?.value ?? null,
      title: title.value,
      date: date?.value ?? null,
    };
    const subject = decision.subject || session.title;
    return { ...decision, subject, session, url: withFragment(session.url, decision.anchor) };
  });
}

/** Takes the notes oldest first. Gives the newest session's decisions first, each in written order. */
export const registerDecisions = (notes: PlacedNote[]): DecisionEntry[] =>
  notes
    .toReversed()
    .flatMap(entriesOf)
    .toSorted((a, b) => compareText(b.session.date ?? '', a.session.date ?? ''));
