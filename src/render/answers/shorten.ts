import { clip } from '../../text/markdown.ts';

/** Like `clip`, but never within a word, since half of a number would misquote it. */
export function shorten(text: string, limit: number): string {
  const short = clip(text, limit);
  return text.length > limit && short.endsWith('…')
    ? short.replace(/(?<=[^!-~])[!-~]{1,30}…$/u, '…').replace(/ …$/, '…')
    : short;
}

/** Many titles open or end with the date, which is given anyway. */
export const withoutDate = (title: string): string =>
  title.replace(/^\d{4}-\d\d-\d\d ?[·—–:-] (?=.)|(?<=.) [·—–-] \d{4}-\d\d-\d\d$/g, '');
