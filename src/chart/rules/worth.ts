/** When a chart would add nothing to its table. "No chart" is a common answer. */
import { courseOf } from '../figures/positions.ts';
import { rowsOf } from '../figures/gaps.ts';
import { voidOf } from '../figures/marks.ts';
import { rowName } from '../figures/names.ts';
import { REPEAT } from '../figures/verdicts.ts';
import {
  byRow,
  bySeries,
  casesOf,
  changesOf,
  distinct,
  isPerformance,
  originOf,
  type Panel,
  spanOf,
  valueOf,
  whiskerOf,
} from '../panels/panel.ts';
import { isCited } from '../panels/stress.ts';
import { stemOf } from '../panels/subjects.ts';

export interface Objection<Subject> {
  name: string;
  applies(subject: Subject): boolean;
}

const isCompared = (panel: Panel): boolean => changesOf(panel).length > 0 || originOf(panel) !== undefined;

/** The table sets its cases against each other: it holds nothing else, or has a ratio or several metrics. */
const isComparison = ({ table }: Panel, all: Panel[]): boolean =>
  (table.rows.length <= 2 && all.length === 1 && all.every(isPerformance)) ||
  table.observations.some(({ role }) => role === 'ratio' || role === 'delta') ||
  all.filter((panel) => isPerformance(panel) && casesOf(panel).length >= 2).length >= 2;

export const POINTLESS: Objection<{ panel: Panel; all: Panel[] }>[] = [
  {
    name: 'one value',
    applies: ({ panel }) => panel.readings.length < 2 || casesOf(panel).length === 0,
  },
  {
    name: 'nothing that counts',
    applies: ({ panel }) =>
      casesOf(panel).every((reading) => voidOf(reading) || valueOf(reading) === 0) ||
      panel.readings.filter((reading) => !voidOf(reading)).length < 2,
  },
  {
    name: 'all the same',
    applies: ({ panel }) => distinct(panel.readings.map(valueOf)).length === 1,
  },
  {
    name: 'every row says the same',
    applies: ({ panel }) =>
      byRow(panel.readings).length > 2 &&
      !isCompared(panel) &&
      !courseOf(panel) &&
      bySeries(panel.readings).every((column) => column.length > 1 && distinct(column.map(valueOf)).length === 1),
  },
  {
    name: 'columns of counts that agree in every row',
    applies: ({ panel }) =>
      !isPerformance(panel) &&
      byRow(panel.readings).every((row) => row.length > 1 && distinct(row.map(valueOf)).length === 1),
  },
  {
    name: 'nothing changed',
    applies: ({ panel }) =>
      changesOf(panel).length * 4 >= casesOf(panel).length &&
      changesOf(panel).every((reading) => valueOf(reading) === valueOf(reading.before ?? reading)),
  },
  {
    name: 'two values read as fast in the table',
    applies: ({ panel, all }) =>
      panel.readings.length === 2 &&
      !isCompared(panel) &&
      !panel.derivation &&
      !panel.readings.every(whiskerOf) &&
      !(isComparison(panel, all) && (isPerformance(panel) || panel.table.layout === 'metric-per-column')),
  },
  {
    name: 'the figures of one run',
    applies: ({ panel, all }) => {
      const { layout, columns } = panel.table;
      if (changesOf(panel).length > 0 || courseOf(panel)) return false;
      const statistics = panel.readings.filter(
        ({ measurement, seriesLabel }) =>
          columns[measurement.column]?.statistic || (seriesLabel && !stemOf(seriesLabel)),
      );
      const areStatistics = statistics.length >= 0.75 * panel.readings.length;
      if (byRow(panel.readings).length > 1) return layout === 'metric-per-row' && areStatistics;
      if (layout === 'metric-per-row') return areStatistics;
      return areStatistics || (panel.table.rows.length === 1 && all.filter(isPerformance).length > 1);
    },
  },
  {
    name: 'a list of facts of different kinds',
    applies: ({ panel, all }) => {
      const columns = distinct(panel.table.observations.map(({ column }) => column));
      if (columns.length > 1 || changesOf(panel).length > 0 || panel.derivation) return false;
      return byRow(panel.readings).length < 0.7 * byRow(all.flatMap(({ readings }) => readings)).length;
    },
  },
  {
    name: 'a few numbers in a table of words',
    applies: ({ panel }) => {
      const { layout, rows } = panel.table;
      if (layout === 'metric-per-row' || panel.machine !== null) return false;
      const column = panel.readings[0]?.measurement.column ?? 0;
      const drawn = new Set(panel.readings.map(({ row }) => row));
      const worded = rows.filter(
        (row) => row.role === 'case' && !drawn.has(row) && /\p{L}{4}|\d \/ \d/u.test(row.cells[column] ?? ''),
      );
      return worded.length >= drawn.size || (drawn.size * 2 < rows.length && panel.readings.length < 4);
    },
  },
  {
    name: 'one extreme of runs whose range is drawn',
    applies: ({ panel, all }) =>
      panel.readings.every(({ measurement }) =>
        ['min', 'max'].includes(panel.table.columns[measurement.column]?.statistic ?? ''),
      ) && all.some((other) => other !== panel && isPerformance(other) && other.readings.every(whiskerOf)),
  },
  {
    name: 'one of many counters, of no known direction',
    applies: ({ panel }) =>
      panel.table.layout === 'metric-per-row' &&
      panel.table.rows.length > 4 &&
      panel.readings.length === 2 &&
      panel.better === null &&
      !isPerformance(panel),
  },
  {
    name: 'two values too far apart to be rivals',
    applies: ({ panel }) => panel.readings.length === 2 && !isCompared(panel) && spanOf(panel.readings) > 1000,
  },
  {
    name: 'a listing of files, or of a device’s limits',
    applies: ({ panel }) =>
      panel.metric === 'memory' &&
      !isCompared(panel) &&
      bySeries(panel.readings).length === 1 &&
      panel.readings.every(({ row }) => /^\S+\.[a-z][a-z\d-]{0,9}$|^(?:MAX|MIN)_/.test(row.label)),
  },
  {
    name: 'repeats of one measurement that roughly agree',
    applies: ({ panel }) =>
      bySeries(panel.readings).length === 1 &&
      spanOf(panel.readings) < 2 &&
      panel.readings.every(({ row }) => REPEAT.test(rowName(row, panel)) || !stemOf(row.label)),
  },
  {
    name: 'a few sizes or counts that barely differ, and that the author passes over',
    applies: ({ panel, all }) =>
      ['memory', 'count', 'percentage', 'other'].includes(panel.metric) &&
      panel.readings.length <= 4 &&
      bySeries(panel.readings).length === 1 &&
      spanOf(panel.readings) < 1.25 &&
      !isCompared(panel) &&
      !isCited(panel) &&
      all.every((other) => other === panel || other.readings.length < panel.readings.length),
  },
  {
    name: 'a wall of bars, no quicker to read than its table',
    applies: ({ panel }) =>
      !courseOf(panel) && bySeries(panel.readings).length > 2 && byRow(panel.readings).length > 15,
  },
  {
    name: 'two values among gaps',
    applies: ({ panel }) =>
      panel.readings.length === 2 &&
      changesOf(panel).length === 0 &&
      (rowsOf(panel).length > 2 || (isCompared(panel) && panel.table.rows.length > 2 && panel.machine === null)),
  },
  {
    name: 'how full something was at one moment, which is neither good nor bad',
    applies: ({ panel }) => panel.metric === 'utilization' && panel.better === null && panel.readings.length === 2,
  },
  {
    name: 'marks out of ten',
    applies: ({ panel }) =>
      panel.unit === null &&
      panel.better === null &&
      !isCompared(panel) &&
      !courseOf(panel) &&
      panel.readings.map(valueOf).every((value) => Number.isInteger(value) && value >= 0 && value <= 10),
  },
  {
    name: 'a plan or a log, with figures on the side',
    applies: ({ panel }) => {
      const count = (kind: string): number => panel.table.columns.filter(({ role }) => role === kind).length;
      const words = panel.table.columns.length - count('measure');
      const isEffort = panel.unit === 'h' || panel.unit === 'min';
      const leastWords = isEffort ? 2 : count('prose') + count('verdict') > 0 ? 3 : 4;
      const isAside = count('measure') === 1 && words >= leastWords;
      return !isCompared(panel) && !courseOf(panel) && (isAside || count('prose') >= Math.max(2, count('measure')));
    },
  },
  {
    name: 'a list of numbers of no known kind',
    applies: ({ panel, all }) => {
      const isUnderstood = isPerformance(panel) || panel.unit === '%' || panel.unit === 'x';
      if (isUnderstood || changesOf(panel).length > 0 || courseOf(panel)) return false;
      return (
        panel.better === null &&
        all.every((other) => other === panel || other.readings.length < 2) &&
        bySeries(panel.readings).length === 1
      );
    },
  },
];
