/** Where a declaration was written, and the config's entries that name no note. */
import { closest, distance } from 'fastest-levenshtein';
import type { Diagnostic, Place } from '../model/diagnostic.ts';
import { unknownNote } from '../model/messages/sessions.ts';
import type { PublishedNote } from '../model/notebook.ts';
import type { Config } from '../model/schema/config.ts';
import type { Frontmatter } from '../model/schema/frontmatter.ts';
import type { FileLookup } from '../model/source.ts';

/** The line of the first of these keys that the config has. */
export const configPlace = ({ origin }: Config, ...keys: string[]): Place => ({
  path: origin.path,
  line: keys.map((key) => origin.lines[key]).find((line) => line !== undefined) ?? 1,
});

/** In the note's frontmatter, or else in the config's entry for the note. */
export const declaredPlace = ({ path, document }: PublishedNote, key: keyof Frontmatter, config: Config): Place =>
  document.frontmatter[key] === undefined
    ? configPlace(config, `notes.${path}.${key}`, `notes.${path}`)
    : { path, line: document.frontmatterLines[key] ?? 1 };

/** What a mistyped name probably meant: the same file in another folder, or a near spelling. */
export function nearestName(name: string, known: string[]): string | null {
  if (known.length === 0) return null;
  const moved = known.find((other) => other.endsWith(`/${name}`) || name.endsWith(`/${other}`));
  const nearest = closest(name, known);
  return moved ?? (distance(name, nearest) <= Math.min(4, name.length / 4) ? nearest : null);
}

/** A file that exists and is not among the notes is a draft or excluded, which is no mistake of the entry's. */
export function checkConfig(config: Config, paths: string[], files: FileLookup): Diagnostic[] {
  const entries = [
    // A draft that names no note was reported as the notes were chosen.
    ...Object.keys(config.notes)
      .filter((path) => !config.notes[path]?.draft)
      .map((path) => ({ key: 'notes', path, at: `notes.${path}` })),
    ...config.tables.map(({ at }, index) => ({ key: 'tables', path: at, at: `tables.${index}` })),
  ];
  const known = new Set(paths);
  return entries.flatMap(({ key, path, at }) => {
    const file = key === 'tables' && !known.has(path) ? path.replace(/#[^#]*$/, '') : path;
    if (known.has(file) || (/^[^./].*\.(?:md|markdown|mdx|txt)$/i.test(file) && files(file).kind === 'file')) return [];
    return [unknownNote(configPlace(config, at), key, file, nearestName(file, paths))];
  });
}
