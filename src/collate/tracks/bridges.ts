/** Joins the chains of one quantity where its baseline was measured again, and so came out a little different. */
import type { Metric } from '../../model/dataset.ts';
import { groupBy } from '../../model/group.ts';
import { significantDigits } from '../../model/track.ts';
import type { Quantity } from '../../quantity/quantity.ts';
import { convert, dimensionOf } from '../../quantity/units.ts';
import type { Run } from './chains.ts';
import { nestedNames, sameName } from './evidence.ts';
import type { Step } from './steps.ts';

/** By what factor a new baseline may differ from the value that stood: by itself, and with other rows to vouch for it. */
const DRIFT = { alone: 1.05, vouched: 1.25 };
/** Two figures that are merely close are too few to be a track. */
export const FEWEST = 3;
/** Only these vary with the state of the machine. Where cycles or bytes jump, the workload changed. */
const TIMED: Metric[] = ['time', 'throughput', 'bandwidth'];
const WITNESSES = 16;
/** Of the latest runs under a label. */
const TRIED = 4;

/** At least 1. Infinite where the two cannot be compared. A note may leave the unit out. */
export function factorBetween(a: Quantity, b: Quantity): number {
  const ratio = (a.unit === null || b.unit === null ? b.value : (convert(b.value, b.unit, a.unit) ?? 0)) / a.value;
  return ratio > 0 ? Math.max(ratio, 1 / ratio) : Infinity;
}

/** What a step leaves standing. */
export const standingAfter = ({ discarded, before, after }: Step): Quantity => (discarded && before) || after;

export const labelKey = ({ words }: Step): string => [...new Set(words)].toSorted().join(' ');

/** Of the other rows that both tables have, how many more carry on than do not. */
function vouching(earlier: Step, later: Step): number {
  const others = earlier.siblings.slice(0, WITNESSES);
  let balance = 0;
  for (const step of later.siblings.slice(0, WITNESSES)) {
    const namesakes = step === later ? [] : others.filter((other) => sameName(other, step));
    if (namesakes.length === 0) continue;
    balance += namesakes.some((other) => factorBetween(standingAfter(other), step.before) <= DRIFT.vouched) ? 1 : -1;
  }
  return balance;
}

export const unitOf = ({ steps }: Run): string | null =>
  steps.find(({ after }) => after.unit !== null)?.after.unit ?? null;

function carriesOn(earlier: Run, later: Run): boolean {
  const {
    steps: [first],
    machine,
  } = later;
  const units = [unitOf(earlier), unitOf(later)];
  if (!units.includes(null) && new Set(units.map(dimensionOf)).size > 1) return false;
  const last = earlier.steps.findLast(({ discarded }) => !discarded) ?? earlier.steps.at(-1);
  if (!last || !first?.before || machine !== earlier.machine) return false;
  if (first.rank <= last.rank || first.work === last.work) return false;
  const balance = vouching(last, first);
  const mayDrift = balance > 0 && earlier.steps.some(({ metric }) => TIMED.includes(metric));
  return balance >= 0 && factorBetween(standingAfter(last), first.before) <= (mayDrift ? DRIFT.vouched : DRIFT.alone);
}

/** The steps whose label names a workload, and does not stand for two figures of one session. Percentages are close by chance. */
function tellingSteps(runs: Run[]): Set<Step> {
  const named = runs
    .flatMap(({ steps }) => steps)
    .filter(({ hasWorkload, after }) => hasWorkload && after.unit !== '%');
  const twins = [...groupBy(named, ({ work }) => work).values()].flatMap((steps) => [
    ...groupBy(steps, (step) => `${labelKey(step)}|${dimensionOf(step.after.unit)}`).values(),
  ]);
  return new Set(twins.filter(({ length }) => length === 1).flat());
}

export function bridge(runs: Run[]): Run[] {
  const telling = tellingSteps(runs);
  const open = new Map<string, Run[]>();
  const joined: Run[] = [];
  const bridged = new Set<Run>();
  for (const run of runs.toSorted((a, b) => (a.steps[0]?.rank ?? 0) - (b.steps[0]?.rank ?? 0))) {
    const keys = new Set(run.steps.filter((step) => telling.has(step)).map(labelKey));
    const earlier = [...keys].flatMap((key) => open.get(key) ?? []).findLast((one) => carriesOn(one, run));
    for (const step of run.steps) earlier?.steps.push(step);
    if (earlier) bridged.add(earlier);
    else joined.push(run);
    const whole = earlier ?? run;
    for (const key of keys)
      open.set(key, [...(open.get(key) ?? []).filter((one) => one !== whole), whole].slice(-TRIED));
  }
  return joined.filter((run) => !bridged.has(run) || run.steps.length >= FEWEST);
}

const TELLING_DIGITS = 4;

/** A series of headlines goes on in the chain that starts from its last figure, unless they name two workloads. */
export function withSequels(series: Run[], chains: Run[]): Run[] {
  const byStart = groupBy(chains, ({ steps: [first] }) => `${first?.before?.value} ${first?.before?.unit}`);
  return series.map((run) => {
    const last = run.steps.findLast(({ discarded }) => !discarded);
    if (!last || last.after.unit === null || significantDigits(last.after) < TELLING_DIGITS) return run;
    const sequel = byStart.get(`${last.after.value} ${last.after.unit}`)?.find(({ machine, steps: [first = last] }) => {
      const isAlike = nestedNames(first, last) || (!first.hasWorkload && !last.hasWorkload);
      return isAlike && machine === run.machine && first.rank > last.rank;
    });
    return sequel ? { ...run, steps: [...run.steps, ...sequel.steps] } : run;
  });
}
