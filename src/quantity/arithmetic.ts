/** Whether a ratio or a difference follows from two figures, allowing for rounding. */
import type { Quantity } from './quantity.ts';
import { convert } from './units.ts';

/** 1 when the figure rises with its subject, −1 when it falls, and 0 when it fits but cannot tell. */
export type Orientation = 1 | -1 | 0;

/** Null when the figure does not follow from the two. A figure in `x` is a ratio, and any other a change. */
export function orientationOf(figure: Quantity, base: Quantity, subject: Quantity): Orientation | null {
  const value = convert(subject.value, subject.unit, base.unit);
  if (value === null || base === subject) return null;
  const slack = (base.resolution / Math.abs(base.value) + subject.resolution / Math.abs(subject.value)) / 2 + 0.002;
  const ratio = value / base.value;
  const among = (rising: number[], falling: number[], margin: number): Orientation | null => {
    const [up, down] = [rising, falling].map((all) =>
      all.some((one) => Math.abs(one - figure.value) <= figure.resolution + margin),
    );
    return up && down ? 0 : up ? 1 : down ? -1 : null;
  };
  if (figure.unit === 'x') return among([ratio], [1 / ratio], slack * Math.abs(figure.value));
  if (figure.unit === '%')
    return among(
      [(ratio - 1) * 100, (1 - 1 / ratio) * 100],
      [(1 - ratio) * 100, (1 / ratio - 1) * 100],
      slack * (100 + Math.abs(figure.value)),
    );
  const isBare = figure.unit === null || figure.unit === 'pp';
  const difference = isBare ? value - base.value : convert(value - base.value, base.unit, figure.unit);
  return difference === null ? null : among([difference], [-difference], figure.unit === null ? base.resolution : 0);
}

/** Whether two numbers are within a factor of one another. Zero is near anything. */
export const near = (a: number, b: number, factor: number): boolean =>
  a === 0 || b === 0 || (Math.abs(a / b) <= factor && Math.abs(b / a) <= factor);

/** 1 when the first of each pair is a fixed multiple of the second, and −1 when of its inverse. The pairs must differ. */
export function proportionOf(pairs: [number, number][], slack: number): 1 | -1 | null {
  const [first, ...others] = pairs.filter(([a, b]) => a !== 0 && b !== 0);
  if (!first || others.every(([, b]) => near(b, first[1], 1 + 10 * slack))) return null;
  const holds = (power: number): boolean =>
    others.every(([a, b]) => near(a / b ** power, first[0] / first[1] ** power, 1 + slack));
  return holds(1) ? 1 : holds(-1) ? -1 : null;
}

/** Whether parts add up to a whole, within 3%. */
export const addUpTo = (parts: number[], whole: number): boolean =>
  parts.length > 1 && whole > 0 && Math.abs(parts.reduce((sum, part) => sum + part, 0) - whole) <= whole * 0.03;
