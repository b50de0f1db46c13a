/** The figures that tracks are found among: every measured change, and every headline. */
import type { Direction, Metric } from '../../model/dataset.ts';
import { groupBy } from '../../model/group.ts';
import type { Result, Session } from '../../model/note.ts';
import type { PublishedNote } from '../../model/notebook.ts';
import { nameOf, pairsOf, type Pair } from '../../model/pairs.ts';
import type { Table } from '../../model/table.ts';
import type { TrackPoint } from '../../model/track.ts';
import type { Quantity } from '../../quantity/quantity.ts';
import { dimensionOf } from '../../quantity/units.ts';
import { matchedWords, namesWorkload } from './words.ts';
import { attemptAt, stanceAt, type Attempt } from './attempts.ts';
import {
  cellOrigin,
  datasetOf,
  inWorkOrder,
  isDiscarded,
  machinesOf,
  sessionOf,
  type Origin,
  type Ranks,
} from './point.ts';

/** One figure of a session, or of an attempt in it. */
export interface Step {
  origin: Origin;
  /** Among the observations of its table, or of its note's prose. */
  index: number;
  before: Quantity | null;
  after: Quantity;
  metric: Metric;
  better: Direction | null;
  /** Its place among all steps, oldest first. */
  rank: number;
  session: Session;
  /** Its attempt, or else its session. One quantity has one step in each. */
  work: Attempt | Session;
  /** The date that the author gave. Git's says when a file was added, which need not be when it was measured. */
  date: string | null;
  machines: string[];
  name: string;
  /** The words of its name, for matching. */
  words: string[];
  /** Whether its name says what was run. In a table whose rows are measures, only the text around it does. */
  hasWorkload: boolean;
  /** The changes of its table, itself among them. A sentence has none. */
  siblings: Change[];
  discarded: boolean;
  isHeadline: boolean;
  /** Where it is a row of a table of attempts. */
  entry?: Pick<TrackPoint, 'label' | 'title'>;
}

export type Change = Step & { before: Quantity };

export const isChange = (step: Step): step is Change => step.before !== null;

const BASE = /\b(?:base|baseline|before|control|old|previous|prior|original|avant|vorher)\b|之前|基线|优化前|変更前/i;

/** Whether the author calls its before an earlier state: with an arrow, in a row of its own, or by its column's header. */
export function hasBaseline({ origin: { note, cell }, before }: Step): boolean {
  const table = note.tables[cell?.table ?? -1];
  const { column = cell?.column } = table?.observations.find((one) => one === before) ?? {};
  return column === cell?.column || BASE.test(table?.columns[column ?? -1]?.header ?? '');
}

/** So many figures against one base are a sweep. */
const SWEEP = 3;

const isExact = ({ approximate, bound, range, text }: Quantity): boolean =>
  !approximate && !bound && !(range && /\d\s?[-–~…]/.test(text));

/** Null for a figure that is no measurement of its own. */
export function stepOf(origin: Origin, index: number, before: Quantity | null, name: string): Step | null {
  const { observations, measures, factors } = datasetOf(origin);
  const after = observations[index];
  const measure = measures[after?.measure ?? -1];
  if (after?.status !== 'measured' || !measure || !isExact(after) || (before && !isExact(before))) return null;
  if (factors.some(({ kind }, at) => kind === 'repeat' && after.levels[at] !== null)) return null;
  const session = sessionOf(origin);
  const attempt = attemptAt(origin);
  return {
    origin,
    index,
    before,
    after,
    metric: measure.metric,
    better: measure.better?.value ?? null,
    rank: 0,
    session,
    // The rows of one table have their own chart.
    work: attempt && !(origin.cell && attempt.extent[0] === origin.line) ? attempt : session,
    date: session.date && session.date.source !== 'git' ? session.date.value : null,
    machines: machinesOf(origin),
    name: name.replace(/\s+/g, ' '),
    words: matchedWords(name),
    hasWorkload:
      origin.note.tables[origin.cell?.table ?? -1]?.layout !== 'metric-per-row' && namesWorkload(matchedWords(name)),
    siblings: [],
    discarded: isDiscarded(origin),
    isHeadline: false,
  };
}

/** Lengths in and out, as in `32/32 baseline` beside `512/1024`. Where they differ, the work changed and not the code. */
const LENGTHS = /(?<![\d./])\d+\/\d+(?![\d./])/;

function isOneWorkload({ columns }: Table, { before, after }: Pair): boolean {
  const [own, other] = [before, after].map(({ column }) => LENGTHS.exec(columns[column]?.header ?? '')?.[0]);
  return !own || !other || own === other;
}

function changesInTable(note: PublishedNote, table: Table, at: number): Change[] {
  const variants = groupBy(pairsOf(table), ({ before }) => before).values();
  // Nothing says which variant of a sweep the work went on from, unless its row has a verdict.
  const pairs = [...variants].flatMap((all) =>
    all.filter(({ after }) => all.length < SWEEP || table.rows[after.row]?.verdict),
  );
  const cells = groupBy(pairs, ({ after }) => `${after.row} ${after.column} ${dimensionOf(after.unit)}`);
  const siblings = [...cells.values()].flatMap(([pair, another]) => {
    // A cell that lists several runs has no one value to follow.
    if (!pair || another || pair.before.value === pair.after.value || !isOneWorkload(table, pair)) return [];
    return stepOf(cellOrigin(note, at, pair.after), pair.index, pair.before, nameOf(table, pair)) ?? [];
  }) as Change[];
  for (const step of siblings) step.siblings = siblings;
  return siblings;
}

function changesInProse(note: PublishedNote): Step[] {
  const { comparisons, observations, measures } = note.prose;
  return comparisons.flatMap(({ base, subject, kind, doubts, verdict }) => {
    const [before, after] = [observations[base ?? -1], observations[subject]];
    if (kind !== 'change' || !before || !after || before.status !== 'measured' || before.value === after.value)
      return [];
    if (doubts.includes('caveat') || doubts.includes('correction')) return [];
    const origin = { note, line: after.source.line, cell: null };
    // A loss that is only told of, with no verdict, may or may not have stayed in the code.
    if (verdict?.value === 'worse' && !stanceAt(origin) && !sessionOf(origin).outcome) return [];
    return stepOf(origin, subject, before, measures[after.measure]?.name ?? '') ?? [];
  });
}

type Headline = Pick<Result, 'cell' | 'sentence' | 'line' | 'name' | 'before' | 'track'>;

/** The entries of a log tend to open with the figure that it follows, under a label that each uses once. */
function openingFigures(note: PublishedNote): Headline[] {
  const { observations, measures, comparisons } = note.prose;
  const bases = new Set(comparisons.map(({ base }) => base));
  const figures = observations.flatMap(({ source: { line }, measure }, sentence) => {
    const origin = { note, line, cell: null };
    const [attempt, session] = [attemptAt(origin), sessionOf(origin)];
    const entry = attempt?.label ? attempt : note.sessions.length > 1 && line >= (session.title.line ?? 0) && session;
    const { name = '', role } = measures[measure] ?? {};
    return entry && role === 'value' && !bases.has(sentence) ? { entry, sentence, line, name } : [];
  });
  return [...groupBy(figures, ({ entry }) => entry).values()].flatMap(([first, ...others]) => {
    if (!first || matchedWords(first.name).length === 0 || BASE.test(first.name)) return [];
    return others.some(({ name }) => name === first.name) ? [] : { ...first, cell: null, before: null, track: null };
  });
}

/** A ratio or a percentage of change is against a base that moves, so it is no quantity to follow. */
function headlineStep(note: PublishedNote, { cell, sentence, line, name }: Headline): Step | null {
  const found = note.tables[cell?.table ?? -1]?.observations[cell?.measurement ?? -1];
  const origin = cell && found ? cellOrigin(note, cell.table, found) : { note, line, cell: null };
  const index = cell?.measurement ?? sentence ?? -1;
  const { observations, measures } = datasetOf(origin);
  return measures[observations[index]?.measure ?? -1]?.role === 'value' ? stepOf(origin, index, null, name) : null;
}

function stepsOfNote(note: PublishedNote): Step[] {
  const changes = [...note.tables.flatMap((table, at) => changesInTable(note, table, at)), ...changesInProse(note)];
  const keyOf = ({ origin, index }: Step): string => `${origin.cell?.table} ${index}`;
  const steps = new Map(changes.map((step) => [keyOf(step), step]));
  for (const results of [
    [...note.decisions.flatMap((one) => one.result ?? []), ...note.results],
    openingFigures(note),
  ]) {
    const headed = new Set<Step['work']>();
    for (const result of results) {
      const found = result.track === null ? headlineStep(note, result) : null;
      const step = found && (steps.get(keyOf(found)) ?? (result.before ? null : found));
      if (!step || headed.has(step.work)) continue;
      headed.add(step.work);
      steps.set(keyOf(step), Object.assign(step, { isHeadline: true }));
    }
  }
  return [...steps.values()];
}

/** Oldest first. A plan or an index only repeats what sessions measured. */
export function stepsOf(notes: PublishedNote[], ranks: Ranks): Step[] {
  const steps = inWorkOrder(notes.filter(({ kind }) => kind.value === 'session').flatMap(stepsOfNote), ranks);
  steps.forEach((step, rank) => (step.rank = rank));
  return steps;
}
