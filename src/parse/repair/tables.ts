/** Finds tables line by line, as a reader would, and rewrites those that the parser would get wrong. */
import { cellsOf, escapeInnerPipes, hasOuterPipes, isDelimiter, startsWithNumber } from '../cells.ts';
import { checkLimit } from '../limit.ts';
import type { Survey } from '../survey.ts';
import type { Draft } from './draft.ts';
import { isMeasured, rowOf, type Found } from './found.ts';
import { isBlankAt, LIST_MARKER, lineAt, lineFrom, quoteDepth, type Line } from './lines.ts';
import { readRows } from './rows.ts';
import { withTabs } from './tabs.ts';

type Finder = (draft: Draft, line: Line, parsed: boolean) => Found | null;

const FINDERS: Finder[] = [withDelimiter, withDoubledPipes, withHeaderRows, withoutDelimiter, withTabs];

export function repairTables(draft: Draft, survey: Survey): void {
  for (let index = 0; index < draft.lines.length; index++) {
    const line = /[|\t]/.test(draft.lines[index] ?? '') ? lineAt(draft, index) : null;
    if (!line) continue;
    const parsedEnd = survey.tables.get(index + 1);
    // A table that opens a list item is left to the parser.
    const end = (LIST_MARKER.test(line.content) ? null : repairTable(draft, line, parsedEnd)) ?? parsedEnd;
    if (end === undefined) continue;
    draft.take(index, end);
    index = end - 1;
  }
}

/** Gives the index after the table that starts at this line, if one does. `parsedEnd` is the parser's answer. */
function repairTable(draft: Draft, line: Line, parsedEnd: number | undefined): number | null {
  const reported = draft.repairs.length;
  const table = FINDERS.reduce<Found | null>(
    (found, find) => found ?? find(draft, line, parsedEnd !== undefined),
    null,
  );
  if (!table) return null;
  if (draft.repairs.length === reported) {
    if (parsedEnd === undefined) draft.report('table-in-text', line.index);
    else if (parsedEnd < table.end) draft.report('uneven-row', parsedEnd);
  }
  if (touchesText(draft, table)) draft.report('text-after-table', table.end);
  if (draft.repairs.length > reported) rewrite(draft, table);
  return table.end;
}

function withDelimiter(draft: Draft, first: Line, parsed: boolean): Found | null {
  const below = first.content.includes('|') ? lineFrom(draft, first.index + 1) : null;
  if (!below || !isDelimiter(below.content) || quoteDepth(below) !== quoteDepth(first)) return null;
  const delimiter = cellsOf(below.content);
  const header = escapeInnerPipes(first.content, delimiter.length);
  const width = cellsOf(header).length;
  const adjacent = below.index === first.index + 1;
  const sound =
    adjacent &&
    width === delimiter.length &&
    below.content.includes('|') &&
    delimiter.every((cell) => /^:?-+:?$/.test(cell));
  if (!parsed && !sound && !promisesTable(draft, first, below)) return null;
  checkLimit('tableColumns', width, first.index + 1);
  if (header !== first.content) draft.report('pipe-in-cell', first.index);
  if (!parsed && !sound) draft.report('bad-delimiter', below.index);
  const rows = readRows(draft, first, below.index + 1, width);
  return { first, header, delimiter, rows, end: rows.at(-1)?.end ?? below.index + 1 };
}

/** A line with a pipe above a line of dashes may be a heading, or text above a rule. It is a table if a row follows. */
function promisesTable(draft: Draft, header: Line, delimiter: Line): boolean {
  const row = lineFrom(draft, delimiter.index + 1)?.content ?? '';
  if (!row.includes('|') || isDelimiter(header.content)) return false;
  const fenced = hasOuterPipes(header.content);
  if (/[|+]/.test(delimiter.content)) return fenced || cellsOf(row).length === cellsOf(header.content).length;
  return fenced && hasOuterPipes(row) && delimiter.index === header.index + 1 && !isBlankAt(draft, delimiter.index + 1);
}

/** Confluence and Jira mark a header cell with `||`, and have no delimiter row. */
function withDoubledPipes(draft: Draft, first: Line): Found | null {
  if (!/^\|\|[^|].*\|\|$/.test(first.content) || !lineAt(draft, first.index + 1)?.content.startsWith('|')) return null;
  const header = first.content.replaceAll('||', '|');
  const width = cellsOf(header).length;
  checkLimit('tableColumns', width, first.index + 1);
  draft.report('missing-delimiter', first.index);
  const rows = readRows(draft, first, first.index + 1, width).map((row) =>
    cellsOf(row.content).length > width ? { ...row, content: row.content.replace(/^\|\|([^|]*)\|\|?/, '|$1|') } : row,
  );
  return { first, header, delimiter: [], rows, end: rows.at(-1)?.end ?? first.index + 1 };
}

/** Two or three rows above the delimiter row. All but the first go below it, where `readHeader` finds them. */
function withHeaderRows(draft: Draft, first: Line): Found | null {
  const lines = [0, 1, 2, 3].map((offset) => lineAt(draft, first.index + offset)?.content ?? '');
  const count = lines.findIndex(isDelimiter);
  const width = cellsOf(first.content).length;
  const isHeader = (line: string): boolean =>
    hasOuterPipes(line) && cellsOf(line).length === width && !cellsOf(line).some(isMeasured);
  if (count < 2 || !lines.slice(0, count + 1).every(isHeader)) return null;
  checkLimit('tableColumns', width, first.index + 1);
  draft.report('late-delimiter', first.index + count);
  const above = lines
    .slice(1, count)
    .map((content, at) => ({ index: first.index + at + 1, end: first.index + at + 2, content }));
  const rows = readRows(draft, first, first.index + count + 1, width);
  const end = rows.at(-1)?.end ?? first.index + count + 1;
  return { first, header: first.content, delimiter: cellsOf(lines[count] ?? ''), rows: [...above, ...rows], end };
}

function withoutDelimiter(draft: Draft, first: Line): Found | null {
  const cells = first.content.includes('|') ? cellsOf(first.content) : [];
  if (cells.length < 2 || isDelimiter(first.content)) return null;
  const fenced = hasOuterPipes(first.content);
  const fits = (offset: number): boolean => {
    const next = lineAt(draft, first.index + offset);
    if (!next || quoteDepth(next) !== quoteDepth(first) || LIST_MARKER.test(next.content)) return false;
    const row = cellsOf(escapeInnerPipes(next.content, cells.length));
    return row.length === cells.length && (fenced ? hasOuterPipes(next.content) : row.slice(1).some(startsWithNumber));
  };
  // Prose has pipes too. Without outer ones it takes a header of short words, and two rows with numbers.
  if (!fits(1) || !(fenced || (cells.every((cell) => /^[^`:]{1,30}$/.test(cell)) && fits(2)))) return null;
  checkLimit('tableColumns', cells.length, first.index + 1);
  const headless = cells.some(isMeasured);
  draft.report(headless ? 'missing-header' : 'missing-delimiter', first.index);
  const rows = readRows(draft, first, headless ? first.index : first.index + 1, cells.length);
  const header = headless ? rowOf(cells.map(() => '')) : first.content;
  return { first, header, delimiter: [], rows, end: rows.at(-1)?.end ?? first.index + 1 };
}

/** Whether the parser would take the line after the table for one more row. */
function touchesText(draft: Draft, { first, end }: Found): boolean {
  const next = lineAt(draft, end);
  if (!next?.content || next.content.startsWith('|') || quoteDepth(next) !== quoteDepth(first)) return false;
  return !LIST_MARKER.test(next.content) && !/^(?:[-*_ ]+$|\[\^[^\]]+\]:)/.test(next.content);
}

export function rewrite(draft: Draft, { first, header, delimiter, rows, end }: Found): void {
  const prefix = prefixOf(draft, first);
  const blank = prefix.trimEnd();
  const alignments = cellsOf(header).map((_, column) => delimiter[column] ?? '');
  const rule = rowOf(alignments.map((cell) => `${cell.startsWith(':') ? ':' : ''}---${cell.endsWith(':') ? ':' : ''}`));
  const lines = new Map([[first.index, [blank, prefix + header, prefix + rule]]]);
  for (const { index, content } of rows) lines.set(index, [...(lines.get(index) ?? []), prefix + content]);
  lines.set(end - 1, [...(lines.get(end - 1) ?? []), blank]);
  for (let index = first.index; index < end; index++) draft.replace(index, lines.get(index) ?? []);
}

/** Once a blank line precedes it, a table that is indented far beyond the text above would be code. */
function prefixOf(draft: Draft, first: Line): string {
  const above = isBlankAt(draft, first.index - 1) ? null : lineAt(draft, first.index - 1);
  if (!above || quoteDepth(above) !== quoteDepth(first)) return first.prefix;
  const inner = above.prefix + ' '.repeat(LIST_MARKER.exec(above.content)?.[0].length ?? 0);
  return first.prefix.replaceAll('\t', '    ').length > inner.length ? inner : first.prefix;
}
