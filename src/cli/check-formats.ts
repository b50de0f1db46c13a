/** The forms in which `check` prints its findings. They are its results, so all go to standard output. */
import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Checked } from '../check/index.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import type { Severity } from '../model/rules.ts';
import { boundsOf, contains, pathFrom } from '../read/bounds.ts';
import { printDiagnostics } from './report.ts';
import { countOf, printable } from './terminal.ts';

interface Report {
  dir: string;
  notes: number;
  diagnostics: Diagnostic[];
  /** Null when the rule is off. */
  arithmetic: Checked['arithmetic'] | null;
}

/** Of one rule. The rest are counted. */
const LISTED = 20;
const MORE = '`--format json` lists them all.';

const print = (line: string): void => void process.stdout.write(`${line}\n`);

const withSeverity = (diagnostics: Diagnostic[], wanted: Severity): Diagnostic[] =>
  diagnostics.filter(({ severity }) => severity === wanted);

function printSummary({ notes, diagnostics, arithmetic }: Report): void {
  const count = (severity: Severity, noun: string): string => countOf(withSeverity(diagnostics, severity).length, noun);
  print(
    `Checked ${countOf(notes, 'note')}: ${count('error', 'error')}, ${count('warning', 'warning')}, ${count('info', 'notice')}.`,
  );
  if (!arithmetic) return;
  const unchecked = arithmetic.unchecked.toLocaleString('en-US');
  print(
    `Arithmetic: ${countOf(arithmetic.checked, 'figure')} checked; ${unchecked} could not be checked, for want of clear operands.`,
  );
}

function text(report: Report): void {
  printDiagnostics(report.diagnostics, { dir: report.dir, stream: process.stdout, listed: LISTED, more: MORE });
  printSummary(report);
}

function json({ notes, arithmetic, diagnostics }: Report): void {
  print(JSON.stringify({ schema: 1, notes, arithmetic, diagnostics }, null, 2));
}

const COMMAND_OF: Record<Severity, string> = { error: 'error', warning: 'warning', info: 'notice' };

const escapeData = (data: string): string => printable(data.replace(/[%\r\n]/g, encodeURIComponent));
const escapeProperty = (value: string): string => escapeData(value).replace(/[:,]/g, encodeURIComponent);

/** GitHub shows only the first ten annotations of each severity, so the rules take turns. */
function github(report: Report): void {
  const { notes, root, inRepository } = boundsOf(report.dir);
  const workspace = inRepository ? root : realpathSync('.');
  const counts = new Map<string, number>();
  const ranked = report.diagnostics.map((found) => {
    counts.set(found.rule, (counts.get(found.rule) ?? 0) + 1);
    return { ...found, rank: counts.get(found.rule) ?? 0 };
  });
  for (const { path, line, severity, rule, message } of ranked
    .filter(({ rank }) => rank <= LISTED)
    .toSorted((a, b) => a.rank - b.rank)) {
    const file = resolve(notes, path);
    const name = escapeProperty(pathFrom(contains(workspace, file) ? workspace : notes, file));
    print(
      `::${COMMAND_OF[severity]} file=${name},line=${line},title=${escapeProperty(`cyclebook: ${rule}`)}::${escapeData(message)}`,
    );
  }
  for (const [rule, count] of counts) if (count > LISTED) print(`… and ${count - LISTED} more [${rule}]. ${MORE}`);
  printSummary(report);
}

export const FORMATS = { text, json, github };

export type Format = keyof typeof FORMATS;
