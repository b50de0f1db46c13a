import { readFileSync, type Stats } from 'node:fs';
import { decodeText, type Decoded } from './decode.ts';

/** Some file systems keep times to two seconds, so a younger file could change again and look the same. */
const SETTLED_MS = 2000;

const known = new Map<string, { stamp: string; decoded: Decoded | null }>();

/** Null for a binary file. The dev server asks for every note on every save, so an untouched one is read only once. */
export function readText(file: string, { size, ino, mtimeMs, ctimeMs }: Stats): Decoded | null {
  const stamp = `${size} ${ino} ${mtimeMs} ${ctimeMs}`;
  const last = known.get(file);
  if (last?.stamp === stamp) return last.decoded;
  const settled = Date.now() - Math.max(mtimeMs, ctimeMs) > SETTLED_MS;
  const decoded = decodeText(readFileSync(file));
  if (settled) known.set(file, { stamp, decoded });
  return decoded;
}
