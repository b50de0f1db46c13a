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
  /** Whether they differ by one in the last decimal, which rounding alone can do. */
  isOneStep?: boolean;
}

const extent = ({ value, range, error = 0 }: Quantity): [number, number] => range ?? [value - error, value + error];

/** Null when they have different dimensions, or either is only a bound. */
export function compareQuantities(before: Quantity, after: Quantity): Difference | null {
  const scale = after.unit === before.unit ? 1 : convert(1, after.unit, before.unit);
  if (scale === null || before.bound || after.bound) return null;
  const difference = after.value * scale - before.value;
  if (Math.abs(difference) <= 1e-12 * Math.abs(before.value)) return { relative: 0, sign: 0, overlaps: true };
  const [[beforeLow, beforeHigh], [afterLow, afterHigh]] = [extent(before), extent(after)];
  return {
    relative: before.value === 0 ? null : difference / Math.abs(before.value),
    sign: Math.sign(difference),
    ...(before.resolution < 1 &&
      Math.abs(difference) < before.resolution * 1.01 &&
      after.resolution * scale >= before.resolution && { isOneStep: true }),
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
