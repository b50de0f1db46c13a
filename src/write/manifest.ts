import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { manifestDamaged, manifestTooNew } from '../model/messages/write.ts';
import { compareText } from '../text/order.ts';

export const MANIFEST = '.cyclebook-manifest.json';

/** Users keep output folders between releases: a new format needs a migration from each earlier one. */
const FORMAT = 1;

/** The files that Cyclebook wrote in `out`, which are the only ones that it may remove. Null if it wrote none. */
export function readManifest(out: string): Set<string> | null {
  const file = join(out, MANIFEST);
  let manifest: { format?: unknown; files?: unknown } | null;
  try {
    manifest = JSON.parse(readFileSync(file, 'utf8')) as typeof manifest;
  } catch (error) {
    if (error instanceof SyntaxError) throw manifestDamaged(file);
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null;
    throw error;
  }
  if (typeof manifest?.format === 'number' && manifest.format > FORMAT) throw manifestTooNew(file);
  if (!Array.isArray(manifest?.files) || !manifest.files.every(isSitePath)) throw manifestDamaged(file);
  return new Set(manifest.files);
}

export function writeManifest(out: string, files: Iterable<string>, scratch: string): void {
  const manifest = { format: FORMAT, files: [...files].toSorted(compareText) };
  writeFileSync(join(scratch, MANIFEST), `${JSON.stringify(manifest, null, 1)}\n`);
  renameSync(join(scratch, MANIFEST), join(out, MANIFEST));
}

/** A manifest may come from anywhere, such as a branch: it must not name a file outside the site, or git's own. */
export function isSitePath(path: unknown): path is string {
  if (typeof path !== 'string') return false;
  const segments = path.split(process.platform === 'win32' ? /[\\/:]/ : '/');
  return segments.every((segment) => !['', '.', '..', '.git'].includes(segment.toLowerCase()));
}
