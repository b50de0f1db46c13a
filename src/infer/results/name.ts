import { wordsOf } from '../../model/pairs.ts';
import type { CellObservation, Table } from '../../model/table.ts';

const saysAll = (text: string, other: string): boolean => {
  const words = new Set(wordsOf(text));
  return wordsOf(other).every((word) => words.has(word));
};

/** `MLP up · Kernel cycles`. A bare `2048` needs its header, and a figure with no base needs its column's. */
export function nameOfCell(table: Table, found: CellObservation, base: CellObservation | undefined): string {
  const { label = '', cells = [] } = table.rows[found.row] ?? {};
  const header = /^[\d.,× ]+$/.test(label) ? table.columns[cells.indexOf(label)]?.header : '';
  const row = header ? `${header} = ${label}` : label;
  const hasTwin = (other: CellObservation): boolean =>
    other.row === found.row && other.column !== found.column && other.name === found.name;
  const what =
    base?.row !== found.row && table.observations.some(hasTwin)
      ? (table.columns[found.column]?.header ?? '')
      : found.name;
  if (saysAll(row, what)) return row;
  return saysAll(what, row) ? what : `${row} · ${what}`;
}
