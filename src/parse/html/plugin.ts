import type { Parents, Root, RootContent } from 'mdast';
import { eachNode } from '../../model/tree.ts';

/** Turns the author's HTML into nodes. The HTML parser is loaded only for a note that needs it. */
export const remarkHtml =
  () =>
  async (tree: Root): Promise<void> => {
    const parents: Parents[] = [];
    eachNode(tree, (node) => {
      if ('children' in node && node.children.some((child) => child.type === 'html')) parents.push(node);
    });
    if (parents.length === 0) return;
    const { readHtml } = await import('./index.ts');
    for (const parent of parents.reverse()) (parent as { children: RootContent[] }).children = readHtml(parent);
  };
