/** The two kinds of pattern in a `match`. Both are literal text with `*`, and neither backtracks. */
import { plainCell } from '../../model/pointer.ts';
import { readNumber } from '../../quantity/number.ts';
import type { DecimalMark, Quantity } from '../../quantity/quantity.ts';
import { readQuantity } from '../../quantity/read.ts';

/** Offsets must survive, so the few letters that grow in lower case stay as they are. */
const lower = (text: string): string => text.replace(/[^İ]+/g, (part) => part.toLowerCase());

/** Where the last of the pieces ends, each found after the one before. −1 if one is missing. */
const afterPieces = (text: string, pieces: string[], from: number): number =>
  pieces.reduce((at, piece) => {
    const found = at < 0 ? -1 : text.indexOf(piece, at);
    return found < 0 ? -1 : found + piece.length;
  }, from);

/** Whether a glob fits the whole of a text. */
export function fitsGlob(glob: string, written: string): boolean {
  const text = lower(plainCell(written));
  const [first = '', ...pieces] = lower(plainCell(glob)).split('*');
  const last = pieces.pop();
  if (last === undefined) return text === first;
  const end = text.startsWith(first) ? afterPieces(text, pieces, first.length) : -1;
  return end >= 0 && end <= text.length - last.length && text.endsWith(last);
}

/** How far a `*` reaches, in characters. */
const REACH = 200;
const WORD = /[\p{sc=Latin}\d_]/u;

const isInWord = (text: string, at: number): boolean => WORD.test(text[at - 1] ?? '') && WORD.test(text[at] ?? '');

const isInNumber = (text: string, at: number): boolean => /\d[.,]?$/.test(text.slice(Math.max(0, at - 2), at));

/** The numbers that stand where a pattern has `{}`. Takes a text whose spaces are single. */
export function numbersAt(pattern: string, text: string, decimal: DecimalMark): { quantity: Quantity; at: number }[] {
  const [before = [], after = []] = lower(plainCell(pattern))
    .replace(/^[* ]+/, '')
    .split('{}')
    .map((side) => side.split('*').map((piece) => piece.trim()));
  const [opening = '', ...between] = before;
  const adjacent = between.pop() ?? '';
  const [next = '', ...rest] = after;
  const folded = lower(text);
  const skipSpace = (at: number): number => (text[at] === ' ' ? at + 1 : at);

  function numberAt(start: number): { quantity: Quantity; at: number } | null {
    const at = skipSpace(start);
    const reading = isInWord(text, at) || isInNumber(text, at) ? null : readQuantity(text, at, decimal);
    if (!reading) return null;
    // What follows `{}` may be the unit, or come after it.
    const ends = [reading.end, readNumber(text, at, decimal)?.end ?? reading.end].map(skipSpace);
    const fits = (end: number): boolean => {
      const tail = folded.slice(end, end + next.length + REACH);
      return tail.startsWith(next) && afterPieces(tail, rest, next.length) >= 0;
    };
    return ends.some(fits) ? { quantity: reading.quantity, at } : null;
  }

  const found = new Map<number, { quantity: Quantity; at: number }>();
  for (
    let start = folded.indexOf(opening);
    start >= 0 && start < text.length;
    start = folded.indexOf(opening, start + 1)
  ) {
    if (isInWord(text, start)) continue;
    const from = start + opening.length;
    const window = before.length > 1 ? folded.slice(from, from + REACH) : '';
    let number = null;
    // After a `*`, the first number that fits is the one.
    for (let at = afterPieces(window, between, 0); !number && at >= 0 && at <= window.length; at++)
      if (window.startsWith(adjacent, at)) number = numberAt(from + at + adjacent.length);
    if (number) found.set(number.at, number);
  }
  return [...found.values()];
}
