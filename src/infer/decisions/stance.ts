import type { Decision } from '../../model/note.ts';
import { BARE_STANCE_WORDS, HEDGE_WORDS, STANCE_WORDS } from './vocabulary.ts';

/** Only the opening of a verdict is read. */
const OPENING = 120;
const STANCES = ['discarded', 'deferred', 'kept'] as const;

/** Whether `text` opens with the whole word. Chinese and Japanese words have no boundary to check. */
export const opensWith = (text: string, word: string): boolean =>
  text.startsWith(word) && (/[\u3040-\u9fff]$/.test(word) || !/^[\p{L}\p{N}_-]/u.test(text.slice(word.length)));

/** The side that a verdict takes, when its first words leave no doubt. */
export function stanceOf(verdict: string): Decision['stance'] {
  const text = verdict
    .slice(0, OPENING)
    .toLowerCase()
    .replace(/^[^\p{L}\p{N}]+/u, '')
    .replace(/^still /, '');
  const sentence = text.split(/[.;:!](?= |$)|[。；：—–]/, 1)[0] ?? '';
  // An unfilled template: `keep | discard`.
  if (/^[\p{L} ]+[|/]/u.test(sentence)) return null;

  const clause = sentence.split(/[,(，（]/, 1)[0]?.trim() ?? '';
  const stance = STANCES.find(
    (side) => BARE_STANCE_WORDS[side].includes(clause) || STANCE_WORDS[side].some((word) => opensWith(text, word)),
  );
  const isHedged = stance === 'kept' && sentence.split(/[^\p{L}]+/u).some((word) => HEDGE_WORDS.includes(word));
  return isHedged ? null : (stance ?? null);
}
