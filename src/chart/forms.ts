/** The forms, most particular first. Each says whether the kinds of a panel's factors call for it, and draws it if it can. */
import type { TABLE_FORMS } from '../model/forms.ts';
import { comparisonAt } from '../model/pairs.ts';
import { changes, pairsOrFirsts, type Pair } from './changes.ts';
import { acrossFactor, lines } from './lines.ts';
import { ratioOf, written } from './marks.ts';
import { distinct, hasRole, isKind, isMeasured, only, spanOf, varying, type Panel } from './panel.ts';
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

const changesIn = (panel: Panel) =>
  pairsIn(panel).filter(([, { index }]) => comparisonAt(panel.table, index)?.kind === 'change');

function drawChanges(panel: Panel, most = Infinity): Drawn | null {
  const pairs = pairsOrFirsts(panel, most);
  const drawn = new Set(pairs.flat()).size >= panel.items.length * 0.75 ? changes([{ panel, pairs }]) : null;
  return drawn && { ...drawn, panels: [panel] };
}

/** Whether bars would hide the differences: they are slight, or the cases are of very different sizes, or there are many. */
function hidesChanges(panel: Panel, pairs = pairsIn(panel)): boolean {
  if (pairs.length === 0 || panel.unit === '%' || isDerived(panel)) return false;
  const hasWhiskers = panel.items.some(({ whisker }) => whisker);
  const sizes = pairs.map(([base, subject]) => Math.max(base.value, subject.value));
  const areSlight = pairs.every(
    ([base, subject]) => Math.abs(ratioOf(subject.figure, base.figure) - 1) < (pairs.length > 7 ? 0.1 : 0.03),
  );
  const isOneBase = pairs.every(([base]) => base === pairs[0]?.[0]);
  return (
    (!isOneBase && spanOf(sizes) > (hasWhiskers && changesIn(panel).length > 0 ? 50 : 12)) ||
    (!isOneBase && pairs.length > 12) ||
    (areSlight && pairs.length > 1 && !hasWhiskers)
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
  suits: (panel) => changesIn(panel).length > 0 && hidesChanges(panel),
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
    form: 'ratio',
    rule: 'close-rivals',
    reason: 'Two series are compared in cases of very different sizes, which would hide how they differ.',
    suits: (panel) => {
      // Two columns that nobody compares may be two statistics or two operations, and their ratio would mean nothing.
      const [side = -1] = seriesFactors(panel);
      const pairs = isKind(panel.table, side, 'rival', 'knob', 'version') ? pairsOrFirsts(panel, 2) : pairsIn(panel);
      const areClose = pairs.every(([base, subject]) => spanOf([base.value, subject.value]) < 3);
      return (
        panel.across === undefined &&
        varying(panel.table, panel.items).length > 1 &&
        hidesChanges(panel, pairs) &&
        (pairsIn(panel).length > 0
          ? areClose || acrossFactor(panel) === undefined
          : areClose && spanOf(panel.items.map(({ value }) => value)) > 25)
      );
    },
    draw: drawChanges,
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

export const OVERVIEW: Pick<Form, 'form' | 'rule' | 'reason'> = {
  form: 'before-after',
  rule: 'overview',
  reason: 'The same two things are compared on several measures.',
};

/** One dot for each measure, where each has only a pair or two. */
export function drawOverview(panels: Panel[]): Drawn | null {
  // Two cases that nobody paired are worth comparing only on measures that say which did better.
  const mayImply =
    panels.filter(({ measure }) => measure.better).length > 1 && panels.every((panel) => pairsIn(panel).length === 0);
  const isSide = ({ table }: Panel, [base, subject]: Pair): boolean =>
    table.layout === 'metric-per-row' ? base.row === subject.row : base.column === subject.column;
  const parts = panels.map((panel) => ({
    panel,
    pairs:
      mayImply && panel.measure.better ? pairsOrFirsts(panel, 2).filter((pair) => isSide(panel, pair)) : pairsIn(panel),
  }));
  const paired = parts.filter(
    ({ panel, pairs }) =>
      pairs.length > 0 &&
      pairs.flat().filter(isMeasured).length > 1 &&
      new Set(pairs.flat()).size >= panel.items.length * 0.75,
  );
  const count = paired.flatMap(({ pairs }) => pairs).length;
  // Each measure has rows of its own, or all are of the same one or two rows.
  const rows = paired.map(({ pairs }) => distinct(pairs.flat().map(({ row }) => row)));
  const isOneCase =
    panels[0]?.table.layout === 'metric-per-row' ||
    distinct(rows.flat()).length === rows.flat().length ||
    distinct(paired.flatMap(({ pairs }) => pairs.map(([base, subject]) => `${base.row} ${subject.row}`))).length === 1;
  const drawn = paired.length > 1 && count <= 24 && isOneCase ? changes(paired) : null;
  return drawn && { ...drawn, panels: paired.map(({ panel }) => panel) };
}
