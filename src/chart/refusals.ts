/** Why a measure could show nothing in a chart. */
import { SPEED } from '../model/dataset.ts';
import { groupBy } from '../model/group.ts';
import { comparisonAt, isChangeAt } from '../model/pairs.ts';
import { near } from '../quantity/arithmetic.ts';
import { acrossFactor } from './lines.ts';
import { verdictTone } from './marks.ts';
import { distinct, isKind, isMeasured, levelOf, spanOf, varying, type Item, type Panel } from './panel.ts';
import { pairsIn } from './rows.ts';

export const REFUSALS = {
  'no-figures': 'It holds no results.',
  'not-measured': 'Its figures are estimates, targets or specifications, and not measurements.',
  'one-figure': 'No measure has two figures to compare.',
  repeats: 'Its figures are only runs or statistics of one thing.',
  sparse: 'Too many of its cells hold no figure, or one of another kind.',
  list: 'It lists unlike quantities, with one figure for each.',
  mixed: 'Its changes do not run one way: some are so much faster, and others so much slower.',
  'one-side': 'It gives the figures before a change, and none after.',
  alike: 'Its figures barely differ.',
  grows: 'It shows only that a larger problem costs more.',
  unread: 'Many of its cells hold further figures that could not be read.',
  unknown: 'It holds several kinds of figure, and nothing says what those that stand out measure.',
  'beside-the-point':
    'A chart could not show the column that the author stresses, or one that belongs with the others.',
  'side-figures': 'Its figures are counts or bare numbers that the text does not dwell on.',
};

export type Refusal = keyof typeof REFUSALS;

export const isCompared = ({ table, items }: Panel): boolean => items.some(({ index }) => comparisonAt(table, index));

export const holdsChange = ({ table, items }: Panel): boolean => items.some(({ index }) => isChangeAt(table, index));

export const verdictsOf = ({ table, items }: Panel): string[] =>
  distinct(items.flatMap(({ index }) => verdictTone(comparisonAt(table, index)) ?? []));

/** One line of a cost that rises about as fast as the size does, and that the text says nothing of. */
function onlyGrows({ table, items, blanks, measure }: Panel): boolean {
  const [size = -1, other] = varying(table, items);
  if (
    other !== undefined ||
    blanks.length > 0 ||
    !isKind(table, size, 'size', 'knob') ||
    measure.better?.value !== 'lower' ||
    measure.stress > 0.3
  )
    return false;
  const points = items
    .map((item) => ({ x: levelOf(table, item, size)?.value ?? NaN, value: item.value }))
    .sort((a, b) => a.x - b.x);
  return (
    spanOf(points.map(({ x }) => x)) >= 10 &&
    points.slice(1).every(({ x, value }, nth) => {
      const before = points[nth] ?? { x, value };
      return near(value / before.value, x / before.x, 1.7);
    })
  );
}

/** Why a chart of it could show nothing. */
export function refusalOf(panel: Panel): Refusal | null {
  const { table, items, measure } = panel;
  if (measure.role === 'spread') return 'no-figures';
  if (!items.some(isMeasured)) return items.length > 0 ? 'not-measured' : 'no-figures';
  if (items.filter(({ figure }) => !figure.bound || figure.status !== 'measured').length < 2) return 'one-figure';
  const pairs = pairsIn(panel);
  if (pairs.length === 0 && items.filter(({ value }) => value !== 0).length === 1) return 'one-figure';
  // Gaps that hold figures of other kinds show a column that is a list of remarks.
  const unlike = pairs.length > 0 ? [] : panel.blanks.filter(({ text }) => /\d/.test(text));
  if (panel.blanks.length > items.length || unlike.length * 2 >= items.length) return 'sparse';
  if (panel.blanks.filter(({ text }) => /^[~≈]?\d/.test(text)).length * 2 > items.length) return 'unread';
  if (items.filter(({ figure }) => figure.partial).length * 3 > items.length) return 'unread';
  if (items.every(({ figure }) => figure.side === 'before')) return 'one-side';
  const directions = groupBy(
    items.filter(({ figure }) => figure.better),
    ({ column }) => column,
  );
  const isMixed = (column: Item[]): boolean => column.some(({ figure }) => figure.better !== column[0]?.figure.better);
  if (measure.role !== 'value' && table.layout === 'metric-per-column' && [...directions.values()].some(isMixed))
    return 'mixed';
  const measured = items.filter(isMeasured);
  const isList =
    table.layout === 'metric-per-row' &&
    pairs.length === 0 &&
    distinct(measured.map(({ row }) => row)).length === measured.length;
  if (
    isList &&
    !measure.parts &&
    !items[0]?.whisker &&
    measured.length < distinct(table.observations.map(({ row }) => row)).length * 0.75
  )
    return 'list';
  const isRepeat = (factor: number): boolean =>
    isKind(table, factor, 'repeat') ||
    items.every(
      (item) => item.levels[factor] === null || ['repeat', 'total'].includes(levelOf(table, item, factor)?.role ?? ''),
    );
  if (pairs.length === 0 && varying(table, items).every(isRepeat)) return 'repeats';
  const rows = varying(table, items).filter((factor) => table.factors[factor]?.runs === 'down');
  if (
    rows.length > 0 &&
    rows.every((factor) => isKind(table, factor, 'repeat') && table.factors[factor]?.levels[0]?.name === '(1)') &&
    table.factors.length < 4
  )
    return 'repeats';
  if (onlyGrows(panel)) return 'grows';
  if (pairs.length > 0 && pairs.every(([base, subject]) => base.value === subject.value)) return 'alike';
  const values = items.map(({ value }) => value);
  const isLevel =
    measure.role === 'value' && !isCompared(panel) && values.every((value) => value > 0) && spanOf(values) < 1.04;
  // That a speed stood still through a sweep is a finding.
  // So is a small step in a score that the text quotes.
  const isFinding =
    (SPEED.includes(measure.metric) && acrossFactor(panel) !== undefined) ||
    (measure.metric === 'accuracy' && measure.quoted === true);
  return (isLevel && !isFinding) || values.every((value) => value === values[0]) ? 'alike' : null;
}
