/**
 * Finds what a ratio or delta was worked out from. One author's +14% is a loss and the next one's a win, so its direction
 * comes from its operands; and a "speed-up" tells the direction of operands that have none.
 */
import { convert } from '../../model/quantity/units.ts';
import type { Direction, Measurement } from '../../model/table.ts';
import { groupBy, isValue, unanimous, type Entry } from './entries.ts';
import type { Phrase } from './phrase.ts';
import { isSigned } from './roles.ts';
import type { Sheet } from './sheet.ts';
import { giveUnit } from './units.ts';
import { CHANGE } from './vocabulary/columns.ts';

/** Searching pairs of columns is quadratic, so only so many are tried, on so many rows. */
const MOST_COLUMNS = 12;
const MOST_ROWS = 24;

/** 1 when the figure rises with its subject, −1 when it falls, and 0 when it fits but cannot tell. */
type Orientation = 1 | -1 | 0;
type Line = Map<number, Entry>;

const opposite = (direction: Direction): Direction => (direction === 'higher' ? 'lower' : 'higher');
const orient = (direction: Direction | null, orientation: Orientation): Direction | null =>
  direction === null || orientation === 0 ? null : orientation > 0 ? direction : opposite(direction);
const isComparison = ({ measurement }: Entry): boolean => measurement.role === 'ratio' || measurement.role === 'delta';

/** Null when the figure does not follow from the two, allowing for rounding. */
function fit(figure: Measurement, base: Measurement, subject: Measurement): Orientation | null {
  const value = convert(subject.value, subject.unit, base.unit);
  if (value === null || base === subject) return null;
  const slack = (base.resolution / Math.abs(base.value) + subject.resolution / Math.abs(subject.value)) / 2 + 0.002;
  const ratio = value / base.value;
  const forms = (rising: number[], falling: number[], scale: number): Orientation | null => {
    const [up, down] = [rising, falling].map((all) =>
      all.some((one) => Math.abs(one - figure.value) <= figure.resolution + scale),
    );
    return up && down ? 0 : up ? 1 : down ? -1 : null;
  };
  if (figure.role === 'ratio') return forms([ratio], [1 / ratio], slack * Math.abs(figure.value));
  if (figure.unit === '%')
    return forms(
      [(ratio - 1) * 100, (1 - 1 / ratio) * 100],
      [(1 - ratio) * 100, (1 / ratio - 1) * 100],
      slack * (100 + Math.abs(figure.value)),
    );
  const difference =
    figure.unit === null || figure.unit === 'pp'
      ? value - base.value
      : convert(value - base.value, base.unit, figure.unit);
  return difference === null ? null : forms([difference], [-difference], figure.unit === null ? base.resolution : 0);
}

/** What nearly all of the fits agree on. */
function agree(fits: (Orientation | null)[]): Orientation | null {
  const found = fits.filter((one) => one !== null);
  if (found.length === 0 || found.length < fits.length * 0.75) return null;
  return unanimous(found.filter((one) => one !== 0)) ?? 0;
}

function fitLines(figures: Line, base: Line, subject: Line): Orientation | null {
  const fits: (Orientation | null)[] = [];
  for (const [row, figure] of figures) {
    const [from, to] = [base.get(row), subject.get(row)];
    if (from && to) fits.push(fit(figure.measurement, from.measurement, to.measurement));
    if (fits.length === MOST_ROWS) break;
  }
  return agree(fits);
}

/** The first number of each cell, by column and then by row. */
function linesOf(entries: Entry[]): [number, Line][] {
  const columns = groupBy(
    entries.filter(({ place, stage }) => place === 0 && stage === 0),
    ({ measurement }) => measurement.column,
  );
  return [...columns]
    .sort(([a], [b]) => a - b)
    .slice(0, MOST_COLUMNS)
    .map(([column, members]) => [column, new Map(members.map((entry) => [entry.measurement.row, entry]))]);
}

const firstOf = (line: Line): Entry | undefined => line.values().next().value;

/** Two columns with no side in their headers are a before and an after when a column of changes follows from them. */
export function findChangedColumns(sheet: Sheet, entries: Entry[]): [number, number][] {
  const figures = linesOf(
    entries.filter(
      (entry) => isComparison(entry) && CHANGE.test(sheet.headers[entry.measurement.column]?.folded ?? ''),
    ),
  );
  const values = figures.length > 0 ? linesOf(entries.filter(isValue)) : [];
  return figures.flatMap(([column, line]): [number, number][] => {
    const [[left, base] = [], [right, subject] = []] = values.filter(([index]) => index < column).slice(-2);
    if (left === undefined || right === undefined || !base || !subject) return [];
    const orientation = fitLines(line, base, subject);
    const figure = firstOf(line);
    const said = figure?.derived?.better;
    const better = firstOf(subject)?.measurement.better;
    // A plain change rises with its subject. A speed-up rises when its subject gets better.
    const leftIsBase =
      orientation !== null &&
      (said ? !better || sheet.layout === 'metric-per-row' || orient(better, orientation) === said : orientation === 1);
    return leftIsBase && !/\bvs\b/.test(sheet.headers[column]?.folded ?? '') ? [[left, right]] : [];
  });
}

function settle(figure: Entry, subject: Measurement, orientation: Orientation): void {
  const { measurement } = figure;
  if (measurement.unit === null && subject.unit !== null && measurement.role === 'delta') {
    giveUnit(figure, subject.unit === '%' ? 'pp' : subject.unit, 'column');
    measurement.metric = subject.metric;
  }
  // With no sign, a delta may be a size only.
  if (measurement.role === 'ratio' || isSigned(measurement)) measurement.better ??= orient(subject.better, orientation);
}

/** Figures beside a linked pair: `18,822 → 18,576 (−1.3%)`, or `before | after | change`. */
function explainByPairs(entries: Entry[]): Set<Entry> {
  const explained = new Set<Entry>();
  const afters = groupBy(
    entries.filter((entry) => entry.before && isValue(entry)),
    ({ measurement }) => measurement.row,
  );
  const figures = entries.filter(
    (entry) => isComparison(entry) && !entry.measurement.side && afters.has(entry.measurement.row),
  );
  for (const line of groupBy(
    figures,
    ({ measurement, place, aside }) => `${measurement.column} ${place} ${aside}`,
  ).values()) {
    const matches = line.map((figure) => {
      const nearest =
        afters
          .get(figure.measurement.row)
          ?.filter(({ measurement }) => measurement.column <= figure.measurement.column)
          .slice(-4)
          .reverse() ?? [];
      const fits = nearest.map((after) => ({
        figure,
        after,
        orientation: after.before && fit(figure.measurement, after.before.measurement, after.measurement),
      }));
      return fits.find(({ orientation }) => orientation !== null) ?? { figure, after: null, orientation: null };
    });
    const shared = agree(matches.map(({ orientation }) => orientation));
    for (const { figure, after, orientation } of shared === null ? [] : matches) {
      if (!after?.before || orientation === null) continue;
      explained.add(figure);
      const said = figure.derived?.better;
      if (said && after.measurement.better === null && after.measurement.metric === 'other')
        after.measurement.better = after.before.measurement.better = orient(said, shared ?? 0);
      // Rows of unlike metrics may each be signed so that plus is a win.
      settle(figure, after.measurement, orientation || (shared ?? 0));
    }
  }
  return explained;
}

/** Whether `vs NEON` or `new/NEON` makes a column the base. */
function isNamedBase(figure: Phrase, base: Phrase): boolean {
  const named = /(?:\bvs\.?|\/|÷|relative to|over) ?(.+)$/.exec(figure.core)?.[1];
  return named !== undefined && base.core !== '' && (base.core.includes(named) || named.includes(base.core));
}

function explainByColumns(sheet: Sheet, line: Line, header: Phrase, values: [number, Line][]): boolean {
  for (const [, base] of values.filter(([column]) => isNamedBase(header, sheet.headers[column] ?? header))) {
    for (const [, subject] of values) {
      const orientation = fitLines(line, base, subject);
      if (!orientation) continue;
      for (const [row, figure] of line) {
        const operand = subject.get(row)?.measurement;
        if (operand) settle(figure, operand, orientation);
      }
      return true;
    }
  }
  return false;
}

/** Each row against the one whose ratio is 1, whose delta is 0, or that has none. */
function explainByRows(line: Line, column: number, values: [number, Line][]): void {
  const neutral = [...line].find(
    ([, { measurement }]) => measurement.value === (measurement.role === 'ratio' ? 1 : 0),
  )?.[0];
  for (const [, operands] of values.toSorted(([a], [b]) => Math.abs(a - column + 0.25) - Math.abs(b - column + 0.25))) {
    const base = operands.get(neutral ?? [...operands.keys()].find((row) => !line.has(row)) ?? -1);
    const others = new Map([...operands].filter(([, entry]) => entry !== base));
    const orientation = base && fitLines(line, new Map([...others.keys()].map((row) => [row, base])), others);
    if (!base || !orientation) continue;
    for (const figure of line.values()) settle(figure, base.measurement, orientation);
    return;
  }
}

export function explainComparisons(sheet: Sheet, entries: Entry[]): void {
  if (!entries.some(isComparison)) return;
  const explained = explainByPairs(entries);
  const values = linesOf(entries.filter(isValue));
  for (const [column, line] of linesOf(entries.filter((entry) => isComparison(entry) && !explained.has(entry)))) {
    const header = sheet.headers[column];
    if (header && !explainByColumns(sheet, line, header, values) && sheet.layout === 'metric-per-column')
      explainByRows(line, column, values);
  }
}
