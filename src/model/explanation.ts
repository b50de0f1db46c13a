/** Why a table was read, judged and drawn as it was. */

/** What the chart stage decided for one table, beside its plans. */
export interface ChartChoice {
  /** Each row that has figures and is in no chart. */
  omitted: { row: number; why: string }[];
  /** Why the table has no chart, if it has none. */
  why: { rule: string; reason: string; hint: string | null } | null;
}

/** One thing that was decided. */
export interface Finding {
  /** What it is about: a column, a measure, a comparison or a chart. */
  subject: string;
  /** What was decided of it, each part with its reason. */
  claims: { claim: string; reason: string }[];
}

export interface Advice {
  /** What it is for: `To state the noise`. */
  aim: string;
  /** A whole comment, to put above the table. */
  hint: string;
}

export interface ExplanationPart {
  title: string;
  findings: Finding[];
  /** How many findings were left off. */
  more: number;
  hints: Advice[];
}
