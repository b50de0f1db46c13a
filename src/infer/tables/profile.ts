/** What a column's cells are like, taken together. */
import type { Quantity } from '../../quantity/quantity.ts';
import { dimensionOf } from '../../quantity/units.ts';
import type { Cell } from './cell.ts';
import { textAt, type Grid } from './grid.ts';
import type { Phrase } from './phrase.ts';
import { senseOfUnit } from './vocabulary/metrics.ts';
import { QUALIFIER } from './vocabulary/rows.ts';

export interface Profile {
  index: number;
  header: Phrase;
  /** The first quantity of each cell that reads as a value. */
  numbers: Quantity[];
  /** How many cells hold words. */
  texts: number;
  /** How many numbers go on in words: `2 bits, grouped`. */
  worded: number;
  meanLength: number;
}

export const isWhole = ({ value }: Quantity): boolean => Number.isInteger(value);
export const isPowerOfTwo = ({ value }: Quantity): boolean => value >= 1 && Number.isInteger(Math.log2(value));
export const isRound = (number: Quantity): boolean =>
  isPowerOfTwo(number) || (isWhole(number) && number.value === Number(number.value.toPrecision(2)));
export const isNumeric = ({ numbers, texts }: Profile): boolean => numbers.length > 0 && numbers.length >= texts;

/** A unit that only results are given in. Bytes are left out: sizes are given in them too. */
export function isResultUnit(unit: string | null): boolean {
  return (
    unit === '%' || unit === 'x' || unit === 'pp' || (senseOfUnit(unit) !== null && dimensionOf(unit) !== 'memory')
  );
}

/** A number that a sentence merely starts with is no value. */
export function holdsValue({ kind, parts, remark, fraction }: Cell, header: Phrase): boolean {
  if (kind !== 'number') return false;
  // `0 / 220` is a score, unless the header names each number or they are runs in a unit that it gives.
  const named =
    fraction &&
    header.name.split('/').length === parts.length &&
    (header.unit !== null || header.sense !== null || header.statistic !== null);
  if (fraction) return named || header.bothSides || (header.unit !== null && parts.length > 2);
  // `10 to 13` may be a range or a change.
  if (parts[0]?.quantity.text.includes(' to ') && !header.derived && !header.side && !header.folded.includes('range'))
    return false;
  const unit = parts[0]?.quantity.unit ?? null;
  if (unit === 'x' && /^[\p{L}[]/u.test(remark) && parts[0]?.quantity.resolution === 1) return QUALIFIER.test(remark);
  return remark.length <= (isResultUnit(unit) || dimensionOf(unit) === 'memory' ? 120 : 48);
}

/** The unit of `216, 215, 213 ms` stands at its end. */
function withCellUnit(first: Quantity, { parts }: Cell): Quantity {
  const last = parts.at(-1);
  return first.unit === null && (last?.joint === 'list' || last?.joint === 'versus')
    ? { ...first, unit: last.quantity.unit }
    : first;
}

export function profile(grid: Grid, header: Phrase, index: number): Profile {
  const numbers: Quantity[] = [];
  let [texts, worded, length] = [0, 0, 0];
  grid.columns[index]?.forEach((cell, row) => {
    if (grid.sections.has(row)) return;
    length += textAt(grid, row, index).length;
    if (cell.remark !== '' && /^[,+×]|^\p{L}/u.test(cell.remark)) worded += 1;
    const quantity = cell.parts[0]?.quantity;
    if (quantity && holdsValue(cell, header)) numbers.push(withCellUnit(quantity, cell));
    else if (cell.kind === 'text' || cell.kind === 'number') texts += 1;
  });
  return { index, header, numbers, texts, worded, meanLength: length / Math.max(1, grid.block.rows.length) };
}
