import { stripVTControlCharacters } from 'node:util';
import { UserError } from '../../model/diagnostic.ts';
import { LIMITS } from '../../model/limits.ts';
import { NOTHING_PIPED, PIPED_NO_TEXT } from '../../model/messages/data.ts';
import { decodeText } from '../../read/decode.ts';

/** What a terminal would show of the piped text: no colours, and only the last state of a progress line. */
export async function readPiped(input: AsyncIterable<Buffer> & { isTTY?: boolean }): Promise<string> {
  if (input.isTTY) throw new UserError(NOTHING_PIPED);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of input) {
    // The rest of the note needs room too.
    if ((size += chunk.length) > LIMITS.noteBytes * 0.9) throw new UserError(PIPED_NO_TEXT);
    chunks.push(chunk);
  }
  const bytes = Buffer.concat(chunks);
  const lines = bytes.toString('latin1').split('\n');
  const shown = bytes.includes(0)
    ? bytes
    : Buffer.from(lines.map((line) => line.split('\r').findLast(Boolean) ?? '').join('\n'), 'latin1');
  const decoded = decodeText(shown);
  if (!decoded) throw new UserError(PIPED_NO_TEXT);
  const text = stripVTControlCharacters(decoded.text).replace(/^\n+/, '').trimEnd();
  if (!text) throw new UserError(NOTHING_PIPED);
  return text;
}
