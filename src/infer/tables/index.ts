import type { Diagnostic } from '../../model/diagnostic.ts';
import { tablesOf, type Document, type TableBlock } from '../../model/document.ts';
import type { NoteContext, Session } from '../../model/note.ts';
import { parseQuantity } from '../../model/quantity/parse.ts';
import type { DecimalMark } from '../../model/quantity/quantity.ts';
import type { Measurement, Table } from '../../model/table.ts';
import { chooseDecimal } from '../decimal.ts';

function readTable(block: TableBlock, decimal: DecimalMark): Table {
  const measurements = block.rows.flatMap(({ cells }, row) =>
    cells.flatMap(({ text }, column): Measurement[] => {
      const quantity = column > 0 ? parseQuantity(text, decimal) : null;
      if (!quantity) return [];
      const name = block.header[column]?.text ?? '';
      const unitSource = quantity.unit === null ? null : 'cell';
      return [
        {
          ...quantity,
          row,
          column,
          metric: 'other',
          name,
          better: null,
          role: 'value',
          side: null,
          before: null,
          unitSource,
          void: null,
        },
      ];
    }),
  );
  const measured = new Set(measurements.map(({ column }) => column));
  return {
    line: block.line,
    anchor: block.anchor,
    heading: null,
    ordinal: block.ordinal,
    layout: 'metric-per-column',
    columns: block.header.map(({ text }, column) => ({
      header: text,
      role: measured.has(column) ? 'measure' : 'label',
      statistic: null,
      reference: false,
      position: null,
      values: null,
      spreadOf: null,
      machine: null,
    })),
    rows: block.rows.map(({ line, cells }) => ({
      line,
      label: cells[0]?.text ?? '',
      cells: cells.map(({ text }) => text.slice(0, 120)),
      role: 'case',
      verdict: null,
      machine: null,
    })),
    measurements,
    hint: block.hint?.value ?? {},
    machine: null,
    noise: null,
    peak: null,
    clock: null,
    doubt: null,
  };
}

export function inferTables(
  document: Document,
  context: NoteContext,
  _sessions: Session[],
): { tables: Table[]; decimal: DecimalMark; diagnostics: Diagnostic[] } {
  const { mark } = chooseDecimal(document, context.decimal);
  return { tables: tablesOf(document).map((block) => readTable(block, mark)), decimal: mark, diagnostics: [] };
}
