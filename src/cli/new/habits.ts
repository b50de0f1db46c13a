/** How many of the newest sessions show what the authors do now. */
export const RECENT = 12;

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

/** `labels` are newest first. `S44–S47` has used up 47, and `S31b` 31. */
export function nextLabel(labels: string[]): NextLabel | null {
  const series = commonest(labels.flatMap((label) => seriesOf(label) ?? []).slice(0, RECENT));
  if (series === undefined) return null;
  const own = labels.filter((label) => seriesOf(label)?.toLowerCase() === series.toLowerCase());
  return { series, number: successor(own.flatMap((label) => label.match(/(?<![.\d])\d{1,9}/g) ?? [])) };
}
