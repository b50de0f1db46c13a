import { z } from 'zod';
import { RULE_IDS } from '../rules.ts';
import { text, texts } from './fields.ts';
import { frontmatterSchema } from './frontmatter.ts';
import { hintSchema } from './hint.ts';

const webUrl = z.url({ protocol: /^https?$/ });

const tablePointer = {
  at: text.describe("A note's path, and after `#` the anchor of a heading or table"),
  table: z.int().positive().optional().describe('Which table under that heading, from 1'),
};

const machine = z.strictObject({
  aliases: texts.default([]),
  clock: text.optional().describe('With it, cycles also show as time'),
  noise: text.optional().describe('Changes within this percentage are neither better nor worse'),
});

const correction = z.strictObject({
  in: texts.describe('Labels, ranges such as S28..S32, or paths'),
  values: texts.default([]).describe('The figures to cross out, as written'),
  by: text.optional().describe('The session that corrects them'),
  why: text.optional(),
});

const point = z.strictObject({
  ...tablePointer,
  row: texts.describe("The plain text of the row's label cells"),
  column: text.describe("The plain text of the column's header"),
  note: text.optional().describe('Marks a change of method at this point'),
});

const track = z.strictObject({ machine: text.optional(), points: z.array(point).default([]) });

export const configSchema = z.strictObject({
  title: text.optional(),
  site: webUrl.transform((url) => (url.endsWith('/') ? url : `${url}/`)).optional(),
  repository: webUrl.optional().describe('Default: the git remote'),
  include: texts.optional(),
  exclude: texts.default([]),
  decimal: z.enum(['auto', 'point', 'comma']).default('auto'),
  cards: z.boolean().default(true).describe('Draw social cards when `site` is known'),
  machines: z.record(z.string(), machine).default({}),
  topics: z.record(z.string(), texts).default({}),
  notes: z.record(z.string(), z.strictObject(frontmatterSchema.shape)).default({}),
  tables: z.array(hintSchema.extend(tablePointer)).default([]),
  corrections: z.array(correction).default([]),
  tracks: z.record(z.string(), track).default({}),
  rules: z.partialRecord(z.enum(RULE_IDS), z.enum(['off', 'warn', 'error'])).default({}),
});

export type Config = z.output<typeof configSchema> & {
  /** Where each entry was written, for messages. `lines` is keyed by path, such as `tracks.gemm.points.0`. */
  origin: { path: string; lines: Record<string, number> };
};
