/** Ways into a dataset's comparisons. */
import type { Quantity } from '../quantity/quantity.ts';
import type { Change } from './change.ts';
import type { Comparison, Dataset } from './dataset.ts';
import type { CellObservation, Table } from './table.ts';

const byObservation = new WeakMap<Comparison[], Map<number | undefined, Comparison>>();

/** The comparison whose subject an observation is, or else the one that it states as a ratio or a delta. */
export function comparisonAt({ comparisons }: Dataset, observation: number): Comparison | undefined {
  const found =
    byObservation.get(comparisons) ??
    new Map([
      ...comparisons.map((one) => [one.stated, one] as const),
      ...comparisons.map((one) => [one.subject, one] as const),
    ]);
  byObservation.set(comparisons, found);
  return found.get(observation);
}

/** A void figure is compared with nothing, so its change has no size. */
/** Whether an observation is compared with an earlier state, and not with a rival. */
export const isChangeAt = (dataset: Dataset, observation: number): boolean =>
  comparisonAt(dataset, observation)?.kind === 'change';

export const storedChange = ({ change, verdict }: Comparison): Change => ({
  relative: verdict?.rule === 'void' || verdict?.rule === 'incomparable' ? null : change,
  verdict: verdict?.value ?? 'unknown',
  rule: verdict?.rule ?? '',
});

/** A before and its after, both of which count. */
export interface Pair {
  /** The index of `after` in its table's measurements. */
  index: number;
  before: CellObservation;
  after: CellObservation;
}

const machineOf = (table: Table, { row, column }: CellObservation): string | null =>
  table.rows[row]?.machine ?? table.columns[column]?.machine ?? null;

/** A table's measured changes. Rivals, targets, estimates, controls and corrections are none. */
export const pairsOf = (table: Table): Pair[] =>
  table.comparisons.flatMap(({ base, subject, kind, doubts }) => {
    const [before, after] = [table.observations[base ?? -1], table.observations[subject]];
    if (kind !== 'change' || before?.status !== 'measured' || after?.status !== 'measured') return [];
    const isAside = doubts.some((doubt) => doubt === 'control' || doubt === 'correction' || doubt === 'estimate');
    return isAside || machineOf(table, before) !== machineOf(table, after) ? [] : [{ index: subject, before, after }];
  });

export const wordsOf = (name: string): string[] => name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

const saysAll = (text: string, other: string): boolean => {
  const words = new Set(wordsOf(text));
  return wordsOf(other).every((word) => words.has(word));
};

/** A bare `2048` needs its header: `N = 2048`. */
function rowName(table: Table, row: number): string {
  const { label = '', cells = [] } = table.rows[row] ?? {};
  const header = table.columns[cells.indexOf(label)]?.header;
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
