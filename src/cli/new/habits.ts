import { posix } from 'node:path';
import { compareNatural, compareText } from '../../text/order.ts';
import { withoutExtension, type NotePath } from '../../model/url.ts';

export interface Neighbour {
  path: NotePath;
  label: string | null;
  date: string | null;
}

const RECENT = 12;
const NO_SESSIONS = /^(?:readme|index|changelog|template.*)$/i;

/** Newest first, less the files that are no sessions. */
export const sessionNotes = <Note extends Neighbour>(notes: Note[]): Note[] =>
  notes
    .filter(({ path }) => !NO_SESSIONS.test(posix.basename(withoutExtension(path))))
    .toSorted((a, b) => compareText(b.date ?? '', a.date ?? '') || compareNatural(b.path, a.path));

/** The notes that show what the authors do now: the newest few, or all when most have no date. */
export const recent = <Note extends Neighbour>(newestFirst: Note[]): Note[] =>
  newestFirst[Math.floor(newestFirst.length / 2)]?.date ? newestFirst.slice(0, RECENT) : newestFirst;

/** Of equally common values, the first. */
export function commonest<Value>(values: Value[]): Value | undefined {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].toSorted((a, b) => b[1] - a[1])[0]?.[0];
}

/** One more than the largest, with as many leading zeros as it has. */
export function successor(numbers: string[]): string {
  const last = numbers.reduce(
    (largest, number) => (Number(number) > Number(largest) ? number : largest),
    numbers[0] ?? '0',
  );
  return String(Number(last) + 1).padStart(last.length, '0');
}

export interface NextLabel {
  /** What stands before the number: `S`, `round `, `ADR-`. */
  series: string;
  number: string;
}

export const seriesOf = (label: string): string | null => /^(\D*)\d/.exec(label)?.[1] ?? null;

/**
 * Null unless labels are a habit: a stray "Step 2" is none. `labels` are all that are in use, of which `S44–S47`
 * has used up 47, and `S31b` 31.
 */
export function nextLabel(newestFirst: Neighbour[], labels: string[]): NextLabel | null {
  const models = recent(newestFirst);
  const used = models.flatMap(({ label }) => seriesOf(label ?? '') ?? []);
  const series = commonest(used);
  if (series === undefined || used.length * 5 < models.length) return null;
  const own = labels.filter((label) => seriesOf(label)?.toLowerCase() === series.toLowerCase());
  return { series, number: successor(own.flatMap((label) => label.match(/(?<![.\d])\d{1,9}/g) ?? [])) };
}
