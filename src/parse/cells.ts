/** Cuts a line of a pipe table into cells. */
import type { Span } from '../model/document.ts';

/** The offsets of the pipes that no backslash escapes. */
function pipesOf(row: string): number[] {
  const pipes: number[] = [];
  for (let at = row.indexOf('|'); at >= 0; at = row.indexOf('|', at + 1)) {
    let backslashes = 0;
    while (row[at - 1 - backslashes] === '\\') backslashes++;
    if (backslashes % 2 === 0) pipes.push(at);
  }
  return pipes;
}

/** The cells between the given pipes, less the blank ends beyond the outer ones. */
export function cellSpans(row: string, pipes = pipesOf(row)): Span[] {
  const spans = [...pipes, row.length].map((end, index): Span => [(pipes[index - 1] ?? -1) + 1, end]);
  const isBlank = (span?: Span): boolean => span !== undefined && row.slice(...span).trim() === '';
  if (isBlank(spans.at(-1))) spans.pop();
  if (isBlank(spans[0])) spans.shift();
  return spans;
}

export const cellsOf = (row: string): string[] => cellSpans(row).map((span) => row.slice(...span).trim());

/** Also as word processors and terminals write it: with long dashes, `=` or `+`. */
export const isDelimiter = (row: string): boolean => /^[\s|:+=–—-]+$/.test(row) && /[=–—-]/.test(row);

export const hasOuterPipes = (row: string): boolean => row.length > 1 && row.startsWith('|') && row.endsWith('|');

export const startsWithNumber = (cell: string): boolean => /^[*`~≈<>+−-]{0,4}\.?\d/.test(cell);

function codeSpans(row: string): Span[] {
  const runs = [...row.matchAll(/`+/g)];
  const remaining = new Map<number, number>();
  for (const [run] of runs) remaining.set(run.length, (remaining.get(run.length) ?? 0) + 1);
  const spans: Span[] = [];
  let open: RegExpExecArray | null = null;
  for (const run of runs) {
    const left = (remaining.get(run[0].length) ?? 0) - 1;
    remaining.set(run[0].length, left);
    if (open?.[0] === run[0]) {
      spans.push([open.index, run.index]);
      open = null;
    } else if (!open && left > 0) open = run;
  }
  return spans;
}

function outsideCode(row: string, pipes: number[]): number[] {
  if (!row.includes('`')) return pipes;
  const spans = codeSpans(row);
  let next = 0;
  return pipes.filter((pipe) => {
    while ((spans[next]?.[1] ?? Infinity) < pipe) next++;
    return pipe < (spans[next]?.[0] ?? Infinity);
  });
}

const isSpaced = (row: string, pipe: number): boolean =>
  (row[pipe - 1] ?? ' ') === ' ' && (row[pipe + 1] ?? ' ') === ' ';

/** Escapes the pipes that belong to a cell's text, as in `[[a|b]]`, `` `a|b` `` or `max |error|`, where the width shows it. */
export function escapeInnerPipes(row: string, width: number): string {
  if (row.includes('[[')) row = row.replace(/(\[\[[^[\]|]*[^[\]|\\ ])\|(?=[^[\]|]+\]\])/g, '$1\\|');
  const pipes = pipesOf(row);
  const widthBy = (borders: number[]): number => cellSpans(row, borders).length;
  const outside = outsideCode(row, pipes);
  let borders = pipes;
  // A row that fits may still hide a missing cell behind a pipe in code; a spaced pipe there is a stray backtick's doing.
  if (
    outside.length < pipes.length &&
    (widthBy(pipes) > width || pipes.filter((pipe) => isSpaced(row, pipe)).length === outside.length)
  )
    borders = outside;
  if (width > 1 && borders.length >= width && widthBy(borders) > width) {
    const spaced = borders.filter((pipe) => isSpaced(row, pipe));
    if (widthBy(spaced) === width) borders = spaced;
  }
  if (borders === pipes) return row;
  const inner = new Set(pipes);
  for (const border of borders) inner.delete(border);
  return row.replace(/\|/g, (pipe, at: number) => (inner.has(at) ? '\\|' : pipe));
}
