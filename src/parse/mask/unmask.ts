import type { PhrasingContent, Root, RootContent, Text } from 'mdast';
import { lineOf, positionAt, replaceNodes } from '../../model/tree.ts';
import type { Mask } from './index.ts';

/** Gives back the characters that were masked, and the stars that were no emphasis. */
export const remarkUnmask =
  (mask: Mask) =>
  (tree: Root): void => {
    replaceNodes(tree, (node, before, after) => {
      if (node.type === 'text' && node.value.includes(mask.dollar)) return splitFormulas(node, mask);
      unmaskFields(node, mask);
      return isArithmetic(node, before, after) ? withStars(node) : undefined;
    });
  };

function unmaskFields(node: RootContent, { unmask, unmaskHtml }: Mask): void {
  if (node.type === 'html') node.value = unmaskHtml(node.value);
  else if ('value' in node) node.value = unmask(node.value);
  else if (node.type === 'link' || node.type === 'image') {
    node.url = unmask(node.url);
    node.title &&= unmask(node.title);
  }
  if (node.type === 'image') node.alt &&= unmask(node.alt);
  if (node.type === 'code') node.lang &&= unmask(node.lang);
}

function splitFormulas(node: Text, { dollar, unmask }: Mask): RootContent[] {
  let line = lineOf(node);
  return node.value
    .split(new RegExp(`(${dollar}{2}[^${dollar}]+${dollar}{2}|${dollar}[^${dollar}]+${dollar})`))
    .flatMap((piece, index): RootContent[] => {
      const value = unmask(piece);
      const position = positionAt(line, (line += value.split('\n').length - 1));
      if (index % 2 === 0) return value ? [{ type: 'text', value, position }] : [];
      const display = value.startsWith('$$');
      return [
        { type: 'formula', display, value: display ? value.slice(2, -2) : value.replace(/^\$`?|`?\$$/g, ''), position },
      ];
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

function withStars(node: Starred): RootContent[] {
  const stars = (line: number): Text => ({
    type: 'text',
    value: node.type === 'strong' ? '**' : '*',
    position: positionAt(line),
  });
  return [stars(lineOf(node)), ...node.children, stars(node.position?.end.line ?? 1)];
}
