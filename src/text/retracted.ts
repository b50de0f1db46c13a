/** Retracted figures in plain text: search excerpts, the brief and summaries. */
import type { PublishedNote } from '../model/notebook.ts';
import { matchAt } from '../quantity/number.ts';

const OPENS = String.raw`(?<![\w\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u052f]|\d[.,])`;
const CLOSES = String.raw`(?![.,]?\d)`;

/** A pattern for any of these figures, each matched whole: `1864` is not found in `21864` or `1864.2`. */
export function figuresPattern(figures: string[]): string {
  const escaped = [...new Set(figures)]
    .toSorted((a, b) => b.length - a.length)
    .map((figure) => figure.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  return `${OPENS}(?:${escaped.join('|') || '(?!)'})${CLOSES}`;
}

const [OPENS_HERE, CLOSES_HERE] = [new RegExp(OPENS, 'y'), new RegExp(CLOSES, 'y')];

/** Where `figuresPattern` would first find one figure, without the cost of compiling a pattern for each. */
export function indexOfFigure(text: string, figure: string): number {
  for (let at = text.indexOf(figure); at >= 0 && at < text.length; at = text.indexOf(figure, at + 1))
    if (matchAt(OPENS_HERE, text, at) && matchAt(CLOSES_HERE, text, at + figure.length)) return at;
  return -1;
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
