/** Config pointers: how one finds its cell, and how one is written. Both directions are here so that they agree. */
import { tablesOf, type Document, type TableBlock } from './document.ts';
import type { PlacedNote } from './notebook.ts';
import { holdsFigures, type Table } from './table.ts';

const MOST_LABELS = 6;
/** A try may read the whole table, so a huge table of twin rows is not tried to its end. */
const MOST_TRIES = 12;

/** Line breaks and runs of spaces in a cell are not something an author should have to type. */
export const plainCell = (text: string): string =>
  text
    .normalize('NFC')
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim();

/** The tables that an anchor names: one table's own, or a heading's. With no anchor, all the note's. */
export function tablesAt(tables: Table[], anchor: string | null, ordinal: number | undefined): number[] {
  const named = tables.flatMap((table, index) =>
    anchor === null || table.anchor === anchor || table.heading?.anchor === anchor ? [index] : [],
  );
  // A heading names its tables from output and data files only when it has no written one.
  const written = named.filter((index) => !/(?:output|data)-\d+(?:-1)*$/.test(tables[index]?.anchor ?? ''));
  if (ordinal !== undefined) return written.slice(ordinal - 1, ordinal);
  return written.length > 0 ? written : named;
}

export const columnsNamed = (block: TableBlock, header: string): number[] =>
  block.header.flatMap((cell, column) => (plainCell(cell.text) === plainCell(header) ? [column] : []));

const labelColumns = (table: Table): number[] =>
  table.columns.flatMap((column, index) => (holdsFigures(column) ? [] : [index]));

const cellTexts = (block: TableBlock, row: number, columns: number[]): string[] =>
  columns.map((column) => plainCell(block.rows[row]?.cells[column]?.text ?? ''));

/** Whether each wanted text has a cell of its own. */
function holdsAll(cells: string[], wanted: string[]): boolean {
  const free = [...cells];
  return wanted.every((text) => free.includes(text) && free.splice(free.indexOf(text), 1));
}

/** Label cells are tried first, so that `row: 512` is not confused by a row that measured 512. */
export function rowsNamed(block: TableBlock, table: Table, labels: string[], most = Infinity): number[] {
  const wanted = labels.map(plainCell);
  function among(columns: number[]): number[] {
    const rows: number[] = [];
    for (let row = 0; row < block.rows.length && rows.length < most; row++) {
      if (holdsAll(cellTexts(block, row, columns), wanted)) rows.push(row);
    }
    return rows;
  }
  const byLabel = among(labelColumns(table));
  return byLabel.length > 0 ? byLabel : among([...block.header.keys()]);
}

/** The fewest leading cells that name this row and no other, or null when it has a twin. */
export function labelsOfRow(block: TableBlock, table: Table, row: number): string[] | null {
  for (const columns of [labelColumns(table), [...block.header.keys()]]) {
    const texts = cellTexts(block, row, columns).filter(Boolean).slice(0, MOST_LABELS);
    for (let count = 1; count <= texts.length; count++) {
      const found = rowsNamed(block, table, texts.slice(0, count), 2);
      if (found.length === 1 && found[0] === row) return texts.slice(0, count);
    }
  }
  return null;
}

/** Quoted unless YAML is sure to read it back as the same text. JSON strings are valid YAML. */
export const yamlText = (text: string): string =>
  /^(?:\p{L}[\p{L}\p{N}_ ()./#-]*|[1-9]\d{0,14})$/u.test(text) && !/^(?:true|false|null)$| #| $/i.test(text)
    ? text
    : JSON.stringify(text);

export function formatRow(labels: string[]): string {
  const list = labels.map(yamlText).join(', ');
  return labels.length === 1 ? list : `[${list}]`;
}

const tableBlocks = new WeakMap<Document, TableBlock[]>();

/** Remembered, because a page asks once for each of its tables. */
function blocksOf(document: Document): TableBlock[] {
  const blocks = tableBlocks.get(document) ?? tablesOf(document);
  tableBlocks.set(document, blocks);
  return blocks;
}

/**
 * A line for a track's `points`, naming the table's first result that a pointer can single out.
 * Empty when the table has none.
 */
export function pointerFor(note: PlacedNote, index: number): string {
  const table = note.tables[index];
  const block = blocksOf(note.document)[index];
  if (!table || !block) return '';

  const headers = block.header.map(({ text }) => plainCell(text));
  const nameable = headers.map((text) => text !== '' && headers.indexOf(text) === headers.lastIndexOf(text));
  const usable = table.observations.filter((found) => nameable[found.column] && found.void !== 'invalid');
  const results = usable.filter(({ role, side }) => role === 'value' && side !== 'before');

  for (const { row, column } of (results.length > 0 ? results : usable).slice(0, MOST_TRIES)) {
    const labels = labelsOfRow(block, table, row);
    if (!labels) continue;
    const at = yamlText(`${note.path}#${table.anchor}`);
    return `- { at: ${at}, row: ${formatRow(labels)}, column: ${yamlText(headers[column] ?? '')} }`;
  }
  return '';
}
