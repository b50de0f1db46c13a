import { z } from 'zod';
import { TABLE_FORMS } from '../forms.ts';
import { text } from './fields.ts';

export const COLUMN_ROLES = [
  'identity',
  'setting',
  'result',
  'spread',
  'bound',
  'derived',
  'status',
  'remark',
] as const;

const status = z.enum(['measured', 'estimated', 'reference', 'cited', 'void']);

const columnSchema = z
  .strictObject({ role: z.enum(COLUMN_ROLES), unit: text, better: z.enum(['higher', 'lower', 'neither']), status })
  .partial();

export type ColumnHint = z.output<typeof columnSchema>;

export const hintSchema = z
  .strictObject({
    chart: z.enum([...TABLE_FORMS, 'none']),
    unit: text.describe('The unit of numbers that state none'),
    better: z.enum(['higher', 'lower']),
    noise: text.describe('Changes within this percentage are neither better nor worse'),
    peak: text.describe('The throughput that counts as 100% utilization'),
    baseline: text.describe('The row or column that the others are compared with'),
    machine: text,
    title: text,
    status: status.describe('What kind of figures the table holds'),
    draw: z.array(text).describe('The columns to draw, or the rows where each row is a metric'),
    columns: z.record(z.string(), columnSchema).describe('What a column holds, by its header'),
    rows: z.record(z.string(), columnSchema.omit({ role: true })).describe('What a row holds, by its label'),
  })
  .partial();

export type Hint = z.output<typeof hintSchema>;
