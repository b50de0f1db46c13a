/** Finds the two figures that each ratio or delta was worked out from. Directions, baselines and `check` all use the answer. */
import { groupBy } from '../../model/group.ts';
import { orientationOf } from '../../quantity/arithmetic.ts';
import { isValue, type Entry } from './entries.ts';
import { agree, firstIn, isComparison, linesOf, MOST_ROWS, orient, type Line } from './operands.ts';
import type { Phrase } from './phrase.ts';
import type { Sheet } from './sheet.ts';
import { giveUnit } from './units.ts';
import { AGAINST_BASELINE } from './vocabulary/columns.ts';
import { OURS, RIVAL } from './vocabulary/directions.ts';
import { HARDWARE } from './vocabulary/sides.ts';

type Pair = [base: Entry | null | undefined, subject: Entry | undefined];

/** One guess at the operands of all the figures of a column. */
interface Guess {
  rule: string;
  operandsOf(figure: Entry): Pair;
}

const fitOf = ({ figure }: Entry, [base, subject]: Pair) =>
  base && subject && base !== subject ? orientationOf(figure, base.figure, subject.figure) : undefined;

const isNeutral = ({ figure }: Entry): boolean => figure.value === (figure.role === 'ratio' ? 1 : 0);

/** Whether `vs NEON` or `new/NEON` makes a column the base. */
function isNamedBase(figure: Phrase, base: Phrase): boolean {
  if (base.side === 'before' && AGAINST_BASELINE.test(figure.folded)) return true;
  const named = /(?:\bvs\.?|\/|÷| [−-] |relative to|over) ?(.+)$/.exec(figure.core)?.[1];
  return named !== undefined && base.core !== '' && (base.core.includes(named) || named.includes(base.core));
}

/** Above zero for the author's own work, and below for what it is held against. */
const standing = (header: Phrase): number =>
  Number(OURS.test(header.core)) - Number(RIVAL.test(header.core) || header.side === 'before');

/** A base row is one whose ratio is 1, whose delta is 0, or that has none: for the table, or for the rows below it. */
function* rowGuesses(figures: Entry[], line: Line): Generator<Guess> {
  const byRow = new Map(figures.map((entry) => [entry.figure.row, entry]));
  const only = line.get(figures.find(isNeutral)?.figure.row ?? [...line.keys()].find((row) => !byRow.has(row)) ?? -1);
  yield { rule: 'base-row', operandsOf: ({ figure }) => [only, line.get(figure.row)] };
  // One figure fits some pair of rows by chance.
  if (figures.length < 2) return;
  const heads = new Map<number, Entry | undefined>();
  let head: Entry | undefined;
  for (const [row, entry] of line) {
    const figure = byRow.get(row);
    heads.set(row, (head = !figure || isNeutral(figure) ? entry : head));
  }
  yield { rule: 'base-row', operandsOf: ({ figure }) => [heads.get(figure.row), line.get(figure.row)] };
  yield { rule: 'row-above', operandsOf: ({ figure }) => [line.get(figure.row - 1), line.get(figure.row)] };
}

/** Likeliest first. */
function* guessesFor(
  sheet: Sheet,
  figures: Entry[],
  values: [number, Line][],
  afters: Map<string, Entry[]>,
): Generator<Guess> {
  const first = figures[0] as Entry;
  const { column } = first.figure;
  const headerAt = (index: number): Phrase => sheet.headers[index] as Phrase;
  const header = headerAt(column);
  const linked = (key: (entry: Entry) => string, isBefore: (after: Entry, figure: Entry) => boolean): Guess => ({
    rule: 'pair',
    operandsOf(figure) {
      const nearest = (afters.get(key(figure)) ?? [])
        .slice(0, MOST_ROWS)
        .filter((after) => isBefore(after, figure))
        .slice(-4)
        .reverse();
      const after = nearest.find((one) => typeof fitOf(figure, [one.before, one]) === 'number') ?? nearest[0];
      return [after?.before, after];
    },
  });
  yield linked(
    ({ figure }) => `r${figure.row}`,
    (after) => after.figure.column <= column,
  );
  if (!header.derived && !first.aside) {
    yield linked(
      () => `c${column}`,
      (after, { figure }) => after.figure.row < figure.row,
    );
    if (!/ [/÷] /.test(header.folded) && first.unitRule !== 'arithmetic' && first.derived?.role !== 'delta') return;
  }
  if (sheet.headers.some(({ core }) => HARDWARE.test(core))) return;
  const across = (rule: string, base: Line, subject: Line): Guess => ({
    rule,
    operandsOf: ({ figure }) => [base.get(figure.row), subject.get(figure.row)],
  });
  if (first.aside) {
    const own = values.find(([index]) => index === column)?.[1];
    if (!own) return;
    for (const [, base] of values) yield across('base-column', base, own);
    yield { rule: 'base-row', operandsOf: ({ figure }) => [firstIn(own), own.get(figure.row)] };
    return;
  }
  const nearest = values.toSorted(([a], [b]) => Math.abs(a - column + 0.25) - Math.abs(b - column + 0.25));
  const pairs = nearest.flatMap(([one, subject]) =>
    nearest.flatMap(([other, base]) =>
      one === other ? [] : [{ base, subject, from: headerAt(other), to: headerAt(one) }],
    ),
  );
  for (const { base, subject, from } of pairs)
    if (isNamedBase(header, from)) yield across('base-column', base, subject);
  for (const { base, subject, from, to } of pairs)
    if (standing(to) > standing(from)) yield across('base-column', base, subject);
  if (sheet.layout === 'metric-per-column') for (const [, line] of nearest) yield* rowGuesses(figures, line);
  for (const { base, subject } of pairs) yield across('two-columns', base, subject);
}

/** With `ofMost`, a guess that speaks of only a few of the figures, as one pair of rows does, is passed over. */
function adopt(figures: Entry[], { rule, operandsOf }: Guess, ofMost: boolean): boolean {
  const fits = figures.slice(0, MOST_ROWS).map((figure) => fitOf(figure, operandsOf(figure)));
  const tried = fits.filter((fit) => fit !== undefined);
  if (ofMost && tried.length * 2 < fits.length) return false;
  const shared = agree(tried);
  // `2× faster` above `2× slower` runs both ways, and so may rows of unlike metrics that are signed so that plus is a win.
  if (shared === null || (shared === 0 && rule !== 'pair' && !fits.includes(1) && !fits.includes(-1))) return false;
  for (const entry of figures) {
    const [base, subject] = operandsOf(entry);
    const fit = fitOf(entry, [base, subject]);
    if (!base || !subject || fit === undefined) continue;
    const orientation = rule === 'pair' && fit === null ? 0 : fit || shared;
    entry.operands = { base, subject, orientation, fits: fit !== null, rule };
    if (entry.figure.unit === null && subject.figure.unit !== null && entry.figure.role === 'delta') {
      giveUnit(entry, subject.figure.unit === '%' ? 'pp' : subject.figure.unit, 'column', 'arithmetic');
      entry.figure.metric = subject.figure.metric;
    }
  }
  if (rule === 'two-columns') chooseSubject(figures, shared);
  return true;
}

/** Of two columns that no word tells apart, the subject is the one that a speed-up is of. Of any other figure it is the one on top, and no direction follows. */
function chooseSubject(figures: Entry[], orientation: 1 | -1 | 0): void {
  const { derived, operands } = figures.find((entry) => entry.operands) ?? {};
  const follows = orient(operands?.subject.said?.value ?? null, orientation);
  const isOpen = !derived?.better || !follows || figures.some(({ cell }) => /^[a-z]/.test(cell.remark));
  for (const entry of figures) {
    const found = entry.operands;
    if (found && isOpen)
      entry.operands = {
        ...found,
        ...(found.orientation < 0 && { base: found.subject, subject: found.base }),
        orientation: 0,
      };
    else if (found && follows !== derived?.better)
      entry.operands = { ...found, base: found.subject, subject: found.base, orientation: orientation > 0 ? -1 : 1 };
  }
}

/** A share is a ratio written as a percentage. */
function follows(entry: Entry, pair: Pair): boolean | undefined {
  const { figure } = entry;
  const fit = fitOf(entry, pair);
  if (fit !== null || figure.unit !== '%') return fit === undefined ? undefined : fit !== null;
  const ratio = { ...figure, unit: 'x', value: figure.value / 100, resolution: figure.resolution / 100 };
  return fitOf({ ...entry, figure: ratio }, pair) !== null;
}

/** Any two of `lines`, at the figure's own place in them. */
const pairGuesses = (lines: Line[], way: 'row' | 'column'): Guess[] =>
  lines.flatMap((base, index) =>
    lines.slice(index + 1).map((subject) => ({
      rule: 'two-lines',
      operandsOf: ({ figure }: Entry): Pair => [base.get(figure[way]), subject.get(figure[way])],
    })),
  );

type Likely = Map<Entry, { base: Entry; subject: Entry }>;

/** Gives the figures the guess that most of them follow, if nearly all do. A before and its after need no other rows. */
function adoptLikeliest(figures: Entry[], guesses: Guess[], likely: Likely): void {
  const sample = figures.slice(0, MOST_ROWS);
  let [best, most] = [undefined as Guess | undefined, -1];
  for (const guess of guesses) {
    let [fits, misses] = [0, 0];
    for (const figure of sample) {
      const fit = follows(figure, guess.operandsOf(figure));
      if (fit) fits++;
      else if (fit === false && ++misses > fits + 2) break;
    }
    const isEnough = fits > 0 || (guess.rule === 'pair' && misses === 1);
    if (isEnough && fits > most && misses <= Math.max(1, fits / 4)) [best, most] = [guess, fits];
  }
  for (const figure of figures) {
    const [base, subject] = best?.operandsOf(figure) ?? [];
    if (base && subject && base !== subject) likely.set(figure, { base, subject });
  }
}

/** How many rows above a row of ratios may hold its operands. */
const ROWS_ABOVE = 6;

/** Sets the operands that are sure. Gives the likely ones of the other figures, which only `check` is to use. */
export function solve(sheet: Sheet, entries: Entry[]): Likely {
  const likely: Likely = new Map();
  const figures = entries.filter(
    (entry) => (isComparison(entry) || entry.figure.role === 'share') && !entry.figure.side,
  );
  if (figures.length === 0) return likely;
  const values = linesOf(entries.filter(isValue));
  const linked = entries.filter((entry) => entry.before && isValue(entry));
  const afters = new Map([
    ...groupBy(linked, ({ figure }) => `r${figure.row}`),
    ...groupBy(linked, ({ figure }) => `c${figure.column}`),
  ]);
  const columns = values.map(([, line]) => line);
  for (const line of groupBy(
    figures,
    ({ figure, place, aside }) => `${figure.column} ${figure.role} ${place} ${aside}`,
  ).values()) {
    const guesses = [...guessesFor(sheet, line, values, afters)];
    if (line.every(isComparison) && [true, false].some((ofMost) => guesses.some((guess) => adopt(line, guess, ofMost))))
      continue;
    const totals = columns.map((column): Guess => {
      const last = [...column.values()].at(-1);
      return { rule: 'last-row', operandsOf: ({ figure }) => [last, column.get(figure.row)] };
    });
    adoptLikeliest(
      line,
      [
        ...guesses,
        ...pairGuesses(columns, 'row'),
        ...columns.flatMap((column) => [...rowGuesses(line, column)]),
        ...totals,
      ],
      likely,
    );
  }

  const rows = groupBy(
    entries.filter((entry) => isValue(entry) && entry.place === 0),
    ({ figure }) => figure.row,
  );
  for (const [row, line] of groupBy(
    figures.filter((entry) => !entry.operands),
    ({ figure }) => figure.row,
  )) {
    if (line.length < Math.max(2, rows.get(row)?.length ?? 0)) continue;
    const above = Array.from({ length: ROWS_ABOVE }, (_, index) => rows.get(row - index - 1) ?? []);
    adoptLikeliest(
      line,
      pairGuesses(
        above.map((cells) => new Map(cells.map((entry) => [entry.figure.column, entry]))),
        'column',
      ),
      likely,
    );
  }
  return likely;
}
