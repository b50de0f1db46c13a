/** From a config pointer to its one cell, or to an error that lists the near matches. */
import { distance } from 'fastest-levenshtein';
import type { Diagnostic, Place } from '../../model/diagnostic.ts';
import { tablesOf, type TableBlock } from '../../model/document.ts';
import * as messages from '../../model/messages/tracks.ts';
import type { PublishedNote } from '../../model/notebook.ts';
import { columnsNamed, formatRow, labelsOfRow, plainCell, rowsNamed, tablesAt } from '../../model/pointer.ts';
import type { Config } from '../../model/schema/config.ts';
import type { Table } from '../../model/table.ts';
import type { NotePath } from '../../model/url.ts';

type Pointer = Config['tracks'][string]['points'][number];

interface Located {
  index: number;
  table: Table;
  block: TableBlock;
}

export interface Cell extends Located {
  note: PublishedNote;
  row: number;
  column: number;
}

const SHOWN = 3;
const COMPARED = 100;

/** Text that contains the other, or nearly starts with it, counts as near however much longer it is. */
function remoteness(wanted: string, found: string): number {
  const [a = '', b = ''] = [wanted, found].map((text) => text.slice(0, COMPARED).toLowerCase());
  const whole = distance(a, b) / Math.max(a.length, b.length, 1);
  const opening = distance(a, b.slice(0, a.length)) / Math.max(a.length, 1);
  return (whole + 3 * opening) / 4 - (b !== '' && (a.includes(b) || b.includes(a)) ? 1 : 0);
}

const nearest = <Item>(items: Item[], score: (item: Item) => number): Item[] =>
  items
    .map((item) => ({ item, score: score(item) }))
    .toSorted((a, b) => a.score - b.score)
    .slice(0, SHOWN)
    .map(({ item }) => item);

export const nearestTexts = (wanted: string, texts: Iterable<string>): string[] =>
  nearest([...new Set(texts)].filter(Boolean), (text) => remoteness(wanted, text));

function decoded(anchor: string): string {
  try {
    return decodeURIComponent(anchor);
  } catch {
    return anchor;
  }
}

/** A file's name may hold a `#` too, so the whole text is tried as a path first. */
function splitAt(at: string, notes: Map<NotePath, PublishedNote>): { path: string; anchor: string | null } {
  const text = at.normalize('NFC').replace(/^\.?\//, '');
  const mark = text.lastIndexOf('#');
  if (mark < 0 || notes.has(text)) return { path: text, anchor: null };
  return { path: text.slice(0, mark), anchor: decoded(text.slice(mark + 1)) || null };
}

function locateTables(
  note: PublishedNote,
  anchor: string | null,
  pointer: Pointer,
  place: Place,
): Located[] | Diagnostic {
  const all = tablesAt(note.tables, anchor, undefined);
  if (all.length === 0) {
    const anchors = note.tables.map((table) => table.heading?.anchor ?? table.anchor);
    return messages.noSuchAnchor(place, pointer.at, nearestTexts(anchor ?? '', anchors));
  }
  const blocks = tablesOf(note.document);
  const located = tablesAt(note.tables, anchor, pointer.table).flatMap((index) => {
    const [table, block] = [note.tables[index], blocks[index]];
    return table && block ? [{ index, table, block }] : [];
  });
  return located.length > 0 ? located : messages.noSuchOrdinal(place, pointer.at, pointer.table ?? 1, all.length);
}

function rowText({ block, table }: Located, row: number): string {
  return formatRow(labelsOfRow(block, table, row) ?? [table.rows[row]?.label ?? '']);
}

function nearestRows(tables: Located[], wanted: string[]): string[] {
  const rows = tables.flatMap((located) => located.block.rows.map(({ cells }, row) => ({ located, cells, row })));
  const near = nearest(rows, ({ cells }) =>
    wanted.reduce((sum, label) => sum + Math.min(...cells.map(({ text }) => remoteness(label, plainCell(text)))), 0),
  );
  return [...new Set(near.map(({ located, row }) => rowText(located, row)))];
}

const describe = (cell: Cell): string =>
  `#${cell.table.anchor}, row: ${rowText(cell, cell.row)} (line ${cell.block.rows[cell.row]?.line}, column ${cell.column + 1})`;

export function locateCell(pointer: Pointer, notes: Map<NotePath, PublishedNote>, place: Place): Cell | Diagnostic {
  const { path, anchor } = splitAt(pointer.at, notes);
  const note = notes.get(path);
  if (!note) return messages.noSuchNote(place, path, nearestTexts(path, notes.keys()));

  const tables = locateTables(note, anchor, pointer, place);
  if (!Array.isArray(tables)) return tables;

  const withColumn = tables.filter(({ block }) => columnsNamed(block, pointer.column).length > 0);
  if (withColumn.length === 0) {
    const headers = tables.flatMap(({ block }) => block.header.map(({ text }) => plainCell(text)));
    return messages.noSuchColumn(place, pointer.at, pointer.column, nearestTexts(pointer.column, headers));
  }

  const cells = withColumn.flatMap((located) => {
    const rows = rowsNamed(located.block, located.table, pointer.row);
    return columnsNamed(located.block, pointer.column).flatMap((column) =>
      rows.map((row) => ({ ...located, note, row, column })),
    );
  });
  if (cells.length > 1)
    return messages.severalCells(place, pointer.at, cells.length, cells.slice(0, SHOWN).map(describe));
  return cells[0] ?? messages.noSuchRow(place, pointer.at, pointer.row, nearestRows(withColumn, pointer.row));
}
