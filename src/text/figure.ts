/** A value as it is quoted away from its page: in a snippet, an index, a pull-request comment or a social card. */
import type { Change } from '../model/change.ts';
import { METRICS, type Direction, type Status } from '../model/dataset.ts';
import type { Result } from '../model/note.ts';
import { comparisonAt, storedChange, wordsOf } from '../model/pairs.ts';
import type { CellObservation, Table } from '../model/table.ts';
import { formatQuantity } from '../quantity/format.ts';
import type { Quantity } from '../quantity/quantity.ts';
import { escapeMarkdown } from './markdown.ts';
import { changeWords } from './verdict.ts';

export interface Figure {
  name: string;
  before: Quantity | null;
  value: Quantity;
  versus?: Quantity | undefined;
  better: Direction | null;
  change: Change | null;
  void: CellObservation['void'];
  /** The author's own words on it, and its status where it is no measurement. */
  remarks: string[];
  /** What its chart worked out from it and shows: `51.9% of peak`. */
  computed?: string | undefined;
}

/** Why a value does not count, in the words that follow it. */
const VOID_WORDS = { struck: 'struck out', invalid: 'invalid', retracted: 'retracted' } as const;

const STATUS_WORDS: Partial<Record<Status, string>> = {
  estimated: 'an estimate',
  reference: 'not a measurement',
  cited: 'cited',
};

/** A label that is only a number means nothing away from its header: `Batch 1`, not `1`. */
function rowName({ rows, columns }: Table, row: number): string {
  const { label = '', cells = [] } = rows[row] ?? {};
  const header = /\p{L}/u.test(label) ? '' : columns[cells.indexOf(label)]?.header;
  return label && header ? `${header} ${label}` : label;
}

/** The row and what was measured, less whatever the row or the unit already says. */
function nameOf(table: Table, index: number): string {
  const { row, column, name, side, unit } = table.observations[index] as CellObservation;
  const isTwin = (other: CellObservation): boolean =>
    other.row === row && other.column !== column && other.name === name && other.side === side && other.unit === unit;
  const near = table.observations.slice(Math.max(0, index - table.columns.length), index + table.columns.length);
  const what = near.some(isTwin) ? (table.columns[column]?.header ?? '') : name;
  const label = rowName(table, row);
  const said =
    ` ${wordsOf(label).join(' ')} `.includes(` ${wordsOf(what).join(' ')} `) || (label && what.toLowerCase() === unit);
  return said ? label : [label, what].filter(Boolean).join(', ');
}

/** Words in brackets after a figure. With a digit, they are another figure. */
const BRACKETED = /[(（]([^()（）\d]*\p{L}{2}[^()（）\d]*)[)）]\W*$/u;

const remarksOn = (table: Table, { row, column, caveat, status }: CellObservation): (string | undefined)[] => [
  STATUS_WORDS[status],
  BRACKETED.exec(table.rows[row]?.cells[column]?.slice(-120) ?? '')?.[1],
  caveat === table.caveat ? undefined : caveat,
];

/** A ratio or delta has the verdict of the comparison that it states. Rivals and targets are figures of their own. */
export function figureOfCell(table: Table, index: number): Figure {
  const value = table.observations[index] as CellObservation;
  const found = comparisonAt(table, index);
  const comparison = found?.kind === 'change' ? found : undefined;
  const before = (comparison?.subject === index && table.observations[comparison.base ?? -1]) || null;
  const change = comparison ? storedChange(comparison) : null;
  const remarks = [value, before].flatMap((one) => (one ? remarksOn(table, one) : []));
  return {
    name: nameOf(table, index),
    before,
    value,
    better: value.better,
    change: change && !before ? { ...change, relative: null } : change,
    void: value.void ?? before?.void ?? null,
    remarks: [...new Set(remarks.flatMap((remark) => remark?.trim() || []))],
  };
}

export function figureOfResult({ name, before, value, versus, better, change, retracted }: Result): Figure {
  return {
    name,
    before,
    value,
    versus,
    better,
    change: change ?? null,
    void: retracted ? 'retracted' : null,
    remarks: [],
  };
}

/**
 * The figures to quote of those at `indexes`, most telling first. A base is quoted within its pair, and so is the ratio
 * that restates the pair.
 */
export function quotable(table: Table, indexes: number[]): number[] {
  const { observations, comparisons, doubt } = table;
  const given = new Set(doubt ? [] : indexes);
  const pairs = comparisons.filter(
    ({ kind, base, subject }) => kind === 'change' && base !== null && given.has(subject),
  );
  const subjects = new Set(pairs.map(({ subject }) => subject));
  const told = new Set(pairs.flatMap(({ base, stated }) => [base, stated]));
  const rankOf = (index: number): number => {
    const { status, metric, row } = observations[index] as CellObservation;
    const isAside = (status !== 'measured' && status !== 'void') || table.rows[row]?.role === 'control';
    return (2 * Number(isAside) + Number(!subjects.has(index))) * METRICS.length + METRICS.indexOf(metric);
  };
  return [...given]
    .filter(
      (index) => subjects.has(index) || (!told.has(index) && (observations[index]?.role ?? 'spread') !== 'spread'),
    )
    .toSorted((a, b) => rankOf(a) - rankOf(b) || a - b);
}

/** A unit that both sides share is written once, unless it is only a sign. */
export const beforeText = (before: Quantity, { unit }: Quantity): string =>
  before.unit === unit && unit !== '%' && unit !== 'x' ? before.text : formatQuantity(before);

/** `18,822 → 18,576 cycles`. */
export const figureValues = ({ before, value, versus }: Pick<Figure, 'before' | 'value' | 'versus'>): string =>
  (before ? `${beforeText(before, value)} → ` : '') +
  formatQuantity(value) +
  (versus ? ` vs ${formatQuantity(versus)}` : '');

/** A percentage of a percentage reads as points, so it is left out. A void figure is compared with nothing. */
export const shownChange = ({
  change,
  value,
  void: voided,
}: Pick<Figure, 'change' | 'value' | 'void'>): Change | null =>
  change && !voided ? { ...change, relative: value.unit === '%' ? null : change.relative } : null;

/** `−0.72%, better`, or else the direction alone: `lower is better`. Empty when nothing is known. */
export function figureVerdict(figure: Figure): string {
  if (figure.void) return VOID_WORDS[figure.void];
  const change = shownChange(figure);
  const [percentage, words] = change ? changeWords(change) : [];
  const direction = figure.better && `${figure.better} is better`;
  return [percentage, words || direction].filter(Boolean).join(', ');
}

export function figureMarkdown(figure: Figure): string {
  const { name, computed, remarks } = figure;
  const values = escapeMarkdown(figureValues(figure), 100);
  const main = computed ? escapeMarkdown(computed, 100) : values;
  const verdict = figureVerdict(figure);
  const quoted = remarks.filter((remark) => !verdict.endsWith(remark)).map((remark) => escapeMarkdown(remark, 160));
  const details = [computed && values, verdict, ...quoted].filter(Boolean).join('; ');
  const shown = figure.void ? `~~${main}~~` : `**${main}**`;
  return `${name ? `${escapeMarkdown(name, 100)}: ` : ''}${shown}${details ? ` (${details})` : ''}`;
}
