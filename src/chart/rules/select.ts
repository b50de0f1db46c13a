/** Which of a table's panels are shown, and in what order. */
import { METRICS } from '../../model/table.ts';
import { courseOf } from '../figures/positions.ts';
import { changesOf, distinct, groupBy, isForemost, isRelative, type Panel } from '../panels/panel.ts';
import { aligned } from '../panels/index.ts';
import { dweltOn } from './attention.ts';
import { type Choice, chooseForm, type TableForm } from './forms.ts';
import { MISLEADING } from './misleading.ts';
import { relevant, relevantAsStrips } from './relevance.ts';
import { isStill, isTwinBars } from './sameness.ts';
import { divided, MOST_PANELS } from './split.ts';
import { byStress } from '../panels/stress.ts';
import { overviewOf, scorecardOf, type Selection, withRatiosJoined } from './together.ts';
import { withoutTotals } from './totals.ts';
import { type Objection, POINTLESS } from './worth.ts';

/** A hint for a form overrules these. */
const PANEL_OBJECTIONS: Objection<{ panel: Panel; all: Panel[] }>[] = [...POINTLESS, ...MISLEADING];

/** A taller chart is no quicker to read than its table. */
const MOST_ROWS = 100;
/** Panels of different metrics. One quantity that is divided, by machine for instance, may have one more. */
const MOST_METRICS = 3;

/** A total keeps its place among pairs, where it is compared with its own before and not with its parts. */
const prepared = (panel: Panel): Panel[] =>
  divided(panel).map((part) =>
    changesOf(part).some(({ row, before }) => before?.row === row) ? part : withoutTotals(part),
  );

const placeOf = ({ readings }: Panel): number => readings[0]?.indexes[0] ?? 0;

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
  return choices.toSorted((a, b) => rank(a.panel) - rank(b.panel) || placeOf(a.panel) - placeOf(b.panel));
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
  const candidates = worthwhile.flatMap(prepared);
  const panels = withRatiosJoined(relevant(candidates));
  const overview = overviewOf(panels);
  const moving = panels.filter((panel) => !isStill(panel));
  if (overview) return [...leading(moving.filter(isForemost), 2), overview];
  const strips = candidates.length > 1 ? relevantAsStrips(candidates) : [];
  const card = scorecardOf(strips);
  if (card) {
    const others = dweltOn(strips).filter((panel) => moving.includes(panel) && !card.taken.includes(panel));
    return [
      ...leading(others.filter(isForemost), 1),
      card.selection,
      ...leading(
        others.filter((panel) => !isForemost(panel)),
        2,
      ),
    ];
  }
  if (moving.length === 0) return leading(byStress(panels.filter((panel) => !isTwinBars(panel))), 1);
  const chosen = dweltOn(moving.filter((panel) => !isTwinBars(panel)));
  const isDivided = distinct(chosen.map(({ metric }) => metric)).length === 1;
  const values = chosen.filter((panel) => !isRelative(panel));
  return leading([...values, ...aligned(chosen.filter(isRelative))], isDivided ? MOST_PANELS : MOST_METRICS);
}
