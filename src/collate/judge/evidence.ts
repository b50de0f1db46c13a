/** Gathers from a dataset what the judge needs to know of each comparison. */
import type { Comparison, Dataset, Direction, Metric, Observation } from '../../model/dataset.ts';
import { groupBy } from '../../model/group.ts';
import type { Outcome } from '../../model/outcome.ts';
import { compareQuantities, type Difference } from '../../quantity/change.ts';
import { LARGEST_NOISE, SCATTER, type Evidence } from './rules.ts';

/** A cell's figure may have a direction and a metric of its own. */
export type Figure = Observation & { better?: Direction | null; metric?: Metric };

/** What the note says around a figure, beside its dataset. */
export interface Setting {
  outcome: Outcome;
  /** It stands in an attempt that was not kept. */
  isDiscarded: boolean;
  /** That of its machine, for a dataset that states none. */
  noise: Dataset['noise'];
}

/** A measure is held against only so many of its targets, which keeps the work linear. */
const MOST_TARGETS = 50;

/** A lone ratio is set against 1, and a lone delta against 0. */
function differenceOf({ base, change }: Comparison, subject: Figure, dataset: Dataset): Difference | null {
  const before = dataset.observations[base ?? -1];
  if (before) return compareQuantities(before, subject);
  const origin = dataset.measures[subject.measure]?.role === 'delta' ? 0 : subject.unit === '%' ? 100 : 1;
  const difference = compareQuantities({ value: origin, unit: subject.unit, text: '', resolution: 0 }, subject);
  return difference && { ...difference, relative: change };
}

/** A speed-up and a fall in time are one change of two sizes. Either may be drawn, so the smaller must clear the noise. */
function sizeOf(difference: Difference | null, stated: Figure | undefined): number {
  const own = Math.abs(difference?.relative ?? Infinity);
  const written = stated?.unit === 'x' ? stated.value - 1 : stated?.unit === '%' ? stated.value / 100 : Infinity;
  const isInverse = Math.abs(Math.abs(written) - own) <= own * own * 2;
  return isInverse ? Math.min(own, Math.abs(written)) : own;
}

/** The least change that counts depends on what changed, and not on the percentage that says so. */
function metricOf(subject: Figure, { measures }: Dataset): Metric {
  const measure = measures[subject.measure];
  if (!measure || measure.role === 'value') return subject.metric ?? measure?.metric ?? 'other';
  return measures[measure.restates ?? -1]?.metric ?? (/\bcycles\b/i.test(measure.name) ? 'cycles' : 'other');
}

const disagree = (all: Evidence[]): boolean =>
  [1, -1].every((sign) => all.some(({ difference }) => difference?.sign === sign));

/** `declared` is, by subject, the direction that a declared result gives it. */
export function evidenceOf(
  dataset: Dataset<Figure>,
  settingAt: (line: number) => Setting,
  declared?: Map<number, Direction>,
): Evidence[] {
  const { observations, factors, measures, noise } = dataset;
  const levelsOf = ({ levels }: Figure, kinds: string[], wanted: boolean): string =>
    levels.filter((_, factor) => kinds.includes(factors[factor]?.kind ?? '') === wanted).join();

  const all = dataset.comparisons.map((comparison) => {
    const subject = observations[comparison.subject] as Figure;
    const [base, stated] = [observations[comparison.base ?? -1], observations[comparison.stated ?? -1]];
    const statuses = [base?.status, subject.status];
    const difference = differenceOf(comparison, subject, dataset);
    const setting = settingAt(subject.source.line);
    const doubts = [...comparison.doubts];
    if (statuses.includes('estimated')) doubts.push('estimate');
    if (setting.isDiscarded) doubts.push('discarded');
    const evidence: Evidence = {
      kind: statuses.includes('reference') || subject.status === 'cited' ? 'target' : comparison.kind,
      doubts,
      difference,
      size: sizeOf(difference, stated),
      better: declared?.get(comparison.subject) ?? subject.better ?? measures[subject.measure]?.better?.value ?? null,
      metric: metricOf(subject, dataset),
      noise: noise ?? setting.noise,
      outcome: setting.outcome,
      isVoid: [...statuses, stated?.status].includes('void'),
      spansMachines: base && levelsOf(base, ['machine'], true) !== levelsOf(subject, ['machine'], true),
    };
    return { evidence, base, subject };
  });

  const targets = groupBy(
    observations.filter(({ status }) => status === 'reference'),
    ({ measure }) => measure,
  );
  const changes = all.filter(({ evidence }) => evidence.kind === 'change' && !evidence.isVoid);
  for (const [measure, group] of groupBy(changes, ({ subject }) => subject.measure)) {
    const peers = group.map(({ evidence }) => evidence);
    const largestNoise = peers.reduce(
      (most, { doubts, size }) => (doubts.includes('noise') && size <= LARGEST_NOISE ? Math.max(most, size) : most),
      0,
    );
    const scatters = disagree(peers.filter(({ size }) => size < SCATTER));
    const aims = targets.get(measure)?.slice(0, MOST_TARGETS) ?? [];
    for (const repeats of groupBy(group, ({ subject }) => levelsOf(subject, ['repeat'], false)).values()) {
      const runs = new Set(repeats.map(({ subject }) => levelsOf(subject, ['repeat'], true)));
      const repeatsDisagree = runs.size > 1 && disagree(repeats.map(({ evidence }) => evidence));
      for (const { evidence, base, subject } of repeats) {
        const nearsTarget = aims.some((aim) => base && isAimOf(aim, subject) && gap(aim, subject) < gap(aim, base));
        evidence.peers = { largestNoise, scatters, repeatsDisagree, nearsTarget };
      }
    }
  }
  return all.map(({ evidence }) => evidence);
}

/** A target stands in the figure's row or column, so it differs from the figure in one way at most. */
const isAimOf = (aim: Figure, { levels }: Figure): boolean =>
  aim.levels.filter((level, factor) => level !== null && level !== levels[factor]).length <= 1;

const gap = (aim: Figure, figure: Figure): number => Math.abs(compareQuantities(aim, figure)?.relative ?? Infinity);
