/** Which of a table's panels are shown, and in what order. */
import { METRICS } from '../../model/table.ts';
import { changeOf } from '../figures/marks.ts';
import { changeDots } from '../figures/rows.ts';
import { panelOf } from '../panels/index.ts';
import { bySeries, changesOf, groupBy, originOf, type Panel } from '../panels/panel.ts';
import type { Figure } from '../plan.ts';
import { type Choice, chooseForm, type FormRule, type TableForm } from './forms.ts';
import { withoutTotals } from './totals.ts';
import { isPerformance, PANEL_OBJECTIONS } from './worth.ts';

const MOST_PANELS = 4;
const MOST_ENTRIES = 48;
const MOST_SINGLE_ENTRIES = 80;
const MOST_CHANGES = 20;

/** Several panels in one: all that it draws is in `parts`. */
export interface Selection extends Choice {
  parts?: Panel[];
}

const OVERVIEW: FormRule = {
  name: 'many-metrics',
  form: 'before-after',
  reason:
    'The table has a before and an after for more metrics than can have a panel each, so their changes share one axis.',
  otherwise: 'bars',
  applies: () => true,
  draw: (panel) => changeDots([panel]),
};

const entriesOf = (figure: Figure): number =>
  figure.kind === 'rows' ? figure.groups.flatMap(({ entries }) => entries).length : 0;

/** A panel a series, where one panel would be too long or its ratios are of different things. */
function drawn(whole: Panel, hinted?: TableForm): Choice[] {
  const panel = changesOf(whole).some(({ row, before }) => before?.row === row) ? whole : withoutTotals(whole);
  const choice = chooseForm(panel, hinted);
  if (!choice) return [];
  const series = bySeries(panel.readings);
  const entries = entriesOf(choice.figure);
  if (series.length === 1) return entries > MOST_SINGLE_ENTRIES ? [] : [choice];
  const isRatios =
    choice.figure.kind === 'rows' &&
    originOf(panel) !== undefined &&
    series.length <= MOST_PANELS &&
    entries > series.length * 2;
  if (entries <= MOST_ENTRIES && !isRatios) return [choice];
  if (!isRatios && (changesOf(panel).length > 0 || panel.derivation) && entries <= MOST_SINGLE_ENTRIES * 1.5)
    return [choice];
  if (panel.derivation) return [];
  return series
    .filter((members) => members.length > 1 && members.some(({ reference }) => !reference))
    .flatMap((members) =>
      drawn({ ...panelOf(members, panel.table, panel.context), name: members[0]?.seriesLabel ?? '' }, hinted),
    );
}

/** Cycles and utilization first. Every metric gets a panel before any gets a second. */
function ranked(choices: Choice[]): Choice[] {
  const rank = ({ panel }: Choice): number => METRICS.indexOf(panel.metric);
  const turns = groupBy(choices, rank).flatMap((same) => same.map((choice, turn) => ({ choice, turn })));
  const kept = turns.toSorted((a, b) => a.turn - b.turn || rank(a.choice) - rank(b.choice)).slice(0, MOST_PANELS);
  return kept.toSorted((a, b) => rank(a.choice) - rank(b.choice) || a.turn - b.turn).map(({ choice }) => choice);
}

function overviewOf(choices: Choice[]): Selection | null {
  const parts = choices
    .map(({ panel }) => panel)
    .filter((panel) => !panel.derivation && changesOf(panel).length > 0 && panel.machine === choices[0]?.panel.machine)
    .filter((panel) => changesOf(panel).every((reading) => typeof changeOf(reading, panel)?.relative === 'number'));
  const [panel] = parts;
  if (!panel || parts.length <= MOST_PANELS || parts.flatMap(changesOf).length > MOST_CHANGES) return null;
  const figure = changeDots(parts);
  return figure && { panel, parts, rule: OVERVIEW, figure };
}

/** Counts, scores and ratios are drawn when nothing better is, or when they say what no other panel does. */
function relevant(choices: Choice[]): Choice[] {
  const isDerived = ({ panel }: Choice): boolean => originOf(panel) !== undefined;
  const values = choices.filter((choice) => !isDerived(choice));
  const measured = values.filter(({ panel }) => isPerformance(panel));
  const main = measured.length > 0 ? measured : values;
  const relative = choices
    .filter(isDerived)
    .filter(({ panel }) => panel.unit === null || panel.unit === 'x' || panel.unit === '%');
  if (main.length === 0) return relative.length > 0 ? relative : choices;
  if (main.some(({ panel }) => changesOf(panel).length > 0)) return main;
  const isBreakdown = ({ rule }: Choice): boolean => rule.form === 'breakdown';
  const shares = main.some(isBreakdown) ? [] : values.filter((choice) => isBreakdown(choice) && !main.includes(choice));
  return [...main, ...shares, ...relative.slice(0, measured.length > 0 ? 2 : MOST_PANELS)];
}

export function selectPanels(all: Panel[], hinted?: TableForm): Selection[] {
  const asked = hinted ? all.flatMap((panel) => drawn(panel, hinted)) : [];
  if (asked.length > 0)
    return ranked(
      hinted === 'ratio' && asked.some(({ panel }) => originOf(panel) !== undefined)
        ? asked.filter(({ panel }) => originOf(panel) !== undefined)
        : relevant(asked),
    );

  const worthwhile = all.filter((panel) => !PANEL_OBJECTIONS.some(({ applies }) => applies({ panel, all })));
  const choices = relevant(worthwhile.flatMap((panel) => drawn(panel)));
  const overview = overviewOf(choices);
  if (!overview) return ranked(choices);
  const leading = choices.filter(({ panel }) => panel.metric === 'cycles' || panel.metric === 'utilization');
  return [...ranked(leading).slice(0, 2), overview];
}
