/** Finds the files that could be notes. The calls are synchronous because that is several times faster. */
import { readdirSync, realpathSync, statSync, type Dirent } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Diagnostic } from '../model/diagnostic.ts';
import { hasNoteExtension } from '../model/file-kinds.ts';
import { cannotOpen, symlinkLoop, symlinkOutside, symlinkPrivate } from '../model/messages/read.ts';
import { compareText } from '../text/order.ts';
import { contains, isHidden, type Bounds } from './bounds.ts';
import type { IgnoreRules } from './ignored.ts';
import type { Selection } from './select.ts';

/** `path` is as spelled on disk, relative to the notes folder. `file` is absolute. */
export interface Entry {
  path: string;
  file: string;
}

export interface Walk {
  notes: Entry[];
  /** What git ignores, and what the config leaves out. In NFC. */
  ignored: string[];
  excluded: string[];
  diagnostics: Diagnostic[];
}

interface Rules {
  bounds: Bounds;
  ignore: IgnoreRules;
  selection: Selection;
  skip: string[];
}

interface State extends Rules, Walk {
  /** Real paths, so that no file is read twice however many symlinks lead to it. */
  seen: Set<string>;
  symlinks: Entry[];
}

/** A folder that holds one of these is an earlier build's output, or a Python environment. */
export const FOREIGN_MARKS = new Set(['.cyclebook-manifest.json', 'pyvenv.cfg']);

export function walk(rules: Rules): Walk {
  const state: State = {
    ...rules,
    notes: [],
    ignored: [],
    excluded: [],
    diagnostics: [],
    seen: new Set(),
    symlinks: [],
  };
  visitFolder(state, { path: '', file: rules.bounds.notes });
  // Last, so that a file is known by its own name where it has one. The list grows as it is walked.
  for (const symlink of state.symlinks) followSymlink(state, symlink);
  return state;
}

function visitFolder(state: State, folder: Entry): void {
  state.seen.add(folder.file);
  let children: Dirent[];
  try {
    children = readdirSync(folder.file, { withFileTypes: true });
  } catch (error) {
    state.diagnostics.push(cannotOpen(folder.path.normalize('NFC'), error));
    return;
  }
  if (folder.path && children.some(({ name }) => FOREIGN_MARKS.has(name))) return;
  for (const child of children.toSorted((a, b) => compareText(a.name, b.name))) {
    if (child.name.startsWith('.') || child.name === 'node_modules') continue;
    if (child.isFile() && !hasNoteExtension(child.name)) continue;
    const entry = {
      path: folder.path ? `${folder.path}/${child.name}` : child.name,
      file: join(folder.file, child.name),
    };
    if (!isWanted(state, entry)) continue;
    if (child.isSymbolicLink()) state.symlinks.push(entry);
    else visit(state, entry, child);
  }
}

function isWanted(state: State, { path, file }: Entry): boolean {
  if (state.skip.includes(file)) return false;
  const name = path.normalize('NFC');
  const left = state.ignore.ignores(file) ? state.ignored : state.selection.excludes(name) ? state.excluded : null;
  left?.push(name);
  return left === null;
}

function visit(state: State, entry: Entry, kind: Pick<Dirent, 'isFile' | 'isDirectory'>): void {
  if (state.seen.has(entry.file)) return;
  if (kind.isDirectory()) return visitFolder(state, entry);
  if (!kind.isFile() || !hasNoteExtension(entry.path)) return;
  const name = entry.path.normalize('NFC');
  if (!state.selection.includes(name)) return void state.excluded.push(name);
  state.seen.add(entry.file);
  state.notes.push(entry);
}

function followSymlink(state: State, link: Entry): void {
  const path = link.path.normalize('NFC');
  const named = hasNoteExtension(path) && state.selection.includes(path);
  try {
    const file = realpathSync.native(link.file);
    const kind = statSync(file);
    if (!named && !kind.isDirectory()) return;
    const refusal = refuse(state, path, link.file, file);
    if (refusal) state.diagnostics.push(refusal);
    else if (!state.skip.includes(file)) visit(state, { path: link.path, file }, kind);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ELOOP') state.diagnostics.push(symlinkLoop(path));
    else if (named) state.diagnostics.push(cannotOpen(path, error));
  }
}

function refuse({ bounds, ignore }: State, path: string, link: string, target: string): Diagnostic | null {
  if (contains(target, dirname(link)) || contains(target, bounds.notes)) return symlinkLoop(path);
  if (!contains(bounds.root, target)) return symlinkOutside(path, bounds.inRepository);
  return isHidden(bounds, target) || ignore.ignores(target) ? symlinkPrivate(path) : null;
}
