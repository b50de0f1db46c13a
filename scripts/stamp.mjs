import { createHash } from 'node:crypto';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const STAMP = join('lib', 'build-id');

/** Records a hash of all that was compiled. Every cache key holds it, so new code never reads an old result. */
export async function stamp() {
  const entries = await readdir('lib', { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  const hash = createHash('sha256');
  for (const file of files.toSorted()) if (file !== STAMP) hash.update(file).update(await readFile(file));
  await writeFile(STAMP, hash.digest('hex'));
}
