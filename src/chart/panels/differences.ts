/** A column that is one value less another shares their unit, and would pass for the best of their rivals. */
import { bySeries, type Reading } from './panel.ts';

const SETS_AGAINST = /\b(?:vs|versus|minus|less|against|over|saved|savings?|moins|gegen)\b| [-−] |差|节省/i;

/** Trying each pair of columns is quadratic. */
const MOST_COLUMNS = 12;

function isDifference(column: Reading[], others: Reading[][]): boolean {
  const follows = (from: Reading[], less: Reading[]): boolean =>
    column.every(({ row, measurement: { value, unit, resolution } }) => {
      const [a, b] = [from, less].map((side) => side.find((other) => other.row === row)?.measurement);
      if (!a || !b || a.unit !== unit || b.unit !== unit) return false;
      const rounding = (resolution + a.resolution + b.resolution) / 2;
      return Math.abs(value) > 2 * rounding && Math.abs(Math.abs(a.value - b.value) - Math.abs(value)) <= rounding;
    });
  return others.some((from, at) => others.slice(0, at).some((less) => follows(from, less)));
}

export function withoutDifferences(readings: Reading[]): Reading[] {
  const columns = bySeries(readings.filter(({ measurement }) => measurement.role === 'value')).slice(0, MOST_COLUMNS);
  const differences = columns.filter(
    (column, at) => SETS_AGAINST.test(column[0]?.seriesLabel ?? '') && isDifference(column, columns.slice(0, at)),
  );
  const dropped = new Set(differences.flat());
  return readings.filter((reading) => !dropped.has(reading));
}
