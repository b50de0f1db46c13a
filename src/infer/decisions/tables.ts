import type { TableBlock } from '../../model/document.ts';
import type { Stance } from '../../model/note.ts';
import { plainCell } from '../../model/pointer.ts';
import { unqualified } from './headings.ts';
import type { Entry } from './outline.ts';
import { stanceOf, type OwnWords } from './stance.ts';
import { CHECK_WORDS, DECISION_WORDS, OPTION_WORDS, REASON_WORDS, STATUS_WORDS, VERDICT_WORDS } from './vocabulary.ts';

/** Indexes of columns; -1 where the table has none. */
interface Layout {
  subject: number;
  verdict: number;
  /** The other rows grade figures or claims. */
  onlySides?: boolean;
}

interface Clues {
  headers: string[];
  /** The column that names each row: that of ideas, or the first that is more than a number or a date. */
  first: number;
  /** The share of a column's cells that take a side. */
  sides(column: number): number;
}

const isNamed = (header: string, names: string[]): boolean =>
  names.includes(header) || names.includes(header.replace(/s$/, ''));
const find = (headers: string[], names: string[]): number => headers.findIndex((header) => isNamed(header, names));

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
    layout({ headers, first, sides }) {
      if (CHECK_WORDS.some((word) => headers[first]?.startsWith(word))) return null;
      const [verdict] = [...headers.keys()]
        .filter((column) => column !== first && isNamed(headers[column] ?? '', [...VERDICT_WORDS, ...STATUS_WORDS]))
        .toSorted((a, b) => sides(b) - sides(a));
      if (verdict === undefined) return null;
      const areOptions = isNamed(headers[first] ?? '', OPTION_WORDS) && isNamed(headers[verdict] ?? '', VERDICT_WORDS);
      return { subject: first, verdict, onlySides: !areOptions && sides(verdict) <= 0.5 };
    },
  },
];

/** Among graded claims, it is a figure that is retracted, and no idea. */
const RETRACTED = /^\W*retracted/i;

/** A row named `4096` or `16 MB` is a case of a benchmark, and its status a grade. */
const SIZE = /^[\d.,]+ ?\p{L}{0,3}$/u;

/** A row named `≥30%` or `15-29%` says what will be decided, once there is a figure. */
const THRESHOLD = /^(?:[<>≤≥]=? ?|[\d.]+ ?[-–] ?)[\d.]+ ?[%×x]$/;

const NO_NAME = /^(?:#|no\.?|n°|id|date|commit\b.*|priority|rank|iter(?:ation)?)$/;

/** The rows of a decision table. Under a heading such as `Rejected ideas`, any table is one, and `group` its verdict. */
export function tableDecisions(table: TableBlock, own: OwnWords, group?: { stance: Stance; verdict: string }): Entry[] {
  const headers = table.header.map(({ text }) => unqualified(plainCell(text)).toLowerCase());
  const isWorded = (column: number): boolean =>
    table.rows.some(({ cells }) => /^\P{N}*\p{L}{3}/u.test(cells[column]?.text ?? ''));
  const named = headers.findIndex((header) => !NO_NAME.test(header));
  const idea = headers.findIndex((header, column) => isNamed(header, OPTION_WORDS) && isWorded(column));
  const first = isWorded(named) || idea < 0 ? named : idea;
  const sides = (column: number): number =>
    table.rows
      .map(({ cells }) => cells[column]?.text ?? '')
      .filter((text) => stanceOf(text, own) && !RETRACTED.test(text)).length / table.rows.length;
  const found = RULES.reduce<Layout | null>((layout, rule) => layout ?? rule.layout({ headers, first, sides }), null);
  const layout = found ?? (group && isWorded(first) ? { subject: first, verdict: -1 } : null);
  if (!layout) return [];

  const reason = [REASON_WORDS, STATUS_WORDS]
    .map((names) => headers.findIndex((header, column) => column !== layout.verdict && isNamed(header, names)))
    .find((column) => column >= 0);
  return table.rows.flatMap(({ line, cells }): Entry[] => {
    const cell = (column = -1): string => plainCell(cells[column]?.text ?? '');
    const verdict = cell(layout.verdict) || (group?.verdict ?? '');
    const stance = cells[layout.verdict]?.struck ? null : (stanceOf(verdict, own) ?? group?.stance ?? null);
    const subject = cell(layout.subject);
    const isLeftOut = layout.onlySides && (stance === null || RETRACTED.test(verdict) || SIZE.test(subject));
    if (isLeftOut || THRESHOLD.test(subject) || verdict.endsWith('?') || !/[\p{L}\p{N}\p{So}]/u.test(verdict))
      return [];
    return [
      { line, extent: [line, line], anchor: table.anchor, subject, verdict, reason: cell(reason) || null, stance },
    ];
  });
}
