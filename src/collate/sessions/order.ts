import { groupBy } from '../../model/group.ts';
import { compareLabels, parseLabel, type Label } from '../../model/label.ts';
import { compareNatural, compareText } from '../../text/order.ts';
import { pairsOf } from '../../model/pairs.ts';
import type { Quantity } from '../../quantity/quantity.ts';
import type { Repository } from '../../model/source.ts';
import { significantDigits } from '../../model/track.ts';
import type { Sitting } from './sitting.ts';

interface Ranked {
  sitting: Sitting;
  date: string;
  label: Label | null;
  added: number;
}

/** Two notes may share a rounder figure by chance. */
const TELLING_DIGITS = 3;

const byLabel = (a: Ranked, b: Ranked): number =>
  a.label && b.label ? compareLabels(a.label, b.label) : Number(Boolean(a.label)) - Number(Boolean(b.label));

const byFile = (a: Ranked, b: Ranked): number =>
  a.added - b.added ||
  compareNatural(a.sitting.note.path, b.sitting.note.path) ||
  a.sitting.session.line - b.sitting.session.line;

/** An undated session is placed, but not dated, with the one before it in its series or in its file. */
function placeUndated(ranked: Ranked[]): void {
  const series = groupBy(
    ranked.filter(({ label }) => label),
    ({ label }) => label?.series,
  );
  const files = groupBy(ranked, ({ sitting }) => sitting.note);
  for (const run of [...[...series.values()].map((one) => one.toSorted(byLabel)), ...files.values()]) {
    for (const [index, one] of run.entries()) one.date ||= run[index - 1]?.date ?? '';
  }
}

function changesOf({ note }: Sitting): { before: string; after: string }[] {
  const keyOf = ({ value, unit }: Quantity): string => `${value} ${unit}`;
  const pairs = [
    ...note.tables.flatMap(pairsOf),
    ...note.results.map(({ before, value }) => ({ before, after: value })),
  ];
  return pairs.flatMap(({ before, after }) =>
    before &&
    before.value !== after.value &&
    Math.max(significantDigits(before), significantDigits(after)) >= TELLING_DIGITS
      ? [{ before: keyOf(before), after: keyOf(after) }]
      : [],
  );
}

/** Moves a session ahead of one whose before is its after. Otherwise the order stays. */
function byChain(tied: Sitting[]): Sitting[] {
  if (tied.length < 2) return tied;
  const changes = new Map(tied.map((one) => [one, one.note.sessions.length === 1 ? changesOf(one) : []]));
  const makers = new Map(tied.flatMap((one) => changes.get(one)?.map(({ after }) => [after, one] as const) ?? []));
  const entered = new Set<Sitting>();
  const ordered = new Set<Sitting>();
  const stack = tied.toReversed();
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    if (entered.has(top)) {
      ordered.add(top);
      stack.pop();
      continue;
    }
    entered.add(top);
    for (const { before } of changes.get(top) ?? []) {
      const maker = makers.get(before);
      if (maker && !entered.has(maker)) stack.push(maker);
    }
  }
  return [...ordered];
}

/** Oldest first: by date, then by label, then by before and after, then by git, and last by path. */
export function inOrder(sittings: Sitting[], { history }: Repository): Sitting[] {
  const ranked = sittings.map((sitting) => ({
    sitting,
    date: sitting.session.date?.value ?? '',
    label: parseLabel(sitting.session.label?.value ?? ''),
    // A note that is not yet committed is the newest.
    added: history.has(sitting.note.path)
      ? (history.get(sitting.note.path)?.added?.time ?? 0)
      : Number.MAX_SAFE_INTEGER,
  }));
  placeUndated(ranked);
  // Nothing says which of two undated series is the later. The longer is the main line of work, so it gets the front page.
  const series = groupBy(ranked, ({ label }) => label?.series);
  const length = ({ date, label }: Ranked): number => (label && !date ? (series.get(label.series)?.length ?? 0) : 0);
  ranked.sort((a, b) => compareText(a.date, b.date) || length(a) - length(b) || byLabel(a, b) || byFile(a, b));
  const ties = groupBy(ranked, ({ date, label }) => `${date} ${label?.series} ${label?.number} ${label?.suffix}`);
  return [...ties.values()].flatMap((tied) => byChain(tied.map(({ sitting }) => sitting)));
}
