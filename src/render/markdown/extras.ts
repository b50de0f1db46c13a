import type { ElementContent } from 'hast';
import type { Nodes, Root, TableRow } from 'mdast';
import { defaultHandlers } from 'remark-rehype';
import type { BodyContext } from '../../model/body.ts';
import { eachNode, lineOf } from '../../model/tree.ts';
import { element, tablePart, text, type Handlers, type State } from './hast.ts';
import { markedTable } from './table.ts';

const BLOCKS = ['code', 'heading', 'paragraph', 'table'] as const;

type Extra = NonNullable<BodyContext['extras']>[number];

function foldedTable(state: State, { index, folded }: Extra, layouts: BodyContext['tables']): ElementContent[] {
  const children = folded.rows.map((cells): TableRow => ({
    type: 'tableRow',
    children: cells.map((value) => ({ type: 'tableCell', children: value ? [{ type: 'text', value }] : [] })),
  }));
  const part = markedTable(state, { type: 'table', children, data: { index, anchor: folded.anchor } }, layouts);
  const table = part.filter(({ type }) => type === 'element');
  return tablePart(index, [element('details', {}, [element('summary', {}, [text(folded.summary)]), ...table])]);
}

/** The handlers, which now follow a block with a part for each table that was read from it or that it names. */
export function withExtras(handlers: Handlers, tree: Root, { extras = [], tables }: BodyContext): Handlers {
  if (extras.length === 0) return handlers;
  const waiting = extras.toSorted((a, b) => a.line - b.line);
  const blocks: Nodes[] = [];
  eachNode(tree, (node) => BLOCKS.some((type) => type === node.type) && blocks.push(node));
  const parts = new Map<Nodes, Extra[]>();
  let at = 0;
  for (const extra of waiting) {
    while (lineOf(blocks[at + 1] ?? tree) <= extra.line && at + 1 < blocks.length) at++;
    const block = blocks[at] ?? tree;
    parts
      .set(block, parts.get(block) ?? [])
      .get(block)
      ?.push(extra);
  }
  const all: Handlers = { paragraph: defaultHandlers.paragraph, ...handlers };
  const cutting = { ...all };
  for (const type of BLOCKS)
    cutting[type] = (state, node: Nodes, parent) =>
      [
        all[type]?.(state, node, parent) ?? [],
        (parts.get(node) ?? []).flatMap((extra) => foldedTable(state, extra, tables)),
      ].flat();
  return cutting;
}
