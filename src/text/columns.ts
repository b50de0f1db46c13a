/** The cells under a header in raw text, for a search that comes before any parser. */
import { matchesOf } from './matches.ts';

export interface HeadedCell {
  header: string;
  value: string;
  start: number;
}

const LINE = /[^\n]*\n|[^\n]+/g;

/** Pipes, tabs, commas, semicolons, aligned columns, and HTML. The cell is the first group. */
const LAYOUTS: { row: RegExp; cell: RegExp }[] = [
  { row: LINE, cell: /(?:^[ >]*\|*|\|+)((?:\\\||[^|])*)/dg },
  { row: LINE, cell: /(?<=^|\t)([^\t]*)/dg },
  { row: LINE, cell: /(?<=^|,(?! ))("[^"]*"|(?:[^,]|, )*)/dg },
  { row: LINE, cell: /(?<=^|;(?! ))("[^"]*"|(?:[^;]|; )*)/dg },
  { row: LINE, cell: /(\S+(?: \S+)*)/dg },
  { row: /<tr\b(?:(?!<tr\b)[^])*/gi, cell: /<t[dh]\b[^<>]*>(?:<\w+>)*([^<]*)/dgi },
];

const LONGEST_ROW = 5000;
const PADDING = ' \t\n\xa0*"\'`';

/** Without its padding, quotes and emphasis. */
function trimmed(text: string, [start, end]: [number, number]): [number, number] {
  while (start < end && PADDING.includes(text.charAt(start))) start++;
  while (start < end && PADDING.includes(text.charAt(end - 1))) end--;
  return [start, end];
}

/** The runs of lines between blank ones that hold `cue`. A blank line does not end an HTML table. */
export function blocksWith(text: string, cue: RegExp): { block: string; offset: number }[] {
  if (!cue.test(text)) return [];
  let next = 0;
  return text.split(/(?<=\n\r?\n)(?!\s{0,40}<\/?t[rdhb])/).flatMap((block) => {
    next += block.length;
    return cue.test(block) ? { block, offset: next - block.length } : [];
  });
}

/** A header is a cell of a table's first row, or in a list of names and values the first cell of any other. */
export function cellsUnder(text: string, isHeader: (cell: string) => boolean): HeadedCell[] {
  const found: HeadedCell[] = [];
  for (const { row, cell } of LAYOUTS) {
    let headers: string[] | null = null;
    for (const { 0: written, index } of matchesOf(row, text)) {
      if (/^[-=+|: ]{3,}$/.test(written.trim())) continue;
      const cells = Array.from(written.slice(0, LONGEST_ROW).trimEnd().matchAll(cell), ({ indices }) => {
        const [start, end] = trimmed(written, indices?.[1] ?? [0, 0]);
        return { value: written.slice(start, end), start: index + start };
      });
      const names = cells.map(({ value }) => (isHeader(value) ? value : ''));
      if (headers) {
        for (const [at, one] of cells.entries()) {
          const header = headers[at] || (at === 1 && names[0]);
          if (header) found.push({ ...one, header });
        }
      } else if (cells.filter(({ value }) => value).length > 1) headers = names;
      if (cells.length < 2 || /<\/table/i.test(written)) headers = null;
    }
  }
  return found;
}
