/** What a figure in a sentence is called, from the words around it. */
import { anyOf, FALL, FILLER, GAIN, LOSS, RISE } from './words.ts';

/** The text around a figure. `lead` and `tail` stop at its neighbours; `clause` runs back to the start of its clause. */
export interface Around {
  lead: string;
  tail: string;
  clause: string;
}

const NAME_START =
  /.*(?:[,;:()（），。；：—|=·]\s|[(（，。；：—|、]|\s(?:and|but|while|that|which|because|so|shows?)\s)/s;
const CONJUNCTION_END = /\s(?:and|but|while)\s+$/;
const FILLER_END = new RegExp(String.raw`(?:${FILLER}|[\s:：=≈~(（,;*–—✅-])$`, 'i');
const FILLER_START = new RegExp(String.raw`^(?:${FILLER}|[^\p{L}\d])`, 'iu');
/** `At 50 rows the batch path` is named by its subject. */
const OPENING_PHRASE = /^\s*(?:at|on|in|with|for|after|under) .+? (?=the )/i;
const PREPOSITION = /^(?:into|before|after|on|in|at|for|with|under|across|via|when|from|by)$/;
/** These announce a figure, and do not say what it is of. */
const ANNOUNCES = new RegExp(
  `^(?:\\S+ )?${anyOf('results?, impact, benefit, findings?, achievements?, headline, evidence, verdict, outcome, conclusion').source}$`,
  'i',
);
const MOVES = [GAIN, LOSS, FALL, RISE];

const LONGEST_NAME = 6;

export const lastWords = (text: string, count: number): string =>
  text.trimEnd().split(/\s+/).slice(-count).join(' ').slice(-40);
export const firstWords = (text: string, count: number): string =>
  (text.split(/[,;.(（，。；]/, 1)[0] ?? '').trimStart().split(/\s+/, count).join(' ').slice(0, 40);

function trimmed(words: string, filler: RegExp): string {
  let rest = words;
  while (filler.test(rest)) rest = rest.replace(filler, '');
  return rest;
}

/** The words before a figure, less the verb that leads up to it. Too long a subject loses what qualifies it. */
function nameBefore(lead: string): string {
  const phrase = trimmed(lead.slice(-160).replace(/ \([^()]*\)|（[^（）]*）/g, ''), FILLER_END).replace(NAME_START, '');
  const words = trimmed(phrase.replace(OPENING_PHRASE, ''), FILLER_START).split(/\s+/);
  const head = words.length > LONGEST_NAME ? words.findIndex((word) => PREPOSITION.test(word)) : -1;
  const kept = head > 1 && head <= LONGEST_NAME ? words.slice(0, head) : words.slice(-LONGEST_NAME);
  const name = trimmed(kept.join(' ').slice(-60), FILLER_START);
  return /\p{L}/u.test(name) && !ANNOUNCES.test(name) ? name.replace(/^([^(]*)\)/, '$1') : '';
}

/** The words that follow a figure, up to where the sentence goes on to something else. */
function phraseAfter(tail: string, count: number): string {
  const [phrase = ''] = tail.split(/[,;(（，。；):]|\.(?!\w)|\s(?:and|but|while|when|so|[—–=|-])(?:\s|$)/, 1);
  const words = phrase.trim().split(/\s+/);
  // A phrase that is too long ends before a preposition, and not in the middle of a name.
  const end = words.slice(0, count + 1).findLastIndex((word) => PREPOSITION.test(word));
  return words.slice(0, words.length > count && end > 0 ? end : count).join(' ');
}

/** In `+6% on one core but −25% threaded`, each figure is named by the words after it. */
export function nameOf({ lead, tail, clause }: Around): string {
  const own = CONJUNCTION_END.test(lead) ? '' : nameBefore(lead);
  // In `Scan: 3.1× faster (335 → 108 µs)` the pair is of what the ratio is of.
  if (/\(\s*$/.test(lead) && clause.length > lead.length && MOVES.some((words) => words.test(own)))
    return nameBefore(clause.slice(0, -lead.length).replace(/[~≈+−-]?[\d.,–-]+ ?[x×%]$/, '')) || own;
  const [after = ''] = phraseAfter(tail, 4).split(/\s?\b(?:than|vs|versus)\b/, 1);
  return own || (/^\p{L}/u.test(after) && !MOVES.some((words) => words.test(after)) ? nameBefore(after) : '');
}

/** `Scan, faster than the heap`. A ratio with no operands needs the word that says which way it goes. */
export function nameOfMove(name: string, word: string, tail: string): string {
  const after = trimmed(phraseAfter(tail, 7), FILLER_END);
  const at = after.indexOf(word);
  const isWhole = /\b(?:than|vs|versus|over|ahead of|behind|fewer|less|more)\b.? \S/i.test(after);
  const told = at < 0 ? word : trimmed(isWhole ? after : after.slice(0, at + word.length), FILLER_START) || word;
  const isSaid = told === word && [GAIN, LOSS].some((words) => words.test(word) && words.test(name));
  return isSaid || name.includes(word) ? name : [name, told].filter(Boolean).join(', ');
}
