import { dimensionOf } from '../../model/quantity/units.ts';
import type { Measurement, Row, Table } from '../../model/table.ts';
import { namesOf, summaryOf } from './lists.ts';
import { groupBy, type Reading } from './panel.ts';

type Entry = [index: number, measurement: Measurement];

/** Spreads are drawn as whiskers of the values that carry them. */
function isDrawable({ role, column, row, value }: Measurement, table: Table): boolean {
  const isSpread = role === 'spread' || typeof table.columns[column]?.spreadOf === 'number';
  // Beyond these sizes, the arithmetic of an axis overflows.
  const isOrdinary = value === 0 || (Math.abs(value) > 1e-30 && Math.abs(value) < 1e30);
  return !isSpread && isOrdinary && table.rows[row]?.role !== 'section';
}

/** The values of one cell that measure the same thing: `a → b`, or a list. */
const kinOf = ({ row, column, role, unit }: Measurement): string => `${row}:${column}:${role}:${dimensionOf(unit)}`;

function readingOf([index, measurement]: Entry, row: Row, { columns }: Table): Reading {
  const column = columns[measurement.column];
  return {
    indexes: [index],
    measurement,
    row,
    series: String(measurement.column),
    seriesLabel: column?.header ?? '',
    factor: 1,
    before: null,
    reference: row.role === 'reference' || column?.reference === true,
  };
}

/** A list whose parts have no names, and are no runs, is left to the table. */
function readCell(cell: Entry[], table: Table): Reading[] {
  const [first] = cell;
  const row = table.rows[first?.[1].row ?? -1];
  if (!first || !row) return [];
  if (cell.length === 1) return [readingOf(first, row, table)];

  const kin = cell.map(([, measurement]) => measurement);
  const names = namesOf(kin, row, table);
  if (names) {
    const parts = cell.map((entry, place) => ({
      ...readingOf(entry, row, table),
      series: `${entry[1].column}.${place}`,
      seriesLabel: names[place] ?? '',
    }));
    const [before, after] = parts;
    if (before && after && names[0] === 'before' && names[1] === 'after') after.before = before;
    return parts;
  }
  const summary = summaryOf(kin);
  return summary ? [{ ...readingOf([first[0], summary], row, table), indexes: cell.map(([index]) => index) }] : [];
}

/** Where a row states the middle of its runs, the runs become that value's whiskers. */
function foldRuns(readings: Reading[], { columns }: Table): Reading[] {
  const statisticOf = ({ measurement }: Reading): string | null => columns[measurement.column]?.statistic ?? null;
  return groupBy(readings, ({ row }) => row).flatMap((inRow) => {
    const [runs, more] = inRow.filter(({ indexes }) => indexes.length > 1);
    const [low = 0, high = 0] = runs?.measurement.range ?? [];
    if (!runs || more) return inRow;
    const statistics = inRow.filter((reading) => {
      const { value, unit } = reading.measurement;
      return (
        reading !== runs && statisticOf(reading) && unit === runs.measurement.unit && value >= low && value <= high
      );
    });
    const middle = statistics.find((reading) => ['median', 'mean'].includes(statisticOf(reading) ?? ''));
    if (middle) middle.measurement = { range: [low, high], ...middle.measurement };
    return inRow.filter((reading) =>
      middle
        ? reading === middle || (reading !== runs && !statistics.includes(reading))
        : !statistics.includes(reading),
    );
  });
}

/** Every value of a table that a chart could show, each linked to its before. */
export function readingsOf(table: Table): Reading[] {
  const drawable = [...table.measurements.entries()].filter(([, measurement]) => isDrawable(measurement, table));
  const cells = groupBy(drawable, ([, measurement]) => kinOf(measurement));
  const readings = foldRuns(
    cells.flatMap((cell) => readCell(cell, table)),
    table,
  );
  const byIndex = new Map(readings.flatMap((reading) => reading.indexes.map((index) => [index, reading] as const)));
  for (const reading of readings) {
    const before = byIndex.get(reading.measurement.before ?? -1);
    if (before && before !== reading && !before.reference && !reading.reference) reading.before = before;
  }
  return readings;
}
