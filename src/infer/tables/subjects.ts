/** Ratios and deltas whose header names no base. They get a direction where something else tells what they are about. */
import type { Direction } from '../../model/table.ts';
import { groupBy, isValue, unanimous, type Entry } from './entries.ts';
import { firstOf, fit, fitLines, isComparison, linesOf, MOST_ROWS, orient, type Line } from './operands.ts';
import type { Phrase } from './phrase.ts';
import { isSigned } from './roles.ts';
import type { Sheet } from './sheet.ts';
import type { Surroundings } from './surroundings.ts';
import { OURS, RIVAL } from './vocabulary/directions.ts';
import { hasDirection, senseOfUnit } from './vocabulary/metrics.ts';
import { HARDWARE } from './vocabulary/sides.ts';

type Values = [number, Line][];

/** With no sign, a delta may be a size only. */
const isOpen = (entry: Entry): boolean =>
  isComparison(entry) &&
  entry.measurement.better === null &&
  entry.measurement.side === null &&
  (entry.measurement.role === 'ratio' || isSigned(entry.measurement));

/** What all the bases that a figure follows from agree on. */
function directionFrom({ measurement: figure }: Entry, subject: Entry, bases: (Entry | undefined)[]): Direction | null {
  const { measurement } = subject;
  const fits = bases.flatMap((base) => (base && fit(figure, base.measurement, measurement)) ?? []);
  return orient(measurement.better, unanimous(fits) ?? 0);
}

/** `8 ms (−20%)` is about its own cell, against another of its row or the first of its column. */
function directAsides(open: Entry[], values: Values): void {
  const columns = new Map(values);
  const asides = open.filter(({ aside, stage }) => aside && stage === 0);
  for (const figures of groupBy(asides, ({ measurement }) => `${measurement.column} ${measurement.role}`).values()) {
    const found = figures.map((figure) => {
      const { row, column } = figure.measurement;
      const line = columns.get(column);
      const subject = line?.get(row);
      if (!line || !subject) return null;
      return directionFrom(figure, subject, [firstOf(line), ...values.map(([, other]) => other.get(row))]);
    });
    // A few fit by chance.
    if (found.filter(Boolean).length < found.length * 0.75) continue;
    figures.forEach(({ measurement }, nth) => (measurement.better = found[nth] ?? null));
  }
}

/** A last row of changes, under a row before and a row after. */
function directFooters(open: Entry[], entries: Entry[]): void {
  const afters = groupBy(
    entries.filter((entry) => entry.before && isValue(entry)),
    ({ measurement }) => measurement.column,
  );
  for (const figure of open.filter(({ cross, aside, derived }) => !aside && derived && cross.derived === derived)) {
    const { row, column } = figure.measurement;
    const after = afters
      .get(column)
      ?.slice(0, MOST_ROWS)
      .find(({ measurement }) => measurement.row === row - 1);
    if (after?.before) figure.measurement.better = directionFrom(figure, after, [after.before]);
  }
}

/** Above zero for the author's own work, and below for what it is held against. */
const standing = (header: Phrase | undefined): number =>
  !header ? 0 : Number(OURS.test(header.core)) - Number(RIVAL.test(header.core) || header.side === 'before');

/** `ours | cuBLAS | ratio` is about ours, whichever way it was divided. */
function againstRival(sheet: Sheet, line: Line, column: number, values: Values): Direction | null {
  const before = values.filter(([index]) => index < column);
  const directions = before.flatMap(([one, subject]) =>
    before.flatMap(([other, base]) =>
      standing(sheet.headers[one]) > standing(sheet.headers[other])
        ? (orient(firstOf(subject)?.measurement.better ?? null, fitLines(line, base, subject) ?? 0) ?? [])
        : [],
    ),
  );
  return unanimous(directions);
}

const isRate = (metric: string | undefined): boolean => metric === 'throughput' || metric === 'bandwidth';

/** Times are divided either way round, but rates with the subject on top. */
function ofRates({ measurement, own, derived }: Entry, values: Values): Direction | null {
  if (measurement.role !== 'ratio' || /peak|size|cost|gap|ahead|behind|overhead|\/|÷/.test(own.core)) return null;
  if (own.sense) return isRate(own.sense.metric) ? 'higher' : null;
  const onlyRates = values.length > 0 && values.every(([, line]) => isRate(firstOf(line)?.measurement.metric));
  return onlyRates && derived?.role === 'ratio' ? 'higher' : null;
}

/** `Δ latency` rises with the latency. With no Δ, `+5%` of latency may be a gain, while of a rate it always is.
 * A column of nothing but falls is of the metric itself. */
function ofNamedMetric({ measurement, own }: Entry, line: Line): Direction | null {
  const sense = senseOfUnit(own.unit?.unit ?? null) ?? own.sense;
  if (measurement.role !== 'delta' || !sense || !hasDirection(own.folded, sense.metric)) return null;
  if (sense.metric === 'utilization' || /gap|drift|ahead|behind|overhead|loss|cost/.test(own.core)) return null;
  const allFall = line.size > 1 && [...line.values()].every((one) => one.measurement.value < 0);
  return /δ|∆|delta|change/.test(own.core) || allFall || isRate(sense.metric) ? sense.better : null;
}

/** Where no operands tell, `+58% slower` is taken at its word. */
export function directByRemark(entries: Entry[]): void {
  for (const { measurement, cell } of entries.filter((entry) => isOpen(entry) && entry.cell.parts.length === 1)) {
    const word = measurement.text.startsWith('+') ? /^(?:faster|slower)/.exec(cell.remark)?.[0] : undefined;
    if (word) measurement.better = word === 'faster' ? 'higher' : 'lower';
  }
}

/** Under "Speed-up over the scalar loop:", a table of nothing but ratios is of speed-ups, and so is a column headed `×`. */
export function directByCaption(entries: Entry[], around: Surroundings): void {
  const areAlone = entries.every(({ measurement }) => measurement.role === 'ratio');
  const isMeant = ({ own }: Entry): boolean =>
    areAlone ? !own.sense && !/\/|÷/.test(own.core) : /^[×x]$/.test(own.folded);
  const open = entries.filter((entry) => entry.measurement.role === 'ratio' && isOpen(entry) && isMeant(entry));
  const better = open.length > 0 ? around.ratioDirection() : null;
  for (const { measurement } of open) measurement.better = better;
}

export function directBySubject(sheet: Sheet, entries: Entry[]): void {
  const open = entries.filter(isOpen);
  // A model gets better by nearing the hardware, from either side.
  if (open.length === 0 || sheet.headers.some(({ core }) => HARDWARE.test(core))) return;
  const values = linesOf(entries.filter(isValue));
  directAsides(open, values);
  if (sheet.layout === 'metric-per-row') return;
  directFooters(open, entries);
  for (const [column, line] of linesOf(open.filter(isOpen))) {
    const first = firstOf(line);
    // Where the author's own words gave some cells a direction, or declined to, no custom overrides them.
    if (!first || first.own.derived?.better || [...line.values()].some(({ cell }) => /^[a-z]/.test(cell.remark)))
      continue;
    const better =
      (first.derived && againstRival(sheet, line, column, values)) ??
      ofRates(first, values) ??
      ofNamedMetric(first, line);
    for (const { measurement } of line.values()) measurement.better = better;
  }
}
