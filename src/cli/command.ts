/**
 * What the commands share. Each command's file exports `command`, a Commander command whose action sets
 * `process.exitCode`, or throws a `UserError` when nothing can be done.
 */
import { statSync } from 'node:fs';
import { Command, InvalidArgumentError, Option } from 'commander';
import type { Diagnostic } from '../model/diagnostic.ts';

/** A command that reads a notebook from `[DIR]`, and so takes `--config`. */
export const notebookCommand = (name: string, summary: string): Command =>
  new Command(name).description(summary).argument('[DIR]', DIR_HELP).addOption(configOption());

export const DIR_HELP = 'the notes (default: content if it exists, else the current folder)';

export const notesFolder = (given: string | undefined): string =>
  given ?? (statSync('content', { throwIfNoEntry: false })?.isDirectory() ? 'content' : '.');

export const configOption = (): Option => new Option('--config <FILE>', 'the config (default: cyclebook.yaml in DIR)');

export const strictOption = (): Option => new Option('--strict', 'exit 1 on a warning');

export const siteOption = (): Option =>
  new Option('--site <URL>', "where the site is published (default: the config's site)").argParser(parseSite);

export function parseSite(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new InvalidArgumentError('Give a whole URL, such as https://example.com/notes/.');
  }
  return url.origin + url.pathname + (url.pathname.endsWith('/') ? '' : '/');
}

/** 1 when the work was done, but some note or pointer has an error, or a warning under `--strict`. */
export const exitCodeFor = (diagnostics: Diagnostic[], strict = false): 0 | 1 =>
  diagnostics.some(({ severity }) => severity === 'error' || (strict && severity === 'warning')) ? 1 : 0;
