/** Units for whole columns that state none: from the hint, a sibling column, or the text around the table. */
import { near, orientationOf } from '../../quantity/arithmetic.ts';
import { dimensionOf } from '../../quantity/units.ts';
import type { Hint } from '../../model/schema/hint.ts';
import type { Echoes } from './echoes.ts';
import { groupBy } from '../../model/group.ts';
import { isValue, unanimous, type Entry } from './entries.ts';
import { namesMetric, subjectOf, type Phrase } from './phrase.ts';
import { firstIn, fitLines, isComparison, linesOf, type Line } from './operands.ts';
import { roleOf } from './roles.ts';
import { allBare, isStatistic, undescribed, valueSeries, type Series } from './series.ts';
import type { Sheet } from './sheet.ts';
import type { Surroundings } from './surroundings.ts';
import { admits, giveUnit, isBare, spelledUnit } from './units.ts';
import { COUNT_OF_THINGS, ERROR_HEADER } from './vocabulary/columns.ts';
import { impliedDirection } from './vocabulary/directions.ts';
import { END_TO_END, FIRST_PART, senseOfUnit, TOKEN_TEST } from './vocabulary/metrics.ts';
import { TOTAL } from './vocabulary/rows.ts';

const unitOf = ({ entries }: Series): string | null =>
  unanimous(entries.filter(({ place }) => place === 0).map(({ figure }) => figure.unit));

interface Donor extends Series {
  unit: string;
}

/** Fractions that stay near another column's while those change severalfold. */
function follows(bare: Series, donor: Series): boolean {
  if (bare.whole || bare.entries.length < 3 || bare.entries.length !== donor.entries.length) return false;
  const sizes = donor.entries.map(({ figure }) => figure.value);
  return (
    sizes.some((size) => !near(size, sizes[0] ?? 0, 8)) &&
    bare.entries.every(({ figure }, nth) => near(figure.value, sizes[nth] ?? 0, 4))
  );
}

const LOANS: { reason: string; lends(donor: Donor, bare: Series): boolean }[] = [
  {
    reason: 'Another statistic, or the other side, of the same thing',
    lends: ({ phrase }, bare) =>
      (isStatistic(bare.phrase) || bare.phrase.side !== null) &&
      subjectOf(phrase) !== '' &&
      subjectOf(phrase) === subjectOf(bare.phrase),
  },
  {
    reason: 'A spread is in the unit of the value before it',
    lends: ({ index }, { phrase, ...bare }) =>
      index < bare.index &&
      subjectOf(phrase) === '' &&
      (phrase.statistic === 'spread' || ERROR_HEADER.test(phrase.core)),
  },
  {
    reason: 'A header that is only a statistic or a side, beside values of the same size',
    lends: (donor, { phrase, index, typical }) =>
      (isStatistic(phrase) || phrase.side !== null) &&
      !namesMetric(phrase) &&
      (donor.index < index || isStatistic(donor.phrase) || donor.phrase.side !== null) &&
      (subjectOf(phrase) === '' ||
        /^per[ -]\S+$/.test(phrase.core) ||
        (phrase.side !== null && donor.phrase.side !== null)) &&
      near(
        donor.typical,
        typical,
        phrase.side && donor.phrase.side ? 1000 : phrase.side || phrase.folded.startsWith('per') ? 10 : 3,
      ),
  },
  {
    reason: 'A word for a span of time, beside a column of cycles or time of the same size',
    lends: (donor, bare) =>
      bare.phrase.sense?.metric === 'time' &&
      admits(bare.first, donor.unit) &&
      donor.whole === bare.whole &&
      near(donor.typical, bare.typical, 3),
  },
  {
    reason: 'The headers name cases, and one column writes the unit for all',
    lends: (donor, bare) =>
      donor.first.figure.unitSource !== 'header' &&
      bare.first.cell.parts.length <= donor.first.cell.parts.length &&
      senseOfUnit(donor.unit) !== null &&
      (!bare.whole || (Math.abs(donor.index - bare.index) === 1 && dimensionOf(donor.unit) !== 'memory')) &&
      !namesMetric(donor.phrase) &&
      !isStatistic(donor.phrase) &&
      !namesMetric(bare.phrase) &&
      bare.phrase.doubtfulUnit === null &&
      (!bare.whole || (donor.whole && !COUNT_OF_THINGS.test(bare.phrase.core.split(' ').at(-1) ?? ''))) &&
      near(donor.typical, bare.typical, bare.whole || dimensionOf(donor.unit) === 'memory' ? 3 : 30),
  },
  {
    reason: 'A rival beside the one header that gives the unit, whose figures it follows from row to row',
    lends: (donor, bare) =>
      Math.abs(donor.index - bare.index) === 1 &&
      senseOfUnit(donor.unit) !== null &&
      !namesMetric(bare.phrase) &&
      impliedDirection(bare.phrase.core) === null &&
      follows(bare, donor),
  },
  {
    reason: 'Two columns that name no metric but for the unit of one, with figures of one size and precision',
    lends: (donor, bare) =>
      (Math.abs(donor.index - bare.index) === 1 || donor.phrase.side === 'before') &&
      senseOfUnit(donor.unit) !== null &&
      (donor.first.figure.unitSource === 'header' || !donor.phrase.sense) &&
      !bare.whole &&
      !namesMetric(bare.phrase) &&
      impliedDirection(bare.phrase.core) === null &&
      bare.first.figure.resolution === donor.first.figure.resolution &&
      near(donor.typical, bare.typical, donor.phrase.side === 'before' ? 5 : 1.3),
  },
  {
    reason: 'A target or a ceiling, next to results of its size',
    lends: (donor, { phrase, index, typical }) =>
      phrase.reference &&
      senseOfUnit(donor.unit) !== null &&
      Math.abs(donor.index - index) === 1 &&
      near(donor.typical, typical, 2),
  },
];

function fill({ entries }: Series, unit: string, source: 'column' | 'context' | 'hint'): void {
  for (const entry of entries) {
    if (!isBare(entry) || (source !== 'hint' && !admits(entry, unit))) continue;
    giveUnit(entry, unit, source);
    entry.figure.role = roleOf(entry);
  }
}

const topicOf = (phrase: Phrase): string => subjectOf(phrase).split(' ', 1)[0] ?? '';

function fromSiblings(all: Series[]): void {
  if (!all.some(allBare)) return;
  const donors = all.flatMap((series): Donor[] => {
    const unit = unitOf(series);
    return unit === null ? [] : [{ unit, ...series }];
  });
  const sided = all.filter(({ phrase }) => phrase.side !== null && subjectOf(phrase) !== '');
  const sides = groupBy(sided, ({ phrase }) => topicOf(phrase));
  const isPaired = ({ phrase }: Series): boolean => (sides.get(topicOf(phrase))?.length ?? 0) > 1;
  for (const bare of all.filter(allBare)) {
    // Nearest first, and the left before the right.
    const distance = ({ index }: Series): number => (index < bare.index ? bare.index - index : all.length + index);
    // Of `GPU before | GPU after | CPU before | CPU after`, each pair may be in a unit of its own.
    const related = donors.filter(
      (donor) => topicOf(donor.phrase) === topicOf(bare.phrase) || !isPaired(donor) || !isPaired(bare),
    );
    const nearest = related.toSorted((a, b) => distance(a) - distance(b));
    const donor = LOANS.reduce<Donor | undefined>(
      (found, { lends }) => found ?? nearest.find((one) => lends(one, bare)),
      undefined,
    );
    if (donor) fill(bare, donor.unit, 'column');
  }
}

/** `28 092 cycles | 25 534`: where the headers name cases, a row's unit is written once, in its first cell. */
function fromNeighbours({ headers }: Sheet, entries: Entry[]): void {
  const firsts = entries.filter((entry) => isValue(entry) && entry.place === 0 && entry.stage === 0);
  const namesCase = ({ figure }: Entry): boolean =>
    headers[figure.column] !== undefined && !namesMetric(headers[figure.column] as Phrase);
  firsts.forEach((entry, nth) => {
    const left = firsts[nth - 1];
    if (
      !left ||
      !isBare(entry) ||
      entry.declared.unit === null ||
      left.figure.row !== entry.figure.row ||
      left.figure.column !== entry.figure.column - 1
    )
      return;
    const { unit, value, resolution } = left.figure;
    const isAlike = resolution === entry.figure.resolution && value > 0 && near(value, entry.figure.value, 1.5);
    if (
      unit &&
      senseOfUnit(unit) &&
      isAlike &&
      namesCase(left) &&
      namesCase(entry) &&
      headers[left.figure.column]?.side
    )
      giveUnit(entry, unit, 'column');
  });
}

/** What the note says outright comes first, then a figure that it repeats, and only then what it merely suggests. */
function unitFromText(open: Series[], around: Surroundings, echoes: Echoes, isPasted: boolean): string | null {
  const stated = around.unit();
  const ratios = open.every(({ typical, whole }) => !whole && typical > 0.01 && typical < 100);
  if (stated?.firm) return stated.unit !== 'x' || ratios ? stated.unit : null;
  const echoed = echoes.unitOf(open, false);
  // A handful of something is a count, whatever unit was mentioned.
  if (echoed !== null || open.every(({ typical, whole }) => whole && typical < 10)) return echoed;
  if (stated?.unit === 'cycles' && open.every(({ typical }) => typical < 1)) return null;
  if (stated) return stated.unit !== 'x' || ratios ? stated.unit : null;
  // A tool's output owes nothing to the note's other tables.
  if (isPasted) return null;
  // Whole numbers may be counts, and numbers about 1 ratios, whatever else the note measures.
  if (open.every(({ whole }) => whole) || open.every(({ typical }) => typical > 0.7 && typical < 1.5)) return null;
  return unanimous(open.flatMap((series) => echoes.precedentFor(series) ?? [])) ?? echoes.unitOf(open, true);
}

/** An end-to-end time that is shorter than one of its parts is in a larger unit. */
const outscalesParts = ({ phrase, typical }: Series, open: Series[]): boolean =>
  END_TO_END.test(phrase.core) &&
  phrase.statistic !== 'spread' &&
  open.some((part) => FIRST_PART.test(part.phrase.core) && part.typical > typical * 20);

function fromText(sheet: Sheet, all: Series[], around: Surroundings, echoes: Echoes): void {
  const open = undescribed(sheet, all);
  const unit = open.length > 0 ? unitFromText(open, around, echoes, sheet.block.source !== undefined) : null;
  if (unit === null) return;
  // When a column already has the unit, the words were about that one, and reach only statistics of its size.
  const taken = all.filter((series) => unitOf(series) === unit);
  const reaches = ({ phrase, typical }: Series): boolean =>
    taken.some((other) => near(other.typical, typical, 10) && (isStatistic(phrase) || !namesMetric(other.phrase)));
  // A score is not in the unit of the figure in its brackets.
  const isOdd = ({ entries }: Series): boolean =>
    entries.some(({ cell }) => cell.remark.startsWith('(') && cell.remark.includes(` ${unit.toLowerCase()}`));
  for (const series of open)
    if ((taken.length === 0 || reaches(series)) && !outscalesParts(series, open) && !isOdd(series))
      fill(series, unit, 'context');
}

export function borrowUnits(sheet: Sheet, entries: Entry[], hint: Hint, around: Surroundings, echoes: Echoes): void {
  if (!entries.some(isBare)) return;
  const all = valueSeries(entries);
  if (hint.unit !== undefined) {
    const unit = spelledUnit(hint.unit);
    // The author means the columns that could be in this unit, if there are any.
    const fitting = all.filter(({ first }) => admits(first, unit));
    for (const entry of entries)
      if (entry.figure.unitSource === 'column' && entry.cell.parts.length === 1 && admits(entry, unit))
        entry.figure.unit = null;
    for (const series of fitting.length > 0 ? fitting : all) fill(series, unit, 'hint');
    return;
  }
  if (sheet.layout === 'metric-per-column') fromSiblings(all);
  fromNeighbours(sheet, entries);
  fromText(sheet, all, around, echoes);
  for (const series of all)
    if (TOKEN_TEST.test(series.phrase.core) && allBare(series)) fill(series, 'tok/s', 'context');
}

function markRatios(line: Line): void {
  for (const entry of line.values()) {
    giveUnit(entry, 'x', 'column', 'arithmetic');
    entry.figure.role = 'ratio';
    entry.figure.name = entry.own.written;
  }
}

/** A header such as `new/old` or `FMA:load` heads ratios when its numbers are one column over another. */
export function markQuotients(sheet: Sheet, entries: Entry[]): void {
  const isCandidate = (entry: Entry): boolean =>
    isBare(entry) && entry.figure.resolution < 1 && /\S ?[/:] ?\S/.test(sheet.headers[entry.figure.column]?.core ?? '');
  if (!entries.some(isCandidate)) return;
  const lines = linesOf(entries.filter(isValue));
  for (const [, line] of lines.filter(([, one]) => [...one.values()].every(isCandidate))) {
    // `ours/theirs RSS` says so outright, where other headers name both.
    const sides = /^(\S+) ?\/ ?(\S+)/.exec(firstIn(line)?.own.folded ?? '')?.slice(1) ?? [];
    const opensHeader = (side: string): boolean => sheet.headers.some(({ folded }) => folded.split(' ')[0] === side);
    if (sides.length > 0 && sides.every(opensHeader)) {
      markRatios(line);
      continue;
    }
    // "writes/op" is a quotient too, but of unlike things: a rate, and no comparison.
    if (/\/ ?(?:op|call|item|iter|req|row|elem)/.test(firstIn(line)?.own.core ?? '') || firstIn(line)?.own.sense)
      continue;
    const figures = new Map(
      [...line].map(([row, entry]) => [row, { ...entry, figure: { ...entry.figure, unit: 'x' } }]),
    );
    const others = lines.map(([, other]) => other).filter((other) => other !== line);
    if (others.some((base) => others.some((subject) => fitLines(figures, base, subject) === 1))) markRatios(line);
  }
}

/** A column that is one of the two before it less the other, row after row, is their difference and no third contender. */
export function markDifferences(sheet: Sheet, entries: Entry[]): void {
  const lines = sheet.layout === 'metric-per-column' ? linesOf(entries.filter(isValue)).map(([, line]) => line) : [];
  const isFine = (line: Line): boolean =>
    line.size > (firstIn(line)?.derived ? 1 : 2) &&
    [...line.values()].some(({ figure }) => Math.abs(figure.value) > figure.resolution * 20);
  for (const [nth, line] of lines.entries()) {
    const [one, other] = [lines[nth - 2], lines[nth - 1]];
    // After a total come its parts, which differ from it by one another.
    if (!one || !other || !isFine(line) || [one, other].some((some) => TOTAL.test(firstIn(some)?.own.core ?? '')))
      continue;
    const follows = [...line].every(([row, { figure }]) => {
      const [a, b] = [one.get(row)?.figure, other.get(row)?.figure];
      return a && b && figure.unit === a.unit && figure.unit !== '%' && orientationOf(figure, a, b) !== null;
    });
    if (!follows) continue;
    for (const entry of line.values()) {
      entry.derived = { role: 'delta', better: null };
      entry.figure.role = 'delta';
    }
  }
}

/** Two columns that a ratio or a percentage follows from, row after row, are in one unit. */
export function lendThroughComparisons(sheet: Sheet, entries: Entry[]): void {
  if (sheet.layout === 'metric-per-row' || !entries.some((entry) => isBare(entry) && isValue(entry))) return;
  const figures = linesOf(entries.filter((entry) => isComparison(entry) && !isBare(entry)));
  const values = figures.length > 0 ? linesOf(entries.filter(isValue)).map(([, line]) => line) : [];
  const unitOf = (line: Line): string | null => unanimous([...line.values()].map(({ figure }) => figure.unit));
  for (const bare of values.filter(
    (line) => line.size > 1 && [...line.values()].every((entry) => isBare(entry) && entry.cell.parts.length === 1),
  )) {
    const units = values.flatMap((donor) => {
      const unit = unitOf(donor);
      if (unit === null || ![...bare.values()].every((entry) => admits(entry, unit))) return [];
      const dressed: Line = new Map(
        [...bare].map(([row, entry]) => [row, { ...entry, figure: { ...entry.figure, unit } }]),
      );
      return figures.some(([, line]) => line.size > 1 && fitLines(line, dressed, donor)) ? unit : [];
    });
    const unit = unanimous(units);
    if (unit !== null) for (const entry of bare.values()) giveUnit(entry, unit, 'column', 'arithmetic');
  }
}
