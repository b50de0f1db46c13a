/** Decides what to draw, and why. Nothing here loads Vega: `spec/` lays a plan out, and the renderer draws it. */
import type { Chart, ChartContext } from '../model/chart.ts';
import type { Table } from '../model/table.ts';
import { chartAnchor } from '../model/url.ts';
import type { Plan } from './plan.ts';
import { planTable } from './table.ts';

export type { Plan } from './plan.ts';
export { planTrack } from './track.ts';

/** More than any label can show. A name is repeated in each mark's tooltip, so a huge one would swell the page. */
const LONGEST_NAME = 200;

const cut = (name: string): string =>
  name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME).toWellFormed()}…` : name;

function withShortNames(table: Table): Table {
  const { columns, rows, observations } = table;
  const names = [...columns.map(({ header }) => header), ...rows.map(({ label }) => label)];
  if (names.every((name) => name.length <= LONGEST_NAME)) return table;
  return {
    ...table,
    columns: columns.map((column) => ({ ...column, header: cut(column.header) })),
    rows: rows.map((row) => ({ ...row, label: cut(row.label) })),
    observations: observations.map((measurement) => ({ ...measurement, name: cut(measurement.name) })),
  };
}

function contextAt(line: number, context: ChartContext): ChartContext {
  const outcome = context.sessions?.findLast((session) => session.line <= line)?.outcome ?? 'unknown';
  return outcome === 'unknown' ? context : { ...context, outcome };
}

/** The charts of a note's tables, in order. They count within their heading. */
export function planCharts(tables: Table[], context: ChartContext): Chart<Plan>[] {
  const counts = new Map<string | null, number>();
  return tables.flatMap((table, index) =>
    planTable(withShortNames(table), contextAt(table.line, context)).map((plan) => {
      const heading = table.heading?.anchor ?? null;
      const ordinal = (counts.get(heading) ?? 0) + 1;
      counts.set(heading, ordinal);
      return { anchor: chartAnchor(heading, ordinal), table: index, plan };
    }),
  );
}
