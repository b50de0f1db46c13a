/** Which few values stand for a session or a table when there is no room for all. */
import type { Chart, ChartPlan } from '../model/chart.ts';
import { sessionAt, type Note } from '../model/note.ts';
import { comparisonAt } from '../model/pairs.ts';
import type { Table } from '../model/table.ts';
import { figureMarkdown, figureOfCell, figureOfResult, quotable, type Figure } from './figure.ts';
import { escapeMarkdown } from './markdown.ts';

const MOST_FIGURES = 3;

export interface Highlights {
  figures: Figure[];
  /** How many more there are where those came from, and how many of these are losses. */
  more: number;
  moreWorse: number;
  /** The author's warning about the table that they stand in. */
  caveat: string | null;
  /** The table that they were taken from. Null for a session's own headline results. */
  table: Table | null;
}

export const NO_HIGHLIGHTS: Highlights = { figures: [], more: 0, moreWorse: 0, caveat: null, table: null };

/** Of the figures that `shown` names, such as those that a chart draws. */
export function tableHighlights(
  table: Table,
  shown: Pick<ChartPlan, 'observations' | 'computed'>,
  most = MOST_FIGURES,
): Highlights {
  const all = quotable(table, shown.observations);
  const rest = all.slice(most);
  return {
    figures: all.slice(0, most).map((index) => ({ ...figureOfCell(table, index), computed: shown.computed?.[index] })),
    more: rest.length,
    moreWorse: rest.filter((index) => comparisonAt(table, index)?.verdict?.value === 'worse').length,
    caveat: table.caveat ?? null,
    table,
  };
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
  if (results.length === 0 && chart && table && hasUnits) return { ...tableHighlights(table, chart.plan), chart };
  const rest = results.slice(MOST_FIGURES);
  return {
    figures: results.slice(0, MOST_FIGURES).map((result) => {
      const source = note.tables[result.cell?.table ?? -1];
      const remarks = source && result.cell ? figureOfCell(source, result.cell.measurement).remarks : [];
      return { ...figureOfResult(result), remarks };
    }),
    more: rest.length,
    moreWorse: rest.filter(({ change }) => change?.verdict === 'worse').length,
    caveat: note.tables[cell?.table ?? -1]?.caveat ?? null,
    table: null,
    chart,
  };
}

/** The items of a list. A cut list says when it hides a loss. */
export function highlightsMarkdown({ figures, more, moreWorse, caveat }: Omit<Highlights, 'table'>): string[] {
  return [
    ...figures.map(figureMarkdown),
    ...(more > 0 ? [`… and ${more} more${moreWorse > 0 ? ` (${moreWorse} worse)` : ''}`] : []),
    ...(caveat && figures.length > 0 ? [`The note warns: “${escapeMarkdown(caveat)}”`] : []),
  ];
}
