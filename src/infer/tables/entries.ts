/** Measurements in the making, each with the words that describe it. */
import type { Measurement } from '../../model/table.ts';
import type { Cell } from './cell.ts';
import { holdsValue } from './columns.ts';
import type { Phrase } from './phrase.ts';
import type { Sheet } from './sheet.ts';
import type { Derivation } from './vocabulary/columns.ts';

export interface Entry {
  measurement: Measurement;
  cell: Cell;
  /** The header or row label that names its metric, and the one that names its case. */
  own: Phrase;
  cross: Phrase;
  /** Its column, or its row where a metric runs along each row. */
  series: number;
  /** What its header or row label says that it was derived as. */
  derived: Derivation | null;
  aside: boolean;
  /** How many arrows stand before it in the cell, and its place in the list since the last one. */
  stage: number;
  place: number;
  /** Of an after value. It becomes an index once no more entries will be dropped. */
  before: Entry | null;
}

/** The values of a cell, as against its asides and whatever was struck out and replaced. */
export const isMain = (entry: Entry): boolean => !entry.aside && entry.place >= 0;

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The one value that all of a list agree on. */
export function unanimous<Value>(values: Iterable<Value>): Value | null {
  const distinct = new Set(values);
  return distinct.size === 1 ? ([...distinct][0] ?? null) : null;
}

export const isValue = ({ measurement }: Entry): boolean => measurement.role === 'value';

/** Among cases, only a label that is little more than the word makes a row of ratios: not "fused, 2× faster loads". */
function derivation(sheet: Sheet, header: Phrase, label: Phrase): Derivation | null {
  if (header.derived) return header.derived;
  if (sheet.layout === 'metric-per-row') return label.derived;
  return /^(?:\S+ )?(?:speed-?up|ratio|加速比?)$|^(?:δ|∆|delta|change|diff|improvement|gain|reduction|speed-?up|ratio|vs\.?)(?: ?%| vs .*)?$|^vs\.? /.test(
    label.core,
  )
    ? label.derived
    : null;
}

function cellEntries(sheet: Sheet, row: number, column: number): Entry[] {
  const [cell, header, label] = [sheet.columns[column]?.[row], sheet.headers[column], sheet.labels[row]];
  if (!cell || !header || !label) return [];
  const byRow = sheet.layout === 'metric-per-row';
  const [own, cross] = byRow ? [label, header] : [header, label];
  if (!holdsValue(cell, own)) return [];
  // A row such as `threads` or `seed` in a list of results is a setting.
  if (
    byRow &&
    own.setting &&
    !own.core.startsWith('samples') &&
    !own.statistic &&
    !own.sense &&
    cell.parts.every(({ quantity }) => quantity.unit === null && quantity.resolution >= 1)
  )
    return [];

  // Under "change", `8 → 4` gives the values themselves.
  const named = derivation(sheet, header, label);
  const isPair =
    named === header.derived &&
    named?.role === 'delta' &&
    cell.parts.some(({ joint }) => joint === 'arrow') &&
    !/^[-+−]/.test(cell.parts[0]?.quantity.text ?? '');
  const derived = isPair ? (byRow ? label.derived : null) : named;
  const replaced = cell.parts.some(({ struck }) => !struck);
  let [stage, place, started] = [0, -1, false];
  return cell.parts.map(({ quantity, joint, struck }) => {
    const aside = joint === 'aside';
    const counts = !aside && !(struck && replaced);
    const paired = header.bothSides && stage === 0 && cell.parts.length === 2;
    if (counts && started && (joint === 'arrow' || paired)) [stage, place] = [stage + 1, -1];
    if (counts) [place, started] = [place + 1, true];
    const measurement: Measurement = {
      ...quantity,
      row,
      column,
      metric: 'other',
      name: own.name,
      better: null,
      role: 'value',
      side: null,
      before: null,
      unitSource: quantity.unit === null ? null : 'cell',
      void: struck ? 'struck' : null,
    };
    return {
      measurement,
      cell,
      own,
      cross,
      series: byRow ? row : column,
      derived,
      aside,
      stage,
      place: counts ? place : -1,
      before: null,
    };
  });
}

/** The entries of each cell that holds any, row by row. */
export function readEntries(sheet: Sheet): Entry[][] {
  const cells: Entry[][] = [];
  for (const row of sheet.labels.keys()) {
    for (const column of sheet.measures) {
      const entries = cellEntries(sheet, row, column);
      if (entries.length > 0) cells.push(entries);
    }
  }
  return cells;
}
