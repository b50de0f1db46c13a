/** Finds room for labels among lines and dots. */
import { textWidth } from '../../text/typeset.ts';
import type { Label } from './scene.ts';

export interface Area {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export function areaOf({ x, y, text, size, align }: Label): Area {
  const width = textWidth(text, size);
  const left = align === 'left' ? x : align === 'center' ? x - width / 2 : x - width;
  return { left, right: left + width, top: y - size * 0.55, bottom: y + size * 0.55 };
}

export const around = (x: number, y: number, radius: number): Area => ({
  left: x - radius,
  right: x + radius,
  top: y - radius,
  bottom: y + radius,
});

/** A line, as a chain of small areas. */
export function along(x: number, y: number, x2: number, y2: number): Area[] {
  const steps = Math.ceil(Math.hypot(x2 - x, y2 - y) / 6) || 1;
  return Array.from({ length: steps + 1 }, (_, step) =>
    around(x + ((x2 - x) * step) / steps, y + ((y2 - y) * step) / steps, 1),
  );
}

export const overlap = (a: Area, b: Area, gap = 0): boolean =>
  a.left < b.right + gap && b.left < a.right + gap && a.top < b.bottom && b.top < a.bottom;

/** The first candidate that lies inside `bounds` and touches nothing. Its area is then taken. */
export function place(candidates: Label[], taken: Area[], bounds: Area): Label | null {
  for (const candidate of candidates) {
    const area = areaOf(candidate);
    const inside =
      area.left >= bounds.left && area.right <= bounds.right && area.top >= bounds.top && area.bottom <= bounds.bottom;
    if (!inside || taken.some((other) => overlap(area, other, 2))) continue;
    taken.push(area);
    return candidate;
  }
  return null;
}

/** Moves stacked labels, given top first, just far enough apart. Returns their middles. */
export function spread(wanted: { y: number; height: number }[], top: number, bottom: number): number[] {
  const middles: number[] = [];
  let edge = top;
  for (const { y, height } of wanted) {
    const middle = Math.max(y, edge + height / 2);
    middles.push(middle);
    edge = middle + height / 2;
  }
  edge = bottom;
  for (const [index, { height }] of [...wanted.entries()].toReversed()) {
    const middle = Math.min(middles[index] ?? 0, edge - height / 2);
    middles[index] = middle;
    edge = middle - height / 2;
  }
  return middles;
}
