/** What shows that a figure is the one that its author would quote, and how much each sign counts. */
import type { Measure, Metric } from '../../model/dataset.ts';
import type { Result } from '../../model/note.ts';
import { compareQuantities } from '../../quantity/change.ts';
import type { Mention } from '../prose/index.ts';
import type { Zone } from '../prose/words.ts';

export const WEIGHTS = {
  // Where it stands.
  title: 2,
  summary: 1,
  resultSection: 1,
  aside: -2,
  sentence: -0.5,
  laterSentence: -0.5,
  laterTable: -0.5,
  laterRow: -1,
  laterMeasure: -0.5,
  inCell: 0,
  dataFile: -3,
  lastRow: 0.5,
  few: 1.5,
  total: 1.5,
  // How the author stresses it.
  bold: 2,
  boldRow: 0.5,
  rowStress: 0.5,
  authorStress: 0.5,
  pairSpeed: 0.5,
  named: 0.5,
  repeated: 1,
  inTitle: 2,
  inSummary: 1,
  inHeading: 1,
  boldElsewhere: 1,
  inBackground: -1,
  // What it is.
  pair: 2.5,
  stated: 1,
  relative: 1.5,
  directed: 0.5,
  share: -1.5,
  speed: 0.5,
  rate: 0.5,
  size: 0,
  tail: -1,
  extreme: 0.5,
  slight: -0.5,
  versus: 0.5,
  bare: -1,
  rough: -1,
  round: -1,
  chore: -2,
  unmoved: -2,
  base: -2,
  ofRatios: -2,
  dropped: -1.5,
  pending: -2,
  contradicts: -2,
};

export type Signs = { [Name in keyof typeof WEIGHTS]?: number | boolean };

/** A session none of whose figures scores this has no headline. */
export const LEAST_SCORE = 2.5;

/** A headline that scores less is shown, but says nothing of the outcome. */
export const CLEAR_SCORE = LEAST_SCORE + 0.5;

export const scoreOf = (signs: Signs): number =>
  Object.entries(signs).reduce((sum, [name, value]) => sum + WEIGHTS[name as keyof Signs] * Number(value), 0);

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
    inHeading: own.some(({ passage }) => passage.kind === 'heading' && passage.zone !== 'title'),
    boldElsewhere: own.some(({ bold }) => bold),
    inBackground: isIn('background') && !isIn('summary', 'title', 'lead', 'result'),
  };
}

export const zoneSigns = (zone: Zone): Signs => ({
  title: zone === 'title',
  summary: zone === 'summary' || zone === 'lead',
  resultSection: zone === 'result',
  aside: zone === 'setup' || zone === 'plan' || zone === 'background',
});

export function formSigns(
  { value, before, versus, better }: Result,
  metric: Metric,
  role: Measure['role'],
  isChange: boolean,
): Signs {
  const relative = before
    ? compareQuantities(before, value)?.relative
    : role === 'delta' && value.unit === '%'
      ? value.value / 100
      : null;
  return {
    pair: before !== null,
    ofRatios: before !== null && value.unit === 'x',
    pairSpeed: before !== null && SPEED.includes(metric),
    versus: versus !== undefined,
    relative: role === 'ratio' || role === 'delta',
    directed: isChange && better !== null,
    share: role === 'share',
    speed: SPEED.includes(metric),
    rate: metric === 'throughput' || metric === 'cycles',
    size: metric === 'memory',
    bare: value.unit === null,
    rough: value.approximate ?? false,
    round: !isChange && value.resolution >= 1 && Math.abs(value.value) < 1000,
    chore: value.unit === 'min' || value.unit === 'h',
    slight: Math.abs(relative ?? 1) < 0.02,
    unmoved: before?.value === value.value || value.value === 0,
  };
}
