/** A tool's output that was pasted with no fence. Markdown would join its lines, and take its rules for headings. */
import { slug } from 'github-slugger';
import { linesOf } from './grid.ts';
import { readLines, toolsIn } from './read.ts';
import type { Line } from './tool.ts';
import type { Survey } from '../survey.ts';
import type { Draft } from '../repair/draft.ts';

/** Markup of the author's, which no fence may swallow. */
const MARKUP = /^ {0,3}(?:#{1,6} |```|~~~|[>|]|[-*+] (?! ))/;
/** Lines of a report that have no figure and no padding. */
const PRINTED =
  /^(?:[$❯] |Benchmark|Performance counter|(?:goos|goarch|pkg|cpu): |Running |running |Result "|Summary$|Timer |test |PASS$|Found \d|\[\d+\] Code Region|[-=]{5})/;

const isPrinted = ({ text, words }: Line): boolean => /^\s|\S(?: {3}|\t)/.test(text) || PRINTED.test(words);

/** Whether each line has part of a comment, which a fence would bring to light. */
function commentLines(lines: string[]): boolean[] {
  let closer: string | null = null;
  return lines.map((line) => {
    const marks = line.match(/<!--|-->|%%/g) ?? [];
    const isHidden = closer !== null || marks.length > 0;
    for (const mark of marks)
      closer = mark === closer ? null : (closer ?? (mark === '<!--' ? '-->' : mark === '%%' ? mark : null));
    return isHidden;
  });
}

/** `tablesWithout` gives the lines at which tables would start if no output were fenced. */
export function fenceOutputs(draft: Draft, survey: Survey, tablesWithout: () => number[]): void {
  if (toolsIn(linesOf(draft.lines.join('\n'), 0)).every(({ read }) => !read)) return;
  // A report's indented lines were taken for code, and are part of it. Fences and HTML are not.
  const indented = new Set<number>();
  for (const [first, last] of survey.verbatim) {
    if (/^(?: {4}|\t)(?!\s*(?:```|~~~|<))/.test(draft.lines[first - 1] ?? ''))
      for (let line = first; line <= last; line++) indented.add(line - 1);
  }
  let tables: Set<number> | undefined;
  let lastTable = 0;
  const hidden = commentLines(draft.lines);
  const isOpen = (index: number): boolean =>
    !hidden[index] &&
    (indented.has(index) || draft.free(index) !== undefined) &&
    !MARKUP.test(draft.lines[index] ?? '');
  for (let start = 0, end = 0; start < draft.lines.length; start = end + 1) {
    for (end = start; isOpen(end);) end++;
    const lines = linesOf(draft.lines.slice(start, end).join('\n'), start);
    for (const [first, last] of reportsIn(lines)) {
      const report = lines.slice(first - start, last - start + 1);
      if (report.every(({ line, words }) => !words || indented.has(line))) continue;
      const indent = report.every(({ text }) => /^ {2}|^$/.test(text)) ? '  ' : '';
      if (!tables) for (const line of (tables = new Set(tablesWithout()))) lastTable = Math.max(lastTable, line);
      const places = report.filter(({ line }) => tables?.has(line + 1)).length;
      const headings = report.flatMap(({ line }) => survey.underlined.get(line + 1) ?? []).slice(-2);
      const meta = `places=${places}${lastTable > last + 1 ? ' counted' : ''} headings=${headings.map((text) => slug(text)).join()}`;
      const opening = ['', `${indent}\`\`\`text ${meta}`];
      draft.replace(first, [...opening, draft.lines[first] ?? '']);
      draft.replace(last, [...(first === last ? opening : []), draft.lines[last] ?? '', `${indent}\`\`\``]);
      draft.take(first, last + 1);
      draft.report('bare-output', first);
    }
  }
}

/** The first and last line of each report: its figures' lines, and the lines around them that look printed. */
function reportsIn(lines: Line[]): [number, number][] {
  const figures = new Set(readLines(lines).flatMap((reading) => reading.figures.map(({ line }) => line)));
  const reports: [number, number][] = [];
  let run: Line[] = [];
  const close = (): void => {
    const written = run.filter(({ words }) => words);
    if (written.some(({ line }) => figures.has(line))) reports.push([written[0]?.line ?? 0, written.at(-1)?.line ?? 0]);
    run = [];
  };
  for (const [at, one] of figures.size > 0 ? lines.entries() : []) {
    // One word over a printed line is a benchmark's or a plot's name, unless it says which run this is.
    const isName = /^\S+$/.test(one.words) && /[-_/]/.test(one.words) && !!lines[at + 1]?.words;
    if (figures.has(one.line) || !one.words || isPrinted(one) || isName) run.push(one);
    else close();
  }
  close();
  return reports;
}
