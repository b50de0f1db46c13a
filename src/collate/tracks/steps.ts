/** The steps that chains are made of. */
import type { Session } from '../../model/note.ts';
import type { PlacedNote } from '../../model/notebook.ts';
import { nameOf, pairsOf, wordsOf, type Pair } from '../../model/pairs.ts';
import type { Quantity } from '../../quantity/quantity.ts';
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
  /** The steps of its table, itself among them. */
  siblings: Step[];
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
      const siblings: Step[] = [];
      for (const pair of pairsOf(table)) {
        const { before, after } = pair;
        if (before.value === after.value || !isExact(before) || !isExact(after)) continue;
        const origin = cellOrigin(note, index, after);
        const session = sessionOf(origin);
        const name = nameOf(table, pair).replace(/\s+/g, ' ');
        const step = {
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
          siblings,
          discarded: isDiscarded(origin, session),
        };
        steps.push(step);
        siblings.push(step);
      }
    });
  }
  return steps;
}
