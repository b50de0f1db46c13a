/** Observations in the making, each with the words that describe it. */
import type { CellObservation } from '../../model/table.ts';
import type { Known, Direction, FigureSource } from '../../model/dataset.ts';
import type { Orientation } from '../../quantity/arithmetic.ts';
import type { Declared } from './declared.ts';
import type { Cell, Part } from './cell.ts';
import type { Phrase } from './phrase.ts';
import { holdsValue, isRound } from './profile.ts';
import type { Sheet } from './sheet.ts';
import { SET_TIME, type Derivation } from './vocabulary/columns.ts';
import { DERIVED_ROW, SAMPLE_COUNT } from './vocabulary/rows.ts';
import { isWorkloadRow } from './workload.ts';

export interface Entry {
  figure: CellObservation;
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
  /** What a hint or a tool says of its column and its row. */
  declared: Declared;
  /** The rule that gave its unit. */
  unitRule: string;
  /** The direction that words give, before any arithmetic. */
  said: Known<Direction | null> | null;
  /** Of a ratio or delta: what it was worked out from. */
  operands: Operands | null;
  /** A figure in an earlier column that the author compares it with. */
  comparedWith: Entry | null;
}

interface Operands {
  base: Entry;
  subject: Entry;
  /** 0 also when nothing tells which of the two is the subject. */
  orientation: Orientation;
  fits: boolean;
  rule: string;
}

/** The values of a cell, as against its asides and whatever was struck out and replaced. */
export const isMain = (entry: Entry): boolean => !entry.aside && entry.place >= 0;

/** The one value that all of a list agree on. */
export function unanimous<Value>(values: Iterable<Value>): Value | null {
  const distinct = new Set(values);
  return distinct.size === 1 ? ([...distinct][0] ?? null) : null;
}

export const isValue = ({ figure }: Entry): boolean => figure.role === 'value';

const SOME_RATIO: Derivation = { role: 'ratio', better: null };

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
const isSetting = (label: Phrase, cell: Cell): boolean => isSetCount(label, cell) || isSetTime(label, cell);

const isSetTime = ({ core }: Phrase, { parts }: Cell): boolean =>
  core.split(' ').some((word) => SET_TIME.test(word)) &&
  parts.every(({ quantity }) => isRound(quantity) && quantity.resolution >= 1);

const isSetCount = ({ setting, statistic, sense, core, unit }: Phrase, { parts }: Cell): boolean =>
  setting !== null &&
  !unit &&
  !statistic &&
  !sense &&
  !core.startsWith('samples') &&
  parts.every(({ quantity }) => quantity.unit === null && quantity.resolution >= 1) &&
  // Nobody sets 801,258 nodes.
  (setting !== 'knob' || parts.every(({ quantity }) => quantity.value < 1000 || isRound(quantity)));

function startFigure(
  { quantity, struck }: Part,
  row: number,
  column: number,
  name: string,
  source: FigureSource,
): CellObservation {
  const { value, unit, text, resolution } = quantity;
  // Not a spread: V8 gives each object that grows after one a shape of its own, and every later pass slows several times.
  const figure: CellObservation = {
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
    source,
    status: 'measured',
  };
  return Object.assign(figure, quantity);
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
  const declared = { ...sheet.declaredRows[row], ...sheet.declared[column] };
  const worded = derivation(sheet, cell, header, label);
  const derived = declared.role === 'derived' ? (worded ?? SOME_RATIO) : declared.role ? null : worded;
  const line = sheet.block.rows[row]?.lines?.[column] ?? sheet.block.rows[row]?.line ?? 0;
  const from = sheet.block.source;
  const source: FigureSource = { kind: from?.kind ?? 'cell', line, ...(from?.kind === 'data' && { path: from.name }) };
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
    const figure = startFigure(part, row, column, declared.name ?? own.name, source);
    return {
      figure,
      cell,
      own,
      cross,
      series,
      derived,
      aside,
      stage,
      place: counts ? place : -1,
      before: null,
      declared,
      unitRule: 'cell',
      said: null,
      operands: null,
      comparedWith: null,
    };
  });
}

/** The entries of each cell that holds any, row by row. */
export function readEntries(sheet: Sheet): Entry[][] {
  const cells: Entry[][] = [];
  const hasStatisticRows = sheet.labels.filter(({ statistic }) => statistic).length > 1;
  const valued = sheet.results.filter((column) => !sheet.headers[column]?.derived);
  for (const [row, label] of sheet.labels.entries()) {
    const values = sheet.layout === 'metric-per-row' ? valued.map((column) => sheet.columns[column]?.[row]) : [];
    if (values.length > 0 && isWorkloadRow(label, values)) continue;
    if (hasStatisticRows && SAMPLE_COUNT.test(label.core)) continue;
    for (const column of sheet.results) {
      const entries = cellEntries(sheet, row, column);
      if (entries.length > 0) cells.push(entries);
    }
  }
  return cells;
}
