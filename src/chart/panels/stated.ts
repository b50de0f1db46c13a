import { formatQuantity } from '../../model/quantity/format.ts';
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

const LONGEST_NAME = 16;

/** The author's figure for `one` against `other`: a signed percentage, or a ratio with its column's name. */
function gapBetween(one: Reading, other: Reading, { measurement, seriesLabel }: Reading): string | null {
  const { role, unit, value, resolution, text } = measurement;
  const factor = one.measurement.value / other.measurement.value;
  if (role === 'delta' && unit === '%' && /^[+−-]/.test(text) && Math.abs(100 * (factor - 1) - value) <= resolution)
    return formatQuantity(measurement).replace('-', '−');
  const isRatio = role === 'ratio' && unit !== '%' && seriesLabel.length <= LONGEST_NAME;
  return isRatio && Math.abs(factor - value) <= resolution + 0.002 * value
    ? `${seriesLabel} ${formatQuantity(measurement)}`
    : null;
}

/** Two rivals that are no before and after may still have the author's figure between them. It is printed, unjudged. */
export function noteStatedGap(inRow: Reading[], { layout }: Table): void {
  // With a metric in each row, one column of ratios is often turned to suit each row's direction.
  const figures = layout === 'metric-per-row' ? inRow.filter(({ measurement }) => measurement.role === 'delta') : inRow;
  const [first, second, third] = inRow.filter(({ measurement }) => measurement.role === 'value');
  if (!first || !second || third || first.before || second.before) return;
  if (first.measurement.unit !== second.measurement.unit) return;
  for (const [one, other] of [
    [first, second],
    [second, first],
  ] as const) {
    const stated = figures.map((derived) => gapBetween(one, other, derived)).find(Boolean);
    if (!stated) continue;
    one.aside = stated;
    return;
  }
}
