/** The figures of one measure, ready to be given a form. */
import type { Factor, Level, Measure } from '../model/dataset.ts';
import { groupBy } from '../model/group.ts';
import type { CellObservation, Table } from '../model/table.ts';
import { near } from '../quantity/arithmetic.ts';
import { formatQuantity } from '../quantity/format.ts';
import { convert } from '../quantity/units.ts';

interface Placed {
  row: number;
  column: number;
  levels: (number | null)[];
}

/** One mark to be: a figure, or the runs that one cell lists. */
export interface Item extends Placed {
  /** The figure, or the middle one of the runs. */
  figure: CellObservation;
  index: number;
  indexes: number[];
  /** In the panel's unit. */
  value: number;
  whisker: [low: number, high: number] | null;
}

/** A cell with words in place of a figure. */
interface Blank extends Placed {
  text: string;
}

export type Slot = Item | Blank;

export interface Panel {
  table: Table;
  measure: Measure;
  unit: string | null;
  items: Item[];
  blanks: Blank[];
  /** Rows that are named in the caption and not drawn. */
  omitted: { row: number; why: string }[];
  /** The level that this panel is of, where its measure has a panel for each. */
  facet: string;
  /** The factor that it runs along, where it is one of several panels of lines. */
  across?: number;
  /** Where its values were worked out from a declared peak or clock: how. */
  derivation?: string;
}

export const isItem = (slot: Slot): slot is Item => 'figure' in slot;
export const isMeasured = ({ figure }: Item): boolean => figure.status === 'measured';
export const distinct = <Value>(values: Value[]): Value[] => [...new Set(values)];

export const slotsOf = ({ items, blanks }: Pick<Panel, 'items' | 'blanks'>): Slot[] =>
  [...items, ...blanks].sort((a, b) => a.row - b.row || a.column - b.column);

/** The greatest positive value over the least. */
export function spanOf(values: number[]): number {
  const sizes = values.filter((value) => value > 0);
  return sizes.length > 0 ? Math.max(...sizes) / Math.min(...sizes) : 1;
}

export const levelOf = ({ factors }: Table, slot: Placed, factor: number): Level | undefined =>
  factors[factor]?.levels[slot.levels[factor] ?? -1];

export const hasRole = (table: Table, slot: Placed, role: Level['role']): boolean =>
  slot.levels.some((_, factor) => levelOf(table, slot, factor)?.role === role);

export const keyOf = (slot: Placed, factors: number[]): string => factors.map((factor) => slot.levels[factor]).join();

export const countOf = (slots: Placed[], factors: number[]): number =>
  new Set(slots.map((slot) => keyOf(slot, factors))).size;

/** The factors in which some of the slots differ. */
export const varying = ({ factors }: Table, slots: Placed[]): number[] =>
  [...factors.keys()].filter((factor) => countOf(slots, [factor]) > 1);

export const isKind = ({ factors }: Table, factor: number, ...kinds: Factor['kind'][]): boolean =>
  kinds.some((kind) => factors[factor]?.kind === kind);

/** The unit of the largest figure. */
function axisUnit(figures: CellObservation[]): string | null {
  const sizeOf = ({ value, unit }: CellObservation): number =>
    Math.abs(convert(value, unit, figures[0]?.unit ?? null) ?? 0);
  return figures.reduce((most, figure) => (sizeOf(figure) > sizeOf(most) ? figure : most)).unit;
}

/** Figures that share a cell and a name are runs when they are close. Nothing says what else they are. */
function slotOf(table: Table, indexes: number[], unit: string | null): Slot {
  const all = indexes.map((index) => ({ index, figure: table.observations[index] as CellObservation }));
  const standing = all.filter(({ figure }) => figure.status !== 'void');
  const inUnit = (value: number, figure: CellObservation): number => convert(value, figure.unit, unit) ?? NaN;
  const runs = (standing.length > 0 ? standing : all)
    .map(({ index, figure }) => ({ index, figure, value: inUnit(figure.value, figure) }))
    .sort((a, b) => a.value - b.value);
  const { index, figure, value } = runs[runs.length >> 1] as (typeof runs)[number];
  const { row, column, levels, range, error } = figure;
  const [low = value, high = value] = [runs[0]?.value, runs.at(-1)?.value];
  // Two figures are as often of two things, so they must be closer to pass for runs.
  if (!near(low, high, runs.length === 2 ? 1.1 : 1.5))
    return { row, column, levels, text: all.map((run) => formatQuantity(run.figure)).join(' / ') };
  const ends = range ?? (error ? [figure.value - error, figure.value + error] : null);
  const whisker: Item['whisker'] =
    runs.length > 1 ? [low, high] : ends && [inUnit(ends[0], figure), inUnit(ends[1], figure)];
  return { row, column, levels, figure, index, indexes: runs.map((run) => run.index), value, whisker };
}

/** One for each measure, in the table's order. */
export function panelsOf(table: Table): Panel[] {
  const byMeasure = groupBy(table.observations.keys(), (index) => table.observations[index]?.measure);
  const gaps = groupBy(table.gaps, ({ measure }) => measure);
  return table.measures.map((measure, nth) => {
    const indexes = byMeasure.get(nth) ?? [];
    const unit = axisUnit(indexes.flatMap((index) => table.observations[index] ?? []));
    const cells = groupBy(indexes, (index) => table.observations[index]?.levels.join());
    const slots = [...cells.values()].map((cell) => slotOf(table, cell, unit));
    const blanks = [...slots.filter((slot): slot is Blank => !isItem(slot)), ...(gaps.get(nth) ?? [])];
    return { table, measure, unit, items: slots.filter(isItem), blanks, omitted: [], facet: '' };
  });
}

export function only(panel: Panel, keeps: (slot: Slot) => boolean): Panel {
  return { ...panel, items: panel.items.filter(keeps), blanks: panel.blanks.filter(keeps) };
}

/** A panel for each level of a factor. */
export const facetsOf = (panel: Panel, factor: number): Panel[] =>
  [...groupBy(slotsOf(panel), ({ levels }) => levels[factor] ?? null)].map(([level, [first]]) => ({
    ...only(panel, ({ levels }) => (levels[factor] ?? null) === level),
    facet: [panel.facet, first && levelName(panel.table, first, factor)].filter(Boolean).join(', '),
  }));

/** A bare `2048` needs its header. */
export function levelName(table: Table, slot: Placed, factor: number): string {
  const [name = '', header] = [levelOf(table, slot, factor)?.name, table.factors[factor]?.name];
  return header && /^[-\d][\d.,×x ]*[kKM]?$/.test(name) ? `${header} ${name}` : name;
}

/** The same figures in another unit, by a factor that the author declared. */
export function rescaled(
  panel: Panel,
  factor: number,
  unit: string,
  measure: Partial<Measure>,
  derivation: string,
): Panel {
  const items = panel.items.map((item): Item => ({
    ...item,
    value: item.value * factor,
    whisker: item.whisker && [item.whisker[0] * factor, item.whisker[1] * factor],
  }));
  return { ...panel, items, unit, measure: { ...panel.measure, ...measure }, derivation };
}
