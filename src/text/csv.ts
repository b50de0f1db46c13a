import { stringify } from 'csv-stringify/sync';

export type CsvCell = string | number | boolean | null;

/** Text that a spreadsheet would run as a formula gets a leading apostrophe. Numbers stay numbers. */
export const formatCsv = (rows: CsvCell[][]): string =>
  stringify(rows, {
    cast: { boolean: String, string: (text) => (/^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(text) ? `'${text}` : text) },
  });
