/**
 * What shows that a figure is the one that its author would quote, and how much each sign counts. The weights were
 * fitted to about 180 model-labelled notes of 14 notebooks, and rounded. A `later…` sign grows with the figure's place.
 */
import type { Measure, Metric } from '../../model/dataset.ts';
import type { Result } from '../../model/note.ts';
import { compareQuantities } from '../../quantity/change.ts';
import type { Mention } from '../prose/index.ts';
import { anyOf, type Zone } from '../prose/words.ts';

export const WEIGHTS = {
  // Where it stands.
  title: 2,
  summary: 1.5,
  resultSection: 2,
  aside: -2.5,
  opening: 2.5,
  summarised: 1,
  sentence: 0.25,
  laterSentence: -0.3,
  laterTable: -1,
  laterRow: -0.5,
  laterMeasure: -0.5,
  output: 2,
  dataFile: -3,
  lastRow: 1,
  few: 3.25,
  total: 1.75,
  // How the author stresses it.
  bold: 2,
  boldRow: 1.5,
  named: 0.5,
  repeated: 0.5,
  inTitle: 1.5,
  inSummary: 0.5,
  inHeading: 2,
  shipped: 2.5,
  boldElsewhere: 2,
  inBackground: -1,
  // What it is.
  pair: 2,
  pairSpeed: 2.25,
  stated: 1.5,
  relative: 2.5,
  share: -1.5,
  speed: -0.5,
  rate: 1.75,
  size: 0.5,
  tail: -1,
  extreme: 1.5,
  slight: -0.5,
  versus: 1.5,
  bare: -2.5,
  round: -1,
  chore: -2,
  unmoved: -2.5,
  base: -2,
  identifier: -2,
  ranged: -1,
  oneOfMany: -2.5,
  directed: 0.75,
  undirected: -0.5,
  alongSetting: -3,
  ofRatios: -2,
  dropped: -2,
  pending: -2,
  loss: -1,
  contradicts: -2,
};

export type Signs = { [Name in keyof typeof WEIGHTS]?: number | boolean };

/** A session none of whose figures scores this has no headline. */
export const LEAST_SCORE = 5;

export const scoreOf = (signs: Signs): number =>
  Object.entries(signs).reduce((sum, [name, value]) => sum + WEIGHTS[name as keyof Signs] * Number(value), 0);

const SHIPPED = anyOf('(?<!not )(?:shipped|landed|merged|adopted|kept)');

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
  { name, value, before, versus, better, cell }: Result,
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
    directed: isRelative && better !== null && cell === null,
    undirected: isRelative && better === null && value.unit === '%',
    ofRatios: before !== null && value.unit === 'x',
    pairSpeed: before !== null && SPEED.includes(metric),
    versus: versus !== undefined,
    relative: isRelative,
    share: role === 'share',
    speed: SPEED.includes(metric),
    rate: metric === 'throughput' || metric === 'cycles',
    size: metric === 'memory',
    identifier: /^\w+_\w+_\w+$|\b(?:bump|set|rais|chang)\w* \w+_\w+/i.test(name),
    ranged: (before !== null || cell !== null) && /\d\s?[-–]\s?\d/.test(value.text),
    bare: value.unit === null,
    round: !isChange && value.resolution >= 1 && Math.abs(value.value) < 1000,
    chore: value.unit === 'min' || value.unit === 'h',
    slight: Math.abs(relative ?? 1) <= 0.02,
    unmoved: before?.value === value.value || value.value === 0,
  };
}
