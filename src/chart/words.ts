/** What a chart says of itself: title, caption and text alternative. */
import { formatQuantity } from '../quantity/format.ts';
import type { Direction } from '../model/table.ts';
import { changeOf } from './figures/marks.ts';
import { rowName, withoutUnit } from './figures/names.ts';
import { noiseOf } from './figures/verdicts.ts';
import {
  bySeries,
  byRow,
  changesOf,
  distinct,
  isPerformance,
  originOf,
  type Panel,
  type Reading,
  shared,
} from './panels/panel.ts';
import { stemOf } from './panels/subjects.ts';
import type { Figure } from './plan.ts';

const ROLE_NAMES: Partial<Record<Panel['role'], string>> = { ratio: 'Ratio', delta: 'Change', share: 'Share' };

function metricName({ role, metric, better }: Panel): string {
  const name = metric === 'accuracy' && better === 'lower' ? 'error' : metric === 'other' ? 'values' : metric;
  return ROLE_NAMES[role] ?? name.charAt(0).toUpperCase() + name.slice(1);
}

export const directionWords = (better: Direction | null): string => (better ? `; ${better} is better` : '');

/** For values of no known kind: what they are of, or else where they stand. */
function comparedIn({ readings, table, unit }: Panel): string {
  const names = bySeries(readings).map(([first]) => first?.seriesLabel);
  return names.length === 2 && names.every(Boolean)
    ? names.join(' and ')
    : unit || table.heading?.text.replace(/^[\dA-Z][\d.]{0,6}[.)] /, '') || 'Values';
}

/** `median` and `ms` name no subject, but `median` still qualifies one. */
function named(written: string, panel: Panel): string {
  const text = written.replace(/ ?\([^()]{0,24}→[^()]{0,24}\)/, '');
  const fallback = panel.metric === 'other' && panel.role === 'value' ? comparedIn(panel) : metricName(panel);
  if (/^（.*）$/.test(text)) return fallback + text;
  if (/^\([a-z]{6,20}\)$/.test(text) && stemOf(text) === text && !text.includes(panel.unit ?? ' '))
    return `${fallback} ${text}`;
  const stem = stemOf(text)
    .toLowerCase()
    .replace(/^[([](.*)[)\]]$/, '$1');
  if (stem && stem !== panel.unit?.toLowerCase() && stem !== fallback.toLowerCase()) return text;
  return stemOf(text) === text || fallback.includes(text) ? fallback : `${fallback}, ${text}`;
}

/** A panel of one column or one row is named by it, since nothing in the drawing is. */
function subjectOf(panel: Panel): string {
  const { readings, name, derivation, table } = panel;
  if (derivation) return name;
  const [first] = readings;
  if (byRow(readings).length === 1 && first) {
    const row = rowName(first.row, panel);
    return table.layout === 'metric-per-row'
      ? row || named(name, panel)
      : [named(name, panel), row].filter(Boolean).join(': ');
  }
  const isColumn = bySeries(readings).length === 1 && table.layout === 'metric-per-column';
  return named((isColumn && first?.seriesLabel) || name, panel);
}

export function titleOf(panel: Panel, figure: Figure): string {
  const own = subjectOf(panel);
  const subject =
    !own || panel.machine?.includes(own) ? (panel.metric === 'other' ? named('', panel) : metricName(panel)) : own;
  const across = figure.kind === 'lines' && figure.across.title ? ` by ${figure.across.title}` : '';
  const isNamed =
    subject.includes(panel.machine ?? '') ||
    (panel.table.layout === 'metric-per-column' && byRow(panel.readings).length === 1);
  const machine = isNamed ? '' : `, ${panel.machine}`;
  return subject + (across && subject.endsWith(' by') ? ',' : '') + across + machine;
}

const isUnitInferred = ({ readings }: Panel): boolean =>
  readings.some(({ measurement }) => measurement.unitSource === 'context');

function measureWords(panel: Panel): string {
  const { unit, metric, derivation, table } = panel;
  const name = metricName(panel);
  const isSaid =
    unit === 'x' ||
    (unit === null && metric === 'count') ||
    (unit === '%' && metric === 'percentage') ||
    unit?.toLowerCase() === name.toLowerCase() ||
    (unit === null && originOf(panel) !== undefined);
  const stated = isSaid ? name : unit === null ? `${name}, no unit stated` : `${name} in ${unit}`;
  const measure = isUnitInferred(panel) && unit !== 'x' ? `${stated} (unit inferred from the text)` : stated;
  const peak = metric === 'utilization' && table.peak ? ` of the declared peak, ${formatQuantity(table.peak)}` : '';
  return derivation ? `${measure}, ${derivation}` : measure + peak;
}

/** Which two sides a figure of changes compares, since it has no mark for each. */
function sidesOf(panels: Panel[]): string {
  const side = (pick: 'before' | 'after'): string | null =>
    shared(
      panels.flatMap(changesOf).map((after) => {
        const reading = pick === 'before' ? (after.before ?? after) : after;
        return after.before?.row === after.row ? reading.seriesLabel : reading.row.label;
      }),
    );
  const [before, after] = [side('before'), side('after')];
  if (!before || before === 'before') return '';
  return after ? ` from “${before}” to “${after}”` : ` from “${before}”`;
}

/** Dots of change print their two values beside their name. */
const showsChanges = (figure: Figure): boolean =>
  figure.kind === 'rows' && figure.origin !== undefined && figure.groups.some(({ detail }) => detail);

const NO_WIN = 'The note reports no win, so none is marked.';

function withholdsWin(panel: Panel): boolean {
  if (panel.context.outcome !== 'negative' && panel.context.outcome !== 'no-change') return false;
  const unjudged: Panel = { ...panel, context: { ...panel.context, outcome: 'unknown' } };
  return panel.readings.some((reading) => changeOf(reading, unjudged)?.verdict === 'better');
}

/** Several changes from one before could be taken for steps, each from the last. */
function baselineWords(panel: Panel): string {
  const changes = changesOf(panel);
  const [first] = changes;
  if (!first?.before || distinct(changes.map(({ before }) => before)).length === changes.length) return '';
  const name = shared(changes.map(({ before, row }) => (before?.row === row ? before.seriesLabel : before?.row.label)));
  return name ? `Changes are against “${name}”.` : '';
}

function whiskerWords(readings: Reading[]): string {
  if (readings.some(({ indexes }) => indexes.length > 1))
    return 'A cell of several values is drawn as their median and range.';
  if (readings.some(({ measurement }) => measurement.range)) return 'Whiskers show the stated range.';
  return readings.some(({ measurement }) => measurement.error) ? 'Whiskers show the stated error.' : '';
}

function scaleWords(figure: Figure): string {
  if (figure.kind !== 'lines' || figure.across.scale !== 'log') return '';
  return figure.axis.scale === 'log' ? 'Both axes are logarithmic.' : 'The horizontal axis is logarithmic.';
}

const MOST_TOTALS = 3;

function asidesOf(panel: Panel, figure: Figure): string[] {
  const { readings, total = [] } = panel;
  const noise = noiseOf(panel);
  const isChanges = showsChanges(figure);
  const isCompared = figure.kind === 'rows' && (changesOf(panel).length > 0 || originOf(panel) !== undefined);
  const names = withoutUnit(
    total.map(({ seriesLabel }) => seriesLabel),
    panel,
  );
  const sums = total.map(
    ({ measurement }, at) => formatQuantity(measurement) + (total.length > 1 ? ` (${names[at]})` : ''),
  );
  return [
    sums.length > 0 && sums.length <= MOST_TOTALS ? `${total[0]?.row.label}: ${sums.join(', ')}.` : '',
    scaleWords(figure),
    isChanges ? '' : whiskerWords(readings),
    isChanges || figure.kind === 'lines' ? '' : baselineWords(panel),
    readings.some(({ reference }) => reference) ? 'Dashes mark a target, prediction or ceiling.' : '',
    isCompared && noise && !figure.band
      ? `Changes within ${Number((noise * 100).toPrecision(3))}% count as noise.`
      : '',
    isCompared && withholdsWin(panel) ? NO_WIN : '',
  ];
}

export function captionOf(panel: Panel, figure: Figure): string {
  const isChanges = showsChanges(figure);
  const measure = measureWords(panel) + (isChanges ? `, as the change${sidesOf([panel])}` : '');
  const level = isChanges || figure.origin === undefined ? '' : `, against a line at ${figure.origin}`;
  return [`${measure}${level}${directionWords(panel.better)}.`, ...asidesOf(panel, figure)].filter(Boolean).join(' ');
}

export const overviewCaption = (parts: Panel[]): string =>
  [
    `The relative change${sidesOf(parts)}. Better and worse follow each metric’s own direction.`,
    ...(parts.some(isUnitInferred) ? ['Some units are inferred from the text.'] : []),
    ...(parts.some(withholdsWin) ? [NO_WIN] : []),
  ].join(' ');

const LONGEST_TITLE = 48;

const listOf = (names: string[]): string =>
  names.length > 1 ? `${names.slice(0, -1).join(', ')} and ${names.at(-1)}` : (names[0] ?? '');

/** Two rivals, or else what they are compared on: by name where that is short, and else by kind. */
export function scorecardTitle(parts: Panel[], figure: Figure): string {
  const groups = figure.kind === 'rows' ? figure.groups : [];
  const rivals = groups[0]?.entries.map(({ label }) => label) ?? [];
  const [first = '', ...others] = distinct(parts.map(metricName));
  const kinds = listOf([first, ...others.map((name) => name.toLowerCase())]);
  const titles = [
    rivals.length === 2 && parts.flatMap(changesOf).length === 0 ? rivals.join(' vs ') : '',
    parts.some(isPerformance) ? '' : listOf(groups.map(({ label }) => label)),
  ];
  const machine = parts[0]?.machine;
  return (titles.find((title) => title && title.length <= LONGEST_TITLE) ?? kinds) + (machine ? `, ${machine}` : '');
}

export function scorecardCaption(parts: Panel[], figure: Figure): string {
  const [first] = parts;
  const all = parts.flatMap(({ readings }) => readings);
  if (first && figure.kind === 'rows' && !figure.isScaledByGroup) return captionOf({ ...first, readings: all }, figure);
  const asides = first ? asidesOf({ ...first, readings: all }, figure) : [];
  return [
    'Each metric has its own scale, from zero.',
    parts.some(isUnitInferred) ? 'Some units are inferred from the text.' : '',
    ...asides,
  ]
    .filter(Boolean)
    .join(' ');
}

const SPOKEN_MARKS = 6;

/** The table stands beside the chart, so a few values are enough to say what it shows. */
export function describe(title: string, figure: Figure): string {
  const marks =
    figure.kind === 'rows'
      ? figure.groups.flatMap(({ entries }) => entries.flatMap(({ mark }) => mark ?? []))
      : figure.series.flatMap(({ points }) => points);
  const kind = figure.kind === 'lines' ? 'Line chart' : figure.shape === 'bars' ? 'Bar chart' : 'Dot chart';
  if (marks.length <= SPOKEN_MARKS) return `${kind}: ${title}. ${marks.map(({ tip }) => tip).join('; ')}.`;
  // Values of different metrics have no lowest or highest.
  if (figure.kind === 'rows' && figure.isScaledByGroup)
    return `${kind} of ${marks.length} values: ${title}. A strip each for ${figure.groups.map(({ label }) => label).join('; ')}.`;
  const standing = marks.filter(({ style }) => style !== 'void' && style !== 'reference');
  const sorted = (standing.length > 0 ? standing : marks).toSorted((a, b) => a.value - b.value);
  return `${kind} of ${marks.length} values: ${title}. Lowest, ${sorted[0]?.tip}. Highest, ${sorted.at(-1)?.tip}.`;
}
