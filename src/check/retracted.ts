/** Places that still quote a value which a correction names. In the corrected session itself it is crossed out. */
import type { Diagnostic } from '../model/diagnostic.ts';
import type { Span } from '../model/document.ts';
import { retractedValue } from '../model/messages/check.ts';
import { sessionAt } from '../model/note.ts';
import type { Correction, Notebook, PublishedNote, SessionRef } from '../model/notebook.ts';
import { parseQuantity, scanQuantities } from '../quantity/parse.ts';
import type { Quantity } from '../quantity/quantity.ts';
import { withFragment } from '../model/url.ts';
import { around, isStruck, lineFinder, passagesOf, type Passage } from './passages.ts';

interface Retracted {
  /** As the correction wrote it. */
  text: string;
  value: Quantity;
  correction: Correction;
}

/** A sentence with one of these already tells its reader. */
const ACKNOWLEDGED =
  /retract|withdr[ae]w|supersed|corrected|\bvoid\b|rétract|corrigé|zurückgezogen|korrigiert|撤回|更正|作废|訂正/i;

/** So many digits seldom recur by chance. A shorter figure counts only where its session is named too. */
const DISTINCTIVE_DIGITS = 4;

export function findRetracted(notebook: Notebook): Diagnostic[] {
  const retracted = notebook.corrections.flatMap((correction) =>
    correction.values.flatMap((text) => {
      const decimal = notebook.notes.get(correction.of.path)?.decimal ?? 'point';
      const value = parseQuantity(text, decimal);
      return value ? [{ text, value, correction }] : [];
    }),
  );
  if (retracted.length === 0) return [];
  return [...notebook.notes.values()].flatMap((note) =>
    [...passagesOf(note.document)].flatMap((passage) => inPassage(note, passage, retracted)),
  );
}

function inPassage(note: PublishedNote, passage: Passage, retracted: Retracted[]): Diagnostic[] {
  const lineAt = lineFinder(passage);
  return scanQuantities(passage.text, note.decimal).flatMap(({ quantity, span }) => {
    const alike = retracted.filter(({ value }) => isSameFigure(quantity, value));
    if (alike.length === 0 || isStruck(passage, span)) return [];
    const line = lineAt(span[0]);
    const session = note.sessions[sessionAt(note, line)];
    const isHere = (ref: SessionRef | null): boolean =>
      ref !== null && (ref.url === note.url || ref.url === withFragment(note.url, session?.anchor ?? null));
    if (alike.some(({ correction }) => isHere(correction.of) || isHere(correction.by))) return [];
    const quoted = alike.find((one) => isQuoted(one, quantity, passage, span, session ?? null));
    return quoted
      ? [retractedValue({ path: note.path, line }, passage.text.slice(...span), quoted.text, quoted.correction)]
      : [];
  });
}

/** Equal, or rounded from it. */
function isSameFigure(quote: Quantity, value: Quantity): boolean {
  if (quote.unit !== null && value.unit !== null && quote.unit !== value.unit) return false;
  if (quote.value === value.value) return true;
  const rounded = quote.resolution > value.resolution && digitsOf(quote) >= DISTINCTIVE_DIGITS;
  return rounded && Math.abs(quote.value - value.value) <= quote.resolution / 2;
}

/** The zeros that end a whole number are no evidence, and nor are the digits of a size such as 4096. */
function digitsOf({ value, resolution }: Quantity): number {
  if (resolution >= 1 && Number.isInteger(Math.log2(value))) return 1;
  const digits = String(Math.round(Math.abs(value) / resolution));
  return (resolution >= 1 ? digits.replace(/0{1,30}$/, '') : digits).length;
}

function isQuoted(
  { value, correction: { of } }: Retracted,
  quote: Quantity,
  passage: Passage,
  span: Span,
  session: PublishedNote['sessions'][number] | null,
): boolean {
  const { before, after } = around(passage.text, span);
  if (ACKNOWLEDGED.test(before + after)) return false;
  const row = passage.cell?.neighbours.map(({ text }) => text.slice(0, 100)) ?? [];
  if (names([before, after, ...row].join(' '), of)) return digitsOf(quote) > 1 || quote.unit !== null;

  const date = session?.date?.source === 'git' ? null : session?.date?.value;
  if (date && of.date && date < of.date.slice(0, date.length)) return false;
  const sameSession = of.label !== null && session?.label?.value === of.label;
  if (quote.value !== value.value) return quote.unit !== null || sameSession;
  const shortest =
    quote.unit !== null && (quote.unit === value.unit || sameSession) ? DISTINCTIVE_DIGITS - 1 : DISTINCTIVE_DIGITS;
  return digitsOf(quote) >= shortest;
}

function names(text: string, { label, path }: SessionRef): boolean {
  const words = (phrase: string): string => ` ${phrase.toLowerCase().replace(/[^a-z\d]+/g, ' ')} `;
  return (
    text.includes(path.slice(path.lastIndexOf('/') + 1)) ||
    (label !== null && /\d/.test(label) && words(text).includes(words(label)))
  );
}
