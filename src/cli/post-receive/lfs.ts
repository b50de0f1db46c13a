import { copyFileSync, existsSync, lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gitSync } from '../../read/run-git.ts';

const POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\noid sha256:((\w\w)(\w\w)\w{60})\n/;

/** The checkout runs no filter, so Git LFS pointers are replaced here, by what the repository's own store holds. */
export function fetchLargeFiles(repository: string, tree: string, notes: string): void {
  const store = join(repository, 'lfs/objects');
  if (!existsSync(store)) return;
  const listing = gitSync(tree, ['--literal-pathspecs', 'ls-files', '-z', '--', notes]) ?? '';
  for (const file of listing.split('\0').map((path) => join(tree, path))) {
    const stats = lstatSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size >= 1024) continue;
    const [, id, first = '', second = ''] = POINTER.exec(readFileSync(file, 'latin1')) ?? [];
    if (id && existsSync(join(store, first, second, id))) copyFileSync(join(store, first, second, id), file);
  }
}
