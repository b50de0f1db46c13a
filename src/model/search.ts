/** What the search index and the search page agree on. This file is bundled for the browser too. */
import type { SiteUrl } from './url.ts';

export const SEARCH_FOLDER = 'pagefind';

/** Says how many parts the index has. */
export const SEARCH_PARTS = `${SEARCH_FOLDER}/parts.json`;

export const searchPartFolder = (index: number): string =>
  `${SEARCH_FOLDER}/${index === 0 ? '' : `part-${index + 1}/`}`;

export const SEARCH_FILTERS = ['machine', 'outcome', 'topic'] as const;

export type SearchFilter = (typeof SEARCH_FILTERS)[number];

/** A correction, as a hit shows it. A quoted one is somebody's sentence, and is shown as a quotation. */
export type HitNotice = [lead: string, by: string, url: SiteUrl, text: string, isQuote: boolean];

/**
 * What a hit shows beside its excerpt. Pagefind indexes all that it stores, so these are lists and not objects: the
 * names of fields would match every note.
 */
export type HitDetails = [title: string, facts: string[], notices: HitNotice[]];

export interface SearchSection {
  /** Null above the first heading. */
  anchor: string | null;
  heading: string;
  text: string;
}

/** One note, as it is indexed. */
export interface SearchRecord {
  url: SiteUrl;
  /** Its label and title, which rank above its text. */
  name: string;
  details: HitDetails;
  filters: Record<SearchFilter, string[]>;
  sections: SearchSection[];
}

/*
 * Pagefind splits text at spaces, and drops the punctuation of each word. That alone makes `10371582` find `10,371,582`.
 * For the rest, the text is respelt before it is indexed, in ways that the page undoes before it shows an excerpt.
 */

/** A space that was not in the text. U+2063 is an invisible separator. */
const BREAK = ' \u2063';
/** They stand for the separators of `2 178 739` and `1_000_000`, at which Pagefind would split or which it would keep. */
const SPACE = '~:';
const UNDERSCORE = '~;';
/** Two rare letters stand for the signs that end `C++` and `F#`, which Pagefind would drop. */
const PLUSES = '\u01c2';
const SHARP = '\u01c1';

/** The end of a name such as `C++`, `clang++` or `C#`, but not the `#` of `PR#12` or `a.md#results`. */
export const NAME_SIGN = '\\+\\+(?<=[A-Za-z]..)|#(?<=\\b[A-Za-z].)(?![A-Za-z\\d])';
const NAME_SIGNS = new RegExp(NAME_SIGN, 'g');

export const signsAsLetters = (text: string): string =>
  text.replace(NAME_SIGNS, (sign) => (sign === '#' ? SHARP : PLUSES));

export const CJK = '\\u3005\\u3041-\\u3096\\u30a1-\\u30fa\\u30fc\\u3400-\\u9fff\\uf900-\\ufaff';

const CJK_RUN = new RegExp(`[${CJK}]+`, 'g');
const PAIR_END = new RegExp(`(?<=\\u2063[${CJK}])[${CJK}]`, 'g');
const GROUPED_NUMBER = /(?<![\w.,])\d{1,3}(?:[_ \u00a0\u2009\u202f]\d{3}(?!\d)){1,6}/g;
/** A number with separators that does not start its word, as in `n=10,371,582` and `1956.7→1864.2`. */
const INNER_NUMBER = /(?<=[^\s(\d.,A-Za-z\u2063])(?<!\d~[:;])(?=\d{1,15}(?:[.,]|~[:;])\d)/g;

/** Each character with the next: `行列 列積 積`. Unlike a dictionary, this finds any word of any language. */
export const characterPairs = (run: string): string[] => Array.from(run, (_, index) => run.slice(index, index + 2));

export const toIndexText = (text: string): string =>
  signsAsLetters(text)
    .normalize('NFC')
    .replace(/[\u200b\u2063\ufeff]/g, '')
    .replace(GROUPED_NUMBER, (number) => number.replace(/\D/g, (mark) => (mark === '_' ? UNDERSCORE : SPACE)))
    .replace(CJK_RUN, (run) => BREAK + characterPairs(run).join(BREAK) + BREAK)
    .replace(INNER_NUMBER, BREAK);

export const fromIndexText = (text: string): string =>
  text
    .replace(PAIR_END, '')
    .replace(/(?<=[A-Za-z])[\u01c1\u01c2]/g, (letter) => (letter === SHARP ? '#' : '++'))
    .replace(/ ?\u2063/g, '')
    .replace(/(?<=\d)~[:;](?=\d)/g, (mark) => (mark === UNDERSCORE ? '_' : ' '));
