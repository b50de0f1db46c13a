import { comparisonAt } from '../model/pairs.ts';
import { holdsFigures, type Column, type Table } from '../model/table.ts';
import type { Planned } from './draw.ts';
import { marksOf } from './invariants.ts';
import { distinct, type Panel } from './panel.ts';
import { rootOf } from './score.ts';
import { headersOf } from './words.ts';

/** What the charts do not show: other measures, and columns that neither name a mark nor stand beside it. */
export function leftInTable(table: Table, panels: Panel[], all: Planned[]): string[] {
  const { columns, factors, rows } = table;
  const shown = all.flatMap((planned) => planned.panels);
  const roots = new Set(shown.map(rootOf));
  const said = new Set(shown.flatMap(headersOf));
  const drawn = new Set(shown.flatMap(({ items }) => items.map(({ index }) => index)));
  const hasWhiskers = all.some(({ plan }) => marksOf(plan.figure).some(({ whisker }) => whisker));
  const isPrinted = ({ items }: Panel): boolean =>
    items.some(({ index }) => drawn.has(comparisonAt(table, index)?.subject ?? -1));
  const measures = panels
    .filter((panel) =>
      panel.measure.role === 'spread' ? !hasWhiskers : !roots.has(rootOf(panel)) && !isPrinted(panel),
    )
    // A cell that holds several figures has had one of them drawn.
    .flatMap((panel) =>
      headersOf(panel).flatMap((name) =>
        !said.has(name) ? name : panel.unit ? `${name} in ${panel.unit}` : panel.measure.name,
      ),
    );
  const names = (row: number): string =>
    factors
      .map(
        ({ levels }, factor) => levels[table.observations.find((one) => one.row === row)?.levels[factor] ?? -1]?.name,
      )
      .join();
  const sample = distinct(shown.flatMap(({ items }) => items.map(({ row }) => row))).slice(0, 4);
  // A column left of the figures may be the same all the way down, or part of each row's name.
  const isLabel = (column: number): boolean =>
    column < columns.findIndex(holdsFigures) &&
    (new Set(rows.map(({ cells }) => cells[column])).size < 2 ||
      rows.every(({ cells }, row) => Math.abs(Number(cells[column]) - row) <= 1) ||
      columns[column]?.role.value === 'remark' ||
      sample.every((row) => names(row).includes(rows[row]?.cells[column] ?? '')));
  const isShown = ({ header, role }: Column): boolean =>
    factors.some(({ name }) => name === header) ||
    (role.value === 'status' && (role.rule !== 'judging-cells' || rows.some(({ status }) => status)));
  const words = columns.filter((column, index) => !isLabel(index) && !holdsFigures(column) && !isShown(column));
  const read = new Set([...table.observations, ...table.gaps].map(({ row }) => row));
  const unread = rows.filter(
    ({ cells }, row) =>
      !read.has(row) && cells.some((text, column) => /\d/.test(text) && holdsFigures(columns[column] as Column)),
  );
  return distinct([...measures, ...unread.map(({ label }) => label), ...words.map(({ header }) => header)]).filter(
    Boolean,
  );
}
