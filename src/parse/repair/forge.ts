/** A pull request's page, copied from GitHub or GitLab, holds more of the forge's words than of the author's. */
import { scanQuantities } from '../../quantity/parse.ts';
import type { Draft } from './draft.ts';
import { AVATAR, COMMIT, CONTROLS, EVENT, NOTICES, REQUEST, TITLE, TRAILER } from './forge-words.ts';
import { makeHeading } from './pasted.ts';

const FEWEST_FOLDED = 4;
const LONGEST_NOTICE = 1500;
/** Of a menu's entry, a login, a label or a commit's subject. */
const LONGEST_NAME = 75;
const MOST_TITLE_LINES = 12;
const MOST_BOT_LINES = 25;

interface PageLine {
  index: number;
  /** Empty for code, a table, a heading or a very long line, none of which folds. */
  text: string;
  folds: boolean;
}

/** Moves the forge's lines to `draft.folded`. A note that is no such page loses none. */
export function foldForgePage(draft: Draft, needsTitle: boolean): void {
  const notices = draft.lines.map((_, index) => wordsAt(draft, index)).filter((text) => NOTICES.test(text));
  if (new Set(notices).size < 2 && !REQUEST.test(notices[0] ?? '')) return;
  const lines = withinPage(
    draft.lines.flatMap((line, index) => (line.trim() ? [readLine(draft, index)] : [])),
    draft,
  );
  if (lines.filter(({ folds }) => folds).length < FEWEST_FOLDED) return;
  const title = findTitle(lines);
  if (title) foldAroundTitle(lines, title);
  foldBotNotices(lines, draft);
  foldNames(lines, title);

  // One line stays to say when the work was done.
  const dated = lines.find(({ text, folds }) => folds && /\d, 20\d\d\b/.test(text));
  const folded = lines.filter((line) => line.folds && line !== dated && line !== title);
  for (const { index } of folded) {
    draft.folded.push(wordsAt(draft, index));
    draft.amend(index, '');
  }
  tuckCommitMessages(lines, draft);
  draft.report('forge-page', folded[0]?.index ?? 0);
  if (title && needsTitle) makeHeading(draft, title.index, draft.lines[title.index]?.trim() ?? '', true);
}

function readLine(draft: Draft, index: number): PageLine {
  const text = wordsAt(draft, index);
  const isForges = NOTICES.test(text) || COMMIT.test(text) || AVATAR.test(draft.free(index) ?? '');
  return { index, text, folds: isForges || ((CONTROLS.test(text) || EVENT.test(text)) && !hasFigure(text)) };
}

/** A page may be pasted under a heading of a longer note, whose other sections are all the author's. */
function withinPage(lines: PageLine[], draft: Draft): PageLine[] {
  const notices = lines.map(({ text }) => NOTICES.test(text));
  const [first, last] = [notices.indexOf(true), notices.lastIndexOf(true)];
  const headings = [...lines.keys()].filter((at) => /^#{1,6} /.test(draft.lines[lines[at]?.index ?? 0] ?? ''));
  return lines.slice(
    (headings.findLast((at) => at < first) ?? -1) + 1,
    headings.find((at) => at > last),
  );
}

/** The words of a line, less the marks that a page gains when it is saved as Markdown. */
function wordsAt(draft: Draft, index: number): string {
  let line = draft.free(index) ?? '';
  if (line.length > LONGEST_NOTICE) return '';
  // An avatar is an image within a link.
  for (let depth = 0; depth < 2 && line.includes(']('); depth++)
    line = line.replace(/!?\[((?:[^[\]]|\[bot\])*)\]\([^()]*\)(?:\{[^{}]*\})?/g, '$1 ').replace(/ +/g, ' ');
  return line.replaceAll('**', '').trim();
}

const hasFigure = (text: string): boolean =>
  scanQuantities(text.replace(/\w+ \w+ ago/, ''), 'point').some(({ quantity }) => quantity.unit);

/** Not a sentence or a figure. */
const isName = ({ text }: PageLine): boolean =>
  text !== '' && text.length <= LONGEST_NAME && !/[.:!?。]$|\d\.\d+\b(?!\.)/.test(text) && !hasFigure(text);

/** GitLab's title has no number, and stands right above who asked for the merge. */
function findTitle(lines: PageLine[]): PageLine | undefined {
  const request = lines.findIndex(({ text }) => REQUEST.test(text));
  const top = lines
    .slice(0, request < 0 ? 1 : request)
    .slice(-MOST_TITLE_LINES)
    .filter(({ text, folds }) => text && !folds);
  return top.findLast(({ text }) => TITLE.test(text)) ?? top.findLast(({ text }) => text.includes(' '));
}

/** Banners stand between the title and the request, and the page repeats its title in a bar that stays in view. */
function foldAroundTitle(lines: PageLine[], title: PageLine): void {
  const [at, request] = [lines.indexOf(title), lines.findIndex(({ text }) => REQUEST.test(text))];
  const isHead = (index: number): boolean => TITLE.test(title.text) && index > at && index < request;
  lines.forEach((line, index) => {
    const repeats = index > at && line.text.length > title.text.length / 2 && title.text.startsWith(line.text);
    line.folds ||= repeats || (isHead(index) && line.text !== '' && !hasFigure(line.text));
  });
}

/** Names between the forge's lines, or between them and an end of the page, are menus, logins, labels and commits. */
function foldNames(lines: PageLine[], title: PageLine | undefined): void {
  let run: PageLine[] | null = [];
  for (const line of [...lines, null]) {
    if (!line || line.folds || line === title) {
      for (const name of run ?? []) name.folds = true;
      run = [];
    } else if (isName(line)) run?.push(line);
    else run = null;
  }
}

/** A bot's comment with no figure in it is a notice too. It ends where a commit, an event or another comment starts. */
function foldBotNotices(lines: PageLine[], draft: Draft): void {
  const isBot = ({ text, folds }: PageLine): boolean => folds && /\[bot\]|\bbot (?:commented|reviewed|left)/.test(text);
  const isOpening = ({ index, text, folds }: PageLine): boolean =>
    text.startsWith('…') ||
    (folds && (text.startsWith('@') || EVENT.test(text) || AVATAR.test(draft.lines[index] ?? '')));
  lines.forEach((line, at) => {
    if (!isBot(line)) return;
    const after = lines.slice(at + 1, at + 1 + MOST_BOT_LINES);
    const comment = after.slice(0, Math.max(0, after.findIndex(isOpening)));
    if (comment.every(({ text }) => text && !hasFigure(text))) for (const next of comment) next.folds = true;
  });
}

/**
 * GitHub cuts a long subject and goes on after `…`, down to the commit's trailer. The message is the author's, so it is
 * still read, but as a closed callout it no longer stands in the way of the description.
 */
function tuckCommitMessages(lines: PageLine[], draft: Draft): void {
  let message: PageLine[] = [];
  for (const line of lines) {
    if (!line.folds && draft.free(line.index)?.startsWith('…')) message = [line];
    else if (!line.folds && line.text && message.length > 0) message.push(line);
    const hasEnded = message.length > 0 && TRAILER.test(draft.lines[line.index] || line.text);
    if (hasEnded)
      message.forEach(({ index }, at) => {
        const quoted = `> ${draft.lines[index]}`;
        draft.replace(index, [
          ...(at === 0 ? ['', '> [!commit]-'] : []),
          quoted,
          ...(at === message.length - 1 ? [''] : []),
        ]);
        draft.take(index, index + 1);
      });
    if (hasEnded || line.folds || (!line.text && line !== message[0])) message = [];
  }
}
