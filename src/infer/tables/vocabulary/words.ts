import { remembered } from '../../../quantity/remembered.ts';

/** Longer text is prose, and says nothing about a column or row past this point. */
const LONGEST = 400;

/** Text as the vocabularies see it: lower case, no accents, and `kv_util` as two words. */
export const fold = remembered((text: string): string => {
  const short = text.slice(0, LONGEST);
  const plain = /[\u00a0-\u024f\u2100-\u218f\u3000\uff00-\uffef]/.test(short)
    ? short
        .normalize('NFKD')
        .replace(/[\u0300-\u036f]/g, '')
        .normalize('NFC')
    : short;
  return plain
    .toLowerCase()
    .replace(/[_\s]{2,}|[^\S ]|_/g, ' ')
    .trim();
});

/** Entries are separated by commas, written folded, and may use regular expression syntax. */
const entries = (list: string): string[] => list.trim().split(/\s*,\s+/);

const UNSPACED = /[\u3040-\u9fff]/;

/** Finds any entry as a whole word. Chinese and Japanese entries match anywhere, as those scripts use no spaces. */
export function anyWord(list: string): RegExp {
  const all = entries(list);
  const spaced = all.filter((entry) => !UNSPACED.test(entry));
  const unspaced = all.filter((entry) => UNSPACED.test(entry));
  return new RegExp([`(?<![a-z])(?:${spaced.join('|')})(?![a-z]|(?<=\\d)\\d)`, ...unspaced].join('|'));
}

/** Matches a text that is one entry and nothing else. */
export const onlyWord = (list: string): RegExp => new RegExp(`^(?:${entries(list).join('|')})$`);

/** Matches a text that opens with an entry, after any symbols. */
export const firstWord = (list: string): RegExp =>
  new RegExp(`^[^a-z0-9\\u3040-\\u9fff]{0,8}(?:${entries(list).join('|')})(?![a-z])`);

/** The meaning of the first pattern that matches. */
export function lookUp<Meaning>(table: readonly (readonly [RegExp, Meaning])[], folded: string): Meaning | null {
  return table.find(([pattern]) => pattern.test(folded))?.[1] ?? null;
}
