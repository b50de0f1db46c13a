import type { Table } from '../../model/table.ts';
import type { Reading } from './panel.ts';

/** The percentage in the column just right of a value says what the author compared it with, among several in its row. */
export function statedBefore(after: Reading, inRow: Reading[], { measurements }: Table): Reading | null {
  const { row, column, unit, value } = after.measurement;
  const delta = measurements.find(
    (other) => other.row === row && other.column === column + 1 && other.role === 'delta' && other.unit === '%',
  );
  if (!after.before || after.before.row !== after.row || !delta) return after.before;
  const fits = ({ measurement: before }: Reading): boolean =>
    before.unit === unit &&
    before.column < column &&
    Math.abs(100 * (value / before.value - 1) - delta.value) <= delta.resolution;
  return fits(after.before) ? after.before : (inRow.find((other) => !other.reference && fits(other)) ?? after.before);
}
