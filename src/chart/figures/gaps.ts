/** A missing value keeps its place, so that it is neither overlooked nor taken for zero. */
import type { Observation, Row } from '../../model/table.ts';
import { groupBy, type Panel } from '../panels/panel.ts';

/** A cell that stands for a value: a dash, `n/a`, `OOM`. Longer text is no gap but a remark. */
const LONGEST_GAP = 24;

export function gapText({ cells }: Row, column: number): string {
  const text = cells[column];
  if (!text) return 'no value';
  // A bare figure at the axis would be taken for a bar too short to see.
  return !/^[~≈<>+−-]? ?\d/.test(text) && text.length <= LONGEST_GAP ? text : 'see the table';
}

/** The rows with a value, and those whose cells here hold none. */
export function rowsOf({ table, readings, machine, unit, role }: Panel): Row[] {
  const drawn = new Set(readings.map(({ row }) => row));
  if (table.layout === 'metric-per-row' || drawn.size === 1 || drawn.size === table.rows.length) return [...drawn];
  const columns = new Set(readings.map(({ measurement }) => measurement.column));
  const isElsewhere = (measurement: Observation): boolean =>
    measurement.role !== role || measurement.metric !== 'other' || measurement.unit === unit;
  // A lone value of a known kind that is not here is in another panel. Any other must not vanish without a word.
  const alike = table.observations.filter((measurement) => columns.has(measurement.column) && isElsewhere(measurement));
  const cells = groupBy(alike, (measurement) => `${measurement.row}:${measurement.column}:${measurement.unit}`);
  const filled = new Set(cells.flatMap(([only, more]) => (more && only?.role === role ? [] : only?.row)));
  const isGap = (row: Row, index: number): boolean =>
    row.role === 'case' && !filled.has(index) && (row.machine === null || row.machine === machine);
  return table.rows.filter((row, index) => drawn.has(row) || isGap(row, index));
}
