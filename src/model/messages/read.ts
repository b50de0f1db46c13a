import { diagnostic, type Diagnostic, type Place } from '../diagnostic.ts';
import { LIMITS } from '../limits.ts';
import { MASK, maskSecrets } from '../../text/secrets.ts';

const top = (path: string): Place => ({ path, line: 1 });

const megabytes = (bytes: number): string => `${Math.ceil(bytes / 100_000) / 10} MB`;

const REASONS: Record<string, string> = {
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  ENOENT: 'no such file',
  ENOTDIR: 'part of its path is a file',
  EISDIR: 'it is a folder',
  ELOOP: 'a symlink loop',
  EROFS: 'the file system is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be too large',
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
  diagnostic(
    'unreadable',
    top(path),
    'The file is binary, so it has no page. List it under `exclude`, or if it is UTF-16, set its `encoding` in the config.',
  );

export const invalidBytes = (place: Place, encoding = 'UTF-8'): Diagnostic =>
  diagnostic(
    'unreadable',
    place,
    `This line has bytes that are not ${encoding}. They show as \ufffd, and no figure is read beside them. Save the note as UTF-8, or set \`encoding\` in the config, such as \`encoding: windows-1252\`.`,
  );

export const looksLikeUtf8 = (path: string, encoding: string): Diagnostic =>
  diagnostic(
    'unreadable',
    top(path),
    `The note was read as ${encoding}, the config's \`encoding\`, but looks like UTF-8. If it is, give it \`encoding: utf-8\` under \`notes\`.`,
  );

export const FETCH_LFS = 'Run `git lfs pull`, or in a workflow give actions/checkout `lfs: true`.';

export const lfsPointer = (path: string): Diagnostic =>
  diagnostic(
    'unreadable',
    top(path),
    `The file is a Git LFS pointer whose content was not fetched, so it has no page. ${FETCH_LFS}`,
  );

/** The secret itself is never repeated: a CI log is often more public than the site. */
export const secretMasked = (place: Place & { column: number }, what: string): Diagnostic =>
  diagnostic(
    'sensitive',
    place,
    `Column ${place.column} holds what looks like ${what}. It is published as ${MASK}. Remove it and revoke it, as git keeps its history. If it is no secret, list it under \`allow\` in the config.`,
  );

export const secretInName = (path: string): Diagnostic =>
  diagnostic(
    'sensitive',
    top(maskSecrets(path)),
    'The path holds what looks like a secret, so the note has no page. Rename it, or list the path under `allow` in the config.',
  );

export const unclosedComment = (place: Place): Diagnostic =>
  diagnostic(
    'withheld',
    place,
    'This comment never ends, so the rest of the note is withheld. Close it, or put its mark in backticks.',
  );

export const filedAsDraft = (path: string): Diagnostic =>
  diagnostic(
    'withheld',
    { path, line: 1 },
    'It lies in a `_drafts` folder, so it is withheld. Write `draft: true` in its frontmatter to confirm that, or `draft: false` to publish it.',
  );

export const takenForDraft = (place: Place): Diagnostic =>
  diagnostic(
    'withheld',
    place,
    'This line seems to mark a draft, so the note is withheld. To confirm that, write `draft: true` in frontmatter at the very top, or under `notes` in the config. To publish it, remove the line, or beside a `status` write `draft: false`.',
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
    'This symlink leads to something hidden, git-ignored, or outside the notes folder and not in git, so it was not read. Put a copy in its place.',
  );

export const sameName = (path: string, published: string): Diagnostic =>
  diagnostic(
    'url-conflict',
    top(published),
    `Two files are named ${path}, in different Unicode forms. This one is published as ${published}. Rename one.`,
  );

export const patternUnused = (place: Place, pattern: string, deeper: boolean): Diagnostic =>
  diagnostic(
    'config',
    place,
    `\`${pattern}\` under \`include\` matches no note. Patterns start at the notes folder${deeper ? `: write \`**/${pattern}\` to match at any depth` : ''}.`,
  );

export const patternLoose = (place: Place, pattern: string, [first, ...rest]: string[]): Diagnostic =>
  diagnostic(
    'withheld',
    place,
    `\`${pattern}\` names no file, but seems to mean \`${first}\`${rest.length > 0 ? ` and ${rest.length} more, which are` : ', which is'} withheld. Write the path as it is spelled, from the config's folder, or remove the entry.`,
  );
