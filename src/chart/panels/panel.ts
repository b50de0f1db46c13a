import type { ChartContext } from '../../model/chart.ts';
import { type Direction, type Observation, type Metric, METRICS, type Row, type Table } from '../../model/table.ts';

/** A measurement at its place in a panel's grid of rows and series. */
export interface Reading {
  /** Into the table's measurements. A list of runs has several, and `measurement` is their median and range. */
  indexes: number[];
  measurement: Observation;
  row: Row;
  /** Its column, and its place in the cell. */
  series: string;
  seriesLabel: string;
  /** What turns the measurement's figures into the panel's unit. */
  factor: number;
  /** What it is compared with. */
  before: Reading | null;
  reference: boolean;
  /** A share or ratio from the same row, printed beside it. */
  aside?: string;
}

/** The readings of a table that may share an axis: one dimension, one machine. */
export interface Panel {
  table: Table;
  context: ChartContext;
  /** What was measured, in the author's words. May be empty. */
  name: string;
  metric: Metric;
  unit: string | null;
  hasMixedUnits: boolean;
  better: Direction | null;
  role: Observation['role'];
  machine: string | null;
  /** Row by row. */
  readings: Reading[];
  /** The total rows, once they are taken out of the readings. */
  total?: Reading[];
  /** Values that its axis must reach, to match the panels beside it. */
  reach?: [low: number, high: number];
  /** The panel that it is one piece of. No piece is shown without the others. */
  whole?: Panel;
  /** How the values were worked out from the author's, when they were. */
  derivation?: string;
}

const PERFORMANCE: Metric[] = METRICS.slice(0, METRICS.indexOf('ratio'));

/** A measure of performance, rather than a count or a score that came along with one. */
export function isPerformance({ role, metric, unit, table }: Panel): boolean {
  // With no unit, a word such as `mem` in a header, or `timing` in one row's name, is too little to go by.
  const isGuessed =
    unit === null && (metric === 'memory' || (table.layout === 'metric-per-row' && metric !== 'throughput'));
  return role === 'value' && PERFORMANCE.includes(metric) && !isGuessed;
}

export const isSpeed = (panel: Panel): boolean =>
  isPerformance(panel) && ['cycles', 'time', 'throughput', 'bandwidth'].includes(panel.metric);

export const valueOf = ({ measurement: { value }, factor }: Reading): number =>
  factor === 1 ? value : Number((value * factor).toPrecision(14));

export function whiskerOf({ measurement: { value, range, error }, factor }: Reading): [number, number] | null {
  const [low, high] = range ?? [value - (error ?? 0), value + (error ?? 0)];
  return low === high ? null : [Number((low * factor).toPrecision(14)), Number((high * factor).toPrecision(14))];
}

/** Groups come in the order of their first members. */
export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

export const distinct = <Item>(items: readonly Item[]): Item[] => [...new Set(items)];

/** The first list that is not empty. */
export const firstOf = <Item>(...lists: Item[][]): Item[] => lists.find(({ length }) => length > 0) ?? [];

/** The value that all share, if they do. */
export const shared = <Item>(items: readonly Item[]): Item | null =>
  items.every((item) => item === items[0]) ? (items[0] ?? null) : null;

export const bySeries = (readings: Reading[]): Reading[][] =>
  groupBy(readings, ({ series }) => series).toSorted(
    ([a], [b]) => (a?.measurement.column ?? 0) - (b?.measurement.column ?? 0),
  );

export const byRow = (readings: Reading[]): Reading[][] => groupBy(readings, ({ row }) => row);

/** The readings that compete: no target or ceiling. */
export const casesOf = (panel: Panel): Reading[] => panel.readings.filter(({ reference }) => !reference);

export const changesOf = (panel: Panel): Reading[] => panel.readings.filter(({ before }) => before);

/** The largest value over the smallest one above zero. With a negative value there is no such span. */
export function spanOf(readings: Reading[]): number {
  const values = readings.map(valueOf).filter((value) => value !== 0);
  return values.length === 0 || values.some((value) => value < 0) ? 1 : Math.max(...values) / Math.min(...values);
}

/** Beyond this span, the small values of a linear axis cannot be told apart. */
export const LOG_SPAN = 20;

/** The value that means "no change", in a panel of ratios or deltas. */
export function originOf({ role, unit }: Pick<Panel, 'role' | 'unit'>): number | undefined {
  if (role === 'delta') return 0;
  if (role === 'ratio' && unit === '%') return 100;
  return role === 'ratio' || unit === 'x' ? 1 : undefined;
}

export const isRelative = (panel: Panel): boolean => originOf(panel) !== undefined;

/** What the site is read for. How full a cache was is a utilization too, but neither good nor bad. */
export const isForemost = ({ metric, better }: Panel): boolean =>
  metric === 'cycles' || (metric === 'utilization' && better !== null);
