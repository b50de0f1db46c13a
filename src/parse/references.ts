import type { Definition, Root } from 'mdast';
import { eachNode, replaceNodes } from '../model/tree.ts';

/** Gives `[text][name]` the target of its definition, so that a link has one form. */
export const remarkInlineReferences =
  () =>
  (tree: Root): void => {
    const definitions = new Map<string, Definition>();
    eachNode(tree, (node) => {
      if (node.type === 'definition' && !definitions.has(node.identifier)) definitions.set(node.identifier, node);
    });
    if (definitions.size === 0) return;
    replaceNodes(tree, (node) => {
      if (node.type === 'definition') return [];
      if (node.type !== 'linkReference' && node.type !== 'imageReference') return undefined;
      const { url = '', title = null } = definitions.get(node.identifier) ?? {};
      const target = { url, title, position: node.position };
      return node.type === 'linkReference'
        ? [{ type: 'link', children: node.children, ...target }]
        : [{ type: 'image', alt: node.alt, ...target }];
    });
  };
