/** Markdown that we write for a forge, where an author's text must stay text. */
import { toMarkdown, type Options } from 'mdast-util-to-markdown';
import { remembered } from '../quantity/remembered.ts';

/** A forge finds mentions, references and addresses after it has undone backslashes, so only a gap stops it. */
const GAP = '&#8203;';

/** What ends a cell or a link's text, GitHub's marks, and the slash that opens one of GitLab's quick actions. */
const FORGE_SYNTAX: Options = {
  unsafe: [...[...'|~$<>]'].map((character) => ({ character })), { character: '/', atBreak: true }],
};
const LIVE = /@(?=[\w".-])|[#!](?=\d)|GH-(?=\d)|:(?=\/\/|[a-z_+-][\w+-]{0,40}:)|www(?=\.)/gi;

/** Most text has none of these, and every table and chart of a site gets a snippet. */
// oxlint-disable-next-line no-control-regex -- control characters are what it looks for
const UNEVEN = /[^\S ]| {2}|[\x00-\x1f\x7f-\x9f]/;
const SPECIAL = /[\\`*[\]<>|~$&_@#!:]|GH-|www|^(?:\d+[.)](?: |$)|[+=/-])/i;

export const oneLine = (text: string): string => (UNEVEN.test(text) ? text.replace(/[\s\p{Cc}]+/gu, ' ') : text).trim();

/** At most `limit` characters, the ellipsis included. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return oneLine(text);
  const characters = [...oneLine(text.slice(0, limit * 8))];
  if (characters.length <= limit && text.length <= limit * 8) return characters.join('');
  return `${characters
    .slice(0, limit - 1)
    .join('')
    .trimEnd()}…`;
}

/** Safe in a paragraph, a list item, a table cell and a link's text. */
export function escapeMarkdown(text: string, limit = 300): string {
  const line = clip(text, limit);
  return SPECIAL.test(line) ? escapeLine(line) : line;
}

const escapeLine = remembered((line) => {
  const markdown = toMarkdown({ type: 'paragraph', children: [{ type: 'text', value: line }] }, FORGE_SYNTAX);
  return markdown.slice(0, -1).replace(LIVE, `$&${GAP}`);
});

/** Text that would end the span or a table's cell, or that a CI runner could obey, is escaped as plain text instead. */
export function codeSpan(text: string): string {
  return /[`|]|##\[|^\s*$/.test(text) ? escapeMarkdown(text) : `\`${clip(text, 300)}\``;
}

/** `markdown` is already escaped. With no URL it is given back as it is. */
export function markdownLink(markdown: string, url: string | null): string {
  if (url === null) return markdown;
  const safe = url.replace(/[ ()<>|\\`]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
  return `[${markdown}](${safe.replace(/[\s\p{Cc}]/gu, '')})`;
}

export const markdownTable = (header: string[]): string =>
  `${markdownRow(header)}\n${markdownRow(header.map(() => '---'))}`;

export const markdownRow = (cells: string[]): string => `| ${cells.join(' | ')} |`;
