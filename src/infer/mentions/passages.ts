import type { Block, Document, Link, PlainText, Span, TextRow } from '../../model/document.ts';
import { groupBy } from '../../model/group.ts';
import { mayName } from './names.ts';

/** A heading, a paragraph or a table row, as one text. */
export interface Passage extends PlainText {
  kind: Block['kind'];
  line: number;
  links: Link[];
  /** The title, or above the first section of a session. */
  atTop: boolean;
}

const CELL_BREAK = ' | ';

function rowPassage({ line, cells }: TextRow, links: Link[]): Passage {
  const starts = [0];
  for (const { text } of cells) starts.push((starts.at(-1) ?? 0) + text.length + CELL_BREAK.length);
  const moved = (key: 'code' | 'struck'): Span[] =>
    cells.flatMap(
      (cell, column) => cell[key]?.map((span) => span.map((at) => at + (starts[column] ?? 0)) as Span) ?? [],
    );
  return {
    text: cells.map(({ text }) => text.replaceAll('\n', ' ')).join(CELL_BREAK),
    kind: 'table',
    code: moved('code'),
    struck: moved('struck'),
    line,
    links: links.map((link) => ({ ...link, offset: link.offset + (starts[link.cell?.column ?? 0] ?? 0) })),
    atTop: false,
  };
}

const isStatus = (block: Block): boolean => block.kind === 'heading' && /^(?:status|statut|状态)$/i.test(block.text);

/** Those that may name a session, and the heading of each session. `starts` are the first lines of the note's sessions. */
export function* passagesOf(document: Document, starts: Set<number>): Generator<Passage> {
  const links = groupBy(document.links, ({ block }) => block);
  let atTop = true;
  for (const [index, block] of document.blocks.entries()) {
    const own = links.get(index) ?? [];
    if (block.kind === 'heading')
      atTop = (index === 0 && block.depth === 1) || starts.has(block.line) || isStatus(block);
    if (block.kind === 'table') {
      const inRows = groupBy(own, ({ cell }) => cell?.row);
      for (const [row, text] of block.rows.entries()) {
        if (inRows.has(row) || text.cells.some(mayName)) yield rowPassage(text, inRows.get(row) ?? []);
      }
    } else if (block.kind !== 'code' && (own.length > 0 || starts.has(block.line) || mayName(block))) {
      const { kind, text, code, struck, line } = block;
      yield { kind, text, code, struck, line, links: own, atTop };
    }
  }
}
