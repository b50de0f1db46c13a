/** The outcome of a session whose author gives no verdict. */
import type { Verdict } from '../model/dataset.ts';
import { groupBy } from '../model/group.ts';
import type { Fact, Result } from '../model/note.ts';
import type { PublishedNote } from '../model/notebook.ts';
import type { Outcome } from '../model/outcome.ts';
import type { Directory } from './sessions/directory.ts';

const OUTCOMES: Partial<Record<Verdict, Outcome>> = {
  better: 'improved',
  worse: 'regressed',
  noise: 'no-change',
  same: 'no-change',
};

/** A change that is too slight for a verdict may still be real. Below this it is not worth the name. */
const UNMOVED = 0.03;

function outcomeOf([headline, ...others]: Result[]): Fact<Outcome> | null {
  if (!headline?.change) return null;
  const { verdict, rule, relative } = headline.change;
  const own = rule === 'slight' && Math.abs(relative ?? 1) < UNMOVED ? 'no-change' : OUTCOMES[verdict];
  if (!own) return null;
  const moves = new Set([headline, ...others].map(({ change }) => change?.verdict));
  if (own === 'no-change' && (moves.has('better') || moves.has('worse'))) return null;
  return { value: moves.has('better') && moves.has('worse') ? 'mixed' : own, source: 'result', line: headline.line };
}

/** It follows from the judged headline, unless a note of the session has a verdict, or two that conflict. */
export function settleOutcomes(notes: PublishedNote[], directory: Directory): void {
  const isOpen = new Set(directory.sittings.filter(({ records }) => records.every(({ session }) => !session.outcome)));
  for (const note of notes) {
    const results = groupBy(note.results, ({ line }) => directory.at(note, line));
    for (const sitting of directory.inNote(note.path)) {
      const { session } = sitting;
      if (session.outcome?.value === 'unknown') session.outcome = null;
      if (isOpen.has(sitting)) session.outcome = outcomeOf(results.get(sitting) ?? []);
      if (session.anchor === null) note.outcome = session.outcome;
    }
  }
}
