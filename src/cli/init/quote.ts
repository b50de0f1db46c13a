import { UserError } from '../../model/diagnostic.ts';
import { unwritableValue } from '../../model/messages/publish.ts';

/** One word for a POSIX shell. */
export const shellWord = (text: string): string =>
  /^[\w@%+:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;

/** A YAML string. GitHub evaluates `${{` even within quotes. */
export function yamlString(text: string, what: string): string {
  if (/[\p{Cc}\u2028\u2029]|\$\{\{/u.test(text)) throw new UserError(unwritableValue(what));
  return JSON.stringify(text);
}
