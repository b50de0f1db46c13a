import { z } from 'zod';
import { DECLARED_OUTCOMES } from '../outcome.ts';
import { text, texts } from './fields.ts';

const result = z.strictObject({
  track: text.describe('The track that this figure joins'),
  before: text.optional().describe('The value before the change, with its unit'),
  value: text.describe('The value, with its unit'),
});

export const frontmatterSchema = z
  .object({
    title: text,
    date: z.iso.date().describe('The day of the session, as YYYY-MM-DD'),
    session: text.describe("The session's label, such as S42"),
    machine: texts,
    commit: text,
    pr: z.int().positive().describe('The number of the pull request'),
    outcome: z.enum(DECLARED_OUTCOMES),
    summary: text,
    tags: texts,
    corrects: texts.describe('Labels or paths of the sessions that this one corrects'),
    supersedes: texts.describe('Labels or paths of the sessions that this one replaces'),
    aliases: texts.describe('Former paths of this note, which redirect to it'),
    draft: z.boolean().describe('A draft appears in `cyclebook dev` only'),
    results: z.array(result).describe('Headline figures'),
  })
  .partial();

export type Frontmatter = z.output<typeof frontmatterSchema>;
