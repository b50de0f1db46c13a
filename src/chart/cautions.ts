/** What a caption must add, lest the chart be taken for the whole truth of its table. */
import type { Row } from '../model/table.ts';
import { rowsOf } from './figures/gaps.ts';
import { distinct, type Panel } from './panels/panel.ts';

const MOST_NAMED = 3;

/** A row of differences or ratios only restates those that are drawn. */
const RESTATES = /^(?:Δ|delta|ratio|change|diff|speed-?up)| vs\.? /i;

/** The sizes across the headers that a panel skips, because their numbers have no known unit. */
function skippedSizes({ table, readings, unit }: Panel): string[] {
  if (unit === null || !readings.some(({ measurement }) => table.columns[measurement.column]?.position)) return [];
  const withUnit = new Set(table.observations.filter((value) => value.unit !== null).map(({ column }) => column));
  const measured = new Set(table.observations.map(({ column }) => column));
  return table.columns.flatMap(({ header, position }, column) =>
    position && measured.has(column) && !withUnit.has(column) ? [header] : [],
  );
}

/** The cases that have figures in a panel's columns, and yet stand in no panel of the table. */
function skippedRows({ table, readings }: Panel, all: Panel[]): string[] {
  if (table.layout === 'metric-per-row') return [];
  const columns = distinct(readings.map(({ measurement }) => measurement.column));
  const shown = new Set(all.flatMap(rowsOf));
  const hasFigures = ({ cells }: Row): boolean => columns.some((column) => /^\W*\d/.test(cells[column] ?? ''));
  return table.rows
    .filter((row) => row.role === 'case' && !shown.has(row) && hasFigures(row) && !RESTATES.test(row.label))
    .map(({ label }) => label);
}

function listed(names: string[]): string {
  const rest = names.length - MOST_NAMED;
  const quoted = names.slice(0, MOST_NAMED).map((name) => `“${name}”`);
  return quoted.join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

/** `all` are the panels that the table gets. */
export function cautionsOf(panel: Panel, all: Panel[]): string[] {
  const [sizes, rows] = [skippedSizes(panel), skippedRows(panel, all)];
  const { caveat } = panel.table;
  return [
    ...(sizes.length > 0 ? [`Left out, as its unit is not known: ${listed(sizes)}.`] : []),
    ...(rows.length > 0 ? [`Only in the table: ${listed(rows)}.`] : []),
    ...(caveat ? [`The note warns: “${caveat}”`] : []),
  ];
}
