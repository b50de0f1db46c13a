/** What one note says by itself. `notebook.ts` adds what the other notes say of it. */
import type { Change } from './change.ts';
import type { Dataset } from './dataset.ts';
import type { Outcome } from './outcome.ts';
import type { DecimalMark, Quantity } from '../quantity/quantity.ts';
import type { Config } from './schema/config.ts';
import type { Frontmatter } from './schema/frontmatter.ts';
import type { Place } from './diagnostic.ts';
import type { Direction, Table } from './table.ts';
import type { NotePath } from './url.ts';

/**
 * `index` is a hand-written index of sessions, and `companion` another note of the same session. An outcome may follow
 * from the session's `attempts`, or from its headline `result`.
 */
export type FactSource =
  | 'frontmatter'
  | 'config'
  | 'path'
  | 'title'
  | 'field'
  | 'table'
  | 'text'
  | 'index'
  | 'companion'
  | 'git'
  | 'attempts'
  | 'result';

export interface Fact<Value> {
  value: Value;
  source: FactSource;
  line: number | null;
  /** The index or companion that lent it. */
  from?: NotePath;
}

export interface Facts {
  title: Fact<string>;
  label: Fact<string> | null;
  /** YYYY-MM-DD, or YYYY-MM when no day is known. */
  date: Fact<string> | null;
  machines: Fact<string>[];
  commit: Fact<string> | null;
  pr: Fact<number> | null;
  /** `unknown` where the author says two things, which the figures must not settle. */
  outcome: Fact<Outcome> | null;
  /** The declared summary, or the sentence in which the author gives the finding. */
  summary: Fact<string> | null;
}

/** One sitting of work. Most notes hold one, whose facts are the note's. */
export interface Session extends Facts {
  /** Its heading, when the note holds several. */
  anchor: string | null;
  /** Its first line. It runs to the next session's. */
  line: number;
}

/** The figure that stands for a session or an attempt: declared, or the one that its author stresses most. */
export interface Result {
  name: string;
  before: Quantity | null;
  value: Quantity;
  better: Direction | null;
  line: number;
  /** The track that a declared result joins. */
  track: string | null;
  /** The cell that it was read from, or that repeats it. */
  cell: { table: number; measurement: number } | null;
  /** Its index among the observations of the note's `prose`, when it was read from a sentence. */
  sentence?: number;
  /** The other figure of `8.4 vs 9.6 ms`, or a rival's. It is no before. */
  versus?: Quantity;
  retracted: boolean;
  /** Set in collating, when a correction names its before. */
  beforeRetracted?: true;
  /** Set in collating, by the one judge, when it has a before. */
  change?: Change;
}

/** A place where a note may name another session. Whether it does is known only beside the other notes. */
export interface Mention {
  kind: 'link' | 'path' | 'label';
  /** The link's target, the backticked path or the label, as written. */
  target: string;
  line: number;
  sentence: string;
  /** What the sentence says of the two sessions. `corrects`: this note corrects the one that it names. */
  claim: 'corrects' | 'supersedes' | 'corrected-by' | 'superseded-by' | null;
  /** Where the sentence says that a third session made the correction: how it names that one. */
  agent?: Pick<Mention, 'kind' | 'target'>;
}

/** A row of a hand-written index of sessions. */
export interface IndexRow {
  row: number;
  line: number;
  label: string;
  date: string | null;
  machines: string[];
  /** The row's own lead sentence. */
  summary: string;
  /** The note that the row leads to. */
  note: Pick<Mention, 'kind' | 'target'> | null;
}

export const STANCES = ['kept', 'discarded', 'deferred'] as const;

export type Stance = (typeof STANCES)[number];

/** An entry of the register: an idea that was tried, or a choice that was made, with its verdict in the author's words. */
export interface Decision {
  line: number;
  /** The first and last line of all that the note says about it. */
  extent: [first: number, last: number];
  anchor: string | null;
  /** The idea. Empty when it is the session's own, which the title names. */
  subject: string;
  verdict: string;
  reason: string | null;
  stance: Stance | null;
  /** The change that was measured. */
  result: Result | null;
  /** Where its own text or row names one. Otherwise it ran on its session's. */
  machine: string | null;
}

/** A document is a plan, template, guide, index or data README. It is published, but is in no list of sessions. */
export type NoteKind = 'session' | 'document';

export interface Note extends Facts {
  path: NotePath;
  kind: Fact<NoteKind>;
  /** The note's frontmatter over the config's entry for it. */
  declared: Frontmatter;
  /** A BCP 47 tag. */
  language: string;
  tags: string[];
  decimal: DecimalMark;
  /** At least one, in written order. */
  sessions: Session[];
  /** One for each `TableBlock`, in order. */
  tables: Table[];
  /** The figures of its sentences, bullets and headings. */
  prose: Dataset;
  /** Those declared, or else each session's headline and any case of its table that moved the other way. */
  results: Result[];
  mentions: Mention[];
  /** The tables that list other sessions. */
  indexes: { table: number; rows: IndexRow[] }[];
  decisions: Decision[];
}

/** All that reading a note depends on, beside the note. It is part of the note's cache key. */
export interface NoteContext {
  /** `forced` when the config names it. Otherwise the notebook's habit, for a note that gives no evidence. */
  decimal: { mark: DecimalMark | null; forced: boolean };
  machines: Config['machines'];
  verdicts?: Config['verdicts'];
  /** The config's `notes` entry for this note. */
  declared: Config['notes'][string];
  /** The config's `tables` entries that name this note. */
  hints: { entry: Config['tables'][number]; place: Place }[];
}

/** The index of the last part that starts at a line or above it, or else 0. It halves the range, since there may be thousands. */
export function lastAt(parts: { line: number }[], line: number): number {
  let [low, high] = [0, parts.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((parts[middle]?.line ?? 0) <= line) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The index of the session that a line belongs to. */
export const sessionAt = ({ sessions }: Pick<Note, 'sessions'>, line: number): number => lastAt(sessions, line);
