import type { Quantity } from '../quantity/quantity.ts';
import type { Change } from './change.ts';
import { groupBy } from './group.ts';
import type { Direction } from './table.ts';
import type { NotePath, SiteUrl } from './url.ts';

export interface TrackPoint {
  path: NotePath;
  line: number;
  /** Of its cell, or else of its session. */
  url: SiteUrl;
  cell: { table: number; row: number; column: number } | null;
  /** The session's label, or else its date or title. */
  label: string;
  title: string;
  date: string | null;
  machine: string | null;
  /** Both in the track's unit. */
  value: Quantity;
  before: Quantity | null;
  /** From its own before to its own value, as its table or result was judged. */
  change?: Change;
  /** The value that stood until then, where its own before is another: the baseline was measured again. */
  gap?: Quantity;
  /** The config's note: the method changed here. */
  note: string | null;
  /** An attempt that was not kept, or was put off. */
  discarded: boolean;
  deferred?: true;
  retracted: boolean;
}

/** Another program's figures for the same quantity, in the track's unit. */
export interface Rival {
  name: string;
  /** Oldest first. */
  points: TrackPoint[];
  /** From the last session that measured both on the track's machine. Above 1, `ours` is ahead by that factor. */
  lead: { ratio: number; ours: TrackPoint; theirs: TrackPoint } | null;
}

/** A target or a peak. */
export interface Limit {
  written: Quantity;
  /** In the track's unit. */
  level: number;
  /** How much of it the current figure reaches: 0.87 is 87%. */
  share: number | null;
}

/** One quantity followed across sessions. */
export interface Track {
  name: string;
  url: SiteUrl;
  source: 'declared' | 'chain';
  unit: string | null;
  better: Direction | null;
  /** Oldest first. */
  points: TrackPoint[];
  /** The machine with the most points. All that follows holds for it alone. */
  machine: string | null;
  /** The last point that was neither discarded nor retracted. */
  current: TrackPoint | null;
  /** Of such points, since the method last changed. Null when nothing says which way is better. */
  best: TrackPoint | null;
  target: Limit | null;
  peak: Limit | null;
  rivals: Rival[];
  /** Of a track that was found: the newest figure after it under the same label, which nothing joins to it. */
  later: TrackPoint | null;
  /** Found, but too slight or too vague to say where the work stands. It is on neither the home page nor the brief. */
  isMinor: boolean;
}

export const stands = ({ discarded, retracted }: TrackPoint): boolean => !discarded && !retracted;

export const beats = (value: number, other: number, better: Direction): boolean =>
  better === 'lower' ? value < other : value > other;

/** Those of the machine that has the most. A tie goes to the earlier. */
export const leadingPoints = (points: TrackPoint[]): TrackPoint[] =>
  [...groupBy(points, ({ machine }) => machine).values()].toSorted((a, b) => b.length - a.length)[0] ?? [];

/** Takes the points of one machine. A tie goes to the earlier. */
export function standingOf(points: TrackPoint[], better: Direction | null): Pick<Track, 'current' | 'best'> {
  let best: TrackPoint | null = null;
  for (const point of points) {
    // What was measured another way is no record to beat.
    if (point.note) best = null;
    if (better && stands(point) && (!best || beats(point.value.value, best.value.value, better))) best = point;
  }
  return { current: points.findLast(stands) ?? null, best };
}

/** How many digits pin a value down. The zeros that end `12000` may be rounding, and those of `93.340` are not. */
export function significantDigits({ value, resolution }: Quantity): number {
  const digits = Math.round(Math.abs(value) / resolution).toString();
  if (digits === '0' || !/^\d+$/.test(digits)) return 0;
  const isRound = Number.isInteger(value);
  return isRound ? [...digits].findLastIndex((digit) => digit !== '0') + 1 : digits.length;
}
