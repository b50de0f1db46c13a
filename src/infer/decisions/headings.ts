import type { HeadingBlock } from '../../model/document.ts';
import { plainCell } from '../../model/pointer.ts';
import { opensWith } from './stance.ts';
import { DECISION_WORDS, HEADING_LINKS, HEADING_QUALIFIERS, PLURAL_WORDS, VERDICT_WORDS } from './vocabulary.ts';

export interface DecisionHeading {
  /** What follows the colon or dash in `Decision 3: keep the cache`. */
  statement: string | null;
  plural: boolean;
}

const NAMES = [...PLURAL_WORDS, ...DECISION_WORDS, ...VERDICT_WORDS];
const LONGEST_HEADING = 400;

function afterWord(text: string, words: string[]): string | null {
  const lower = text.toLowerCase();
  const word = words.find((candidate) => opensWith(lower, candidate));
  return word === undefined ? null : text.slice(word.length).trimStart();
}

/** Reads `Decision`, `2. Decisions`, `The verdict` and `Decision 3 — …`. Any other heading gives null. */
export function readHeading({ text: heading, depth }: HeadingBlock): DecisionHeading | null {
  if (heading.length > LONGEST_HEADING) return null;
  const text = plainCell(heading).replace(/^[^\p{L}]+(?:[a-z]\. )?/u, '');
  const named = afterWord(text, HEADING_QUALIFIERS) ?? text;
  const rest = afterWord(named, NAMES)?.replace(/^#?\d+[a-z]?\b\.? ?/, '');
  if (rest === undefined) return null;

  const plural = afterWord(named, PLURAL_WORDS) !== null;
  if (/^[:：—–-]/.test(rest)) return { statement: rest.slice(1).trim() || null, plural };
  // A title such as `Verdicts on the night's runs` is followed by an introduction.
  const isPlain = rest === '' || (depth > 1 && (/^[(（,]/.test(rest) || afterWord(rest, HEADING_LINKS) !== null));
  return isPlain ? { statement: null, plural } : null;
}

const KEY_LINE = new RegExp(`^(?:${[...DECISION_WORDS, ...VERDICT_WORDS].join('|')}) ?[:：]`, 'i');

/** What follows the key in a paragraph such as `Verdict: reverted.` */
export function readKeyLine(text: string): string | null {
  const key = KEY_LINE.exec(text.slice(0, 20));
  return key && (plainCell(text.slice(key[0].length)) || null);
}
