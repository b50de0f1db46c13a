import type { Element as HtmlElement } from 'hast';
import type { Heading, PhrasingContent, RootContent } from 'mdast';
import { positionAt, type Element } from '../../model/tree.ts';
import { tableFromHtml } from './table.ts';

/** Headings, tables and breaks become the nodes that Markdown gives them, and so are read and linked alike. */
export function fromElement(
  source: HtmlElement,
  children: RootContent[],
  line: number,
  inFlow: boolean,
): RootContent[] {
  const position = positionAt(line);
  const tag = source.tagName;
  if (tag === 'br') return [{ type: 'break', data: { tag: true }, position }];
  const element: Element = { type: 'element', tag, attributes: attributesOf(source), children, position };
  if (!inFlow) return [element];
  const table = tag === 'table' ? tableFromHtml(element) : null;
  if (table) return [...anchorOf(element), ...table];
  if (!/^h[1-6]$/.test(tag)) return [element];
  const heading: Heading = {
    type: 'heading',
    depth: Number(tag[1]) as Heading['depth'],
    children: children as PhrasingContent[],
    position,
  };
  return [...anchorOf(element), heading];
}

/** What keeps an element's id when the element itself is replaced. */
function anchorOf({ attributes: { id }, position }: Element): Element[] {
  return id ? [{ type: 'element', tag: 'a', attributes: { id }, children: [], position }] : [];
}

function attributesOf({ properties }: HtmlElement): Record<string, string> {
  const entries = Object.entries(properties).map(([name, value]) => [name, value === true ? name : String(value)]);
  return Object.fromEntries(entries) as Record<string, string>;
}
