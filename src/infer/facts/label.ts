import { LABEL_PATTERN, isEveryday, isSeriesWord, parseLabel } from '../../model/label.ts';
import { withoutExtension } from '../../model/url.ts';
import { applyRules, fact, fieldsNamed, firstOf, isAtTop, type Rule } from './part.ts';

const LEADING = new RegExp(
  String.raw`^${LABEL_PATTERN}(?:(?:\s?\+\s?|\.\.|[–/-])${LABEL_PATTERN}|(?:\.\.|–)\d{1,5}\b){0,5}`,
  'i',
);

/** What parts a title: `Matmul — S20 (2026-07-22)`. */
const TITLE_BREAK = /\s[—–·|-]\s|[:：(（[]\s?|——/;

/** `S3 upload` and `S24 Ultra` are products, and `Run 4 threads` is an order. */
const NOT_A_LABEL = /^\s(?:ultra|bucket|upload|download|storage|object|client|read|write|express|threads|times)s?\b/i;

/** The label that a text opens with. One that was written as a slug gets its usual spelling. */
export function leadingLabel(text: string): string | null {
  const written = LEADING.exec(text)?.[0];
  const label = written ? parseLabel(written) : null;
  if (!written || !label || NOT_A_LABEL.test(text.slice(written.length, written.length + 12))) return null;
  if (isEveryday(label) && label.number > 999) return null;
  return written
    .replace(/(?<=\d[a-z]?)-(?=[a-z])/gi, '–')
    .replace(/\b[ser](?=\d)/g, (letter) => letter.toUpperCase())
    .replace(/\b([a-zé]{2,})[_-](?=\d)/gi, (_, word: string) => spell(word));
}

/** An abbreviation is joined to its number (`ADR-0042`), and a word stands apart (`round 30`). */
function spell(word: string): string {
  const label = parseLabel(`${word} 1`);
  const isWord = isSeriesWord(word) && (word.length > 4 || (label !== null && isEveryday(label)));
  return isWord ? `${word} ` : `${word.toUpperCase()}-`;
}

/** A heading may open with a section number or an emoji. */
export const labelInTitle = (title: string): string | null =>
  firstOf(title.slice(0, 300).split(TITLE_BREAK).slice(0, 4), (piece) =>
    leadingLabel(piece.replace(/^(?:\d{1,4}\.\s|[\d-]{10}\s|[^\p{L}\p{N}]{1,6})/u, '')),
  );

const withoutDate = (name: string): string => name.replace(/^\d{4}[-_]?\d\d[-_]?\d\d[-_ ]/, '');

/** `adr/0084-title.md` is ADR-0084. */
function numberedInFolder(path: string[]): string | null {
  const digits = /^\d{1,5}(?=[-_ ][a-z]|$)/i.exec(path.at(-1) ?? '')?.[0];
  const word = path.at(-2)?.replace(/s$/, '') ?? '';
  if (!digits || !isSeriesWord(word) || /^20\d\d$/.test(digits)) return null;
  return spell(word.charAt(0).toUpperCase() + word.slice(1)) + digits;
}

const labelOfSegments = (path: string[]): string | null =>
  leadingLabel(withoutDate(path.at(-1) ?? '')) ?? numberedInFolder(path);

/** The label that a note has by its path alone. */
export const labelOfPath = (path: string): string | null => labelOfSegments(withoutExtension(path).split('/'));

const RULES: Rule<string>[] = [
  ({ title }) => fact(title && labelInTitle(title.text), 'title', title?.line),
  ({ path }) => fact(labelOfSegments(path), 'path'),
  (part) =>
    firstOf(fieldsNamed(part, 'label'), (field) => {
      const text = /^#?\d/.test(field.value) ? `${field.key} ${field.value}` : field.value;
      return isAtTop(part, field) ? fact(leadingLabel(text), field.source, field.line) : null;
    }),
  // `0084 — Title`, as records are numbered outside a folder that names their kind.
  ({ title }) => fact(/^0\d{2,4}(?=\s?[—–:.-]\s)/.exec(title?.text ?? '')?.[0], 'title', title?.line),
];

export const readLabel: Rule<string> = (part) => applyRules(RULES, part);
