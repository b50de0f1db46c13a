/** Each pair as one dot, with its two values printed. Cases of any size, and measures of any unit, can share such an axis. */
import { groupBy } from '../model/group.ts';
import { comparisonAt, isChangeAt } from '../model/pairs.ts';
import type { Table } from '../model/table.ts';
import { formatRelative } from '../quantity/change.ts';
import { changeText, markOf, ratioOf, rounded, written } from './marks.ts';
import { namer } from './names.ts';
import {
  countOf,
  distinct,
  isItem,
  keyOf,
  levelName,
  slotsOf,
  varying,
  type Item,
  type Panel,
  type Slot,
} from './panel.ts';
import type { Group, RowFigure } from './plan.ts';
import { aroundOrigin, pairsIn, seriesFactors } from './rows.ts';

export type Pair = [base: Item, subject: Item];

/** The author's pairs, or else each figure against the first of its case. The second kind is arithmetic, and has no verdict. */
export function pairsOrFirsts(panel: Panel): Pair[] {
  const stored = pairsIn(panel);
  if (stored.length > 0) return stored;
  const all = varying(panel.table, panel.items);
  const [side, second] = all.length === 1 ? all : seriesFactors(panel);
  if (side === undefined || second !== undefined) return [];
  const level = panel.items[0]?.levels[side];
  return [
    ...groupBy(panel.items, (item) =>
      keyOf(
        item,
        all.filter((factor) => factor !== side),
      ),
    ).values(),
  ].flatMap(([base, ...others]) =>
    base && base.levels[side] === level ? others.map((other): Pair => [base, other]) : [],
  );
}

/** Changes that bars would not show. Larger ones are plainer as the author's own figures. */
export const areSlightChanges = (table: Table, pairs: Pair[], most = 0.15): boolean =>
  pairs.every(
    ([base, subject]) => isChangeAt(table, subject.index) && Math.abs(ratioOf(subject.figure, base.figure) - 1) < most,
  );

function detailOf([base, subject]: Pair, isChange: boolean): string {
  const [first, second] = isChange ? [base.figure, subject.figure] : [subject.figure, base.figure];
  const isShared = first.unit === second.unit && first.unit !== '%' && first.unit !== 'x';
  return `${isShared ? first.text + (first.mark ?? '') : written(first)} ${isChange ? '→' : 'vs'} ${written(second)}`;
}

export interface Changes {
  figure: RowFigure;
  /** What is held against what. */
  legend: string;
  /** The two sides, for a title. Null for a before and an after of one measure. */
  sides: string | null;
}

export function changes(parts: { panel: Panel; pairs: Pair[] }[]): Changes | null {
  const table = parts[0]?.panel.table;
  const all = parts.flatMap(({ pairs }) => pairs);
  if (!table || all.length === 0) return null;
  const ratios = all.map(([base, subject]) => ratioOf(subject.figure, base.figure)).filter(Number.isFinite);
  const areChanges = all.every(([, { index }]) => isChangeAt(table, index));
  const asFactors = ratios.some((ratio) => ratio > (areChanges ? 6 : 3)) && ratios.every((ratio) => ratio > 0);

  const groups = parts.flatMap(({ panel, pairs }) => {
    const bases = new Map<Slot, Item>(pairs.map(([base, subject]) => [subject, base]));
    const paired = new Set<Slot>(pairs.flat());
    const rows = new Set((parts.length > 1 ? all : pairs).flatMap(([base, subject]) => [base.row, subject.row]));
    const unpaired = slotsOf(panel).filter((slot) => !paired.has(slot) && (isItem(slot) || !rows.has(slot.row)));
    // The side goes without saying, unless a case has more than its two.
    const sides = distinct(pairs.flatMap((pair) => varying(table, pair)));
    const cases = varying(table, slotsOf(panel)).filter((factor) => !sides.includes(factor));
    const taken = new Set([...bases.keys()].map((slot) => keyOf(slot, cases)));
    const hasMore = countOf([...bases.keys()], sides) > 1 || unpaired.some((slot) => taken.has(keyOf(slot, cases)));
    const factors = hasMore ? varying(table, slotsOf(panel)) : cases;
    // A case with no pair is one gap, with all that its cells say.
    const gaps = groupBy(unpaired, (slot) => keyOf(slot, factors));
    const nameBy = (runs?: string) =>
      namer(
        panel,
        factors.filter((factor) => table.factors[factor]?.runs !== runs),
      );
    const [nameOf, nameAlong, nameDown] = [nameBy('none'), nameBy('down'), nameBy('across')];
    const labelOf = (slot: Slot): string => {
      const [row, header] = [table.rows[slot.row]?.label ?? '', table.columns[slot.column]?.header ?? ''];
      if (parts.length === 1) return nameOf(slot) || row || header;
      // A measure goes by its row or its header, as the author wrote it, and by its unit where a cell holds several.
      const isTwin = (item: Item): boolean =>
        item.row === slot.row && item.column === slot.column && item.levels.at(-1) === slot.levels.at(-1);
      const isShared = parts.some((other) => other.panel !== panel && other.panel.items.some(isTwin));
      const isAcross = bases.get(slot)?.row !== slot.row;
      const names =
        table.layout === 'metric-per-row'
          ? [row, nameAlong(slot)]
          : isAcross
            ? [header, nameDown(slot)]
            : [panel.measure.name, nameOf(slot)];
      return [...names, isShared || !names.some(Boolean) ? panel.unit : ''].filter(Boolean).join(' · ');
    };
    return slotsOf(panel).flatMap((slot): Group | [] => {
      const [base, alone] = [bases.get(slot), gaps.get(keyOf(slot, factors))];
      if (!base && alone?.[0] !== slot) return [];
      const label = labelOf(slot);
      const gap = (detail: string | null, text: string): Group => ({
        label,
        detail,
        entries: [{ label: '', mark: null, gap: text }],
      });
      if (!base || !isItem(slot)) {
        const texts = (alone ?? []).map((one) => (isItem(one) ? written(one.figure) : one.text));
        return gap(null, texts.join(' / ') + (texts.length === 1 && isItem(slot) ? ' only' : ''));
      }
      const comparison = comparisonAt(table, slot.index);
      const detail = detailOf([base, slot], comparison?.kind === 'change');
      const ratio = ratioOf(slot.figure, base.figure);
      // Nobody asked for the ratio of the midpoints of two ranges.
      const isSound = ({ figure }: Item): boolean =>
        figure.status === 'measured' &&
        !figure.bound &&
        (comparison !== undefined || !/\d ?[-–] ?\d/.test(figure.text));
      const mark = markOf(slot, panel, 'series-1', '');
      if (base.value <= 0 || slot.value < 0 || ![base, slot].every(isSound))
        return gap(detail, mark.remark?.text ?? (base.value === slot.value ? 'no change' : 'no ratio'));
      const value = asFactors ? ratio : (ratio - 1) * 100;
      const percent = comparison && slot.figure.unit !== '%' ? changeText(panel, comparison) : '';
      const text = asFactors ? `${rounded(ratio)}×` : percent.endsWith('%') ? percent : formatRelative(ratio - 1);
      const tip = `${label}: ${detail}, ${text}${mark.remark ? `, ${mark.remark.text}` : ''}`;
      return { label, detail, entries: [{ label: '', mark: { ...mark, value, whisker: null, text, tip } }] };
    });
  });
  const [baseNames, subjectNames] = [0, 1].map((side) =>
    distinct(
      all.map((pair) =>
        varying(table, pair)
          .map((factor) => levelName(table, pair[side] as Item, factor))
          .join(' '),
      ),
    ),
  ) as [string[], string[]];
  const against =
    baseNames.length === 1
      ? `${subjectNames.length === 1 ? `“${subjectNames[0]}”` : 'Each'} against “${baseNames[0]}”.`
      : '';
  return {
    figure: aroundOrigin(table, asFactors ? 'x' : '%', groups),
    legend: against,
    sides: areChanges && parts.length === 1 ? null : against.slice(0, -1),
  };
}
