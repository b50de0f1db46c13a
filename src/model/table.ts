/** A table with its meaning. Rows and columns are indexes from 0 into its `TableBlock`. Null always means unknown. */
import type { Quantity } from '../quantity/quantity.ts';
import type { Dataset, Direction, Known, Metric, Observation as Figure } from './dataset.ts';
import type { COLUMN_ROLES, Hint } from './schema/hint.ts';

export { METRICS, type Direction, type Metric } from './dataset.ts';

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
  /** Of a ratio or delta: the indexes of the figures that its column is worked out from. */
  derivation?: { base: number; subject: number };
  /** Of a ratio or delta: the author's word after it, such as `slower`. */
  word?: string;
  /** Its cell holds a further figure, which could not be read. */
  partial?: true;
  /** Why the value does not count. */
  void: 'struck' | 'invalid' | 'retracted' | null;
}

export type Statistic = 'min' | 'median' | 'mean' | 'max' | 'percentile' | 'spread';

/** An `identity` names its row, and a `setting` was chosen before the run. A `bound` is a target, floor or ceiling. */
export type ColumnRole = (typeof COLUMN_ROLES)[number];

export const holdsFigures = ({ role }: Column): boolean =>
  ['result', 'spread', 'bound', 'derived'].includes(role.value);

export interface Column {
  header: string;
  role: Known<ColumnRole>;
  statistic: Statistic | null;
  /** In a size or knob column: each row's number. */
  values: (number | null)[] | null;
  /** Of a min, max or spread column: the column whose values it surrounds. They carry it as `range` or `error`. */
  spreadOf: number | null;
  /** It seems to hold the results, but they could not be read, or its header does not tell it from another. */
  unread?: true;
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
  /** The author's short word on how it ended, from a column of statuses. */
  status?: string;
  /** Where the rows name machines. */
  machine: string | null;
}

/** A cell that holds words where its neighbours hold figures: `flat`, `OOM`, a dash. */
export interface Gap extends Pick<Figure, 'measure' | 'levels'> {
  row: number;
  column: number;
  text: string;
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
  gaps: Gap[];
  /** What it is about: its caption, or the nearest heading that says more than "Results". */
  topic: string;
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
}
