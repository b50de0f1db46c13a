import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import type { ExplanationPart, Finding } from '../model/explanation.ts';
import { sessionAt, type Result } from '../model/note.ts';
import type { Notebook, PublishedNote } from '../model/notebook.ts';
import { explainTable } from '../pages/explanation.ts';
import { provenance } from '../pages/facts.ts';
import { openCache } from '../pipeline/cache/open.ts';
import { loadNotebook } from '../pipeline/load.ts';
import { choicesOf, plansOf } from '../pipeline/plans.ts';
import { pathFrom } from '../read/bounds.ts';
import { describeResult } from '../render/data/sentences.ts';
import { clip } from '../text/markdown.ts';
import { wordingOf } from '../text/verdict.ts';
import { configOption, DIR_HELP, notesFolder } from './command.ts';
import { findTarget, type Target } from './link/target.ts';
import { paint, printable } from './terminal.ts';

/** A longer subject takes a line of its own. */
const WIDEST_SUBJECT = 32;

export const command = new Command('explain')
  .description('say what was read from a note, by which rule, and the hint that would change it')
  .argument('<NOTE-OR-LABEL>', "a note's path or a session's label, with #ANCHOR for a heading, table or chart")
  .option('--dir <DIR>', DIR_HELP)
  .addOption(configOption())
  .action(async (typed: string, { dir: given, config }: { dir?: string; config?: string }) => {
    const dir = notesFolder(given);
    // Never saved: that would keep this note's charts alone.
    const options = { dir, config, cache: openCache(dir, undefined) };
    let { notebook } = await loadNotebook(options);
    // Drafts are read only for one that is named by its path, since they could correct what the site shows.
    const file = typed.replace(/#[^#]*$/, '');
    const path = [pathFrom(dir, file), file].find((one) => one && existsSync(join(dir, one)));
    if (path && !notebook.notes.has(path)) ({ notebook } = await loadNotebook({ ...options, drafts: true }));
    process.stdout.write(explainText(notebook, findTarget(notebook, typed, dir)));
  });

export function explainText(notebook: Notebook, { note, anchor }: Target): string {
  const charts = plansOf(note);
  const choices = choicesOf(note);
  const session = note.sessions.findIndex((one) => anchor !== null && one.anchor === anchor);
  const within = linesOf(note, charts.find((chart) => chart.anchor === anchor)?.table ?? null, anchor);
  const tables = note.tables.flatMap((table, index) => {
    const choice = choices[index];
    if (!choice || !within(table.line)) return [];
    const under = table.heading ? ` under “${clip(table.heading.text, 80)}”` : '';
    const own = charts.filter((chart) => chart.table === index);
    return [block(`Table${under} (line ${table.line}, #${table.anchor})`, explainTable(table, own, choice))];
  });
  const head = anchor === null || session >= 0 ? [block(note.path, sessionParts(notebook, note, session))] : [];
  const foot =
    tables.length > 0
      ? 'A hint goes on the line above its table. Write several keys in one hint.'
      : `No table was read ${anchor === null ? 'in this note' : `under #${printable(anchor)}`}.`;
  return `${[...head, ...tables, foot].join('\n\n')}\n`;
}

/** An anchor names one table, or all that stand under a heading and its subheadings. */
function linesOf(note: PublishedNote, charted: number | null, anchor: string | null): (line: number) => boolean {
  const table = note.tables[charted ?? -1] ?? note.tables.find((one) => one.anchor === anchor);
  if (table) return (line) => line === table.line;
  const headings = note.document.blocks.filter((one) => one.kind === 'heading');
  const start = headings.find((one) => one.anchor === anchor);
  if (!start) return () => true;
  const end = headings.find(({ line, depth }) => line > start.line && depth <= start.depth)?.line ?? Infinity;
  return (line) => start.line < line && line < end;
}

function resultFinding(result: Result): Finding {
  const { line, track, change } = result;
  const origin = track === null ? `Read from line ${line}.` : 'Declared.';
  const verdict = change ? ` ${wordingOf(change.rule)?.reason} [${change.rule}]` : '';
  return { subject: 'Result', claims: [{ claim: describeResult(result), reason: origin + verdict }] };
}

/** Of one session of the note, or of the whole note when `session` is −1. */
function sessionParts(notebook: Notebook, note: PublishedNote, session: number): ExplanationPart[] {
  const facts = provenance(notebook, { ...note, ...note.sessions[session] }).map(({ name, value, origin }) => ({
    subject: name,
    claims: [{ claim: `${clip(value, 120)}.`, reason: `${origin}.` }],
  }));
  const results = note.results.filter(({ line }) => session < 0 || sessionAt(note, line) === session);
  return [{ title: 'Facts', findings: [...facts, ...results.map(resultFinding)], more: 0, hints: [] }];
}

function block(title: string, parts: ExplanationPart[]): string {
  return [paint(process.stdout, 'bold', printable(title)), ...parts.map(partText)].join('\n\n');
}

function partText({ title, findings, hints }: ExplanationPart): string {
  const width = findings.reduce(
    (most, { subject: { length } }) => (length > WIDEST_SUBJECT ? most : Math.max(most, length)),
    0,
  );
  const lines = findings.flatMap(({ subject, claims }) => {
    const texts = claims.map(({ claim, reason }) => `${claim} ${reason}`.trim());
    const labels = subject.length > width ? [subject, ''] : [subject];
    const rows = subject.length > width ? ['', ...texts] : texts;
    return rows.map((text, index) => `${(labels[index] ?? '').padEnd(width)}  ${text}`.trimEnd());
  });
  const advice = hints.map(({ aim, hint }) => `${aim}: ${hint}`);
  return [`  ${title}`, ...[...lines, ...advice].map((line) => `    ${printable(line)}`)].join('\n');
}
