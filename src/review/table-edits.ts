/** Cells that read differently than before. Tables, rows and columns are matched by name, since any may have moved. */
import { tablesOf, type TableBlock } from '../model/document.ts';
import type { PublishedNote } from '../model/notebook.ts';
import { formatQuantity } from '../quantity/format.ts';
import type { CellObservation, Table } from '../model/table.ts';
import { withFragment } from '../model/url.ts';
import { pairUp, type Key } from './pair.ts';
import type { Edit, Written } from './review.ts';

interface Cell {
  text: string;
  values: CellObservation[];
}

interface GridRow {
  label: string;
  line: number;
  index: number;
  cells: Cell[];
}

interface Grid {
  index: number;
  table: Table;
  header: string[];
  rows: GridRow[];
  /** Whether its heading is in only one version of the note. */
  retitled: boolean;
}

const join = (parts: unknown[]): string => JSON.stringify(parts);
const textOf = ({ cells }: GridRow): string => join(cells.map(({ text }) => text));
const labelsOf = ({ rows }: Grid): string[] => rows.map(({ label }) => label);
const headingOf = ({ table }: Grid): string | undefined => table.heading?.anchor;

/** Two tables of one shape under two headings are two experiments, unless the heading itself was reworded. */
const TABLE_KEYS: Key<Grid>[] = [
  (grid) => join([grid.header, grid.rows.map(textOf)]),
  (grid) => join([headingOf(grid), grid.header, labelsOf(grid)]),
  (grid) => join([headingOf(grid), grid.header]),
  (grid) => join([headingOf(grid), labelsOf(grid)]),
  (grid) => (grid.retitled ? join([grid.header, labelsOf(grid)]) : null),
];

/** The last key finds a row whose label was reworded, by its unchanged values. */
const ROW_KEYS: Key<GridRow>[] = [
  textOf,
  ({ label }) => label,
  ({ cells }) => join(cells.map(({ values }) => values.map(({ value }) => value))),
];

/** The tables that hold new values, by index, each with its new rows, or null when all of it is new. */
export function tableGrowth(old: PublishedNote, note: PublishedNote): { table: number; rows: number[] | null }[] {
  const { pairs, added } = pairUp(gridsOf(old, note), gridsOf(note, old), TABLE_KEYS);
  const measured = (rows: GridRow[]): number[] =>
    rows.filter(({ cells }) => cells.some(({ values }) => values.length > 0)).map(({ index }) => index);
  const grown = [
    ...added.filter(({ table }) => table.observations.length > 0).map(({ index }) => ({ table: index, rows: null })),
    ...pairs.map(([before, after]) => ({
      table: after.index,
      rows: measured(pairUp(before.rows, after.rows, ROW_KEYS).added),
    })),
  ];
  return grown.filter(({ rows }) => rows?.length !== 0).toSorted((a, b) => a.table - b.table);
}

export function tableEdits(old: PublishedNote, note: PublishedNote): Edit[] {
  const { pairs, removed } = pairUp(gridsOf(old, note), gridsOf(note, old), TABLE_KEYS);
  const lost = removed.filter(({ table }) => table.observations.length > 0);
  return [
    ...pairs.flatMap(([before, after]) => gridEdits(note, before, after)),
    ...lost.map(({ table }) => ({
      path: note.path,
      line: 1,
      url: note.url,
      what: table.heading ? `A table under “${table.heading.text}”` : 'A table',
      was: { text: table.observations.length === 1 ? '1 value' : `${table.observations.length} values` },
      now: null,
      dropped: [],
    })),
  ];
}

function gridsOf(note: PublishedNote, other: PublishedNote): Grid[] {
  const headings = new Set(other.tables.map(({ heading }) => heading?.anchor));
  return tablesOf(note.document).flatMap((block, index) => {
    const table = note.tables[index];
    if (!table) return [];
    const header = block.header.map(({ text }) => text);
    return [{ index, table, header, rows: rowsOf(block, table), retitled: !headings.has(table.heading?.anchor) }];
  });
}

function rowsOf(block: TableBlock, table: Table): GridRow[] {
  const rows = block.rows.map(({ line, cells }, index) => ({
    label: table.rows[index]?.label ?? '',
    line,
    index,
    cells: cells.map(({ text }): Cell => ({ text, values: [] })),
  }));
  for (const value of table.observations) rows[value.row]?.cells[value.column]?.values.push(value);
  return rows;
}

function gridEdits(note: PublishedNote, old: Grid, now: Grid): Edit[] {
  const sameWidth = old.header.length === now.header.length;
  const columns = pairUp(
    [...old.header.entries()],
    [...now.header.entries()],
    [([, name]) => name, ([index]) => (sameWidth ? String(index) : null)],
  );
  const rows = pairUp(old.rows, now.rows, ROW_KEYS);
  const at = { path: note.path, url: withFragment(note.url, now.table.anchor) };

  const changed = rows.pairs.flatMap(([before, after]) =>
    columns.pairs.flatMap(([[from], [to, header]]) => {
      const change = cellChange(before.cells[from], after.cells[to]);
      return change
        ? [{ ...at, line: after.line, what: [after.label, header].filter(Boolean).join(', '), ...change }]
        : [];
    }),
  );
  const lostRows = rows.removed.map(({ label, cells }) => ({ what: label, cells }));
  const lostColumns = columns.removed.map(([index, what]) => ({
    what,
    cells: old.rows.flatMap(({ cells }) => cells[index] ?? []),
  }));
  const lost = [...lostRows, ...lostColumns].flatMap(({ what, cells }) => {
    const texts = cells.filter(({ values }) => values.length > 0).map((cell) => written(cell).text);
    return texts.length > 0
      ? [{ ...at, line: now.table.line, what, was: { text: texts.join('; ') }, now: null, dropped: [] }]
      : [];
  });
  return [...changed, ...lost];
}

const reading = ({ values }: Cell): string =>
  join(values.map(({ value, unit, error, bound, void: voided }) => [value, unit, error, bound, voided === 'struck']));

function cellChange(old: Cell | undefined, now: Cell | undefined): Pick<Edit, 'was' | 'now' | 'dropped'> | null {
  if (!old || !now || reading(old) === reading(now)) return null;
  // The same text, read as a value on one side only, was not edited.
  if (old.text === now.text && old.values.length !== now.values.length) return null;
  const [was, is] = [written(old), written(now)];
  if (was.text === is.text && was.struck === is.struck) return null;
  const kept = new Set(now.values.filter((value) => value.void !== 'struck').map(({ value }) => value));
  return { was, now: is, dropped: old.values.filter(({ value }) => !kept.has(value)).map(({ text }) => text) };
}

/** A lone number gets its unit, which may stand in the header. */
function written({ text, values }: Cell): Written {
  const [only] = values;
  const struck = values.length > 0 && values.every((value) => value.void === 'struck');
  return { text: only && values.length === 1 && only.text === text ? formatQuantity(only) : text, struck };
}
