/** Finds room for direct labels among lines and dots, in the pixels of the plot. */
import { FONT, type Label, LINE_HEIGHT, widest } from './parts.ts';

export interface Area {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export type Spot = [x: number, y: number];

function areaOf([x, y]: Spot, { dx, dy, text, align }: Label): Area {
  const width = widest(text);
  const left = x + dx - (align === 'left' ? 0 : align === 'center' ? width / 2 : width);
  const top = y + dy - FONT.small * 0.55;
  return { left, right: left + width, top, bottom: top + FONT.small * 1.1 + (text.length - 1) * LINE_HEIGHT };
}

export const around = ([x, y]: Spot, radius: number): Area => ({
  left: x - radius,
  right: x + radius,
  top: y - radius,
  bottom: y + radius,
});

/** A line, as a chain of small areas. */
export function along([x, y]: Spot, [x2, y2]: Spot): Area[] {
  const steps = Math.ceil(Math.hypot(x2 - x, y2 - y) / 6) || 1;
  return Array.from({ length: steps + 1 }, (_, step) =>
    around([x + ((x2 - x) * step) / steps, y + ((y2 - y) * step) / steps], 1),
  );
}

const overlap = (a: Area, b: Area): boolean =>
  a.left < b.right + 2 && b.left < a.right + 2 && a.top < b.bottom && b.top < a.bottom;

/** The first candidate that lies inside `bounds` and touches nothing. Its area is then taken. */
export function place(spot: Spot, candidates: Label[], taken: Area[], bounds: Area, lines: Area[] = []): Label | null {
  for (const candidate of candidates) {
    const area = areaOf(spot, candidate);
    const inside =
      area.left >= bounds.left && area.right <= bounds.right && area.top >= bounds.top && area.bottom <= bounds.bottom;
    if (!inside || [taken, lines].some((areas) => areas.some((other) => overlap(area, other)))) continue;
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
