/** The figures that put named cases one under another. */
import { groupBy } from '../model/group.ts';
import { comparisonAt } from '../model/pairs.ts';
import { seriesTone, type Tone } from '../model/palette.ts';
import type { Table } from '../model/table.ts';
import { markOf } from './marks.ts';
import { namer } from './names.ts';
import {
  countOf,
  distinct,
  isItem,
  isKind,
  isMeasured,
  keyOf,
  slotsOf,
  spanOf,
  varying,
  type Item,
  type Panel,
} from './panel.ts';
import type { Group, RowFigure } from './plan.ts';

const MOST_SERIES = 6;

/** Past this span, most bars would be slivers. */
const BAR_SPAN = 50;

/** Each item whose comparison has its base in the panel, with that base. */
export function pairsIn({ table, items }: Panel): [base: Item, subject: Item][] {
  const byIndex = new Map(items.flatMap((item) => item.indexes.map((index) => [index, item] as const)));
  return items.flatMap((item): [Item, Item][] => {
    const comparison = comparisonAt(table, item.index);
    const base = comparison?.subject === item.index ? byIndex.get(comparison.base ?? -1) : undefined;
    return base && base !== item ? [[base, item]] : [];
  });
}

/** The factors whose levels stand side by side in each group: those that the author compares, or else the headers. */
export function seriesFactors(panel: Panel): number[] {
  const { table } = panel;
  const slots = slotsOf(panel);
  const all = varying(table, slots);
  if (all.length < 2) return [];
  const pairs = pairsIn(panel);
  const compared = all.filter((factor) =>
    pairs.some(([base, subject]) => base.levels[factor] !== subject.levels[factor]),
  );
  const [down, across] = [true, false].map((isDown) =>
    all.filter((factor) => (table.factors[factor]?.runs === 'down') === isDown),
  ) as [number[], number[]];
  const rivals = down.filter((factor) => isKind(table, factor, 'rival', 'version', 'repeat'));
  // The author put next to each other the rows that are to be compared.
  const turns = (factor: number): number =>
    slots.filter((slot, nth) => slot.levels[factor] !== slots[nth - 1]?.levels[factor]).length;
  const single = down.toSorted((a, b) => turns(b) - turns(a)).map((factor) => [factor]);
  // A series must recur from group to group, or its colour would say nothing.
  const fits = (series: number[]): boolean =>
    series.length > 0 &&
    series.length < all.length &&
    countOf(slots, series) <= MOST_SERIES &&
    countOf(slots, series) *
      countOf(
        slots,
        all.filter((factor) => !series.includes(factor)),
      ) <=
      slots.length * (series === compared || series === across ? 2 : 1.3);
  // Runs belong side by side, and not the cases of each run.
  const runs = down.filter((factor) => isKind(table, factor, 'repeat') && table.factors[factor]?.name);
  return [compared, runs, across, down, rivals, ...single].find(fits) ?? [];
}

export function groupsOf(panel: Panel): Group[] {
  const slots = slotsOf(panel);
  const series = seriesFactors(panel);
  const cases = varying(panel.table, slots).filter((factor) => !series.includes(factor));
  const [caseName, seriesName] = [namer(panel, cases), namer(panel, series)];
  const pairs = pairsIn(panel);
  const subjects = new Set(pairs.map(([, subject]) => subject));
  const bases = new Set(pairs.flatMap(([base]) => (subjects.has(base) || !isMeasured(base) ? [] : base)));
  const coloured = distinct(
    slots.flatMap((slot) => (isItem(slot) && !bases.has(slot) && isMeasured(slot) ? keyOf(slot, series) : [])),
  );
  const toneOf = (item: Item): Tone =>
    bases.has(item) ? 'before' : seriesTone(Math.max(0, coloured.indexOf(keyOf(item, series))));
  return [...groupBy(slots, (slot) => keyOf(slot, cases)).values()].map((members) => ({
    label: members[0]
      ? caseName(members[0]) || (slots.length === 1 ? (panel.table.rows[members[0].row]?.label ?? '') : '')
      : '',
    detail: null,
    entries: members.map((slot) =>
      isItem(slot)
        ? { label: seriesName(slot), mark: markOf(slot, panel, toneOf(slot)) }
        : { label: seriesName(slot), mark: null, gap: slot.text },
    ),
  }));
}

/** Bars from zero. Where most would be slivers they become dots on a log axis, unless they are parts of a whole. */
export function bars(panel: Panel, mayBeLog = true): RowFigure {
  const { items, unit, measure } = panel;
  const values = items.map(({ value }) => value);
  const longest = Math.max(...values);
  const groups = groupsOf(panel);
  // In one list, that the rest are slivers beside the first is the point. Series must be told apart in every group.
  const span = groups.some(({ entries }) => entries.length > 1) ? BAR_SPAN : BAR_SPAN * 6;
  // Nor does a ranking need its tail told apart.
  const isRanking = groups.length === items.length && values.every((value, nth) => value <= (values[nth - 1] ?? value));
  const slivers = values.filter((value) => value < longest / span).length;
  const isLog =
    mayBeLog &&
    !isRanking &&
    panel.facet === '' &&
    !measure.parts &&
    unit !== '%' &&
    values.every((value) => value > 0) &&
    slivers > 1 &&
    slivers * 3 > values.length;
  const reach = measure.metric === 'utilization' && unit === '%' ? { reach: [100] } : {};
  return {
    kind: 'rows',
    shape: isLog ? 'dots' : 'bars',
    axis: { scale: isLog ? 'log' : 'linear', unit, ...reach },
    groups,
  };
}

export function ranges(panel: Panel): RowFigure {
  const values = panel.items.map(({ value }) => value);
  const isLog = spanOf(values) > BAR_SPAN && values.every((value) => value > 0);
  return {
    kind: 'rows',
    shape: 'dots',
    axis: { scale: isLog ? 'log' : 'linear', unit: panel.unit, ...(!isLog && { reach: [0] }) },
    groups: groupsOf(panel),
  };
}

/** Dots against the line of no change, with the stated noise shaded. */
export function aroundOrigin({ noise }: Table, unit: string | null, groups: Group[]): RowFigure {
  const origin = unit === 'x' ? 1 : 0;
  const values = groups.flatMap(({ entries }) => entries.flatMap(({ mark }) => mark?.value ?? []));
  // Twice and half are as far from 1 only on a log axis.
  const scale = origin === 1 && values.every((value) => value > 0) && spanOf([1, ...values]) > 8 ? 'log' : 'linear';
  const width = noise && noise.value < 1 && (unit === 'x' || unit === '%') ? noise.value * (origin ? 1 : 100) : 0;
  const label = `shaded: ±${Number(((noise?.value ?? 0) * 100).toPrecision(3))}% noise`;
  const band = width > 0 && { band: { low: origin - width, high: origin + width, label } };
  // An axis cut to fit would make a tenth of a percent look large.
  const reach = width > 0 ? null : unit === '%' ? [-2, 2] : unit === 'x' ? [0.98, 1.02] : null;
  // Inside the band, the words would only repeat it.
  for (const { mark } of width > 0 ? groups.flatMap(({ entries }) => entries) : [])
    if (mark?.verdict === 'noise' && mark.style === 'solid' && Math.abs(mark.value - origin) <= width)
      mark.remark = null;
  return { kind: 'rows', shape: 'dots', axis: { scale, unit, ...(reach && { reach }) }, origin, ...band, groups };
}
