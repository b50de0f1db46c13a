import type { Verdict } from './dataset.ts';
import type { Outcome } from './outcome.ts';
import type { Quantity } from '../quantity/quantity.ts';
import { convert, dimensionOf } from '../quantity/units.ts';
import type { Direction } from './table.ts';

/** A judged comparison, as it is quoted away from its dataset. */
export interface Change {
  /** (after − before) / |before|. Null when there is no such figure, as from zero or from a bound. */
  relative: number | null;
  verdict: Verdict;
  /** The id of the rule that gave the verdict. */
  rule: string;
}

export { formatRelative } from '../quantity/change.ts';

export interface Standard {
  better: Direction | null;
  /** As a fraction. */
  noise?: number | null;
  outcome?: Outcome;
}

const extent = ({ value, range, error = 0 }: Quantity): [number, number] => range ?? [value - error, value + error];

/**
 * With no noise stated, a smaller change earns no verdict either way. Timings and rates differ by a few percent
 * from run to run, so a small win in them needs the author's word. Cycles are counted.
 */
function leastChange({ unit }: Quantity, isConfirmed: boolean): number {
  if (unit === 'cycles') return 0.001;
  if (unit === '%' || dimensionOf(unit) === 'memory') return 0.01;
  return isConfirmed ? 0.03 : 0.05;
}

/** The one place that decides whether a change is called better or worse: in a chart, an index or a comment. */
export function judgeChange(before: Quantity, after: Quantity, standard: Standard): Change {
  return { ...judged(before, after, standard), rule: '' };
}

function judged(before: Quantity, after: Quantity, { better, noise, outcome }: Standard): Omit<Change, 'rule'> {
  const scale = after.unit === before.unit ? 1 : convert(1, after.unit, before.unit);
  if (scale === null || before.bound || after.bound) return { relative: null, verdict: 'unknown' };

  const difference = after.value * scale - before.value;
  const relative = before.value === 0 ? null : difference / Math.abs(before.value);
  if (Math.abs(difference) <= 1e-12 * Math.abs(before.value)) return { relative: 0, verdict: 'same' };

  const [beforeLow, beforeHigh] = extent(before);
  const [afterLow, afterHigh] = extent(after);
  const overlap = afterLow * scale <= beforeHigh && beforeLow <= afterHigh * scale;
  if (overlap || (noise && relative !== null && Math.abs(relative) <= noise)) return { relative, verdict: 'noise' };
  const isWin = difference > 0 === (better === 'higher');
  const least = leastChange(before, isWin && outcome === 'improved');
  const isSlight = !noise && relative !== null && Math.abs(relative) < least * 0.995;
  if (!better || isSlight) return { relative, verdict: 'unknown' };

  if (!isWin) return { relative, verdict: 'worse' };
  // The author's own verdict stands over a number that happens to look good.
  return { relative, verdict: outcome === 'negative' || outcome === 'no-change' ? 'unknown' : 'better' };
}
