/** Which values of one dimension are about the same thing, and so belong in one panel. */
import { convert } from '../../quantity/units.ts';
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
  readings
    .map(({ measurement }) => Math.abs(convert(measurement.value, measurement.unit, 's') ?? measurement.value))
    .toSorted((a, b) => a - b)[readings.length >> 1] ?? 0;

/** Columns with no unit are taken for one quantity only when their numbers are written alike and of a size. */
function lookAlike(columns: Reading[][]): boolean {
  const sizes = columns.map(typicalOf);
  const decimals = shared(columns.map(decimalsOf));
  return decimals !== null && Math.max(...sizes) <= Math.min(...sizes) * (decimals < 1 ? 30 : 2);
}

const wordsOf = (name: string): string[] =>
  name
    .toLowerCase()
    .split(/[^\p{L}\d]+/u)
    .filter(Boolean);

/** `ours TTFT` and `theirs TTFT` are one subject, and `ours ITL` another: they share a word, and are of a size. */
function subjectsOf(readings: Reading[]): Map<string, string> {
  const stems = groupBy(readings, (reading) => stemOf(rootOf(reading).seriesLabel)).map((members) => {
    const stem = stemOf(rootOf(members[0] as Reading).seriesLabel);
    return { stem, words: wordsOf(stem), size: typicalOf(members), isSingle: bySeries(members).length === 1 };
  });
  const isTelling = (word: string): boolean =>
    word !== readings[0]?.measurement.unit && !stems.every(({ words }) => words.includes(word));
  const subjects = new Map<string, string>();
  for (const { stem, words, size, isSingle } of stems) {
    const rival = stems.find(
      (other) =>
        isSingle &&
        other.isSingle &&
        other.words.some((word) => words.includes(word) && isTelling(word)) &&
        Math.max(size / other.size, other.size / size) <= 10,
    );
    subjects.set(stem, rival?.stem ?? stem);
  }
  return subjects;
}

export const TOTAL = /\b(?:total|sum|whole|overall)\b/i;

/** Whether a column is of all the work or of one piece of it, if its name says so. */
const extentOf = ({ seriesLabel }: Reading): string =>
  /\bper\b/i.test(seriesLabel) ? 'each' : TOTAL.test(seriesLabel) ? 'total' : '';

/** Quantities that share a unit and are still no rivals of one another. The first that a name holds is what it is about. */
const ASPECTS = [
  /\bttf[tb]\b/i,
  /\b(?:itl|tbt)\b/i,
  /\btpot\b/i,
  /\b(?:e2e|end.to.end)\b/i,
  /\b(?:prefill|prompt|pp\d*)\b/i,
  /\b(?:decode|gen|generation|tg\d*)\b/i,
  /(?<![a-z])luts?\d?\b/i,
  /(?<![a-z])(?:lcs?|alms?|slices)\b/i,
  /\b(?:d?ffs?|flip.?flops)\b/i,
  /\b[bu]rams?\b/i,
  /\bdsps?\b/i,
  /\btotal\b/i,
  /\bpeak\b/i,
  /\bkv\b/i,
  /\bref.cycles\b/i,
  /^cycles$/i,
  /\br?mse\b/i,
  /\bmax.abs\b/i,
  /\b(?:disk|disque)\b/i,
  /\b(?:v?ram|rss)\b/i,
];

const aspectOf = (reading: Reading): number => ASPECTS.findIndex((aspect) => aspect.test(rootOf(reading).seriesLabel));

interface Split {
  name: string;
  applies(readings: Reading[], table: Table): boolean;
  keys(readings: Reading[], table: Table): (reading: Reading) => unknown;
}

/** The first that applies divides the readings. With none, they are variants of one subject. */
const SPLITS: Split[] = [
  {
    name: 'a metric in each row',
    // Rows of one unit across sizes are lines to compare, whatever they are called.
    applies: (readings, { layout, columns }) =>
      layout === 'metric-per-row' &&
      !(
        bySeries(readings).length > 2 &&
        readings.every(
          ({ measurement: { unit, column } }) => unit && unit !== '%' && unit !== 'x' && columns[column]?.position,
        )
      ),
    keys: () => (reading) => stemOf(nameOf(reading) || rootOf(reading).row.label).toLowerCase(),
  },
  {
    name: 'sizes across the headers',
    applies: (readings, { columns }) => readings.every(({ measurement }) => columns[measurement.column]?.position),
    keys:
      (_, { columns }) =>
      ({ measurement }) =>
        columns[measurement.column]?.position?.name,
  },
  {
    name: 'several pairs of before and after',
    applies: (readings) =>
      distinct(readings.flatMap(({ before, row }) => (before?.row === row ? before.series : []))).length > 1,
    keys: () => (reading) => rootOf(reading).series,
  },
  {
    name: 'the whole beside one piece of it',
    applies: (readings) => {
      const sizes = bySeries(readings).map(typicalOf);
      const extents = distinct(readings.map(extentOf));
      const isUneven = Math.max(...sizes) > 10 * Math.min(...sizes);
      const isCost = readings.every(({ before, measurement }) => !before && measurement.better !== 'higher');
      return extents.length > 1 && isUneven && isCost;
    },
    keys: () => extentOf,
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
    keys: (readings) => {
      const subjects = subjectsOf(readings);
      return (reading) => subjects.get(stemOf(rootOf(reading).seriesLabel));
    },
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
    keys: () => (reading) => nameOf(reading) || rootOf(reading).series,
  },
];

/** In a single row, such quantities may be the parts of one run, and stay together. */
function byAspect(readings: Reading[], { layout, rows }: Table): Reading[][] {
  const areAmounts = readings.every(
    ({ measurement: { role, unit } }) => role === 'value' && unit !== '%' && unit !== 'x',
  );
  if (layout === 'metric-per-row' || rows.length === 1 || !areAmounts) return [readings];
  const aspects = new Map(bySeries(readings).map(([first]) => [first?.series, first && aspectOf(first)]));
  const named = distinct([...aspects.values()]).filter((aspect) => aspect !== -1);
  return named.length < 2 ? [readings] : groupBy(readings, ({ series }) => aspects.get(series));
}

export function bySubject(all: Reading[], table: Table): Reading[][] {
  return byAspect(all, table).flatMap((readings) => {
    const split = SPLITS.find(({ applies }) => applies(readings, table));
    return split ? groupBy(readings, split.keys(readings, table)) : [readings];
  });
}
