import { z } from 'zod';
import { TABLE_FORMS } from '../forms.ts';
import { text } from './fields.ts';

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
  })
  .partial();

export type Hint = z.output<typeof hintSchema>;
