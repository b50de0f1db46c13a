/** Reading a table whose decimal mark is not certain. */
import type { PlainText, TableBlock } from '../../model/document.ts';
import type { DecimalMark } from '../../quantity/quantity.ts';
import { countMarks, type DecimalChoice } from '../decimal.ts';
import { readCell, type Cell } from './cell.ts';
import { readGrid, type Grid } from './grid.ts';
import type { Entry } from './entries.ts';

/** `20,612` and `20.612`: each is a whole number with one mark and a fraction with the other. */
const AMBIGUOUS: Record<DecimalMark, RegExp> = {
  comma: /(?<![\d.,])[1-9]\d{0,2},\d{3}(?![.,]?\d)/,
  point: /(?<![\d.,])[1-9]\d{0,2}\.\d{3}(?![.,]?\d)/,
};

const other = (mark: DecimalMark): DecimalMark => (mark === 'point' ? 'comma' : 'point');

/** Whether the note is in doubt, or this table was pasted from somewhere that writes the other mark. */
function isMixed({ rows }: TableBlock, { mark, mixed, evidence }: DecimalChoice): boolean {
  if (mixed || evidence[other(mark)] === 0) return mixed;
  const own = { point: 0, comma: 0 };
  for (const { cells } of rows) cells.forEach((cell, column) => countMarks(cell, column > 0, own));
  return own[other(mark)] > 0;
}

/** `3,35` and `1.5` mean the same in any note. */
function readEitherWay(cell: PlainText, decimal: DecimalMark): Cell {
  const first = readCell(cell, decimal);
  return first.kind === 'text' ? readCell(cell, other(decimal)) : first;
}

export interface DecimalReading {
  grid: Grid;
  /** The number in an entry's cell that cannot be told, if any. */
  ambiguity(entry: Entry): string | null;
}

export function readWithDecimal(block: TableBlock, choice: DecimalChoice): DecimalReading {
  if (block.decimal) return { grid: readGrid(block, block.decimal, readCell), ambiguity: () => null };
  const mixed = isMixed(block, choice);
  // Among decimal commas, `1.234` is a thousand in German, and in French a figure pasted from a tool.
  const patterns = mixed
    ? Object.values(AMBIGUOUS)
    : choice.mark === 'comma' && !choice.groupsWithPoints
      ? [AMBIGUOUS.point]
      : [];
  const grid = readGrid(block, choice.mark, mixed ? readEitherWay : readCell);
  const ambiguity = ({ figure }: Entry): string | null => {
    const text = patterns.length > 0 ? figure.text : '';
    return patterns.map((pattern) => pattern.exec(text)?.[0]).find(Boolean) ?? null;
  };
  return { grid, ambiguity };
}
