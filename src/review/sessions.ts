import type { Chart } from '../model/chart.ts';
import { sessionHighlights, tableHighlights } from '../text/highlights.ts';
import { sessionAt, type Session } from '../model/note.ts';
import type { PublishedNote } from '../model/notebook.ts';
import { withFragment } from '../model/url.ts';
import type { AddedResults, AddedSession, Review } from './review.ts';
import { tableGrowth } from './table-edits.ts';

/** All of a new note is new sessions. An old note can gain sessions, and its old sessions can gain results. */
export function additionsOf(
  old: PublishedNote | undefined,
  note: PublishedNote,
  charts: Chart[],
): Pick<Review, 'added' | 'results'> {
  const fresh = old ? newSessions(old, note) : [...note.sessions.keys()];
  const results = old ? addedResults(old, note, charts) : [];
  return {
    added: fresh.map((index) => describe(note, index, charts)),
    results: results.filter(({ line }) => !fresh.includes(sessionAt(note, line))),
  };
}

/** Those under a heading that the note did not have. */
function newSessions(old: PublishedNote, note: PublishedNote): number[] {
  if (note.sessions.length <= old.sessions.length) return [];
  const anchors = new Set(old.document.blocks.map((block) => (block.kind === 'heading' ? block.anchor : null)));
  const labels = new Set(old.sessions.flatMap(({ label }) => label?.value ?? []));
  const isNew = ({ anchor, label }: Session): boolean =>
    anchor !== null && !anchors.has(anchor) && !(label && labels.has(label.value));
  return note.sessions.flatMap((session, index) => (isNew(session) ? [index] : []));
}

function addedResults(old: PublishedNote, note: PublishedNote, charts: Chart[]): AddedResults[] {
  return tableGrowth(old, note).flatMap(({ table: index, rows }) => {
    const table = note.tables[index];
    if (!table) return [];
    const wanted = new Set(rows ?? table.rows.keys());
    const drawn = charts.find((chart) => chart.table === index)?.plan;
    const observations = drawn?.observations.filter((at) => wanted.has(table.observations[at]?.row ?? -1)) ?? [];
    const results = tableHighlights(table, { ...drawn, observations });
    const at = {
      path: note.path,
      line: table.rows[rows?.[0] ?? -1]?.line ?? table.line,
      url: withFragment(note.url, table.anchor),
    };
    return [{ ...at, under: table.heading?.text ?? null, rows: rows?.length ?? null, results }];
  });
}

function describe(note: PublishedNote, index: number, charts: Chart[]): AddedSession {
  const results = sessionHighlights(note, index, charts);
  const { table } = results;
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
    results,
    under: table?.heading && !table.heading.text.includes(title.value) ? table.heading.text : null,
  };
}
