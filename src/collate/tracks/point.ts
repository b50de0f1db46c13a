import { comparisonAt, quantityOf, storedChange } from '../../model/pairs.ts';
import type { Change } from '../../model/change.ts';
import type { Dataset } from '../../model/dataset.ts';
import type { TableBlock } from '../../model/document.ts';
import { lastAt, sessionAt, type Session } from '../../model/note.ts';
import type { PublishedNote } from '../../model/notebook.ts';
import { plainCell } from '../../model/pointer.ts';
import type { Table } from '../../model/table.ts';
import type { Quantity } from '../../quantity/quantity.ts';
import type { TrackPoint } from '../../model/track.ts';
import { cellAnchor, withFragment } from '../../model/url.ts';
import { attemptAt, stanceAt } from './attempts.ts';

/** Where a value was written: in a cell, or else only at a line. */
export interface Origin {
  note: PublishedNote;
  line: number;
  cell: TrackPoint['cell'];
}

/** Each session's place among all, oldest first. */
export type Ranks = Map<Session, number>;

export function cellOrigin(
  note: PublishedNote,
  table: number,
  { row, column }: { row: number; column: number },
): Origin {
  return { note, line: note.tables[table]?.rows[row]?.line ?? 1, cell: { table, row, column } };
}

export const sessionOf = ({ note, line }: Origin): Session =>
  note.sessions[sessionAt(note, line)] ?? { ...note, anchor: null, line: 1 };

export const datasetOf = ({ note, cell }: Origin): Dataset => note.tables[cell?.table ?? -1] ?? note.prose;

/** Oldest first. A log may put its newest attempt at the top. */
export function inWorkOrder<Item extends { origin: Origin }>(items: Item[], ranks: Ranks): Item[] {
  return items
    .map((item) => ({
      item,
      rank: ranks.get(sessionOf(item.origin)) ?? 0,
      number: attemptAt(item.origin)?.number ?? 0,
    }))
    .sort((a, b) => a.rank - b.rank || a.number - b.number || a.item.origin.line - b.item.origin.line)
    .map(({ item }) => item);
}

/** The nearest verdict holds: the row's, then the attempt's, then the session's. */
export function isDiscarded(origin: Origin): boolean {
  const verdict = origin.cell && origin.note.tables[origin.cell.table]?.rows[origin.cell.row]?.verdict;
  if (verdict === 'discarded' || verdict === 'kept') return verdict === 'discarded';
  const stance = stanceAt(origin);
  return stance ? stance !== 'kept' : sessionOf(origin).outcome?.value === 'negative';
}

/** The machines that a value may have come from: its row's, its column's, its table's, or its session's. Empty when unknown. */
export function machinesOf(origin: Origin): string[] {
  const { note, cell } = origin;
  const table = cell && note.tables[cell.table];
  const named = table && (table.rows[cell.row]?.machine ?? table.columns[cell.column]?.machine ?? table.machine);
  return named ? [named] : sessionOf(origin).machines.map(({ value }) => value);
}

/** For a line, the headings that it stands under. */
export function headingsOf({ document }: PublishedNote): (line: number) => string[] {
  const open: string[] = [];
  const sections = document.blocks.flatMap((block) => {
    if (block.kind !== 'heading') return [];
    open.length = block.depth - 1;
    open.push(block.text);
    return { line: block.line, texts: open.filter(Boolean) };
  });
  return (line) => {
    const found = sections[lastAt(sections, line)];
    return found && found.line <= line ? found.texts : [];
  };
}

/** A row that is an attempt has a name and an idea of its own, and may have a date. */
export function factsOfRow(
  table: Table,
  block: TableBlock,
  row: number,
): { label: string; title: string; date?: string } {
  const cells = block.rows[row]?.cells.map(({ text }) => plainCell(text)) ?? [];
  const words = cells.filter((_, column) => ['remark', 'identity'].includes(table.columns[column]?.role.value ?? ''));
  const [longest = ''] = words.toSorted((a, b) => b.length - a.length);
  const date = cells.map((text) => /^\d{4}-\d\d-\d\d(?!\d)/.exec(text)?.[0]).find(Boolean);
  const [name = ''] = words;
  // A commit's hash says nothing on an axis.
  const label = /^(?:.{1,12}|\S{1,24})$/.test(name) && !/^[\da-f]{7,}$/.test(name) ? name : `Run ${row + 1}`;
  return { label, title: longest || label, ...(date && { date }) };
}

export const onlyOne = (machines: string[]): string | null => (machines.length === 1 ? (machines[0] ?? null) : null);

export function pointAt(origin: Origin, value: Quantity, before: Quantity | null, change?: Change): TrackPoint {
  const { note, line, cell } = origin;
  const session = sessionOf(origin);
  const attempt = attemptAt(origin);
  const table = cell && note.tables[cell.table];
  const date = session.date?.value ?? null;
  const anchor = table ? cellAnchor(table.anchor, cell.row, cell.column) : (attempt?.anchor ?? session.anchor);
  return {
    path: note.path,
    line,
    url: withFragment(note.url, anchor),
    cell,
    label: attempt?.label ?? session.label?.value ?? date ?? session.title.value,
    title: attempt?.subject ?? session.title.value,
    date,
    machine: onlyOne(machinesOf(origin)),
    value: quantityOf(value),
    before: before && quantityOf(before),
    ...(before && change && { change }),
    note: null,
    discarded: isDiscarded(origin),
    ...(stanceAt(origin) === 'deferred' && { deferred: true }),
    retracted: false,
  };
}

/** The point for an observation of a table or of the prose, with the before and the verdict of its change. */
export function pointOf(origin: Origin, index: number): TrackPoint {
  const dataset = datasetOf(origin);
  const { observations } = dataset;
  const comparison = comparisonAt(dataset, index);
  const base = comparison?.kind === 'change' && comparison.subject === index ? comparison.base : null;
  const before = observations[base ?? -1];
  const change = comparison && storedChange(comparison);
  return {
    ...pointAt(origin, observations[index] as Quantity, before && before.status !== 'void' ? before : null, change),
    retracted: observations[index]?.status === 'void',
  };
}
