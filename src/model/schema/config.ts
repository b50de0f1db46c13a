import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import { z } from 'zod';
import { RULE_IDS } from '../rules.ts';
import { text, texts } from './fields.ts';
import { frontmatterSchema } from './frontmatter.ts';
import { hintSchema } from './hint.ts';

const webUrl = z.url({ protocol: /^https?$/ });

/** It ends in a slash, and holds no password or query. */
const siteUrl = webUrl
  .transform((url) => new URL(url))
  .transform((url) => url.origin + url.pathname.replace(/\/?$/, '/'));

/** As it is written on any system, to the form that notes' paths have. */
export const tidyPath = (path: string): string =>
  path
    .normalize('NFC')
    .replaceAll('\\', '/')
    .replace(/^\.?\//, '');

const tablePointer = {
  at: text.transform(tidyPath).describe("A note's path, and after `#` the anchor of a heading or table"),
  table: z.int().positive().optional().describe('Which table under that heading, from 1'),
};

const machine = z.strictObject({
  aliases: texts.default([]).describe('Other names that notes give this machine'),
  clock: text.optional().describe('Such as 4.5 GHz. With it, cycles also show as time'),
  noise: text.optional().describe('Changes within this percentage are neither better nor worse'),
});

const correction = z.strictObject({
  in: texts.describe('Labels, ranges such as S28..S32, or paths'),
  values: texts.default([]).describe('The figures to cross out, as written'),
  by: text.optional().describe('The session that corrects them'),
  why: text.optional().describe('The reason, shown in the notice'),
});

const point = z.strictObject({
  ...tablePointer,
  row: texts.describe("The plain text of the row's label cells"),
  column: text.describe("The plain text of the column's header"),
  note: text.optional().describe('Marks a change of method at this point'),
});

const match = z.strictObject({
  notes: texts.optional().describe("Globs of the notes' paths. Default: every session"),
  under: texts.optional().describe('Globs, of which one must fit a heading above the figure'),
  row: texts.optional().describe("Globs of the row's label cells. Each must fit one"),
  column: texts.optional().describe("Globs, of which one must fit the column's header"),
  text: text
    .refine((pattern) => pattern.split('{}').length === 2, 'text with one {} where the number stands')
    .optional()
    .describe('Literal text, in which {} is the number and * is any words'),
  file: text.transform(tidyPath).optional().describe('A glob of the data file. Each row that fits is a point'),
  note: point.shape.note.describe('Marks a change of method at the first point that fits'),
});

const rival = match.omit({ note: true }).extend({ at: tablePointer.at.optional(), table: tablePointer.table });

const track = z.strictObject({
  machine: text.optional().describe('The machine that the points were measured on'),
  better: z.enum(['higher', 'lower']).optional().describe('Which way is better, where the notes do not say'),
  points: z.array(point).default([]).describe('Pointers to table cells'),
  match: z.array(match).optional().describe('Rules. Every figure that fits one joins the track'),
  target: text.optional().describe('The figure to reach, such as 35 ms'),
  peak: text.optional().describe("The machine's limit, such as 4100 GFLOP/s"),
  rivals: z.record(z.string(), rival).optional().describe('Other programs, each with a pointer or a rule'),
});

export type Match = z.output<typeof match>;

const kind = z.enum(['session', 'document']).optional().describe('A document is in no list of sessions');

const verdicts = z.strictObject({
  kept: texts.optional().describe('Words for an idea that stayed'),
  discarded: texts.optional().describe('Words for an idea that was turned down'),
  deferred: texts.optional().describe('Words for an idea that was put off'),
});

const encoding = text
  .transform((label) => normalizeEncoding(label) ?? '')
  .refine((name) => name !== '' && name !== 'replacement', 'an encoding such as windows-1252, shift_jis, gbk or euc-kr')
  .optional()
  .describe('The encoding of notes that are not UTF-8');

const notes = z
  .record(z.string(), z.strictObject({ ...frontmatterSchema.shape, kind, encoding }).prefault({}))
  .transform((entries) => Object.fromEntries(Object.entries(entries).map(([path, entry]) => [tidyPath(path), entry])));

export const configSchema = z.strictObject({
  title: text.optional().describe("The site's title"),
  site: siteUrl.optional().describe('Where the site is published'),
  repository: webUrl.optional().describe("The repository's page on its forge. Default: from the git remote"),
  include: texts.optional().describe('Globs of the files that are notes, from the notes folder'),
  exclude: texts.default([]).describe('Globs of files and folders to leave out, from the notes folder'),
  allow: texts.default([]).describe('Texts that only look like secrets, and paths of files that hold none'),
  encoding,
  decimal: z.enum(['auto', 'point', 'comma']).default('auto').describe('The decimal mark of all notes'),
  cards: z.boolean().default(true).describe('Draw social cards when `site` is known'),
  machines: z.record(z.string(), machine.prefault({})).default({}).describe('Machines, by the name to show'),
  topics: z.record(z.string(), texts).default({}).describe('Topics, each with the keywords that mark it'),
  verdicts: verdicts.optional().describe("The team's own verdict words, beside the built-in ones"),
  notes: notes.default({}).describe("Frontmatter for notes that have none, by the note's path"),
  tables: z.array(hintSchema.extend(tablePointer)).default([]).describe('Hints for tables that have none'),
  corrections: z.array(correction).default([]).describe('Sessions and figures that no longer stand'),
  tracks: z.record(z.string(), track.prefault({})).default({}).describe('Quantities followed across sessions, by name'),
  rules: z
    .partialRecord(z.enum(RULE_IDS), z.enum(['off', 'warn', 'error']))
    .default({})
    .describe('The severity of each rule'),
});

export type Config = z.output<typeof configSchema> & {
  /** Where each entry was written, for messages. `lines` is keyed by path, such as `tracks.gemm.points.0`. */
  origin: { path: string; lines: Record<string, number> };
};
