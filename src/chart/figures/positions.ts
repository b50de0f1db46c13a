/** Finds the ordered axis of a panel, in its rows or in its headers, and the lines along it. */
import type { Column } from '../../model/table.ts';
import { bySeries, byRow, distinct, groupBy, type Panel, type Reading, shared } from '../panels/panel.ts';

export interface Stop {
  reading: Reading;
  x: number;
  text: string;
}

export interface Course {
  role: 'size' | 'knob';
  name: string;
  lines: { label: string; stops: Stop[] }[];
  /** Every position that the table has, with a value here or not. */
  positions: number[];
}

const isLabel = ({ role }: Column): boolean => role === 'label' || role === 'size' || role === 'knob';

/** Things that are merely numbered have no order that a line could show. */
const NUMBERING =
  /^(?:#|n[o°]\.?|id|index|rank|run|trial|attempt|seed|shard|slot|turn|arm|case|sample|worker|task|test)$/i;

const join = (parts: string[]): string => parts.filter(Boolean).join(', ');

/** No position twice in a line, and most values on lines of three or more. */
function isSound({ lines }: Course): boolean {
  const count = (some: Course['lines']): number => some.reduce((sum, { stops }) => sum + stops.length, 0);
  const unique = lines.every(({ stops }) => distinct(stops.map(({ x }) => x)).length === stops.length);
  return unique && count(lines.filter(({ stops }) => stops.length >= 3)) >= 0.7 * count(lines);
}

function acrossHeaders({ table, readings }: Panel): Course | null {
  const stops = readings.flatMap((reading) => {
    const position = table.columns[reading.measurement.column]?.position;
    return position ? [{ reading, x: position.value, text: position.text, position }] : [];
  });
  const position = stops[0]?.position;
  if (!position || stops.length < readings.length) return null;
  const isSingle = byRow(readings).length === 1;
  const lines = groupBy(stops, ({ reading }) => reading.row).map((line) => ({
    label: isSingle ? '' : (line[0]?.reading.row.label ?? ''),
    stops: line,
  }));
  return { role: position.role, name: position.name, lines, positions: distinct(stops.map(({ x }) => x)) };
}

/** The label columns that say which line a row is on. Null when the rows are no series at all. */
function lineColumns({ table, readings }: Panel, along: number): number[] | null {
  const rows = distinct(readings.map(({ row }) => row));
  const kinds = (column: number): number => distinct(rows.map(({ cells }) => cells[column])).length;
  const others = [...table.columns.keys()].filter(
    (column) => column !== along && kinds(column) > 1 && isLabel(table.columns[column] as Column),
  );
  if (kinds(along) === rows.length) {
    // Named variants that each happen to have a size of their own are not one line.
    return others.some((column) => column < along && table.columns[column]?.role === 'label') ? null : [];
  }
  const follows = (column: number): boolean =>
    distinct(rows.map(({ cells }) => `${cells[column]}\n${cells[along]}`)).length === kinds(along);
  return others.filter((column) => !follows(column) && (column < along || kinds(column) <= rows.length / 2));
}

function downRows(panel: Panel, along: number): Course | null {
  const { table, readings } = panel;
  const { role, header, values } = table.columns[along] as Column;
  const stops = readings.flatMap((reading) => {
    const x = values?.[reading.measurement.row] ?? null;
    return x === null ? [] : [{ reading, x, text: reading.row.cells[along] ?? String(x) }];
  });
  // `−40` and `+90` are what separate experiments came to, and not settings of one.
  if (stops.some(({ text }) => text.startsWith('+')) && stops.some(({ x }) => x < 0)) return null;
  const columns = lineColumns(panel, along);
  if (!columns || stops.length < readings.length || (role !== 'size' && role !== 'knob')) return null;

  const part = ({ row }: Reading, column: number): string =>
    table.columns[column]?.role === 'label'
      ? (row.cells[column] ?? '')
      : `${table.columns[column]?.header} ${row.cells[column]}`;
  const series = bySeries(readings).map(([first]) => first?.series);
  const labelOf = (reading: Reading): string =>
    join([...columns.map((column) => part(reading, column)), series.length > 1 ? reading.seriesLabel : '']);
  const lines = groupBy(stops, ({ reading }) => `${reading.series}\n${labelOf(reading)}`)
    .map((line) => ({ label: labelOf((line[0] as Stop).reading), stops: line }))
    .toSorted((a, b) =>
      columns.length > 0 ? 0 : series.indexOf(a.stops[0]?.reading.series) - series.indexOf(b.stops[0]?.reading.series),
    );
  const own = columns.length > 0 || shared(table.rows.map(({ machine }) => machine ?? '')) === null;
  const positions = own ? stops.map(({ x }) => x) : (values ?? []).filter((value) => value !== null);
  return { role, name: header, lines, positions: distinct(positions) };
}

const known = new WeakMap<Panel, Course | null>();

export function courseOf(panel: Panel): Course | null {
  if (!known.has(panel)) {
    const ordered = [...panel.table.columns.entries()].filter(([, { values }]) => values);
    const courses = [acrossHeaders(panel), ...ordered.map(([column]) => downRows(panel, column))];
    known.set(panel, courses.find((course) => course && !NUMBERING.test(course.name) && isSound(course)) ?? null);
  }
  return known.get(panel) ?? null;
}

/** For an author who asks for lines where no position was found: the rows, evenly spaced. */
export function courseOfRows({ readings }: Panel): Course | null {
  const rows = distinct(readings.map(({ row }) => row));
  const series = bySeries(readings);
  const lines = series.map((members) => ({
    label: series.length > 1 ? (members[0]?.seriesLabel ?? '') : '',
    stops: members.map((reading) => ({ reading, x: rows.indexOf(reading.row), text: reading.row.label })),
  }));
  return rows.length > 1 ? { role: 'knob', name: '', lines, positions: [...rows.keys()] } : null;
}
