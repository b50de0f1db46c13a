/** The files beside the notes, as links see them. */
import { readdirSync, realpathSync, statSync, type Dirent } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import type { FileLookup, FileStatus } from '../model/source.ts';
import { boundsOf, contains, isHidden, pathFrom, type Bounds } from './bounds.ts';
import { ignoreRules } from './ignored.ts';
import { gitSync } from './run-git.ts';

export interface Files {
  lookup: FileLookup;
  /** Only what `lookup` calls a file can be read. */
  read(path: string): Promise<Uint8Array>;
}

/** A view of one moment: answers are remembered, so each build opens its own. */
export async function openFiles(dir: string, withholds: (path: string) => boolean = () => false): Promise<Files> {
  const bounds = boundsOf(dir);
  const ignore = ignoreRules(bounds);
  const prefix = pathFrom(bounds.root, bounds.notes);
  const listing = remember(listFolder);
  let index: Set<string> | undefined;
  const isTracked = (inRoot: string): boolean => (index ??= trackedPaths(bounds)).has(inRoot.normalize('NFC'));

  const lookup = remember((path): FileStatus => {
    const inRoot = posix.join(path.startsWith('/') ? '.' : prefix, path).replace(/\/$/, '');
    if (inRoot === '..' || inRoot.startsWith('../')) return { kind: 'outside', tracked: false };
    const found = locate(bounds, listing, inRoot);
    if (found === 'outside') return { kind: 'outside', tracked: false };
    const file = found?.file ?? join(bounds.root, inRoot);
    const tracked = isTracked(pathFrom(bounds.root, file) || '.');
    const actual = pathFrom(bounds.notes, file) || '.';
    const withheld = [actual, pathFrom(bounds.notes, join(bounds.root, inRoot))].some((name) =>
      withholds(name.normalize('NFC')),
    );
    const status = { tracked, ...(withheld && { withheld }), ...(actual !== path && { actual }) };
    if (!found) return { kind: 'missing', ...status };
    if (isHidden(bounds, file)) return { kind: 'hidden', ...status };
    return { kind: !tracked && ignore.ignores(file) ? 'ignored' : found.kind, ...status };
  });

  async function read(path: string): Promise<Uint8Array> {
    const { kind, actual = path } = lookup(path);
    if (kind !== 'file') throw new Error(`${path} may not be read: it is ${kind}`);
    return readFile(join(bounds.notes, actual));
  }

  return { lookup, read };
}

function remember<Value>(compute: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>();
  return (key) => {
    const value = known.get(key) ?? compute(key);
    known.set(key, value);
    return value;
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

/** Every file in git's index, and every folder above one. */
function trackedPaths({ root, inRepository }: Bounds): Set<string> {
  const paths = new Set<string>();
  const listing = (inRepository && gitSync(root, ['ls-files', '-z'])) || '';
  for (const file of listing.normalize('NFC').split('\0')) {
    for (let path = file; path && !paths.has(path); path = posix.dirname(path)) paths.add(path);
  }
  return paths;
}
