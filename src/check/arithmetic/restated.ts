/** A sentence under a table that says how one of its rows changed: `FP16 is 10.0% faster than before`. */
import type { Span } from '../../model/document.ts';
import { parseQuantity } from '../../quantity/parse.ts';
import type { DecimalMark, Quantity } from '../../quantity/quantity.ts';
import { pairsOf } from '../../model/pairs.ts';
import type { Table } from '../../model/table.ts';
import { around } from '../../text/passages.ts';
import { RESTATES, THAN_BEFORE, THAN_VALUE } from './phrases.ts';

/** The one before and after of each row that has just one, by each name that only that row goes by. */
export type RowChanges = Map<string, [Quantity, Quantity] | null>;

/** `FP8 E4M3, scaled` goes by `FP8` too. */
const MOST_NAME_WORDS = 5;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[^\s,;:()·]+/g) ?? [];

export function rowChanges(table: Table): RowChanges {
  const pairs = new Map<number, [Quantity, Quantity] | null>();
  for (const { before, after } of pairsOf(table))
    if (before.row === after.row) pairs.set(after.row, pairs.has(after.row) ? null : [before, after]);
  const changes: RowChanges = new Map();
  if (pairs.size === 0) return changes;
  table.rows.forEach(({ label }, row) => {
    const words = wordsOf(label).slice(0, MOST_NAME_WORDS);
    for (const name of words.map((_, last) => words.slice(0, last + 1).join(' ')))
      changes.set(name, changes.has(name) ? null : (pairs.get(row) ?? null));
  });
  return changes;
}

/** The operands of the figure at `span`, if its sentence leaves no doubt of them. */
export function restatedOperands(
  text: string,
  span: Span,
  changes: RowChanges,
  decimal: DecimalMark,
): [Quantity, Quantity] | null {
  const { before, after } = around(text, span);
  const subject = RESTATES.exec(before.replace(/\s+/g, ' ').trimStart())?.[1];
  const pair = subject ? changes.get(wordsOf(subject).join(' ')) : null;
  if (!pair) return null;
  const rest = after.replace(/\s+/g, ' ');
  const [, digits, unit] = THAN_VALUE.exec(rest) ?? [];
  if (!digits) return THAN_BEFORE.test(rest) ? pair : null;
  const rival = parseQuantity(`${digits} ${unit}`, decimal);
  return rival?.unit === pair[1].unit ? [rival, pair[1]] : null;
}
