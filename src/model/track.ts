import type { Quantity } from '../quantity/quantity.ts';
import type { Change } from './change.ts';
import type { Direction, Metric } from './table.ts';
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
  /** The config's note: the method changed here. */
  note: string | null;
  /** An experiment that branched off and was not kept. */
  discarded: boolean;
  retracted: boolean;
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
}

/** Every table that measures one metric, newest session first. */
export interface MetricIndex {
  metric: Metric;
  name: string;
  url: SiteUrl;
  tables: { path: NotePath; table: number }[];
}

/** How many digits pin a value down. The zeros that end `12000` may be rounding, and those of `93.340` are not. */
export function significantDigits({ value, resolution }: Quantity): number {
  const digits = Math.round(Math.abs(value) / resolution).toString();
  if (digits === '0' || !/^\d+$/.test(digits)) return 0;
  const isRound = Number.isInteger(value);
  return isRound ? [...digits].findLastIndex((digit) => digit !== '0') + 1 : digits.length;
}
