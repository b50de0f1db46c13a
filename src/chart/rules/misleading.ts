/** When a chart would say something that its table does not. */
import type { Observation } from '../../model/table.ts';
import { courseOf } from '../figures/positions.ts';
import { rowsOf } from '../figures/gaps.ts';
import {
  byRow,
  bySeries,
  casesOf,
  changesOf,
  distinct,
  type Panel,
  type Reading,
  shared,
  spanOf,
  valueOf,
} from '../panels/panel.ts';
import { addsUp } from './totals.ts';

import type { Objection } from './worth.ts';

const UNLIKE_SPAN = 50;

const MOMENTS = /\b(?:time.?stamps?|absolute (?:\w+ )?(?:timers?|clocks?)|horodatages?|zeitstempel)\b|时间戳/i;
/** A column that is named so holds moments in any order. */
const MOMENT_COLUMN = /(?:^| )(?:ts|[Tt]imestamp)(?: \(|$)/;

/** Events are listed in about the order that they happen. */
function rises(column: Reading[]): boolean {
  const steps = column.slice(1).map((reading, at) => valueOf(reading) - valueOf(column[at] ?? reading));
  return steps.length > 1 && steps.filter((step) => step >= 0).length >= 0.8 * steps.length;
}

export const MISLEADING: Objection<{ panel: Panel; all: Panel[] }>[] = [
  {
    name: 'rows that have no names',
    applies: ({ panel }) =>
      byRow(panel.readings).length > 1 &&
      !courseOf(panel) &&
      (panel.table.columns.every(({ role }) => role === 'measure') ||
        panel.readings.every(({ row }) => /^\(\d+\)$/.test(row.label))),
  },
  {
    name: 'a table with no header, whose rows may be anything',
    applies: ({ panel }) => panel.table.columns.every(({ header }) => !header) && changesOf(panel).length === 0,
  },
  {
    name: 'limits, or guesses at how long some work will take',
    applies: ({ panel }) => {
      const isRough = ({ measurement: { approximate, bound, unit } }: Reading): boolean =>
        Boolean(bound ?? (approximate && ['min', 'h', 'x'].includes(unit ?? '')));
      return panel.readings.filter(isRough).length * 2 >= panel.readings.length && changesOf(panel).length === 0;
    },
  },
  {
    name: 'readings of a clock, which say when and not how long',
    applies: ({ panel }) => {
      const { commentary, columns } = panel.table;
      const words = [commentary?.text, ...columns.map(({ header }) => header)].join('\n');
      const isClock = ['cycles', 'time', 'other'].includes(panel.metric) && panel.role === 'value';
      if (!isClock || courseOf(panel)) return false;
      if (panel.readings.every(({ seriesLabel }) => MOMENT_COLUMN.test(seriesLabel))) return true;
      return bySeries(panel.readings).every(rises) && MOMENTS.test(words);
    },
  },
  {
    name: 'a unit from the text, on columns that point different ways',
    applies: ({ panel }) =>
      panel.readings.every(({ measurement }) => measurement.unitSource === 'context') &&
      distinct(panel.readings.map(({ measurement }) => measurement.better)).length > 1,
  },
  {
    name: 'rows of no stated unit that cannot be one quantity',
    applies: ({ panel }) =>
      panel.unit === null &&
      (panel.better === null || (courseOf(panel) !== null && bySeries(panel.readings).length === 1)) &&
      changesOf(panel).length === 0 &&
      bySeries(panel.readings).some((column) => spanOf(column) > (courseOf(panel) ? UNLIKE_SPAN ** 3 : UNLIKE_SPAN)),
  },
  {
    name: 'rivals left out from among the others, for want of a unit',
    applies: ({ panel }) => {
      const drawn = panel.readings.map(({ measurement }) => measurement.column);
      const isBorrowed = panel.readings.some(
        ({ measurement }) => measurement.unitSource === 'row' || measurement.unitSource === 'column',
      );
      const [first, last] = [Math.min(...drawn), Math.max(...drawn)];
      const isLeftOut = ({ column, role, unit, metric }: Observation): boolean =>
        column > first && column < last && !drawn.includes(column) && role === 'value' && !unit && metric === 'other';
      return isBorrowed && changesOf(panel).length === 0 && panel.table.observations.some(isLeftOut);
    },
  },
  {
    name: 'one side of a comparison, without the other',
    applies: ({ panel: { readings, table }, panel }) => {
      if (changesOf(panel).length > 0 || bySeries(readings).length > 1) return false;
      const name = readings[0]?.seriesLabel ?? '';
      const hasBoth = [/\bbefore\b/i, /\bafter\b/i].every((side) =>
        table.columns.some(({ header }) => side.test(header)),
      );
      return (
        shared(readings.map(({ measurement }) => measurement.side)) !== null ||
        (hasBoth ? /\b(?:before|after)\b/i : /^(?:before|base|baseline)\b/i).test(name)
      );
    },
  },
  {
    name: 'savings predicted as gains and measured as falls',
    applies: ({ panel }) => {
      const references = panel.readings.filter(({ reference }) => reference).map(valueOf);
      return references.length > 0 && Math.min(...references) > 0 && casesOf(panel).every((one) => valueOf(one) <= 0);
    },
  },
  {
    name: 'a column in which some numbers were read as something else',
    applies: ({ panel }) => {
      if (changesOf(panel).length > 0 || panel.table.layout === 'metric-per-row') return false;
      const rows = rowsOf(panel);
      return bySeries(panel.readings).some((series) => {
        const column = series[0]?.measurement.column ?? 0;
        const drawn = new Set(series.map(({ row }) => row));
        const lost = rows.filter((row) => !drawn.has(row) && /^\d[\d., ]*$/.test(row.cells[column] ?? ''));
        return !series[0]?.series.includes('.') && lost.length * 4 >= rows.length;
      });
    },
  },
  {
    name: 'a row that the author sets in bold could not be read as the others were',
    applies: ({ panel: { table, readings, role }, all }) => {
      if (table.layout === 'metric-per-row' || role !== 'value') return false;
      const columns = new Set(readings.map(({ measurement }) => measurement.column));
      const read = new Set(
        all.flatMap((other) => (other.role === 'value' ? other.readings : [])).map(({ row }) => row),
      );
      return (table.commentary?.bold ?? []).some((cell) => {
        const [at = 0, column = 0] = cell.split(':').map(Number);
        const row = table.rows[at];
        const text = row?.cells[column] ?? '';
        const [only, more] = table.observations.filter((one) => one.row === at && one.column === column);
        const isDerived = only !== undefined && !more && only.role !== 'value';
        return row?.role === 'case' && !read.has(row) && columns.has(column) && /^\d/.test(text) && !isDerived;
      });
    },
  },
  {
    name: 'a change between bounds, which has no size',
    applies: ({ panel }) =>
      changesOf(panel).length > 0 &&
      changesOf(panel).every(({ before, measurement }) => before?.measurement.bound ?? measurement.bound),
  },
  {
    name: 'shares with their total among them',
    applies: ({ panel }) =>
      panel.unit === '%' &&
      addsUp(panel) &&
      panel.readings.some((reading) => valueOf(reading) > 50 && /(?<![a-z])total(?![a-z])/i.test(reading.row.label)),
  },
];
