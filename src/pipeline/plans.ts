import { planCharts } from '../chart/index.ts';
import type { PublishedNote } from '../model/notebook.ts';

export type NoteCharts = ReturnType<typeof planCharts>;

const known = new WeakMap<PublishedNote, NoteCharts>();

/** A note's charts, chosen once however many pages show them. */
export function plansOf(note: PublishedNote): NoteCharts {
  const charts =
    known.get(note) ??
    planCharts(note.tables, {
      outcome: note.outcome?.value ?? 'unknown',
      sessions: note.sessions.map(({ line, outcome }) => ({ line, outcome: outcome?.value ?? 'unknown' })),
      machines: note.machines.map(({ value }) => value),
    });
  known.set(note, charts);
  return charts;
}
