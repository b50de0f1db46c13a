import type { Chart } from '../model/chart.ts';
import { sessionHighlights } from '../model/highlights.ts';
import type { PublishedNote } from '../model/notebook.ts';
import { withFragment } from '../model/url.ts';
import type { AddedSession } from './review.ts';

/** All of a new note's sessions. In an old note, those under a heading that it did not have. */
export function addedSessions(old: PublishedNote | undefined, note: PublishedNote, charts: Chart[]): AddedSession[] {
  const indexes = [...note.sessions.keys()];
  if (!old) return indexes.map((index) => describe(note, index, charts));
  if (note.sessions.length <= old.sessions.length) return [];

  const anchors = new Set(old.document.blocks.map((block) => (block.kind === 'heading' ? block.anchor : null)));
  const labels = new Set(old.sessions.flatMap(({ label }) => label?.value ?? []));
  const isNew = ({ anchor, label }: PublishedNote['sessions'][number]): boolean =>
    anchor !== null && !anchors.has(anchor) && !(label && labels.has(label.value));
  return note.sessions.flatMap((session, index) => (isNew(session) ? [describe(note, index, charts)] : []));
}

function describe(note: PublishedNote, index: number, charts: Chart[]): AddedSession {
  const { figures, more, table } = sessionHighlights(note, index, charts);
  const { label, title, date, machines, outcome, summary, anchor } = note.sessions[index] ?? { ...note, anchor: null };
  return {
    path: note.path,
    url: withFragment(note.url, anchor),
    label: label?.value ?? null,
    title: title.value,
    date: date?.value ?? null,
    machines: table?.machine ? [table.machine] : machines.map(({ value }) => value),
    outcome: outcome?.value ?? 'unknown',
    summary: summary?.value ?? null,
    results: { figures, more },
    under: table?.heading && !table.heading.text.includes(title.value) ? table.heading.text : null,
  };
}
