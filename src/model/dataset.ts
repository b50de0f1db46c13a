/**
 * What a source of figures means, decided once. Charts, snippets, indexes, checks and exports read this, and never a note's words.
 * Everything refers to everything else by its index in the dataset. Null always means unknown.
 */
import type { Quantity } from '../quantity/quantity.ts';

/** A fact, with the id of the rule that gave it, and the line that it was read from when that is not the figure's own. */
export interface Known<Value> {
  value: Value;
  rule: string;
  line?: number;
}

export type Direction = 'higher' | 'lower';

/** In the order that charts and metric pages take. */
export const METRICS = [
  'cycles',
  'utilization',
  'time',
  'throughput',
  'bandwidth',
  'memory',
  'power',
  'frequency',
  'ratio',
  'percentage',
  'accuracy',
  'count',
  'other',
] as const;

export type Metric = (typeof METRICS)[number];

/** The metrics that say how fast something is. */
export const SPEED: Metric[] = ['cycles', 'time', 'throughput', 'bandwidth'];

/** One thing that was measured or worked out. Its observations have one dimension, but may be written in several units. */
export interface Measure {
  /** In the author's words, less the unit. May be empty. */
  name: string;
  metric: Metric;
  /** A ratio, delta or share is worked out from other figures. A spread is a standard deviation or an error. */
  role: 'value' | 'ratio' | 'delta' | 'share' | 'spread';
  unit: Known<string> | null;
  better: Known<Direction> | null;
  /** The measure that this one says again, as ms do cycles, or that it is worked out from. */
  restates: number | null;
  /** How much the author's text and bold type dwell on it, from 0 to 1. */
  stress: number;
  /** The author sets some of its figures in bold, and not their whole rows. */
  bold?: true;
  /** The text beside it repeats one of its figures. */
  quoted?: true;
  /** Its name says what was measured, as `TTFT` does and `median` does not. */
  named?: true;
  /** Only a word of its header makes it a ratio or a change: no sign, `%`, `×` or arithmetic bears that out. */
  assumed?: true;
  /** Its figures are the parts of one whole. */
  parts?: true;
  /** Whether the author or the tool asks for a chart of it, or for none. */
  wanted?: boolean;
}

export interface Level {
  name: string;
  /** Of a size or a knob: its place on an axis. */
  value?: number;
  /** A `total` sums or averages the other levels, a `control` was not meant to change, and a `repeat` is a run or a statistic. */
  role?: 'total' | 'control' | 'repeat';
}

/** One way in which observations differ. A `version` runs from before to after, and a `rival` is another program. */
export interface Factor {
  name: string;
  kind: 'case' | 'size' | 'knob' | 'version' | 'rival' | 'repeat' | 'machine';
  levels: Level[];
  /** In a table: whether its levels are written down the rows, across the headers or within a cell. */
  runs?: 'down' | 'across' | 'within';
}

export interface FigureSource {
  kind: 'cell' | 'sentence' | 'output' | 'data';
  line: number;
  /** Of a data file. */
  path?: string;
  /** Of a sentence. */
  text?: string;
}

/** A `reference` is a target, bound or specification. A `cited` figure is someone else's. A `void` one does not count. */
export type Status = 'measured' | 'estimated' | 'reference' | 'cited' | 'void';

/** One figure. Its spread is its `error` or `range`. */
export interface Observation extends Quantity {
  measure: number;
  /** For each factor, the index of its level, or null where the factor does not apply. */
  levels: (number | null)[];
  source: FigureSource;
  status: Status;
  /** The rule that gave a status other than `measured`. */
  statusRule?: string;
  /** The author's footnote, status or warning about this figure. */
  caveat?: string;
}

/** `noise`: within the noise, or the spreads overlap. `unknown`: nothing may be claimed. */
export type Verdict = 'better' | 'worse' | 'same' | 'noise' | 'unknown';

/**
 * What the author says against a comparison.
 * - `noise`: it is called noise or inconclusive.
 * - `discarded`: the change was not kept.
 * - `control`: the subject was not meant to change.
 * - `caveat`: the figures are called unreliable or not comparable.
 * - `correction`: the later figure corrects the earlier, and nothing changed.
 * - `estimate`: a side was not measured.
 */
export type Doubt = 'noise' | 'discarded' | 'control' | 'caveat' | 'correction' | 'estimate';

/** Two figures that the author sets against each other. */
export interface Comparison {
  /** Null when only the outcome is written: then the subject is itself a ratio or a delta, with a direction of its own. */
  base: number | null;
  subject: number;
  kind: 'change' | 'rival' | 'target';
  /** The rule that paired them. */
  rule: string;
  /** (subject − base) / |base|. With no base: the ratio less 1, or the percentage as a fraction. */
  change: number | null;
  /** The ratio or delta in which the author states this comparison. */
  stated?: number;
  doubts: Doubt[];
  /** Null until the notebook is collated, when the one judge has seen the corrections. */
  verdict: Known<Verdict> | null;
}

export interface Dataset<Figure extends Observation = Observation> {
  measures: Measure[];
  factors: Factor[];
  observations: Figure[];
  /** At most one for each subject. */
  comparisons: Comparison[];
  /** As a fraction: 2% is 0.02. */
  noise: { value: number; source: 'hint' | 'text' | 'config' } | null;
}
