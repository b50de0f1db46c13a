/** Every place that repeats a retracted figure. */
import { groupBy } from '../../model/group.ts';
import { sessionAt } from '../../model/note.ts';
import type { PublishedNote, RetractedQuote, Retraction, SessionRef } from '../../model/notebook.ts';
import { scanQuantities } from '../../quantity/parse.ts';
import type { Quantity } from '../../quantity/quantity.ts';
import { around, isStruck, lineFinder, passagesOf } from '../../text/passages.ts';
import { flagRetracted } from '../../text/retracted.ts';
import type { Directory } from '../sessions/directory.ts';
import type { Sitting } from '../sessions/sitting.ts';
import { DISTINCTIVE_DIGITS, isQuoteOf, makeVoid } from './figures.ts';
import { digitsOf } from './named.ts';
import { isEarlier } from './quoted.ts';

export interface Traced {
  retraction: Retraction;
  of: Sitting[];
  by: Sitting[];
}

/** A sentence with one of these already tells its reader. */
const ACKNOWLEDGED =
  /retract|withdr[ae]w|supersed|corrected|\bvoid\b|rétract|corrigé|zurückgezogen|korrigiert|撤回|更正|作废|訂正/i;

interface Place {
  sitting: Sitting;
  /** The sentence, and the rest of its row. */
  words: string;
  isCell: boolean;
}

/** How sure it is that an equal number is that figure. A notebook has so many cells that four digits recur by chance. */
function certainty(quote: Quantity, { retraction, of, by }: Traced, place: Place): 'sure' | 'likely' | null {
  const { figure, correction } = retraction;
  const digits = digitsOf(quote);
  const isExact = quote.value === figure.value;
  const hasUnit = quote.unit !== null && quote.unit === figure.unit;
  if (of.includes(place.sitting)) return 'sure';
  if (names(place.words, correction.of)) {
    if (digits >= 3 || (digits > 1 && quote.unit !== null && !place.isCell)) return 'sure';
    return digits > 1 || quote.unit !== null ? 'likely' : null;
  }
  if (by.includes(place.sitting)) return digits >= DISTINCTIVE_DIGITS ? 'sure' : null;

  if (of.some((sitting) => isEarlier(place.sitting, sitting))) return null;
  // A last zero tells less than another digit, and a bare count may well come out the same in another run.
  const isCount = quote.resolution >= 1 && !quote.unit && !figure.unit;
  const evidence = digits - Number(/[.,]\d*0$/.test(quote.text) && quote.resolution < 1) - Number(isCount);
  if (evidence + Number(hasUnit && !place.isCell) > DISTINCTIVE_DIGITS) return 'sure';
  if (!isExact) return quote.unit === null ? null : 'likely';
  return digits >= DISTINCTIVE_DIGITS - Number(hasUnit) ? 'likely' : null;
}

function names(text: string, { label, path }: SessionRef): boolean {
  const words = (phrase: string): string => ` ${phrase.toLowerCase().replace(/[^a-z\d]+/g, ' ')} `;
  return (
    text.includes(path.slice(path.lastIndexOf('/') + 1)) ||
    (label !== null && /\d/.test(label) && words(text).includes(words(label)))
  );
}

/** The leading digits of a number. Rounding to four digits or more leaves them, or adds one to them. */
const leadOf = (value: number): number => Number(Math.abs(value).toExponential(12).slice(0, 4).replace('.', ''));

/** Summaries and reasons are shown far from the note, where nothing else would warn of the figure. */
function flagExcerpts(note: PublishedNote): void {
  note.sessions.forEach((session, at) => {
    const last = (note.sessions[at + 1]?.line ?? Infinity) - 1;
    session.summary &&= { ...session.summary, value: flagRetracted(session.summary.value, note, session.line, last) };
  });
  note.summary &&= { ...note.summary, value: flagRetracted(note.summary.value, note, 1, Infinity) };
  note.decisions = note.decisions.map((one) => {
    const flag = (text: string): string => flagRetracted(text, note, ...one.extent);
    return { ...one, subject: flag(one.subject), verdict: flag(one.verdict), reason: one.reason && flag(one.reason) };
  });
}

/** Lists each note's quotes, and makes void those that are sure. */
export function markQuotes(notes: PublishedNote[], traced: Traced[], directory: Directory): void {
  if (traced.length === 0) return;
  const byLead = groupBy(traced, ({ retraction }) => leadOf(retraction.figure.value));
  // Reading every number of a notebook is slow, so a text must first hold some figure's first two digits.
  const starts = [...byLead.keys()].map((lead) => [...String(lead).slice(0, 2).replace(/0$/, '')].join('\\D?'));
  const mayQuote = new RegExp(`(?<![1-9])(?:${[...new Set(starts)].join('|')})`);

  for (const note of notes) {
    const sure = new Set<string>();
    for (const passage of passagesOf(note.document)) {
      if (!mayQuote.test(passage.text)) continue;
      const lineAt = lineFinder(passage);
      for (const { quantity, span } of scanQuantities(passage.text, note.decimal)) {
        const alike = [0, 1]
          .flatMap((carry) => byLead.get(leadOf(quantity.value) - carry) ?? [])
          .filter(({ retraction }) => isQuoteOf(quantity, retraction.figure));
        if (alike.length === 0 || isStruck(passage, span)) continue;
        const line = lineAt(span[0]);
        const sitting = directory.inNote(note.path)[sessionAt(note, line)] as Sitting;
        const { before, after } = around(passage.text, span);
        const row = passage.cell?.neighbours.map(({ text }) => text.slice(0, 100)) ?? [];
        const isCell = row.length > 0 && !/\p{L}{3}/u.test(before + after);
        const place = { sitting, words: [before, after, ...row].join(' '), isCell };
        const found =
          alike.find((one) => certainty(quantity, one, place) === 'sure') ??
          alike.find((one) => certainty(quantity, one, place));
        if (!found) continue;
        const quote: RetractedQuote = {
          line,
          number: quantity.text,
          text: passage.text.slice(...span),
          retraction: found.retraction,
          isSure: certainty(quantity, found, place) === 'sure',
          isTold: found.of.includes(sitting) || found.by.includes(sitting) || ACKNOWLEDGED.test(before + after),
        };
        note.retracted.push(quote);
        if (quote.isSure) sure.add(`${line} ${quantity.value}`);
      }
    }
    if (sure.size === 0) continue;
    makeVoid(note, ({ value }, line) => sure.has(`${line} ${value}`));
    flagExcerpts(note);
  }
}
