import { diagnostic, type Diagnostic, type Place } from '../diagnostic.ts';
import { LIMITS } from '../limits.ts';

const REPAIRS = {
  'table-in-text': 'This table touches the text above it. It was read as a table. Put a blank line before it.',
  'text-after-table':
    'This text touches the table above it. It was read as text, not as a row. Put a blank line before it.',
  'wrapped-row': 'This row runs on to the next line. The lines were joined. Keep each row on one line.',
  'split-table': 'A blank line cuts this row off from its table. They were joined. Remove the blank line.',
  'uneven-row': 'This row is not indented like its header. It was read as part of the table. Indent all rows alike.',
  'missing-delimiter': 'This table has no delimiter row. It was read as a table. Add a row of |---| under the header.',
  'missing-header':
    'These rows have no header. They were read as a table with a blank one. Add a header and a row of |---|.',
  'bad-delimiter':
    'This delimiter row does not match its header. The table was read anyway. Give it one |---| a column.',
  'late-delimiter':
    'Several rows stand above this delimiter row. They were read as the header. Move it under the first for GitHub to show them all.',
  'header-rows':
    'The header of this table takes several rows. They were read as one, and are shown as written. If one holds results, give each column its own name in the first.',
  'garbled-sign':
    'This note has signs such as Â±, from UTF-8 that was read in another encoding. They were read as the signs that they were. Retype them.',
  'style-sheet':
    'This style sheet has no effect here. It was left out. Remove it, or put it in a code fence to show it.',
  'forge-page':
    'This note is a page pasted from GitHub or GitLab. Its buttons and notices were folded away and not read. Delete them.',
  'pipe-in-cell': 'A cell of this row holds a pipe. It was kept within the cell. Write it as \\|.',
  'long-row':
    'This row has more cells than the header. They are shown under a blank header. Add the header, or write a pipe within a cell as \\|.',
  'tab-table':
    'These lines are separated by tabs. They were read as a table. Use a pipe table for GitHub to show one too.',
  'drawn-table':
    'These columns are drawn with spaces or lines. They were read as a table. Use a pipe table for GitHub to show one too.',
  'drawn-text':
    'These lines are aligned with spaces or boxed, but are no table with a header. They are shown as written. Put them in a code fence.',
  'bare-output': "These lines are a tool's output. They were read, and are shown as written. Put them in a code fence.",
  'plain-lines':
    'This text file has short lines that Markdown would join. Their breaks were kept. Open the file with a # heading to have it read as Markdown.',
  'html-table': 'This table is written in HTML. It was read like a pipe table, with one cell for each row and column.',
  'fenced-table': 'This code block holds a table. It was read as one, and is shown as written.',
  'hard-space':
    'A no-break or wide space follows the marker of this heading or item. It was read as a plain space. Retype it.',
  'pasted-heading':
    'This line looks like a heading pasted from a rendered page. It was read as one. Start it with # or ##.',
  'pasted-text':
    'This note has next to no blank lines, like text pasted from a rendered page. Its lines were read as paragraphs. Put a blank line between paragraphs.',
} as const;

export type RepairKind = keyof typeof REPAIRS;

export const repaired = (place: Place, kind: RepairKind): Diagnostic => diagnostic('repair', place, REPAIRS[kind]);

const count = (value: number): string => value.toLocaleString('en-US');

const EXCESSES = {
  noteBytes: `This note is larger than ${count(LIMITS.noteBytes)} bytes. It was left out. Split it into several notes.`,
  tableRows: `This table has more than ${count(LIMITS.tableRows)} rows. The note was left out. Split the table, or link to the data as a CSV file.`,
  tableColumns: `This table has more than ${LIMITS.tableColumns} columns. The note was left out. Split the table, or link to the data as a CSV file.`,
  nesting: `Quotes, lists, emphasis or HTML nest more than ${LIMITS.nesting} deep here. The note was left out. Flatten them, or put the text in a code fence.`,
} satisfies Record<keyof typeof LIMITS, string>;

export const pastLimit = (place: Place, limit: keyof typeof LIMITS): Diagnostic =>
  diagnostic('limit', place, EXCESSES[limit]);

const quoted = (text: string): string => JSON.stringify(text.length > 60 ? `${text.slice(0, 59)}…` : text);

export const frontmatterUnclosed = (place: Place): Diagnostic =>
  diagnostic('frontmatter', place, 'The frontmatter never ends. It is shown as text. Close it with a line of ---.');

export const frontmatterNotKeys = (place: Place): Diagnostic =>
  diagnostic(
    'frontmatter',
    place,
    'The frontmatter is not a short list of "key: value" lines. It is shown as text. Write it as YAML keys, or remove the first ---.',
  );

export const frontmatterToml = (place: Place): Diagnostic =>
  diagnostic(
    'frontmatter',
    place,
    'The frontmatter is TOML, which is not read. It is shown as text. Write it as YAML, between lines of ---.',
  );

export const frontmatterNotYaml = (place: Place, key: string, problem: string): Diagnostic =>
  diagnostic(
    'frontmatter',
    place,
    `The frontmatter is not valid YAML at ${quoted(key)} (${problem}). That entry was read as plain text. Put its value in quotes.`,
  );

export const frontmatterRepeated = (place: Place, key: string): Diagnostic =>
  diagnostic('frontmatter', place, `The frontmatter sets ${quoted(key)} twice. The first value is used. Remove one.`);

export const frontmatterValue = (place: Place, key: string, value: string, expected: string): Diagnostic =>
  diagnostic('frontmatter', place, `${key} is ${quoted(value)}. It is shown but not used. Write ${expected}.`);

export const hintNotYaml = (place: Place): Diagnostic =>
  diagnostic(
    'hint',
    place,
    'This hint is not a YAML mapping. It was ignored. Write it as <!-- cyclebook: { unit: ms, better: lower } -->.',
  );

export const hintKey = (place: Place, key: string, nearest: string): Diagnostic =>
  diagnostic('hint', place, `A hint has no key ${quoted(key)}. That key was ignored. Did you mean ${quoted(nearest)}?`);

export const hintValue = (place: Place, key: string, value: string, expected: string): Diagnostic =>
  diagnostic('hint', place, `The hint's ${key} is ${quoted(value)}. That key was ignored. Write ${expected}.`);

export const hintWithoutTable = (place: Place): Diagnostic =>
  diagnostic('hint', place, 'No table follows this hint. It was ignored. Put one hint directly above its table.');

export const formulaNotDrawn = (place: Place, problem: string): Diagnostic =>
  diagnostic(
    'render',
    place,
    `This formula could not be drawn (${problem}). Its source is shown. Correct it, or write a plain dollar sign as \\$.`,
  );
