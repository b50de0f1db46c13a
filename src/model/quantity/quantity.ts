export type DecimalMark = 'point' | 'comma';

/** A number as an author wrote it. All its figures are in `unit`. */
export interface Quantity {
  /** Of a range, the midpoint. */
  value: number;
  unit: string | null;
  /** The number as written, at the author's precision, without its unit: `10,371,582`, `~75`, `3–5`. */
  text: string;
  /** The place value of the last written digit: 0.01 for `3.25`. */
  resolution: number;
  approximate?: true;
  /** `<5` is an upper bound. */
  bound?: 'upper' | 'lower';
  range?: [low: number, high: number];
  /** The figure after `±`. */
  error?: number;
  /** A footnote mark, such as `†`. */
  mark?: string;
}
