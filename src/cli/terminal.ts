import { isAbsolute, relative, resolve } from 'node:path';
import { maskSecrets } from '../text/secrets.ts';

const COLOURS = { red: 31, yellow: 33, dim: 2, bold: 1 } as const;

export type Colour = keyof typeof COLOURS;

export function paint(stream: NodeJS.WriteStream, colour: Colour, text: string): string {
  return stream.isTTY && stream.hasColors() ? `\u001b[${COLOURS[colour]}m${text}\u001b[0m` : text;
}

/** A note's text or name must not be able to move the cursor, or start a line that a CI runner obeys. */
export const printable = (text: string): string =>
  text.replace(/\p{Cc}/gu, ' ').replace(/^(\s*):(?=:)|##(?=\[)/g, '$& ');

/** For text of several lines that has not been searched for secrets. The terminal may be a public log. */
export const printableLines = (text: string): string => maskSecrets(text).split('\n').map(printable).join('\n');

export const countOf = (count: number, noun: string): string =>
  `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;

/** A path that the terminal can open: from the current folder when it lies within, and otherwise whole. */
export function displayPath(...parts: string[]): string {
  const whole = resolve(...parts);
  const near = relative(process.cwd(), whole);
  return near.startsWith('../../') || isAbsolute(near) ? whole : near || '.';
}
