/** The forms, most particular first. Each says whether the kinds of a panel's factors call for it, and draws it if it can. */
import type { TABLE_FORMS } from '../model/forms.ts';
import { groupBy } from '../model/group.ts';
import { isChangeAt } from '../model/pairs.ts';
import { barsApart, CASES_APART } from './apart.ts';
import { areSlightChanges, changes, pairsOrFirsts } from './changes.ts';
import { acrossFactor, lines } from './lines.ts';
import { written } from './marks.ts';
import { hasRole, isKind, isMeasured, keyOf, only, spanOf, varying, type Item, type Panel } from './panel.ts';
import type { Figure, RowFigure } from './plan.ts';
import { aroundOrigin, bars, groupsOf, pairsIn, ranges, seriesFactors } from './rows.ts';

export interface Drawn {
  figure: Figure;
  /** What it draws: several panels in an overview, or one less its total. */
  panels: Panel[];
  legend?: string;
  sides?: string | null;
}

export interface Form {
  form: (typeof TABLE_FORMS)[number];
  rule: string;
  reason: string;
  suits(panel: Panel): boolean;
  draw(panel: Panel): Drawn | null;
}

const whole = (panel: Panel, figure: Figure | null): Drawn | null => figure && { figure, panels: [panel] };

const isDerived = ({ measure, unit }: Panel): boolean => measure.role === 'delta' || unit === 'x';

const changesIn = (panel: Panel) => pairsIn(panel).filter(([, { index }]) => isChangeAt(panel.table, index));

function drawChanges(panel: Panel): Drawn | null {
  const pairs = pairsOrFirsts(panel);
  const drawn = new Set(pairs.flat()).size >= panel.items.length * 0.75 ? changes([{ panel, pairs }]) : null;
  return drawn && { ...drawn, panels: [panel] };
}

/** Whether one axis would flatten the smaller cases, in which two or more series are compared. */
function areCasesApart(panel: Panel): boolean {
  const series = seriesFactors(panel);
  if (series.length === 0 || panel.unit === '%' || isDerived(panel) || panel.measure.parts) return false;
  // Where the series are no contenders, as a total and a mean are not, it is the cases that must share an axis.
  if (pairsIn(panel).length === 0 && !series.some((factor) => isKind(panel.table, factor, 'rival', 'version', 'knob')))
    return false;
  const cases = varying(panel.table, panel.items).filter((factor) => !series.includes(factor));
  const groups = [...groupBy(panel.items, (item) => keyOf(item, cases)).values()];
  return spanOf(groups.map((items) => Math.max(...items.map(({ value }) => value)))) > CASES_APART;
}

/** One dot says it all where each case has one change, and bars would be too alike or too many. */
function wantsDots(panel: Panel): boolean {
  const pairs = changesIn(panel);
  if (pairs.length < 2 || pairs.length < pairsIn(panel).length || panel.unit === '%' || isDerived(panel)) return false;
  const [bases, subjects] = [0, 1].map((side) => new Set(pairs.map((pair) => pair[side]))) as [Set<Item>, Set<Item>];
  // In a chain, or among several bases of one case, a dot would not say what it is measured from.
  if ([...bases].some((base) => subjects.has(base)) || (bases.size > 1 && bases.size < pairs.length)) return false;
  const hasWhiskers = panel.items.some(({ whisker }) => whisker);
  if (areSlightChanges(panel.table, pairs, pairs.length > 7 ? 0.1 : 0.03) && !hasWhiskers) return true;
  return (
    bases.size > 1 &&
    (pairs.length > 15 || (!hasWhiskers && areCasesApart(panel) && areSlightChanges(panel.table, pairs, 0.6)))
  );
}

const drawApart = (panel: Panel): Drawn | null => whole(panel, barsApart([panel], seriesFactors(panel)));

/** On a log axis of several decades, lines that differ by less than twofold lie on one another. */
function wouldLinesMerge(panel: Panel): boolean {
  const across = acrossFactor(panel);
  if (across === undefined) return true;
  const places = [...groupBy(panel.items, (item) => keyOf(item, [across])).values()];
  const widest = Math.max(...places.map((items) => spanOf(items.map(({ value }) => value))));
  return (
    isKind(panel.table, across, 'size') &&
    places.length <= 6 &&
    widest ** 4 < spanOf(panel.items.map(({ value }) => value))
  );
}

function drawLines(panel: Panel): Drawn | null {
  const across =
    acrossFactor(panel) ??
    varying(panel.table, panel.items).find((factor) => isKind(panel.table, factor, 'size', 'knob')) ??
    varying(panel.table, panel.items)[0];
  return across === undefined ? null : whole(panel, lines(panel, across));
}

/** Each part starts where the one above it ends, and gives its share. */
function endToEnd(panel: Panel): RowFigure {
  const figure = bars(panel, false);
  const sum = panel.items.reduce((total, { value }) => total + value, 0);
  if (panel.items.some(({ value }) => value < 0) || figure.groups.some(({ entries }) => entries.length > 1))
    return figure;
  let start = 0;
  for (const entry of figure.groups.flatMap(({ entries }) => entries)) {
    if (!entry.mark) continue;
    entry.start = start;
    start += entry.mark.value;
    entry.mark.whisker = null;
    if (panel.unit !== '%')
      entry.mark.remark ??= { text: `${((entry.mark.value / sum) * 100).toFixed(1)}%`, tone: 'muted' };
  }
  return figure;
}

function drawBreakdown(panel: Panel): Drawn | null {
  const [total, second] = panel.items.filter((item) => hasRole(panel.table, item, 'total'));
  if (second) return null;
  const omitted = total ? [{ row: total.row, why: `the total, ${written(total.figure)}` }] : [];
  const parts = { ...only(panel, (slot) => slot !== total), omitted: [...panel.omitted, ...omitted] };
  return whole(parts, endToEnd(parts));
}

const runsAlong = (panel: Panel, kind: 'size' | 'knob'): boolean =>
  isKind(panel.table, acrossFactor(panel) ?? -1, kind);

export const CHANGES: Form = {
  form: 'before-after',
  rule: 'changes',
  reason: 'Each case has a before and an after, and bars would hide how they differ.',
  suits: wantsDots,
  draw: drawChanges,
};

export const FORMS: Form[] = [
  {
    form: 'breakdown',
    rule: 'parts',
    reason: 'The figures are the parts of one whole.',
    suits: (panel) =>
      panel.measure.parts === true && varying(panel.table, panel.items).length === 1 && pairsIn(panel).length === 0,
    draw: drawBreakdown,
  },
  CHANGES,
  {
    form: 'before-after',
    rule: 'pairs-apart',
    reason: 'Each case has a before and an after, and the cases are too unlike in size to share an axis.',
    suits: (panel) => changesIn(panel).length > 0 && areCasesApart(panel) && wouldLinesMerge(panel),
    draw: drawApart,
  },
  {
    form: 'utilization',
    rule: 'utilization',
    reason: 'The figures are percentages of a peak.',
    suits: (panel) =>
      panel.measure.metric === 'utilization' && panel.unit === '%' && acrossFactor(panel, 4) === undefined,
    draw: (panel) =>
      panel.unit === '%' ? whole(panel, { ...bars(panel), axis: { scale: 'linear', unit: '%', reach: [100] } }) : null,
  },
  {
    form: 'before-after',
    rule: 'pairs',
    reason: 'Each case has a before and an after.',
    suits: (panel) =>
      !isDerived(panel) &&
      changesIn(panel).some(([, { figure }]) => figure.side === 'after') &&
      (acrossFactor(panel) === undefined || panel.items.length <= 8),
    draw: (panel) => (pairsIn(panel).length > 0 ? whole(panel, bars(panel)) : drawChanges(panel)),
  },
  {
    form: 'bars',
    rule: 'cases-apart',
    reason: 'The same series are compared in cases that are too unlike in size to share an axis.',
    suits: (panel) => panel.across === undefined && areCasesApart(panel) && wouldLinesMerge(panel),
    draw: drawApart,
  },
  {
    form: 'scaling',
    rule: 'sizes',
    reason: 'The figures were measured at three or more sizes.',
    suits: (panel) => panel.measure.role !== 'delta' && runsAlong(panel, 'size'),
    draw: drawLines,
  },
  {
    form: 'sweep',
    rule: 'knob',
    reason: 'The figures were measured at three or more settings of a knob.',
    suits: (panel) => panel.measure.role !== 'delta' && runsAlong(panel, 'knob'),
    draw: drawLines,
  },
  {
    form: 'ratio',
    rule: 'ratios',
    reason: 'The figures are ratios or changes.',
    suits: isDerived,
    draw: (panel) =>
      isDerived(panel) ? whole(panel, aroundOrigin(panel.table, panel.unit, groupsOf(panel))) : drawChanges(panel),
  },
  {
    form: 'range',
    rule: 'ranges',
    reason: 'Each figure has a least and a greatest.',
    suits: ({ items }) =>
      items.every((item) => item.figure.range !== undefined || item.indexes.length > 1 || !isMeasured(item)),
    draw: (panel) => whole(panel, ranges(panel)),
  },
  {
    form: 'ladder',
    rule: 'steps',
    reason: 'The rows are steps that follow one another.',
    suits: ({ table, items }) =>
      varying(table, items).some(
        (factor) => table.factors[factor]?.runs === 'down' && isKind(table, factor, 'version'),
      ),
    draw: (panel) => whole(panel, bars(panel)),
  },
  {
    form: 'bars',
    rule: 'cases',
    reason: 'Named cases share a unit.',
    suits: () => true,
    draw: (panel) => whole(panel, bars(panel)),
  },
];
