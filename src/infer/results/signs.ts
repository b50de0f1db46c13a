/**
 * What shows that a figure is the one that its author would quote, and how much each sign counts. The weights were
 * fitted to about 330 model-labelled notes of 31 notebooks, held small so that they carry over to others, and rounded.
 * Fitting them afresh to 400 notes of 48 notebooks did no better on notebooks that were left out of the fit.
 * `rival`, `superseded` and `bracketed` were chosen, and not fitted.
 * A `later…` sign grows with the figure's place, and `forecast` with the share of the session's figures that are estimates.
 */
import type { Measure, Metric } from '../../model/dataset.ts';
import type { Result } from '../../model/note.ts';
import { significantDigits } from '../../model/track.ts';
import { compareQuantities } from '../../quantity/change.ts';
import type { Mention } from '../prose/index.ts';
import { anyOf, type Zone } from '../prose/words.ts';

const WEIGHTS = {
  // Where it stands.
  title: 5.5,
  summary: 1.75,
  resultSection: 2,
  aside: -3.75,
  opening: 1,
  laterSentence: -0.75,
  laterTable: -2.5,
  laterRow: -0.25,
  laterMeasure: -1,
  output: 1,
  dataFile: -3.5,
  few: 1.5,
  keyed: 1.75,
  bracketed: -1.5,
  firstSpeed: 0.75,
  forecast: -5,
  // How the author stresses it.
  bold: 2.25,
  boldRow: 1,
  named: 0.5,
  repeated: 0.75,
  inTitle: 4,
  inSummary: 1,
  shipped: 5,
  boldElsewhere: 1.25,
  backed: 1.5,
  // What it is.
  pair: 2.75,
  precise: 1.25,
  overall: 3.25,
  central: 2,
  large: 1.5,
  stated: 1.5,
  relative: 1.75,
  share: -1,
  rate: 2.5,
  extreme: 2,
  bare: -1.75,
  round: -0.75,
  unmoved: -1.5,
  base: -3,
  rival: -10,
  superseded: -5,
  identifier: -1.75,
  oneOfMany: -1.75,
  directed: 1,
  dropped: -1.5,
  pending: -2.5,
  loss: -3.25,
  contradicts: -1.5,
  // These have no weight, but other signs and the outcome depend on them.
  speed: 0,
  vague: 0,
  slight: 0,
  ofRatios: 0,
};

export type Signs = { [Name in keyof typeof WEIGHTS]?: number | boolean };

/**
 * What the best figure must score to be a headline. A cell or a pair with a unit and a direction was at least measured,
 * while a lone figure in a sentence is as often a size, a cost or a remark.
 */
export const LEAST_SCORE = { measured: 3, other: 6 };

export const scoreOf = (signs: Signs): number =>
  Object.entries(signs).reduce((sum, [name, value]) => sum + WEIGHTS[name as keyof Signs] * Number(value), 0);

const SHIPPED = anyOf('(?<!not )(?:shipped|landed|merged|adopted|kept)');

const OVERALL = anyOf('overall, end.to.end, e2e, geomean, total');
/** On its own, a wall time is as often how long the benchmark took. */
const WALL = anyOf('wall');
const CENTRAL = anyOf('median, p50, mean, avg, average');

/** A larger change is no likelier to be the point. */
const LARGE = 0.25;

/** What tuning is mostly about. */
const SPEED: Metric[] = ['cycles', 'time', 'throughput', 'bandwidth', 'utilization'];

/** `mentions` are the other places that give the same figure. */
export function stressSigns(mentions: Mention[]): Signs {
  const isIn = (...zones: Zone[]): boolean => mentions.some(({ passage }) => zones.includes(passage.zone));
  const own = mentions.filter(({ passage }) => passage.zone !== 'plan' && passage.zone !== 'background');
  return {
    repeated: Math.log2(1 + Math.min(new Set(own.map(({ line }) => line)).size, 7)),
    inTitle: isIn('title'),
    inSummary: isIn('summary', 'lead'),
    shipped: own.some(({ passage }) => passage.kind === 'heading' && SHIPPED.test(passage.text)),
    boldElsewhere: own.some(({ bold }) => bold),
  };
}

export const zoneSigns = (zone: Zone): Signs => ({
  title: zone === 'title',
  summary: zone === 'summary' || zone === 'lead',
  resultSection: zone === 'result',
  aside: zone === 'setup' || zone === 'plan' || zone === 'background',
});

export function formSigns(
  { name, value, before, better, cell }: Result,
  metric: Metric,
  role: Measure['role'],
  isChange: boolean,
): Signs {
  const isRelative =
    (role === 'ratio' || role === 'delta') && (value.unit === '%' || value.unit === 'x' || /^[-+−]/.test(value.text));
  const relative = before
    ? compareQuantities(before, value)?.relative
    : role === 'delta' && value.unit === '%'
      ? value.value / 100
      : null;
  return {
    pair: before !== null,
    precise: value.resolution < 1 ? Math.abs(value.value) >= 100 * value.resolution : significantDigits(value) >= 3,
    vague: value.approximate === true || (cell === null && value.range !== undefined && value.error === undefined),
    overall: isChange ? OVERALL.test(name) || WALL.test(name) : OVERALL.test(name) && SPEED.includes(metric),
    central: CENTRAL.test(name),
    large: Math.min(1, Math.abs(relative ?? (isRelative && value.unit === 'x' ? value.value - 1 : 0)) / LARGE),
    directed: isRelative && better !== null && cell === null,
    ofRatios: before !== null && value.unit === 'x',
    relative: isRelative && before === null,
    share: role === 'share',
    speed: SPEED.includes(metric),
    rate: metric === 'throughput' || metric === 'cycles',
    identifier: /^\w+_\w+_\w+$|\b(?:bump|set|rais|chang)\w* \w+_\w+/i.test(name),
    bare: value.unit === null,
    round: !isChange && value.resolution >= 1 && Math.abs(value.value) < 1000,
    slight: Math.abs(relative ?? 1) <= 0.02,
    unmoved: before?.value === value.value || value.value === 0,
  };
}
