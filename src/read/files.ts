/** The files beside the notes, as links see them. */
import { readdirSync, readFileSync, realpathSync, statSync, type Dirent } from 'node:fs';
import { join, posix } from 'node:path';
import { isDataFile, isImage } from '../model/file-kinds.ts';
import { LIMITS } from '../model/limits.ts';
import type { Config } from '../model/schema/config.ts';
import type { FileLookup, FileStatus, Refusal } from '../model/source.ts';
import { findSecrets } from '../text/secrets.ts';
import { boundsOf, contains, isHidden, pathFrom, type Bounds } from './bounds.ts';
import { decodeText } from './decode.ts';
import { inspect, piecesOf, stampOf } from './inspect.ts';
import type { Notes } from './notes.ts';
import { remember } from './remember.ts';

export interface Files {
  lookup: FileLookup;
  /** The bytes of a file that may be published, a piece at a time. */
  pieces(path: string): Iterable<Uint8Array>;
  /** The text of a file that may be published and is no larger than a note may be. Null for any other. */
  text(path: string): string | null;
}

/** Gives what `search` would, perhaps from a cache. `key` stands for the file as it is now. */
export type Recall = (key: string, search: () => Refusal | false) => Refusal | false;

const searched = new Map<string, Refusal | false>();

/** The dev server opens the files anew on every save. */
const recallInMemory: Recall = (key, search) => {
  if (!searched.has(key)) searched.set(key, search());
  return searched.get(key) ?? false;
};

/** A view of one moment: answers are remembered, so each build opens its own. */
export function openFiles(
  dir: string,
  { allow }: Config,
  { sources, ignore, scope }: Notes,
  recall = recallInMemory,
): Files {
  const bounds = boundsOf(dir);
  const prefix = pathFrom(bounds.root, bounds.notes);
  const listing = remember(listFolder);
  const notes = new Set(sources.map(({ path }) => path));
  const withholds = (name: string): boolean =>
    notes.has(name) ||
    scope.excludes(name) ||
    scope.isDraft(name) ||
    (!allow.includes(name) && findSecrets(name, allow).length > 0);

  const lookup = remember((path): FileStatus => {
    const inRoot = posix.join(path.startsWith('/') ? '.' : prefix, path).replace(/\/$/, '');
    if (inRoot === '..' || inRoot.startsWith('../')) return { kind: 'outside', tracked: false };
    const found = locate(bounds, listing, inRoot);
    if (found === 'outside') return { kind: 'outside', tracked: false };
    const file = found?.file ?? join(bounds.root, inRoot);
    const tracked = ignore.isTracked(file);
    const actual = pathFrom(bounds.notes, file) || '.';
    const withheld = [actual, pathFrom(bounds.notes, join(bounds.root, inRoot))].some((name) =>
      withholds(name.normalize('NFC')),
    );
    const status = { tracked, ...(withheld && { withheld }), ...(actual !== path && { actual }) };
    if (!found) return { kind: 'missing', ...status };
    if (isHidden(bounds, file)) return { kind: 'hidden', ...status };
    if (ignore.ignores(file, found.kind === 'folder')) return { kind: 'ignored', ...status };
    if (found.kind === 'folder' || withheld || !(isImage(actual) || isDataFile(actual)))
      return { kind: found.kind, ...status };
    if (!tracked && !contains(bounds.notes, file)) return { kind: 'file', ...status, refused: 'untracked' };

    const stats = statSync(file);
    const stamp = stampOf(stats);
    const vouched = allow.includes(actual.normalize('NFC'));
    const refused = recall(JSON.stringify([file, stamp, allow]), () => inspect(file, stats, vouched ? null : allow));
    return { kind: 'file', ...status, ...(refused ? { refused } : { stamp }) };
  });

  function publishable(path: string): string | null {
    const { stamp, actual = path } = lookup(path);
    return stamp === undefined ? null : join(bounds.notes, actual);
  }

  return {
    lookup,
    pieces(path) {
      const file = publishable(path);
      if (!file) throw new Error(`${path} may not be published`);
      return { [Symbol.iterator]: () => piecesOf(file) };
    },
    text(path) {
      const file = publishable(path);
      if (!file || statSync(file).size > LIMITS.noteBytes) return null;
      return decodeText(readFileSync(file), scope.encodingOf(path).encoding)?.text ?? null;
    },
  };
}

type Listing = Map<string, Dirent>;

/** Matching names against a listing finds either Unicode form, and minds case on every file system alike. */
function listFolder(folder: string): Listing {
  const listing: Listing = new Map();
  try {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const name = entry.name.normalize('NFC');
      if (name === entry.name || !listing.has(name)) listing.set(name, entry);
    }
  } catch {
    // What cannot be listed holds nothing that could be published.
  }
  return listing;
}

interface Found {
  file: string;
  kind: 'file' | 'folder';
}

function locate({ root }: Bounds, listing: (folder: string) => Listing, inRoot: string): Found | 'outside' | null {
  let found: Found = { file: root, kind: 'folder' };
  for (const name of inRoot === '.' ? [] : inRoot.normalize('NFC').split('/')) {
    const entry = listing(found.file).get(name);
    const next: Found | null = entry ? enter(join(found.file, entry.name), entry) : null;
    if (!next) return null;
    if (entry?.isSymbolicLink() && !contains(root, next.file)) return 'outside';
    found = next;
  }
  return found;
}

function enter(path: string, entry: Dirent): Found | null {
  try {
    const file = entry.isSymbolicLink() ? realpathSync.native(path) : path;
    const kind = entry.isSymbolicLink() ? statSync(file) : entry;
    return kind.isDirectory() ? { file, kind: 'folder' } : kind.isFile() ? { file, kind: 'file' } : null;
  } catch {
    return null;
  }
}
