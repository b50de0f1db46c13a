/** Text copied from a rendered page has lost its blank lines and its heading marks. */
import type { Draft } from './draft.ts';
import { LIST_MARKER } from './lines.ts';

/** Nobody wraps prose this wide, so such a line is a whole paragraph. */
const UNWRAPPED = 200;
/** The share of blank lines. A note that parts its paragraphs with them has far more. */
const MOST_BLANK = 0.05;
const LONGEST_TITLE = 120;
const LONGEST_HEADING = 60;

/** The text of a heading's permalink, which is copied with it. */
const PERMALINK = /(?: #| ?¶)$/;
const SENTENCE_END = /[.!?。！？]["'”’)*_]{0,3}$/;
const OPENS_PARAGRAPH = /^(?:[\p{Lu}\p{Lo}\p{Extended_Pictographic}>]|!\[|\*\*)/u;

interface Paragraph {
  index: number;
  end: number;
  text: string;
}

/** For a note with no headings. */
export function repairPasted(draft: Draft): void {
  const first = draft.lines.findIndex((line) => line.trim() !== '');
  const last = draft.lines.findLastIndex((line) => line.trim() !== '');
  const marked = restoreMarkedHeadings(draft, first);
  const lines = draft.lines.slice(first, last + 1);
  const isDense = lines.length > 3 && lines.filter((line) => line.trim() === '').length <= lines.length * MOST_BLANK;
  const isUnwrapped = lines.some((_, offset) => (draft.free(first + offset)?.length ?? 0) > UNWRAPPED);
  const isPage = draft.folded.length > 0;
  if (!isPage && !(isDense && (marked || isUnwrapped))) return;

  const paragraphs = findParagraphs(draft, first, last);
  if (paragraphs.filter(({ text }) => !isMarked(text)).length < 2) return;
  draft.report('pasted-text', first);
  paragraphs.forEach((paragraph, at) => {
    const { index, text } = paragraph;
    const isSection =
      isHeading(paragraph, paragraphs[at - 1], paragraphs[at + 1]) || (isPage && opensSection(draft, paragraph));
    if (!marked && (index === first ? isTitle(text) : isSection)) {
      makeHeading(draft, index, text, index === first);
    } else if (!isMarked(text) || !isMarked(paragraphs[at - 1]?.text ?? ''))
      draft.replace(index, ['', draft.lines[index] ?? '']);
  });
}

/** An item, a quotation or an indented line, which Markdown keeps together with its like. */
const isMarked = (text: string): boolean => LIST_MARKER.test(text) || /^[\s>]/.test(text);

export function makeHeading(draft: Draft, index: number, text: string, isFirst: boolean): void {
  draft.replace(index, [`${isFirst ? '#' : '##'} ${text}`]);
  draft.take(index, index + 1);
  draft.report('pasted-heading', index);
}

/** One line that ends in ` #` may be chance, unless it is the first. */
function restoreMarkedHeadings(draft: Draft, first: number): boolean {
  const marked = [...draft.lines.keys()].filter((index) => {
    const line = draft.free(index)?.trimEnd() ?? '';
    return line.length <= LONGEST_TITLE && PERMALINK.test(line) && /^[^\s>#¶]/.test(line) && !/^[-*+] /.test(line);
  });
  if (marked.length < 2 && marked[0] !== first) return false;
  for (const index of marked)
    makeHeading(draft, index, (draft.lines[index] ?? '').trimEnd().replace(PERMALINK, ''), index === first);
  return true;
}

/** Copying also breaks a line at inline code, so a line that stops in mid-sentence takes the next. */
function findParagraphs(draft: Draft, first: number, last: number): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  for (let index = first; index <= last; index++) {
    const text = draft.free(index)?.trimEnd();
    if (!text) continue;
    const open = paragraphs.at(-1);
    const unfinished =
      open?.end === index && open.index !== first && !SENTENCE_END.test((draft.lines[index - 1] ?? '').trimEnd());
    // A forge keeps the line breaks of a wrapped description.
    const isWrapped = draft.folded.length > 0 && (draft.lines[index - 1]?.length ?? 0) > LONGEST_HEADING;
    if (open && unfinished && (isWrapped || !OPENS_PARAGRAPH.test(text)) && !LIST_MARKER.test(text)) {
      open.text += ` ${text}`;
      open.end++;
    } else paragraphs.push({ index, end: index + 1, text });
  }
  return paragraphs;
}

export const isTitle = (text: string): boolean =>
  text.length <= LONGEST_TITLE &&
  /^[\p{L}\p{N}]/u.test(text) &&
  !SENTENCE_END.test(text) &&
  !/[:,;]$/.test(text) &&
  !LIST_MARKER.test(text);

/** On a forge's page, where the lines around may have been folded: a few words right above a table or a passage. */
function opensSection(draft: Draft, { index, end, text }: Paragraph): boolean {
  const next = draft.lines[end] === '' ? end + 1 : end;
  const below = draft.lines[next]?.trim() ?? '';
  const isPassage =
    below.length > LONGEST_HEADING || SENTENCE_END.test(below) || (below !== '' && draft.free(next) === undefined);
  return end === index + 1 && /^\p{Lu}[\p{L}'’]*(?: [\p{L}'’]+){0,3}$/u.test(text) && isPassage;
}

/** A few words with no full stop, between a finished sentence and a longer passage. */
function isHeading({ index, end, text }: Paragraph, before?: Paragraph, after?: Paragraph): boolean {
  if (end > index + 1 || text.length > LONGEST_HEADING || !isTitle(text) || /[:：]/.test(text)) return false;
  return (
    before !== undefined &&
    SENTENCE_END.test(before.text) &&
    after?.index === end &&
    after.text.length > LONGEST_HEADING
  );
}
