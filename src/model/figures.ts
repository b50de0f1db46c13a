/** The figures of the metric pages. A page holds some, and its script loads them all from `FIGURES_URL`. */
import type { Dataset, Metric, Observation } from './dataset.ts';
import { significantDigits } from './track.ts';
import type { NotePath, SiteUrl } from './url.ts';

export const FIGURES_URL = 'metrics/figures.json';

/** Of a note's sentences: what was measured and has a unit. A round figure is mostly a setting, or said in passing. */
export const isListed = (figure: Observation, { measures }: Dataset): boolean =>
  (figure.status === 'measured' || figure.status === 'void') &&
  figure.unit !== null &&
  !figure.bound &&
  !figure.approximate &&
  significantDigits(figure) > 1 &&
  measures[figure.measure]?.role === 'value';

export interface ListedFigure {
  /** Indexes into its group's `rows` and `columns`. */
  row: number;
  column: number;
  metric: Metric;
  value: number;
  unit: string | null;
  /** As written, with its unit and any before. */
  text: string;
  /** Where it is not its group's. */
  machine?: string;
  /** Why it is no plain measurement of its session: `retracted`, `discarded`, `as in S33`. It is drawn hollow. */
  aside?: string;
  /** No rule gives this figure, as when its cell holds several, or it was worked out from the peak. */
  unnamed?: true;
}

/** One table, or the sentences under one heading. */
export interface FigureGroup {
  path: NotePath;
  url: SiteUrl;
  date: string | null;
  /** The session's label, if it has one, and its title. */
  label: string | null;
  title: string;
  /** Where the note holds several sessions. */
  noteTitle?: string;
  /** Several when the session does not say which of its machines this was. */
  machines: string[];
  /** Those above it, the nearest first. Then any caption, which no rule can name. */
  headings: string[];
  caption?: string;
  source: 'table' | 'data' | 'text';
  /** Of a table: a row's label, then its label cells. Of a sentence: what was measured, the words on each side, a quotation. */
  rows: string[][];
  columns: string[];
  /** The header that says what a row's label is, where that is a bare number. */
  rowsOf?: string;
  /** What corrects its session. */
  corrected?: { name: string; url: SiteUrl };
  figures: ListedFigure[];
}

export interface FigureData {
  /** In the order that they are offered. */
  metrics: { metric: Metric; name: string }[];
  /** Oldest first. */
  groups: FigureGroup[];
}

/** Where one metric is measured, newest session first. A null `table` stands for the note's sentences. */
export interface MetricIndex {
  metric: Metric;
  name: string;
  url: SiteUrl;
  tables: { path: NotePath; table: number | null }[];
}
