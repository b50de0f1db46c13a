/** Lists the notes folder. The calls are synchronous because that is several times faster. */
import { readdirSync, realpathSync, statSync, type Dirent } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import type { Diagnostic } from '../model/diagnostic.ts';
import { hasNoteExtension } from '../model/file-kinds.ts';
import { cannotOpen, symlinkLoop, symlinkOutside, symlinkPrivate } from '../model/messages/read.ts';
import { compareText } from '../text/order.ts';
import { contains, isHidden, type Bounds } from './bounds.ts';
import { CONFIG_LOOKALIKES } from './config.ts';
import type { IgnoreRules } from './ignored.ts';

/** `path` is as spelled on disk, relative to the notes folder. `file` is absolute, with symlinks resolved. */
export interface Entry {
  path: string;
  file: string;
}

export interface Walk {
  /** Each file once, under its own name where it has one. */
  files: Entry[];
  configs: Entry[];
  /** What ignore files leave out. */
  ignored: string[];
  diagnostics: Diagnostic[];
}

/** A folder that holds one of these is an earlier build's output, or a Python environment. */
export const FOREIGN_MARKS = new Set(['.cyclebook-manifest.json', 'pyvenv.cfg']);

/** `skip` holds the real paths of folders that are not entered. */
export function walk(bounds: Bounds, ignore: IgnoreRules, skip: string[]): Walk {
  const found: Walk = { files: [], configs: [], ignored: [], diagnostics: [] };
  const seen = new Set<string>();
  const symlinks: Entry[] = [];

  function list({ path, file: folder }: Entry): void {
    if (seen.size === seen.add(folder).size || skip.includes(folder)) return;
    let children: Dirent[] = [];
    try {
      children = readdirSync(folder, { withFileTypes: true });
    } catch (error) {
      found.diagnostics.push(cannotOpen(path.normalize('NFC'), error));
    }
    if (folder !== bounds.notes && children.some(({ name }) => FOREIGN_MARKS.has(name))) return;
    for (const child of children.toSorted((a, b) => compareText(a.name, b.name))) {
      const entry = { path: posix.join(path, child.name), file: join(folder, child.name) };
      if (CONFIG_LOOKALIKES.includes(child.name)) found.configs.push(entry);
      if (child.name.startsWith('.') || child.name === 'node_modules') continue;
      if (ignore.ignores(entry.file, child.isDirectory())) found.ignored.push(entry.path.normalize('NFC'));
      else if (child.isSymbolicLink()) symlinks.push(entry);
      else if (child.isDirectory()) list(entry);
      else if (child.isFile()) add(entry);
    }
  }

  function add(entry: Entry): void {
    if (!contains(bounds.notes, entry.file) && !ignore.isTracked(entry.file)) {
      if (hasNoteExtension(entry.path)) found.diagnostics.push(symlinkPrivate(entry.path.normalize('NFC')));
    } else if (!seen.has(entry.file)) found.files.push(entry);
    if (hasNoteExtension(entry.path)) seen.add(entry.file);
  }

  function follow(link: Entry): Diagnostic | void {
    const path = link.path.normalize('NFC');
    try {
      const file = realpathSync.native(link.file);
      const kind = statSync(file);
      if (!kind.isDirectory() && !(kind.isFile() && hasNoteExtension(path))) return;
      if (contains(file, dirname(link.file)) || contains(file, bounds.notes)) return symlinkLoop(path);
      if (!contains(bounds.root, file)) return symlinkOutside(path, bounds.inRepository);
      if (isHidden(bounds, file) || ignore.ignores(file, kind.isDirectory())) return symlinkPrivate(path);
      (kind.isDirectory() ? list : add)({ path: link.path, file });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ELOOP') return symlinkLoop(path);
      if (hasNoteExtension(path)) return cannotOpen(path, error);
    }
  }

  list({ path: '', file: bounds.notes });
  // The list grows as it is walked.
  for (const link of symlinks) found.diagnostics.push(...[follow(link) ?? []].flat());
  return found;
}
