import { diagnostic, type Diagnostic, type Place } from '../diagnostic.ts';
import { LIMITS } from '../limits.ts';

const top = (path: string): Place => ({ path, line: 1 });

const megabytes = (bytes: number): string => `${Math.ceil(bytes / 100_000) / 10} MB`;

const REASONS: Record<string, string> = {
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  ENOENT: 'no such file',
  ENOTDIR: 'no such file',
  EISDIR: 'it is a folder',
  ELOOP: 'a symlink loop',
};

/** Node's own messages hold absolute paths, which must not reach the site's data files. */
export function reasonOf(error: unknown): string {
  const code = (error as NodeJS.ErrnoException).code ?? 'unknown error';
  return REASONS[code] ?? code;
}

export const missingFolder = (dir: string): string =>
  `The folder ${dir} does not exist. Name the folder of your notes.`;

export const notAFolder = (dir: string): string => `${dir} is a file. Name the folder that holds it.`;

export const closedFolder = (dir: string, error: unknown): string =>
  `The folder ${dir} cannot be opened: ${reasonOf(error)}.`;

export function noNotes(dir: string, left: { ignored: number; excluded: number; skipped: Diagnostic[] }): string {
  return [
    `There are no notes in ${dir === '.' ? 'the current folder' : dir}. Notes are .md, .markdown and .mdx files at any depth, and .txt files directly in it.`,
    left.ignored > 0 && `Git ignores ${left.ignored} of its files or folders, and those are never read.`,
    left.excluded > 0 && `The config's \`include\` and \`exclude\` leave out ${left.excluded}.`,
    ...left.skipped.slice(0, 5).map(({ path, line, message }) => `${path}:${line}: ${message}`),
  ]
    .filter(Boolean)
    .join('\n');
}

export const emptyFile = (path: string): Diagnostic =>
  diagnostic('unreadable', top(path), 'The file is empty, so it has no page. Write in it, or remove it.');

export const binaryFile = (path: string): Diagnostic =>
  diagnostic('unreadable', top(path), 'The file is binary, so it has no page. Rename it, or list it under `exclude`.');

export const unknownEncoding = (place: Place): Diagnostic =>
  diagnostic(
    'unreadable',
    place,
    'The file is neither UTF-8 nor UTF-16. It was read as Windows-1252, which seems to garble this line. Save it as UTF-8.',
  );

export const cannotOpen = (path: string, error: unknown): Diagnostic =>
  diagnostic('unreadable', top(path), `This cannot be opened (${reasonOf(error)}), so it was skipped.`);

export const tooLarge = (path: string, bytes: number): Diagnostic =>
  diagnostic(
    'limit',
    top(path),
    `The note is ${megabytes(bytes)} and the limit is ${megabytes(LIMITS.noteBytes)}, so it has no page. Split it, or list it under \`exclude\`.`,
  );

export const symlinkLoop = (path: string): Diagnostic =>
  diagnostic(
    'unreadable',
    top(path),
    'This symlink is a loop, so it was skipped. Remove it, or list it under `exclude`.',
  );

export const symlinkOutside = (path: string, inRepository: boolean): Diagnostic =>
  diagnostic(
    'outside',
    top(path),
    `This symlink leads out of the ${inRepository ? 'repository' : 'notes folder'}, so it was not read. Put a copy in its place.`,
  );

export const symlinkPrivate = (path: string): Diagnostic =>
  diagnostic(
    'outside',
    top(path),
    'This symlink leads to something hidden or git-ignored, so it was not read. Put a copy in its place.',
  );

export const sameName = (path: string, published: string): Diagnostic =>
  diagnostic(
    'url-conflict',
    top(published),
    `Two files are named ${path}, in different Unicode forms. This one is published as ${published}. Rename one.`,
  );

export const gitUnusable = (): Diagnostic =>
  diagnostic(
    'unreadable',
    top('.gitignore'),
    'The notes are in a repository that git cannot open here, so ignored files were not skipped and no history was read. Run `git status` in the folder to see why.',
  );

export const patternUnused = (place: Place, key: string, pattern: string, deeper: boolean): Diagnostic =>
  diagnostic(
    'config',
    place,
    `\`${pattern}\` under \`${key}\` matches no note. Patterns start at the notes folder${deeper ? `: write \`**/${pattern}\` to match at any depth` : ''}.`,
  );
