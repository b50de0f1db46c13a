/** What a change must be like to head a session. */
import { judgeChange } from '../../model/change.ts';
import type { Outcome } from '../../model/outcome.ts';
import type { Quantity } from '../../quantity/quantity.ts';
import type { Direction, Metric } from '../../model/table.ts';

/** A count of tests or a ratio that went from one value to another is no session's result. */
export const HEADLINE_METRICS: Metric[] = [
  'cycles',
  'utilization',
  'time',
  'throughput',
  'bandwidth',
  'memory',
  'power',
  'frequency',
];

/** A figure that goes against the author's verdict is a side effect, and not the session's point. */
export function contradicts(before: Quantity, after: Quantity, better: Direction, outcome: Outcome): boolean {
  // Only the sign matters here: how much a change must be to count is judged where it is shown.
  const { relative } = judgeChange(before, after, { better });
  const gain = (relative ?? 0) * (better === 'higher' ? 1 : -1);
  if (outcome === 'improved') return gain <= 0;
  if (outcome === 'regressed') return gain >= 0;
  return gain > 0 && ['negative', 'no-change', 'pending'].includes(outcome);
}
