import type { Blockquote, Root } from 'mdast';
import { ALERTS, eachNode, lineOf, positionAt } from '../model/tree.ts';

export const remarkCallouts =
  () =>
  (tree: Root): void => {
    eachNode(tree, (node) => node.type === 'blockquote' && markAlert(node));
  };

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
