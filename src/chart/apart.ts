/** Bars in groups, each group on a scale of its own. Unlike cases and measures fit one chart, with no ratio of our making. */
import { groupBy } from '../model/group.ts';
import { seriesTone, type Tone } from '../model/palette.ts';
import { convert, dimensionOf } from '../quantity/units.ts';
import { markOf, written } from './marks.ts';
import { namer } from './names.ts';
import { distinct, isItem, isMeasured, keyOf, slotsOf, spanOf, varying, type Panel, type Slot } from './panel.ts';
import type { Group, RowFigure } from './plan.ts';
import { pairsIn } from './rows.ts';

/** Past this span, the bars of the smaller cases would be too short to compare. */
export const CASES_APART = 10;

/** Where some cases stand apart, those within this of a larger one still share its scale. */
const CLOSE_CASES = 3.5;

/** Among several measures, a group goes by its row or its header as the author wrote it. */
function measureLabel(panel: Panel, slot: Slot, sides: number[], caseName: string): string {
  const { table, measure } = panel;
  if (table.layout === 'metric-per-row') return table.rows[slot.row]?.label ?? '';
  const isOfColumn = sides.every((side) => table.factors[side]?.runs !== 'across');
  const header = table.columns[slot.column]?.header ?? '';
  const part = table.factors.at(-1)?.levels[slot.levels.at(-1) ?? -1]?.name;
  if (!isOfColumn) return [measure.name || measure.metric, caseName].filter(Boolean).join(' · ');
  const isOneRow = sides.some((side) => table.factors[side]?.runs === 'down');
  return isOneRow ? (part ?? header) : [header, table.rows.length > 1 && caseName].filter(Boolean).join(' · ');
}

/** Past this span, two columns of times are a total and what one call takes. */
const CONTENDERS_APART = 200;

/** A column of times that names no metric may be the others' rival, or a part of one, so all are read on one scale. */
function shareAmongTimes(placed: { group: Group; panel: Panel }[]): void {
  const times = placed.filter(({ panel }) => dimensionOf(panel.unit) === 'time' && pairsIn(panel).length === 0);
  if (times.every(({ panel }) => panel.measure.named)) return;
  const scales = times.flatMap(({ group }) => group.scale ?? []);
  const inSeconds = scales.map(({ full, unit }) => convert(full, unit, 's') ?? 0);
  if (spanOf(inSeconds) > CONTENDERS_APART) return;
  for (const scale of scales) scale.full = convert(Math.max(...inSeconds), 's', scale.unit) ?? scale.full;
}

/** `sides` are the factors whose levels stand side by side in every group. */
export function barsApart(panels: Panel[], sides: number[]): RowFigure | null {
  const pairs = panels.flatMap(pairsIn);
  const subjects = new Set(pairs.map(([, subject]) => keyOf(subject, sides)));
  const bases = new Set(pairs.map(([base]) => keyOf(base, sides)).filter((key) => !subjects.has(key)));
  const items = panels.flatMap((panel) => panel.items);
  const coloured = distinct(items.filter(isMeasured).map((item) => keyOf(item, sides))).filter(
    (key) => !bases.has(key),
  );
  const toneOf = (key: string): Tone => (bases.has(key) ? 'before' : seriesTone(Math.max(0, coloured.indexOf(key))));
  const directions = distinct(panels.map(({ measure }) => measure.better?.value));

  const placed = panels.flatMap((panel) => {
    const slots = slotsOf(panel);
    const cases = varying(panel.table, slots).filter((factor) => !sides.includes(factor));
    const [caseName, sideName] = [namer(panel, cases), namer(panel, sides)];
    const better = directions.length > 1 && panel.measure.better?.value;
    return [...groupBy(slots, (slot) => keyOf(slot, cases)).values()].map((members) => {
      const first = members[0] as Slot;
      const drawn = members.filter(isItem);
      const name = panels.length > 1 ? measureLabel(panel, first, sides, caseName(first)) : caseName(first);
      const group: Group = {
        label: better ? `${name}, ${better} is better` : name,
        detail: null,
        scale: {
          unit: panel.unit,
          full: Math.max(0, ...drawn.map(({ value, whisker }) => whisker?.[1] ?? value)) || 1,
        },
        entries: members.map((slot) => {
          const label = sideName(slot);
          if (!isItem(slot)) return { label, mark: null, gap: slot.text };
          // A lone bar would fill its scale, whatever its value.
          if (drawn.length < 2) return { label, mark: null, gap: written(slot.figure) };
          const mark = markOf(slot, panel, toneOf(keyOf(slot, sides)));
          return { label, mark: { ...mark, text: slot.indexes.length > 1 ? mark.text : written(slot.figure) } };
        }),
      };
      return { first, group, panel, isCompared: drawn.length > 1 };
    });
  });
  const isFit = items.every(({ value }) => value >= 0) && placed.filter(({ isCompared }) => isCompared).length > 1;
  const groups = placed
    .sort(({ first: a }, { first: b }) => a.row - b.row || a.column - b.column)
    .map(({ group }) => group);
  // Groups that are alike in unit and size would pass for being on one scale, so they are.
  for (const alike of groupBy(
    groups.flatMap(({ scale }) => (scale?.unit ? scale : [])),
    ({ unit }) => unit,
  ).values()) {
    const isClose = spanOf(alike.map(({ full }) => full)) <= CASES_APART;
    let shared = Infinity;
    for (const scale of alike.sort((a, b) => b.full - a.full)) {
      if (shared === Infinity || (!isClose && shared > scale.full * CLOSE_CASES)) shared = scale.full;
      scale.full = shared;
    }
  }
  if (panels.length > 1 && panels[0]?.table.layout === 'metric-per-column') shareAmongTimes(placed);
  return isFit ? { kind: 'rows', shape: 'bars', axis: { scale: 'linear', unit: null }, apart: true, groups } : null;
}
