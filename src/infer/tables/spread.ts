/** Min, max and standard deviation columns, as the spread of the value that they stand beside. */
import { remembered } from '../../quantity/remembered.ts';
import { convert } from '../../quantity/units.ts';
import type { Observation, Statistic } from '../../model/table.ts';
import { groupBy, isValue, type Entry } from './entries.ts';
import type { Phrase } from './phrase.ts';
import type { Sheet } from './sheet.ts';
import { ERROR_HEADER, EXTREME, STATISTICS } from './vocabulary/columns.ts';

export interface Spread {
  statistic: Statistic | null;
  spreadOf: number | null;
}

const STATISTIC_WORDS = new RegExp(
  [...STATISTICS.map(([words]) => words.source), EXTREME.source, ERROR_HEADER.source].join('|'),
  'g',
);

const withoutStatistics = remembered((core) =>
  core
    .replace(STATISTIC_WORDS, '')
    .replace(/of (?:\d+|n)\b|[\s,.:/-]+/g, ' ')
    .trim(),
);

/** What a header is a statistic of: `ttft` for `TTFT p50 (ms)`, and nothing for `median` or `worst of 8`. */
export const subjectOf = ({ core }: Phrase): string => withoutStatistics(core);

interface Candidate {
  column: number;
  header: Phrase;
  subject: string;
  /** By row. */
  values: Map<number, Observation>;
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

function attachError(column: Candidate, all: Candidate[]): Spread | null {
  // A spread with no name of its own follows its value.
  const [centre] = centresFor(
    column,
    column.subject === '' ? all.filter((other) => other.column < column.column) : all,
    'mean',
  );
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
      better: 'lower',
      metric: error !== null && !relative ? middle?.metric : spread.metric,
    });
    fits ||= error !== null;
    if (middle && error !== null && isError && (relative || !/\b(?:cv|rsd)\b/.test(column.header.folded)))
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

/** By column. Also copies each spread onto its value, so that a change is judged with it. */
export function attachSpreads(sheet: Sheet, entries: Entry[]): Map<number, Spread> {
  const spreads = new Map<number, Spread>();
  if (!sheet.headers.some(({ statistic, core }) => statistic !== null || ERROR_HEADER.test(core))) return spreads;
  const byColumn = groupBy(
    entries.filter((entry) => isValue(entry) && entry.place === 0 && entry.stage === 0),
    ({ measurement }) => measurement.column,
  );
  const all = [...byColumn].flatMap(([column, members]): Candidate[] => {
    const header = sheet.headers[column];
    return header
      ? [
          {
            column,
            header,
            subject: subjectOf(header),
            values: new Map(members.map(({ measurement }) => [measurement.row, measurement])),
          },
        ]
      : [];
  });
  for (const column of all) {
    const isError = column.header.statistic === 'spread' || ERROR_HEADER.test(column.header.core);
    const spread = isError ? attachError(column, all) : isExtreme(column) ? attachExtreme(column, all) : null;
    if (spread) spreads.set(column.column, spread);
  }
  attachRanges(all, spreads);
  return spreads;
}
