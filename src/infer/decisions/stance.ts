import { STANCES, type NoteContext, type Stance } from '../../model/note.ts';
import { BARE_STANCE_WORDS, HEDGE_WORDS, OPTION_WORDS, STANCE_WORDS, STEP_WORDS } from './vocabulary.ts';

/** The config's verdict words. They come before the built-in ones. */
export type OwnWords = NoteContext['verdicts'];

/** Only the opening of a verdict is read. */
const OPENING = 240;

/** Whether `text` opens with the whole word. Chinese and Japanese words have no boundary to check. */
export const opensWith = (text: string, word: string): boolean =>
  text.startsWith(word) && (/[\u3040-\u9fff]$/.test(word) || !/^[\p{L}\p{N}_-]/u.test(text.slice(word.length)));

/** The state of a record, which says nothing of the idea that it is about. */
const FORMAL = /^(?:accepted|approved)(?: ?[(·]|$)/;
const CLAUSE_BREAK = new RegExp(
  String.raw`[,;:!.](?= |$)|[()[\]（），。；：—–·&]| - |(?<=\b(?:${STEP_WORDS.join('|')})) (?:and|but|then) `,
);
/** `Ship the lookup table` takes an idea up, and `Ship the current kernel` does not. */
const TAKES_UP = /^(?:ship|adopt) (?!(?:the )?(?:current|existing|old|previous|no|nothing|none|neither|as)\b)/;
/** Capitals run a verdict together with its details: `REJECTED-RESTORED`, `NO-CODE REJECTED`. */
const SHOUTED = /^\W*(?:(?!NOT|NEVER|UN)[A-Z]+[ -]){0,2}(?:REJECTED|REVERTED|DISCARDED)(?:-[A-Z]+)*(?:[.,]|$)/;
/** A program rejects its input. */
const OF_AN_INPUT =
  /^rejected (?:at|by|in|before) (?:the )?(?:build|pars|compil|validat|load|admission|run ?time|start|forward|dispatch)/;
const REVERSED = /\b(?:then|later|now) (?:re-?)?(?:accepted|adopted|kept|shipped|landed|revived|reinstated)\b/;
const IS = /^(?<idea>.{1,60}?) (?:is|are|was|were|has been|stays|remains) (?:\w+ly |now |also |still )?(?<verdict>.+)/;
const AN_IDEA = new RegExp(`^(?:it|this|both|all)$|\\b(?:${OPTION_WORDS.join('|')}|patch|prototype)s?(?: \\w?\\d+)?$`);

const clausesOf = (text: string): string[] =>
  text
    .split(CLAUSE_BREAK)
    .map((clause) =>
      clause.replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, '').replace(/^(?:and|still|hypothesis(?! \w?\d)) /, ''),
    )
    .filter((clause) => /\p{L}/u.test(clause));

function stanceOfClause(clause: string, own: OwnWords): Stance | null {
  return (
    STANCES.find((side) => own?.[side]?.some((word) => opensWith(clause, word.toLowerCase()))) ??
    STANCES.find(
      (side) => BARE_STANCE_WORDS[side].includes(clause) || STANCE_WORDS[side].some((word) => opensWith(clause, word)),
    ) ??
    (TAKES_UP.test(clause) ? 'kept' : null)
  );
}

/** An unfilled template: `keep | discard`. */
export const isChoice = (verdict: string): boolean =>
  /^[\p{L} -]+(?:\||\/ |(?:, \p{L}+)+,? or )/u.test(verdict.slice(0, OPENING).replace(/ \(\p{L}+\)/gu, ''));

/**
 * The side that a verdict takes, when its first words leave no doubt. `terse` says that the text is a field or a cell,
 * where whatever "is rejected" is the idea. In running text it may be an input.
 */
export function stanceOf(verdict: string, own?: OwnWords, terse = true): Stance | null {
  const text = verdict
    .slice(0, OPENING)
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/^[^\p{L}\p{N}]+/u, '');
  if (isChoice(text) || /^\p{L}+\/\p{L}/u.test(text)) return null;
  const sentence = text.split(/[.!?](?= |$)|。/, 1)[0] ?? '';
  if (text[sentence.length] === '?' || REVERSED.test(sentence)) return null;
  if (SHOUTED.test(verdict)) return 'discarded';
  if (OF_AN_INPUT.test(sentence)) return null;
  const isFormal = FORMAL.test(sentence);
  for (const clause of clausesOf(sentence).slice(isFormal ? 1 : 0)) {
    if (/\b(?:if|unless|whether)\b/.test(clause)) return null;
    const { idea = '', verdict: said = '' } = IS.exec(clause)?.groups ?? {};
    const isOfIdea = said !== '' && !/^(?:no|why)\b/.test(idea) && (terse || AN_IDEA.test(idea));
    const stance = stanceOfClause(clause, own) ?? (isOfIdea ? stanceOfClause(said, own) : null);
    if (stance === 'kept') {
      const rest = sentence.slice(sentence.indexOf(clause)).split(/[;—–]|: /, 1)[0] ?? '';
      const isHedged = rest.split(/[^\p{L}]+/u).some((word) => HEDGE_WORDS.includes(word));
      // What "is kept" or "remains" is as often the old code.
      return isHedged || (said !== '' && !stanceOfClause(clause, own) && !AN_IDEA.test(idea)) ? null : stance;
    }
    if (stance || !STEP_WORDS.some((word) => opensWith(clause, word))) return stance ?? (isFormal ? 'kept' : null);
  }
  return isFormal ? 'kept' : null;
}

/** On a record's status line, `Accepted` is said of the record. */
export function stanceOfStatus(status: string, own?: OwnWords): Stance | null {
  const stance = stanceOf(status, own, false);
  return stance === 'kept' &&
    /^\W*(?:accepted|approved)\b/i.test(status) &&
    !own?.kept?.some((word) => /^accepted$/i.test(word))
    ? null
    : stance;
}
