/** Tells the dollar signs around a formula from those of prices and shell variables. */

interface Candidate {
  /** What lies between the dollar signs, and a little of the text on either side of them. */
  source: string;
  before: string;
  after: string;
  inTableRow: boolean;
}

type Objection = (candidate: Candidate) => boolean;

const LONGEST_FORMULA = 10_000;

const touchesWord: Objection = ({ before, after }) => /[A-Za-z0-9]$/.test(before) || /^[A-Za-z0-9$]/.test(after);
const isEmpty: Objection = ({ source }) => source.trim() === '';
/** GitHub's other spelling, $`x`$, is the only one with backticks. */
const crossesCode: Objection = ({ source }) => /`|~~~/.test(source) && !/^`[^`]+`$/.test(source);
const crossesCells: Objection = ({ source, inTableRow }) => inTableRow && /\n|(?<!\\)\|/.test(source);
const crossesLines: Objection = ({ source }) => source.includes('\n');
const isPadded: Objection = ({ source }) => source !== source.trim();
/** `${A}/${B}`, `$(a)-$(b)`, `"$a","$"`, `($/h) and ($/token)`. */
const isShellOrUnit: Objection = ({ source, before, after }) =>
  /^[{(]/.test(after) || /["=]$/.test(before) || /^[/),]|[([/"]$/.test(source);
/** `$5 here and 6$ there`, `$5-$10, 5$`. */
const isPrice: Objection = ({ source, before }) =>
  /^\d/.test(source) && (/\s[A-Za-z]{2}/.test(source) || /\$[\d.,]+ ?[-–] ?$/.test(before)) && !/[\\^_=]/.test(source);
const startsMidLine: Objection = ({ source, before }) =>
  source.includes('\n') && !source.startsWith('\n') && !/(?:^|\n)[ \t>]*$/.test(before);
/** Only a formula whose `$$` stand on lines of their own may hold a blank line, and none holds a heading. */
const crossesBlocks: Objection = ({ source, before, after }) =>
  /\n#{1,6} /.test(source) ||
  (/\n[ \t>]*\n/.test(source) &&
    !(
      /(?:^|\n)[ \t>]*$/.test(before) &&
      source.startsWith('\n') &&
      /\n[ \t>]*$/.test(source) &&
      /^(?:\n|$)/.test(after)
    ));

const OBJECTIONS: Record<'$' | '$$', Objection[]> = {
  $: [crossesLines, touchesWord, isEmpty, isPadded, crossesCode, crossesCells, isShellOrUnit, isPrice],
  $$: [touchesWord, isEmpty, crossesCode, crossesCells, startsMidLine, crossesBlocks],
};

/** The finder gives the offset of the dollar signs that close a formula, or null. Ask it in reading order. */
export function formulaFinder(text: string): (start: number, fence: '$' | '$$') => number | null {
  let lineEnd = -1;
  let inTableRow = false;
  return (start, fence) => {
    if (start > lineEnd) {
      const next = text.indexOf('\n', start);
      lineEnd = next < 0 ? text.length : next;
      inTableRow = /^[ \t>]*\|/.test(text.slice(text.lastIndexOf('\n', start) + 1, start));
    }
    let end = text.indexOf(fence, start + fence.length);
    while (end > 0 && text[end - 1] === '\\') end = text.indexOf(fence, end + 1);
    if (end < 0 || end - start > LONGEST_FORMULA) return null;
    const candidate = {
      source: text.slice(start + fence.length, end),
      before: text.slice(Math.max(0, start - 20), start),
      after: text.charAt(end + fence.length),
      inTableRow,
    };
    return OBJECTIONS[fence].some((objects) => objects(candidate)) ? null : end;
  };
}
