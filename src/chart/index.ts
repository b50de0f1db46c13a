/** Decides what to draw, and why. Nothing here loads Vega: `spec/` lays a plan out, and the renderer draws it. */
import type { Chart, ChartContext } from '../model/chart.ts';
import type { Table } from '../model/table.ts';
import { chartAnchor } from '../model/url.ts';
import type { Plan } from './plan.ts';
import { planTable } from './table.ts';

export type { Plan } from './plan.ts';
export { planTrack } from './track.ts';

function contextAt(line: number, context: ChartContext): ChartContext {
  const outcome = context.sessions?.findLast((session) => session.line <= line)?.outcome ?? 'unknown';
  return outcome === 'unknown' ? context : { ...context, outcome };
}

/** The charts of a note's tables, in order. They count within their heading. */
export function planCharts(tables: Table[], context: ChartContext): Chart<Plan>[] {
  const counts = new Map<string | null, number>();
  return tables.flatMap((table, index) =>
    planTable(table, contextAt(table.line, context)).map((plan) => {
      const heading = table.heading?.anchor ?? null;
      const ordinal = (counts.get(heading) ?? 0) + 1;
      counts.set(heading, ordinal);
      return { anchor: chartAnchor(heading, ordinal), table: index, plan };
    }),
  );
}
