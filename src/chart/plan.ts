/** What a chart shows, with no pixel in it. Rules make plans, and `spec/` lays them out. */
import type { ChartPlan } from '../model/chart.ts';
import type { Tone } from '../model/palette.ts';

export interface Remark {
  text: string;
  tone: Tone;
}

/** One drawn value. */
export interface Mark {
  /** In the unit of the axis. */
  value: number;
  whisker: [low: number, high: number] | null;
  /** The figure printed beside it. */
  text: string;
  /** Its change, its share, or why it does not count. */
  remark: Remark | null;
  tone: Tone;
  /** Controls are `hollow`. A `void` value is crossed. A `reference` is a target, prediction or ceiling. */
  style: 'solid' | 'hollow' | 'void' | 'reference';
  tip: string;
  /** `row:column` of its cell. */
  cell: string | null;
  /** For the downloaded data. Without them, the style and the tone speak. */
  status?: string;
  verdict?: string | null;
}

/** A target, a peak or a rival's figure: a named, dashed level. */
export interface Reference {
  label: string;
  value: number;
}

export interface Axis {
  scale: 'linear' | 'log';
  /** `%` and `x` are written on each tick. */
  unit: string | null;
  /** Values that it must reach, beside those of its marks. */
  reach?: number[];
}

/** One line of a group: a mark, or what the cell says in place of a value. */
export type Entry = { label: string } & ({ mark: Mark; start?: number } | { mark: null; gap: string });

export interface Group {
  label: string;
  /** Printed at the right of the label. */
  detail: string | null;
  /** Where the groups stand apart: the unit of its marks, and the value that fills the width. */
  scale?: { unit: string | null; full: number };
  entries: Entry[];
}

/** Named cases, one under another, against a horizontal axis. */
export interface RowFigure {
  kind: 'rows';
  shape: 'bars' | 'dots';
  axis: Axis;
  /** The value that means "no change". Dots have a stem from it. */
  origin?: number;
  /** Stated noise, around the origin. */
  band?: { low: number; high: number; label: string };
  /** Each group has a scale of its own, and the chart has no axis. */
  apart?: true;
  groups: Group[];
}

export interface Point extends Mark {
  x: number;
  /** Of a track's point: its cell, relative to the site's root. */
  href?: string;
  /** Drawn small: the before of a track's point. */
  minor?: boolean;
  /** Of a track's kept step: what was tried. */
  idea?: string;
}

export interface Segment {
  from: Pick<Point, 'x' | 'value'>;
  to: Pick<Point, 'x' | 'value'>;
  tone: Tone;
  dashed: boolean;
}

export interface Series {
  label: string;
  tone: Tone;
  points: Point[];
  segments: Segment[];
}

/** Values against an ordered horizontal axis. */
export interface LineFigure {
  kind: 'lines';
  axis: Axis;
  across: { scale: Axis['scale']; title: string; ticks: { x: number; text: string }[] };
  origin?: number;
  band?: RowFigure['band'];
  series: Series[];
  references?: Reference[];
  /** Of a track: the corners of each unbroken stretch of its running best. */
  steps?: Segment['from'][][];
  /** Numbered upright lines, explained under the chart. */
  events: { x: number; text: string }[];
  /** Lines of small print. */
  notes: string[];
}

export type Figure = RowFigure | LineFigure;

/** A drawn value as it is downloaded: in the author's unit, whatever the axis shows. */
export interface Datum {
  label: string;
  series: string;
  value: number;
  unit: string | null;
  low: number | null;
  high: number | null;
  status: string | null;
}

export interface Plan extends ChartPlan {
  figure: Figure;
  data: Datum[];
}
