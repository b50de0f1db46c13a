/** GitHub's alerts and Obsidian's callouts: `> [!WARNING]`, `> [!tip]- With a title`. */
import type { Blockquote, PhrasingContent, Root } from 'mdast';
import { ALERTS, eachNode, lineOf, positionAt } from '../model/tree.ts';

/** Obsidian's kinds, by the alert whose colour they take. Any other is a note. */
const KINDS: Partial<Record<(typeof ALERTS)[number], string[]>> = {
  tip: ['hint', 'success', 'check', 'done'],
  important: ['example', 'question', 'help', 'faq'],
  warning: ['attention'],
  caution: ['danger', 'error', 'bug', 'failure', 'fail', 'missing'],
};

export const remarkCallouts =
  () =>
  (tree: Root): void => {
    eachNode(tree, (node) => node.type === 'blockquote' && markCallout(node));
  };

function markCallout(quote: Blockquote): void {
  const [paragraph] = quote.children;
  if (paragraph?.type !== 'paragraph') return;
  const [first] = paragraph.children;
  const [marker, written = '', fold] =
    (first?.type === 'text' && /^\[!([\w-]+)\]([+-])?(?: +|$|(?=\n))/.exec(first.value)) || [];
  if (first?.type !== 'text' || !marker) return;
  first.value = first.value.slice(marker.length);
  const name = written.toLowerCase();
  const [title = [], rest = []] = splitFirstLine(paragraph.children);
  const line = lineOf(paragraph);
  quote.data = {
    alert: ALERTS.find((alert) => alert === name || KINDS[alert]?.includes(name)) ?? 'note',
    ...(title.length === 0 && { label: name.charAt(0).toUpperCase() + name.slice(1) }),
    ...(fold && { open: fold === '+' }),
  };
  const paragraphs = [title, rest].flatMap((children, below) =>
    children.length > 0
      ? [
          {
            type: 'paragraph' as const,
            children,
            position: positionAt(below ? lineOf(children[0] ?? paragraph) : line),
          },
        ]
      : [],
  );
  quote.children.splice(0, 1, ...paragraphs);
}

function splitFirstLine(nodes: PhrasingContent[]): PhrasingContent[][] {
  const at = nodes.findIndex((node) => node.type === 'break' || (node.type === 'text' && node.value.includes('\n')));
  const node = nodes[at];
  const halves = node ? [nodes.slice(0, at), nodes.slice(at + 1)] : [nodes, []];
  if (node?.type === 'text') {
    const end = node.value.indexOf('\n');
    halves[0]?.push({ ...node, value: node.value.slice(0, end) });
    halves[1]?.unshift({
      ...node,
      value: node.value.slice(end + 1),
      position: positionAt(Math.min(lineOf(node) + 1, node.position?.end.line ?? Infinity)),
    });
  }
  return halves.map((half) => half.filter((child) => child.type !== 'text' || child.value !== ''));
}
