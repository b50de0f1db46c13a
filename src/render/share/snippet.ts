import { createHash } from 'node:crypto';
import type { DrawnChart } from '../../model/chart.ts';
import { correctionMarkdown, correctionsOfSession, sessionName, shortCitation } from '../../text/citation.ts';
import { tablesOf, type PlainText } from '../../model/document.ts';
import { forgeCommitUrl } from '../../model/forge.ts';
import { highlightsMarkdown } from '../../text/highlights.ts';
import { escapeMarkdown, markdownLink, markdownRow, markdownTable } from '../../text/markdown.ts';
import type { Facts } from '../../model/note.ts';
import type { Notebook, PublishedNote } from '../../model/notebook.ts';
import { OUTCOME_NAMES } from '../../model/outcome.ts';
import { absoluteUrl, chartFileUrl, withFragment, type NotePath } from '../../model/url.ts';
import { subjectOf, type Subject } from './subject.ts';

const MOST_CORRECTIONS = 3;
const MOST_ROWS = 12;
const MOST_COLUMNS = 12;
const LONGEST_CELL = 160;

export interface SnippetTarget {
  path: NotePath;
  /** Of a session, heading, table or chart. */
  anchor: string | null;
}

/**
 * Markdown to paste into a pull request. `charts` are the note's, and `site` ends in a slash.
 * It is cached by its note, so it may read no other.
 */
export function snippet(
  notebook: Pick<Notebook, 'notes' | 'forge'>,
  { path, anchor }: SnippetTarget,
  charts: DrawnChart[],
  site: string,
): string {
  const note = notebook.notes.get(path);
  if (!note) throw new Error(`${path} is not in the notebook`);
  const subject = subjectOf(note, anchor, charts);
  const facts = note.sessions[subject.session ?? -1] ?? note;

  const title = markdownLink(titleOf(facts, subject), absoluteUrl(site, withFragment(note.url, anchor)));
  const blocks = [
    // A pull request's description keeps this line break.
    `**${title}**\n${factLine(notebook, note, facts, subject)}`.trimEnd(),
    ...correctionLines(note, subject, site),
    leadSentence(facts, subject),
    highlightsMarkdown(subject)
      .map((item) => `- ${item}`)
      .join('\n'),
    subject.part && subject.figures.length === 0 && rowsOf(note, subject),
    subject.chart && imageLine(note, subject.chart, site),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

function titleOf({ label, title }: Facts, { part }: Subject<DrawnChart>): string {
  const name = sessionName({ label: label?.value ?? null, title: title.value });
  return (
    escapeMarkdown(name, 160) +
    (part?.name && !part.name.includes(title.value) ? ` › ${escapeMarkdown(part.name, 100)}` : '')
  );
}

function factLine(
  { forge }: Pick<Notebook, 'forge'>,
  note: PublishedNote,
  facts: Facts,
  { table }: Subject<DrawnChart>,
): string {
  const machines = table?.machine ? [table.machine] : facts.machines.map(({ value }) => value);
  const commit = (facts.commit ?? note.commit)?.value;
  const outcome = facts.outcome?.value ?? 'unknown';
  const parts = [
    (facts.date ?? note.date)?.value,
    escapeMarkdown(machines.join(', '), 120),
    commit && `commit ${markdownLink(escapeMarkdown(commit, 41), forge && forgeCommitUrl(forge, commit))}`,
    outcome !== 'unknown' && OUTCOME_NAMES[outcome],
  ];
  return parts.filter(Boolean).join(' · ');
}

function correctionLines(note: PublishedNote, { session }: Subject<DrawnChart>, site: string): string[] {
  const all = session === null ? note.corrections : correctionsOfSession(note, session);
  const lines = all.map((one) =>
    correctionMarkdown(one, (cited) => shortCitation(cited, absoluteUrl(site, cited.url))),
  );
  const distinct = [...new Set(lines)];
  const rest = distinct.length > MOST_CORRECTIONS ? [`The page has ${distinct.length - MOST_CORRECTIONS} more.`] : [];
  return [...distinct.slice(0, MOST_CORRECTIONS), ...rest].map((line) => `> ${line}`);
}

/** A session with no headline result is told in its author's own sentence. */
const leadSentence = ({ summary }: Facts, { part, table, figures }: Subject<DrawnChart>): string =>
  summary && !part && (table || figures.length === 0) ? escapeMarkdown(summary.value) : '';

/** A table with no figure to single out is quoted as it was written. */
function rowsOf(note: PublishedNote, { table }: Subject<DrawnChart>): string {
  const block = table && tablesOf(note.document)[note.tables.indexOf(table)];
  if (!block) return '';
  const cellsOf = (cells: PlainText[]): string[] => cells.slice(0, MOST_COLUMNS).map(cellMarkdown);
  const rows = block.rows.slice(0, MOST_ROWS).map(({ cells }) => markdownRow(cellsOf(cells)));
  const rest = [
    block.rows.length > MOST_ROWS && `${block.rows.length} rows`,
    block.header.length > MOST_COLUMNS && `${block.header.length} columns`,
  ].filter(Boolean);
  return [
    [markdownTable(cellsOf(block.header)), ...rows].join('\n'),
    rest.length > 0 && `The whole table has ${rest.join(' and ')}.`,
    table.caveat && `The note warns: “${escapeMarkdown(table.caveat)}”`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** What the author struck out stays so. */
function cellMarkdown({ text, struck = [] }: PlainText): string {
  // Half a number would be another number.
  const kept = text.length > LONGEST_CELL ? text.slice(0, LONGEST_CELL).replace(/[!-~]+$/, '').length : text.length;
  const cuts = [0, ...struck.flat(), kept].map((cut) => Math.min(cut, kept));
  const parts = cuts.slice(1).map((end, index) => {
    const part = escapeMarkdown(text.slice(cuts[index], end).toWellFormed());
    return part && index % 2 === 1 ? `~~${part}~~` : part;
  });
  return parts.filter(Boolean).join(' ') + (text.length > LONGEST_CELL ? '…' : '');
}

function imageLine(note: PublishedNote, chart: DrawnChart, site: string): string {
  const image = `${absoluteUrl(site, chartFileUrl(note.url, chart.anchor, 'svg'))}?v=${imageVersion(note, chart)}`;
  const alt = `Chart: ${escapeMarkdown(chart.plan.title, 100)}`;
  return markdownLink(`!${markdownLink(alt, image)}`, absoluteUrl(site, withFragment(note.url, chart.anchor)));
}

const versions = new WeakMap<DrawnChart, string>();

/** A forge's image proxy keeps what it has fetched, so the URL changes with all that the image shows. */
function imageVersion({ title, date, machines, corrections }: PublishedNote, chart: DrawnChart): string {
  const known = versions.get(chart);
  if (known) return known;
  const credits = [
    title.value,
    date?.value,
    machines.map(({ value }) => value),
    corrections.map(({ kind, by }) => [kind, by?.url]),
  ];
  const words = JSON.stringify([chart.plan.title, chart.plan.caption, credits]);
  const version = createHash('sha256').update(chart.drawing.svg).update(words).digest('hex').slice(0, 8);
  versions.set(chart, version);
  return version;
}
