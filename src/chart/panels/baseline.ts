/** Compares values with a baseline row or column, where the table does not pair them itself. */
import type { Row, Table } from '../../model/table.ts';
import {
  byRow,
  bySeries,
  changesOf,
  distinct,
  isPerformance,
  originOf,
  type Panel,
  type Reading,
  spanOf,
  valueOf,
} from './panel.ts';
import { stemOf } from './subjects.ts';

type Test = (reading: Reading) => boolean;

const same = (a: string, b: string): boolean => a.trim().toLowerCase() === b.trim().toLowerCase();

/** Rows that differ in a size or a machine as well are not variants of the baseline. */
function differOnlyInName({ columns, rows }: Table): boolean {
  const varying = columns.filter(
    ({ role }, column) =>
      ['label', 'size', 'knob'].includes(role) && distinct(rows.map(({ cells }) => cells[column])).length > 1,
  );
  return varying.length <= 1 && varying[0]?.role !== 'size' && distinct(rows.map(({ machine }) => machine)).length <= 1;
}

function compareWith(panel: Panel, isBaseline: Test, along: 'row' | 'series'): Panel {
  const copies = panel.readings.map((reading): Reading => ({ ...reading, before: null }));
  const baselines = new Map<Row | string, Reading>(
    copies.filter(isBaseline).map((reading) => [reading[along], reading]),
  );
  for (const reading of copies) {
    const isCompared = !isBaseline(reading) && !reading.reference && (along === 'row' || reading.row.role !== 'total');
    if (isCompared) reading.before = baselines.get(reading[along]) ?? null;
  }
  return { ...panel, readings: copies };
}

/** Two rivals that lie close together, in cases so far apart that no axis of values shows who is ahead. */
function areCloseRivals(panel: Panel): boolean {
  const { readings, table } = panel;
  const rows = byRow(readings);
  return (
    isPerformance(panel) &&
    bySeries(readings).length === 2 &&
    rows.length > 2 &&
    spanOf(readings) > 50 &&
    rows.every((rivals) => rivals.length === 2 && spanOf(rivals) < 3) &&
    readings.every((reading) => !reading.reference && valueOf(reading) > 0) &&
    distinct(readings.map(({ seriesLabel }) => stemOf(seriesLabel))).length === 2 &&
    table.observations.every(({ role }) => role === 'value') &&
    table.columns.every(({ values }) => !values)
  );
}

/** The second column against the first. Neither is known to be the baseline, so neither is called better. */
function unjudged(panel: Panel): Panel {
  const readings = panel.readings.map((reading) => ({
    ...reading,
    measurement: { ...reading.measurement, better: null },
  }));
  return compareWith({ ...panel, readings }, ({ series }) => series === readings[0]?.series, 'row');
}

export function withBaseline(panel: Panel): Panel {
  const { table, readings } = panel;
  if (originOf(panel) !== undefined) return panel;
  const { baseline, chart } = table.hint;
  if (baseline) {
    const inColumn: Test = ({ seriesLabel, measurement }) =>
      same(seriesLabel, baseline) || same(measurement.name, baseline);
    const inRow: Test = ({ row }) => same(row.label, baseline);
    if (readings.some(inRow)) return compareWith(panel, inRow, 'series');
    if (readings.some(inColumn)) return compareWith(panel, inColumn, 'row');
  }
  if (changesOf(panel).length > 0) return panel;

  // Further down, a long name that holds the word is as likely a remark: `failed, as in the baseline`.
  const wordsIn = ({ label }: Row): number => label.split(' ').length;
  const marked = table.rows.filter((row, index) => row.role === 'baseline' && (index === 0 || wordsIn(row) <= 3));
  const isPlain = marked.every((row) => row === table.rows[0] || wordsIn(row) <= 2);
  if (marked.length === 1 && isPlain && differOnlyInName(table))
    return compareWith(panel, ({ row }) => row === marked[0], 'series');
  if (!chart && areCloseRivals(panel)) return unjudged(panel);
  if (chart !== 'before-after' && chart !== 'ratio') return panel;

  // Asked for a comparison and told no baseline, take what comes first.
  const [first] = readings;
  return readings.some(({ series }) => series !== first?.series)
    ? compareWith(panel, ({ series }) => series === first?.series, 'row')
    : compareWith(panel, ({ row }) => row === first?.row, 'series');
}
