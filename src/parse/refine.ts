/** Turns the engine's tree into the one that model/tree.ts describes. */
import type { Blockquote, Nodes, Parents, PhrasingContent, Root, RootContent, Text } from 'mdast';
import { ALERTS, lineOf } from '../model/tree.ts';
import type { Mask } from './mask/index.ts';
import type { Survey } from './survey.ts';

export interface Refinement {
  mask: Mask;
  definitions: Survey['definitions'];
  /** Null when no repair moved a line. */
  savedLine: ((line: number) => number) | null;
  /** Null when the note has no HTML. */
  readHtml: ((parent: Parents) => RootContent[]) | null;
}

export const positionAt = (line: number, last = line): NonNullable<Nodes['position']> => ({
  start: { line, column: 1 },
  end: { line: last, column: 1 },
});

export function refineTree(tree: Root, refinement: Refinement): void {
  const { mask, definitions, savedLine, readHtml } = refinement;

  function refine(written: RootContent): RootContent {
    const node = resolveReference(written, definitions);
    if (savedLine && node.position)
      node.position = positionAt(savedLine(node.position.start.line), savedLine(node.position.end.line));
    if (node.type !== 'text') unmaskFields(node, mask);
    if (node.type === 'blockquote') markAlert(node);
    if ('children' in node) refineChildren(node);
    return node;
  }

  function refineChildren(parent: Parents): void {
    const siblings: RootContent[] = parent.children;
    const children: RootContent[] = [];
    siblings.forEach((written, index) => {
      const node = refine(written);
      if (node.type === 'text') splitFormulas(node, mask, children);
      else if (isArithmetic(node, siblings[index - 1], siblings[index + 1])) restoreStars(node, children);
      else if (node.type !== 'definition') children.push(node);
    });
    const holder: { children: RootContent[] } = parent;
    holder.children = children;
    if (readHtml && children.some((child) => child.type === 'html')) holder.children = readHtml(parent);
  }

  refineChildren(tree);
}

function resolveReference(node: RootContent, definitions: Survey['definitions']): RootContent {
  if (node.type !== 'linkReference' && node.type !== 'imageReference') return node;
  const target = { url: '', ...definitions.get(node.identifier), position: node.position };
  return node.type === 'linkReference'
    ? { type: 'link', children: node.children, ...target }
    : { type: 'image', alt: node.alt, ...target };
}

function unmaskFields(node: RootContent, { unmask, unmaskHtml }: Mask): void {
  if (node.type === 'html') node.value = unmaskHtml(node.value);
  else if (node.type === 'inlineCode' || node.type === 'code') node.value = unmask(node.value);
  else if (node.type === 'link' || node.type === 'image') {
    node.url = unmask(node.url);
    node.title &&= unmask(node.title);
  }
  if (node.type === 'image') node.alt &&= unmask(node.alt);
  if (node.type === 'code') node.lang &&= unmask(node.lang);
}

function splitFormulas(node: Text, { dollar, unmask }: Mask, into: RootContent[]): void {
  if (!node.value.includes(dollar)) {
    node.value = unmask(node.value);
    into.push(node);
    return;
  }
  let line = lineOf(node);
  node.value
    .split(new RegExp(`(${dollar}{2}[^${dollar}]+${dollar}{2}|${dollar}[^${dollar}]+${dollar})`))
    .forEach((piece, index) => {
      const value = unmask(piece);
      const position = positionAt(line, (line += value.split('\n').length - 1));
      const display = value.startsWith('$$');
      if (index % 2 === 1)
        into.push({
          type: 'formula',
          display,
          value: display ? value.slice(2, -2) : value.replace(/^\$`?|`?\$$/g, ''),
          position,
        });
      else if (value) into.push({ type: 'text', value, position });
    });
}

type Starred = Extract<PhrasingContent, { type: 'emphasis' | 'strong' }>;

/** The stars of `2*M*N` and of `2**10 to 2**12` are operators. Read as emphasis, `2*3*4` would be 234. */
function isArithmetic(node: RootContent, before?: RootContent, after?: RootContent): node is Starred {
  if ((node.type !== 'emphasis' && node.type !== 'strong') || before?.type !== 'text' || after?.type !== 'text')
    return false;
  const around = before.value.slice(-1) + after.value.charAt(0);
  return node.type === 'emphasis' ? /^[A-Za-z\d]{2}$/.test(around) : /^[A-Za-z\d]\d$/.test(around);
}

function restoreStars(node: Starred, into: RootContent[]): void {
  const value = node.type === 'strong' ? '**' : '*';
  into.push({ type: 'text', value, position: positionAt(lineOf(node)) });
  for (const child of node.children) into.push(child);
  into.push({ type: 'text', value, position: positionAt(node.position?.end.line ?? 1) });
}

/** `> [!WARNING]` on a line of its own. */
function markAlert(quote: Blockquote): void {
  const [paragraph] = quote.children;
  if (paragraph?.type !== 'paragraph') return;
  const [first, second] = paragraph.children;
  if (first?.type !== 'text') return;
  const [marker = '', name] = /^\[!(\w+)\](?:\n|$)/.exec(first.value) ?? [];
  const alert = ALERTS.find((known) => known === name?.toLowerCase());
  if (!alert || (!marker.endsWith('\n') && second && second.type !== 'break')) return;
  quote.data = { alert };
  first.value = first.value.slice(marker.length);
  if (!first.value) paragraph.children.splice(0, second?.type === 'break' ? 2 : 1);
  if (paragraph.children.length === 0) quote.children.shift();
  for (const node of [paragraph, first]) node.position = positionAt(lineOf(node) + 1, node.position?.end.line);
}
