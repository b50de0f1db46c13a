/** Retracted figures in plain text: search excerpts, the brief and summaries. */
import type { PublishedNote } from '../model/notebook.ts';

/** A pattern for any of these figures, each matched whole: `1864` is not found in `21864` or `1864.2`. */
export function figuresPattern(figures: string[]): string {
  const escaped = [...new Set(figures)]
    .toSorted((a, b) => b.length - a.length)
    .map((figure) => figure.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  return `(?<![\\w\\u00c0-\\u00d6\\u00d8-\\u00f6\\u00f8-\\u052f]|\\d[.,])(?:${escaped.join('|') || '(?!)'})(?![.,]?\\d)`;
}

/** A text that was taken from those lines of a note, with `[retracted]` after each figure that is. */
export function flagRetracted(
  text: string,
  note: Pick<PublishedNote, 'retracted'>,
  first: number,
  last: number,
): string {
  const quotes = note.retracted.filter(({ isSure, line }) => isSure && first <= line && line <= last);
  if (quotes.length === 0) return text;
  const pattern = figuresPattern(quotes.flatMap((quote) => [quote.text, quote.number]));
  return text.replace(new RegExp(pattern, 'g'), '$& [retracted]');
}
