/** Columns that are aligned with spaces, as pandas and most scripts print them. Code, logs and diagrams are none. */
import { parseQuantity } from '../../quantity/parse.ts';
import { withoutIndex, type Grid } from './grid.ts';
import type { Line } from './tool.ts';

interface Cell {
  text: string;
  start: number;
  end: number;
}

const RULE = /^[-=+_:|~#.\s\u2500-\u257f]+$/;
const CODE = /[;{}]$|^(?:\/\/|\/\*|[$>] )|[├└╰]─|\b0x[\da-f]|\d:\d\d:\d\d| [-+*/:]?= |[<-]-+>|<-/i;
const BLANK = /^(?:[-–—?]+|n\/?a|nan|none|null|oom|fail(?:ed)?|timeout|error|skipped|\.\.\.)?$/i;

/** A remark in brackets may follow a figure. */
export const isFigure = (text: string): boolean =>
  (['point', 'comma'] as const).some((mark) => parseQuantity(text.replace(/ \(.*\)$/, ''), mark));

/** In a list of names and values, the first value is no column's name. */
const isName = (text: string): boolean =>
  text.length <= 40 &&
  !isFigure(text) &&
  !/[:,]$|^=| =|= |(?:^|[ ~+-])\d+(?:[.,]\d|$)/.test(text.replace(/^\p{L}+ \d+$/u, ''));

function cellsOf({ text }: Line, pattern: RegExp): Cell[] {
  const spaced = text.replace(/[│┃║]|^#(?= )/g, ' ');
  // Tabs keep no positions, so each cell is given its own.
  if (text.includes('\t'))
    return text
      .trim()
      .split(/ *\t\s*/)
      .map((cell, at) => ({ text: cell, start: at, end: at + 1 }));
  return [...spaced.matchAll(pattern)].map(({ 0: cell, index }) => ({
    text: cell,
    start: index,
    end: index + cell.length,
  }));
}

const PHRASES = /\S+(?: \S+)*/g;
const WORDS = /\S+/g;

/** Each cell under the one header that it touches. What starts left of all headers is the row's name. */
function underHeader(header: Cell[], cells: Cell[]): string[] | null {
  const row = Array.from({ length: header.length + 1 }, () => '');
  let next = 0;
  for (const { text, start, end } of cells) {
    while ((header[next]?.end ?? Infinity) <= start) next += 1;
    const touches = (header[next]?.start ?? Infinity) < end;
    const column = touches ? next + 1 : next === 0 ? 0 : -1;
    if (column < 0 || row[column] || (touches && (header[next + 1]?.start ?? Infinity) < end)) return null;
    row[column] = text;
  }
  return cells.length > 1 ? row : null;
}

function gridAt(lines: Line[], top: number, pattern: RegExp): { grid: Grid; end: number } | null {
  const first = lines[top];
  const header = first && !CODE.test(first.words) ? cellsOf(first, pattern) : [];
  if (!first || header.length < 2 || !header.every(({ text }) => isName(text))) return null;
  const rows: Grid['rows'] = [];
  let end = top + 1;
  for (let next = lines[end]; next?.words; next = lines[++end]) {
    if (RULE.test(next.words)) continue;
    // An arrow points from a remark to its row.
    const shown = { ...next, text: next.text.replace(/\s(?:←|<-+|<=+|#) .*/, '') };
    const found = CODE.test(shown.text.trim()) ? [] : cellsOf(shown, pattern);
    // One long name may push its row out of line, and a run that failed has no figure. Neither ends the table.
    const isFull = rows.length > 0 && found.length === header.length + Number(rows[0]?.cells[0] !== '');
    const inOrder = ['', ...found.map(({ text }) => text)].slice(-header.length - 1);
    const cells = isFull ? inOrder : underHeader(header, found);
    if (!cells || !(cells.some(isFigure) || (isFull && BLANK.test(cells.at(-1) ?? '')))) break;
    rows.push({ line: next.line, cells });
  }

  // The upper line of a header of two says what the lower cannot.
  const above = lines[top - 1];
  const upper =
    above && new Set(header.map(({ text }) => text)).size < header.length
      ? underHeader(header, cellsOf(above, pattern))
      : null;
  const names = ['', ...header.map(({ text }) => text)].map((name, at) => `${upper?.[at] ?? ''} ${name}`.trim());
  // pandas prints `...` for the columns that it leaves out.
  const isKept = names.map((name, at) => name !== '...' && (at > 0 || rows.some(({ cells }) => cells[0])));
  const kept = (cells: string[]): string[] => cells.filter((_, at) => isKept[at]);
  const grid = withoutIndex({
    line: first.line,
    header: kept(names),
    rows: rows.map(({ line, cells }) => ({ line, cells: kept(cells) })),
  });
  const columns = grid.header.map((_, column) =>
    grid.rows.map(({ cells }) => cells[column] ?? '').filter((text) => !BLANK.test(text)),
  );
  const hasFigures = columns
    .slice(1)
    .some(
      (cells) =>
        cells.length > 1 && cells.length * 2 > rows.length && cells.filter(isFigure).length >= cells.length * 0.8,
    );
  // Single spaces part columns only when every row fills them all.
  const isWhole = pattern === PHRASES || grid.rows.every(({ cells }) => !cells.includes(''));
  return {
    grid:
      hasFigures && isWhole && grid.header.every((_, at) => grid.rows.some(({ cells }) => cells[at]))
        ? grid
        : { ...grid, rows: [] },
    end,
  };
}

/** A script that prints several tables heads each with a line such as `=== backward pass ===`. */
function bannerAbove(lines: Line[], top: number): string | undefined {
  const above = lines.slice(Math.max(0, top - 2), top).findLast(({ words }) => !RULE.test(words));
  return /^([-=*#])\1+ (.*\p{L}.*?) \1{2,}$/u.exec(above?.words ?? '')?.[2];
}

export function findAligned(lines: Line[]): Grid[] {
  const grids: Grid[] = [];
  for (let top = 0; top < lines.length;) {
    const isSpaced = /\S(?: {2}|\t)|^ {2}/.test(lines[top]?.text ?? '') && !RULE.test(lines[top]?.words ?? '');
    const tried = isSpaced ? [PHRASES, WORDS].flatMap((pattern) => gridAt(lines, top, pattern) ?? []) : [];
    const [best] = tried.toSorted((a, b) => b.grid.rows.length - a.grid.rows.length);
    if (best && best.grid.rows.length > 1) grids.push({ ...best.grid, caption: bannerAbove(lines, top) });
    // No row can be a header, so those that were tried need no second look.
    top = best?.end ?? top + 1;
  }
  return grids;
}
