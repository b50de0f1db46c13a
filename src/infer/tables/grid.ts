/** A table's cells and headers, each read on its own. */
import type { PlainText, TableBlock } from '../../model/document.ts';
import type { DecimalMark } from '../../quantity/quantity.ts';
import type { Cell, readCell } from './cell.ts';
import { readPhrase, type Phrase } from './phrase.ts';
import { STATISTICS } from './vocabulary/columns.ts';
import { lookUp } from './vocabulary/words.ts';

export interface Grid {
  block: TableBlock;
  decimal: DecimalMark;
  headers: Phrase[];
  /** Column by column. */
  columns: Cell[][];
  /** The rows that only head the rows below them. */
  sections: Set<number>;
}

const SHORT = 6;

export const textAt = ({ block }: Pick<Grid, 'block'>, row: number, column: number): string =>
  block.rows[row]?.cells[column]?.text ?? '';

/** `pass 1 ms` is in ms when `setup ms` stands beside it; `over 12 MHz` is not in MHz. */
function confirmUnits(headers: Phrase[]): Phrase[] {
  const named = new Set(headers.map(({ unit }) => unit?.unit));
  return headers.map((header) => {
    const unit = header.doubtfulUnit;
    if (
      header.unit ||
      !unit ||
      !named.has(unit.unit) ||
      header.derived ||
      /(?:over|under|at|of|@|[<>≤≥=]) ?[\d.,]+ ?\S+$/.test(header.folded)
    )
      return header;
    return { ...header, unit, name: header.name.slice(0, -unit.written.length).trim() };
  });
}

/** `accuracy [95% CI]` over `41% [37%, 45%]` heads values. Only what stands in the brackets is their spread. */
function settleSpread(header: Phrase, first: string): Phrase {
  if (first.startsWith('±')) return { ...header, statistic: 'spread', core: header.core.replace(/ ?error$/, '') };
  if (header.statistic !== 'spread' || !/\d.{0,8}(?:[([].?\d|±)/.test(first)) return header;
  return { ...header, statistic: lookUp(STATISTICS, header.core) };
}

/** Under a word for elapsed time, `1:23.4` and `1:02:03` are durations. `1:23` may be minutes or hours, and stays unread. */
function spellClock(cell: PlainText, header: Phrase): PlainText {
  const clock =
    header.sense?.metric === 'time' ? /^(?:(\d{1,3}):)?(\d{1,2}):([0-5]\d(\.\d{1,3})?)$/.exec(cell.text) : null;
  if (!clock) return cell;
  const [, hours, minutes, seconds, fraction] = clock;
  if (hours === undefined) return fraction ? { text: `${Number(minutes)}m ${seconds}s` } : cell;
  return /wall|elapsed|dur|run ?time|total|build/.test(header.folded)
    ? { text: `${Number(hours)}h ${minutes}m ${seconds}s` }
    : cell;
}

/** benchstat leaves the `s` to its header: `123.7n` under `sec/op`. */
const spellSeconds = (cell: PlainText, { unit }: Phrase): PlainText =>
  unit?.written === 'sec/op' ? { ...cell, text: cell.text.replace(/(?<=\d ?)[nµμum](?!\p{L})/gu, '$&s') } : cell;

/** Close numbers that are not round. */
function looksRepeated({ fraction, parts }: Cell): boolean {
  const values = fraction ? parts.map(({ quantity }) => quantity.value) : [];
  const least = Math.min(...values);
  return (
    fraction &&
    least > 99 &&
    Math.max(...values) < least * 1.15 &&
    values.some((value) => value % 8 !== 0 && value % 10 !== 0)
  );
}

/** `2165 / 2094` cannot be a score, so it and the cells like it in its column list runs. */
function findRuns(column: Cell[]): Cell[] {
  const isNoScore = ({ parts: [first, second, third] }: Cell): boolean =>
    third !== undefined || (first?.quantity.value ?? 0) > (second?.quantity.value ?? 0);
  if (!column.some((cell) => cell.fraction && looksRepeated(cell) && isNoScore(cell))) return column;
  return column.map((cell) => (looksRepeated(cell) ? { ...cell, fraction: false } : cell));
}

function findSections({ header, rows }: TableBlock): Set<number> {
  const sections = new Set<number>();
  if (header.length < 2) return sections;
  rows.forEach(({ cells }, row) => {
    const [first] = cells;
    if (!first || !cells.every(({ text }, column) => (text === '') !== (column === 0))) return;
    // A row that was left unfilled looks the same, so a section is bold, ends in a colon, or has values under it.
    const next = rows[row + 1]?.cells;
    if (
      next &&
      (first.bold || first.text.endsWith(':') || (header.length > 2 && !/^\d/.test(first.text) && next[1]?.text))
    )
      sections.add(row);
  });
  return sections;
}

/** A wide table repeats short numbers millions of times, so cells of one number are read once and shared. */
function sharing(read: typeof readCell, decimal: DecimalMark): (text: PlainText) => Cell {
  const known = new Map<string, Cell>();
  return (text) => {
    if (text.struck || text.text.length > SHORT) return read(text, decimal);
    const cell = known.get(text.text) ?? read(text, decimal);
    if (cell.parts.length < 2) known.set(text.text, cell);
    return cell;
  };
}

/** `read` may try a second decimal mark. */
export function readGrid(block: TableBlock, decimal: DecimalMark, read: typeof readCell): Grid {
  const headers = confirmUnits(
    block.header.map(({ text }, column) => settleSpread(readPhrase(text), textAt({ block }, 0, column))),
  );
  const readText = sharing(read, decimal);
  const columns = headers.map((header, column) =>
    findRuns(
      block.rows.map(({ cells }) => readText(spellSeconds(spellClock(cells[column] ?? { text: '' }, header), header))),
    ),
  );
  return { block, decimal, headers, columns, sections: findSections(block) };
}
