/** Tables pasted from a spreadsheet or a rendered page, whose cells are separated by tabs. */
import { startsWithNumber } from '../cells.ts';
import { checkLimit } from '../limit.ts';
import type { Draft } from './draft.ts';
import { isMeasured, rowOf, type Found, type Row } from './found.ts';
import { LIST_MARKER, type Line } from './lines.ts';

const split = (text: string): string[] => text.split('\t').map((cell) => cell.trim().replace(/\\?\|/g, '\\|'));

function cellsAt(draft: Draft, index: number): string[] {
  const text = draft.free(index) ?? '';
  return !text.trim().includes('\t') || text.startsWith('>') || LIST_MARKER.test(text.trimStart()) ? [] : split(text);
}

export function withTabs(draft: Draft, line: Line): Found | null {
  const cells = cellsAt(draft, line.index);
  if (cells.length < 2) return null;
  // A header with a blank corner starts with a tab, so that the parser took it for code.
  const above = draft.lines[line.index - 1] ?? '';
  const headerIsAbove =
    /^\t\S/.test(above) && !draft.lines[line.index - 2]?.trim() && split(above).length === cells.length;
  const start = headerIsAbove ? line.index - 1 : line.index;
  const head = headerIsAbove ? split(above) : cells;
  const second = cellsAt(draft, start + 1);
  // Copying may lose that corner.
  if (second.length === head.length + 1 && second[0] && second.at(-1)) head.unshift('');
  if (second.length !== head.length) return null;
  // Tabs also align prose, so a table has a number in its first row, or three columns and two rows.
  if (!second.some(startsWithNumber) && !(head.length > 2 && cellsAt(draft, start + 2).length === head.length))
    return null;

  checkLimit('tableColumns', head.length, start + 1);
  draft.report('tab-table', start);
  const headless = !headerIsAbove && head.some(isMeasured);
  const rows = readRows(draft, headless ? start : start + 1);
  const first = { ...line, index: start, prefix: /^ */.exec(line.prefix)?.[0] ?? '' };
  return {
    first,
    header: rowOf(headless ? head.map(() => '') : head),
    delimiter: [],
    rows,
    end: rows.at(-1)?.end ?? start + 1,
  };
}

function readRows(draft: Draft, start: number): Row[] {
  const rows: Row[] = [];
  for (let index = start; ; index++) {
    const cells = cellsAt(draft, index);
    if (cells.length < 2) return rows;
    checkLimit('tableRows', rows.push({ index, end: index + 1, content: rowOf(cells) }), Math.max(1, start));
  }
}
