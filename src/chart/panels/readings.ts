import { dimensionOf } from '../../quantity/units.ts';
import type { Column, Observation, Row, Table } from '../../model/table.ts';
import { withoutDifferences } from './differences.ts';
import { foldExtremes } from './extremes.ts';
import { followsNamedParts, namesOf, summaryOf } from './lists.ts';
import { groupBy, type Reading } from './panel.ts';
import { noteStatedGap } from './stated.ts';

type Entry = [index: number, measurement: Observation];

const EXTREME = /\b(?:min|max|best|worst|fastest|slowest)\b/i;

/** `0.5 (8 threads) / 0.3 (4 threads)`: to draw the first would hide the second. */
const ALTERNATIVES = /\) \/ ~?[\d.,]{1,20}(?: \S{1,8})? \(/;

const SPREAD_ROW =
  /^(?:sample |population )?(?:std\.? ?dev|stdev|std|standard deviation|variance|cv|σ|écart-type|标准差)$/i;

/** Spreads are drawn as whiskers of the values that carry them. */
function isDrawable({ role, column, row, value }: Observation, table: Table): boolean {
  const isSpread =
    role === 'spread' ||
    typeof table.columns[column]?.spreadOf === 'number' ||
    SPREAD_ROW.test(table.rows[row]?.label ?? '');
  // Beyond these sizes, the arithmetic of an axis overflows.
  const isOrdinary = value === 0 || (Math.abs(value) > 1e-30 && Math.abs(value) < 1e30);
  return !isSpread && isOrdinary && table.rows[row]?.role !== 'section';
}

/** The values of one cell that measure the same thing: `a → b`, or a list. */
const kinOf = ({ row, column, role, unit }: Observation): string => `${row}:${column}:${role}:${dimensionOf(unit)}`;

/** A repeated header is told apart by the nearest one to its left that is not, and a blank one by its place. */
function headerOf(index: number, columns: Column[]): string {
  const isUnique = ({ header }: Column): boolean =>
    columns.filter((other) => other.role === 'measure' && other.header === header).length <= 1;
  const column = columns[index];
  if (!column || isUnique(column)) return column?.header ?? '';
  const from = columns.findLastIndex((other, at) => at < index && other.header === column.header);
  const lead = columns.slice(from + 1, index).findLast((other) => other.role === 'measure' && isUnique(other));
  return [column.header, lead?.header || `column ${index + 1}`].filter(Boolean).join(', ');
}

function readingOf([index, measurement]: Entry, row: Row, { columns }: Table, headers: string[]): Reading {
  const column = columns[measurement.column];
  return {
    indexes: [index],
    measurement,
    row,
    series: String(measurement.column),
    seriesLabel: headers[measurement.column] ?? '',
    factor: 1,
    before: null,
    reference: row.role === 'reference' || column?.reference === true,
  };
}

/** A list whose parts have no names, and are no runs, is left to the table. */
function readCell(cell: Entry[], table: Table, headers: string[]): Reading[] {
  const [first] = cell;
  const row = table.rows[first?.[1].row ?? -1];
  if (!first || !row) return [];
  if (cell.length === 1)
    return ALTERNATIVES.test(row.cells[first[1].column] ?? '') ? [] : [readingOf(first, row, table, headers)];

  const kin = cell.map(([, measurement]) => measurement);
  const names = namesOf(kin, row, table);
  if (names) {
    const parts = cell.map((entry, place) => ({
      ...readingOf(entry, row, table, headers),
      series: `${entry[1].column}.${place}`,
      seriesLabel: names[place] ?? '',
    }));
    const [before, after] = parts;
    if (before && after && names[0] === 'before' && names[1] === 'after') after.before = before;
    return parts;
  }
  if (followsNamedParts(kin, row)) return [];
  const summary = summaryOf(kin, row.cells[first[1].column] ?? '');
  return summary
    ? [{ ...readingOf([first[0], summary], row, table, headers), indexes: cell.map(([index]) => index) }]
    : [];
}

/** Where a row states the middle of its runs, the runs become that value's whiskers. Their extremes say nothing new. */
function foldRuns(inRow: Reading[], { columns }: Table): Reading[] {
  const folded = new Set<Reading>();
  for (const runs of inRow.filter(({ indexes }) => indexes.length > 1)) {
    const { unit, side, range: [low, high] = [0, 0] } = runs.measurement;
    const within = inRow.filter(({ indexes, measurement }) => {
      const isKin = indexes.length === 1 && measurement.unit === unit && (!side || measurement.side === side);
      return isKin && measurement.value >= low && measurement.value <= high;
    });
    const middles = within.filter(({ measurement }) =>
      ['median', 'mean'].includes(columns[measurement.column]?.statistic ?? ''),
    );
    const middle = middles.find(({ measurement }) => measurement.column > runs.measurement.column) ?? middles.at(-1);
    if (middle) {
      middle.measurement = { range: [low, high], ...middle.measurement };
      folded.add(runs);
    }
    for (const reading of within) {
      if (EXTREME.test(reading.seriesLabel) && [low, high].includes(reading.measurement.value)) folded.add(reading);
    }
  }
  return inRow.filter((reading) => !folded.has(reading));
}

/** Among single values, a stray `353 → 799` is a stretch of time as likely as a change. */
function withoutStrayArrows(cells: Entry[][], table: Table): Entry[][] {
  if (table.layout === 'metric-per-row') return cells;
  const isArrow = (cell: Entry[]): boolean => cell[0]?.[1].side === 'before' && cell[1]?.[1].side === 'after';
  const rowsIn = (some: Entry[][]): number => new Set(some.map((cell) => cell[0]?.[1].row)).size;
  const columns = groupBy(cells, (cell) => `${cell[0]?.[1].column}:${cell[0]?.[1].role}`);
  const isMixed = (column: Entry[][]): boolean => rowsIn(column.filter(isArrow)) < 0.7 * rowsIn(column);
  const stray = new Set(columns.filter(isMixed).flatMap((column) => column.filter(isArrow)));
  return cells.filter((cell) => !stray.has(cell));
}

/** A number amid words, which only borrows its column's unit and is far from the values that state it, may be anything. */
function withoutStrangers(readings: Reading[]): Reading[] {
  const isDoubtful = ({ measurement, row }: Reading): boolean => {
    if (measurement.unitSource !== 'column' || !/\p{L}{2}/u.test(row.cells[measurement.column] ?? '')) return false;
    const stated = readings.filter(
      ({ measurement: { unit, unitSource } }) => unit === measurement.unit && unitSource === 'cell',
    );
    return stated.every(
      ({ measurement: { value } }) => Math.max(value / measurement.value, measurement.value / value) > 10,
    );
  };
  return readings.filter((reading) => !isDoubtful(reading));
}

/** An after that has no before belongs to the one in the column just left of it, whatever each is called. */
function neighbourOf({ measurement: after, row }: Reading, previous: Reading | undefined): Reading | undefined {
  if (after.side !== 'after' || previous?.row !== row || previous.series.includes('.')) return undefined;
  const { side, column, unit, role } = previous.measurement;
  return side === 'before' && column === after.column - 1 && unit === after.unit && role === after.role
    ? previous
    : undefined;
}

/** Every value of a table that a chart could show, each linked to its before. */
export function readingsOf(table: Table): Reading[] {
  const drawable = [...table.observations.entries()].filter(([, measurement]) => isDrawable(measurement, table));
  const cells = groupBy(drawable, ([, measurement]) => kinOf(measurement));
  const headers = table.columns.map((_, index) => headerOf(index, table.columns));
  const read = withoutStrayArrows(cells, table).flatMap((cell) => readCell(cell, table, headers));
  const readings = groupBy(withoutDifferences(withoutStrangers(read)), ({ row }) => row).flatMap((inRow) =>
    foldExtremes(foldRuns(inRow, table)),
  );
  const byIndex = new Map(readings.flatMap((reading) => reading.indexes.map((index) => [index, reading] as const)));
  for (const [place, reading] of readings.entries()) {
    const before = byIndex.get(reading.measurement.before ?? -1) ?? neighbourOf(reading, readings[place - 1]);
    if (before && before !== reading && !before.reference && !reading.reference) reading.before = before;
  }
  for (const inRow of groupBy(readings, ({ row }) => row)) noteStatedGap(inRow, table);
  return readings;
}
