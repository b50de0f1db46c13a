import { diagnostic, type Diagnostic, type Place } from '../diagnostic.ts';

const suggest = (nearest: string | null): string => (nearest ? ` Did you mean "${nearest}"?` : '');

export const ambiguousDate = (place: Place, written: string, readings: string[]): Diagnostic =>
  diagnostic(
    'ambiguous-date',
    place,
    `The date ${written} is ambiguous: it may be ${readings.join(' or ')}, so it was not used. ` +
      'Write it as YYYY-MM-DD, or set `date` in the frontmatter.',
  );

export const shallowClone = (place: Place): Diagnostic =>
  diagnostic(
    'shallow-clone',
    place,
    'This note states no date, and the commit that added it is not in this shallow clone, so it stays undated. ' +
      'Run `git fetch --unshallow` (`fetch-depth: 0` on GitHub Actions, `GIT_DEPTH: 0` on GitLab), or set `date`.',
  );

export const unknownNote = (place: Place, key: string, path: string, nearest: string | null): Diagnostic =>
  diagnostic(
    'config',
    place,
    `The \`${key}\` entry "${path}" names no note, so it was not applied. Paths are relative to the notes folder.` +
      suggest(nearest),
  );

export const unknownSession = (place: Place, name: string, nearest: string | null): Diagnostic =>
  diagnostic(
    'correction',
    place,
    `"${name}" names no other session, so the correction was not linked to it. Give a label or a note's path.` +
      suggest(nearest),
  );

export const ambiguousSession = (place: Place, name: string, paths: string[]): Diagnostic =>
  diagnostic(
    'correction',
    place,
    `"${name}" names several sessions (${paths.slice(0, 5).join(', ')}), so the correction was not linked to any. ` +
      "Give the note's path instead.",
  );

export const unknownValue = (place: Place, value: string, names: string[]): Diagnostic =>
  diagnostic(
    'correction',
    place,
    `The value "${value}" does not occur in ${names.join(', ')}, so nothing was crossed out. ` +
      'Write it as the note does, with all its digits.',
  );

export const aliasTaken = (place: Place, alias: string, owner: string): Diagnostic =>
  diagnostic(
    'url-conflict',
    place,
    `The alias "${alias}" has a URL that belongs to ${owner}, so no redirect was made. Remove the alias.`,
  );

export const aliasOutside = (place: Place, alias: string): Diagnostic =>
  diagnostic(
    'url-conflict',
    place,
    `The alias "${alias}" is no path inside the notes folder, so no redirect was made. ` +
      "Give the note's former path, relative to that folder.",
  );

export const stalePending = (place: Place, verdictLine: number, inConfig: boolean): Diagnostic =>
  diagnostic(
    'outcome',
    place,
    `The outcome is declared as pending, but line ${verdictLine} gives a verdict. The session is listed as pending. ` +
      `Change or remove "outcome" in the ${inConfig ? 'config' : 'frontmatter'}.`,
  );
