/** How typed words are matched against labels and sentences, by `find` and on the metric pages. */

/** The ways in which people write one thing. */
const SPELLINGS: [RegExp, string][] = [
  [/\b(?:single|one|1)[ -]?thread(?:ed)?\b/g, '1t'],
  [/\b(\d{1,3})[ -]threads?\b/g, '$1t'],
  [/\b(?:fp|float)(?=(?:8|16|32|64)\b)/g, 'f'],
  [/(?<=\d),(?=\d{3}(?!\d))/g, ''],
  [/[²³]/g, ' '],
];

/** In lower case, with no accents, and with one spelling of each thing. */
export function fold(text: string): string {
  const plain = text
    .toLowerCase()
    .replaceAll('_', ' ')
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '');
  return SPELLINGS.reduce((folded, [pattern, spelling]) => folded.replace(pattern, spelling), plain);
}

export interface Term {
  word: string;
  /** Typed with a minus before it. */
  isExcluded: boolean;
  isNumber: boolean;
  /** For folded text. */
  pattern: RegExp;
  /** Of a word such as `f32`, which names one choice of several: what names any of them. */
  choices?: RegExp;
}

const MOST_TERMS = 16;

/**
 * A word matches from its start, less an English ending. One of two letters matches whole. A number matches whole, but
 * `1864` finds `1864.2`, and `1024` finds `matmul1024`.
 */
function patternOf(word: string, isNumber: boolean): RegExp {
  const stem = word.replace(/(?<=[a-z]{4})(?:ing|ed|e?s)$/, '').replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  if (isNumber) return new RegExp(`(?<!\\d\\.?|\\b[a-z]{1,2})${stem}(?!\\d)`);
  const start = /^\d/.test(word) ? '(?<![\\d.])' : /^[a-z]/.test(word) ? '(?<![a-z])' : '';
  const end = /\d$/.test(word) ? '(?!\\d)' : /^[a-z\d]{1,2}$|^\d/.test(word) ? '(?![a-z])' : '';
  return new RegExp(start + stem + end);
}

function choicesOf(word: string): Pick<Term, 'choices'> {
  if (/^\d+t$/.test(word)) return { choices: /\b(?:\d+t|par|parallel|mt|thr|threaded|multi\w*)\b/ };
  return /^[a-z]+\d+$/.test(word) ? { choices: new RegExp(`(?<![a-z])${word.replace(/\d+/, '\\d')}`) } : {};
}

export function termsOf(query: string): Term[] {
  const typed = fold(query.slice(0, 500)).match(/\S+/g) ?? [];
  return typed
    .flatMap((one) => {
      const isExcluded = /^-[^\d-]|^-\d+[a-z]/.test(one);
      const words = one.match(/[\p{L}\p{N}](?:[\p{L}\p{N}]|\.(?=\d)|\+\+)*/gu) ?? [];
      return words.map((word) => {
        const isNumber = /^[\d.]+$/.test(word);
        return { word, isExcluded, isNumber, pattern: patternOf(word, isNumber), ...choicesOf(word) };
      });
    })
    .slice(0, MOST_TERMS);
}
