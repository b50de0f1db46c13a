/** CSV and TSV, as programs and spreadsheets save them. */
import { CsvError, parse, type InfoRecord } from 'csv-parse/sync';
import { DATA_LIMITS } from '../../model/data-limits.ts';
import { LIMITS } from '../../model/limits.ts';
import type { DataProblem } from '../../model/messages/data.ts';
import { readHeader } from '../header.ts';
import { withoutIndex, type Grid } from './grid.ts';
import { decimalOf } from './numbers.ts';
import type { Entry } from './tool.ts';

/** Why a text was not read, and at which line. */
export interface Problem {
  problem: DataProblem;
  line: number;
}

const DELIMITERS = ['\t', ';', ','];
/** A spreadsheet's column of row numbers is headed `#`, and is no comment. */
const COMMENT = /^"?#(?![,;\t"])|^==\w+==|^sep=.$/;

/** The one that the header uses most, outside quotes. */
function delimiterOf(lines: string[]): string {
  const bare = lines.slice(0, 5).map((line) => line.replace(/"[^"]*"/g, ''));
  const fewest = (delimiter: string): number => Math.min(...bare.map((line) => line.split(delimiter).length));
  const most = (delimiter: string): number => Math.max(...bare.map((line) => line.split(delimiter).length));
  return DELIMITERS.find((one) => fewest(one) > 1) ?? DELIMITERS.toSorted((a, b) => most(b) - most(a))[0] ?? ',';
}

type Row = Grid['rows'][number];

/** The rows that may stand above the first of figures. */
const MOST_ABOVE = 20;

/** Past these, no parse is needed to refuse a text. Comments and blank lines are no rows. */
const MOST_LINES = DATA_LIMITS.rows * 10;
const LONGEST_LINE = 100_000;

const widthOf = ({ cells }: Row): number => cells.findLastIndex(Boolean) + 1;

/** The records under one row of names, whether the file has two such rows, a row of units, or none. */
function withHeader(records: Row[]): Row[] {
  const [first, second] = records;
  if (!first || !second) return records;
  if (first.cells.some((cell) => /^-?\d+[.,]\d+$/.test(cell)))
    return [{ line: first.line, cells: first.cells.map(() => '') }, ...records];
  const isComplete = ({ cells }: Row): boolean =>
    cells.every((cell) => /^[^\d([]/.test(cell)) && new Set(cells).size === cells.length;
  if (widthOf(first) < widthOf(second) && isComplete(second)) return records.slice(1);
  const header = readHeader(
    records.slice(0, MOST_ABOVE).map(({ line, cells }) => ({ line, cells: cells.map((text) => ({ text })) })),
  );
  return [{ line: first.line, cells: header.cells.map(({ text }) => text) }, ...records.slice(header.rows)];
}

export function readDelimited(text: string, firstLine: number): Grid | Problem | null {
  const saved = text.split('\n', MOST_LINES + 1);
  const tooLong = saved.length > MOST_LINES ? 0 : saved.findIndex(({ length }) => length > LONGEST_LINE);
  if (tooLong >= 0) return { problem: 'size', line: firstLine + tooLong };
  // Comments are blanked, so that lines keep their numbers.
  const lines = saved.map((line) => (COMMENT.test(line) ? '' : line));
  const delimiter = delimiterOf(lines.filter((line) => line.trim()));
  let records: Row[];
  try {
    const options = {
      delimiter,
      info: true,
      ltrim: delimiter !== '\t',
      relax_quotes: true,
      relax_column_count: true,
      skip_records_with_empty_values: true,
      skip_empty_lines: true,
      to: DATA_LIMITS.rows + 2 * MOST_ABOVE,
    };
    const parsed = parse(lines.join('\n'), options) as unknown as {
      record: string[];
      info: InfoRecord;
    }[];
    records = parsed.map(({ record, info }) => ({
      line: firstLine + info.lines - 1,
      cells: record.map((cell) => cell.replace(/[％-ｚ]+/g, (wide) => wide.normalize('NFKC')).trim()),
    }));
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return {
      problem: 'quotes',
      line:
        firstLine +
        Math.max(
          0,
          lines.findIndex((line) => line.split('"').length % 2 === 0),
        ),
    };
  }

  const width = records.reduce((widest, record) => Math.max(widest, widthOf(record)), 0);
  // A title, or a tool's preamble, has one cell.
  const top = records.findIndex((record) => widthOf(record) > 1);
  if (top < 0 || top > MOST_ABOVE) return null;
  const [header, ...rows] = withHeader(records.slice(top));
  if (!header || rows.length === 0) return null;
  if (rows.length > DATA_LIMITS.rows || width > LIMITS.tableColumns || rows.length * width > DATA_LIMITS.cells)
    return { problem: 'size', line: header.line };
  // An unquoted `1,234` has moved every later cell of its row.
  const long = rows.find((row) => widthOf(row) > header.cells.length);
  if (long) return { problem: 'width', line: long.line };

  const body = rows.map(({ line, cells }) => ({
    line,
    cells: Array.from({ length: width }, (_, at) => cells[at] ?? ''),
  }));
  const numbers = body.flatMap(({ cells }) => cells.filter((cell) => /^[-+]?[\d.,]+ ?[\p{L}%/]*$/u.test(cell)));
  return withoutIndex({
    line: header.line,
    header: Array.from({ length: width }, (_, at) => header.cells[at] ?? ''),
    rows: body,
    comments: saved
      .slice(0, Math.min(header.line - firstLine, 50))
      .filter((line) => COMMENT.test(line))
      .join('\n')
      .slice(0, 5000),
    caption: top === 1 ? records[0]?.cells[0] : undefined,
    // Spreadsheets part cells with semicolons where the comma is the decimal mark.
    decimal:
      decimalOf(numbers) ??
      (delimiter === ','
        ? 'point'
        : delimiter === ';' && numbers.some((cell) => cell.includes(','))
          ? 'comma'
          : undefined),
  });
}

export const entriesOf = ({ header, rows }: Grid): Entry[] =>
  rows.map(({ line, cells }) => ({
    line,
    fields: Object.fromEntries(header.map((name, at) => [name, cells[at] ?? ''])),
  }));
