/**
 * Finds what a ratio or delta was worked out from. One author's +14% is a loss and the next one's a win, so its direction
 * comes from its operands; and a "speed-up" tells the direction of operands that have none.
 */
import type { Observation } from '../../model/table.ts';
import { groupBy, isValue, type Entry } from './entries.ts';
import {
  agree,
  firstOf,
  fit,
  fitLines,
  isComparison,
  linesOf,
  orient,
  type Line,
  type Orientation,
} from './operands.ts';
import type { Phrase } from './phrase.ts';
import { isSigned } from './roles.ts';
import type { Sheet } from './sheet.ts';
import { giveUnit } from './units.ts';
import { AGAINST_BASELINE } from './vocabulary/columns.ts';

function settle(figure: Entry, subject: Observation, orientation: Orientation): void {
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
  if (base.side === 'before' && AGAINST_BASELINE.test(figure.folded)) return true;
  const named = /(?:\bvs\.?|\/|÷|relative to|over) ?(.+)$/.exec(figure.core)?.[1];
  return named !== undefined && base.core !== '' && (base.core.includes(named) || named.includes(base.core));
}

function explainByColumns(sheet: Sheet, line: Line, header: Phrase, values: [number, Line][]): boolean {
  for (const [, base] of values.filter(([column]) => isNamedBase(header, sheet.headers[column] ?? header))) {
    for (const [, subject] of values) {
      const orientation = fitLines(line, base, subject);
      if (!orientation) continue;
      directOperands(line, [base, subject], orientation);
      for (const [row, figure] of line) {
        const operand = subject.get(row)?.measurement;
        if (operand) settle(figure, operand, orientation);
      }
      return true;
    }
  }
  return false;
}

const isNeutral = ({ measurement }: Entry): boolean => measurement.value === (measurement.role === 'ratio' ? 1 : 0);

/** Which row each is compared with. A base is a row whose ratio is 1, whose delta is 0, or that has none. */
const BASES: { reason: string; of(line: Line, operands: Line): Line }[] = [
  {
    reason: 'One base for the table',
    of(line, operands) {
      const row =
        [...line].find(([, figure]) => isNeutral(figure))?.[0] ?? [...operands.keys()].find((one) => !line.has(one));
      const base = operands.get(row ?? -1);
      return new Map([...operands].flatMap(([one, entry]) => (base && entry !== base ? [[one, base]] : [])));
    },
  },
  {
    reason: 'A base at the head of each group of rows',
    of(line, operands) {
      const bases: Line = new Map();
      let base: Entry | undefined;
      for (const [row, entry] of operands) {
        const figure = line.get(row);
        if (!figure || isNeutral(figure)) base = entry;
        else if (base) bases.set(row, base);
      }
      return bases;
    },
  },
  {
    reason: 'The row above',
    of: (_, operands) => new Map([...operands].map(([row, entry]) => [row + 1, entry])),
  },
];

/** Values with no direction of their own get one from a speed-up that follows from them. */
function directOperands(line: Line, operands: Line[], orientation: Orientation): void {
  const said = firstOf(line)?.derived?.better;
  for (const { measurement } of said ? operands.flatMap((one) => [...one.values()]) : [])
    if (measurement.metric === 'other') measurement.better ??= orient(said ?? null, orientation);
}

function explainByRows(line: Line, column: number, values: [number, Line][]): void {
  const nearest = values.toSorted(([a], [b]) => Math.abs(a - column + 0.25) - Math.abs(b - column + 0.25));
  for (const [nth, bases] of BASES.entries()) {
    // One figure fits some pair of rows by chance.
    if (nth > 0 && line.size < 2) return;
    for (const [, operands] of nearest) {
      const orientation = fitLines(line, bases.of(line, operands), operands);
      const subject = firstOf(operands)?.measurement;
      if (!orientation || !subject) continue;
      if (line.size > 1) directOperands(line, [operands], orientation);
      for (const figure of line.values()) settle(figure, subject, orientation);
      return;
    }
  }
}

export function explainComparisons(sheet: Sheet, entries: Entry[]): void {
  if (!entries.some(isComparison)) return;
  const explained = explainByPairs(entries);
  const values = linesOf(entries.filter(isValue));
  for (const [column, line] of linesOf(entries.filter((entry) => isComparison(entry) && !explained.has(entry)))) {
    const header = sheet.headers[column];
    // `2× faster` above `2× slower`: the cells say which way each runs, and no one formula fits them.
    const isMixed = new Set([...line.values()].flatMap(({ measurement }) => measurement.better ?? [])).size > 1;
    if (header && !isMixed && !explainByColumns(sheet, line, header, values) && sheet.layout === 'metric-per-column')
      explainByRows(line, column, values);
  }
}
