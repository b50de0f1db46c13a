import type { Diagnostic } from '../model/diagnostic.ts';
import type { Document } from '../model/document.ts';
import type { Result, Session } from '../model/note.ts';
import type { Outcome } from '../model/outcome.ts';
import type { DecimalMark } from '../quantity/quantity.ts';
import type { Frontmatter } from '../model/schema/frontmatter.ts';
import type { Table } from '../model/table.ts';
import { declaredResults } from './results/declared.ts';
import { clearResults } from './results/headline.ts';

export interface ResultContext {
  declared: Frontmatter;
  tables: Table[];
  decimal: DecimalMark;
  outcome: Outcome;
  /** Each can have a headline of its own. */
  sessions: Session[];
}

/** A note's headline figures: those that it declares, or else its one clear before and after. */
export function inferResults(
  document: Document,
  { declared, tables, decimal, outcome, sessions }: ResultContext,
): { results: Result[]; diagnostics: Diagnostic[] } {
  if (declared.results) return declaredResults(document, declared.results, tables, decimal);
  return { results: clearResults(tables, sessions, decimal, outcome), diagnostics: [] };
}
