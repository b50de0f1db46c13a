import { planCharts } from '../chart/index.ts';
import type { ChartContext } from '../model/chart.ts';
import type { ChartChoice } from '../model/explanation.ts';
import type { PublishedNote } from '../model/notebook.ts';
import { keyOf, NO_CACHE, remember, type Cache } from './cache/cache.ts';

/** `key` stands for all that the plan was made from. */
export type PlannedChart = ReturnType<typeof planCharts>[number] & { key: string };

const tableKeys = new WeakMap<PublishedNote, string>();
const planned = new WeakMap<PublishedNote, PlannedChart[]>();

/** Collating can change a table, as when a value is retracted, so the note's text is not key enough. */
export function keyOfTables(note: PublishedNote): string {
  const key = tableKeys.get(note) ?? keyOf(note.tables);
  tableKeys.set(note, key);
  return key;
}

/** A note's charts, chosen once however many pages show them. */
export function plansOf(note: PublishedNote, cache: Cache = NO_CACHE): PlannedChart[] {
  const known = planned.get(note);
  if (known) return known;
  const context = contextOf(note);
  const key = keyOf(keyOfTables(note), context);
  const charts = remember(cache, 'plans', key, () =>
    planCharts(note.tables, context).map((chart) => ({ ...chart, key: `${key}#${chart.anchor}` })),
  );
  planned.set(note, charts);
  return charts;
}

/** By table: the rows that its charts leave out, and why it has none. */
export function choicesOf(note: PublishedNote, cache: Cache = NO_CACHE): ChartChoice[] {
  const charts = plansOf(note, cache);
  return note.tables.map(({ observations, doubt }, index) => {
    const own = charts.filter(({ table }) => table === index);
    const drawn = new Set(own.flatMap(({ plan }) => plan.observations.map((at) => observations[at]?.row)));
    const reason = doubt ?? 'No chart would show these figures better than the table does.';
    const rows = [...new Set(observations.map(({ row }) => row))].filter((row) => !drawn.has(row));
    return {
      omitted: rows.map((row) => ({
        row,
        why: own.length > 0 ? 'It has no figure of the measures that are drawn.' : reason,
      })),
      why: own.length > 0 ? null : { rule: 'none', reason, hint: '<!-- cyclebook: { chart: bars } -->' },
    };
  });
}

const contextOf = ({ outcome, sessions, machines }: PublishedNote): ChartContext => ({
  outcome: outcome?.value ?? 'unknown',
  sessions: sessions.map((session) => ({ line: session.line, outcome: session.outcome?.value ?? 'unknown' })),
  machines: machines.map(({ value }) => value),
});
