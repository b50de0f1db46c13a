/** A `404.html` that the user wrote or edited is theirs. Ours ends in its own checksum, by which it is told apart. */
import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { OutputFile } from '../model/output.ts';
import { NOT_FOUND_URL } from '../model/theme.ts';

const SIGNATURE = /<!-- cyclebook \w{16} -->/;

/** The page of release 0.1 has no signature, but holds this. */
const THEME_SCRIPT = "localStorage.getItem('cyclebook-theme')";

export function signed(content: OutputFile['content']): string {
  const html = Buffer.from(content).toString();
  return `${html}<!-- cyclebook ${createHash('sha256').update(html).digest('hex').slice(0, 16)} -->`;
}

export function hasOwnNotFound(out: string): boolean {
  const file = join(out, NOT_FOUND_URL);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return false;
  // A checkout of a pages branch may have changed the line ends.
  const html = readFileSync(file, 'utf8').replaceAll('\r\n', '\n');
  return SIGNATURE.test(html)
    ? signed(html.replace(SIGNATURE, '')) !== html
    : html !== '' && !html.includes(THEME_SCRIPT);
}
