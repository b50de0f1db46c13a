/** A note's running text and cells, one stretch at a time, for the rules that read figures. */
import type { Document, PlainText, Span } from '../model/document.ts';

export interface Passage extends PlainText {
  line: number;
  /** For text that follows a table, with no heading or code between: which table. */
  under?: number;
  /** For a cell: where it lies, and the whole of its row. */
  cell?: { table: number; row: number; column: number; neighbours: PlainText[] };
}

/** Code blocks are left out: they hold what a program printed. */
export function* passagesOf({ blocks }: Document): Generator<Passage> {
  let table = 0;
  let under: number | undefined;
  for (const block of blocks) {
    if (block.kind === 'code' || block.kind === 'heading') under = undefined;
    if (block.kind === 'code') continue;
    if (block.kind !== 'table') {
      yield under === undefined ? block : { under, ...block };
      continue;
    }
    for (const [row, { line, cells }] of block.rows.entries()) {
      for (const [column, cell] of cells.entries())
        yield { line, cell: { table, row, column, neighbours: cells }, ...cell };
    }
    under = table++;
  }
}

/** How many of a sorted list's items come before an offset. */
export function countBefore<Item>(items: readonly Item[], isBefore: (item: Item) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isBefore(items[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Gives the line of an offset. In a cell a line break is a `<br>`, which starts no new line of the file. */
export function lineFinder({ text, line, cell }: Passage): (offset: number) => number {
  let breaks: number[] | undefined;
  return (offset) => {
    breaks ??= cell ? [] : Array.from(text.matchAll(/\n/g), ({ index }) => index);
    return line + countBefore(breaks, (at) => at < offset);
  };
}

export function isStruck({ struck = [] }: PlainText, [start, end]: Span): boolean {
  const last = struck[countBefore(struck, ([from]) => from < end) - 1];
  return last !== undefined && last[1] > start;
}

const REACH = 400;
const SENTENCE_END = /[.!?]\s+(?!\p{Ll}|\d)(?<!\bvs\.\s)|[。！？]/gu;

/** The rest of the sentence on each side of a span. */
export function around(text: string, [start, end]: Span): { before: string; after: string } {
  return {
    before:
      text
        .slice(Math.max(0, start - REACH), start)
        .split(SENTENCE_END)
        .at(-1) ?? '',
    after: text.slice(end, end + REACH).split(SENTENCE_END, 1)[0] ?? '',
  };
}

/** Whether a figure is the value of a setting, as in `N=128`. */
export const isAssigned = (text: string, [start]: Span): boolean =>
  /\w=$/.test(text.slice(Math.max(0, start - 2), start));
