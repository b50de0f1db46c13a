/** Tables as plain text draws them: columns aligned with spaces, or boxed with `+--+` and `│`. */
import type { Span } from '../../model/document.ts';
import { cellsOf, hasOuterPipes, startsWithNumber } from '../cells.ts';
import { checkLimit } from '../limit.ts';
import type { Draft } from './draft.ts';
import { isMeasured, rowOf } from './found.ts';
import { LIST_MARKER } from './lines.ts';
import { rewrite } from './tables.ts';

interface TextLine {
  index: number;
  text: string;
}

interface Layout {
  /** Whether a line belongs to a block of this layout. */
  holds(text: string): boolean;
  opens(text: string): boolean;
  /** The cells of the lines that are no rules, or null if they form no table. */
  cells(lines: TextLine[], ruled: boolean): string[][] | null;
  /** Whether a block that is no table would lose its shape as a paragraph. */
  isDrawn(lines: TextLine[]): boolean;
}

/** A web page or a mail keeps columns aligned with no-break spaces. */
const textAt = (draft: Draft, index: number): string => draft.free(index)?.replace(/[\u00a0\u2007]/g, ' ') ?? '';

const isRule = (text: string): boolean => /^[\s|+:=─-╿-]+$/.test(text) && /[-=─━═]{3}/.test(text);
const withPipes = (text: string): string => text.trim().replace(/[│┃║]/g, '|');

const BOXED: Layout = {
  opens: (text) => /^\s*[+┌┏╔╭]/.test(text) && isRule(text),
  holds: (text) => isRule(text) || hasOuterPipes(withPipes(text)),
  cells: (lines) => lines.map(({ text }) => cellsOf(withPipes(text))),
  isDrawn: (lines) => lines.length > 0,
};

const isSpacedOut = (text: string): boolean =>
  /\S {2}/.test(text.trim()) && !/[|\t]|^\s*>/.test(text) && !LIST_MARKER.test(text.trimStart());

const ALIGNED: Layout = {
  opens: (text) => isSpacedOut(text) && !isRule(text),
  holds: (text) => isSpacedOut(text) || isRule(text),
  cells: alignedCells,
  // Typists put two spaces after a sentence, but not three.
  isDrawn: (lines) => lines.filter(({ text }) => /\S {3}/.test(text.trim())).length > 1,
};

/** A number with at most a unit or two, and not a sentence that opens with one. */
const isFigure = (cell: string): boolean => /^[^\p{L}\d]{0,3}\d/u.test(cell) && !/\p{L} \p{L}{1,20} \p{L}/u.test(cell);

function alignedCells(lines: TextLine[], ruled: boolean): string[][] | null {
  const spans = lines.map(({ text }) => spansOf(text));
  const [head = [], ...body] = spans.map((row, at) => row.map((span) => lines[at]?.text.slice(...span) ?? ''));
  // With no rule under it, a first line that holds a number is a row, and the columns have no names.
  if (head.some(ruled ? isMeasured : startsWithNumber)) return null;
  if (body.some((row) => row.length !== head.length)) return null;
  if (body.filter((row) => row.slice(1).some(isFigure)).length * 2 <= body.length) return null;
  return head.slice(1).every((_, column) => hasGutter(spans, column)) ? [head, ...body] : null;
}

/** Cells are two or more spaces apart. */
function spansOf(text: string): Span[] {
  const spans: Span[] = [];
  for (const { index, 0: word } of text.matchAll(/[^ ]+/g)) {
    const last = spans.at(-1);
    if (last && index - last[1] < 2) last[1] = index + word.length;
    else spans.push([index, index + word.length]);
  }
  return spans;
}

/** Whether a blank strip runs down between this column and the next. */
function hasGutter(rows: Span[][], column: number): boolean {
  const right = rows.reduce((edge, row) => Math.max(edge, row[column]?.[1] ?? 0), 0);
  return rows.every((row) => (row[column + 1]?.[0] ?? 0) > right);
}

/** A grid table, as Pandoc and reStructuredText have it. In Markdown any other box is shown as it was drawn. */
const GRID: Layout = { ...BOXED, opens: (text) => /^\s*\+[-=:]+\+/.test(text) && isRule(text) };
const DRAWN: Layout = { ...BOXED, opens: (text) => /^\s*[┌┏╔╭]/.test(text) && isRule(text), cells: () => null };

export function repairColumns(draft: Draft, isText: boolean): void {
  const layouts = isText ? [BOXED, ALIGNED] : [GRID, DRAWN];
  for (let start = 0; start < draft.lines.length; start++) {
    const layout = layouts.find(({ opens }) => opens(textAt(draft, start)));
    if (!layout) continue;
    const block: TextLine[] = [];
    for (let index = start; layout.holds(textAt(draft, index)); index++)
      block.push({ index, text: textAt(draft, index) });
    if (mendBlock(draft, start, block, layout)) draft.take(start, start + block.length);
    start += block.length - 1;
  }
}

function mendBlock(draft: Draft, start: number, block: TextLine[], layout: Layout): boolean {
  const lines = block.filter(({ text }) => !isRule(text));
  const [head, ...body] = layout.cells(lines, isRule(block[1]?.text ?? '')) ?? [];
  const end = start + block.length;
  const [first, ...rest] = lines;
  if (first && head && head.length > 1 && body.length > 0 && body.every(({ length }) => length === head.length)) {
    checkLimit('tableColumns', head.length, start + 1);
    checkLimit('tableRows', body.length, start + 1);
    for (let index = start; index < first.index; index++) draft.replace(index, []);
    const rows = joinLines(rest, body).map(({ index, cells }) => ({ index, end: index + 1, content: rowOf(cells) }));
    const line = { index: first.index, prefix: '', content: first.text };
    rewrite(draft, { first: line, header: rowOf(head), delimiter: [], rows, end });
    draft.report('drawn-table', first.index);
    return true;
  }
  if (!layout.isDrawn(lines)) return false;
  draft.replace(start, ['', '```', draft.lines[start] ?? '']);
  draft.replace(end - 1, [draft.lines[end - 1] ?? '', '```']);
  draft.report('drawn-text', start);
  return true;
}

/** Where rules part the rows, a line with no rule above it, no figure and a blank cell goes on with the row. */
function joinLines(lines: TextLine[], cells: string[][]): { index: number; cells: string[] }[] {
  const follows = lines.map(({ index }, at) => lines[at - 1]?.index === index - 1);
  const isRuled = follows.lastIndexOf(false) > 0;
  const rows: { index: number; cells: string[] }[] = [];
  cells.forEach((row, at) => {
    const last = rows.at(-1);
    if (last && isRuled && follows[at] && row.includes('') && !row.some(startsWithNumber))
      last.cells = last.cells.map((cell, column) => (row[column] ? `${cell} ${row[column]}` : cell));
    else rows.push({ index: lines[at]?.index ?? 0, cells: row });
  });
  return rows;
}
