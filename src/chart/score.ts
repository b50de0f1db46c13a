/** Which measures are worth a chart. One score decides: what kind of thing it is, how the author stresses it, and how it varies. */
import { SPEED, type Measure } from '../model/dataset.ts';
import { groupBy } from '../model/group.ts';
import { comparisonAt } from '../model/pairs.ts';
import { acrossFactor } from './lines.ts';
import { verdictTone } from './marks.ts';
import { isKind, spanOf, varying, type Panel } from './panel.ts';
import { isCompared, verdictsOf } from './refusals.ts';
import { pairsIn } from './rows.ts';

export const LEAST_SCORE = 0.6;

/** Beside the best measure, another needs this share of its score. */
const LEAST_SHARE = 0.66;
const LEAST_SECOND_SCORE = 0.88;

const MOST_VALUES = 24;

const CLEAR_STRESS = 0.2;

function weightOf({ role, metric, better, parts, named, unit }: Measure): number {
  // Bytes that nothing calls memory are as often the sizes of files.
  if (role === 'value' && metric === 'memory' && !named && !unit?.value.includes('/')) return 0.35;
  // Rates that add up to a whole are the mix of the load, and not how fast each part is.
  if (metric === 'throughput' && parts) return 0.3;
  // How full a cache is says less than how busy an arithmetic unit is.
  if (metric === 'utilization' && !better) return 0.4;
  if (role === 'value' && (SPEED.includes(metric) || metric === 'utilization')) return 1;
  if (role === 'value' && ['memory', 'power', 'accuracy', 'frequency'].includes(metric)) return 0.7;
  if (role === 'ratio' || role === 'delta') return better ? 0.75 : 0.55;
  return (parts && unit) || better ? 0.5 : metric === 'count' ? 0.1 : 0.3;
}

/** Stress on a speed-up is stress on the times that it is worked out from. */
const stressOn = ({ table: { measures }, measure }: Panel): number =>
  Math.max(
    measure.stress,
    ...measures.flatMap((other) =>
      other.role !== 'value' && measures[other.restates ?? -1] === measure ? other.stress : [],
    ),
  );

/** Figures with no unit and no direction may be settings, codes or guesses, unless the author treats them as results. */
export function isResult(panel: Panel, all: Panel[]): boolean {
  const { measure, items, unit } = panel;
  if (measure.assumed) return false;
  const areWhole = (most: number): boolean => items.every(({ value }) => Number.isInteger(value) && value < most);
  if ((unit === null || measure.metric === 'count') && areWhole(10)) return false;
  // Among other measures, bare whole numbers are settings and counters, unless their own words say what they are.
  const isVouchedFor =
    (measure.named && measure.better) || measure.quoted || (all.length === 1 && pairsIn(panel).length > 1);
  if (unit === null && measure.role === 'value' && areWhole(10_000) && !isVouchedFor) return false;
  if (measure.better || (unit !== null && measure.metric !== 'count')) return true;
  if (measure.role === 'delta' || areWhole(all.some((other) => other.measure.better) ? Infinity : 100)) return false;
  if (isCompared(panel)) return true;
  // Whole numbers that are all round were chosen, however often the text repeats them.
  if (items.every(({ value, figure }) => figure.resolution === 1 && (value % 16 === 0 || value % 10 === 0)))
    return false;
  return measure.quoted === true || measure.parts === true || measure.stress > 0.3;
}

/** `isAlone` is false for a measure that would share its chart with others. */
export function scoreOf(panel: Panel, isAlone = true): number {
  const { measure, items, blanks } = panel;
  const values = items.map(({ value }) => Math.abs(value));
  const contrast = measure.role === 'value' ? Math.min(0.2, spanOf(values) - 1) : 0.1;
  // Two bars say little that two cells do not, unless the author sets them against each other, or they are all there is.
  const few =
    isAlone &&
    (panel.table.measures.length > 1 || blanks.length > 0 || spanOf(values) < 1.2) &&
    items.length === 2 &&
    !items[0]?.whisker &&
    !isCompared(panel) &&
    !varying(panel.table, items).some((factor) => isKind(panel.table, factor, 'rival'))
      ? 0.43
      : 1;
  const filled = items.length / (items.length + blanks.length);
  return (
    (weightOf(measure) +
      stressOn(panel) * 0.8 +
      contrast +
      (isCompared(panel) ? 0.15 : 0) +
      (verdictsOf(panel).length > 0 ? 0.15 : 0)) *
    few *
    (filled < 0.5 ? 0.5 + filled : 1)
  );
}

/** The measure at the root of what it says again. */
export function rootOf({ table, measure }: Panel): Measure {
  let root = measure;
  for (let step = 0; step < 4; step += 1) root = table.measures[root.restates ?? -1] ?? root;
  return root;
}

/** Whether the shares are in proportion to these figures, leaving out those too small to have been rounded closely. */
function areSharesOf(shares: Panel, { items }: Panel): boolean {
  const valueAt = new Map(items.map(({ row, value }) => [row, value]));
  const fine = shares.items.filter(({ value, figure }) => value >= figure.resolution * 8);
  return spanOf(fine.map(({ row, value }) => (valueAt.get(row) ?? 0) / value)) < 1.15;
}

/** Each result once, however many ways the table says it: as values where those can be drawn, and in the form that scores best. */
export function withoutRestated(panels: Panel[]): Panel[] {
  // Of very many rivals' figures, the author's own ratios are the quicker to read.
  const isPlainest = (panel: Panel): boolean => {
    const isLong = verdictsOf(panel).length === 0 && acrossFactor(panel) === undefined;
    if (panel.measure.role === 'value') return !isLong || panel.items.length <= MOST_VALUES;
    const isWhole = panel.blanks.length * 8 <= panel.items.length && !panel.items.some(({ figure }) => figure.word);
    return panel.measure.role === 'ratio' && isLong && isWhole && panel.items.length * 2 > MOST_VALUES;
  };
  // Where the author gives shares of a total, the point is where the time went, and not what one call takes.
  const hasShares = (panel: Panel): boolean =>
    panels.some(
      (other) =>
        other.unit === '%' &&
        other.measure.role !== 'delta' &&
        panel.unit !== '%' &&
        rootOf(other) === rootOf(panel) &&
        (panel.items.length < 3 ? panel.measure.restates === null : areSharesOf(other, panel)),
    );
  const rank = (panel: Panel): number =>
    scoreOf(panel) +
    (isPlainest(panel) ? 10 : 0) +
    (panel.measure.role === 'value' ? 5 : 0) +
    (panel.measure.restates === null ? 0.1 : 0) +
    (hasShares(panel) ? 2 : 0);
  const kin = groupBy(panels, rootOf);
  const kept = new Set(
    [...kin.values()].map((all) => all.reduce((best, panel) => (rank(panel) > rank(best) ? panel : best))),
  );
  return panels.filter((panel) => kept.has(panel));
}

const kindOf = ({ measure: { metric } }: Panel): string => (SPEED.includes(metric) ? 'speed' : metric);

/** The level that does best, of those that the measure's figures are compared across. */
function winner({ items, measure, table }: Panel): number {
  const sign = measure.better?.value === 'higher' ? 1 : -1;
  const { row, column } = items.reduce((best, item) => (item.value * sign > best.value * sign ? item : best));
  return table.layout === 'metric-per-row' ? column : row;
}

/** Its gains less its losses. */
const balanceOf = ({ table, items }: Panel): number =>
  items.reduce((sum, { index }) => {
    const comparison = comparisonAt(table, index);
    const tone = comparison?.subject === index && verdictTone(comparison);
    return sum + Number(tone === 'better') - Number(tone === 'worse');
  }, 0);

/** Whether leaving it out would tell half of the story: it has a verdict or a winner that the others lack. */
function dissents(chosen: Panel[], panel: Panel): boolean {
  if (isCompared(panel))
    return (
      verdictsOf(panel).some((verdict) => chosen.every((other) => !verdictsOf(other).includes(verdict))) ||
      chosen.every((other) => balanceOf(other) * balanceOf(panel) < 0)
    );
  const { measure, items } = panel;
  return (
    measure.role === 'value' &&
    measure.better !== null &&
    spanOf(items.map(({ value }) => value)) >= 1.15 &&
    chosen.every(
      (other) => !isCompared(other) && other.items.length >= items.length / 2 && winner(other) !== winner(panel),
    )
  );
}

/** Rates in one unit over the same cases, as of reading and of writing, which only their size keeps off one axis. */
const areSiblings = (one: Panel, other: Panel): boolean =>
  one.table.layout === 'metric-per-column' &&
  one.unit === other.unit &&
  one.items.length > 2 &&
  one.items.length === other.items.length &&
  [one, other].every(({ measure }) => measure.role === 'value' && measure.metric === 'throughput');

/** A further panel must say what the others do not: it dissents, or the text dwells on it and it is of another kind. */
function addsTo(chosen: Panel[], panel: Panel): boolean {
  const { measure, unit, table } = panel;
  if ((unit === null && !measure.better) || (measure.role !== 'value' && table.layout === 'metric-per-row'))
    return false;
  // A speed-up that names no metric is of the speeds that are drawn already. A loss is still worth pointing out.
  const hasSpeeds = chosen.some(
    (other) => other.measure.role === 'value' && kindOf(other) === 'speed' && other.items.length > panel.items.length,
  );
  if (measure.role !== 'value' && !measure.named && hasSpeeds && !verdictsOf(panel).includes('worse')) return false;
  if (dissents(chosen, panel))
    return (
      isCompared(panel) ||
      stressOn(panel) > 0 ||
      chosen.every((other) => other.measure.metric !== measure.metric || measure.named)
    );
  const isNew = chosen.every((other) => kindOf(other) !== kindOf(panel));
  return isNew && (stressOn(panel) > 0.3 || verdictsOf(panel).length > 0) && measure.role === 'value';
}

/** Best first. */
export function worthDrawing(panels: Panel[], isAsked: boolean): Panel[] {
  // Ratios that do not say which way is better add nothing to values that do.
  const hasValues = panels.some(
    (panel) =>
      panel.measure.role === 'value' &&
      panel.measure.better &&
      scoreOf(panel) >= LEAST_SCORE &&
      panel.items.length <= MOST_VALUES,
  );
  const counts = (panel: Panel): boolean =>
    isResult(panel, panels) && !(hasValues && panel.measure.role === 'ratio' && !panel.measure.better);
  const scores = new Map(panels.map((panel) => [panel, isAsked || counts(panel) ? scoreOf(panel) : 0]));
  const score = (panel: Panel | undefined): number => (panel && scores.get(panel)) ?? 0;
  const ranked = panels
    .filter((panel) => score(panel) >= (isAsked ? 0 : LEAST_SCORE))
    .sort((a, b) => score(b) - score(a));
  // To the point: what the text dwells on most goes first, whatever its kind.
  const [stressed, next] = ranked.toSorted((a, b) => stressOn(b) - stressOn(a));
  const chosen =
    stressed && next && stressOn(stressed) >= stressOn(next) + CLEAR_STRESS ? [stressed] : ranked.slice(0, 1);
  // What a gain cost is drawn, however little the text makes of it.
  const isLoss = (panel: Panel): boolean => balanceOf(panel) < 0 && dissents(chosen, panel);
  const isSibling = (panel: Panel): boolean => chosen.length === 1 && areSiblings(chosen[0] as Panel, panel);
  const least = Math.max(LEAST_SECOND_SCORE, score(ranked[0]) * LEAST_SHARE);
  for (const panel of ranked)
    if (
      !chosen.includes(panel) &&
      (isSibling(panel) || ((score(panel) >= least || isLoss(panel)) && addsTo(chosen, panel)))
    )
      chosen.push(panel);
  return chosen;
}
