import { withoutSecrets } from '../check/sensitive.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import { compareText } from '../text/order.ts';
import { maskSecrets } from '../text/secrets.ts';
import type { Config } from '../model/schema/config.ts';

/** Gives each diagnostic the severity that the config asks for, hides secrets, drops repeats, and sorts by place. */
export function applyRules(diagnostics: Diagnostic[], rules: Config['rules']): Diagnostic[] {
  const distinct = new Map<string, Diagnostic>();
  for (const found of diagnostics) {
    const level = rules[found.rule];
    if (level === 'off') continue;
    const severity = level === 'warn' ? 'warning' : (level ?? found.severity);
    const message = withoutSecrets(found.message);
    distinct.set(`${found.path}:${found.line}:${found.rule}:${message}`, {
      ...found,
      path: maskSecrets(found.path),
      severity,
      message,
    });
  }
  return [...distinct.values()].toSorted(
    (a, b) => compareText(a.path, b.path) || a.line - b.line || compareText(a.message, b.message),
  );
}

/** For an export or a comment, which must not name what was withheld. */
export const shareable = (diagnostics: Diagnostic[]): Diagnostic[] =>
  diagnostics.filter(({ rule }) => rule !== 'withheld');
