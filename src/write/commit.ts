import { lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, rmdirSync, rmSync, type Stats } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { outputBlocked } from '../model/messages/write.ts';
import { ignoresCase } from './lock.ts';
import { writeManifest } from './manifest.ts';
import { foldersAbove } from './paths.ts';

export interface Changes {
  out: string;
  staging: string;
  /** From a path of the site to the staged file that replaces it. */
  staged: Map<string, string>;
  previous: Set<string>;
  current: Set<string>;
}

/**
 * Moves staged files into place. Killed at any point, it leaves a readable site, and a manifest that lists every file
 * of ours: new names are listed first, pages arrive after what they load, and removal comes last.
 */
export function commit(changes: Changes): void {
  const { out, staging, staged, previous, current } = changes;
  const stale = new Set([...previous].filter((path) => !current.has(path)));
  if (staged.size === 0 && stale.size === 0) return;

  const inTheWay = findObstacles(changes, stale);
  writeManifest(out, new Set([...previous, ...current]), staging);
  for (const path of inTheWay) remove(out, path);

  const made = new Set<string>();
  for (const [path, file] of [...staged].toSorted(([a], [b]) => Number(isPage(a)) - Number(isPage(b)))) {
    const folder = dirname(join(out, path));
    if (!made.has(folder)) mkdirSync(folder, { recursive: true });
    made.add(folder);
    renameSync(file, join(out, path));
  }

  // Where case is ignored, an old `s/S1/index.html` is the very file that `s/s1/index.html` still needs.
  const needed = new Set(ignoresCase(out) ? [...current].map((path) => path.toLowerCase()) : []);
  for (const path of stale) if (!inTheWay.has(path) && !needed.has(path.toLowerCase())) remove(out, path);
  writeManifest(out, current, staging);
}

const isPage = (path: string): boolean => path.endsWith('.html');

/** Our own old files that must go before a new one fits. Throws if a file of the user's is in the way. */
function findObstacles({ out, staged, previous }: Changes, stale: Set<string>): Set<string> {
  const obstacles = new Set<string>();
  const staleByFold = new Map([...stale].map((path) => [path.toLowerCase(), path]));
  const clear = (path: string): void => {
    // Where the file system ignores case, an old `Run.html` is in the way of a new `run.html`.
    const own = stale.has(path) ? path : staleByFold.get(path.toLowerCase());
    if (own === undefined) throw outputBlocked(join(out, path));
    obstacles.add(own);
  };

  for (const folder of new Set([...staged.keys()].flatMap(foldersAbove))) {
    if (inspect(join(out, folder))?.isDirectory() === false) clear(folder);
  }
  for (const [path, file] of staged) {
    const found = inspect(join(out, path));
    if (found?.isDirectory()) filesBelow(out, path).forEach(clear);
    else if (found && !previous.has(path) && !isAdoptable(join(out, path), found, file)) clear(path);
  }
  return obstacles;
}

/** Nothing is lost by replacing an empty file, such as a `.nojekyll` made by hand, or one with the same bytes. */
function isAdoptable(file: string, found: Stats, staged: string): boolean {
  return found.isFile() && (found.size === 0 || readFileSync(file).equals(readFileSync(staged)));
}

function filesBelow(out: string, folder: string): string[] {
  return readdirSync(join(out, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(folder, entry.name);
    return entry.isDirectory() ? filesBelow(out, path) : [path];
  });
}

function inspect(file: string): Stats | undefined {
  try {
    return lstatSync(file, { throwIfNoEntry: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOTDIR') return undefined;
    throw error;
  }
}

/** Removes a file and the folders that this empties. It never follows a symlink out of the site. */
function remove(out: string, path: string): void {
  const folders = foldersAbove(path);
  if (!folders.every((folder) => inspect(join(out, folder))?.isDirectory())) return;
  if (inspect(join(out, path))?.isDirectory()) return;
  rmSync(join(out, path), { force: true });
  for (const folder of folders.toReversed()) {
    if (readdirSync(join(out, folder)).length > 0) return;
    rmdirSync(join(out, folder));
  }
}
