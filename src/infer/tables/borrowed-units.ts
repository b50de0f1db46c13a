/** Units for whole columns that state none: from the hint, a sibling column, or the text around the table. */
import { parseQuantity } from '../../model/quantity/parse.ts';
import type { Hint } from '../../model/schema/hint.ts';
import type { Echoes } from './echoes.ts';
import { groupBy, isValue, unanimous, type Entry } from './entries.ts';
import { namesMetric, type Phrase } from './phrase.ts';
import { roleOf } from './roles.ts';
import type { Sheet } from './sheet.ts';
import { subjectOf } from './spread.ts';
import type { Surroundings } from './surroundings.ts';
import { admits, giveUnit, isBare, near } from './units.ts';
import { ERROR_HEADER, EXTREME } from './vocabulary/columns.ts';

/** The values of one column, or of one row where a metric runs along each row. */
export interface Series {
  index: number;
  phrase: Phrase;
  entries: Entry[];
  first: Entry;
  /** The median of their sizes. */
  typical: number;
  whole: boolean;
}

export function valueSeries(entries: Entry[]): Series[] {
  const groups = groupBy(
    entries.filter((entry) => isValue(entry) && !entry.aside),
    ({ series }) => series,
  );
  return [...groups]
    .sort(([a], [b]) => a - b)
    .flatMap(([index, members]) => {
      const [first] = members;
      const sizes = Float64Array.from(members, ({ measurement }) => Math.abs(measurement.value)).sort();
      const whole = members.every(({ measurement }) => measurement.resolution >= 1);
      return first
        ? [{ index, phrase: first.own, entries: members, first, typical: sizes[sizes.length >> 1] ?? 0, whole }]
        : [];
    });
}

const unitOf = ({ entries }: Series): string | null =>
  unanimous(entries.filter(({ place }) => place === 0).map(({ measurement }) => measurement.unit));

const isStatistic = ({ statistic, folded }: Phrase): boolean =>
  statistic !== null || EXTREME.test(folded) || /^per[ -]/.test(folded);

interface Donor extends Series {
  unit: string;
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
        /^per[ -]/.test(phrase.folded) ||
        (phrase.side !== null && donor.phrase.side !== null)) &&
      near(donor.typical, typical, phrase.side || /^per[ -]/.test(phrase.folded) ? 10 : 3),
  },
  {
    reason: 'The headers name cases, and one column writes the unit for all',
    lends: (donor, bare) =>
      donor.first.measurement.unitSource !== 'header' &&
      donor.unit !== '%' &&
      !namesMetric(donor.phrase) &&
      !namesMetric(bare.phrase) &&
      (!bare.whole || donor.whole) &&
      near(donor.typical, bare.typical, bare.whole ? 3 : 30),
  },
];

function fill({ entries }: Series, unit: string, source: 'column' | 'context' | 'hint'): void {
  for (const entry of entries) {
    if (!isBare(entry) || (source !== 'hint' && !admits(entry, unit))) continue;
    giveUnit(entry, unit, source);
    entry.measurement.role = roleOf(entry);
  }
}

const allBare = ({ entries }: Series): boolean => entries.every(isBare);

function fromSiblings(all: Series[]): void {
  const donors = all.flatMap((series): Donor[] => {
    const unit = unitOf(series);
    return unit === null ? [] : [{ ...series, unit }];
  });
  for (const bare of all.filter(allBare)) {
    // Nearest first, and the left before the right.
    const distance = ({ index }: Series): number => (index < bare.index ? bare.index - index : all.length + index);
    const nearest = donors.toSorted((a, b) => distance(a) - distance(b));
    const donor = LOANS.reduce<Donor | undefined>(
      (found, { lends }) => found ?? nearest.find((one) => lends(one, bare)),
      undefined,
    );
    if (donor) fill(bare, donor.unit, 'column');
  }
}

/** The bare series that words about the whole table may be taken to describe. */
export function undescribed(sheet: Sheet, all: Series[]): Series[] {
  const bare = all.filter(allBare);
  const headed = all.some(({ phrase }) => namesMetric(phrase));
  const fractional = bare.filter(({ whole, phrase }) => !whole && !namesMetric(phrase));
  return bare.filter(({ phrase, whole, typical, index }) => {
    if (phrase.sense) return true;
    if (sheet.layout === 'metric-per-row') return false;
    // Where some headers name a metric, a header that we do not know probably names another.
    if (headed && !isStatistic(phrase) && phrase.side === null && !sheet.positions.has(index)) return false;
    // A column of whole numbers among fractions is a count, unless it is of their size.
    return (
      !whole ||
      fractional.length === 0 ||
      (typical > 99 && fractional.some((other) => near(other.typical, typical, 10)))
    );
  });
}

export function borrowUnits(sheet: Sheet, entries: Entry[], hint: Hint, around: Surroundings, echoes: Echoes): void {
  if (!entries.some(isBare)) return;
  const all = valueSeries(entries);
  if (hint.unit !== undefined) {
    const unit = parseQuantity(`1 ${hint.unit}`, 'point')?.unit ?? hint.unit;
    // The author means the columns that could be in this unit, if there are any.
    const fitting = all.filter(({ first }) => admits(first, unit));
    for (const entry of entries)
      if (entry.measurement.unitSource === 'column' && entry.cell.parts.length === 1 && admits(entry, unit))
        entry.measurement.unit = null;
    for (const series of fitting.length > 0 ? fitting : all) fill(series, unit, 'hint');
    return;
  }
  if (sheet.layout === 'metric-per-column') fromSiblings(all);

  const open = undescribed(sheet, all);
  if (open.length === 0) return;
  const stated = around.unit();
  const echoed = unanimous(open.flatMap((series) => echoes.unitOf(series) ?? []));
  const unit = stated?.firm ? stated.unit : (echoed ?? stated?.unit);
  if (!unit) return;
  const plausible = unit !== 'x' || open.every(({ typical, whole }) => !whole && typical > 0.01 && typical < 100);
  // A sentence that names the unit of one column says nothing of a column whose numbers are of another size.
  const taken = all.filter((series) => unitOf(series) === unit);
  for (const series of plausible ? open : []) {
    if (taken.length === 0 || taken.some(({ typical }) => near(typical, series.typical, 10)))
      fill(series, unit, 'context');
  }
}
