import { dimensionOf } from '../../model/quantity/units.ts';
import type { Measurement, Table } from '../../model/table.ts';
import { groupBy, type Reading } from './panel.ts';

const SIDES = { before: 'before', after: 'after' } as const;

/** Spreads are drawn as whiskers of the values that carry them. */
function isDrawable({ role, column, row, value }: Measurement, table: Table): boolean {
  const isSpread = role === 'spread' || typeof table.columns[column]?.spreadOf === 'number';
  // Beyond these sizes, the arithmetic of an axis overflows.
  const isOrdinary = value === 0 || (Math.abs(value) > 1e-30 && Math.abs(value) < 1e30);
  return !isSpread && isOrdinary && table.rows[row]?.role !== 'section';
}

/** The values of one cell that measure the same thing: `a → b`, or a list. */
const kinOf = ({ row, column, role, unit }: Measurement): string => `${row}:${column}:${role}:${dimensionOf(unit)}`;

function seriesLabel(measurement: Measurement, kin: Measurement[], table: Table): string {
  const header = table.columns[measurement.column]?.header ?? '';
  if (kin.length === 1) return header;
  const { name, side } = measurement;
  if (kin.length === 2 && side && kin.some((other) => other.side !== side)) return SIDES[side];
  const isNamed = name && kin.every((other) => other === measurement || other.name !== name);
  return isNamed ? name : `${header} (${kin.indexOf(measurement) + 1})`.trim();
}

/** Every value of a table that a chart could show, each linked to its before. */
export function readingsOf(table: Table): Reading[] {
  const drawable = [...table.measurements.entries()].filter(([, measurement]) => isDrawable(measurement, table));
  const readings = new Map<number, Reading>();
  for (const cell of groupBy(drawable, ([, measurement]) => kinOf(measurement))) {
    const kin = cell.map(([, measurement]) => measurement);
    for (const [place, [index, measurement]] of cell.entries()) {
      const row = table.rows[measurement.row];
      if (!row) continue;
      readings.set(index, {
        index,
        measurement,
        row,
        series: kin.length > 1 ? `${measurement.column}.${place}` : `${measurement.column}`,
        seriesLabel: seriesLabel(measurement, kin, table),
        factor: 1,
        before: null,
        reference: row.role === 'reference' || table.columns[measurement.column]?.reference === true,
      });
    }
  }
  for (const reading of readings.values()) {
    const before = readings.get(reading.measurement.before ?? -1);
    if (before && !before.reference && !reading.reference) reading.before = before;
  }
  return [...readings.values()].toSorted((a, b) => a.index - b.index);
}
