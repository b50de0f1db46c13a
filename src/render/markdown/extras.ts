import type { ElementContent } from 'hast';
import type { Nodes, Root } from 'mdast';
import { defaultHandlers } from 'remark-rehype';
import type { BodyContext } from '../../model/body.ts';
import { eachNode, lineOf } from '../../model/tree.ts';
import { tablePart, type Handlers } from './hast.ts';

const BLOCKS = ['code', 'heading', 'paragraph', 'table'] as const;

/** The handlers, which now follow a block with a part for each table that was read from it or that it names. */
export function withExtras(handlers: Handlers, tree: Root, { extras = [] }: BodyContext): Handlers {
  if (extras.length === 0) return handlers;
  const waiting = extras.toSorted((a, b) => a.line - b.line);
  const blocks: Nodes[] = [];
  eachNode(tree, (node) => BLOCKS.some((type) => type === node.type) && blocks.push(node));
  const parts = new Map<Nodes, ElementContent[]>();
  let at = 0;
  for (const { index, line } of waiting) {
    while (lineOf(blocks[at + 1] ?? tree) <= line && at + 1 < blocks.length) at++;
    const block = blocks[at] ?? tree;
    parts
      .set(block, parts.get(block) ?? [])
      .get(block)
      ?.push(...tablePart(index, []));
  }
  const all: Handlers = { paragraph: defaultHandlers.paragraph, ...handlers };
  const cutting = { ...all };
  for (const type of BLOCKS)
    cutting[type] = (state, node: Nodes, parent) =>
      [all[type]?.(state, node, parent) ?? [], parts.get(node) ?? []].flat();
  return cutting;
}
