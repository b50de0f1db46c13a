/** Tracks that need no config. */
import { groupBy } from '../../model/group.ts';
import type { PublishedNote } from '../../model/notebook.ts';
import type { TrackPoint } from '../../model/track.ts';
import { dimensionOf } from '../../quantity/units.ts';
import { agreedDirection, inUnit, type UnplacedTrack } from './assemble.ts';
import { bridge, FEWEST, labelKey, standingAfter, unitOf, withSequels } from './bridges.ts';
import { findChains, type Run } from './chains.ts';
import { agree } from './evidence.ts';
import { findLogs } from './logs.ts';
import { commonest, nameOfTrack } from './names.ts';
import { pointAt, pointOf, type Ranks } from './point.ts';
import { withoutRetellings } from './retellings.ts';
import { findSeries } from './series.ts';
import { hasBaseline, isChange, stepsOf, type Step } from './steps.ts';

/** A pair of figures says where the work stands only while so few sessions have followed it. */
const RECENT = 8;

/** A session may set one figure against two bases, such as the last session's and the first. */
const figureKey = (step: Step): string =>
  [step.origin.note.path, step.session.line, labelKey(step), step.after.value, step.discarded].join('|');

/** Each figure once. Two rows of a table of attempts are two figures, however alike. */
const distinct = (steps: Step[]): Step[] =>
  [...groupBy(steps, figureKey).values()]
    .flatMap((twins) => (twins.some(({ entry }) => entry) ? twins.filter(({ entry }) => entry) : twins.slice(0, 1)))
    .sort((a, b) => a.rank - b.rank);

/** Runs that share a figure are of one quantity. */
function merge(all: Run[]): Run[] {
  const owner = new Map<string, Run>();
  const runs = new Set<Run>();
  for (const run of all) {
    const kin = [...new Set(run.steps.flatMap((step) => owner.get(figureKey(step)) ?? []))];
    const steps = [...kin, run].flatMap((one) => one.steps);
    const machine = [run, ...kin].find((one) => one.machine)?.machine ?? null;
    const whole = kin.length > 0 ? { machine, steps: distinct(steps) } : run;
    for (const one of kin) runs.delete(one);
    for (const step of steps) owner.set(figureKey(step), whole);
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

const workloadKey = (step: Step): string => `${labelKey(step)}|${dimensionOf(step.after.unit)}`;

/** The figure that last stood under the run's usual label, if that was after the run, and is not its last said again. */
function laterThan({ steps, machine }: Run, byWorkload: Map<string, Step[]>): Step | undefined {
  const last = steps.at(-1) as Step;
  const [usual = ''] = commonest(steps.filter(({ hasWorkload }) => hasWorkload).map(workloadKey));
  const later = byWorkload.get(usual)?.findLast(({ machines }) => machines.every((one) => one === machine));
  const isNew = later && later.rank > last.rank && later.work !== last.work;
  return isNew && !steps.some(({ after }) => agree(after, standingAfter(later))) ? later : undefined;
}

function pointOfStep(step: Step, isFirst: boolean): TrackPoint {
  const { origin, index, after, entry, discarded } = step;
  // No earlier figure vouches for the first before. It may be another format's or another program's.
  const isAlone = entry || (isFirst && !hasBaseline(step));
  return { ...(isAlone ? pointAt(origin, after, null) : pointOf(origin, index)), ...entry, discarded };
}

/** A long track needs no workload of its own, since it is the notebook's. A ratio only restates another figure. */
function isMinor({ steps }: Run, hasWorkload: boolean, sessionsSince: number): boolean {
  const sittings = new Set(steps.map(({ work, entry, session }) => (entry ? session : work))).size;
  if (steps.every(({ after }) => after.unit === 'x')) return true;
  return (!hasWorkload && steps.length <= FEWEST) || (sittings < FEWEST && sessionsSince > RECENT);
}

function trackOf(run: Run, later: Step | undefined, sessionsSince: number): UnplacedTrack {
  const [{ steps, machine }, unit] = [run, unitOf(run)];
  const { name, label, hasWorkload } = nameOfTrack(steps);
  return {
    name,
    label,
    source: 'chain',
    unit,
    better: agreedDirection(steps.map(({ better }) => better)),
    points: steps.map((step, at) => inUnit({ ...pointOfStep(step, at === 0), machine }, unit)),
    later: later ? inUnit(pointAt(later.origin, standingAfter(later), null), unit) : null,
    isMinor: isMinor(run, hasWorkload, sessionsSince),
  };
}

/** The weightiest first. */
export function findTracks(notes: PublishedNote[], ranks: Ranks): UnplacedTrack[] {
  const all = stepsOf(notes, ranks);
  const changes = withoutRetellings(all.filter(isChange));
  const steps = [...changes, ...all.filter(({ before }) => !before)].sort((a, b) => a.rank - b.rank);
  const byWorkload = groupBy(
    steps.filter(({ discarded, before }) => !discarded || before),
    workloadKey,
  );
  const chains = bridge(findChains(changes));
  const rankOf = ({ session }: Step): number => ranks.get(session) ?? 0;
  return merge([...findLogs(all.filter(isChange)), ...chains, ...withSequels(findSeries(steps), chains)])
    .filter(
      (run) => new Set(run.steps.map(({ work }) => work)).size > 1 && run.steps.some(({ discarded }) => !discarded),
    )
    .map((run) => ({ run, weight: weightOf(run, (step) => rankOf(step) / ranks.size) }))
    .sort((a, b) => b.weight - a.weight)
    .map(({ run }) => trackOf(run, laterThan(run, byWorkload), ranks.size - 1 - rankOf(run.steps.at(-1) as Step)));
}
