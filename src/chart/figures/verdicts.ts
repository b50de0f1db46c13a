/** When a change is left unjudged although its direction is known. */
import type { Standard } from '../../model/change.ts';
import type { Row } from '../../model/table.ts';
import { changesOf, distinct, groupBy, type Panel, type Reading, valueOf } from '../panels/panel.ts';
import { stemOf } from '../panels/subjects.ts';
import { rowName } from './names.ts';

/** A row that is called noise, and moves by more than this, was called so for another of its columns. */
const LOUDEST_NOISE = 0.2;

/** Without a stated noise, timings that move both ways by less than this are what noise looks like. */
const SCATTER = 0.0995;

/** An author who writes "within 5%" means 5.3% too. */
const ROUNDING = 1.1;

const SAMENESS =
  /(?<!\p{L})(?:noise|similar|flat|unchanged|neutral|parity|tied?|wash|no change|bruit|inchangé|rauschen)(?!\p{L})|不变|持平|噪声/iu;
const DENIAL = /(?<!\p{L})(?:not|above|beyond|outside|over|exceeds?|clears?|hors)(?!\p{L})|超/iu;
export const REPEAT = /^(?:(?:r|run|seed|trial|attempt|rep|pass) ?#?\d{1,3}|default)$/i;
const ESTIMATE = /\b(?:estimated?|projected|expected|modell?ed|simulated|extrapolated)\b/i;
const SPREAD = /\b(?:spread|variation|jitter|noise|drift)\b/i;

/** Noise quoted in prose is mostly about timings. It may say nothing of a count of cycles, cells or calls, either way. */
export function noiseOf({ table: { noise, observations }, unit, metric, role }: Panel): number | null {
  const isOfCycles = unit === 'cycles' || (role !== 'value' && observations.some((one) => one.unit === 'cycles'));
  return noise && !(noise.source === 'text' && (isOfCycles || (unit === null && metric === 'count')))
    ? noise.value
    : null;
}

/** Of its change, as a fraction. */
function sizeOf(reading: Reading): number {
  const { unit, role, value } = reading.measurement;
  if (reading.before) return Math.abs(valueOf(reading) / valueOf(reading.before) - 1);
  return unit === 'x' ? Math.abs(value - 1) : role === 'delta' && unit === '%' ? Math.abs(value) / 100 : 0;
}

const rose = (reading: Reading): boolean => valueOf(reading) > valueOf(reading.before ?? reading);

/** The first cell names the row, and `flat list` is no verdict. */
const isCalledSame = ({ cells, verdict }: Row): boolean =>
  verdict === 'noise' || cells.slice(1).some((text) => SAMENESS.test(text) && !DENIAL.test(text));

interface Doubt {
  name: string;
  applies(reading: Reading, panel: Panel): boolean;
}

const DOUBTS: Doubt[] = [
  { name: 'a control', applies: ({ row }) => row.role === 'control' },
  {
    name: 'the author calls it noise, or the same',
    applies: (reading, { context }) =>
      reading.row.verdict === 'noise' ||
      (context.outcome !== 'improved' && sizeOf(reading) <= LOUDEST_NOISE && isCalledSame(reading.row)),
  },
  {
    name: 'a small change, under a heading that says nothing changed',
    applies: (reading, { table: { heading } }) =>
      reading.before !== null &&
      sizeOf(reading) < SCATTER &&
      SAMENESS.test(heading?.text ?? '') &&
      !DENIAL.test(heading?.text ?? ''),
  },
  {
    name: 'the author calls a larger change in this panel noise',
    applies: (reading, { readings }) =>
      reading.before !== null &&
      readings.some((other) => other.row.verdict === 'noise' && sizeOf(other) > sizeOf(reading)),
  },
  {
    name: 'within noise that was stated for another quantity',
    applies: (reading, panel) => noiseOf(panel) === null && sizeOf(reading) <= (panel.table.noise?.value ?? -1),
  },
  {
    name: 'barely outside a noise that the text gives in round figures',
    applies: (reading, { table: { noise } }) =>
      noise?.source === 'text' && sizeOf(reading) > noise.value && sizeOf(reading) <= noise.value * ROUNDING,
  },
  {
    name: 'repeats of one experiment disagree on its sign',
    applies: (reading, panel) => {
      const isRepeat = ({ row }: Reading): boolean => REPEAT.test(rowName(row, panel));
      if (!isRepeat(reading)) return false;
      const repeats = changesOf(panel).filter((other) => other.series === reading.series && isRepeat(other));
      return distinct(repeats.map(rose)).length > 1;
    },
  },
  {
    name: 'an estimate has won nothing yet',
    applies: ({ row, seriesLabel }) => ESTIMATE.test(`${row.label} ${seriesLabel}`),
  },
  { name: 'a ratio that may be either way up', applies: (_, panel) => panel.role === 'ratio' && panel.better === null },
  {
    name: 'beside changes of no known direction, which may be the losses',
    applies: (_, { role, readings }) => role === 'delta' && readings.some(({ measurement }) => !measurement.better),
  },
  {
    name: 'two statistics of its ratio, such as the minimum and the median, fall on either side of 1',
    applies: ({ measurement }, { table }) => {
      const ratios = table.observations.filter(({ row, role }) => row === measurement.row && role === 'ratio');
      return groupBy(ratios, ({ column }) => stemOf(table.columns[column]?.header ?? '')).some(
        (kin) =>
          distinct(kin.map(({ column }) => table.columns[column]?.header)).length > 1 &&
          distinct(kin.map(({ value }) => value > 1)).length > 1,
      );
    },
  },
  {
    name: 'small changes scatter both ways',
    applies: (reading, panel) => {
      const isTimed = ['time', 'throughput', 'bandwidth'].includes(panel.metric) && noiseOf(panel) === null;
      const isSmall = (change: Reading): boolean => sizeOf(change) > 0 && sizeOf(change) < SCATTER;
      return isTimed && isSmall(reading) && distinct(changesOf(panel).filter(isSmall).map(rose)).length > 1;
    },
  },
  {
    name: 'two measures of one thing, set against the same figure, disagree on the sign',
    applies: ({ measurement: own, before }, { table: { layout, observations } }) =>
      layout === 'metric-per-row' &&
      observations.some((other) => {
        const base = observations[other.before ?? -1];
        if (!base || other.row === own.row || other.unit !== own.unit || base.value !== before?.measurement.value)
          return false;
        return (other.value - base.value) * (own.value - base.value) < 0;
      }),
  },
  {
    name: 'it moves toward a target that lies the worse way, so the aim is to match it',
    applies: (reading, { readings }) =>
      reading.before !== null &&
      rose(reading) !== (reading.measurement.better === 'higher') &&
      readings.some(
        (target) =>
          target.reference &&
          (target.row === reading.row || target.series === reading.series) &&
          Math.abs(valueOf(target) - valueOf(reading)) < Math.abs(valueOf(target) - valueOf(reading.before ?? reading)),
      ),
  },
  { name: 'the author warns against the table', applies: (_reading, { table }) => table.caveat !== undefined },
  {
    name: 'a ratio of the slowest run to the fastest compares no two designs',
    applies: ({ before, seriesLabel }) => !before && SPREAD.test(seriesLabel),
  },
];

/** The author's word on a row stands over its numbers, as the note's outcome does. */
export function standardOf(reading: Reading, panel: Panel): Standard {
  const { row, measurement } = reading;
  const isDisjoint = panel.table.noise?.source === 'text' && row.cells.some((text) => /^disjoint\b/i.test(text));
  // A row whose own runs do not overlap is beyond any noise that the text quotes in general.
  const noise = isDisjoint ? null : noiseOf(panel);
  return {
    better: DOUBTS.some(({ applies }) => applies(reading, panel)) ? null : measurement.better,
    noise: row.verdict === 'noise' ? Math.max(LOUDEST_NOISE, noise ?? 0) : noise,
    outcome: row.verdict === 'discarded' ? 'negative' : panel.context.outcome,
  };
}
