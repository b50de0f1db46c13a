import type { Change } from '../../model/change.ts';
import { sessionAt, type Session } from '../../model/note.ts';
import type { PlacedNote } from '../../model/notebook.ts';
import { comparisonAt, quantityOf, storedChange } from '../../model/pairs.ts';
import type { Quantity } from '../../quantity/quantity.ts';
import type { Table } from '../../model/table.ts';
import type { TrackPoint } from '../../model/track.ts';
import { cellAnchor, withFragment } from '../../model/url.ts';

/** Where a value was written: in a cell, or else only at a line. */
export interface Origin {
  note: PlacedNote;
  line: number;
  cell: TrackPoint['cell'];
}

export function cellOrigin(note: PlacedNote, table: number, { row, column }: { row: number; column: number }): Origin {
  return { note, line: note.tables[table]?.rows[row]?.line ?? 1, cell: { table, row, column } };
}

export const sessionOf = ({ note, line }: Origin): Session =>
  note.sessions[sessionAt(note, line)] ?? { ...note, anchor: null, line: 1 };

/** The machines that a value may have come from: its row's, its column's, its table's, or its session's. Empty when unknown. */
export function machinesOf(origin: Origin): string[] {
  const { note, cell } = origin;
  const table = cell && note.tables[cell.table];
  const named = table && (table.rows[cell.row]?.machine ?? table.columns[cell.column]?.machine ?? table.machine);
  return named ? [named] : sessionOf(origin).machines.map(({ value }) => value);
}

export const onlyOne = (machines: string[]): string | null => (machines.length === 1 ? (machines[0] ?? null) : null);

export function pointAt(origin: Origin, value: Quantity, before: Quantity | null, change?: Change): TrackPoint {
  const { note, line, cell } = origin;
  const session = sessionOf(origin);
  const table = cell && note.tables[cell.table];
  const date = session.date?.value ?? null;
  return {
    path: note.path,
    line,
    url: withFragment(note.url, table ? cellAnchor(table.anchor, cell.row, cell.column) : session.anchor),
    cell,
    label: session.label?.value ?? date ?? session.title.value,
    title: session.title.value,
    date,
    machine: onlyOne(machinesOf(origin)),
    value: quantityOf(value),
    before: before && quantityOf(before),
    ...(before && change && { change }),
    note: null,
    discarded: false,
    retracted: false,
  };
}

/** The point for a figure of a table, with the before and the verdict of the change that it is the subject of. */
export function pointOfCell(origin: Origin, index: number): TrackPoint {
  const table = origin.note.tables[origin.cell?.table ?? -1] as Table;
  const comparison = comparisonAt(table, index);
  const base = comparison?.kind === 'change' && comparison.subject === index ? comparison.base : null;
  const before = table.observations[base ?? -1];
  const change = comparison && storedChange(comparison);
  return pointAt(origin, table.observations[index] as Quantity, before && !before.void ? before : null, change);
}
