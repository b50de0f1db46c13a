import { existsSync, realpathSync } from 'node:fs';
import { UserError, type Diagnostic } from '../model/diagnostic.ts';
import { hasNoteExtension, isNoteByDefault } from '../model/file-kinds.ts';
import * as messages from '../model/messages/read.ts';
import type { Config } from '../model/schema/config.ts';
import type { Repository, Source } from '../model/source.ts';
import { compareText } from '../text/order.ts';
import { findSecrets } from '../text/secrets.ts';
import { boundsOf, pathFrom } from './bounds.ts';
import { ignoreRules, type IgnoreRules } from './ignored.ts';
import { scopeOf, type Scope } from './scope.ts';
import { readNoteText, type Search } from './text.ts';
import { walk, type Entry } from './walk.ts';

interface Request {
  dir: string;
  config: Config;
  /** Absolute paths of folders that hold no notes: the output and the cache. */
  skip: string[];
  /** Tells what a note was called when the config named it. */
  repository?: Repository | Promise<Repository>;
  search?: Search;
}

export interface Notes {
  /** In order of path, drafts included. */
  sources: Source[];
  diagnostics: Diagnostic[];
  ignore: IgnoreRules;
  scope: Scope;
}

export class NoNotes extends UserError {}

export async function readNotes({ dir, config, skip, repository, search = findSecrets }: Request): Promise<Notes> {
  const bounds = boundsOf(dir);
  const skipped = skip.filter((folder) => existsSync(folder)).map((folder) => realpathSync.native(folder));
  let ignore = ignoreRules(bounds);
  let found = walk(bounds, ignore, skipped);
  if (!found.files.some(({ path }) => isNoteByDefault(path)) && ignore.coversNotes()) {
    found = walk(bounds, (ignore = ignoreRules(bounds, true)), skipped);
  }
  const scope = await scopeOf(bounds, config, found, ignore, (await repository)?.history ?? new Map());
  const diagnostics = [...found.diagnostics.filter(({ path }) => !scope.excludes(path)), ...scope.diagnostics];

  // A symlink is no way around what the config says of its target.
  const namesOf = ({ path, file }: Entry): string[] =>
    [path, pathFrom(bounds.notes, file)].map((name) => name.normalize('NFC'));
  const candidates = found.files.filter(({ path }) => hasNoteExtension(path));
  const chosen = candidates.filter(
    (entry) => scope.includes(entry.path.normalize('NFC')) && !namesOf(entry).some(scope.excludes),
  );
  const sources = inNormalForm(chosen, diagnostics).flatMap(
    (entry) => readSource(entry, scope, namesOf(entry).some(scope.isDraft), config.allow, diagnostics, search) ?? [],
  );

  // A lone note past the limit is an error in that note, not a wrong folder.
  if (sources.length === 0 && !diagnostics.some(({ rule }) => rule === 'limit')) {
    const excluded = candidates.filter((entry) => isNoteByDefault(entry.path)).length - chosen.length;
    throw new NoNotes(messages.noNotes(dir, { ignored: found.ignored.length, excluded, skipped: diagnostics }));
  }
  return { sources, diagnostics, ignore, scope };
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

function readSource(
  entry: Entry,
  scope: Scope,
  declaredDraft: boolean,
  allow: string[],
  diagnostics: Diagnostic[],
  search: Search,
): Source | null {
  const { path } = entry;
  if (!allow.includes(path) && findSecrets(path, allow).length > 0) {
    diagnostics.push(messages.secretInName(path));
    return null;
  }
  const { text, mark, diagnostics: found } = readNoteText({ ...entry, ...scope.encodingOf(path), allow }, search);
  const isFiledAsDraft = !mark && !declaredDraft && /(?:^|\/)_drafts\//i.test(path);
  const draft = mark?.draft ?? (declaredDraft || isFiledAsDraft);
  if (!draft) found.forEach((one) => diagnostics.push(one));
  else if (isFiledAsDraft) diagnostics.push(messages.filedAsDraft(path));
  else if (mark && !mark.exact && !declaredDraft) diagnostics.push(messages.takenForDraft({ path, line: mark.line }));
  return text === null ? null : { path, text, ...(draft && { draft }) };
}
