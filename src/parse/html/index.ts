/**
 * Markdown leaves HTML as loose strings, with a `<details>` in one node and its end in another. The siblings are
 * parsed as one HTML fragment, in which a numbered comment holds the place of each Markdown node.
 */
import type { RootContent as HtmlNode } from 'hast';
import { fromHtml } from 'hast-util-from-html';
import type { Parents, RootContent } from 'mdast';
import { VOID_TAGS } from '../../model/html.ts';
import { lineOf, positionAt } from '../../model/tree.ts';
import { checkLimit } from '../limit.ts';
import { fromElement } from './elements.ts';

const FLOW = new Set(['root', 'blockquote', 'listItem', 'footnoteDefinition']);
const TAGS = /<(\/?)([a-z][a-z0-9]*)/gi;
/** These close themselves when the next one opens, and so do not nest. */
const SELF_CLOSING = new Set(['p', 'li', 'dt', 'dd', 'td', 'th', 'tr', 'thead', 'tbody', 'tfoot', 'colgroup']);
const HOLDER = 'cyclebook-node:';
/** The HTML parser takes quadratic time to hand over many nodes at the top of a fragment. */
const WRAPPER = 'cyclebook-root';

export function readHtml(parent: Parents): RootContent[] {
  const flow = FLOW.has(parent.type);
  const siblings = (flow ? parent.children : pairTags(parent.children)).map((node) => readAlone(node, flow));
  if (!siblings.some((node) => node.type === 'html')) return siblings;
  checkNesting(siblings);

  const firstLine = lineOf(parent);
  const waiting = new Map<string, RootContent>(
    siblings.flatMap((node, index) => (node.type === 'html' ? [] : [[`${HOLDER}${index}`, node] as const])),
  );

  function convert(node: HtmlNode, line: number, depth: number): RootContent[] {
    const start = node.position ? firstLine + node.position.start.line - 1 : line;
    const position = positionAt(start);
    if (node.type === 'text') return [{ type: 'text', value: node.value, position }];
    if (node.type === 'element') {
      if (node.tagName === WRAPPER) return node.children.flatMap((child) => convert(child, start, depth));
      checkLimit('nesting', depth, start);
      return fromElement(
        node,
        node.children.flatMap((child) => convert(child, start, depth + 1)),
        start,
        flow,
      );
    }
    if (node.type !== 'comment') return [];
    const held = waiting.get(node.value.trimEnd());
    waiting.delete(node.value.trimEnd());
    return [held ?? { type: 'comment', value: node.value, position }];
  }

  const nodes = fromHtml(fragmentOf(siblings, firstLine), { fragment: true }).children.flatMap((node) =>
    convert(node, firstLine, 1),
  );
  // Broken HTML, such as an unclosed quote, can swallow what follows it. Showing its source loses nothing.
  return waiting.size === 0 ? nodes : siblings.map(asText);
}

const asText = (node: RootContent): RootContent =>
  node.type === 'html' ? { type: 'text', value: node.value.replaceAll('&lt;', '<'), position: node.position } : node;

/** The commonest HTML needs no parser. */
function readAlone(node: RootContent, flow: boolean): RootContent {
  if (node.type !== 'html') return node;
  const value = node.value.trim();
  if (!flow && /^<\/?br ?\/?>$/i.test(value)) return { type: 'break', data: { tag: true }, position: node.position };
  const isComment = value.startsWith('<!--') && value.indexOf('-->') === value.length - 3;
  return isComment
    ? { type: 'comment', value: value.slice(4, -3).replaceAll('&lt;', '<'), position: node.position }
    : node;
}

/** Within a paragraph, a tag with no partner is a placeholder or a type: `Vec<b>`. */
function pairTags(siblings: RootContent[]): RootContent[] {
  const unpaired = new Set<RootContent>();
  const open = new Map<string, RootContent[]>();
  for (const node of siblings) {
    const [, slash, name] = (node.type === 'html' && /^<(\/?)([a-z][a-z0-9]*)/i.exec(node.value)) || [];
    const tag = name?.toLowerCase();
    if (!tag || VOID_TAGS.has(tag) || tag === 'li') continue;
    const stack = open.get(tag) ?? [];
    open.set(tag, stack);
    const partner = slash ? stack.pop() : undefined;
    if (partner) unpaired.delete(partner);
    else unpaired.add(node);
    if (!slash) stack.push(node);
  }
  return siblings.map((node) => (unpaired.has(node) ? asText(node) : node));
}

/** The HTML parser takes quadratic time on deep nesting, so this runs before it. */
function checkNesting(siblings: RootContent[]): void {
  const open = new Map<string, number>();
  let depth = 0;
  for (const node of siblings) {
    if (node.type !== 'html') continue;
    for (const [, slash, name = ''] of node.value.matchAll(TAGS)) {
      const tag = name.toLowerCase();
      const count = open.get(tag) ?? 0;
      if (VOID_TAGS.has(tag) || SELF_CLOSING.has(tag) || (slash && count === 0)) continue;
      open.set(tag, count + (slash ? -1 : 1));
      checkLimit('nesting', (depth += slash ? -1 : 1), lineOf(node));
    }
  }
}

/** Each piece of HTML is put on its own line number, so that the parser's positions are the note's. */
function fragmentOf(siblings: RootContent[], firstLine: number): string {
  let line = firstLine;
  const pieces = siblings.map((node, index) => {
    if (node.type !== 'html') return `<!--${HOLDER}${index}-->`;
    const gap = Math.max(0, lineOf(node) - line);
    line += gap + node.value.split('\n').length - 1;
    return gap > 0 ? `<!--${'\n'.repeat(gap)}-->${node.value}` : node.value;
  });
  return `<${WRAPPER}>${pieces.join('')}`;
}
