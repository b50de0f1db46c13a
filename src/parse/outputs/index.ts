/** Reads a note's code blocks into tables: what a known tool printed, CSV, and aligned columns. */
import type { Block, CodeBlock, ExtractedTable } from '../../model/document.ts';
import { DATA_LIMITS } from '../../model/data-limits.ts';
import { groupBy } from '../../model/group.ts';
import { isPlainLanguage } from '../../model/tree.ts';
import { findFencedTables } from '../fenced.ts';
import { findAligned, isFigure } from './aligned.ts';
import { nameTables } from './anchors.ts';
import { entriesOf, readDelimited, type Problem } from './delimited.ts';
import { linesOf, tableOf, type Grid } from './grid.ts';
import { jsonEntries } from './json.ts';
import { declaredBy, readEntries, readLines, toolsIn, type Reading } from './read.ts';
import { joinRuns, sideOf, type Run } from './runs.ts';
import { tabulate } from './tabulate.ts';
import type { Line } from './tool.ts';

const TERMINAL = /^(?:console|terminal|shell(?:-?session)?|sh|bash|zsh|powershell|pycon|stdout)$/;
const DELIMITED = /^[ct]sv$/;

interface Content {
  readings: (Reading & { label?: string })[];
  grids: { name: string; grid: Grid }[];
  problem?: Problem;
}

/** A tool's own Markdown table is a written table already, and gains what the tool says of its columns. */
export function extractTables(blocks: Block[]): { tables: ExtractedTable[]; problems: Problem[] } {
  const tables: ExtractedTable[] = [];
  const problems: Problem[] = [];
  const runs: Run[] = [];
  let [heading, title, section, opening] = [null as string | null, '', 0, -1];

  for (const [index, block] of blocks.entries()) {
    if (block.kind === 'heading')
      [heading, title, section, opening] = [block.anchor, block.depth > 1 ? block.text : '', section + 1, index];
    if (block.kind === 'table') {
      const known = declaredBy(block.header.map(({ text }) => text));
      if (known) Object.assign(block, { declared: known.declared, source: { kind: 'output', name: known.tool.name } });
    }
    if (block.kind !== 'code' || block.language === 'mermaid') continue;
    const next = blocks[index + 1];
    const hasTable = next?.kind === 'table' && next.line < block.textLine + block.text.split('\n').length;
    const { readings, grids, problem } = readBlock(block, hasTable);
    if (problem) problems.push(problem);
    for (const { name, grid } of grids)
      tables.push(tableOf(grid, { source: { kind: 'output', name }, block: index, heading }));
    for (const { label, ...reading } of readings) {
      const labels = [label, leadIn(blocks, index), title].filter((one): one is string => !!one);
      runs.push({ ...reading, block: index, heading, labels, section, opensSection: opening === index - 1 });
    }
  }

  for (const { tool, figures, block, heading: under } of joinRuns(runs)) {
    for (const grid of tabulate(figures, tool))
      tables.push(tableOf(grid, { source: { kind: 'output', name: tool.name }, block, heading: under }));
  }
  const within = tables.filter(({ rows, header, line }) => {
    const fits = rows.length <= DATA_LIMITS.rows && rows.length * header.length <= DATA_LIMITS.cells;
    if (!fits) problems.push({ problem: 'size', line });
    return fits;
  });
  return {
    tables: nameTables(
      within.toSorted((a, b) => a.block - b.block || a.line - b.line),
      blocks,
    ),
    problems,
  };
}

/** For hints, asked in the order of their lines: the tables of the code block that comes next. Joined runs are their first and last block's. */
export function tablesBelow(blocks: Block[], tables: ExtractedTable[]): (line: number) => ExtractedTable[] {
  const [byBlock, byLine] = [groupBy(tables, ({ block }) => block), groupBy(tables, ({ line }) => line)];
  let next = 0;
  return (line) => {
    while ((blocks[next]?.line ?? Infinity) <= line) next += 1;
    const block = blocks[next];
    if (block?.kind !== 'code') return [];
    return byBlock.get(next) ?? block.text.split('\n').flatMap((_, at) => byLine.get(block.textLine + at) ?? []);
  };
}

/** The last sentence of the paragraph above, when it is short or ends in a colon. A block with the command may lie between. */
function leadIn(blocks: Block[], index: number): string | undefined {
  const above = blocks[index - 1];
  const block = above?.kind === 'code' && !above.text.includes('\n') ? blocks[index - 2] : above;
  if (!block || block.kind === 'code' || block.kind === 'table' || block.kind === 'heading') return undefined;
  const sentence =
    block.text
      .slice(-200)
      .trim()
      .split(/(?<=[.!?])\s+/)
      .at(-1) ?? '';
  return /[:：]$/.test(sentence) || block.text.length <= 40
    ? sentence.replace(/[:：.]$/, '').replace(/\s+/g, ' ')
    : undefined;
}

function readBlock({ text, language, textLine }: CodeBlock, hasTable: boolean): Content {
  const none: Content = { readings: [], grids: [] };
  if (!/\d/.test(text)) return none;
  if (/^\s*[[{]\s*["{]/.test(text)) {
    const readings = readEntries(jsonEntries(text, textLine) ?? []);
    if (readings.length > 0) return { ...none, readings };
  }

  const lines = linesOf(text, textLine);
  const parts = language === 'diff' ? sidesOfDiff(text, textLine) : labelledParts(lines);
  const tools = toolsIn(parts.flatMap(({ part }) => part));
  const readings = parts.flatMap(({ label, part }) => readLines(part, tools).map((reading) => ({ ...reading, label })));
  if (readings.length > 0) return { ...none, readings };
  if (hasTable) return none;

  const isDelimited = DELIMITED.test(language ?? '');
  const isTerminal = isPlainLanguage(language ?? '') || TERMINAL.test(language ?? '');
  const delimited =
    isDelimited || (isTerminal && /(?:,.*){5}/.test(lines.at(-1)?.text ?? '')) ? readDelimited(text, textLine) : null;
  if (delimited && 'rows' in delimited) {
    const known = readEntries(entriesOf(delimited));
    if (known.length > 0) return { ...none, readings: known };
    if (isDelimited && delimited.rows.some(({ cells }) => cells.some(isFigure)))
      return { ...none, grids: [{ name: language ?? '', grid: delimited }] };
  } else if (delimited && isDelimited) return { ...none, problem: delimited };

  // A `markdown` fence shows a table's source.
  const piped =
    tools.some(({ declare }) => declare) && !/^(?:md|markdown)$/.test(language ?? '')
      ? findFencedTables(text, textLine)
      : [];
  const declared = piped.flatMap((table) => {
    const [header, ...rows] = table.map(({ line, cells }) => ({ line, cells: cells.map((cell) => cell.text) }));
    const known = header && declaredBy(header.cells);
    return known
      ? { name: known.tool.name, grid: { line: header.line, header: header.cells, rows, declared: known.declared } }
      : [];
  });
  return {
    ...none,
    grids:
      declared.length > 0 || !isTerminal ? declared : findAligned(lines).map((grid) => ({ name: 'columns', grid })),
  };
}

/** A `diff` of two runs. A benchmark with no changed line is alike in both. */
function sidesOfDiff(text: string, firstLine: number): { label?: string; part: Line[] }[] {
  if (!/^-(?!--)/m.test(text) || !/^\+(?!\+\+)/m.test(text)) return [{ part: linesOf(text, firstLine) }];
  const [written, unmarked] = [text.split('\n'), linesOf(text.replace(/^[-+]/gm, ' '), firstLine)];
  const without = (mark: string): Line[] => unmarked.filter((_, at) => !written[at]?.startsWith(mark));
  return [
    { label: 'Before', part: without('+') },
    { label: 'After', part: without('-') },
  ];
}

/** Cuts a block at lines such as `# Before` and `=== after ===`. */
function labelledParts(lines: Line[]): { label?: string; part: Line[] }[] {
  const parts: { label?: string; part: Line[] }[] = [{ part: [] }];
  for (const [index, one] of lines.entries()) {
    const isMarked =
      /^(?:#|\/\/|[-=*]{2})|:$/.test(one.words) || /^(?:before|after|baseline|old|new)$/i.test(one.words);
    const label = isMarked && one.words.length <= 60 ? one.words.replace(/^[-=*#/ ]+|[-=*#: ]+$/g, '') : '';
    // A tool's own lines may hold such a word too, as a benchmark's name does.
    const isOwn =
      /^(?:Performance counter|benchmark|time |perf |\.\/)/i.test(label) ||
      lines[index + 1]?.words.startsWith('time: [');
    if (label && !isOwn && sideOf(label)) parts.push({ label, part: [] });
    parts.at(-1)?.part.push(one);
  }
  return parts;
}
