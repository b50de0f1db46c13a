/** What a change must be like to head a session. */
import { judgeChange } from '../../model/change.ts';
import type { Outcome } from '../../model/outcome.ts';
import type { Quantity } from '../../model/quantity/quantity.ts';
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
  const { verdict } = judgeChange(before, after, { better });
  if (outcome === 'improved') return verdict !== 'better';
  if (outcome === 'regressed') return verdict !== 'worse';
  return verdict === 'better' && ['negative', 'no-change', 'pending'].includes(outcome);
}
