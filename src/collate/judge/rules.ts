/** The only code that calls a change better or worse. The first rule that applies decides. */
import type { Comparison, Direction, Known, Metric, Verdict } from '../../model/dataset.ts';
import type { Dataset } from '../../model/dataset.ts';
import type { Outcome } from '../../model/outcome.ts';
import type { Difference } from '../../quantity/change.ts';
import type { VerdictRule } from '../../text/verdict.ts';

/** All that a verdict depends on. */
export interface Evidence extends Pick<Comparison, 'kind' | 'doubts'> {
  /** Null when the figures cannot be compared. */
  difference: Difference | null;
  /** Of the change, as a fraction. Infinite where no fraction can be taken. */
  size: number;
  better: Direction | null;
  /** Of what changed, also where only its ratio is written. */
  metric: Metric;
  noise: Dataset['noise'];
  outcome: Outcome;
  isVoid?: boolean;
  spansMachines?: boolean;
  /** What the other figures of its measure show. */
  peers?: { largestNoise: number; repeatsDisagree: boolean; scatters: boolean; nearsTarget: boolean };
}

/** "Within noise" would be absurd beside a larger change, whatever the author calls it. */
export const LARGEST_NOISE = 0.2;

/** Timings that move both ways by less than this are what noise looks like. */
export const SCATTER = 0.0995;

/** An author who writes "within 5%" means 5.3% too. */
const ROUNDING = 1.1;

/** Noise quoted in prose is mostly about timings, and may say nothing of what is counted. */
const noiseOf = ({ noise, metric }: Evidence): number | null =>
  noise && !(noise.source === 'text' && (metric === 'cycles' || metric === 'count')) ? noise.value : null;

const isGain = ({ difference, better }: Evidence): boolean => (difference?.sign ?? 0) > 0 === (better === 'higher');

/** Timings and rates differ by a few percent from run to run, so a small gain in them needs the author's word. */
function leastChange(evidence: Evidence): number {
  const { metric, outcome } = evidence;
  if (metric === 'cycles') return 0.001;
  if (['memory', 'utilization', 'percentage', 'accuracy'].includes(metric)) return 0.01;
  return outcome === 'improved' && isGain(evidence) ? 0.03 : 0.05;
}

const isTimed = ({ metric }: Evidence): boolean => ['time', 'throughput', 'bandwidth'].includes(metric);

const RULES: [VerdictRule, Verdict, (evidence: Evidence) => boolean | undefined][] = [
  ['void', 'unknown', ({ isVoid }) => isVoid],
  ['incomparable', 'unknown', ({ difference }) => difference === null],
  ['machines', 'unknown', ({ spansMachines }) => spansMachines],
  ['target', 'unknown', ({ kind }) => kind === 'target'],
  ['equal', 'same', ({ difference }) => difference?.sign === 0],
  ['correction', 'unknown', ({ doubts }) => doubts.includes('correction')],
  ['caveat', 'unknown', ({ doubts }) => doubts.includes('caveat')],
  ['estimate', 'unknown', ({ doubts }) => doubts.includes('estimate')],
  ['within-noise', 'noise', (one) => one.size <= (noiseOf(one) ?? -1)],
  ['called-noise', 'noise', ({ doubts, size }) => doubts.includes('noise') && size <= LARGEST_NOISE],
  ['inconclusive', 'unknown', ({ doubts }) => doubts.includes('noise')],
  ['overlap', 'noise', ({ difference }) => difference?.overlaps],
  ['control', 'unknown', ({ doubts }) => doubts.includes('control')],
  ['rival', 'unknown', ({ kind }) => kind === 'rival'],
  ['no-direction', 'unknown', ({ better }) => better === null],
  ['rounding', 'unknown', ({ difference }) => difference?.isRounding],
  ['near-noise', 'unknown', ({ noise, size }) => noise?.source === 'text' && size <= noise.value * ROUNDING],
  ['slight', 'unknown', (one) => noiseOf(one) === null && one.size < leastChange(one) * 0.995],
  ['below-noise', 'unknown', ({ peers, size }) => peers && size < peers.largestNoise],
  ['repeats', 'unknown', ({ peers }) => peers?.repeatsDisagree],
  ['scatter', 'unknown', (one) => one.peers?.scatters && one.size < SCATTER && isTimed(one) && noiseOf(one) === null],
  ['toward-target', 'unknown', (one) => one.peers?.nearsTarget && !isGain(one)],
  ['loss', 'worse', (one) => !isGain(one)],
  // The author's own verdict stands over a number that happens to look good.
  ['not-kept', 'unknown', ({ doubts }) => doubts.includes('discarded')],
  ['no-gain', 'unknown', ({ outcome }) => outcome === 'negative' || outcome === 'no-change'],
];

export function judge(evidence: Evidence): Known<Verdict> {
  const [rule, value] = RULES.find(([, , applies]) => applies(evidence)) ?? (['gain', 'better'] as const);
  return { value, rule };
}
