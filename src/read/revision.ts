/** The notes as they were at a commit, read from git's objects: no file, index or ref of the repository is written. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { UserError } from '../model/diagnostic.ts';
import { hasNoteExtension, isNoteByDefault } from '../model/file-kinds.ts';
import { NO_REPOSITORY, noMergeBase, unknownBase, UNREADABLE_BASE } from '../model/messages/review.ts';
import type { FileLookup } from '../model/source.ts';
import { boundsOf, contains, pathFrom } from './bounds.ts';
import { CONFIG_LOOKALIKES } from './config.ts';
import { git, gitBytes } from './run-git.ts';
import { FOREIGN_MARKS } from './walk.ts';

export interface Revision {
  root: string;
  commit: string;
  /** Where the notes were at that commit: `''` or a path that ends in a slash. */
  prefix: string;
  /** Every entry, by its path from the root. */
  entries: Map<string, 'file' | 'other'>;
}

/** The commit at which HEAD parted from `ref`. */
export async function mergeBase(dir: string, ref: string): Promise<Revision> {
  const { root, notes, inRepository } = boundsOf(dir);
  if (!inRepository) throw new UserError(NO_REPOSITORY);
  const ask = async (...args: string[]): Promise<string | undefined> => (await git(root, args))?.trim();

  const base = await ask('rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`);
  const commit = base && (await ask('merge-base', base, 'HEAD'));
  if (!commit) {
    const shallow = (await ask('rev-parse', '--is-shallow-repository')) === 'true';
    throw new UserError((base ? noMergeBase : unknownBase)(ref, shallow));
  }

  const entries = await listTree(root, commit);
  const prefix = notes === root ? '' : `${pathFrom(root, notes)}/`;
  const existed = [...entries.keys()].some((path) => path.startsWith(prefix));
  return { root, commit, entries, prefix: existed ? prefix : await formerPrefix(root, commit, prefix) };
}

async function listTree(root: string, commit: string): Promise<Revision['entries']> {
  const listing = await git(root, ['ls-tree', '-r', '-z', commit]);
  if (listing === null) throw new UserError(UNREADABLE_BASE);
  const lines = listing.split('\0').filter(Boolean);
  return new Map(lines.map((line) => [line.slice(line.indexOf('\t') + 1), line.startsWith('100') ? 'file' : 'other']));
}

/** Where the folder was before it moved: the place that most of its notes came from, if it has no note left. */
async function formerPrefix(root: string, commit: string, prefix: string): Promise<string> {
  const listing = await git(root, ['diff-index', '--cached', '-M', '--diff-filter=R', '--name-status', '-z', commit]);
  const fields = listing?.split('\0') ?? [];
  const votes = new Map<string, number>();
  for (let at = 0; at + 2 < fields.length; at += 3) {
    const [from = '', to = ''] = fields.slice(at + 1, at + 3);
    const name = to.slice(prefix.length);
    if (!to.startsWith(prefix) || !hasNoteExtension(name) || !from.endsWith(`/${name}`)) continue;
    const folder = from.slice(0, -name.length);
    votes.set(folder, (votes.get(folder) ?? 0) + 1);
  }
  const [former] = [...votes].toSorted((a, b) => b[1] - a[1])[0] ?? [];
  const left = former && (await git(root, ['--literal-pathspecs', 'ls-files', '-z', '--', former]));
  return former && !left?.split('\0').some(hasNoteExtension) ? former : prefix;
}

/** Each path's bytes, through any symlink that stays within the tree. One that is no file there is left out. */
export function readBlobs({ root, commit }: Revision, paths: string[]): Map<string, Buffer> {
  const asked = paths.filter((path) => !/[\n\r]/.test(path));
  const output = gitBytes(
    root,
    ['cat-file', '--batch', '--follow-symlinks'],
    asked.map((path) => `${commit}:${path}\n`).join(''),
  );
  if (output === null) throw new UserError(UNREADABLE_BASE);

  const blobs = new Map<string, Buffer>();
  let at = 0;
  for (const path of asked) {
    const start = output.indexOf('\n', at) + 1;
    const [, kind, size] = /(\w+) (\d+)\n$/.exec(output.toString('latin1', at, start)) ?? [];
    if (kind === 'blob') blobs.set(path, output.subarray(start, start + Number(size)));
    at = size === undefined ? start : start + Number(size) + 1;
  }
  return blobs;
}

/**
 * Copies what could be a note into `folder`, so that the usual reader decides. `current` are today's notes,
 * some of which only a symlink or the config's `include` makes one.
 */
export function copyNotes(revision: Revision, current: string[], folder: string): void {
  const { prefix, entries } = revision;
  const files = [...entries].filter(([path, kind]) => kind === 'file' && path.startsWith(prefix));
  const paths = files.map(([path]) => path.slice(prefix.length));
  const marks = new Set([...FOREIGN_MARKS, ...CONFIG_LOOKALIKES]);
  const likely = paths.filter(
    (path) => isNoteByDefault(path) || (path.includes('/') && marks.has(posix.basename(path))),
  );
  const wanted = [...new Set([...likely, ...current])].map((path) => prefix + path);

  const blobs = readBlobs(revision, wanted);
  if (likely.some((path) => !blobs.has(prefix + path) && !/[\n\r]/.test(path))) throw new UserError(UNREADABLE_BASE);
  for (const [path, bytes] of blobs) {
    const file = join(folder, path.slice(prefix.length));
    if (!contains(folder, file)) continue;
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, bytes);
  }
}

/** Links are judged against the commit's own tree, so that one which the change breaks is a new finding. */
export function lookupAt({ prefix, entries }: Revision, today: FileLookup): FileLookup {
  const kinds = new Map<string, 'file' | 'folder'>([['.', 'folder']]);
  for (const entry of entries.keys()) {
    const file = entry.normalize('NFC');
    kinds.set(file, 'file');
    for (let path = posix.dirname(file); !kinds.has(path); path = posix.dirname(path)) kinds.set(path, 'folder');
  }
  return (path) => {
    const kind = kinds.get(
      posix
        .join(path.startsWith('/') ? '.' : prefix, path)
        .replace(/\/$/, '')
        .normalize('NFC'),
    );
    const now = today(path);
    // A tree cannot tell what is ignored or hidden, nor what lies behind a symlink.
    if (now.actual !== undefined || !['file', 'folder', 'missing'].includes(now.kind)) return now;
    return { ...now, kind: kind ?? 'missing', tracked: kind !== undefined };
  };
}
