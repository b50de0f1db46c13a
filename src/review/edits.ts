import { figureValues } from '../text/figure.ts';
import type { PublishedNote } from '../model/notebook.ts';
import { OUTCOME_NAMES } from '../model/outcome.ts';
import { formatQuantity } from '../quantity/format.ts';
import { scanQuantities } from '../quantity/parse.ts';
import { withFragment, type SiteUrl } from '../model/url.ts';
import { pairUp } from './pair.ts';
import type { Edit } from './review.ts';
import { tableEdits } from './table-edits.ts';

const CONTEXT = 48;

/** The values of a note that read differently than in its old version, from top to bottom. */
export const editsOf = (old: PublishedNote, note: PublishedNote): Edit[] =>
  [...declaredEdits(old, note), ...tableEdits(old, note), ...proseEdits(old, note)].toSorted((a, b) => a.line - b.line);

function declaredEdits(old: PublishedNote, note: PublishedNote): Edit[] {
  const at = { path: note.path, url: note.url };
  const declared = ({ results }: PublishedNote): PublishedNote['results'] =>
    results.filter(({ track }) => track !== null);
  const results = pairUp(declared(old), declared(note), [({ track }) => track]).pairs.flatMap(([before, after]) => {
    const [was, now] = [figureValues(before), figureValues(after)];
    const dropped = before.value.value === after.value.value ? [] : [before.value.text];
    return was === now
      ? []
      : [{ ...at, line: after.line, what: after.name, was: { text: was }, now: { text: now }, dropped }];
  });

  const [was, now] = [old.declared.outcome, note.declared.outcome];
  if (!was || !now || was === now) return results;
  const outcome = {
    what: 'Outcome',
    was: { text: OUTCOME_NAMES[was] },
    now: { text: OUTCOME_NAMES[now] },
    dropped: [],
  };
  return [{ ...at, line: note.outcome?.line ?? 1, ...outcome }, ...results];
}

interface ProseLine {
  text: string;
  line: number;
  url: SiteUrl;
}

function proseLines({ document, url: page }: PublishedNote): ProseLine[] {
  let url = page;
  return document.blocks.flatMap((block) => {
    if (block.kind === 'heading') url = withFragment(page, block.anchor);
    if (block.kind === 'table' || block.kind === 'code') return [];
    return block.text.split('\n').map((text, offset) => ({ text, line: block.line + offset, url }));
  });
}

/** A line that differs from an old one in its digits alone. A rewritten sentence is for the forge's own diff to show. */
function proseEdits(old: PublishedNote, note: PublishedNote): Edit[] {
  const { pairs } = pairUp(proseLines(old), proseLines(note), [
    ({ text }) => text,
    ({ text }) => text.replace(/\d[\d.,]*/g, '0'),
  ]);
  return pairs.flatMap(([before, { text, line, url }]) => {
    if (before.text === text) return [];
    const olds = scanQuantities(before.text, old.decimal);
    const news = scanQuantities(text, note.decimal);
    if (olds.length !== news.length) return [];
    return news.flatMap(({ quantity, span: [start] }, index) => {
      const was = olds[index]?.quantity;
      if (!was || was.value === quantity.value) return [];
      const change = {
        was: { text: formatQuantity(was) },
        now: { text: formatQuantity(quantity) },
        dropped: [was.text],
      };
      return [{ path: note.path, line, url, what: `“${leadUpTo(text, start)}…”`, ...change }];
    });
  });
}

/** The words before a number, or the line's first when the number leads. Half a word could be half a secret. */
function leadUpTo(text: string, start: number): string {
  const end = start || Math.min(CONTEXT, text.length);
  const words = text.slice(Math.max(0, end - CONTEXT), end).toWellFormed();
  if (start === 0) return end < text.length ? words.replace(/[!-~]+$/, '') : words;
  return start > CONTEXT ? `…${words.replace(/^[!-~]* ?/, '')}` : words;
}
