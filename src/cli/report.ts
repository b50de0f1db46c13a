import type { Diagnostic } from '../model/diagnostic.ts';
import type { Severity } from '../model/rules.ts';
import { countOf, displayPath, paint, printable, type Colour } from './terminal.ts';

const COLOUR_OF: Record<Severity, Colour> = { error: 'red', warning: 'yellow', info: 'dim' };

export interface ReportOptions {
  /** The notes folder, which diagnostics' paths are relative to. */
  dir: string;
  stream: NodeJS.WriteStream;
  /** How many findings of one rule are listed before the rest are counted. */
  listed: number;
  /** How to see those that were only counted. */
  more: string;
}

/** Prints `file:line: severity: message [rule]`, rule by rule, with errors last so that they stay in view. */
export function printDiagnostics(diagnostics: Diagnostic[], { dir, stream, listed, more }: ReportOptions): void {
  const lines: string[] = [];
  for (const severity of ['info', 'warning', 'error'] as const) {
    const ofSeverity = diagnostics.filter((found) => found.severity === severity);
    for (const rule of new Set(ofSeverity.map((found) => found.rule))) {
      const group = ofSeverity.filter((found) => found.rule === rule);
      const shown = group.length <= listed + 1 ? group : group.slice(0, listed);
      for (const { path, line, message } of shown) {
        const place = printable(`${displayPath(dir, path)}:${line}`);
        const label = paint(stream, COLOUR_OF[severity], severity);
        lines.push(`${place}: ${label}: ${printable(message)} ${paint(stream, 'dim', `[${rule}]`)}`);
      }
      const rest = group.slice(shown.length);
      if (rest.length === 0) continue;
      const files = countOf(new Set(rest.map(({ path }) => path)).size, 'file');
      lines.push(paint(stream, 'dim', `  … and ${rest.length} more [${rule}] in ${files}. ${more}`));
    }
  }
  if (lines.length > 0) stream.write(`${lines.join('\n')}\n`);
}

/** For every command but `check`: warnings and errors go to standard error, in brief. */
export function printProblems(diagnostics: Diagnostic[], dir: string): void {
  const problems = diagnostics.filter(({ severity }) => severity !== 'info');
  printDiagnostics(problems, { dir, stream: process.stderr, listed: 3, more: 'See `cyclebook check`.' });
}
