/** Bytes to text, whichever editor or shell wrote them. */
import { isUtf8 } from 'node:buffer';

export interface Decoded {
  text: string;
  /** The first line that seems to be in an encoding which we do not read. */
  garbledLine: number | null;
}

/** Bytes 0x80 to 0x9f. Some releases of Node decode Windows-1252 as Latin-1, so `TextDecoder` will not do. */
const WINDOWS_1252 = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

const UTF8_SEQUENCE = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}/g;
const SEQUENCE_OR_BYTE = new RegExp(`${UTF8_SEQUENCE.source}|[\\x80-\\xff]`, 'g');
const HIGH_BYTE = /[\x80-\xff]/g;

/** Western text seldom has five accents in a row. Cyrillic and East Asian encodings always do. */
const FOREIGN_RUN = /([\x80-\xff])(?!\1)[\x80-\xff]{4}/;

/** All but tabs, line ends, and what a pasted terminal log holds: bell, backspace and escape. */
// oxlint-disable-next-line no-control-regex -- these are what marks a binary file
const CONTROL = /[\x00-\x06\x0e-\x1a\x1c-\x1f]/g;

/** Colours and padding, which a terminal does not show either. */
// oxlint-disable-next-line no-control-regex -- they start with an escape
const TERMINAL_CODES = /\x1b\[[\d;]{0,40}[mK]|\0/g;

const SAMPLE = 8000;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** Null for a binary file. */
export function decodeText(bytes: Buffer): Decoded | null {
  const { text, garbledLine } = decode(bytes);
  const sample = text.slice(0, SAMPLE);
  if (count(sample, CONTROL) > Math.max(sample.length / 50, garbledLine === null ? 1 : 0)) return null;
  return {
    text: text
      .replace(/^\ufeff+/, '')
      .replace(/\r\r\n|\r\n?/g, '\n')
      .replace(TERMINAL_CODES, ''),
    garbledLine,
  };
}

function decode(bytes: Buffer): Decoded {
  const wide = utf16Order(bytes);
  if (wide) return { text: new TextDecoder(wide).decode(bytes), garbledLine: null };
  if (isUtf8(bytes)) return { text: bytes.toString('utf8'), garbledLine: null };
  return decodeLegacy(bytes.toString('latin1'));
}

/** With no byte-order mark, UTF-16 shows as zeros in every other byte. */
function utf16Order(bytes: Buffer): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, SAMPLE);
  if (bytes.length % 2 === 1 || !sample.includes(0)) return null;
  const zeros = (parity: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.max(even, odd) < sample.length / 6) return null;
  return odd > even * 10 ? 'utf-16le' : even > odd * 10 ? 'utf-16be' : null;
}

/** One byte pasted from elsewhere must not garble the rest of a UTF-8 file, so valid sequences are kept. */
function decodeLegacy(raw: string): Decoded {
  const stray = raw.replace(UTF8_SEQUENCE, ' ');
  const mixed = count(raw, UTF8_SEQUENCE) * 2 >= count(stray, HIGH_BYTE);
  const text = raw.replace(mixed ? SEQUENCE_OR_BYTE : HIGH_BYTE, (found) =>
    found.length > 1
      ? Buffer.from(found, 'latin1').toString('utf8')
      : (WINDOWS_1252[found.charCodeAt(0) - 0x80] ?? found),
  );
  const legacy = mixed ? stray : raw;
  const foreign = legacy.search(FOREIGN_RUN);
  return { text, garbledLine: foreign < 0 ? null : count(legacy.slice(0, foreign), /\r\n?|\n/g) + 1 };
}
