import type { BodyContext, CellKey, TableLayout } from '../model/body.ts';
import { sessionAt } from '../model/note.ts';
import type { Notebook, PublishedNote } from '../model/notebook.ts';
import { holdsFigures, type Table } from '../model/table.ts';
import { scanQuantities } from '../quantity/parse.ts';
import type { DecimalMark, Quantity } from '../quantity/quantity.ts';
import { convert } from '../quantity/units.ts';
import type { TrackPoint } from '../model/track.ts';
import { withFragment, type NotePath } from '../model/url.ts';

type Cell = NonNullable<TrackPoint['cell']>;

const keyOfCell = ({ row, column }: { row: number; column: number }): CellKey => `${row}:${column}`;

/** Gives a function, since the cells that tracks link to are gathered once for the whole notebook. */
export function bodyContexts(notebook: Notebook): (note: PublishedNote) => BodyContext {
  const linked = new Map<NotePath, Cell[]>();
  for (const { path, cell } of notebook.tracks.flatMap(({ points }) => points)) {
    if (cell) linked.set(path, [...(linked.get(path) ?? []), cell]);
  }

  return (note) => ({
    url: note.url,
    links: note.links,
    references: note.references,
    forge: notebook.forge,
    titleLine: titleLine(note),
    extras: extrasOf(note),
    retracted: retractedFigures(note),
    tables: note.tables.map((table, index) =>
      layoutOf(table, linked.get(note.path)?.filter((cell) => cell.table === index) ?? [], note.decimal),
    ),
  });
}

function extrasOf({ document: { blocks, extracted = [] } }: PublishedNote): BodyContext['extras'] {
  const written = blocks.filter(({ kind }) => kind === 'table').length;
  return extracted.map(({ block, anchor, source, caption, header, rows }, at) => {
    const size = `${rows.length.toLocaleString('en-US')} ${rows.length === 1 ? 'row' : 'rows'}`;
    const name =
      source.kind === 'data'
        ? source.name
        : `Figures read from ${/^(?:columns|[ct]sv)$/.test(source.name) ? 'this block' : source.name}`;
    return {
      index: written + at,
      line: blocks[block]?.line ?? 1,
      folded: {
        anchor,
        summary: [name, caption, size].filter(Boolean).join(' · '),
        rows: [header, ...rows.map(({ cells }) => cells)].map((cells) => cells.map(({ text }) => text)),
      },
    };
  });
}

/** The page shows the title, so an opening heading that says the same is not repeated. */
function titleLine({ document, title }: PublishedNote): number | null {
  const [first] = document.blocks;
  return first?.kind === 'heading' && first.text.trim() === title.value ? first.line : null;
}

function retractedFigures(note: PublishedNote): BodyContext['retracted'] {
  const named = note.corrections.flatMap(({ of, values, source }) => {
    const session = note.sessions.find(({ anchor }) => withFragment(note.url, anchor) === of.url);
    const next = session && note.sessions[sessionAt(note, session.line) + 1];
    const lines = { fromLine: session?.line ?? 1, toLine: next ? next.line - 1 : Number.MAX_SAFE_INTEGER };
    return source === 'declared' ? values.map((text) => ({ text, ...lines })) : [];
  });
  const quoted = note.retracted.flatMap(({ line, number, text, isSure, isTold, retraction }) => {
    const texts = !isSure ? [] : isTold ? [number] : [text, number];
    return texts.map((one) => ({
      text: one,
      fromLine: line,
      toLine: line,
      ...(!isTold && { see: retraction.correction.of.url }),
    }));
  });
  return [...named, ...quoted];
}

function layoutOf(table: Table, linked: Cell[], decimal: DecimalMark): TableLayout {
  const values: TableLayout['values'] = {};
  const voids: TableLayout['voids'] = {};
  const units = new Map<number, string | null>();

  for (const measurement of table.observations) {
    const key = keyOfCell(measurement);
    if (!units.has(measurement.column)) units.set(measurement.column, measurement.unit);
    values[key] ??= sortValue(measurement, units.get(measurement.column) ?? null);
    // The author's own strike-through is already on the page.
    if (measurement.void && measurement.void !== 'struck') voids[key] = measurement.void;
  }
  // Beside a figure that stands, a retracted one is crossed out alone.
  for (const one of table.observations)
    if (!one.void && voids[keyOfCell(one)] === 'retracted') delete voids[keyOfCell(one)];
  for (const [column, { values: settings }] of table.columns.entries()) {
    for (const [row, value] of settings?.entries() ?? [])
      if (value !== null) values[keyOfCell({ row, column })] ??= value;
  }
  // A figure among words is no observation, but it still sorts as a number.
  for (const [row, { cells }] of table.rows.entries()) {
    for (const [column, text] of cells.entries()) {
      const key = keyOfCell({ row, column });
      const [first] = key in values || !/^\W{0,3}\d/.test(text) ? [] : scanQuantities(text, decimal);
      if (first?.span[0] !== 0) continue;
      if (!units.has(column)) units.set(column, first.quantity.unit);
      values[key] = sortValue(first.quantity, units.get(column) ?? null);
    }
  }

  const totals = table.rows.flatMap(({ role }, row) => (role === 'total' ? [row] : []));
  const numericColumns = table.columns.flatMap((column, index) =>
    holdsFigures(column) || column.values ? [index] : [],
  );
  return { numericColumns, values, voids, linked: linked.map(keyOfCell), totals };
}

/** `9.2 s` sorts after `2,367 ms`. */
const sortValue = ({ value, unit }: Quantity, columnUnit: string | null): number =>
  convert(value, unit, columnUnit) ?? value;
