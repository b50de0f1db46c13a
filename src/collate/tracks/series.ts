/** Sessions or attempts that follow one another with the same headline measure, whether or not they give a before. */
import { groupBy } from '../../model/group.ts';
import { beats } from '../../model/track.ts';
import { convert, dimensionOf } from '../../quantity/units.ts';
import { factorBetween, FEWEST, labelKey } from './bridges.ts';
import type { Run } from './chains.ts';
import { agree } from './evidence.ts';
import { onlyOne } from './point.ts';
import type { Step } from './steps.ts';

/**
 * The factor by which a value may move from the one that stood, and how many other headlines may come between the two.
 * More is allowed where the label names a workload, or the figures are of one log.
 */
const LIMITS = {
  loose: { gain: 10, loss: 1.5, between: 3 },
  strict: { gain: 2, loss: 1.25, between: 0 },
};
const DISCARDED = 2;
const BASELINE_DRIFT = 1.1;

function follows(last: Step, step: Step, between: number): boolean {
  const limits =
    LIMITS[step.hasWorkload || (last.origin.note === step.origin.note && step.words.length > 0) ? 'loose' : 'strict'];
  if (between > limits.between) return false;
  const stood = (last.discarded && last.before) || last.after;
  if (step.before) return factorBetween(stood, step.before) <= BASELINE_DRIFT;
  const value = convert(step.after.value, step.after.unit, stood.unit) ?? step.after.value;
  const isGain = step.better !== null && beats(value, stood.value, step.better);
  return factorBetween(stood, step.after) <= (step.discarded ? DISCARDED : isGain ? limits.gain : limits.loss);
}

/** The headlines of one machine that have one label and one dimension, each with its place among the machine's. */
function headlineGroups(steps: Step[]): { step: Step; place: number }[][] {
  const headlines = steps.filter(({ isHeadline, machines }) => isHeadline && machines.length <= 1);
  return [...groupBy(headlines, ({ machines }) => onlyOne(machines)).values()].flatMap((ofMachine) => {
    const placed = ofMachine.map((step, place) => ({ step, place }));
    return [...groupBy(placed, ({ step }) => `${labelKey(step)}|${dimensionOf(step.after.unit)}`).values()];
  });
}

export function findSeries(steps: Step[]): Run[] {
  const runs: Step[][] = [];
  for (const group of headlineGroups(steps)) {
    let [run, stood, lastPlace] = [[] as Step[], undefined as Step | undefined, 0];
    for (const { step, place } of group) {
      // A bare number with no label could be anything.
      if (step.after.unit === null && step.words.length === 0) continue;
      const between = place - lastPlace - 1;
      lastPlace = place;
      // A write-up that repeats the last figure measured nothing.
      if (stood && !step.before && !step.discarded && agree(stood.after, step.after)) continue;
      if (!stood || !follows(stood, step, between)) runs.push((run = []));
      if (run.push(step) === 1 || !step.discarded) stood = step;
    }
  }
  return runs
    .filter((run) => new Set(run.map(({ after }) => after.value)).size >= FEWEST)
    .map((run) => ({ steps: run, machine: onlyOne(run[0]?.machines ?? []) }));
}
