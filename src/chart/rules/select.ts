/** Which of a table's panels are shown, and in what order. */
import { METRICS } from '../../model/table.ts';
import { changeOf } from '../figures/marks.ts';
import { courseOf } from '../figures/positions.ts';
import { changeDots } from '../figures/rows.ts';
import { bySeries, changesOf, groupBy, isPerformance, originOf, type Panel } from '../panels/panel.ts';
import { type Choice, chooseForm, type FormRule, type TableForm } from './forms.ts';
import { divided, MOST_PANELS } from './split.ts';
import { addsUp, withoutTotals } from './totals.ts';
import { PANEL_OBJECTIONS } from './worth.ts';

/** A taller chart is no quicker to read than its table. */
const MOST_ROWS = 100;
const MOST_CHANGES = 20;

/** `parts` are the panels that an overview draws as one. */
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

const isForemost = ({ metric }: Panel): boolean => metric === 'cycles' || metric === 'utilization';

const isRelative = (panel: Panel): boolean => originOf(panel) !== undefined;

/** A total keeps its place among pairs, where it is compared with its own before and not with its parts. */
const prepared = (panel: Panel): Panel[] =>
  divided(panel).map((part) =>
    changesOf(part).some(({ row, before }) => before?.row === row) ? part : withoutTotals(part),
  );

/** Numbers with no unit and no direction, set against nothing, may as well be ids. */
const isNameless = (panel: Panel): boolean =>
  panel.unit === null &&
  panel.better === null &&
  changesOf(panel).length === 0 &&
  bySeries(panel.readings).length === 1 &&
  !courseOf(panel) &&
  !addsUp(panel);

/** Counts, scores and ratios are drawn when nothing better is, or when they say what no other panel does. */
function relevant(panels: Panel[]): Panel[] {
  const isSlim = (panel: Panel): boolean =>
    panel.readings.length === 2 && changesOf(panel).length === 0 && panel.machine === null && !isForemost(panel);
  const hasFuller = panels.some((panel) => isPerformance(panel) && panel.readings.length > 2);
  const values = panels.filter((panel) => !isRelative(panel) && !(hasFuller && isSlim(panel)));
  const measured = values.filter(isPerformance);
  const ratios = panels.filter((panel) => isRelative(panel) && [null, 'x', '%'].includes(panel.unit));
  const understood = values.filter((panel) => !isNameless(panel));
  const widest = ratios.length > 0 ? [] : values.toSorted((a, b) => b.readings.length - a.readings.length).slice(0, 1);
  const main = [measured, understood].find(({ length }) => length > 0) ?? widest;
  if (main.length === 0) return ratios.length > 0 ? ratios : panels;
  // With a metric in each row, a panel of changes would show one metric's and leave out the others'.
  if (main.some((panel) => changesOf(panel).length > 0 || panel.table.layout === 'metric-per-row')) return main;
  const shares = main.some(addsUp) ? [] : values.filter((panel) => !main.includes(panel) && addsUp(panel));
  return [...main, ...shares, ...ratios.slice(0, measured.length > 0 ? 1 : MOST_PANELS)];
}

/** Cycles and utilization first. Every metric gets a panel before any gets a second. */
function leading(panels: Panel[], most: number, hinted?: TableForm): Choice[] {
  const rank = (panel: Panel): number => (isRelative(panel) ? METRICS.length : METRICS.indexOf(panel.metric));
  const turns = groupBy(panels, rank).flatMap((same) => same.map((panel, turn) => ({ panel, turn })));
  const choices: Choice[] = [];
  for (const { panel } of turns.toSorted((a, b) => a.turn - b.turn || rank(a.panel) - rank(b.panel))) {
    if (choices.length === most) break;
    const choice = panel.readings.length <= MOST_ROWS || courseOf(panel) ? chooseForm(panel, hinted) : null;
    if (
      choice &&
      (choice.figure.kind === 'lines' ||
        (panel.readings.length <= MOST_ROWS && choice.figure.groups.length <= MOST_ROWS))
    )
      choices.push(choice);
  }
  return choices.toSorted((a, b) => rank(a.panel) - rank(b.panel));
}

function overviewOf(panels: Panel[]): Selection | null {
  if (panels.length <= MOST_PANELS) return null;
  const parts = panels
    .filter(
      (panel) =>
        !panel.derivation && panel.unit !== '%' && changesOf(panel).length > 0 && panel.machine === panels[0]?.machine,
    )
    .filter((panel) => changesOf(panel).every((reading) => typeof changeOf(reading, panel)?.relative === 'number'));
  const [panel] = parts;
  if (!panel || parts.length <= MOST_PANELS || parts.flatMap(changesOf).length > MOST_CHANGES) return null;
  const figure = changeDots(parts);
  return figure && { panel, parts, rule: OVERVIEW, figure };
}

/** The panels that suit a hinted form best are tried first, then all of them. */
function asked(all: Panel[], hinted: TableForm): Choice[] {
  const panels = all.flatMap(prepared);
  const suited = hinted === 'ratio' && panels.some(isRelative) ? panels.filter(isRelative) : relevant(panels);
  const choices = leading(suited, MOST_PANELS, hinted);
  return choices.length > 0 ? choices : leading(panels, MOST_PANELS, hinted);
}

export function selectPanels(all: Panel[], hinted?: TableForm): Selection[] {
  const choices = hinted ? asked(all, hinted) : [];
  if (choices.length > 0) return choices;

  const worthwhile = all.filter((panel) => !PANEL_OBJECTIONS.some(({ applies }) => applies({ panel, all })));
  const panels = relevant(worthwhile.flatMap(prepared));
  const overview = overviewOf(panels);
  if (!overview) return leading(panels, MOST_PANELS);
  return [...leading(panels.filter(isForemost), 2), overview];
}
