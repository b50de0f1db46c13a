import type { HeadingBlock } from '../../model/document.ts';
import type { Stance } from '../../model/note.ts';
import { plainCell } from '../../model/pointer.ts';
import { opensWith, stanceOf, type OwnWords } from './stance.ts';
import {
  DECISION_WORDS,
  GROUP_HEADINGS,
  HEADING_LINKS,
  HEADING_QUALIFIERS,
  PLURAL_WORDS,
  VERDICT_WORDS,
} from './vocabulary.ts';

export interface DecisionHeading {
  /** What follows the colon or dash in `Decision 3: keep the cache`. */
  statement: string | null;
  plural: boolean;
}

const NAMES = [...PLURAL_WORDS, ...DECISION_WORDS, ...VERDICT_WORDS];
const LONGEST_HEADING = 400;
const LONGEST_VERDICT = 7;

function afterWord(text: string, words: string[]): string | null {
  const lower = text.toLowerCase();
  const word = words.find((candidate) => opensWith(lower, candidate));
  return word === undefined ? null : text.slice(word.length).trimStart();
}

/** A heading less its section number and emoji. */
export const bareHeading = (text: string): string =>
  plainCell(text.slice(0, LONGEST_HEADING)).replace(/^(?:[^\p{L}\d([]|\d[\d.]{0,6}[a-z]?[.)]\s|\d+(?:\.\d+)+\s)+/u, '');

/** `Final verdict` is a verdict. */
export const unqualified = (name: string): string => afterWord(name, HEADING_QUALIFIERS) ?? name;

/** Reads `Decision`, `2. Decisions`, `The verdict` and `Decision 3 — …`. Any other heading gives null. */
export function readHeading({ text, depth }: HeadingBlock): DecisionHeading | null {
  const named = unqualified(bareHeading(text).replace(/^\d+ /, ''));
  const rest = afterWord(named, NAMES)?.replace(/^#?\d+[a-z]?\b\.? ?/, '');
  if (rest === undefined) return null;

  const plural = afterWord(named, PLURAL_WORDS) !== null;
  if (/^[:：—–-]/.test(rest)) return { statement: rest.slice(1).trim() || null, plural };
  // A title such as `Verdicts on the night's runs` is followed by an introduction.
  const isPlain = rest === '' || (depth > 1 && (/^[(（,]/.test(rest) || afterWord(rest, HEADING_LINKS) !== null));
  return isPlain ? { statement: null, plural } : null;
}

export interface CarriedVerdict {
  subject: string;
  verdict: string;
  stance: Stance;
}

const PIECE_BREAK = /[:：(（[]|\s[—–|→-]\s|——|[❌✅✗✓]|,\s|\s(?=[A-Z]{4,}[\s\W]*$)/gu;
const ENDS_IN_VERDICT = /\s(?:is|are|was|were) (?:\w+ly )?((?:not )?\p{L}+)(?: (?:on|by|for|as|after)\b.*)?$/u;

/** A verdict that stands apart at either end of a heading: `Wider loads (dropped)`, `Rejected: a second buffer`. */
export function carriedVerdict(heading: string, own: OwnWords): CarriedVerdict | null {
  const text = bareHeading(heading);
  if (text.endsWith('?')) return null;
  const tidy = (piece: string): string => piece.replace(/^[\s:：—–|→,)\]❌✅✗✓(（[-]+|[\s:：—–|,❌✅✗✓-]+$/gu, '');
  const read = (subject: string, piece: string): CarriedVerdict | null => {
    const verdict = tidy(piece).replace(/^([^([（]*)[)\]）]/, '$1');
    const words = verdict.split(' ').length;
    const stance =
      words <= LONGEST_VERDICT && !/\b(?:are|were)\b/.test(verdict) && /\p{L}{2}/u.test(subject)
        ? stanceOf(verdict, own, false)
        : null;
    // `(kept for reference)` is said of the section.
    const isOfSection = stance === 'kept' && /^and\b|\b(?:for|as|here|state|version)\b/i.test(verdict);
    return stance && !isOfSection ? { subject: tidy(subject), verdict, stance } : null;
  };
  const breaks = Array.from(text.matchAll(PIECE_BREAK), ({ index }) => index).filter((index) => index > 0);
  for (const index of breaks) {
    const found = read(text.slice(0, index), text.slice(index));
    if (found) return found;
  }
  const [first] = breaks;
  const leading =
    first !== undefined &&
    // What follows in `Landed (this pass)` or `Deferred — tracked elsewhere` is a remark, and no idea.
    !/^(?:[,(（]|\s[—–-]\s\p{Ll}+ed (?:as|in|by|to|for|on)\b)/u.test(text.slice(first)) &&
    text.slice(0, first).split(' ').length <= 3 &&
    read(text.slice(first), text.slice(0, first));
  const said = ENDS_IN_VERDICT.exec(text);
  const ending = said && !/\b(?:why|when|how|if|what|that|are)\b/i.test(text) && read(text, said[1] ?? '');
  return leading || (ending && ending.stance !== 'kept' ? ending : null);
}

/** The stance of all that stands under `What didn't work` or `Rejected ideas`. */
export function groupStance(heading: string): Stance | null {
  const name = bareHeading(heading)
    .toLowerCase()
    .replace(/\s*[(:—].*|[^\p{L}]+$/u, '');
  return GROUP_HEADINGS.find(([, words]) => words.test(name))?.[0] ?? null;
}
