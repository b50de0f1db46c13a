/** Sentences, for quoting an author. */
import type { PlainText, Span } from '../model/document.ts';
import { matchesOf } from './matches.ts';

const END = /[.!?]["'”’»)\]]{0,3}(?=\s)|[。！？]/g;
const ABBREVIATION =
  /(?:^|[\s(])(?:e\.g|i\.e|vs|cf|approx|incl|excl|resp|fig|eq|sec|al|ca|z\.b|bzw|ex|p|\d{1,2}(?<=^\d+))$/i;

/** Chinese and Japanese have no spaces, so a line break in them is none. */
const WRAP_IN_CJK = /(?<=[、-ヿ一-鿿，；：])\n(?=[、-ヿ一-鿿])/g;

/** The longest quotation. */
const LONGEST = 320;

/** In order, and covering the whole text. */
export function sentenceSpans({ text, code = [] }: PlainText): Span[] {
  const spans: Span[] = [];
  let start = 0;
  let nextCode = 0;
  for (const { index, 0: mark } of matchesOf(END, text)) {
    while ((code[nextCode]?.[1] ?? Infinity) <= index) nextCode += 1;
    const inCode = (code[nextCode]?.[0] ?? Infinity) <= index;
    if (inCode || ABBREVIATION.test(text.slice(Math.max(start, index - 8), index))) continue;
    spans.push([start, index + mark.length]);
    start = index + mark.length;
  }
  if (start < text.length) spans.push([start, text.length]);
  return spans;
}

/** A span on one line. One that is too long is cut around the offset `focus`, with an ellipsis at each cut. */
export function quote(text: string, [start, end]: Span, focus = start): string {
  const from = end - start <= LONGEST ? start : Math.max(start, Math.min(focus - LONGEST / 2, end - LONGEST));
  const to = Math.min(end, from + LONGEST);
  let words = text.slice(from, to).replace(WRAP_IN_CJK, '').replace(/\s+/g, ' ').trim();
  // A cut inside a number would misquote it.
  if (from > start) words = `…${words.replace(/^[!-~]{1,40} ?/, '')}`;
  if (to < end) words = `${words.replace(/ ?[!-~]{1,40}$/, '')}…`;
  return words.toWellFormed();
}

export const firstSentence = (text: PlainText): string => quote(text.text, sentenceSpans(text)[0] ?? [0, 0]);
