/** What the author says and stresses about a table, from which its charts learn which figures are its point. */
import type { Block, TableBlock } from '../../model/document.ts';
import type { Commentary } from '../../model/table.ts';

const BLOCKS_AFTER = 4;
const LONGEST = { heading: 200, before: 300, after: 1200 };

const isProse = ({ kind }: Block): boolean => kind === 'paragraph' || kind === 'item' || kind === 'quote';

const textOf = (block: Block | undefined): string => (block && block.kind !== 'table' ? block.text : '');

function boldCells({ rows }: TableBlock): string[] {
  return rows.flatMap(({ cells }, row) =>
    cells.flatMap(({ bold }, column) => (bold?.length ? `${row}:${column}` : [])),
  );
}

/** By each table's line. */
export function commentariesOf(blocks: Block[]): Map<number, Commentary> {
  const commentaries = new Map<number, Commentary>();
  let [title, heading] = ['', ''];
  for (const [index, block] of blocks.entries()) {
    if (block.kind === 'heading') heading = block.text.slice(0, LONGEST.heading);
    if (block.kind === 'heading' && block.depth === 1) title = heading;
    if (block.kind !== 'table') continue;
    const previous = blocks[index - 1];
    const before = previous && isProse(previous) ? textOf(previous).slice(-LONGEST.before) : '';
    const next = blocks.slice(index + 1, index + 1 + BLOCKS_AFTER);
    const end = next.findIndex(({ kind }) => kind === 'heading' || kind === 'table');
    const after = (end < 0 ? next : next.slice(0, end)).filter(isProse).map(textOf).join('\n').slice(0, LONGEST.after);
    const text = [title, heading === title ? '' : heading, before, after].filter(Boolean).join('\n');
    commentaries.set(block.line, { text, bold: boldCells(block) });
  }
  return commentaries;
}
