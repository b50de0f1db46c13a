import { formatCsv } from '../text/csv.ts';
import type { Plan } from './plan.ts';

const COLUMNS = ['label', 'series', 'value', 'unit', 'low', 'high', 'status'] as const;

export const toCsv = (plan: Plan): string =>
  formatCsv([[...COLUMNS], ...plan.data.map((datum) => COLUMNS.map((column) => datum[column]))]);
