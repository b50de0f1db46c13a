import type { Link, PlainText, Span } from '../../model/document.ts';
import { LABEL_PATTERN, isEveryday, parseLabel } from '../../model/label.ts';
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

/** In written order. A label within a link or within code is part of that, and no name of its own. */
export function namesIn({ text, code = [] }: PlainText, links: Link[]): Name[] {
  const taken = [
    ...links.map((link) => ({
      span: [link.offset, link.offset + link.text.length] satisfies Span,
      name: mayLeadToNote(link) ? { kind: 'link' as const, target: link.target } : null,
    })),
    ...code.map((span) => {
      const target = text.slice(...span);
      return { span, name: isNotePath(target) ? { kind: 'path' as const, target } : null };
    }),
    ...[...text.matchAll(LABEL)].map(({ index, 0: target }) => ({
      span: [index, index + target.length] satisfies Span,
      name: isDistinctive(target) ? { kind: 'label' as const, target } : null,
    })),
  ].toSorted((a, b) => a.span[0] - b.span[0]);

  const names: Name[] = [];
  let end = 0;
  for (const { span, name } of taken) {
    if (name && span[0] >= end) names.push({ ...name, span });
    end = Math.max(end, span[1]);
  }
  return names;
}
