import { planCharts, type Plan } from '../chart/index.ts';
import type { Chart } from '../model/chart.ts';
import type { ChartChoice } from '../model/explanation.ts';
import type { PublishedNote } from '../model/notebook.ts';
import { keyOf, NO_CACHE, remember, type Cache } from './cache/cache.ts';
import { onceEach } from './once-each.ts';

/** `key` stands for all that the plan was made from. */
export type PlannedChart = Chart<Plan> & { key: string };

interface Chosen {
  charts: PlannedChart[];
  choices: ChartChoice[];
}

const planned = new WeakMap<PublishedNote, Chosen>();

/** Collating can change a table, as when a value is retracted, so the note's text is not key enough. */
export const keyOfTables = onceEach((note) => keyOf(note.tables));

function chosenFor(note: PublishedNote, cache: Cache): Chosen {
  const key = keyOfTables(note);
  const chosen =
    planned.get(note) ??
    remember(cache, 'plans', key, () => {
      const { charts, choices } = planCharts(note.tables);
      return { charts: charts.map((chart) => ({ ...chart, key: `${key}#${chart.anchor}` })), choices };
    });
  planned.set(note, chosen);
  return chosen;
}

/** A note's charts, chosen once however many pages show them. */
export const plansOf = (note: PublishedNote, cache: Cache = NO_CACHE): PlannedChart[] => chosenFor(note, cache).charts;

/** By table: the rows that its charts leave out, and why it has none. */
export const choicesOf = (note: PublishedNote, cache: Cache = NO_CACHE): ChartChoice[] =>
  chosenFor(note, cache).choices;
