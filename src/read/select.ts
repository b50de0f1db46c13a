/** What one config's `include`, `exclude` and drafts say of each path. Paths start at that config's folder. */
import { posix } from 'node:path';
import { distance } from 'fastest-levenshtein';
import type { Diagnostic, Place } from '../model/diagnostic.ts';
import { hasNoteExtension, isNoteByDefault } from '../model/file-kinds.ts';
import { patternLoose, patternUnused } from '../model/messages/read.ts';
import type { Config } from '../model/schema/config.ts';

type Matcher = (path: string) => boolean;

export interface Selection {
  /** Whether the config leaves out this file, or this folder and all in it. */
  excludes: Matcher;
  includes: Matcher;
  isDraft: Matcher;
  /** Drafts that the config names and that no file is known to be. */
  lostDrafts: string[];
  diagnostics: Diagnostic[];
}

/** What a pattern that matches nothing is held against. */
export interface Surroundings {
  /** Every file, and what ignore files leave out. */
  paths: string[];
  /** The config's folder, as an absolute path with forward slashes. */
  folder: string;
  /** The earlier names of a file, which start at the config's folder too. Undefined if git never saw the file. */
  formerPathsOf(path: string): string[] | undefined;
  isTracked: Matcher;
}

const NOWHERE: Surroundings = { paths: [], folder: '/', formerPathsOf: () => undefined, isTracked: () => false };

const isGlob = (pattern: string): boolean => /[*?[{]/.test(pattern);

const tidy = (pattern: string): string =>
  pattern
    .normalize('NFC')
    .replace(/\\(?=[\w*])/g, '/')
    .replace(/^\.?\/|\/$/g, '');

const stemOf = (path: string): string => path.toLowerCase().replace(/\.(?:md|markdown|mdx|txt)$/, '');

const wordsOf = (path: string): string => ` ${posix.basename(stemOf(path)).replace(/[^\p{L}\p{N}]+/gu, ' ')} `;

/** One slip of the finger, but not in a number: `s41` is no misspelling of `s42`. */
function isMisspelling(typed: string, name: string): boolean {
  const letters = (text: string): string => [...text].sort().join('');
  if (
    typed.length < 5 ||
    typed[0] !== name.replace(/^_/, '')[0] ||
    typed.replace(/\D/g, '') !== name.replace(/\D/g, '')
  )
    return typed === name;
  const slips = distance(typed, name);
  return slips <= 1 || (slips === 2 && letters(typed) === letters(name));
}

export async function selectionOf(config: Config, around: Surroundings = NOWHERE): Promise<Selection> {
  const { include, exclude, notes, origin } = config;
  const { paths, folder, formerPathsOf, isTracked } = around;
  const drafts = Object.keys(notes).filter((path) => notes[path]?.draft);
  const diagnostics: Diagnostic[] = [];
  const lostDrafts: string[] = [];
  const placeOf = (key: string): Place => ({
    path: origin.path,
    line: origin.lines[key] ?? origin.lines[key.split('.')[0] ?? ''] ?? 1,
  });
  if (!include && exclude.length + drafts.length === 0) {
    return { excludes: () => false, includes: isNoteByDefault, isDraft: () => false, lostDrafts, diagnostics };
  }
  const { default: picomatch } = await import('picomatch');

  /** A pattern that names a folder takes in all below it. */
  function matcherOf(written: string, nocase = false): Matcher {
    const pattern = tidy(written).replace(/^\.?$/, '**');
    const glob = picomatch([pattern, `${pattern}/**`], { nonegate: true, noextglob: true, nocase, dot: nocase });
    return (path) => path === pattern || path.startsWith(`${pattern}/`) || glob(path);
  }

  /** A note that is not committed yet may be any that has gone since the last commit. */
  const cameFrom = (path: string, former: string): boolean =>
    hasNoteExtension(path) && (formerPathsOf(path)?.includes(former) ?? isTracked(former));

  /** In any case, at any depth, from any folder above, as a list or a regular expression, misspelt, or renamed. */
  function meantBy(written: string, isDraft: boolean): Matcher {
    const readings = [written, ...written.split(/,?\s+/)]
      .map((one) =>
        tidy(
          one
            .replaceAll('%20', ' ')
            .replace(/(?<!\*)\.\*/g, '*')
            .replace(/^\^|\$$/g, ''),
        ).replace(/^(?:!|\.\.\/)+/, ''),
      )
      .filter((one) => /[\p{L}\p{N}]/u.test(one));
    const globs = readings.map((reading) => matcherOf(`**/${reading}`, true));
    const above = folder.split('/').filter(Boolean);
    const typed = stemOf(tidy(written).replace(/\/\*+$/, '')).split('/');
    return (path) => {
      const names = posix.join(folder, path).split('/').filter(Boolean);
      // A pattern that only names a folder above the notes does not mean them all.
      const starts = Array.from({ length: above.length + 1 }, (_, depth) => depth).filter(
        (depth) => !globs.some((matches) => depth < above.length && matches(above.slice(depth).join('/'))),
      );
      const own = stemOf(path).split('/');
      return (
        globs.some((matches) => starts.some((depth) => matches(names.slice(depth).join('/')))) ||
        isMisspelling(typed.join('/'), own.slice(0, typed.length).join('/')) ||
        stemOf(path).endsWith(`/${typed.join('/')}`) ||
        (hasNoteExtension(written) && cameFrom(path, tidy(written))) ||
        (isDraft && hasNoteExtension(path) && wordsOf(path).includes(wordsOf(written)))
      );
    };
  }

  /** What `written` names, or when that is nothing, what it plainly meant. */
  function withholder(written: string, key: string, exact: Matcher): Matcher {
    // What lies in an ignored folder was never seen.
    if (paths.some((path) => exact(path) || tidy(written).startsWith(`${path}/`))) return exact;
    const isDraft = key.startsWith('notes');
    // Where git saw the draft under this very name, a like name is no evidence of where it went.
    const meant: Matcher =
      isDraft && formerPathsOf(written) ? (path) => cameFrom(path, written) : meantBy(written, isDraft);
    const found = paths.filter(meant);
    if (found.length > 0) diagnostics.push(patternLoose(placeOf(key), written, found));
    else if (isDraft) lostDrafts.push(written);
    return (path) => exact(path) || meant(path);
  }

  /** `**` must not bring in every `CMakeLists.txt`: a text file that is no note by default has to be asked for. */
  function includerOf(pattern: string, index: number): Matcher {
    const matches = matcherOf(pattern);
    if (!paths.some(matches)) {
      const deeper = paths.some(matcherOf(`**/${tidy(pattern)}`));
      if (deeper || !isGlob(pattern)) diagnostics.push(patternUnused(placeOf(`include.${index}`), pattern, deeper));
    }
    return /txt/i.test(pattern) ? matches : (path) => isNoteByDefault(path) && matches(path);
  }

  const anyOf =
    (matchers: Matcher[]): Matcher =>
    (path) =>
      matchers.some((matches) => matches(path));
  return {
    excludes: anyOf(exclude.map((pattern, index) => withholder(pattern, `exclude.${index}`, matcherOf(pattern)))),
    includes: include ? anyOf(include.map(includerOf)) : isNoteByDefault,
    isDraft: anyOf(drafts.map((name) => withholder(name, `notes.${name}`, (path) => path === name))),
    lostDrafts,
    diagnostics,
  };
}
