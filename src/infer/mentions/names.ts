import type { Link, PlainText, Span } from '../../model/document.ts';
import { LABEL_PATTERN, isEveryday, parseLabel } from '../../model/label.ts';
import { matchesOf } from '../../text/matches.ts';
import type { Mention } from '../../model/note.ts';

/** A stretch of text that may name a session. */
export interface Name extends Pick<Mention, 'kind' | 'target'> {
  span: Span;
}

const LABEL = new RegExp(String.raw`(?<![\w.]|[a-z\d]-(?=[ser]\d))${LABEL_PATTERN}(?!_|\.[a-z]|-[a-z]{1,30}-)`, 'gi');
const NOTE_PATH = /^[^\s*<>{}|]{1,300}\.(?:md|markdown|mdx|txt)(?:#\S{0,200}|:\d{1,6}(?:-\d{1,6})?)?$/i;

/** Files that are no notes. A folder, or a path with no extension, may lead to one. */
const NOT_A_NOTE = /^(?:[a-z][a-z\d+.-]{0,30}:|\/\/|#)|\.(?!md|markdown|txt)[a-z]{1,5}(?:#[^#]{0,200})?$/i;

export const isNotePath = (text: string): boolean => NOTE_PATH.test(text);

export const mayLeadToNote = ({ kind, target }: Link): boolean => kind === 'link' && !NOT_A_NOTE.test(target);

/** "Step 2" and "run 3" are mostly parts of the note at hand. */
function isDistinctive(written: string): boolean {
  const label = parseLabel(written);
  return label !== null && (!isEveryday(label) || /\d\d/.test(written));
}

/** Among records with padded numbers, a correction may give only the number: "amended by 0045, 0047". */
const BARE_NUMBERS =
  /\b(?:(?:supersed|amend|correct|retract)(?:e?s|ed by)) 0\d{2,4}(?:(?:,|,? and) 0\d{2,4}){0,8}(?![\w%]|[.,]\d)/gi;

function bareNames(text: string, own: string | undefined): Name[] {
  const series = /^(\D*)0\d{2,4}$/.exec(own ?? '')?.[1];
  return (series === undefined ? [] : matchesOf(BARE_NUMBERS, text)).flatMap((list) =>
    [...list[0].matchAll(/\d+/g)].map(({ index, 0: digits }): Name => {
      const start = list.index + index;
      return { kind: 'label', target: series + digits, span: [start, start + digits.length] };
    }),
  );
}

/** A quick test that spares most passages a closer look. */
export const mayName = ({ text, code }: PlainText): boolean =>
  /[sy] 0\d\d/.test(text) ||
  (code !== undefined && /\.(?:md|markdown|txt)/i.test(text)) ||
  (/[^\s\d.,(][ _-]?#?\d/.test(text) && text.search(LABEL) >= 0);

/** In written order. A label within a link or within code is part of that, and no name of its own. */
export function namesIn({ text, code = [] }: PlainText, links: Link[], ownLabel?: string): Name[] {
  const taken: { span: Span; kind: Name['kind'] | null; target: string }[] = [];
  for (const link of links) {
    taken.push({
      span: [link.offset, link.offset + link.text.length],
      kind: mayLeadToNote(link) ? 'link' : null,
      target: link.target,
    });
  }
  for (const span of code) {
    const target = text.slice(span[0], span[1]);
    taken.push({ span, kind: isNotePath(target) ? 'path' : null, target });
  }
  for (const { index, 0: target } of matchesOf(LABEL, text)) {
    if (isDistinctive(target)) taken.push({ span: [index, index + target.length], kind: 'label', target });
  }

  taken.push(...bareNames(text, ownLabel));

  const names: Name[] = [];
  let end = 0;
  for (const { span, kind, target } of taken.toSorted((a, b) => a.span[0] - b.span[0])) {
    if (kind && span[0] >= end) names.push({ kind, target, span });
    end = Math.max(end, span[1]);
  }
  return names;
}
