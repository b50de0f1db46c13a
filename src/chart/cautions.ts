/** What a caption must add, lest the chart be taken for the whole truth of its table. */
import type { Panel } from './panels/panel.ts';

/** The sizes across the headers that a panel skips, because their numbers have no known unit. */
function skippedSizes({ table, readings, unit }: Panel): string[] {
  if (unit === null || !readings.some(({ measurement }) => table.columns[measurement.column]?.position)) return [];
  const withUnit = new Set(table.measurements.filter((value) => value.unit !== null).map(({ column }) => column));
  const measured = new Set(table.measurements.map(({ column }) => column));
  return table.columns.flatMap(({ header, position }, column) =>
    position && measured.has(column) && !withUnit.has(column) ? [header] : [],
  );
}

export function cautionsOf(panel: Panel): string[] {
  const skipped = skippedSizes(panel);
  const { caveat } = panel.table;
  return [
    ...(skipped.length > 0 ? [`Left out, as its unit is not known: ${skipped.join(', ')}.`] : []),
    ...(caveat ? [`The note warns: “${caveat}”`] : []),
  ];
}
