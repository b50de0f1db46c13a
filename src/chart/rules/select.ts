/** Which of a table's panels are shown, and in what order. */
import { METRICS } from '../../model/table.ts';
import { changeOf } from '../figures/marks.ts';
import { courseOf } from '../figures/positions.ts';
import { changeDots } from '../figures/rows.ts';
import { changesOf, distinct, groupBy, isForemost, isPerformance, isRelative, type Panel } from '../panels/panel.ts';
import { type Choice, chooseForm, type FormRule, type TableForm } from './forms.ts';
import { MISLEADING } from './misleading.ts';
import { isStill, relevant } from './relevance.ts';
import { divided, MOST_PANELS } from './split.ts';
import { withoutTotals } from './totals.ts';
import { type Objection, POINTLESS } from './worth.ts';

/** A hint for a form overrules these. */
const PANEL_OBJECTIONS: Objection<{ panel: Panel; all: Panel[] }>[] = [...POINTLESS, ...MISLEADING];

/** A taller chart is no quicker to read than its table. */
const MOST_ROWS = 100;
const MOST_CHANGES = 20;
/** Panels of different metrics. One quantity that is divided, by machine for instance, may have one more. */
const MOST_METRICS = 3;

/** `parts` are the panels that an overview draws as one. */
export interface Selection extends Choice {
  parts?: Panel[];
}

const OVERVIEW: FormRule = {
  name: 'many-metrics',
  form: 'before-after',
  reason: 'The table has a before and an after for three or more metrics, so their changes share one axis.',
  otherwise: 'bars',
  applies: () => true,
  draw: (panel) => changeDots([panel]),
};

/** A total keeps its place among pairs, where it is compared with its own before and not with its parts. */
const prepared = (panel: Panel): Panel[] =>
  divided(panel).map((part) =>
    changesOf(part).some(({ row, before }) => before?.row === row) ? part : withoutTotals(part),
  );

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

/** Three panels of two bars each say less than their three changes side by side. */
function overviewOf(panels: Panel[]): Selection | null {
  const parts = panels
    .filter((panel) => !panel.derivation && !isForemost(panel) && isPerformance(panel) && changesOf(panel).length > 0)
    .filter((panel) => panel.machine === panels[0]?.machine)
    .filter((panel) => changesOf(panel).every((reading) => typeof changeOf(reading, panel)?.relative === 'number'));
  const [panel] = parts;
  const areShort = parts.every((part) => changesOf(part).length <= 2);
  if (!panel || parts.length < (areShort ? MOST_METRICS : MOST_PANELS + 1)) return null;
  if (parts.flatMap(changesOf).length > MOST_CHANGES) return null;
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
  const moving = panels.filter((panel) => !isStill(panel));
  if (overview) return [...leading(moving.filter(isForemost), 2), overview];
  if (moving.length === 0) return leading(panels, 1);
  const isDivided = distinct(moving.map(({ metric }) => metric)).length === 1;
  return leading(moving, isDivided ? MOST_PANELS : MOST_METRICS);
}
