/** Searches a linked file for what keeps it from being published, a piece at a time. */
import { closeSync, openSync, readFileSync, readSync, type Stats } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { LARGEST_FILE } from '../model/limits.ts';
import type { Refusal } from '../model/source.ts';
import { findSecrets } from '../text/secrets.ts';
import { TERMINAL_CODES } from './decode.ts';

const PIECE = 2 ** 20;

/** Longer than any secret's name and start, so that one which lies across two pieces is found. */
const OVERLAP = 10_000;

/** The change time moves with every write, and unlike the modification time it cannot be set back. */
export const stampOf = ({ size, ino, mtimeMs, ctimeMs }: Stats): string => `${size} ${ino} ${mtimeMs} ${ctimeMs}`;

export const isLfsPointer = (text: string): boolean =>
  text.length < 1024 && text.startsWith('version https://git-lfs.github.com/spec/v1');

export function* piecesOf(file: string): Generator<Buffer> {
  const descriptor = openSync(file, 'r');
  try {
    for (;;) {
      const piece = Buffer.allocUnsafe(PIECE);
      const length = readSync(descriptor, piece);
      if (length === 0) return;
      yield piece.subarray(0, length);
    }
  } finally {
    closeSync(descriptor);
  }
}

function* unzipped(file: string): Generator<Buffer> {
  const bytes = gunzipSync(readFileSync(file), { maxOutputLength: LARGEST_FILE });
  for (let at = 0; at < bytes.length; at += PIECE) yield bytes.subarray(at, at + PIECE);
}

/** Secrets are ASCII, which every encoding writes alike but for UTF-16's zeros. So no encoding has to be known. */
const asciiOf = (piece: Buffer): string =>
  piece
    .toString('latin1')
    .replaceAll('\0', '')
    .replace(TERMINAL_CODES, '')
    .replace(/&(?:quot|apos);|&#(x?[\da-f]{1,6});/gi, (_, code = '34') => String.fromCharCode(Number(`0${code}`)));

/** `allow` is null for a file that the config vouches for. */
export function inspect(file: string, { size }: Stats, allow: string[] | null): Refusal | false {
  if (size > LARGEST_FILE) return 'tooLarge';
  try {
    closeSync(openSync(file, 'r'));
  } catch {
    return 'unreadable';
  }
  if (size < 1024 && isLfsPointer(readFileSync(file, 'latin1'))) return 'lfsPointer';
  if (!allow) return false;
  if (/\.(?:xz|zst)$/i.test(file)) return 'unsearchable';
  try {
    let text = '';
    for (const piece of /\.gz$/i.test(file) ? unzipped(file) : piecesOf(file)) {
      text = text.slice(-OVERLAP) + asciiOf(piece);
      if (findSecrets(text, allow).length > 0) return 'secret';
    }
    return false;
  } catch {
    return 'unsearchable';
  }
}
