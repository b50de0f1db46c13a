import type { DeclaredColumn, ExtractedTable } from '../../model/document.ts';
import type { DecimalMark } from '../../quantity/quantity.ts';
import type { Line } from './tool.ts';

/** A table of plain strings, before it has a place in a note. */
export interface Grid {
  line: number;
  header: string[];
  rows: { line: number; cells: string[]; lines?: number[] }[];
  caption?: string;
  comments?: string;
  declared?: DeclaredColumn[];
  decimal?: DecimalMark;
}

/** A longer line, such as a C++ kernel's name makes, keeps its two ends. */
const LONGEST = 1000;

// oxlint-disable-next-line no-control-regex -- colours start with an escape, which some terminals copy as a sign
const COLOURS = /(?:\x1b|␛|\^\[)\[[\d;?]{0,40}[A-Za-z]/g;

/** What a CI runner, sbt or Maven puts before each line that it passes on. */
const LOG_PREFIX = /^(?:\d{4}-\d\d-\d\dT[\d:]{8}\.\d{7}Z|\[info\])(?: |$)/i;

export function linesOf(text: string, firstLine: number): Line[] {
  return text.split('\n').map((whole, index) => {
    const shown = whole
      .replace(COLOURS, '')
      .replace(LOG_PREFIX, '')
      .replace(/[\u00a0\u202f\u2009]/g, ' ')
      .trimEnd();
    const kept = shown.length > LONGEST ? `${shown.slice(0, LONGEST / 2)}…${shown.slice(-LONGEST / 2)}` : shown;
    return { line: firstLine + index, text: kept, words: kept.trim().replace(/\s+/g, ' ') };
  });
}

/** pandas numbers its rows in a column with no name. The number says nothing. */
export function withoutIndex(grid: Grid): Grid {
  const isIndex =
    grid.header[0] === '' &&
    grid.rows.every(({ cells }) => /^\d+$/.test(cells[0] ?? '')) &&
    grid.rows.some(({ cells }) => cells[0] === '0');
  return isIndex
    ? { ...grid, header: grid.header.slice(1), rows: grid.rows.map((row) => ({ ...row, cells: row.cells.slice(1) })) }
    : grid;
}

type Place = Pick<ExtractedTable, 'source' | 'block' | 'heading'>;

/** Its anchor is left for `nameTables`. */
export const tableOf = ({ header, rows, ...known }: Grid, place: Place): ExtractedTable => ({
  kind: 'table',
  ...known,
  ...place,
  anchor: '',
  ordinal: 0,
  hint: null,
  header: header.map((text) => ({ text })),
  rows: rows.map(({ cells, ...row }) => ({ ...row, cells: cells.map((text) => ({ text })) })),
});
