import type { ChartContext, ChartPlan } from '../model/chart.ts';
import type { Table } from '../model/table.ts';
import { cautionsOf } from './cautions.ts';
import { voidOf } from './figures/marks.ts';
import { panelsOf } from './panels/index.ts';
import { changesOf, distinct, type Panel, type Reading, valueOf, whiskerOf } from './panels/panel.ts';
import type { Datum, Plan } from './plan.ts';
import { selectPanels } from './rules/select.ts';
import { OVERVIEW, type Selection } from './rules/together.ts';
import { TABLE_OBJECTIONS } from './rules/unfit.ts';
import { captionOf, describe, overviewCaption, scorecardCaption, scorecardTitle, titleOf } from './words.ts';

function datumOf(reading: Reading, { unit }: Panel): Datum {
  const [low = null, high = null] = whiskerOf(reading) ?? [];
  const { row, reference, seriesLabel } = reading;
  const status = voidOf(reading) ?? (reference ? 'reference' : row.role === 'control' ? 'control' : null);
  return { label: row.label, series: seriesLabel, value: valueOf(reading), unit, low, high, status };
}

/** A figure of changes shows the pairs alone. */
function shownIn({ figure }: Selection, panel: Panel): Reading[] {
  if (figure.kind === 'lines' || figure.origin === undefined || figure.groups.every(({ detail }) => !detail))
    return panel.readings;
  const paired = new Set(changesOf(panel).flatMap((reading) => [reading, reading.before]));
  return panel.readings.filter((reading) => paired.has(reading));
}

function whyOf({ rule, panel }: Selection): ChartPlan['why'] {
  const asked = panel.table.hint.chart;
  const hint = `<!-- cyclebook: { chart: ${rule.otherwise} } -->`;
  if (asked === rule.form) return { rule: 'hint', reason: `A hint asks for ${asked}.`, hint };
  const refusal = asked ? `A hint asks for ${asked}, which these values cannot be drawn as. ` : '';
  return { rule: rule.name, reason: refusal + rule.reason, hint };
}

function commonWords({ readings, unit }: Panel): string[] {
  const [first = [], ...others] = distinct(readings.map(({ seriesLabel, row }) => `${seriesLabel} ${row.label}`)).map(
    (name) => name.split(' '),
  );
  return first.filter(
    (word) => word !== '·' && !word.includes(unit ?? '(') && others.every((words) => words.includes(word)),
  );
}

/** Panels that would go by one name are told apart by their units or their columns' words, or else numbered. */
function titlesOf(selections: Selection[], declared: string | undefined): string[] {
  if (declared && selections.length === 1) return [declared];
  const titles = selections.map(({ panel, parts, rule, figure }) =>
    !parts ? titleOf(panel, figure) : rule === OVERVIEW ? 'Change in each metric' : scorecardTitle(parts, figure),
  );
  return titles.map((title, index) => {
    const own = selections[index] as Selection;
    const namesakes = selections.filter((_, other) => titles[other] === title);
    const isUnitEnough =
      own.panel.unit && namesakes.every((other) => other === own || other.panel.unit !== own.panel.unit);
    const others = namesakes.flatMap((other) => (other === own ? [] : commonWords(other.panel)));
    const words = commonWords(own.panel)
      .filter((word) => !others.includes(word))
      .join(' ');
    const isWordEnough = words && namesakes.every(({ panel }) => commonWords(panel).length > 0);
    const mark = isUnitEnough
      ? own.panel.unit
      : isWordEnough
        ? words
        : `${namesakes.indexOf(own) + 1} of ${namesakes.length}`;
    return `${declared ? `${declared}: ` : ''}${title}${namesakes.length > 1 ? ` (${mark})` : ''}`;
  });
}

function planOf(selection: Selection, title: string, all: Panel[]): Plan {
  const { panel, parts, rule, figure } = selection;
  const shown = (parts ?? [panel]).flatMap((part) => shownIn(selection, part).map((reading) => ({ reading, part })));
  const caption = !parts
    ? captionOf(panel, figure)
    : rule === OVERVIEW
      ? overviewCaption(parts)
      : scorecardCaption(parts, figure);
  return {
    form: rule.form,
    metric: panel.metric,
    title,
    caption: [caption, ...cautionsOf(panel, all)].join(' '),
    description: describe(title, figure),
    why: whyOf(selection),
    observations: shown.flatMap(({ reading }) => reading.indexes).toSorted((a, b) => a - b),
    figure,
    data: shown.map(({ reading, part }) => datumOf(reading, part)),
  };
}

export function planTable(table: Table, context: ChartContext): Plan[] {
  if (TABLE_OBJECTIONS.some(({ applies }) => applies(table))) return [];
  const { chart } = table.hint;
  const selections = selectPanels(panelsOf(table, context), chart === 'none' ? undefined : chart);
  const titles = titlesOf(selections, table.hint.title);
  const all = selections.flatMap(({ panel, parts }) => parts ?? panel);
  return selections.map((selection, index) => planOf(selection, titles[index] ?? '', all));
}
