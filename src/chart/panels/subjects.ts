/** Which values of one dimension are about the same thing, and so belong in one panel. */
import type { Table } from '../../model/table.ts';
import { bySeries, distinct, groupBy, type Reading, shared } from './panel.ts';

const STATISTIC = /(?<![\p{L}\d])(?:[pq]\d{1,3}(?:\.\d{1,2})?|mean|avg|average|median|med|mdn|min|max)(?![\p{L}\d])/giu;

/** `TTFT p50` and `TTFT p99` are both about `TTFT`. */
export const stemOf = (name: string): string =>
  name
    .replace(STATISTIC, ' ')
    .replace(/\( ?\)/g, ' ')
    .split(/\s+/)
    .filter(Boolean)
    .join(' ')
    .replaceAll(' ,', ',');

/** A before and its after stay together, whatever each is called. */
const rootOf = (reading: Reading): Reading => reading.before ?? reading;

const nameOf = (reading: Reading): string => rootOf(reading).measurement.name;

const decimalsOf = (readings: Reading[]): number =>
  Math.min(...readings.map(({ measurement }) => measurement.resolution));

const typicalOf = (readings: Reading[]): number =>
  readings.map(({ measurement }) => Math.abs(measurement.value)).toSorted((a, b) => a - b)[readings.length >> 1] ?? 0;

/** Columns with no unit are taken for one quantity only when their numbers are written alike and of a size. */
function lookAlike(columns: Reading[][]): boolean {
  const sizes = columns.map(typicalOf);
  const decimals = shared(columns.map(decimalsOf));
  return decimals !== null && Math.max(...sizes) <= Math.min(...sizes) * (decimals < 1 ? 30 : 2);
}

interface Split {
  name: string;
  applies(readings: Reading[], table: Table): boolean;
  key(reading: Reading, table: Table): unknown;
}

/** The first that applies divides the readings. With none, they are variants of one subject. */
const SPLITS: Split[] = [
  {
    name: 'a metric in each row',
    applies: (_, { layout }) => layout === 'metric-per-row',
    key: (reading) => stemOf(nameOf(reading) || rootOf(reading).row.label).toLowerCase(),
  },
  {
    name: 'sizes across the headers',
    applies: (readings, { columns }) => readings.every(({ measurement }) => columns[measurement.column]?.position),
    key: ({ measurement }, { columns }) => columns[measurement.column]?.position?.name,
  },
  {
    name: 'several pairs of before and after',
    applies: (readings) =>
      distinct(readings.flatMap(({ before, row }) => (before?.row === row ? before.series : []))).length > 1,
    key: (reading) => rootOf(reading).series,
  },
  {
    name: 'statistics of several subjects',
    applies: (readings) => {
      const names = distinct(readings.map(({ seriesLabel }) => seriesLabel));
      const stems = names.filter((name) => stemOf(name) !== name).map(stemOf);
      if (distinct(stems).length < 2) return false;
      // `A p50` and `B p50` are rivals, unless they are far apart in size.
      const sizes = bySeries(readings).map(typicalOf);
      const isPaired = readings.some(({ before }) => before);
      return distinct(stems).length < stems.length || (!isPaired && Math.max(...sizes) > 10 * Math.min(...sizes));
    },
    key: (reading) => stemOf(rootOf(reading).seriesLabel),
  },
  {
    name: 'quantities that may differ in kind',
    applies: (readings) => {
      const [{ unit, metric, role } = { unit: null, metric: 'other', role: 'value' }] = readings.map(
        ({ measurement }) => measurement,
      );
      if (role !== 'value') return false;
      return unit === null && ['other', 'count', 'accuracy'].includes(metric) && !lookAlike(bySeries(readings));
    },
    key: (reading) => nameOf(reading) || rootOf(reading).series,
  },
];

export function bySubject(readings: Reading[], table: Table): Reading[][] {
  const split = SPLITS.find(({ applies }) => applies(readings, table));
  return split ? groupBy(readings, (reading) => split.key(reading, table)) : [readings];
}
