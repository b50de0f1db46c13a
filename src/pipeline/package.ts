import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** This module runs from `src/` in tests and from a chunk of `lib/` once compiled, so the depth varies. */
function findRoot(folder: string): string {
  if (existsSync(join(folder, 'package.json'))) return folder;
  if (dirname(folder) === folder) throw new Error("Cyclebook's package.json is missing");
  return findRoot(dirname(folder));
}

const ROOT = findRoot(dirname(fileURLToPath(import.meta.url)));

/** A file of Cyclebook's own install, which is only ever read. */
export const packagePath = (path: string): string => join(ROOT, path);

export const packageVersion = (): string =>
  (JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as { version: string }).version;
