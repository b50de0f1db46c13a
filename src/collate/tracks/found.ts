/** Tracks that need no config. */
import type { PublishedNote } from '../../model/notebook.ts';
import { agreedDirection, inUnit, type UnplacedTrack } from './assemble.ts';
import { bridge, unitOf } from './bridges.ts';
import { findChains, type Run } from './chains.ts';
import { nameOfTrack } from './names.ts';
import { pointOf, type Ranks } from './point.ts';
import { withoutRetellings } from './retellings.ts';
import { findSeries } from './series.ts';
import { isChange, stepsOf, type Step } from './steps.ts';

/** Runs that share a step are of one quantity. */
function merge(chains: Run[], series: Run[]): Run[] {
  const owner = new Map(chains.flatMap((run) => run.steps.map((step) => [step, run] as const)));
  const runs = new Set(chains);
  for (const run of series) {
    const kin = [...new Set(run.steps.flatMap((step) => owner.get(step) ?? []))];
    const steps = [...new Set([...kin, run].flatMap((one) => one.steps))];
    if (steps.length === kin[0]?.steps.length) continue;
    const machine = [run, ...kin].find((one) => one.machine)?.machine ?? null;
    const whole = { machine, steps: steps.sort((a, b) => a.rank - b.rank) };
    for (const one of kin) runs.delete(one);
    for (const step of steps) owner.set(step, whole);
    runs.add(whole);
  }
  return [...runs];
}

/** Length, the authors' stress and recency, which runs from 0 to 1. */
function weightOf({ steps }: Run, recency: (step: Step) => number): number {
  const kept = steps.filter(({ discarded }) => !discarded).length;
  const headlines = steps.filter(({ isHeadline }) => isHeadline).length;
  const latest = steps.reduce((most, step) => Math.max(most, recency(step)), 0);
  return Math.log2(steps.length + kept) + Math.log2(1 + headlines) / 2 + latest;
}

function trackOf(run: Run): UnplacedTrack {
  const [{ steps, machine }, unit] = [run, unitOf(run)];
  return {
    name: nameOfTrack(steps),
    source: 'chain',
    unit,
    better: agreedDirection(steps.map(({ better }) => better)),
    points: steps.map(({ origin, index, discarded }) =>
      inUnit({ ...pointOf(origin, index), machine, discarded }, unit),
    ),
  };
}

/** The weightiest first. */
export function findTracks(notes: PublishedNote[], ranks: Ranks): UnplacedTrack[] {
  const all = stepsOf(notes, ranks);
  const changes = withoutRetellings(all.filter(isChange));
  const steps = [...changes, ...all.filter(({ before }) => !before)].sort((a, b) => a.rank - b.rank);
  return merge(bridge(findChains(changes)), findSeries(steps))
    .filter((run) => run.steps.length > 1 && run.steps.some(({ discarded }) => !discarded))
    .map((run) => ({ run, weight: weightOf(run, ({ session }) => (ranks.get(session) ?? 0) / ranks.size) }))
    .sort((a, b) => b.weight - a.weight)
    .map(({ run }) => trackOf(run));
}
