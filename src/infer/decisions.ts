import type { Block, Document, HeadingBlock } from '../model/document.ts';
import type { Decision } from '../model/note.ts';
import { plainCell } from '../model/pointer.ts';
import { readHeading, readKeyLine, type DecisionHeading } from './decisions/headings.ts';
import { isProse, sectionDecisions } from './decisions/sections.ts';
import { stanceOf } from './decisions/stance.ts';
import { tableDecisions } from './decisions/tables.ts';

/** A heading, and the blocks up to the next one. */
interface Section {
  heading: HeadingBlock | null;
  blocks: Block[];
}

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

function sectionsOf(document: Document): Section[] {
  const indexes = indexTables(document);
  const sections: Section[] = [{ heading: null, blocks: [] }];
  for (const block of document.blocks) {
    if (block.kind === 'heading') sections.push({ heading: block, blocks: [] });
    else if (!indexes.has(block)) sections.at(-1)?.blocks.push(block);
  }
  return sections;
}

const keyLineDecisions = ({ heading, blocks }: Section): Decision[] =>
  blocks.filter(isProse).flatMap(({ line, text }) => {
    const verdict = readKeyLine(text);
    if (!verdict) return [];
    const subject = heading && heading.depth > 1 ? plainCell(heading.text) : '';
    return [{ line, anchor: heading?.anchor ?? null, subject, verdict, reason: null, stance: stanceOf(verdict) }];
  });

function decisionsIn(section: Section, reading: DecisionHeading | null): Decision[] {
  const { heading, blocks } = section;
  const rows = blocks.flatMap((block) => (block.kind === 'table' ? tableDecisions(block, reading !== null) : []));
  if (!heading || !reading) return [...rows, ...keyLineDecisions(section)].toSorted((a, b) => a.line - b.line);
  return rows.length > 0 ? rows : sectionDecisions(heading, reading, blocks);
}

/** The rows of decision tables, `Decision` and `Verdict` sections, and `Verdict:` lines, in written order. */
export function findDecisions(document: Document): Decision[] {
  // The depth of a Decision heading that says nothing itself, and so leaves it to its subheadings.
  let silentDepth: number | null = null;
  return sectionsOf(document).flatMap((section) => {
    const { heading } = section;
    if (!heading) return decisionsIn(section, null);
    if (silentDepth !== null && heading.depth <= silentDepth) silentDepth = null;

    const reading = readHeading(heading);
    if (!reading && silentDepth === heading.depth - 1) {
      return decisionsIn(section, { statement: plainCell(heading.text), plural: false });
    }
    const found = decisionsIn(section, reading);
    if (reading && found.length === 0 && heading.depth > 1) silentDepth = heading.depth;
    return found;
  });
}
