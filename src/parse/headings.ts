import type { Nodes, Root } from 'mdast';
import { childrenOf, eachNode } from '../model/tree.ts';

/** `{#cold}`, `{: #cold}` or `{#cold .wide}`, as Pandoc, kramdown and most site generators take it. */
const CUSTOM_ID = /\{:? ?#([\p{L}\p{N}_:.-]{1,100})(?: [^{}]{0,100})?\}$/u;

/** GitHub names a heading by its text as it stands, with the spaces around an image or a tag. */
export function writtenText(node: Nodes): string {
  if (node.type === 'text' || node.type === 'inlineCode' || node.type === 'formula') return node.value;
  return childrenOf(node).map(writtenText).join('');
}

/** Records the text that a heading's anchor is made of, before any of it is rewritten. A custom id works beside it. */
export const remarkHeadingIds =
  () =>
  (tree: Root): void => {
    eachNode(tree, (node) => {
      if (node.type !== 'heading') return;
      node.data = { written: writtenText(node) };
      const last = node.children.at(-1);
      const [suffix, id] = (last?.type === 'text' && CUSTOM_ID.exec(last.value)) || [];
      if (last?.type !== 'text' || !suffix || !id) return;
      last.value = last.value.slice(0, -suffix.length).trimEnd();
      node.children.unshift({ type: 'element', tag: 'a', attributes: { id }, children: [], position: node.position });
    });
  };
