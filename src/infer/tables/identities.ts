/** What arithmetic between columns shows of a column whose header says too little. */
import { isValue, unanimous, type Entry } from './entries.ts';
import { firstOf, fitLines, isComparison, linesOf, MOST_ROWS, orient, type Line } from './operands.ts';
import type { Sheet } from './sheet.ts';
import type { Spread } from './spread.ts';
import { admits, giveUnit, isBare, near } from './units.ts';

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

/** Two columns that a ratio or a percentage follows from, row after row, are in one unit. */
export function lendThroughComparisons(sheet: Sheet, entries: Entry[]): void {
  if (sheet.layout === 'metric-per-row' || !entries.some((entry) => isBare(entry) && isValue(entry))) return;
  const figures = linesOf(entries.filter((entry) => isComparison(entry) && !isBare(entry)));
  const values = figures.length > 0 ? linesOf(entries.filter(isValue)).map(([, line]) => line) : [];
  const unitOf = (line: Line): string | null =>
    unanimous([...line.values()].map(({ measurement }) => measurement.unit));
  for (const bare of values.filter(
    (line) => line.size > 1 && [...line.values()].every((entry) => isBare(entry) && entry.cell.parts.length === 1),
  )) {
    const units = values.flatMap((donor) => {
      const unit = unitOf(donor);
      if (unit === null || ![...bare.values()].every((entry) => admits(entry, unit))) return [];
      const dressed: Line = new Map(
        [...bare].map(([row, entry]) => [row, { ...entry, measurement: { ...entry.measurement, unit } }]),
      );
      return figures.some(([, line]) => line.size > 1 && fitLines(line, dressed, donor)) ? unit : [];
    });
    const unit = unanimous(units);
    if (unit !== null) for (const entry of bare.values()) giveUnit(entry, unit, 'column');
  }
}

/** Whether one line is a fixed multiple of another (`power` 1) or of its inverse (−1), over at least three rows that differ. */
function varyTogether(line: Line, others: Line, power: 1 | -1, slack: number): boolean {
  const pairs: { other: number; factor: number }[] = [];
  for (const [row, { measurement }] of line) {
    const other = others.get(row)?.measurement.value;
    if (other) pairs.push({ other, factor: measurement.value / other ** power });
    if (pairs.length === MOST_ROWS) break;
  }
  const [first] = pairs;
  if (!first || pairs.length < 3 || first.factor === 0) return false;
  return (
    pairs.every(({ factor }) => near(factor, first.factor, slack)) &&
    pairs.some(({ other }) => !near(other, first.other, 1 + 20 * (slack - 1)))
  );
}

/** `44%, 61%, 87%` under "vs cuBLAS" compares each row with a figure outside the table, and rises or falls with its values. */
export function directByProportion(sheet: Sheet, entries: Entry[]): void {
  const isOpen = ({ measurement, derived }: Entry): boolean =>
    measurement.better === null &&
    derived?.role === 'ratio' &&
    (measurement.unit === 'x' || (measurement.unit === '%' && measurement.role === 'value'));
  if (sheet.layout === 'metric-per-row' || !entries.some(isOpen)) return;
  const values = linesOf(entries.filter((entry) => isValue(entry) && entry.measurement.better !== null));
  for (const [, line] of linesOf(entries.filter(isOpen))) {
    const directions = values.flatMap(([, value]) =>
      ([1, -1] as const).flatMap((power) =>
        varyTogether(line, value, power, 1.02) ? orient(firstOf(value)?.measurement.better ?? null, power) : [],
      ),
    );
    const better = unanimous(directions);
    for (const { measurement } of line.values()) measurement.better = better;
  }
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
    lines.flatMap(([column, line]) => (rates.some(([, rate]) => varyTogether(line, rate, -1, 1.005)) ? column : [])),
  );
  for (const { measurement } of entries.filter(isUnknown)) {
    if (!times.has(measurement.column) && !times.has(spreads.get(measurement.column)?.spreadOf)) continue;
    measurement.metric = 'time';
    measurement.better ??= 'lower';
  }
}
