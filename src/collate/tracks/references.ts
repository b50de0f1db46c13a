/** What a declared track is held against: its target, its peak and its rivals. */
import type { Diagnostic, Place } from '../../model/diagnostic.ts';
import { strayLimit } from '../../model/messages/tracks.ts';
import type { PublishedNote } from '../../model/notebook.ts';
import {
  leadingPoints,
  significantDigits,
  standingOf,
  stands,
  type Limit,
  type Rival,
  type TrackPoint,
} from '../../model/track.ts';
import type { CellObservation } from '../../model/table.ts';
import { parseQuantity } from '../../quantity/parse.ts';
import type { Quantity } from '../../quantity/quantity.ts';
import { convert } from '../../quantity/units.ts';
import type { UnplacedTrack } from './assemble.ts';
import { rowsOf } from './feeds.ts';

/** With so many digits alike, a timing was copied and not measured again. */
const COPIED_DIGITS = 4;

/** The same measurement in another unit, as in `38.6 ms (3562 GFLOP/s)`: in its cell, or in a column that restates it. */
function restated({ path, cell }: TrackPoint, unit: string | null, notes: Map<string, PublishedNote>): number | null {
  const table = notes.get(path)?.tables[cell?.table ?? -1];
  if (!table || !cell) return null;
  const row = rowsOf(table).get(cell.row) ?? [];
  const own = row.findLast(({ column, role }) => column === cell.column && role === 'value');
  const fitting = row.filter(
    (one) => one.role === 'value' && one.side !== 'before' && convert(1, one.unit, unit) !== null,
  );
  const inCell = fitting.filter(({ column }) => column === cell.column);
  const [twin, another] =
    inCell.length > 0 ? inCell : fitting.filter(({ levels }) => levels.join() === own?.levels.join());
  return twin && !another ? convert(twin.value, twin.unit, unit) : null;
}

const isCost = (unit: string | null): boolean =>
  unit === 'cycles' || convert(1, unit?.replace(/\/.*/, '') ?? null, 's') !== null;

function levelOf(limit: Quantity, track: UnplacedTrack, notes: Map<string, PublishedNote>): number | null {
  const direct = limit.unit === null ? limit.value : convert(limit.value, limit.unit, track.unit);
  if (direct !== null || track.unit === null) return direct ?? limit.value;
  for (const point of leadingPoints(track.points).filter(stands).toReversed()) {
    const other = restated(point, limit.unit, notes);
    // A time falls as a rate rises.
    if (other)
      return (
        point.value.value * (isCost(track.unit) === isCost(limit.unit) ? limit.value / other : other / limit.value)
      );
  }
  return null;
}

export function limitOf(
  text: string,
  track: UnplacedTrack,
  notes: Map<string, PublishedNote>,
  place: Place,
): Limit | Diagnostic {
  const written = parseQuantity(text, 'point') ?? parseQuantity(text, 'comma');
  const level = written && levelOf(written, track, notes);
  if (!written || level === null) return strayLimit(place, text, track.name, written && track.unit);
  const current = standingOf(leadingPoints(track.points), track.better).current?.value.value ?? 0;
  const isKnown = track.better !== null && current > 0 && level > 0;
  return { written, level, share: isKnown ? (track.better === 'lower' ? level / current : current / level) : null };
}

function isCopied({ path, cell }: TrackPoint, notes: Map<string, PublishedNote>): boolean {
  const note = notes.get(path);
  const isIt = (found?: CellObservation): boolean => found?.row === cell?.row && found?.column === cell?.column;
  return Boolean(
    note?.copies.some(
      ({ table, observations }) =>
        table === cell?.table && observations.some((at) => isIt(note.tables[table]?.observations[at])),
    ),
  );
}

/** A ratio is only taken between two figures that one session measured on one machine. */
export function rivalOf(
  name: string,
  all: TrackPoint[],
  { points, better }: UnplacedTrack,
  notes: Map<string, PublishedNote>,
): Rival {
  const seen = new Set<number>();
  const measured = all.filter(
    ({ value }) =>
      value.unit === 'cycles' || significantDigits(value) < COPIED_DIGITS || seen.size < seen.add(value.value).size,
  );
  const sessionKey = ({ path, label, machine }: TrackPoint): string => JSON.stringify([path, label, machine]);
  const theirsIn = new Map(
    measured.filter((point) => stands(point) && !isCopied(point, notes)).map((point) => [sessionKey(point), point]),
  );
  const ours = leadingPoints(points).findLast((point) => stands(point) && theirsIn.has(sessionKey(point)));
  const theirs = ours && theirsIn.get(sessionKey(ours));
  const ratio =
    ours && theirs && better ? (ours.value.value / theirs.value.value) ** (better === 'higher' ? 1 : -1) : 0;
  return {
    name,
    points: measured,
    lead: ours && theirs && ratio > 0 && ratio < Infinity ? { ratio, ours, theirs } : null,
  };
}
