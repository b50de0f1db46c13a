import type { Place } from '../model/diagnostic.ts';
import type { NotePath } from '../model/url.ts';
import type { Quotes } from './review.ts';

const MOST_PLACES = 8;

/** With fewer, the same number turns up by chance. */
const FEWEST_DIGITS = 4;

const NUMBER = /(?<![\w.,])\d[\d.,]*(?<=\d)/g;

/** `10,371,582` is quoted as `10371582` too. */
const plain = (number: string): string => number.replace(/,(?=\d{3}(?!\d))/g, '');

function isTelling(number: string): boolean {
  const digits = number
    .slice(0, 40)
    .replace(/\D/g, '')
    .replace(/^0+|0+$/g, '');
  const value = Number(plain(number));
  // Years and powers of two are everywhere.
  return digits.length >= FEWEST_DIGITS && !/^20\d\d$/.test(number) && !Number.isInteger(Math.log2(value));
}

/** `except` is the place that the number came from. */
export function quotesOf(places: Place[], except?: Place): Quotes {
  const first = places.slice(0, MOST_PLACES + 1);
  const others = first.filter(({ path, line }) => path !== except?.path || line !== except.line);
  return { places: others.slice(0, MOST_PLACES), count: places.length - first.length + others.length };
}

/** Where each of `numbers` is written, found in one pass. A struck-out one is no longer a quotation. */
export function findQuotes(texts: Map<NotePath, string>, numbers: string[]): (number: string) => Place[] {
  const places = new Map(numbers.filter(isTelling).map((number): [string, Place[]] => [plain(number), []]));
  for (const [path, text] of places.size > 0 ? texts : []) {
    for (const [index, line] of text.split('\n').entries()) {
      const standing = line.split('~~').filter((_, part) => part % 2 === 0);
      const written = new Set(standing.join(' ').match(NUMBER)?.map(plain));
      for (const number of written) places.get(number)?.push({ path, line: index + 1 });
    }
  }
  return (number) => places.get(plain(number)) ?? [];
}
