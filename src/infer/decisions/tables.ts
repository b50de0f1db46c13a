import type { TableBlock } from '../../model/document.ts';
import type { Decision } from '../../model/note.ts';
import { plainCell } from '../../model/pointer.ts';
import { stanceOf } from './stance.ts';
import { DECISION_WORDS, OPTION_WORDS, REASON_WORDS, STATUS_WORDS, VERDICT_WORDS } from './vocabulary.ts';

/** Indexes of columns; -1 where the table has none. */
interface Layout {
  subject: number;
  verdict: number;
}

interface Clues {
  table: TableBlock;
  headers: string[];
  /** The first column that is more than a row number. */
  first: number;
  inSection: boolean;
}

const find = (headers: string[], names: string[]): number =>
  headers.findIndex((header) => names.includes(header) || names.includes(header.replace(/s$/, '')));

const mostlyTakeSides = (table: TableBlock, column: number): boolean =>
  table.rows.filter(({ cells }) => stanceOf(cells[column]?.text ?? '')).length * 2 > table.rows.length;

/** The first rule that fits says which columns hold the decision. */
const RULES: { name: string; layout(clues: Clues): Layout | null }[] = [
  {
    name: 'a column of decisions, and one of their verdicts',
    layout({ headers }) {
      const subject = find(headers, DECISION_WORDS);
      const verdict = find(headers, VERDICT_WORDS);
      return subject >= 0 && verdict >= 0 ? { subject, verdict } : null;
    },
  },
  {
    name: 'decisions lead the table, perhaps with a status',
    layout({ headers, first }) {
      if (find(headers, DECISION_WORDS) !== first) return null;
      const status = find(headers, STATUS_WORDS);
      return status >= 0 ? { subject: first, verdict: status } : { subject: -1, verdict: first };
    },
  },
  {
    name: 'each row ends in a decision',
    layout({ headers, first }) {
      const verdict = find(headers, DECISION_WORDS);
      return verdict > first ? { subject: first, verdict } : null;
    },
  },
  {
    name: 'verdicts on options, as opposed to grades of measurements',
    layout({ table, headers, first, inSection }) {
      const verdict = find(headers, inSection ? [...VERDICT_WORDS, ...STATUS_WORDS] : VERDICT_WORDS);
      if (verdict <= first) return null;
      const isAboutOptions = find(headers, OPTION_WORDS) === first || mostlyTakeSides(table, verdict);
      return isAboutOptions ? { subject: first, verdict } : null;
    },
  },
];

const ROW_NUMBER = /^(?:#|no\.?|n°|id)$/;

/** The rows of a decision table. Any other table gives none. */
export function tableDecisions(table: TableBlock, inSection: boolean): Decision[] {
  const headers = table.header.map(({ text }) => plainCell(text).toLowerCase());
  const clues = { table, headers, first: ROW_NUMBER.test(headers[0] ?? '') ? 1 : 0, inSection };
  const layout = RULES.reduce<Layout | null>((found, rule) => found ?? rule.layout(clues), null);
  if (!layout) return [];

  const reason = find(headers, REASON_WORDS);
  return table.rows.flatMap(({ line, cells }) => {
    const cell = (column: number): string => plainCell(cells[column]?.text ?? '');
    const verdict = cell(layout.verdict);
    if (!/[\p{L}\p{N}\p{So}]/u.test(verdict)) return [];
    const stance = cells[layout.verdict]?.struck ? null : stanceOf(verdict);
    return [
      { line, anchor: table.anchor, subject: cell(layout.subject), verdict, reason: cell(reason) || null, stance },
    ];
  });
}
