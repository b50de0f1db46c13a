/** A query, as Pagefind must be asked it and as a note must hold it. */
import { characterPairs, CJK, NAME_SIGN, signsAsLetters } from '../../model/search.ts';

export interface Query {
  /** They find every note that holds the query, and some that do not. */
  indexWords: string[];
  /** One for each word or quoted phrase, to be matched against `fold`ed text. A hit matches them all. */
  patterns: RegExp[];
  /** All of them in a row. */
  together: RegExp;
}

const LONGEST_QUERY = 200;
const LETTER = `(?![${CJK}])[\\p{L}\\p{M}\\p{N}]`;
const PIECE = new RegExp(`[${CJK}]+|\\d+(?:[.,_]\\d+)+|(?:${LETTER})+(?:${NAME_SIGN})?`, 'gu');
const IS_CJK = new RegExp(`^[${CJK}]`);
const IS_NUMBER = /^\d[\d.,_]*$/;
const ENDING = /(?<=[a-z]{3})(?:ations?|ings?|ied|ies|ed|es|ly|[sey])$/;

/** Takes accents off and keeps the length, so that an offset in the result is an offset in the text. */
export const fold = (text: string): string => text.replace(/[À-ɏ]/g, (letter) => letter.normalize('NFD').charAt(0));

/** Thousands may be set apart in any way or none. A decimal mark may be either, but must be there. */
function numberPattern(number: string): string {
  const optionalGroup = '(?:[,._ ](?=\\d{3}(?!\\d)))?';
  return number
    .replace(/[,_](?=\d{3}(?!\d))/g, '')
    .split(/[.,_]/)
    .map((digits, index) => (index === 0 ? [...digits].join(optionalGroup) : digits))
    .join('[.,_]');
}

function patternOf(pieces: string[], isPhrase: boolean): RegExp {
  const [first = ''] = pieces;
  const last = pieces.length - 1;
  const body = pieces.map((piece, index) => {
    if (IS_NUMBER.test(piece)) return numberPattern(piece);
    if (/[+#]$/.test(piece)) return piece.replaceAll('+', '\\+');
    return index === last && !isPhrase && !IS_CJK.test(piece)
      ? piece.replace(ENDING, '').replace(/([^aeiou\d])\1$/, '$1')
      : piece;
  });
  // A long word may be the second half of `camelCase`. A short one would be found inside too many others.
  const start = /^\d/.test(first) ? '(?<!\\d|\\d[.,])' : IS_CJK.test(first) || first.length > 3 ? '' : '(?<![a-z])';
  const tail = pieces[last] ?? '';
  const rest = IS_NUMBER.test(tail) ? '[.,]?\\d' : LETTER;
  const end = IS_CJK.test(tail) ? '' : isPhrase ? `(?!${rest})` : `(?:${rest})*`;
  return new RegExp(start + body.join('[^\\p{L}\\p{N}]{0,3}') + end, 'giu');
}

function indexWords(pieces: string[]): string[] {
  const words = pieces.flatMap((piece) => {
    if (!IS_CJK.test(piece)) return signsAsLetters(piece).replace(/[.,_]/g, '');
    return piece.length === 1 ? piece : characterPairs(piece).slice(0, -1);
  });
  // Pagefind does not index the one-letter parts of `k-panel`.
  const indexed = words.filter((word) => word.length > 1 || IS_CJK.test(word));
  return indexed.length > 0 ? indexed : [words.join('')];
}

export function readQuery(typed: string): Query {
  const text = fold(typed.slice(0, LONGEST_QUERY).normalize('NFC').toLowerCase()).replace(
    /(?<![\d.,])\d{1,3}(?:\s\d{3}(?!\d)){2,}/g,
    (number) => number.replace(/\s/g, ''),
  );
  const terms = (text.match(/["“][^"“”]*["”]|\S+/g) ?? [])
    .map((term) => ({ pieces: term.match(PIECE) ?? [], isPhrase: /^["“].*["”]$/.test(term) }))
    .filter(({ pieces }) => pieces.length > 0);
  const patterns = terms.map(({ pieces, isPhrase }) => patternOf(pieces, isPhrase));
  return {
    indexWords: terms.flatMap(({ pieces }) => indexWords(pieces)),
    patterns,
    together: new RegExp(patterns.map(({ source }) => source).join('[\\s_-]{0,2}'), 'iu'),
  };
}
