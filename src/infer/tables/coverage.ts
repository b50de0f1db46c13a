/** What of a table was not understood. A chart of the rest would pass for the whole. */
import { SPEED } from '../../model/dataset.ts';
import { groupBy } from '../../model/group.ts';
import { isMain, type Entry } from './entries.ts';
import { textAt } from './grid.ts';
import type { Sheet } from './sheet.ts';
import { senseOfUnit } from './vocabulary/metrics.ts';

/** After a figure, an arrow or a slash leads to another of its kind, and a comma to a second ratio. */
const GOES_ON = /^\W{0,3}(?:\([^()]*\) ?)?(?:\/|→|vs\.?) ?~?\d|^\([^()]*\d ?→ ?\d|^[a-z ]{0,12}[,;] ~?\d[\d.]* ?[×x%]/;

const COMPARING_WORD = /^(?:faster|slower|behind|ahead|larger|smaller|more|less|fewer|higher|lower|better|worse)\b/;

/** Notes on each figure what its cell goes on to say. */
export function markRemarks({ columns, labelColumns }: Sheet, entries: Entry[]): void {
  for (const [{ parts, remark }, read] of groupBy(entries, ({ cell }) => cell)) {
    const listed = parts.filter(({ joint, struck }) => joint !== 'aside' && !struck).length;
    // Beside `1 / 2 / 4` threads, three figures are one for each, and would be taken for runs.
    const isSweep = labelColumns.some((column) => {
      const cell = columns[column]?.[read[0]?.figure.row ?? -1];
      return cell?.fraction && cell.parts.length === listed;
    });
    const isPartial = GOES_ON.test(remark) || (listed > 1 && (isSweep || read.filter(isMain).length < listed));
    for (const { figure } of isPartial ? read : []) figure.partial = true;
    const [first] = read;
    if (first && read.length === 1 && /^\+(?! ?\d| [a-z])/.test(remark) && !first.figure.bound)
      Object.assign(first.figure, { bound: 'lower', text: `≥${first.figure.text}` });
    const [word, last] = [COMPARING_WORD.exec(remark)?.[0], read.at(-1)?.figure];
    if (word && last && last.role !== 'value' && parts.at(-1)?.quantity.text === last.text) last.word = word;
  }
}

/** Headed as a time or a rate and full of numbers, yet not read; or read, but one of several under the same header. */
export function isUnread(sheet: Sheet, column: number, read: Entry[]): boolean {
  const { headers, roles, block, results } = sheet;
  const header = headers[column];
  if (!header || column === 0 || block.declared || sheet.declared[column]?.role) return false;
  if (read.length > 0) {
    const isTwin = (one: number): boolean =>
      results.some((other) => other < one && block.header[other]?.text === block.header[one]?.text);
    // A repeated header goes with the one before it, unless that is repeated too.
    return (
      read.some(({ figure }) => figure.role === 'value' || header.folded === '') && isTwin(column) && isTwin(column - 1)
    );
  }
  const metric = (senseOfUnit(header.unit?.unit ?? null) ?? header.sense)?.metric ?? 'other';
  if (!SPEED.includes(metric) || header.reference || header.derived) return false;
  if (roles[column] !== 'identity' && roles[column] !== 'remark') return false;
  const numbered = block.rows.filter((_, row) => /^[~≈]?\d+[.,]\d/.test(textAt(sheet, row, column)));
  return numbered.length * 2 > block.rows.length;
}
