/** What a checkout lacks. */
import { diagnostic, type Diagnostic } from '../diagnostic.ts';

export const gitCannotRead = (reason: string): string => `Git cannot read this repository: ${reason}`;

export const noHistory = (reason: string): Diagnostic =>
  diagnostic(
    'unreadable',
    { path: '.', line: 1 },
    `No date, redirect or link comes from the history. ${gitCannotRead(reason)}`,
  );

export const emptySubmodule = (path: string): Diagnostic =>
  diagnostic(
    'unreadable',
    { path, line: 1 },
    'This submodule is not checked out, so any notes in it are missing. Run `git submodule update --init`, or in a workflow give actions/checkout `submodules: recursive`. If it holds none, `exclude` it.',
  );
