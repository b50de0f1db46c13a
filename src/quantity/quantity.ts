export type DecimalMark = 'point' | 'comma';

/** A number as an author wrote it. All its figures are in `unit`. */
export interface Quantity {
  /** Of a range written as `3–5`, the midpoint. */
  value: number;
  unit: string | null;
  /** The number as written, at the author's precision, without its unit: `10,371,582`, `~75`, `3–5`, `3.2 ± 0.1`. */
  text: string;
  /** The place value of the last written digit: 0.01 for `3.25`. */
  resolution: number;
  approximate?: true;
  /** `<5` is an upper bound. */
  bound?: 'upper' | 'lower';
  /** In a table, also the min and max columns beside a value. */
  range?: [low: number, high: number];
  /** The figure after `±`. In a table, also the standard deviation or error column beside a value. */
  error?: number;
  /** A footnote mark, such as `†`. */
  mark?: string;
}
