/** Pipe tables in a plain code block, as benchmark tools print them. */
import type { PlainText, Span } from '../model/document.ts';
import { cellSpans, hasOuterPipes, isDelimiter, startsWithNumber } from './cells.ts';
import { checkLimit } from './limit.ts';

export interface FencedRow {
  line: number;
  cells: PlainText[];
  /** Offsets into the block's text. */
  spans: Span[];
}

interface CodeLine extends FencedRow {
  rule: boolean;
  fenced: boolean;
}

/** Each table's rows, the header first. `firstLine` is the line of the code's first character. */
export function findFencedTables(code: string, firstLine: number): FencedRow[][] {
  if (!code.includes('|')) return [];
  const lines = readLines(code, firstLine);
  const tables: FencedRow[][] = [];
  for (let start = 0; start < lines.length;) {
    const end = endOfRun(lines, start);
    const run = lines.slice(start, end);
    if (isTable(run)) {
      const rows = run.filter((line) => !line.rule);
      checkLimit('tableRows', rows.length - 1, firstLine + start);
      checkLimit('tableColumns', rows[0]?.cells.length ?? 0, firstLine + start);
      tables.push(rows.map(({ line, cells, spans }) => ({ line, cells, spans })));
    }
    start = end;
  }
  return tables;
}

function readLines(code: string, firstLine: number): CodeLine[] {
  let offset = 0;
  return code.split('\n').map((text, index) => {
    const spans = (text.includes('|') ? cellSpans(text) : []).map(([start, end]): Span => {
      const cell = text.slice(start, end);
      const from = offset + end - cell.trimStart().length;
      return [from, from + cell.trim().length];
    });
    offset += text.length + 1;
    const rule = isDelimiter(text) && /--|==/.test(text);
    return {
      line: firstLine + index,
      spans,
      cells: spans.map((span) => cellOf(code.slice(...span))),
      rule,
      fenced: hasOuterPipes(text.trim()),
    };
  });
}

/** Tools that export Markdown wrap a whole cell in backticks or stars. */
function cellOf(written: string): PlainText {
  const [, mark, text = written] = /^(`|\*\*)([^`*]+)\1$/.exec(written) ?? [];
  return mark ? { text, [mark === '`' ? 'code' : 'bold']: [[0, text.length]] } : { text };
}

/** A run is rows of one width, and the rules between them. */
function endOfRun(lines: CodeLine[], start: number): number {
  const first = lines[start];
  let end = start + 1;
  if (!first || first.rule || first.cells.length < 2) return end;
  while (lines[end]?.rule || lines[end]?.cells.length === first.cells.length) end++;
  return end;
}

/** Diagrams and logs have pipes too. A table has a header of words with a rule under it or pipes around it, and numbers. */
function isTable(run: CodeLine[]): boolean {
  const [header, ...body] = run.filter((line) => !line.rule);
  if (!header || body.length === 0) return false;
  if (!header.cells.slice(1).every(({ text }) => /[\p{L}\p{N}%]/u.test(text))) return false;
  const numeric = body.filter((row) => row.cells.some(({ text }) => startsWithNumber(text))).length;
  if (run[1]?.rule) return numeric > 0 || (run[1].cells.length === header.cells.length && run[1].fenced);
  return (
    header.fenced &&
    body.length > 1 &&
    numeric === body.length &&
    !header.cells.some(({ text }) => /^[\d.]+\.\d|[:=]/.test(text))
  );
}
