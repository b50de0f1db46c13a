import type { Comment, Element, ElementContent, Text } from 'hast';
import type { Options } from 'remark-rehype';
import type { Body } from '../../model/body.ts';

export type Handlers = NonNullable<Options['handlers']>;
export type State = Parameters<NonNullable<Handlers['text']>>[0];

/** One that is null is left out. */
export type Properties = Record<string, Element['properties'][string]>;

/** An element whose content Shiki or KaTeX wrote. No note can set `data`. */
export const withHtml = (node: Element, html: string | undefined): Element =>
  html ? Object.assign(node, { data: { html } }) : node;

export const element = (tagName: string, properties: Properties, children: ElementContent[] = []): Element => ({
  type: 'element',
  tagName,
  properties,
  children,
});

export const text = (value: string): Text => ({ type: 'text', value });

/** No note can write this mark: in text its `<` is escaped, and in an attribute its quotes. */
const cut = (table: number | ''): Comment => ({ type: 'comment', value: `cut "${table}"` });

/** Marks nodes as the part of the body that belongs to a table. */
export const tablePart = (table: number, nodes: ElementContent[]): ElementContent[] => [cut(''), ...nodes, cut(table)];

export function cutIntoParts(html: string): Body['parts'] {
  const pieces = html.split(/<!--cut "(\d*)"-->/);
  return pieces.flatMap((piece, at) => {
    const table = pieces[at + 1] ? Number(pieces[at + 1]) : null;
    return at % 2 === 0 && (piece.trim() || table !== null)
      ? [{ html: table === null ? piece : piece.trim(), table }]
      : [];
  });
}
