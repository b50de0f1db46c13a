/** Finds where the body of a pipe table ends, and which of its lines belong together. */
import { cellSpans, cellsOf, escapeInnerPipes, hasOuterPipes, isDelimiter } from '../cells.ts';
import { checkLimit } from '../limit.ts';
import type { Draft } from './draft.ts';
import { rowOf, type Row } from './found.ts';
import { LIST_MARKER, lineAt, lineFrom, quoteDepth, type Line } from './lines.ts';

/** A cell that runs on for longer than this is more likely a row followed by prose. */
const MOST_WRAPPED_LINES = 8;

const LONGEST_JOINED = 2000;

const widthOf = (row: string): number => cellSpans(row).length;

export function readRows(draft: Draft, header: Line, start: number, width: number): Row[] {
  const rows: Row[] = [];
  for (let index = start; ;) {
    const line = lineFrom(draft, index);
    if (!line || quoteDepth(line) !== quoteDepth(header) || !isRow(line, header, width)) return rows;
    if (line.index > index) {
      if (!resumesTable(draft, line, width, rows.length)) return rows;
      draft.report('split-table', line.index);
    } else if (rows.length > 0 && startsTable(draft, line)) return rows;
    const row = mendRow(draft, line, header, width);
    const last = rows.at(-1);
    const joined = last && joinOverflow(last.content, row.content);
    if (last && joined) {
      draft.report('wrapped-row', last.index);
      Object.assign(last, { content: joined, end: row.end });
    } else checkLimit('tableRows', rows.push(row), header.index + 1);
    index = row.end;
  }
}

/** Some tools print the second line of a cell as a row with nothing else in it. A bracket left open above shows that. */
function joinOverflow(above: string, row: string): string | null {
  if (!/^\|\s*\|/.test(row) || above.length > LONGEST_JOINED) return null;
  const [upper, lower] = [cellsOf(above), cellsOf(row)];
  const column = lower.findIndex((cell) => cell !== '');
  const start = upper[column] ?? '';
  if (
    lower.findLastIndex((cell) => cell !== '') !== column ||
    start.split(/[([]/).length <= start.split(/[)\]]/).length
  )
    return null;
  return rowOf(upper.with(column, `${start} ${lower[column]}`));
}

function isRow({ content }: Line, header: Line, width: number): boolean {
  if (content.startsWith('|')) return true;
  if (!content.includes('|') || LIST_MARKER.test(content)) return false;
  if (!header.content.startsWith('|') || content.endsWith('|')) return true;
  // A sentence may hold a pipe too.
  return widthOf(content) === width && (/\| *[*~+−-]{0,3}\d/.test(content) || !/\p{L}[.:]$/u.test(content));
}

/** A row of single dashes is a row of missing values, so a second table's delimiter needs three characters a cell. */
function startsTable(draft: Draft, line: Line): boolean {
  const next = draft.free(line.index + 1) ?? '';
  if (!next.includes('--') || !isDelimiter(next) || !next.includes('|')) return false;
  // A rule above a total also follows a row, but that row holds numbers.
  return (
    cellsOf(next).every((cell) => /^[:-]-+[:-]$/.test(cell)) &&
    !cellsOf(line.content).some((cell) => /^[*\d.]+\d/.test(cell))
  );
}

/** After a blank line, a row goes on with the table unless it reads as the header of another. */
function resumesTable(draft: Draft, line: Line, width: number, rowsSoFar: number): boolean {
  if (!hasOuterPipes(line.content) || widthOf(escapeInnerPipes(line.content, width)) !== width) return false;
  const next = lineFrom(draft, line.index + 1);
  if (next?.content.includes('|') && isDelimiter(next.content)) return false;
  const standsAlone = next?.index !== line.index + 1 || !next.content.startsWith('|');
  return rowsSoFar === 0 || standsAlone || /\|[\s*~+−-]*\d/.test(line.content);
}

function mendRow(draft: Draft, line: Line, header: Line, width: number): Row {
  const joined = hasOuterPipes(header.content) ? joinWrapped(draft, line, width) : null;
  if (joined) draft.report('wrapped-row', line.index);
  const row = joined ?? { index: line.index, end: line.index + 1, content: line.content };
  const content = escapeInnerPipes(row.content, width);
  if (content !== row.content) draft.report('pipe-in-cell', line.index);
  return { ...row, content };
}

/** A row that is short or unclosed takes the lines after it, if they close it at the right width. */
function joinWrapped(draft: Draft, line: Line, width: number): Row | null {
  let { content } = line;
  for (let end = line.index + 1; end <= line.index + MOST_WRAPPED_LINES; end++) {
    const next = lineAt(draft, end);
    if (!next?.content || next.content.startsWith('|')) return null;
    if (content.endsWith('|') && widthOf(escapeInnerPipes(content, width)) >= width) return null;
    content += ` ${next.content}`;
    if (content.endsWith('|') && widthOf(escapeInnerPipes(content, width)) === width)
      return { index: line.index, end: end + 1, content };
  }
  return null;
}
