/** The rules that only report: nothing on the site depends on them. */
import type { Diagnostic } from '../model/diagnostic.ts';
import type { Notebook } from '../model/notebook.ts';
import type { Source } from '../model/source.ts';
import { checkArithmetic } from './arithmetic/index.ts';
import { findRetracted } from './retracted.ts';
import { findSensitive } from './sensitive.ts';

export interface Checked {
  diagnostics: Diagnostic[];
  /** How many stated ratios and percentages were held against their operands, and how many could not be. */
  arithmetic: { checked: number; unchecked: number };
}

export function checkNotebook(notebook: Notebook, sources: Source[]): Checked {
  const sums = Array.from(notebook.notes.values(), checkArithmetic);
  const total = (key: 'checked' | 'unchecked'): number => sums.reduce((count, sum) => count + sum[key], 0);
  return {
    diagnostics: [
      ...sources.flatMap(findSensitive),
      ...findRetracted(notebook),
      ...sums.flatMap((sum) => sum.diagnostics),
    ],
    arithmetic: { checked: total('checked'), unchecked: total('unchecked') },
  };
}
