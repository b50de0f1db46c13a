import type { Verdict } from './dataset.ts';

/** A judged comparison, as it is quoted away from its dataset. */
export interface Change {
  /** (after − before) / |before|. Null when there is no such figure, as from zero or from a bound. */
  relative: number | null;
  verdict: Verdict;
  /** The id of the rule that gave the verdict. */
  rule: string;
}
