/** Min, max and standard deviation columns, as the spread of the value that they stand beside. */
import { convert } from '../../quantity/units.ts';
import type { CellObservation, Statistic } from '../../model/table.ts';
import { groupBy } from '../../model/group.ts';
import { isValue, type Entry } from './entries.ts';
import { subjectOf, type Phrase } from './phrase.ts';
import type { Sheet } from './sheet.ts';
import { ERROR_HEADER } from './vocabulary/columns.ts';

export interface Spread {
  statistic: Statistic | null;
  spreadOf: number | null;
}

interface Candidate {
  column: number;
  header: Phrase;
  subject: string;
  /** By row. */
  values: Map<number, CellObservation>;
}

/** Each of a column's values less the centre's in the same row. Null when they cannot be compared. */
function offsets(column: Candidate, centre: Candidate): number[] | null {
  const found: number[] = [];
  for (const [row, { value, unit }] of column.values) {
    const middle = centre.values.get(row);
    const converted = middle && convert(value, unit, middle.unit);
    if (converted === null) return null;
    if (middle && converted !== undefined) found.push(converted - middle.value);
  }
  return found.length > 0 ? found : null;
}

const isCentral = ({ header }: Candidate): boolean => header.statistic === 'median' || header.statistic === 'mean';
const isExtreme = ({ header }: Candidate): boolean =>
  header.statistic === 'min' ||
  header.statistic === 'max' ||
  (!header.statistic && /best|worst|fastest|slowest/.test(header.core));

/** The values that a column may be the spread of, likeliest first. */
function centresFor(column: Candidate, all: Candidate[], preferred: Statistic): Candidate[] {
  const usable = all.filter(
    (other) =>
      other !== column &&
      (isCentral(other) ||
        (other.header.statistic === null && !isExtreme(other) && !ERROR_HEADER.test(other.header.core))),
  );
  const related = usable.filter(
    ({ subject, header }) =>
      (subject === column.subject && header.side === column.header.side) ||
      (column.subject === '' && column.header.side === null),
  );
  const rank = (other: Candidate): number => {
    const distance = Math.abs(other.column - column.column) + (other.column > column.column ? 0.5 : 0);
    return (
      distance +
      (other.subject === column.subject
        ? isCentral(other)
          ? other.header.statistic === preferred
            ? 0
            : 1.75
          : 500
        : 1000)
    );
  };
  return related.sort((a, b) => rank(a) - rank(b)).slice(0, 2);
}

function attachExtreme(column: Candidate, all: Candidate[]): Spread | null {
  for (const centre of centresFor(column, all, 'median')) {
    // "Best" beside a rival's column is no spread of it.
    if (!isCentral(centre) && (column.header.statistic === null || all.filter(isExtreme).length < 2)) continue;
    const found = offsets(column, centre);
    const statistic = column.header.statistic ?? (found?.some((offset) => offset > 0) ? 'max' : 'min');
    if (found?.every((offset) => (statistic === 'min' ? offset <= 0 : offset >= 0)))
      return { statistic, spreadOf: centre.column };
  }
  return null;
}

function attachError(column: Candidate, all: Candidate[], declared?: Candidate): Spread | null {
  // A spread with no name of its own follows its value.
  const [centre] = declared
    ? [declared]
    : centresFor(column, column.subject === '' ? all.filter((other) => other.column < column.column) : all, 'mean');
  if (
    column.header.statistic !== 'spread' &&
    !(centre && centre.column < column.column && (isCentral(centre) || centre.header.core === 'score'))
  )
    return null;
  const isError = !/iqr|variance|spread|range/.test(column.header.folded);
  let fits = false;
  for (const [row, spread] of column.values) {
    // `3–5` under "range" gives the ends, and not a width.
    if (spread.range) {
      const middle = centre?.values.get(row);
      if (middle?.unit === spread.unit && middle.value >= spread.range[0] && middle.value <= spread.range[1])
        middle.range ??= spread.range;
    }
    const middle = centre?.values.get(row);
    const relative = middle && spread.unit === '%' && middle.unit !== '%';
    const error = !middle
      ? null
      : relative
        ? (Math.abs(middle.value) * spread.value) / 100
        : convert(spread.value, spread.unit, middle.unit);
    if (error === null && column.header.statistic !== 'spread') continue;
    Object.assign(spread, {
      role: 'spread',
      metric: error !== null && !relative ? middle?.metric : spread.metric,
    });
    fits ||= error !== null;
    if (
      middle &&
      error !== null &&
      isError &&
      !spread.range &&
      (relative || !/\b(?:cv|rsd)\b/.test(column.header.folded))
    )
      middle.error ??= error;
  }
  return fits || column.header.statistic === 'spread'
    ? { statistic: 'spread', spreadOf: fits ? (centre?.column ?? null) : null }
    : null;
}

function attachRanges(all: Candidate[], spreads: Map<number, Spread>): void {
  for (const centre of all) {
    const [low, high] = (['min', 'max'] as const).map((statistic) =>
      all.find(
        ({ column }) => spreads.get(column)?.spreadOf === centre.column && spreads.get(column)?.statistic === statistic,
      ),
    );
    for (const [row, middle] of low && high ? centre.values : []) {
      const [from, to] = [low?.values.get(row), high?.values.get(row)].map(
        (end) => end && convert(end.value, end.unit, middle.unit),
      );
      if (typeof from === 'number' && typeof to === 'number') middle.range ??= [from, to];
    }
  }
}

/** A row of standard deviations is the spread of the row of means. */
function attachRows(entries: Entry[]): void {
  const labelOf = ({ figure, series, own, cross }: Entry): Phrase =>
    series === figure.row && own.statistic ? own : cross;
  const stated = entries.filter((entry) => isValue(entry) && entry.place === 0 && labelOf(entry).statistic);
  for (const rows of groupBy(stated, (entry) => `${entry.figure.column} ${subjectOf(labelOf(entry))}`).values()) {
    const [mean, spread] = ['mean', 'spread'].map(
      (kind) => rows.find((entry) => labelOf(entry).statistic === kind)?.figure,
    );
    if (!mean || !spread) continue;
    spread.role = 'spread';
    const error = convert(spread.value, spread.unit, mean.unit);
    if (error !== null) mean.error ??= error;
  }
}

/** By column. Also copies each spread onto its value, so that a change is judged with it. */
export function attachSpreads(sheet: Sheet, entries: Entry[]): Map<number, Spread> {
  const spreads = new Map<number, Spread>();
  attachRows(entries);
  const byColumn = groupBy(
    entries.filter(
      (entry) => (isValue(entry) || entry.declared.role === 'spread') && entry.place === 0 && entry.stage === 0,
    ),
    ({ figure }) => figure.column,
  );
  const all = [...byColumn].flatMap(([column, members]): Candidate[] => {
    const written = sheet.headers[column];
    const { role, statistic } = sheet.declared[column] ?? {};
    const header = written && (role === 'spread' ? { ...written, statistic: statistic ?? 'spread' } : written);
    return header
      ? [
          {
            column,
            header,
            subject: subjectOf(header),
            values: new Map(members.map(({ figure }) => [figure.row, figure])),
          },
        ]
      : [];
  });
  for (const column of all) {
    const { role, of, statistic = null } = sheet.declared[column.column] ?? {};
    if (role && role !== 'spread') continue;
    const isError = column.header.statistic === 'spread' || ERROR_HEADER.test(column.header.core);
    const centre = all.find((other) => other.column === of);
    const spread =
      statistic === 'min' || statistic === 'max'
        ? { statistic, spreadOf: of ?? null }
        : isError || role
          ? attachError(column, all, centre)
          : isExtreme(column)
            ? attachExtreme(column, all)
            : null;
    if (spread) spreads.set(column.column, spread);
  }
  attachRanges(all, spreads);
  return spreads;
}
