/** Takes out what an author hid from readers. Every line keeps its number, and code stays as written. */
import { lineFinder } from '../text/matches.ts';

const MAY_HOLD_COMMENT = /<![-–—]|%%|\{(?:\/\*|% comment|::comment)|\]:/;
const CONTAINERS = /^(?:[ \t>]|(?:[-*+]|\d{1,9}[.)])[ \t])*/;
const HINT = /^<!--\s*cyclebook\s*(?::|\{)[^:]*:/i;

/** A link definition that leads nowhere, such as `[//]: # (to do)`. */
const DEFINITION = /^\[[^\]^][^\]]{0,40}\]: *(?:#|<>) *(?:\((?:[^)\n]|\n(?!\s*\n)){0,2000}\).*|[("'].*)/;

/** Any other whole link definition. It shows nowhere unless a link names it. */
const LINK_DEFINITION = /^\[([^\]^][^\]]{0,200})\]: *(?:<[^<>]*>|\S+)(?: +(?:"[^"]*"|'[^']*'|\([^()]*\)))? *$/;

/** An escape, a code span's ticks, or a comment's opening. `50%%`, `%d%%`, `%%eax` and `%%timeit` open none. */
const OPENING =
  /\\[\\`<%]|`+|<!--|<![–—]|\{\/\*|\{% comment %\}|\{::comment\}|%%(?<![\d%]%%|%\w%%)(?!%|(?:time|timeit|capture|bash|writefile|MatrixMarket|[er]?(?:[a-d]x|[sd]i)|(?:r|[xyz]mm)\d+)\b)/g;

/** HTML's, also after an editor has made its dashes long; Obsidian's; and Jekyll's two. */
const CLOSINGS = Object.entries({
  '<!--': '-->',
  '<!–': '–>',
  '<!—': '—>',
  '%%': '%%',
  '{% comment %}': '{% endcomment %}',
  '{::comment}': '{:/comment}',
});

/** A code span ends with its paragraph, cell or item. */
const NEXT_BLOCK = /\n[ \t>]*(?:\n|<!--|%%|```|~~~|[|#]|[-*+] |\d+[.)] )/;
const LONGEST_SPAN = 2000;

export interface Visible {
  text: string;
  /** Where a comment opens that never closes, and so hides the rest. */
  unclosedLine: number | null;
}

export function withoutComments(written: string, path: string): Visible {
  const text = withoutYamlComments(written);
  if (!MAY_HOLD_COMMENT.test(text)) return { text, unclosedLine: null };
  const closings = new Map([...CLOSINGS, ...(/\.mdx$/i.test(path) ? [['{/*', '*/}'] as const] : [])]);
  const isCode = codeBlocks();
  let [visible, done, at] = ['', 0, 0];
  let unclosedLine: number | null = null;

  function replace(start: number, end: number, left: string): void {
    visible += text.slice(done, start) + left;
    done = end;
  }

  /** Where reading goes on, after the span or comment that `mark` may open at `start`. */
  function pass(mark: string, start: number, opensLine: boolean): number {
    const inner = start + mark.length;
    if (mark.startsWith('`')) {
      const [reach = ''] = text.slice(inner, inner + LONGEST_SPAN).split(NEXT_BLOCK, 1);
      const close = reach.search(new RegExp(`(?<!\`)${mark}(?!\`)`));
      return close < 0 ? inner : inner + close + mark.length;
    }
    const closing = closings.get(mark);
    if (!closing) return inner;
    const from = start + 2;
    const close = from > (lastClosing.get(closing) ?? -1) ? -1 : text.indexOf(closing, from);
    if (close < 0 && !opensLine) return inner;
    if (close < 0) unclosedLine = lineFinder(text)(start).line;
    const end = close < 0 ? text.length : close + closing.length;
    const comment = text.slice(start, end);
    if (close < 0 || !HINT.test(comment))
      replace(start, end, shellOf(comment, mark === '<!--' && close >= 0, opensLine));
    return end;
  }

  const isUnused = unusedLabels(text);
  let mayDefine = true;
  const lastClosing = new Map([...closings.values()].map((closing) => [closing, text.lastIndexOf(closing)]));
  for (let lineStart = 0; lineStart < text.length;) {
    const lineEnd = (text.indexOf('\n', lineStart) + 1 || text.length + 1) - 1;
    const line = text.slice(lineStart, lineEnd);
    const prefix = CONTAINERS.exec(line.slice(0, 200))?.[0] ?? '';
    const fresh = at <= lineStart;
    if (fresh && isCode(prefix, line.slice(prefix.length))) at = lineEnd;
    else if (fresh && DEFINITION.test(line.slice(prefix.length))) {
      const start = lineStart + prefix.length;
      const [comment = ''] = DEFINITION.exec(text.slice(start, lineEnd + LONGEST_SPAN)) ?? [];
      replace(start, (at = start + comment.length), shellOf(comment, false, true));
    } else if (fresh && mayDefine && isUnused(LINK_DEFINITION.exec(line.slice(prefix.length))?.[1]))
      replace(lineStart + prefix.length, (at = lineEnd), '');
    // Under a line of a paragraph, the same words are its text.
    const content = line.slice(prefix.length);
    mayDefine = /^(?:#.*|```|~~~|)$/.test(content.trim()) || (mayDefine && /^\[[^\]]*\]:/.test(content));
    while (at < lineEnd) {
      OPENING.lastIndex = Math.max(0, at - lineStart);
      const found = OPENING.exec(line);
      at = found ? pass(found[0], lineStart + found.index, found.index === prefix.length) : lineEnd;
    }
    lineStart = lineEnd + 1;
  }
  return { text: visible + text.slice(done), unclosedLine };
}

/** Says whether a label stands in brackets nowhere but in its definition. */
function unusedLabels(text: string): (label: string | undefined) => boolean {
  const keyOf = (label: string): string =>
    label
      .replace(/[\s>]+/g, '')
      .toLowerCase()
      .toUpperCase();
  let used: Set<string> | undefined;
  return (label) => {
    if (label === undefined) return false;
    const uses = /(?<!^[ \t>]{0,20})\[([^[\]]{1,200})\]|\[([^[\]]{1,200})\](?!:)/gm;
    used ??= new Set([...text.matchAll(uses)].map((match) => keyOf(match[1] ?? match[2] ?? '')));
    return !used.has(keyOf(label));
  };
}

/** An HTML comment stays, emptied, since it parts blocks and counts in a heading's anchor. */
function shellOf(comment: string, isHtml: boolean, opensLine: boolean): string {
  const breaks = comment.match(/\n[ \t>]*/g) ?? [];
  if (!isHtml) return breaks.map((start) => start.replace(/[ \t]+$/, '')).join('');
  // Within a paragraph, a blank line would end the comment.
  return `<!-- ${breaks.join(opensLine ? '' : '…')}-->`;
}

/** Says of each line in turn whether it is part of a code block. In doubt it is not, so that its comments go. */
function codeBlocks(): (prefix: string, content: string) => boolean {
  let fence: { mark: string; quoted: boolean; listed: boolean } | null = null;
  let [inList, mayIndent] = [false, true];
  return (prefix, content) => {
    const blank = content === '' && !/[^\s>]/.test(prefix);
    const indented = /^(?:> ?)*(?: {4}| {0,3}\t)/.test(prefix);
    if (fence && (fence.quoted ? prefix.includes('>') : !fence.listed || blank || prefix !== '')) {
      const closes = content.startsWith(fence.mark) && /^[`~]+\s*$/.test(content) && (fence.listed || !indented);
      if (closes && !/[^\s>]/.test(prefix)) [fence, mayIndent] = [null, true];
      return true;
    }
    fence = null;
    if (!blank && indented && mayIndent && !inList) return true;
    if (!blank) inList = /[^\s>]/.test(prefix) || (inList && (!mayIndent || /\s\s|\t/.test(prefix)));
    mayIndent = blank;
    const mark = /^(?:`{3,}(?=[^`]*$)|~{3,})/.exec(content)?.[0];
    if (mark) fence = { mark, quoted: prefix.includes('>'), listed: inList && prefix !== '' };
    return fence !== null;
  };
}

/** The page does not show the `#` comments of frontmatter. In quotes or a block of text, `#` opens none. */
function withoutYamlComments(text: string): string {
  const yaml = /^---[ \t]*\n(?:#.*\n){0,50}[\w"'][^:\n]{0,60}:[^]{0,30000}?\n(?=(?:---|\.\.\.)[ \t]*(?:\n|$))/.exec(
    text,
  )?.[0];
  if (!yaml?.includes('#')) return text;
  const visible = yaml.replace(
    /: +[|>][-+]?\n(?:[ \t].*\n|\n)*|(?<=[:[,-] ?)(?:"(?:[^"\\\n]|\\.)*"|'[^'\n]*')|(?:^|[ \t])(#(?!\d).*)/gm,
    (match, comment?: string) => (comment === undefined ? match : match.startsWith('#') ? '#' : ''),
  );
  return visible + text.slice(yaml.length);
}
