import { groupBy } from '../../model/group.ts';
import { isValue, type Entry } from './entries.ts';
import { namesMetric, type Phrase } from './phrase.ts';
import type { Sheet } from './sheet.ts';
import { near } from '../../quantity/arithmetic.ts';
import { isBare } from './units.ts';
import { COUNT_OF_THINGS, EXTREME } from './vocabulary/columns.ts';
import { senseOfWords } from './vocabulary/metrics.ts';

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
      const sizes = Float64Array.from(members, ({ figure }) => Math.abs(figure.value)).sort();
      const whole = members.every(({ figure }) => figure.resolution >= 1);
      return first
        ? [{ index, phrase: first.own, entries: members, first, typical: sizes[sizes.length >> 1] ?? 0, whole }]
        : [];
    });
}

export const isStatistic = ({ statistic, folded }: Phrase): boolean =>
  statistic !== null || EXTREME.test(folded) || /^per[ -]/.test(folded);

export const allBare = ({ entries }: Series): boolean =>
  entries.every((entry) => isBare(entry) && entry.declared.unit !== null);

/** Counts and errors stand beside any result, and `ours (wall)` names a case with a word on how it was timed. */
function headsResults({ unit, sense, stated, core }: Phrase): boolean {
  return (
    unit !== null ||
    stated !== null ||
    (sense !== null && !['count', 'accuracy'].includes(sense.metric) && senseOfWords(core) !== null)
  );
}

/** The bare series that words about the whole table may be taken to describe. */
export function undescribed(sheet: Sheet, all: Series[]): Series[] {
  const bare = all.filter(allBare);
  const headed = all.some(({ phrase }) => headsResults(phrase));
  const headedByCounts = all.some(({ phrase }) => phrase.sense?.metric === 'count');
  const fractional = bare.filter(({ whole, phrase }) => !whole && !namesMetric(phrase));
  const sizes = all.flatMap((one) => (allBare(one) || one.first.figure.unitSource === 'context' ? one.typical : []));
  const middle = sizes.sort((a, b) => a - b)[sizes.length >> 1] ?? 0;
  return bare.filter(({ phrase, whole, typical, index }) => {
    // An error of 1e-11 among timings is none of them.
    if (sizes.length > 2 && phrase.sense?.metric !== 'time' && !near(typical, middle, 1e5)) return false;
    if (phrase.sense) return true;
    // `stored/live` is one thing over another.
    if (
      sheet.layout === 'metric-per-column' &&
      /[a-z]\/[a-z]/.test(phrase.core) &&
      !isStatistic(phrase) &&
      all.length > 2
    )
      return false;
    if (sheet.layout === 'metric-per-row') return false;
    // Where some headers name a metric, a header that we do not know probably names another.
    if (headed && !isStatistic(phrase) && phrase.side === null && !sheet.positions.has(index)) return false;
    if (whole && (headedByCounts || (bare.length > 1 && COUNT_OF_THINGS.test(phrase.core))) && !isStatistic(phrase))
      return false;
    // A column of whole numbers among fractions is a count, unless it is of their size.
    return (
      !whole || fractional.length === 0 || (typical > 99 && fractional.some((other) => near(other.typical, typical, 3)))
    );
  });
}
