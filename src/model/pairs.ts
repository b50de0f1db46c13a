import type { Quantity } from '../quantity/quantity.ts';
import type { Observation, Table } from './table.ts';

/** A before and its after, both of which count. */
export interface Pair {
  /** The index of `after` in its table's measurements. */
  index: number;
  before: Observation;
  after: Observation;
}

const machineOf = (table: Table, { row, column }: Observation): string | null =>
  table.rows[row]?.machine ?? table.columns[column]?.machine ?? null;

/** A table's measured changes. Derived figures, void values, controls and targets are no changes. */
export function pairsOf(table: Table): Pair[] {
  if (table.doubt) return [];
  const pairs: Pair[] = [];
  const counts = (found: Observation): boolean => {
    const row = table.rows[found.row];
    const isAside = row?.role === 'control' || row?.role === 'reference' || table.columns[found.column]?.reference;
    return found.role === 'value' && !found.void && row?.verdict !== 'invalid' && !isAside;
  };
  table.observations.forEach((after, index) => {
    const before = after.before === null ? undefined : table.observations[after.before];
    if (before && counts(after) && counts(before) && machineOf(table, before) === machineOf(table, after))
      pairs.push({ index, before, after });
  });
  return pairs;
}

export const wordsOf = (name: string): string[] => name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

const saysAll = (text: string, other: string): boolean => {
  const words = new Set(wordsOf(text));
  return wordsOf(other).every((word) => words.has(word));
};

/** A bare `2048` needs its header: `N = 2048`. */
function rowName(table: Table, row: number): string {
  const label = table.rows[row]?.label ?? '';
  const header = table.columns.find(({ role }) => role !== 'measure')?.header;
  return header && /^[\d.,× ]+$/.test(label) ? `${header} = ${label}` : label;
}

/** What changed: `MLP up · Kernel cycles`. A label that only one side has names the side, and is left out. */
export function nameOf(table: Table, { before, after }: Pair): string {
  const label = before.row === after.row ? rowName(table, after.row) : '';
  const name = before.name === after.name || !label ? after.name : '';
  if (saysAll(label, name)) return label;
  return saysAll(name, label) ? name : `${label} · ${name}`;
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
