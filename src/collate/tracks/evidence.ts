/** What shows that one step continues another, and that their common value is no coincidence. */
import type { Quantity } from '../../quantity/quantity.ts';
import { significantDigits } from '../../model/track.ts';
import { compareLabels, parseLabel } from '../../model/label.ts';
import type { Change, Step } from './steps.ts';

/** Whether one could be the other, rounded. The margin allows for binary fractions. */
export const agree = (a: Quantity, b: Quantity): boolean =>
  Math.abs(a.value - b.value) <= 0.501 * Math.max(a.resolution, b.resolution);

const within = (a: Step, b: Step): boolean => a.words.length > 0 && a.words.every((word) => b.words.includes(word));

export const sameName = (a: Step, b: Step): boolean => within(a, b) && within(b, a);

/** `Peak RSS` and `512 tokens · Peak RSS`. */
export const nestedNames = (a: Step, b: Step): boolean => within(a, b) || within(b, a);

const shareWord = (a: Step, b: Step): boolean => a.words.some((word) => b.words.includes(word));

const sameUnit = (a: Step, b: Change): boolean => a.after.unit === b.before.unit && a.metric === b.metric;

const unitLeftOut = ({ after }: Step, { before }: Change): boolean => after.unit === null || before.unit === null;

/** The fewer the digits, the likelier that two values agree by chance, and the more the labels must agree. */
const EVIDENCE: { name: string; digits: number; holds(earlier: Step, later: Change): boolean }[] = [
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

/** With this many digits, a value needs no support from the rows around it. */
const SURE_DIGITS = 6;
const WITNESSES = 16;

/** A rerun may hit one old value again by chance. It is another run when most of the rows that both tables have differ. */
function isAnotherRun(earlier: Step, later: Change): boolean {
  const others = earlier.siblings.slice(0, WITNESSES);
  let balance = 0;
  for (const step of later.siblings.slice(0, WITNESSES)) {
    const namesakes = others.filter((other) => sameName(other, step) && sameUnit(other, step));
    if (namesakes.length === 0) continue;
    const isCarriedOver = namesakes.some(({ after }) => agree(after, step.before));
    balance += isCarriedOver ? 1 : -1;
  }
  return balance < 0;
}

/** Whether the dates or the numbered labels put a step after another. */
function comesAfter(a: Step, b: Step): boolean {
  if (a.session === b.session) return a.rank > b.rank;
  const [own, other] = [a, b].map(({ session }) => parseLabel(session.label?.value ?? ''));
  return isLater(a.date, b.date) || Boolean(own && own.series === other?.series && compareLabels(own, other) > 0);
}

/** Whether `later` takes up where `earlier` left off, given that its before is the other's after, perhaps rounded. */
export function continues(earlier: Step, later: Change): boolean {
  // Each row of a ladder starts from the one above it.
  if (earlier.after === later.before) return true;
  if (earlier.work === later.work || comesAfter(earlier, later)) return false;
  if (!mayShareMachine(earlier.machines, later.machines)) return false;
  const digits = Math.min(significantDigits(earlier.after), significantDigits(later.before));
  // Work seldom goes on from a change that was not kept.
  if (earlier.discarded && digits < SURE_DIGITS - 1) return false;
  if (!EVIDENCE.some((rule) => digits >= rule.digits && rule.holds(earlier, later))) return false;
  return digits >= SURE_DIGITS || !isAnotherRun(earlier, later);
}
