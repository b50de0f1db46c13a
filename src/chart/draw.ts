/** From one measure to its plans: the first form that suits it and holds to the invariants. */
import { groupBy } from '../model/group.ts';
import { CHANGES, FORMS, type Drawn, type Form } from './forms.ts';
import { faultOf, MOST_GROUPS, MOST_MARKS } from './invariants.ts';
import { acrossFactor, MOST_LINES } from './lines.ts';
import { printed } from './marks.ts';
import {
  countOf,
  distinct,
  facetsOf,
  isKind,
  keyOf,
  levelName,
  only,
  slotsOf,
  varying,
  type Item,
  type Panel,
} from './panel.ts';
import type { Datum, Plan } from './plan.ts';
import { pairsIn } from './rows.ts';
import { captionOf, describe, titleOf } from './words.ts';

const MOST_FACETS = 4;
const MOST_LINE_PANELS = 7;

export interface Planned {
  plan: Plan;
  panels: Panel[];
}

export type Fault = NonNullable<ReturnType<typeof faultOf>>;

function datumOf(item: Item, { table, unit, measure }: Panel): Datum {
  const { row, value, whisker, figure } = item;
  const series = table.factors
    .flatMap(({ runs }, factor) => (runs === 'down' ? [] : levelName(table, item, factor) || []))
    .join(' ');
  const status =
    figure.void ??
    (figure.status !== 'measured' ? figure.status : table.rows[row]?.role === 'control' ? 'control' : null);
  return {
    label: table.rows[row]?.label ?? '',
    series: series || measure.name,
    value,
    unit,
    low: whisker?.[0] ?? null,
    high: whisker?.[1] ?? null,
    status,
  };
}

export function planOf(drawn: Drawn, { form, rule, reason }: Pick<Form, 'form' | 'rule' | 'reason'>): Planned | Fault {
  const { figure, panels } = drawn;
  const [panel] = panels as [Panel];
  const { table, measure, derivation } = panel;
  const asked = table.hint.chart;
  const hint = `<!-- cyclebook: { chart: ${form === 'bars' ? 'none' : 'bars'} } -->`;
  const refusal = asked ? `A hint asks for ${asked}, which these values cannot be drawn as. ` : '';
  const title = titleOf(drawn);
  const plan: Plan = {
    form,
    metric: measure.metric,
    title,
    caption: captionOf(drawn),
    description: describe(title, figure),
    why:
      asked === form
        ? { rule: 'hint', reason: `A hint asks for ${asked}.`, hint }
        : { rule, reason: refusal + reason, hint },
    observations: panels.flatMap(({ items }) => items.flatMap(({ indexes }) => indexes)).sort((a, b) => a - b),
    ...(derivation && {
      computed: Object.fromEntries(
        panel.items.map((item) => [
          item.index,
          `${printed(item, panel)} ${panel.unit === '%' ? 'of peak' : panel.unit}`,
        ]),
      ),
    }),
    figure,
    data: panels.flatMap((one) => one.items.map((item) => datumOf(item, one))),
  };
  const accounted = panels.flatMap(({ omitted, blanks }) => [...omitted, ...blanks].map(({ row }) => row));
  return faultOf({ plan, table, accounted, isFacet: panel.facet !== '' }) ?? { plan, panels };
}

function drawOne(panel: Panel): Planned | Fault {
  const asked = FORMS.filter(({ form }) => form === panel.table.hint.chart);
  const suited = FORMS.filter((form) => form.suits(panel));
  let fault: Fault = { rule: 'comparable', fault: 'would have nothing to compare' };
  for (const form of [...asked.filter((one) => suited.includes(one)), ...asked.toReversed(), ...suited]) {
    const drawn = form.draw(panel);
    const planned: Planned | Fault = drawn ? planOf(drawn, form) : fault;
    if ('plan' in planned) return planned;
    fault = planned;
  }
  return fault;
}

/** The factor that must be divided into panels: machines, columns of ratios, or one of too many series. */
function facetFactor(panel: Panel): number | undefined {
  const { table, items, measure } = panel;
  const all = varying(table, items);
  const isRelative = measure.role === 'ratio' || measure.role === 'delta';
  const machine = all.find((factor) => isKind(table, factor, 'machine'));
  if (machine !== undefined && !isRelative) return machine;
  const across = acrossFactor(panel);
  const few = all.filter((factor) => factor !== across && countOf(items, [factor]) <= MOST_FACETS);
  if (isRelative && across === undefined && all.length > 1 && items.length > 6)
    return few.find((factor) => table.factors[factor]?.runs === 'across' && !isKind(table, factor, 'version'));
  const others = all.filter((factor) => factor !== across);
  return across !== undefined && others.length > 1 && countOf(items, others) > MOST_LINES
    ? few.find((factor) => !isKind(table, factor, 'version', 'rival'))
    : undefined;
}

/** The first rows of a long table, where they are at least half of it. */
function firstRows(panel: Panel): Panel | null {
  const rows = [...groupBy(slotsOf(panel), ({ row }) => row).values()];
  const most = Math.min(MOST_GROUPS, Math.floor(MOST_MARKS / Math.max(...rows.map(({ length }) => length))));
  if (rows.length <= most || (rows.length > most * 2 && !panel.table.hint.chart)) return null;
  const rest = distinct(
    rows
      .slice(most)
      .flat()
      .map(({ row }) => row),
  );
  const omitted = rest.map((row) => ({ row, why: `past the first ${most}` }));
  return { ...only(panel, ({ row }) => row < (rest[0] ?? 0)), omitted };
}

/** More lines than a panel holds are divided evenly, in written order. */
function dividedLines(panel: Panel): Panel[] {
  const across = acrossFactor(panel);
  const others = varying(panel.table, panel.items).filter((factor) => factor !== across);
  const keys = distinct(panel.items.map((item) => keyOf(item, others)));
  const count = keys.length > MOST_LINES ? Math.ceil(keys.length / MOST_LINES) : 1;
  if (
    across === undefined ||
    count < 2 ||
    count > MOST_LINE_PANELS ||
    panel.measure.role === 'delta' ||
    pairsIn(panel).length > 0
  )
    return [panel];
  return Array.from({ length: count }, (_, nth) => {
    const own = keys.filter((_key, at) => Math.floor((at * count) / keys.length) === nth);
    return {
      ...only(panel, (slot) => own.includes(keyOf(slot, others))),
      facet: [panel.facet, `${nth + 1} of ${count}`].filter(Boolean).join(', '),
      across,
    };
  });
}

/** All of a measure is drawn, or none of it. */
export function drawMeasure(panel: Panel): Planned[] | Fault {
  const factor = facetFactor(panel);
  const facets = factor === undefined ? [panel] : facetsOf(panel, factor).filter(({ items }) => items.length > 0);
  const isByMachine = isKind(panel.table, factor ?? -1, 'machine');
  // Machines share no axis of values, but what a change did on each can stand on one.
  const changes =
    isByMachine &&
    facets.every((facet) => facet.items.length === 2 && pairsIn(facet).length === 1) &&
    CHANGES.draw(panel);
  const together = changes && planOf(changes, CHANGES);
  if (together && 'plan' in together) return [together];
  if (isByMachine && (facets.length > MOST_FACETS || facets.every(({ items }) => items.length < 2)))
    return { rule: 'machines', fault: 'would put different machines on one axis' };
  const parts = facets.flatMap(dividedLines);
  if (facets.length > 1 && parts.length > MOST_FACETS && !panel.table.hint.chart)
    return { rule: 'legible', fault: 'would take too many panels' };
  const all: Planned[] = [];
  for (const facet of parts) {
    const whole = drawOne(facet);
    const shorter = 'plan' in whole ? null : firstRows(facet);
    const planned = shorter ? drawOne(shorter) : whole;
    if (!('plan' in planned)) return planned;
    all.push(planned);
  }
  return all;
}
