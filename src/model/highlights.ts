/** Which few values stand for a session or a table when there is no room for all. */
import type { Chart } from './chart.ts';
import { figureMarkdown, figureOfCell, figureOfResult, quotable, type Figure } from './figure.ts';
import { sessionAt, type Note } from './note.ts';
import type { Observation, Table } from './table.ts';

const MOST_FIGURES = 3;

export interface Highlights {
  figures: Figure[];
  /** How many more there are where those came from. */
  more: number;
  /** The table that they were taken from. Null for a session's own headline results. */
  table: Table | null;
}

export const NO_HIGHLIGHTS: Highlights = { figures: [], more: 0, table: null };

/** Of the measurements at `indexes`, such as those that a chart draws, or else of all. */
export function tableHighlights(note: Note, table: Table, indexes?: number[]): Highlights {
  const isControl = ({ row }: Observation): number => Number(table.rows[row]?.role === 'control');
  const ordered = quotable(table, indexes).toSorted((a, b) => isControl(a) - isControl(b));
  const figures = ordered.slice(0, MOST_FIGURES).map((value) => figureOfCell(note, table, value));
  return { figures, more: ordered.length - figures.length, table };
}

/**
 * A session's headline results and their chart; or else its first chart, and values of that. A table that got no chart
 * is never quoted unasked. `session` is an index into the note's sessions, or null for all of them.
 */
export function sessionHighlights<Shown extends Chart>(
  note: Note,
  session: number | null,
  charts: Shown[],
): Highlights & { chart: Shown | null } {
  const within = (line: number): boolean => session === null || sessionAt(note, line) === session;
  const results = note.results.filter(({ line }) => within(line));
  const cell = results.find((result) => result.cell)?.cell;
  const chart =
    charts.find(({ table, plan }) => table === cell?.table && plan.observations.includes(cell.measurement)) ??
    charts.find(({ table }) => within(note.tables[table ?? -1]?.line ?? 0)) ??
    null;

  const table = note.tables[chart?.table ?? -1];
  // A bare number says nothing away from its note.
  const hasUnits = chart?.plan.observations.some((index) => table?.observations[index]?.unit);
  if (results.length === 0 && table && hasUnits)
    return { ...tableHighlights(note, table, chart?.plan.observations), chart };
  const figures = results.slice(0, MOST_FIGURES).map((result) => figureOfResult(note, result));
  return { figures, more: results.length - figures.length, table: null, chart };
}

/** The items of a list. */
export const highlightsMarkdown = ({ figures, more }: Pick<Highlights, 'figures' | 'more'>): string[] => [
  ...figures.map(figureMarkdown),
  ...(more > 0 ? [`… and ${more} more`] : []),
];
