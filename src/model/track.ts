import type { Quantity } from './quantity/quantity.ts';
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
