/** A table with its meaning. Rows and columns are indexes from 0 into its `TableBlock`. Null always means unknown. */
import type { Quantity } from '../quantity/quantity.ts';
import type { Dataset, Direction, Metric, Observation as Figure } from './dataset.ts';
import type { Hint } from './schema/hint.ts';

export { METRICS, type Direction, type Metric } from './dataset.ts';
export type Observation = CellObservation;

export interface CellObservation extends Figure {
  row: number;
  column: number;
  metric: Metric;
  /** What was measured, in the author's words, less its unit and its side: `Kernel cycles`. May be empty. */
  name: string;
  better: Direction | null;
  /** A ratio, delta or share is derived from other values. A spread is a standard deviation or error column. */
  role: 'value' | 'ratio' | 'delta' | 'share' | 'spread';
  /** From an `a → b` cell, or from a before or after column or row. */
  side: 'before' | 'after' | null;
  /** On an after value: the index of its before, which has the same dimension. */
  before: number | null;
  unitSource: 'cell' | 'column' | 'header' | 'row' | 'context' | 'hint' | null;
  /** Why the value does not count. */
  void: 'struck' | 'invalid' | 'retracted' | null;
}

export type Statistic = 'min' | 'median' | 'mean' | 'max' | 'percentile' | 'spread';

export interface Column {
  header: string;
  /** `size` is a problem size and `knob` an ordered setting. Both are labels. */
  role: 'label' | 'size' | 'knob' | 'measure' | 'verdict' | 'prose';
  statistic: Statistic | null;
  /** A target, prediction or ceiling: no competitor of the other columns. */
  reference: boolean;
  /** The size or setting that the header names, where those run across the headers. */
  position: { role: 'size' | 'knob'; name: string; value: number; text: string } | null;
  /** In a size or knob column: each row's number. */
  values: (number | null)[] | null;
  /** Of a min, max or spread column: the column whose values it surrounds. They carry it as `range` or `error`. */
  spreadOf: number | null;
  /** Where the headers name machines. */
  machine: string | null;
}

export interface Row {
  line: number;
  /** Made distinct within the table from the label columns. */
  label: string;
  /** Each cell's plain text, cut short when long. Empty in a prose column. */
  cells: string[];
  /** A `reference` is a target, prediction or ceiling. A `section` only heads the rows below it. */
  role: 'case' | 'baseline' | 'control' | 'total' | 'reference' | 'section';
  verdict: 'kept' | 'discarded' | 'noise' | 'invalid' | null;
  /** Where the rows name machines. */
  machine: string | null;
}

/** What shows which of a table's figures the author cares about. */
export interface Commentary {
  /** The note's title, the table's heading, and the prose just before and after it. */
  text: string;
  /** `row:column` of each cell with bold in it. */
  bold: string[];
}

/** Its observations go row by row, and in written order within a cell. */
export interface Table extends Dataset<CellObservation> {
  line: number;
  anchor: string;
  heading: { text: string; anchor: string } | null;
  ordinal: number;
  /** Whether a metric runs down each column or along each row. */
  layout: 'metric-per-column' | 'metric-per-row';
  columns: Column[];
  rows: Row[];
  /** The note's hint over the config's. */
  hint: Hint;
  machine: string | null;
  peak: Quantity | null;
  /** In hertz, from the machine's entry in the config. */
  clock: number | null;
  /** Why the numbers cannot be trusted, if so. Such a table gets no chart. */
  doubt: string | null;
  /** The author's own warning about it, from the heading or the text beside it. */
  caveat?: string;
  commentary?: Commentary;
}
