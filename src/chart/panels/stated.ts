import { formatQuantity } from '../../quantity/format.ts';
import type { Table } from '../../model/table.ts';
import type { Reading } from './panel.ts';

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
