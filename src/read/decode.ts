import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { lineFinder } from '../text/matches.ts';

export interface Decoded {
  text: string;
  /** The first line with bytes that the encoding does not have. Each became U+FFFD. */
  damagedLine: number | null;
}

/** All but tabs, line ends, and what a pasted terminal log holds: bell, backspace and escape. */
// oxlint-disable-next-line no-control-regex -- these are what marks a binary file
const CONTROL = /[\x00-\x06\x0e-\x1a\x1c-\x1f]/g;

/** Colours and padding, which a terminal does not show either. */
// oxlint-disable-next-line no-control-regex -- they start with an escape
export const TERMINAL_CODES = /\x1b\[[\d;]{0,40}[mK]|\0/g;

/** By the byte-order mark, else by `encoding`, else as UTF-8. Null for a binary file. */
export function decodeText(bytes: Uint8Array, encoding?: string): Decoded | null {
  const raw = legacyHookDecode(bytes, encoding);
  const sample = raw.slice(0, 8000);
  if ((sample.match(CONTROL)?.length ?? 0) > Math.max(sample.length / 50, 1)) return null;
  const text = raw
    .replace(/^\ufeff+/, '')
    .replace(/\r\r\n|\r\n?/g, '\n')
    .replace(TERMINAL_CODES, '');
  const damage = text.indexOf('\ufffd');
  return { text, damagedLine: damage < 0 || (!encoding && isUtf8(bytes)) ? null : lineFinder(text)(damage).line };
}
