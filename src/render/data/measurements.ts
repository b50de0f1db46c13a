import { formatCsv, type CsvCell } from '../../text/csv.ts';
import { sessionAt } from '../../model/note.ts';
import type { Notebook, PublishedNote } from '../../model/notebook.ts';
import type { Table } from '../../model/table.ts';

/** Public: add new columns at the end. */
const HEADER = 'path,line,column,session,date,machine,row,header,metric,side,value,unit,better,void'.split(',');

/** Every measurement of the notebook, one a row. */
export function exportCsv(notebook: Notebook): string {
  const tables = [...notebook.notes.values()].flatMap((note) =>
    note.tables.map((table) => formatCsv(rowsOf(note, table))),
  );
  return formatCsv([HEADER]) + tables.join('');
}

function rowsOf(note: PublishedNote, table: Table): CsvCell[][] {
  const session = note.sessions[sessionAt(note, table.line)] ?? note;
  return table.observations.map((measurement) => {
    const row = table.rows[measurement.row];
    return [
      note.path,
      row?.line ?? table.line,
      measurement.column + 1,
      session.label?.value ?? null,
      session.date?.value ?? null,
      row?.machine ?? table.machine,
      row?.label ?? null,
      table.columns[measurement.column]?.header ?? null,
      measurement.metric,
      measurement.side,
      measurement.value,
      measurement.unit,
      measurement.better,
      measurement.void,
    ];
  });
}
