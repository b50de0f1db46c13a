/** What arithmetic between columns shows of a column whose header says too little. */
import { isValue, type Entry } from './entries.ts';
import { firstOf, fitLines, linesOf, type Line } from './operands.ts';
import type { Sheet } from './sheet.ts';
import type { Spread } from './spread.ts';
import { giveUnit, isBare, near } from './units.ts';

/** A header such as `new/old` or `FMA:load` heads ratios when its numbers are one column over another. */
export function markQuotients(sheet: Sheet, entries: Entry[]): void {
  const isCandidate = (entry: Entry): boolean =>
    isBare(entry) &&
    entry.measurement.resolution < 1 &&
    /\S ?[/:] ?\S/.test(sheet.headers[entry.measurement.column]?.core ?? '');
  if (!entries.some(isCandidate)) return;
  const lines = linesOf(entries.filter(isValue));
  for (const [, line] of lines.filter(([, one]) => [...one.values()].every(isCandidate))) {
    // "writes/op" is a quotient too, but of unlike things: a rate, and no comparison.
    if (/\/ ?(?:op|call|item|iter|req|row|elem)/.test(firstOf(line)?.own.core ?? '') || firstOf(line)?.own.sense)
      continue;
    const figures = new Map(
      [...line].map(([row, entry]) => [
        row,
        { ...entry, measurement: { ...entry.measurement, role: 'ratio' as const } },
      ]),
    );
    const others = lines.map(([, other]) => other).filter((other) => other !== line);
    if (!others.some((base) => others.some((subject) => fitLines(figures, base, subject) === 1))) continue;
    for (const entry of line.values()) {
      giveUnit(entry, 'x', 'column');
      entry.measurement.role = 'ratio';
    }
  }
}

/** Whether one line falls exactly as the other rises, over at least three rows that differ. */
function areInverse(line: Line, rates: Line): boolean {
  const pairs = [...line].slice(0, 24).flatMap(([row, { measurement }]) => {
    const rate = rates.get(row)?.measurement.value;
    return rate ? [{ rate, product: rate * measurement.value }] : [];
  });
  const [first] = pairs;
  if (!first || pairs.length < 3 || first.product === 0) return false;
  return (
    pairs.every(({ product }) => near(product, first.product, 1.005)) &&
    pairs.some(({ rate }) => !near(rate, first.rate, 1.1))
  );
}

/** A bare `median` that is inverse to the throughput beside it is a time, and so are its min and max. */
export function findTimes(sheet: Sheet, entries: Entry[], spreads: Map<number, Spread>): void {
  const isUnknown = (entry: Entry | undefined): boolean =>
    entry !== undefined && isValue(entry) && isBare(entry) && entry.measurement.metric === 'other';
  if (sheet.layout === 'metric-per-row' || !entries.some(isUnknown)) return;
  const lines = linesOf(entries.filter(isValue));
  const rates = lines.filter(([, line]) =>
    ['throughput', 'bandwidth'].includes(firstOf(line)?.measurement.metric ?? ''),
  );
  const times = new Set<number | null | undefined>(
    lines.flatMap(([column, line]) => (rates.some(([, rate]) => areInverse(line, rate)) ? column : [])),
  );
  for (const { measurement } of entries.filter(isUnknown)) {
    if (!times.has(measurement.column) && !times.has(spreads.get(measurement.column)?.spreadOf)) continue;
    measurement.metric = 'time';
    measurement.better ??= 'lower';
  }
}
