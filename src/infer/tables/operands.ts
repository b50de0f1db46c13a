/** Arithmetic between whole columns. */
import { groupBy } from '../../model/group.ts';
import { orientationOf, type Orientation } from '../../quantity/arithmetic.ts';
import type { Direction } from '../../model/table.ts';
import { isValue, unanimous, type Entry } from './entries.ts';
import type { Sheet } from './sheet.ts';
import { CHANGE } from './vocabulary/columns.ts';
import { HARDWARE } from './vocabulary/sides.ts';

/** Searching pairs of columns is quadratic, so only so many are tried, on so many rows. */
const MOST_COLUMNS = 12;
export const MOST_ROWS = 24;

export type Line = Map<number, Entry>;

const opposite = (direction: Direction): Direction => (direction === 'higher' ? 'lower' : 'higher');
export const orient = (direction: Direction | null, orientation: Orientation): Direction | null =>
  direction === null || orientation === 0 ? null : orientation > 0 ? direction : opposite(direction);
export const isComparison = ({ figure }: Entry): boolean => figure.role === 'ratio' || figure.role === 'delta';

/** What nearly all of the fits agree on. */
export function agree(fits: (Orientation | null)[]): Orientation | null {
  const found = fits.filter((one) => one !== null);
  if (found.length === 0 || found.length < fits.length * 0.75) return null;
  return unanimous(found.filter((one) => one !== 0)) ?? 0;
}

export function fitLines(figures: Line, base: Line, subject: Line): Orientation | null {
  const fits: (Orientation | null)[] = [];
  for (const [row, entry] of figures) {
    const [from, to] = [base.get(row), subject.get(row)];
    if (from && to) fits.push(orientationOf(entry.figure, from.figure, to.figure));
    if (fits.length === MOST_ROWS) break;
  }
  return agree(fits);
}

/** The first number of each cell, by column and then by row. */
export function linesOf(entries: Entry[]): [number, Line][] {
  const columns = groupBy(
    entries.filter(({ place, stage }) => place === 0 && stage === 0),
    ({ figure }) => figure.column,
  );
  return [...columns]
    .sort(([a], [b]) => a - b)
    .slice(0, MOST_COLUMNS)
    .map(([column, members]) => [column, new Map(members.map((entry) => [entry.figure.row, entry]))]);
}

export const firstIn = (line: Line): Entry | undefined => line.values().next().value;

/** Whether a column of changes follows from a base to a subject. */
function followsFrom(sheet: Sheet, figures: Line, base: Line, subject: Line): boolean {
  const orientation = fitLines(figures, base, subject);
  const said = firstIn(figures)?.derived?.better;
  const better = firstIn(subject)?.said?.value;
  // A plain change rises with its subject. A speed-up rises when its subject gets better.
  const isSpeedUp =
    better === 'lower' && [...figures.values()].every(({ figure }) => figure.role === 'ratio' && figure.value > 1);
  if (orientation === null || !said) return orientation === 1 || (orientation === -1 && isSpeedUp);
  return !better || sheet.layout === 'metric-per-row' || orient(better, orientation) === said;
}

/** Two columns with no side in their headers are a before and an after when a column of changes follows from them. */
export function findChangedColumns(sheet: Sheet, entries: Entry[]): [number, number][] {
  const headsChanges = sheet.headers.map(({ derived, folded }) => derived !== null && CHANGE.test(folded));
  // Signed percentages need no header to be changes.
  const isChange = ({ figure: { column, role } }: Entry): boolean =>
    headsChanges[column] || (role === 'delta' && sheet.headers[column]?.folded === '');
  const figures = linesOf(entries.filter((entry) => isComparison(entry) && isChange(entry)));
  const values = figures.length > 0 ? linesOf(entries.filter(isValue)) : [];
  const isHardware = (column: number): boolean => HARDWARE.test(sheet.headers[column]?.core ?? '');
  return figures.flatMap(([column, line]): [number, number][] => {
    const earlier = values.filter(([index]) => index < column);
    const [right, subject] = earlier.pop() ?? [];
    if (right === undefined || !subject || isHardware(right)) return [];
    // The base is the one that is called so, as in `base | A | Δ | B | Δ`, or else the column before.
    // `Δ vs` compares rivals too, so there the base must be called so.
    const beside = /\bvs\b/.test(sheet.headers[column]?.folded ?? '') ? [] : earlier.slice(-1);
    const bases = [...earlier.filter(([index]) => sheet.headers[index]?.side === 'before').toReversed(), ...beside];
    const [left] = bases.find(([index, base]) => !isHardware(index) && followsFrom(sheet, line, base, subject)) ?? [];
    return left === undefined ? [] : [[left, right]];
  });
}

/** In `v0 | v1 | v2 | Δ`, the words pair the last two, but the column of changes says what `v2` was compared with. */
export function withStatedBases(entries: Entry[], pairs: [number, number][]): [number, number][] {
  const changes = new Map(linesOf(entries.filter(({ figure }) => figure.role === 'delta')));
  const values = new Map(changes.size > 0 ? linesOf(entries.filter(isValue)) : []);
  return pairs.map(([before, after]) => {
    const [figures, subject] = [changes.get(after + 1), values.get(after)];
    if (!figures || !subject) return [before, after];
    const fitting = [...values].flatMap(([column, base]) =>
      column < after && fitLines(figures, base, subject) === 1 ? column : [],
    );
    return [fitting.includes(before) ? before : (fitting[0] ?? before), after];
  });
}
