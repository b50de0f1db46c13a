/** The arithmetic of two figures. Whether a difference is good, bad or noise is for `collate/judge` to say. */
import type { Quantity } from './quantity.ts';
import { convert } from './units.ts';

export interface Difference {
  /** (after − before) / |before|. Null when before is zero. */
  relative: number | null;
  /** 1 for a rise, −1 for a fall, and 0 for neither. */
  sign: number;
  /** Whether their ranges or errors meet. */
  overlaps: boolean;
  /** Whether rounding alone could make the difference: one in the last decimal, or a little between rough figures. */
  isRounding?: boolean;
}

const extent = ({ value, range, error = 0 }: Quantity): [number, number] => range ?? [value - error, value + error];

/** Null when they have different dimensions, or either is only a bound. */
export function compareQuantities(before: Quantity, after: Quantity): Difference | null {
  const scale = after.unit === before.unit ? 1 : convert(1, after.unit, before.unit);
  if (scale === null || before.bound || after.bound) return null;
  const difference = after.value * scale - before.value;
  if (Math.abs(difference) <= 1e-12 * Math.abs(before.value)) return { relative: 0, sign: 0, overlaps: true };
  const [[beforeLow, beforeHigh], [afterLow, afterHigh]] = [extent(before), extent(after)];
  const isOneStep =
    before.resolution < 1 && Math.abs(difference) < Math.min(before.resolution, after.resolution * scale) * 1.01;
  const isRough = (before.approximate || after.approximate) && Math.abs(difference / before.value) < 0.1;
  return {
    relative: before.value === 0 ? null : difference / Math.abs(before.value),
    sign: Math.sign(difference),
    ...((isOneStep || isRough) && { isRounding: true }),
    overlaps: afterLow * scale <= beforeHigh && beforeLow <= afterHigh * scale,
  };
}

/** `−0.72%`, `−10.0%`, `+240%`, with a true minus sign. */
export function formatRelative(relative: number): string {
  const percent = Math.abs(relative) * 100;
  // A fall of 99.95% is not a fall to nothing.
  const digits = relative < -0.9995 && relative > -1 ? 2 : percent >= 99.95 ? 0 : percent >= 9.995 ? 1 : 2;
  return `${relative < 0 ? '−' : relative > 0 ? '+' : ''}${percent.toFixed(digits)}%`;
}
