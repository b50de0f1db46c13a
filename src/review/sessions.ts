import { figureOfCell, figuresOfSession, quotable } from '../model/figure.ts';
import { sessionAt } from '../model/note.ts';
import type { PublishedNote } from '../model/notebook.ts';
import { withFragment } from '../model/url.ts';
import type { AddedSession } from './review.ts';

const MOST_FIGURES = 3;

/** All of a new note's sessions. In an old note, those under a heading that it did not have. */
export function addedSessions(old: PublishedNote | undefined, note: PublishedNote): AddedSession[] {
  const indexes = [...note.sessions.keys()];
  if (!old) return indexes.map((index) => describe(note, index));
  if (note.sessions.length <= old.sessions.length) return [];

  const anchors = new Set(old.document.blocks.map((block) => (block.kind === 'heading' ? block.anchor : null)));
  const labels = new Set(old.sessions.flatMap(({ label }) => label?.value ?? []));
  const isNew = ({ anchor, label }: PublishedNote['sessions'][number]): boolean =>
    anchor !== null && !anchors.has(anchor) && !(label && labels.has(label.value));
  return note.sessions.flatMap((session, index) => (isNew(session) ? [describe(note, index)] : []));
}

function describe(note: PublishedNote, index: number): AddedSession {
  const { label, title, date, machines, outcome, summary, anchor } = note.sessions[index] ?? { ...note, anchor: null };
  return {
    path: note.path,
    url: withFragment(note.url, anchor),
    label: label?.value ?? null,
    title: title.value,
    date: date?.value ?? null,
    machines: machines.map(({ value }) => value),
    outcome: outcome?.value ?? 'unknown',
    summary: summary?.value ?? null,
    ...figuresOf(note, index),
  };
}

/** Its headline results; else its first befores and afters; else its first table of values with a known direction. */
function figuresOf(note: PublishedNote, session: number): Pick<AddedSession, 'figures' | 'figureCount'> {
  const results = figuresOfSession(note, session);
  const tables = note.tables
    .filter(({ line }) => sessionAt(note, line) === session)
    .map((table) => ({ table, values: quotable(table) }));
  const source =
    tables.find(({ values }) => values.some(({ before }) => before !== null)) ??
    tables.find(({ values }) => values[0]?.better);
  if (results.length > 0 || !source) return { figures: results.slice(0, MOST_FIGURES), figureCount: results.length };
  const figures = source.values.slice(0, MOST_FIGURES).map((value) => figureOfCell(note, source.table, value));
  return { figures, figureCount: source.values.length };
}
