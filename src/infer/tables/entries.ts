/** Measurements in the making, each with the words that describe it. */
import type { Observation } from '../../model/table.ts';
import type { Cell, Part } from './cell.ts';
import type { Phrase } from './phrase.ts';
import { holdsValue, isRound } from './profile.ts';
import type { Sheet } from './sheet.ts';
import type { Derivation } from './vocabulary/columns.ts';
import { DERIVED_ROW } from './vocabulary/rows.ts';
import { isWorkloadRow } from './workload.ts';

export interface Entry {
  measurement: Observation;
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

function derivation({ layout }: Sheet, cell: Cell, header: Phrase, label: Phrase): Derivation | null {
  // Under "change" or "gap", `8 → 4` and `8 vs 4 ms` give the values themselves.
  const isPair =
    header.derived?.role === 'delta' &&
    cell.parts.some(({ joint }) => joint === 'arrow' || joint === 'versus') &&
    !/^[-+−]/.test(cell.parts[0]?.quantity.text ?? '');
  if (header.derived && !isPair) return header.derived;
  return label.derived && (layout === 'metric-per-row' || DERIVED_ROW.test(label.core)) ? label.derived : null;
}

/** A row such as `threads` or `seed` in a list of results. */
const isSetting = ({ setting, statistic, sense, core, unit }: Phrase, { parts }: Cell): boolean =>
  setting !== null &&
  !unit &&
  !statistic &&
  !sense &&
  !core.startsWith('samples') &&
  parts.every(({ quantity }) => quantity.unit === null && quantity.resolution >= 1) &&
  // Nobody sets 801,258 nodes.
  (setting !== 'knob' || parts.every(({ quantity }) => quantity.value < 1000 || isRound(quantity)));

function startMeasurement({ quantity, struck }: Part, row: number, column: number, name: string): Observation {
  const { value, unit, text, resolution } = quantity;
  // Not a spread: V8 gives each object that grows after one a shape of its own, and every later pass slows several times.
  const measurement: Observation = {
    value,
    unit,
    text,
    resolution,
    row,
    column,
    metric: 'other',
    name,
    better: null,
    role: 'value',
    side: null,
    before: null,
    unitSource: unit === null ? null : 'cell',
    void: struck ? 'struck' : null,
    measure: 0,
    levels: [],
    source: { kind: 'cell', line: 0 },
    status: 'measured',
  };
  return Object.assign(measurement, quantity);
}

function cellEntries(sheet: Sheet, row: number, column: number): Entry[] {
  const cell = sheet.columns[column]?.[row];
  const header = sheet.headers[column];
  const label = sheet.labels[row];
  if (!cell || !header || !label) return [];
  const byRow = sheet.layout === 'metric-per-row';
  const own = byRow ? label : header;
  if (!holdsValue(cell, own) || (byRow && isSetting(own, cell))) return [];

  const cross = byRow ? header : label;
  const series = byRow ? row : column;
  const derived = derivation(sheet, cell, header, label);
  const replaced = cell.parts.some(({ struck }) => !struck);
  const paired = header.bothSides && cell.parts.length === 2;
  let stage = 0;
  let place = -1;
  return cell.parts.map((part) => {
    const aside = part.joint === 'aside';
    const counts = !aside && !(part.struck && replaced);
    const crosses = counts && place >= 0 && (part.joint === 'arrow' || paired);
    if (crosses) stage += 1;
    if (counts) place = crosses ? 0 : place + 1;
    const measurement = startMeasurement(part, row, column, own.name);
    return { measurement, cell, own, cross, series, derived, aside, stage, place: counts ? place : -1, before: null };
  });
}

/** The entries of each cell that holds any, row by row. */
export function readEntries(sheet: Sheet): Entry[][] {
  const cells: Entry[][] = [];
  const valued = sheet.measures.filter((column) => !sheet.headers[column]?.derived);
  for (const [row, label] of sheet.labels.entries()) {
    const values = sheet.layout === 'metric-per-row' ? valued.map((column) => sheet.columns[column]?.[row]) : [];
    if (values.length > 0 && isWorkloadRow(label, values)) continue;
    for (const column of sheet.measures) {
      const entries = cellEntries(sheet, row, column);
      if (entries.length > 0) cells.push(entries);
    }
  }
  return cells;
}
