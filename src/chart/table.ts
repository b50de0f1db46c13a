/** A table's charts: which measures are drawn, which rows are left out, and why there is none. */
import type { ChartChoice } from '../model/explanation.ts';
import { groupBy } from '../model/group.ts';
import type { Table } from '../model/table.ts';
import { formatQuantity } from '../quantity/format.ts';
import { convert } from '../quantity/units.ts';
import { shareAxes } from './axes.ts';
import { drawMeasure, planOf, type Fault, type Planned } from './draw.ts';
import { leftInTable } from './left-out.ts';
import { drawOverview, overviewForm } from './overview.ts';
import { distinct, isMeasured, panelsOf, rescaled, slotsOf, type Panel, type Slot } from './panel.ts';
import type { Plan } from './plan.ts';
import { holdsChange, refusalOf, REFUSALS, type Refusal } from './refusals.ts';
import { withoutRestated, worthDrawing } from './score.ts';
import { missesThePoint, withoutUnknown } from './understood.ts';
import { listed } from './words.ts';

export interface TablePlans extends ChartChoice {
  plans: Plan[];
}

const MOST_FIGURES = 2000;
const MOST_MEASURES = 3;
const MOST_PANELS = 4;

const hintOf = (keys: string): string => `<!-- cyclebook: { ${keys} } -->`;

/** A declared peak gives utilization, and a declared clock gives time. */
function declaredPanels(panel: Panel): Panel[] {
  const { peak, clock } = panel.table;
  if (panel.measure.role !== 'value') return [];
  const full = peak && convert(peak.value, peak.unit, panel.unit);
  if (peak && full)
    return [
      rescaled(panel, 100 / full, '%', { name: '', metric: 'utilization' }, `of a peak of ${formatQuantity(peak)}`),
    ];
  if (!clock || panel.unit !== 'cycles') return [];
  const seconds = Math.max(...panel.items.map(({ value }) => Math.abs(value))) / clock;
  const unit = ['s', 'ms', 'µs'].find((one) => (convert(seconds, 's', one) ?? 0) >= 1) ?? 'ns';
  const rate = clock >= 1e9 ? `${convert(clock, 'Hz', 'GHz')} GHz` : `${convert(clock, 'Hz', 'MHz')} MHz`;
  return [rescaled(panel, (convert(1, 's', unit) ?? 1) / clock, unit, { name: '', metric: 'time' }, `at ${rate}`)];
}

/** Panels that would go by one title are told apart by what they draw. */
function distinguish(all: Planned[]): void {
  for (const namesakes of groupBy(all, ({ plan }) => plan.title).values()) {
    if (namesakes.length < 2) continue;
    const tellings = [
      ({ plan }: Planned) => distinct(plan.data.map(({ series }) => series)).join(', '),
      ({ panels: [panel] }: Planned) => [panel?.facet, panel?.unit].filter(Boolean).join(', '),
      (planned: Planned) => `${namesakes.indexOf(planned) + 1} of ${namesakes.length}`,
    ];
    const tell = tellings.find(
      (one) =>
        new Set(namesakes.map(one)).size === namesakes.length && namesakes.every((planned) => one(planned).length < 50),
    );
    for (const planned of namesakes) planned.plan.title += ` (${tell?.(planned)})`;
  }
}

function choose(table: Table, panels: Panel[]): Planned[] | Fault | Refusal {
  const isAsked = table.hint.chart !== undefined || table.hint.draw !== undefined;
  const offered = panels.filter(({ measure }) => measure.wanted !== false);
  const isDrawable = (panel: Panel): boolean => {
    const refusal = refusalOf(panel);
    return refusal === null || (isAsked && !['no-figures', 'not-measured', 'one-figure'].includes(refusal));
  };
  const drawable = offered.filter(isDrawable);
  const ratios =
    table.hint.chart === 'ratio'
      ? drawable.filter(({ measure }) => measure.role === 'ratio' || measure.role === 'delta')
      : [];
  const best = table.hint.draw
    ? drawable
    : worthDrawing(ratios.length > 0 ? ratios : withoutRestated(drawable), isAsked);
  if (best.length === 0) {
    const refusals = offered.map((panel) => refusalOf(panel) ?? 'side-figures');
    return (
      (
        [
          'unread',
          'mixed',
          'list',
          'side-figures',
          'alike',
          'grows',
          'repeats',
          'not-measured',
          'sparse',
          'one-side',
          'one-figure',
        ] as const
      ).find((one) => refusals.includes(one)) ?? 'no-figures'
    );
  }

  if ((table.hint.chart ?? 'before-after') === 'before-after' && !table.peak) {
    const values = offered.filter(({ measure, items }) => measure.role === 'value' && items.some(isMeasured));
    // A row that says another again keeps its place. A column that does is left out.
    const once = withoutRestated(values);
    const overview = once.length > 1 ? drawOverview(table.layout === 'metric-per-row' ? values : once) : null;
    const planned = overview?.panels.includes(best[0] as Panel) ? planOf(overview, overviewForm(overview)) : null;
    if (planned && 'plan' in planned && (isAsked || !missesThePoint(planned.panels, offered))) return [planned];
  }
  const chosen = isAsked ? best : withoutUnknown(best, offered);
  if (chosen.length === 0) return 'unknown';
  const drawn = new Map<Panel, Planned[]>();
  for (const panel of table.hint.draw ? chosen : chosen.slice(0, MOST_MEASURES)) {
    const planned = drawMeasure(panel);
    // To the point: a lesser measure does not stand in for the one that the text is about.
    if (!Array.isArray(planned) && panel === chosen[0]) return planned;
    if (
      !Array.isArray(planned) ||
      (!table.hint.draw && [...drawn.values()].flat().length + planned.length > MOST_PANELS && drawn.size > 0)
    )
      continue;
    const declared = declaredPanels(panel)
      .map(drawMeasure)
      .filter((one) => Array.isArray(one))
      .flat();
    drawn.set(panel, table.peak ? [...declared, ...planned] : [...planned, ...declared]);
  }
  // A row or two from a list of unlike results would pass for the whole of it.
  const isChange = [...drawn.keys()].some(holdsChange);
  const rowsOf = (slots: Slot[]): number => new Set(slots.map(({ row }) => row)).size;
  const rows = rowsOf([...drawn.keys()].flatMap(slotsOf));
  const isFew = isChange
    ? rows * 3 < rowsOf(panels.filter((panel) => panel.items.length > 1).flatMap(slotsOf))
    : rows * 2 < rowsOf(panels.flatMap(slotsOf));
  if (!isAsked && isFew && !chosen[0]?.measure.parts) return 'list';
  if (!isAsked && missesThePoint([...drawn.keys()], offered)) return 'beside-the-point';
  // One column in two units: the odd row out has a panel too.
  const [first, second, third] = offered.filter(({ measure }) => measure.role !== 'spread');
  const isOneColumn =
    first && second && !third && first.unit !== second.unit && first.items[0]?.column === second.items[0]?.column;
  const odd = isOneColumn
    ? [first, second].find((panel) => refusalOf(panel) === 'one-figure' && panel.items[0]?.whisker)
    : undefined;
  return [...drawn.values(), odd ? drawMeasure(odd) : []].filter((one) => Array.isArray(one)).flat();
}

function none({ observations }: Table, rule: string, reason: string, hint: string | null): TablePlans {
  return {
    plans: [],
    omitted: distinct(observations.map(({ row }) => row)).map((row) => ({ row, why: reason })),
    why: { rule, reason, hint },
  };
}

export function planTable(table: Table): TablePlans {
  if (table.hint.chart === 'none') return none(table, 'hint', 'A hint asks for no chart.', null);
  if (table.doubt) return none(table, 'doubt', `${table.doubt}.`, null);
  const unread = table.columns.find((column) => column.unread);
  if (unread && !table.hint.chart && !table.hint.draw)
    return none(table, 'unread', `The figures under “${unread.header}” could not be read.`, hintOf('chart: bars'));
  if (table.observations.length > MOST_FIGURES)
    return none(table, 'legible', 'It has too many figures for one chart.', null);
  const panels = panelsOf(table);
  const all = choose(table, panels);
  if (typeof all === 'string') {
    const hint =
      all === 'not-measured' ? 'status: measured' : all === 'no-figures' || all === 'one-figure' ? null : 'chart: bars';
    return none(table, all, REFUSALS[all], hint && hintOf(hint));
  }
  if (!Array.isArray(all))
    return none(table, all.rule, `A chart of it ${all.fault}.`, all.rule === 'legible' ? hintOf('chart: bars') : null);

  shareAxes(all);
  distinguish(all);
  const shown = all.flatMap((planned) => planned.panels);
  const names = leftInTable(table, panels, all);
  if (all[0] && names.length > 0) all[0].plan.caption += ` Only in the table: ${listed(names)}.`;

  const drawn = new Set(shown.flatMap(({ items }) => items.map(({ row }) => row)));
  const reasons = new Map(
    shown.flatMap(({ omitted, blanks }) => [
      ...blanks.map(({ row }) => [row, 'It stands as a gap, with the words of its cell.'] as const),
      ...omitted.map(({ row, why }) => [row, `It is ${why}.`] as const),
    ]),
  );
  const omitted = distinct(table.observations.map(({ row }) => row))
    .filter((row) => !drawn.has(row))
    .map((row) => ({ row, why: reasons.get(row) ?? 'It has no figure of the measures that are drawn.' }));
  return { plans: all.map(({ plan }) => plan), omitted, why: null };
}
