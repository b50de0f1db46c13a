/** The steps that chains are made of, and the evidence that one continues another. */
import type { Session } from '../../model/note.ts';
import type { PlacedNote } from '../../model/notebook.ts';
import { nameOf, pairsOf, wordsOf, type Pair } from '../../model/pairs.ts';
import type { Quantity } from '../../model/quantity/quantity.ts';
import { significantDigits } from '../../model/track.ts';
import { cellOrigin, machinesOf, sessionOf, type Origin } from './point.ts';

/** One session's before and after. */
export interface Step extends Pair {
  /** Its place among all steps, oldest note first. */
  rank: number;
  origin: Origin;
  session: Session;
  /** The date that the author gave. Git's says when a file was added, which need not be when it was measured. */
  date: string | null;
  machines: string[];
  name: string;
  /** The words of its name, for matching. */
  words: string[];
  /** The note says that the change was not kept. */
  discarded: boolean;
}

/** A label can be a paragraph. Only so much of it is matched. */
const COMPARED = 200;

const isExact = ({ approximate, bound, range }: Quantity): boolean => !approximate && !bound && !range;

function isDiscarded({ note, cell }: Origin, session: Session): boolean {
  const verdict = cell && note.tables[cell.table]?.rows[cell.row]?.verdict;
  if (verdict === 'discarded' || verdict === 'kept') return verdict === 'discarded';
  const own = note.sessions.length === 1 ? note.decisions.find(({ subject }) => subject === '') : undefined;
  return own?.stance ? own.stance === 'discarded' : session.outcome?.value === 'negative';
}

export function stepsOf(notes: PlacedNote[]): Step[] {
  const steps: Step[] = [];
  for (const note of notes) {
    note.tables.forEach((table, index) => {
      for (const pair of pairsOf(table)) {
        const { before, after } = pair;
        if (before.value === after.value || !isExact(before) || !isExact(after)) continue;
        const origin = cellOrigin(note, index, after);
        const session = sessionOf(origin);
        const name = nameOf(table, pair).replace(/\s+/g, ' ');
        steps.push({
          index: pair.index,
          before,
          after,
          rank: steps.length,
          origin,
          session,
          date: session.date && session.date.source !== 'git' ? session.date.value : null,
          machines: machinesOf(origin),
          name,
          words: wordsOf(name.slice(0, COMPARED)),
          discarded: isDiscarded(origin, session),
        });
      }
    });
  }
  return steps;
}

const within = (a: Step, b: Step): boolean => a.words.length > 0 && a.words.every((word) => b.words.includes(word));

export const sameName = (a: Step, b: Step): boolean => within(a, b) && within(b, a);

/** `Peak RSS` and `512 tokens · Peak RSS`. */
export const nestedNames = (a: Step, b: Step): boolean => within(a, b) || within(b, a);

const shareWord = (a: Step, b: Step): boolean => a.words.some((word) => b.words.includes(word));

const sameUnit = ({ after }: Step, { before }: Step): boolean =>
  after.unit === before.unit && after.metric === before.metric;

const unitLeftOut = ({ after }: Step, { before }: Step): boolean => after.unit === null || before.unit === null;

/** The fewer the digits, the likelier that two values agree by chance, and the more the labels must agree. */
const EVIDENCE: { name: string; digits: number; holds(earlier: Step, later: Step): boolean }[] = [
  { name: 'the same label', digits: 3, holds: (a, b) => sameUnit(a, b) && sameName(a, b) },
  { name: 'one label within the other', digits: 4, holds: (a, b) => sameUnit(a, b) && nestedNames(a, b) },
  {
    name: 'that, where a note leaves the unit out',
    digits: 4,
    holds: (a, b) => unitLeftOut(a, b) && nestedNames(a, b),
  },
  { name: 'a word in common', digits: 5, holds: (a, b) => sameUnit(a, b) && shareWord(a, b) },
  { name: 'digits alone, in a known unit', digits: 6, holds: (a, b) => sameUnit(a, b) && !unitLeftOut(a, b) },
];

/** A month, such as 2026-07, is neither before nor after its own days. */
export const isLater = (a: string | null, b: string | null): boolean =>
  a !== null && b !== null && a > b && !a.startsWith(b);

export const mayShareMachine = (a: string[], b: string[]): boolean =>
  a.length === 0 || b.length === 0 || a.some((machine) => b.includes(machine));

/** Whether `later` takes up where `earlier` left off, given that its before equals the other's after. */
export function continues(earlier: Step, later: Step): boolean {
  if (earlier.session === later.session || isLater(earlier.date, later.date)) return false;
  if (!mayShareMachine(earlier.machines, later.machines)) return false;
  const digits = Math.min(significantDigits(earlier.after), significantDigits(later.before));
  return EVIDENCE.some((rule) => digits >= rule.digits && rule.holds(earlier, later));
}
