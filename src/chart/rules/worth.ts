/** When a chart would add nothing to its table. "No chart" is a common answer. */
import type { Metric, Table } from '../../model/table.ts';
import { courseOf } from '../figures/positions.ts';
import { voidOf } from '../figures/marks.ts';
import { byRow, bySeries, casesOf, changesOf, distinct, originOf, type Panel, valueOf } from '../panels/panel.ts';

interface Objection<Subject> {
  name: string;
  applies(subject: Subject): boolean;
}

const PERFORMANCE: Metric[] = [
  'cycles',
  'utilization',
  'time',
  'throughput',
  'bandwidth',
  'memory',
  'power',
  'frequency',
];

/** A measure of performance, rather than a count or a score that came along with one. */
export const isPerformance = (panel: Panel): boolean => panel.role === 'value' && PERFORMANCE.includes(panel.metric);

const MOST_VALUES = 2000;

export const TABLE_OBJECTIONS: Objection<Table>[] = [
  { name: 'the author wants none', applies: ({ hint }) => hint.chart === 'none' },
  { name: 'the numbers are in doubt', applies: ({ doubt }) => doubt !== null },
  { name: 'too few or too many values', applies: ({ measurements: { length } }) => length < 2 || length > MOST_VALUES },
];

const isCompared = (panel: Panel): boolean => changesOf(panel).length > 0 || originOf(panel) !== undefined;

/** The table shows that it sets its cases against each other, by a ratio or by several metrics. */
const isComparison = ({ table }: Panel, all: Panel[]): boolean =>
  table.measurements.some(({ role }) => role === 'ratio' || role === 'delta') ||
  all.filter((panel) => isPerformance(panel) && casesOf(panel).length >= 2).length >= 2;

/** A hint for a form overrules these. */
export const PANEL_OBJECTIONS: Objection<{ panel: Panel; all: Panel[] }>[] = [
  {
    name: 'one value',
    applies: ({ panel }) => panel.readings.length < 2 || casesOf(panel).length === 0,
  },
  {
    name: 'nothing that counts',
    applies: ({ panel }) => casesOf(panel).every((reading) => voidOf(reading) || valueOf(reading) === 0),
  },
  {
    name: 'all the same',
    applies: ({ panel }) => distinct(panel.readings.map(valueOf)).length === 1,
  },
  {
    name: 'two values read as fast in the table',
    applies: ({ panel, all }) =>
      panel.readings.length === 2 && !isCompared(panel) && !panel.derivation && !isComparison(panel, all),
  },
  {
    name: 'statistics of one run',
    applies: ({ panel }) => {
      const { layout, columns } = panel.table;
      if (isCompared(panel) || courseOf(panel)) return false;
      if (layout === 'metric-per-row') return bySeries(panel.readings).length === 1 && panel.readings.length < 3;
      return (
        byRow(panel.readings).length === 1 &&
        panel.readings.some(({ measurement }) => columns[measurement.column]?.statistic)
      );
    },
  },
  {
    name: 'a few numbers in a table of words',
    applies: ({ panel }) => {
      const rows = panel.table.rows.filter(({ role }) => role !== 'section').length;
      return (
        panel.table.layout === 'metric-per-column' &&
        panel.machine === null &&
        byRow(panel.readings).length * 2 < rows &&
        panel.readings.length < 4
      );
    },
  },
  {
    name: 'a list of numbers of no known kind',
    applies: ({ panel, all }) => {
      if (
        isPerformance(panel) ||
        changesOf(panel).length > 0 ||
        courseOf(panel) ||
        panel.unit === '%' ||
        panel.unit === 'x'
      )
        return false;
      return (
        panel.better === null &&
        all.every((other) => other === panel || other.readings.length < 2) &&
        bySeries(panel.readings).length === 1
      );
    },
  },
];
