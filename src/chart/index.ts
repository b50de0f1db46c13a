/** Decides what to draw, and why, from the dataset alone. It matches no words, and loads no Vega. */
import type { Chart } from '../model/chart.ts';
import type { ChartChoice } from '../model/explanation.ts';
import type { Table } from '../model/table.ts';
import { chartAnchor } from '../model/url.ts';
import type { Plan } from './plan.ts';
import { planTable } from './table.ts';

export type { Plan } from './plan.ts';
export { planTrack } from './track.ts';

/** The charts of a note's tables, in order, and what was decided for each table. Charts count within their heading. */
export function planCharts(tables: Table[]): { charts: Chart<Plan>[]; choices: ChartChoice[] } {
  const counts = new Map<string | null, number>();
  const planned = tables.map(planTable);
  const charts = planned.flatMap(({ plans }, index) =>
    plans.map((plan) => {
      const heading = tables[index]?.heading?.anchor ?? null;
      const ordinal = (counts.get(heading) ?? 0) + 1;
      counts.set(heading, ordinal);
      return { anchor: chartAnchor(heading, ordinal), table: index, plan };
    }),
  );
  return { charts, choices: planned.map(({ omitted, why }) => ({ omitted, why })) };
}
