import type { Quantity } from './quantity/quantity.ts';
import type { Measurement, Table } from './table.ts';

/** A before and its after, both of which count. */
export interface Pair {
  /** The index of `after` in its table's measurements. */
  index: number;
  before: Measurement;
  after: Measurement;
}

/** A table's measured changes. Derived figures, void values, controls and targets are no changes. */
export function pairsOf(table: Table): Pair[] {
  if (table.doubt) return [];
  const pairs: Pair[] = [];
  const counts = (found: Measurement): boolean => {
    const row = table.rows[found.row];
    const isAside = row?.role === 'control' || row?.role === 'reference' || table.columns[found.column]?.reference;
    return found.role === 'value' && !found.void && row?.verdict !== 'invalid' && !isAside;
  };
  table.measurements.forEach((after, index) => {
    const before = after.before === null ? undefined : table.measurements[after.before];
    if (before && counts(after) && counts(before)) pairs.push({ index, before, after });
  });
  return pairs;
}

/** The row's label and the metric's name, each said once: `MLP up · Kernel cycles`. */
export function nameOf(table: Table, found: Measurement): string {
  const label = table.rows[found.row]?.label ?? '';
  if (label.toLowerCase().includes(found.name.toLowerCase())) return label;
  if (found.name.toLowerCase().includes(label.toLowerCase())) return found.name;
  return `${label} · ${found.name}`;
}

/** The number alone, without its place in a table. */
export function quantityOf(found: Quantity): Quantity {
  const { value, unit, text, resolution, approximate, bound, range, error, mark } = found;
  return {
    value,
    unit,
    text,
    resolution,
    ...(approximate && { approximate }),
    ...(bound && { bound }),
    ...(range && { range }),
    ...(error !== undefined && { error }),
    ...(mark && { mark }),
  };
}
