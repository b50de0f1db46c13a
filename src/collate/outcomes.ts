/** The outcome of a session whose author gives no verdict. */
import type { Verdict } from '../model/dataset.ts';
import { groupBy } from '../model/group.ts';
import type { Fact, Result } from '../model/note.ts';
import type { PublishedNote } from '../model/notebook.ts';
import type { Outcome } from '../model/outcome.ts';
import type { Table } from '../model/table.ts';
import type { Borrowing } from './data-files.ts';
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

/** So many changes, of which this share go one way, say how a session went without a headline. */
const AGREEING = { least: 6, share: 0.9 };

function outcomeOfTables(tables: Table[]): Fact<Outcome> | null {
  // A change between two ratios may be that of a gap to a rival, which is better lower.
  const moves = tables
    .flatMap(({ comparisons, observations }) =>
      comparisons.filter(({ subject }) => observations[subject]?.unit !== 'x'),
    )
    .flatMap(({ kind, base, verdict }) =>
      kind === 'change' && base !== null && /better|worse/.test(verdict?.value ?? '') ? [verdict?.value] : [],
    );
  const way = (['better', 'worse'] as const).find(
    (one) => moves.filter((move) => move === one).length >= Math.max(AGREEING.least, AGREEING.share * moves.length),
  );
  return way
    ? { value: way === 'better' ? 'improved' : 'regressed', source: 'result', line: tables[0]?.line ?? null }
    : null;
}

/** It follows from the judged headline or tables, unless a note of the session has a verdict, or two that conflict. */
export function settleOutcomes(notes: PublishedNote[], directory: Directory, isBorrowed: Borrowing): void {
  const isOpen = new Set(directory.sittings.filter(({ records }) => records.every(({ session }) => !session.outcome)));
  for (const note of notes) {
    const results = groupBy(note.results, ({ line }) => directory.at(note, line));
    const own = note.tables.filter((_, index) => !isBorrowed(note, index));
    const tables = groupBy(own, ({ line }) => directory.at(note, line));
    for (const sitting of directory.inNote(note.path)) {
      const { session } = sitting;
      const isUnsaid =
        isOpen.has(sitting) || (session.outcome?.value === 'unknown' && session.outcome.source === 'result');
      if (session.outcome?.value === 'unknown') session.outcome = null;
      if (isOpen.has(sitting)) session.outcome = outcomeOf(results.get(sitting) ?? []);
      if (isUnsaid && note.kind.value === 'session') session.outcome ??= outcomeOfTables(tables.get(sitting) ?? []);
      if (session.anchor === null) note.outcome = session.outcome;
    }
  }
}
