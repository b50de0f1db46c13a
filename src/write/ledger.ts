import { statSync } from 'node:fs';
import { sep } from 'node:path';

/** How a build left the output folder. It belongs in the cache, since it differs between machines. */
export interface Ledger {
  /** By path, the manifest's included. */
  stamps: Map<string, string | null>;
  /** The paths of the files that were made from each key. */
  made: Map<string, string[]>;
}

/** The change time moves with every write, and unlike the modification time it cannot be set back. */
export function stampOf(out: string, path: string): string | null {
  try {
    const { size, ino, ctimeMs } = statSync(out + sep + path);
    return `${size} ${ino} ${ctimeMs}`;
  } catch {
    return null;
  }
}

export function isIntact(out: string, { stamps }: Ledger, paths: Iterable<string>): boolean {
  for (const path of paths) if (stampOf(out, path) !== (stamps.get(path) ?? '')) return false;
  return true;
}
