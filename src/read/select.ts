/** Which paths are notes. */
import { distance } from 'fastest-levenshtein';
import type { Diagnostic } from '../model/diagnostic.ts';
import { isNoteByDefault } from '../model/file-kinds.ts';
import { patternUnused } from '../model/messages/read.ts';
import type { Config } from '../model/schema/config.ts';
import type { Source } from '../model/source.ts';

type Matcher = (path: string) => boolean;

export interface Selection {
  /** Whether the config leaves out this file, or this folder and all in it. */
  excludes: Matcher;
  includes: Matcher;
  /** Warns of patterns that did nothing, given every file that could have been a note. */
  unused(paths: string[]): Diagnostic[];
}

const isGlob = (pattern: string): boolean => /[*?[{]/.test(pattern);

const tidy = (pattern: string): string =>
  pattern
    .normalize('NFC')
    .replace(/\\(?=[\w*])/g, '/')
    .replace(/^\.?\/|\/$/g, '');

/** Whether a file may not be published as an image or as data, whoever links to it. */
export async function withholding(config: Config, sources: Source[]): Promise<Matcher> {
  const { excludes } = await selectionOf(config);
  const notes = new Set(sources.map(({ path }) => path));
  return (path) => notes.has(path) || excludes(path);
}

export async function selectionOf({ include, exclude, origin }: Config): Promise<Selection> {
  if (!include && exclude.length === 0) return { excludes: () => false, includes: isNoteByDefault, unused: () => [] };
  const { default: picomatch } = await import('picomatch');

  /** A pattern that names a folder takes in all below it. */
  function matcherOf(written: string): Matcher {
    const pattern = tidy(written).replace(/^\.?$/, '**');
    const glob = picomatch([pattern, `${pattern}/**`], { nonegate: true, noextglob: true });
    return (path) => path === pattern || path.startsWith(`${pattern}/`) || glob(path);
  }

  /** `**` must not bring in every `CMakeLists.txt`: a text file that is no note by default has to be asked for. */
  function includerOf(pattern: string): Matcher {
    const matches = matcherOf(pattern);
    return /txt/i.test(pattern) ? matches : (path) => isNoteByDefault(path) && matches(path);
  }

  function unused(key: string, patterns: string[], paths: string[]): Diagnostic[] {
    return patterns.flatMap((pattern, index) => {
      // What lies in a folder that was left out was never seen.
      if (paths.some(matcherOf(pattern)) || paths.some((path) => tidy(pattern).startsWith(`${path}/`))) return [];
      const deeper = paths.some(matcherOf(`**/${tidy(pattern)}`));
      // `drafts/**` may well match nothing today. A near miss, though, publishes what was meant to be kept back.
      const misspelt = paths.some((path) => distance(path.toLowerCase(), tidy(pattern).toLowerCase()) <= 1);
      if (!deeper && !misspelt && (key === 'exclude' || isGlob(pattern))) return [];
      const line = origin.lines[`${key}.${index}`] ?? origin.lines[key] ?? 1;
      return [patternUnused({ path: origin.path, line }, key, pattern, deeper)];
    });
  }

  const excluders = exclude.map(matcherOf);
  const includers = include?.map(includerOf) ?? [isNoteByDefault];
  return {
    excludes: (path) => excluders.some((matches) => matches(path)),
    includes: (path) => includers.some((matches) => matches(path)),
    unused: (paths) => [...unused('include', include ?? [], paths), ...unused('exclude', exclude, paths)],
  };
}
