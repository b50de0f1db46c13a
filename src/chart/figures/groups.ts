/** Arranges a panel's readings as named groups of named entries. */
import { seriesTone, type Tone } from '../../model/palette.ts';

import type { Measurement, Row } from '../../model/table.ts';
import { byRow, bySeries, changesOf, distinct, groupBy, type Panel, type Reading } from '../panels/panel.ts';
import type { Entry, Group } from '../plan.ts';
import { markOf } from './marks.ts';
import { withoutUnit } from './names.ts';

/** A cell that stands for a value: a dash, `n/a`, `OOM`. Longer text is no gap but a remark. */
const LONGEST_GAP = 24;

/** A bare number says little until it has the name beside it, or its header: `Batch 2`. */
export function rowName({ label, cells }: Row, { table }: Panel): string {
  if (!/^[\d.,]{1,12}$/.test(label)) return label;
  const named = cells.find(
    (text, column) => table.columns[column]?.role === 'label' && text !== label && /\p{L}/u.test(text),
  );
  const header = table.columns[cells.indexOf(label)]?.header ?? '';
  if (named && !table.rows.every((row) => row.cells.includes(named))) return `${label} · ${named}`;
  return header && header.length <= 16 ? `${header}${header.length <= 2 ? ' = ' : ' '}${label}` : label;
}

function gapOf(row: Row, [{ measurement }]: [Reading]): string {
  const text = row.cells[measurement.column] ?? '';
  return text && text.length <= LONGEST_GAP ? text : text ? 'see the table' : 'no value';
}

/** The rows with a value, and those whose cells here hold none. */
function rowsOf({ table, readings, machine, unit, role }: Panel): Row[] {
  const drawn = new Set(readings.map(({ row }) => row));
  if (table.layout === 'metric-per-row' || drawn.size === 1 || drawn.size === table.rows.length) return [...drawn];
  const columns = new Set(readings.map(({ measurement }) => measurement.column));
  const isElsewhere = (measurement: Measurement): boolean =>
    measurement.role !== role || measurement.metric !== 'other' || measurement.unit === unit;
  // A lone value of a known kind that is not here is in another panel. Any other must not vanish without a word.
  const alike = table.measurements.filter((measurement) => columns.has(measurement.column) && isElsewhere(measurement));
  const cells = groupBy(alike, (measurement) => `${measurement.row}:${measurement.column}:${measurement.unit}`);
  const filled = new Set(cells.flatMap(([only, more]) => (more && only?.role === role ? [] : only?.row)));
  const isGap = (row: Row, index: number): boolean =>
    row.role === 'case' && !filled.has(index) && (row.machine === null || row.machine === machine);
  return table.rows.filter((row, index) => drawn.has(row) || isGap(row, index));
}

/** Befores are grey. Afters are one colour, which leaves green and red to stand out. */
function tonesOf(panel: Panel): (reading: Reading, position: number) => Tone {
  const befores = new Set(changesOf(panel).map(({ before }) => before));
  const beforeSeries = new Set(
    changesOf(panel).flatMap(({ before, series }) => (before && before.series !== series ? before.series : [])),
  );
  return (reading, position) => {
    if (befores.has(reading) || beforeSeries.has(reading.series)) return 'before';
    return reading.before ? 'series-1' : seriesTone(position);
  };
}

/** Things that are compared go side by side: so before and after rows are grouped by column. */
function groupsByColumn(panel: Panel, rows: Row[], series: Reading[][]): boolean {
  if (series.length === 1 || rows.length === 1) return false;
  const changes = changesOf(panel);
  if (changes.length > 0) return changes.every(({ before, row }) => before?.row !== row);
  return (
    (rows.length <= 6 && series.every(([first]) => panel.table.columns[first?.measurement.column ?? 0]?.position)) ||
    (series.length > 6 && rows.length <= 6)
  );
}

export function groupsOf(panel: Panel): Group[] {
  const rows = rowsOf(panel);
  const series = bySeries(panel.readings);
  const toneOf = tonesOf(panel);
  const entry = (row: Row, members: Reading[], label: string, position: number): Entry => {
    const reading = members.find((member) => member.row === row);
    if (!reading) return { label, mark: null, gap: gapOf(row, members as [Reading]) };
    return { label, mark: markOf(reading, panel, toneOf(reading, position)) };
  };
  const names = withoutUnit(
    series.map(([first]) => first?.seriesLabel ?? ''),
    panel,
  );
  const seriesName = (members: Reading[]): string => names[series.indexOf(members)] ?? '';
  const group = (label: string, entries: Entry[]): Group => ({ label, detail: null, entries });

  if (series.length === 1) return rows.map((row) => group(rowName(row, panel), [entry(row, series[0] ?? [], '', 0)]));
  if (rows.length === 1)
    return series.map((members) => group(seriesName(members), [entry(rows[0] as Row, members, '', 0)]));
  if (groupsByColumn(panel, rows, series)) {
    return series.map((members) =>
      group(
        seriesName(members),
        rows.map((row, position) => entry(row, members, rowName(row, panel), position)),
      ),
    );
  }
  // A row that has its value in some other series of the same cell has no gap there.
  const present = new Map(byRow(panel.readings).map((members) => [members[0]?.row, members]));
  const applies = (row: Row, [first]: Reading[]): boolean => {
    const inCell =
      present.get(row)?.filter(({ measurement }) => measurement.column === first?.measurement.column) ?? [];
    return inCell.length === 0
      ? !first?.series.includes('.')
      : inCell.some((member) => member.series === first?.series);
  };
  const order = distinct(series.filter(([first]) => !first?.reference));
  return rows
    .map((row) =>
      group(
        rowName(row, panel),
        series
          .filter((members) => applies(row, members))
          .map((members) => entry(row, members, seriesName(members), Math.max(0, order.indexOf(members)))),
      ),
    )
    .filter(({ entries }) => entries.length > 0);
}
