import type { Line } from './lines.ts';

export interface Row {
  index: number;
  /** One past the row's last line. */
  end: number;
  content: string;
}

/** A table as its author meant it, in pipe syntax. */
export interface Found {
  first: Line;
  header: string;
  /** The delimiter row's cells, which hold the alignment. */
  delimiter: string[];
  rows: Row[];
  /** One past the table's last line. */
  end: number;
}

export const rowOf = (cells: string[]): string => `| ${cells.join(' | ')} |`;

/** Sizes head columns, but a number with a fraction or a unit of time is a result: its row is no header. */
export const isMeasured = (cell: string): boolean => /^[*~+−-]{0,3}\d+(?:[.,]\d| ?(?:[nµum]?s|cycles)\b)/.test(cell);
