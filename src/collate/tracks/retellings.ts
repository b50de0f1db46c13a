/** A summary or a second write-up repeats a step, often rounded. It was measured once, so it is one point. */
import { agree, mayShareMachine, nestedNames } from './evidence.ts';
import type { Change } from './steps.ts';

/** Steps are compared only with their neighbours by value, which keeps the work linear. */
const NEIGHBOURS = 32;

function isSameStep(a: Change, b: Change): boolean {
  if (!agree(a.before, b.before) || !agree(a.after, b.after) || !mayShareMachine(a.machines, b.machines)) return false;
  if (a.after.unit !== b.after.unit && a.after.unit !== null && b.after.unit !== null) return false;
  // Two rows of one table are two results, however alike.
  if (a.session === b.session && a.origin.cell && a.origin.cell.table === b.origin.cell?.table) return false;
  return (a.before.value === b.before.value && a.after.value === b.after.value) || nestedNames(a, b);
}

/** The original has more digits, or is a cell, or is a note of its own, or came first. */
const byOriginality = (a: Change, b: Change): number =>
  a.after.resolution - b.after.resolution ||
  Number(!a.origin.cell) - Number(!b.origin.cell) ||
  Number(a.origin.note.sessions.length > 1) - Number(b.origin.note.sessions.length > 1) ||
  a.rank - b.rank;

export function withoutRetellings(steps: Change[]): Change[] {
  const sorted = steps.toSorted((a, b) => a.after.value - b.after.value);
  const retold = new Set<Change>();
  sorted.forEach((step, index) => {
    for (let ahead = 1; ahead <= NEIGHBOURS; ahead++) {
      const other = sorted[index + ahead];
      if (!other || !isSameStep(step, other)) continue;
      const [original, copy] = byOriginality(step, other) < 0 ? [step, other] : [other, step];
      original.isHeadline ||= copy.isHeadline && copy.work === original.work;
      retold.add(copy);
    }
  });
  return steps.filter((step) => !retold.has(step));
}
