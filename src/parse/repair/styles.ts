import type { Survey } from '../survey.ts';
import type { Draft } from './draft.ts';

/** The mask has put a stand-in for the `<` of a tag that a note may not use. */
const OPENS = /^\s*[\u2e00-\u2e2e]style(?: [^>]*)?>/i;
const CLOSES = /[\u2e00-\u2e2e]\/style>\s*$/i;

/** Jupyter and pandas put a style sheet above each table. One on lines of its own is no text of the author's. */
export function dropStyleSheets(draft: Draft, { code }: Survey): void {
  let next = 0;
  let start = -1;
  draft.lines.forEach((line, index) => {
    while ((code[next]?.[1] ?? Infinity) <= index) next++;
    const isCode = (code[next]?.[0] ?? Infinity) <= index + 1;
    if (!isCode && OPENS.test(line)) start = index;
    // A heading or a fence shows that the tag was never closed.
    else if (/^(?:#{1,6} |```|~~~)/.test(line)) start = -1;
    if (start < 0 || !CLOSES.test(line)) return;
    for (let within = start; within <= index; within++) draft.replace(within, ['']);
    draft.take(start, index + 1);
    draft.report('style-sheet', start);
    start = -1;
  });
}
