import { diagnostic, type Diagnostic } from '../diagnostic.ts';
import { reasonOf } from './read.ts';

/** One mistake in the config file. */
export interface ConfigMistake {
  line: number;
  message: string;
}

const MOST_LISTED = 20;

const list = (words: readonly string[]): string => words.map((word) => `\`${word}\``).join(', ');

export function invalidConfig(file: string, mistakes: ConfigMistake[]): string {
  const lines = mistakes.slice(0, MOST_LISTED).map(({ line, message }) => `${file}:${line}: ${message}`);
  if (mistakes.length > MOST_LISTED) lines.push(`There are ${mistakes.length - MOST_LISTED} more mistakes.`);
  return lines.join('\n');
}

export const cannotOpenConfig = (file: string, error: unknown): string =>
  `The config ${file} cannot be opened: ${reasonOf(error)}.`;

export const configOutside = (file: string): string =>
  `The config ${file} is a symlink that leads out of the repository or notes folder. To use it, name it with --config.`;

export const unreadConfig = (path: string, shown: string): Diagnostic =>
  diagnostic(
    'config',
    { path, line: 1 },
    `This is not the notebook's config, which is the cyclebook.yaml in the notes folder. Put it there under that name, or pass --config ${shown}.`,
  );

export const nestedConfig = (path: string, folder: string): Diagnostic =>
  diagnostic(
    'config',
    { path, line: 1 },
    `Of this config, only the choice of notes, the drafts and the encoding were used. If ${folder} is your notes folder, name it in the command.`,
  );

export const nestedConfigBroken = (path: string, folder: string): Diagnostic =>
  diagnostic(
    'withheld',
    { path, line: 1 },
    `This config has a mistake, so all of its folder is withheld. \`cyclebook check ${folder}\` shows the mistake.`,
  );

export const NOT_UTF8 = 'This line is not UTF-8. Save the config as UTF-8: its `encoding` is for the notes alone.';

export const draftNotFound = (path: string): string =>
  `There is no draft \`${path}\`. It may have been renamed, and would then be published. Give its new path, or remove the entry if the note is gone.`;

export const CODE_FENCE = 'A Markdown code fence is not YAML. Remove the lines of backticks.';

export const notYaml = (reason: string): string => `This is not valid YAML: ${reason.replace(/\.$/, '')}.`;

export const unquotedPattern = (text: string): string =>
  `YAML takes \`${text}\` for an alias or a tag. If it is text or a pattern, put it in quotes.`;

export const repeatedKey = (key: string): string => `The key \`${key}\` is given twice. Keep one, or merge them.`;

export const KEY_NOT_TEXT = 'A key must be text. If this one starts with a bracket, put it in quotes.';

export const reservedKey = (key: string): string => `\`${key}\` cannot be a key. Choose another name.`;

export const splitNumber = (text: string): string =>
  `YAML splits \`${text}\` at the comma. Put it in quotes if it is one number, or add a space if it is two.`;

export const valueInComment = (text: string): string =>
  `YAML takes \`#${text}\` for a comment, and drops it. Put the value in quotes, or add a space after the \`#\`.`;

export function unknownKey(key: string, within: string, nearest: string | null, valid: readonly string[]): string {
  const found = `Unknown key \`${key}\`${within && ` in \`${within}\``}.`;
  return nearest ? `${found} Did you mean \`${nearest}\`?` : `${found} The keys are ${list(valid)}.`;
}

export const missingValue = (key: string): string => `\`${key}\` is missing, and is required.`;

export const badChoice = (key: string, found: string, nearest: string | null, valid: readonly string[]): string =>
  `\`${key}\` is ${found}, but must be one of ${list(valid)}.${nearest ? ` Did you mean \`${nearest}\`?` : ''}`;

export const badValue = (key: string, found: string, expected: string): string =>
  `${key ? `\`${key}\`` : 'The config'} is ${found}, but must be ${expected}.`;
