import { existsSync, realpathSync, statSync } from 'node:fs';
import { UserError, type Diagnostic } from '../model/diagnostic.ts';
import { isNoteByDefault } from '../model/file-kinds.ts';
import { LIMITS } from '../model/limits.ts';
import * as messages from '../model/messages/read.ts';
import { compareText } from '../text/order.ts';
import type { Config } from '../model/schema/config.ts';
import type { Source } from '../model/source.ts';
import { boundsOf } from './bounds.ts';
import type { Decoded } from './decode.ts';
import { ignoreRules } from './ignored.ts';
import { selectionOf } from './select.ts';
import { readText } from './text.ts';
import { walk, type Entry } from './walk.ts';

interface Request {
  dir: string;
  config: Config;
  /** Absolute paths of folders that hold no notes: the output and the cache. */
  skip: string[];
}

/** The notes, in order of path. */
export async function readNotes({
  dir,
  config,
  skip,
}: Request): Promise<{ sources: Source[]; diagnostics: Diagnostic[] }> {
  const bounds = boundsOf(dir);
  const ignore = ignoreRules(bounds);
  const selection = await selectionOf(config);
  const skipped = skip.filter((folder) => existsSync(folder)).map((folder) => realpathSync.native(folder));
  const { notes, ignored, excluded, diagnostics } = walk({ bounds, ignore, selection, skip: skipped });

  const named = inNormalForm(notes, diagnostics);
  const sources = named.flatMap((entry) => readSource(entry, diagnostics) ?? []);
  diagnostics.push(...selection.unused([...named.map(({ path }) => path), ...ignored, ...excluded]));
  if (ignore.failed() && existsSync(`${bounds.root}/.gitignore`)) diagnostics.push(messages.gitUnusable());

  // A lone note past the limit is an error in that note, not a wrong folder.
  if (sources.length === 0 && !diagnostics.some(({ rule }) => rule === 'limit')) {
    const left = excluded.filter((path) => isNoteByDefault(path) || selection.excludes(path));
    throw new UserError(
      messages.noNotes(dir, { ignored: ignored.length, excluded: left.length, skipped: diagnostics }),
    );
  }
  return { sources, diagnostics };
}

/** Linux lets two files differ in Unicode form alone. The one in NFC keeps the name, and the other is numbered. */
function inNormalForm(entries: Entry[], diagnostics: Diagnostic[]): Entry[] {
  const isNormal = ({ path }: Entry): boolean => path === path.normalize('NFC');
  const files = new Map<string, string>();
  for (const { path, file } of [...entries.filter(isNormal), ...entries.filter((entry) => !isNormal(entry))]) {
    const normal = path.normalize('NFC');
    let name = normal;
    for (let copy = 2; files.has(name); copy++) name = normal.replace(/\.\w+$/, `~${copy}$&`);
    if (name !== normal) diagnostics.push(messages.sameName(normal, name));
    files.set(name, file);
  }
  return Array.from(files, ([path, file]) => ({ path, file })).toSorted((a, b) => compareText(a.path, b.path));
}

function readSource({ path, file }: Entry, diagnostics: Diagnostic[]): Source | null {
  const skip = (reason: Diagnostic): null => {
    diagnostics.push(reason);
    return null;
  };
  let decoded: Decoded | null;
  try {
    const stats = statSync(file);
    if (stats.size > LIMITS.noteBytes) return skip(messages.tooLarge(path, stats.size));
    decoded = readText(file, stats);
  } catch (error) {
    return skip(messages.cannotOpen(path, error));
  }
  if (!decoded) return skip(messages.binaryFile(path));
  if (!/\S/.test(decoded.text)) return skip(messages.emptyFile(path));
  if (decoded.garbledLine) diagnostics.push(messages.unknownEncoding({ path, line: decoded.garbledLine }));
  return { path, text: decoded.text };
}
