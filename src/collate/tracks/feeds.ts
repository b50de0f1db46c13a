/** A declared track's points, from `results` in frontmatter and from the cells that the config names. */
import type { Diagnostic, Place } from '../../model/diagnostic.ts';
import { noNumberInCell, untrustedCell } from '../../model/messages/tracks.ts';
import { groupBy } from '../../model/group.ts';
import type { Result } from '../../model/note.ts';
import type { PublishedNote } from '../../model/notebook.ts';
import { plainCell } from '../../model/pointer.ts';
import { parseQuantity } from '../../quantity/parse.ts';
import type { Direction, CellObservation, Table } from '../../model/table.ts';
import type { TrackPoint } from '../../model/track.ts';
import type { Cell } from './locate.ts';
import { cellOrigin, datasetOf, pointAt, pointOf, type Origin } from './point.ts';

export interface Reading {
  point: TrackPoint;
  better: Direction | null;
}

/** One declared point, still in its own unit. */
export interface Feed {
  source: 'result' | 'pointer' | 'match';
  /** Where it was declared. */
  place: Place;
  origin: Origin;
  /** A cell such as `18,576 cycles / 12.4 µs` can be read in several units. The main one is first. */
  readings: Reading[];
}

export function resultFeed(note: PublishedNote, result: Result): Feed {
  const found = result.cell && note.tables[result.cell.table]?.observations[result.cell.measurement];
  const origin =
    result.cell && found ? cellOrigin(note, result.cell.table, found) : { note, line: result.line, cell: null };
  const point = {
    ...pointAt(origin, result.value, result.before, result.change),
    retracted: result.retracted || Boolean(found?.void),
  };
  return {
    source: 'result',
    place: { path: note.path, line: result.line },
    origin,
    readings: [{ point, better: result.better }],
  };
}

const byRow = new WeakMap<Table, Map<number, CellObservation[]>>();

export function rowsOf(table: Table): Map<number, CellObservation[]> {
  const rows = byRow.get(table) ?? groupBy(table.observations, ({ row }) => row);
  byRow.set(table, rows);
  return rows;
}

const indexes = new WeakMap<Table, Map<CellObservation, number>>();

function indexIn(table: Table, found: CellObservation): number {
  const own = indexes.get(table) ?? new Map(table.observations.map((one, index) => [one, index]));
  indexes.set(table, own);
  return own.get(found) ?? -1;
}

/** Of `a → b (−10%)`, `~~a~~ b` and `x → a → b`, the b. */
export function mainValues({ table, row, column }: Cell): CellObservation[] {
  const inCell = (rowsOf(table).get(row) ?? []).filter((found) => found.column === column);
  const befores = new Set(inCell.map(({ before }) => table.observations[before ?? -1]));
  const preferences = [
    (found: CellObservation): boolean => found.role === inCell[0]?.role,
    (found: CellObservation): boolean => found.void !== 'struck',
    (found: CellObservation): boolean => found.side !== 'before' && !befores.has(found),
  ];
  return preferences.reduce((rest, prefers) => (rest.some(prefers) ? rest.filter(prefers) : rest), inCell);
}

/** The figure that an attempt was measured against is no part of what was discarded. */
export function standingIfBase(point: TrackPoint, origin: Origin, index: number): TrackPoint {
  const { comparisons } = datasetOf(origin);
  const isBase = point.discarded && !point.before && comparisons.some(({ base }) => base === index);
  return isBase ? { ...point, discarded: false } : point;
}

export function cellFeed(
  cell: Cell,
  place: Place,
  source: Feed['source'],
  values = mainValues(cell),
): Feed | Diagnostic {
  const { note, table, block, row, column } = cell;
  const origin = cellOrigin(note, cell.index, cell);
  const where = { path: note.path, line: origin.line };
  const doubt = table.doubt ?? (values[0]?.void === 'invalid' ? 'its row is marked invalid' : null);
  if (doubt) return untrustedCell(place, where, doubt);

  const readings = values.map((found): Reading => {
    const index = indexIn(table, found);
    const point = standingIfBase(pointOf(origin, index), origin, index);
    // Whoever points at one cell of a negative session may mean its baseline.
    const isKept = source === 'pointer' && !point.before && table.rows[row]?.verdict !== 'discarded';
    return {
      point: { ...point, retracted: found.void !== null, ...(isKept && { discarded: false }) },
      better: found.better,
    };
  });
  if (readings.length === 0) {
    // The author points at it, so it is a measurement even if it was taken for a label.
    const text = plainCell(block.rows[row]?.cells[column]?.text ?? '');
    const value = parseQuantity(text, note.decimal);
    if (!value) return noNumberInCell(place, where, text.slice(0, 80));
    readings.push({ point: { ...pointAt(origin, value, null), discarded: false }, better: null });
  }
  return { source, place, origin, readings };
}
