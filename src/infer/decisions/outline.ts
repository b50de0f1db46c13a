import type { Block, Document, HeadingBlock } from '../../model/document.ts';
import type { Decision } from '../../model/note.ts';

/** A decision as its words give it. Its figures and its machine are looked up afterwards. */
export type Entry = Omit<Decision, 'result' | 'machine'>;

/** A heading, and the blocks up to the next one. */
export interface Section {
  heading: HeadingBlock | null;
  blocks: Block[];
  parent: Section | null;
  /** With its subsections. */
  extent: Entry['extent'];
}

export const lastLineOf = (block: Block): number =>
  block.kind === 'table' ? (block.rows.at(-1)?.line ?? block.line) : block.line + block.text.split('\n').length - 1;

/** A table whose rows link to other notes lists their decisions. Those notes give them, each with its own date. */
function indexTables(document: Document): Set<Block> {
  const linked = new Map<Block | undefined, Set<number>>();
  for (const { block, cell, target } of document.links) {
    if (!cell || cell.column > 1 || !/\.(?:md|markdown|mdx)(?:#|$)/i.test(target)) continue;
    const table = document.blocks[block];
    linked.set(table, (linked.get(table) ?? new Set<number>()).add(cell.row));
  }
  const isIndex = (block: Block): boolean =>
    block.kind === 'table' && block.rows.length > 1 && (linked.get(block)?.size ?? 0) * 2 > block.rows.length;
  return new Set(document.blocks.filter(isIndex));
}

export function sectionsOf(document: Document): Section[] {
  const indexes = indexTables(document);
  let current: Section = { heading: null, blocks: [], parent: null, extent: [1, Number.MAX_SAFE_INTEGER] };
  const sections = [current];
  for (const block of document.blocks) {
    if (block.kind === 'heading' && block.quoted) continue;
    if (block.kind === 'heading') {
      while (current.parent && (current.heading?.depth ?? 0) >= block.depth) {
        current.extent[1] = block.line - 1;
        current = current.parent;
      }
      current = { heading: block, blocks: [], parent: current, extent: [block.line, Number.MAX_SAFE_INTEGER] };
      sections.push(current);
    } else if (!indexes.has(block)) current.blocks.push(block);
  }
  return sections;
}
