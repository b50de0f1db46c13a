import { diagnostic, UserError, type Diagnostic, type Place } from '../diagnostic.ts';
import { reasonOf as systemReason } from './read.ts';

const ELSEWHERE = 'Nothing was written. Name another folder with --out.';

export const outputIsFile = (out: string): UserError => new UserError(`The output ${out} is a file. ${ELSEWHERE}`);

export const outputUnwritable = (out: string, error: unknown): UserError =>
  new UserError(
    `The site cannot be written to ${out}: ${systemReason(error)}. Mend that, or name another folder with --out.`,
  );

export const cannotWrite = (what: string, error: unknown): string =>
  `${what} cannot be written: ${systemReason(error)}.`;

export const outputHoldsNotes = (out: string, dir: string): UserError =>
  new UserError(`The output folder ${out} contains the notes in ${dir}. ${ELSEWHERE}`);

export const outputIsForeign = (out: string, example: string): UserError =>
  new UserError(`The output folder ${out} holds files that Cyclebook did not write, such as ${example}. ${ELSEWHERE}`);

export const manifestDamaged = (file: string): UserError =>
  new UserError(
    `${file} is damaged, so Cyclebook cannot tell its own files from yours. Nothing was written. ` +
      'Restore it, empty the folder, or name another with --out.',
  );

export const manifestTooNew = (file: string): UserError =>
  new UserError(
    `${file} was written by a newer Cyclebook. Nothing was written. Upgrade, or name another folder with --out.`,
  );

export const outputBusy = (out: string): UserError =>
  new UserError(`Another build is writing to ${out}. Nothing was written. Try again when it has ended.`);

export const outputBlocked = (file: string): UserError =>
  new UserError(
    `${file} is not Cyclebook's, and stands where the site needs to write. The site is as it was. Move it away.`,
  );

export const urlTaken = (place: Place, file: string): Diagnostic =>
  diagnostic(
    'url-conflict',
    place,
    `Two parts of the site need the path ${file}, so one was left out. Rename this note.`,
  );

export const chartFailed = (place: Place, title: string, reason: string): Diagnostic =>
  diagnostic('render', place, `The chart "${title}" could not be drawn (${reason}). Its table is shown without it.`);

export const partFailed = (place: Place, part: string, reason: string): Diagnostic =>
  diagnostic('render', place, `The site was built without ${part}: ${reason}`);

export const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** One note that meets a bug, or exhausts the memory, must not cost the site. */
export const noteFailed = (path: string, error: unknown): Diagnostic => ({
  ...diagnostic(
    'unreadable',
    { path, line: 1 },
    `Cyclebook failed on this note (${reasonOf(error)}), so it was left out. Split it if it is very large; otherwise please report this.`,
  ),
  severity: 'error',
});

export const bodyFailed = (path: string, error: unknown): Diagnostic =>
  diagnostic(
    'render',
    { path, line: 1 },
    `This note could not be rendered (${reasonOf(error)}). Its page shows its source.`,
  );
