/** Makes one track of its declared points: one unit, one direction, oldest first. */
import type { Diagnostic } from '../../model/diagnostic.ts';
import { missingUnit, strayUnit } from '../../model/messages/tracks.ts';
import { compareText } from '../../text/order.ts';
import { formatQuantity } from '../../quantity/format.ts';
import { dimensionOf } from '../../quantity/units.ts';
import type { Direction } from '../../model/table.ts';
import type { Track, TrackPoint } from '../../model/track.ts';
import type { Feed, Reading } from './feeds.ts';
import { inWorkOrder, sessionOf, type Ranks } from './point.ts';
import { rescale } from './rescale.ts';

export type UnplacedTrack = Pick<Track, 'name' | 'source' | 'unit' | 'better' | 'points'> &
  Partial<Pick<Track, 'target' | 'peak' | 'rivals' | 'later' | 'isMinor'>> & {
    /** What its URL is made of, where that is not its name. */
    label?: string;
  };

/** Pointers are listed by someone who knows the order, so they keep it unless dates say otherwise. */
export function inOrder(feeds: Feed[], ranks: Ranks): Feed[] {
  const date = ({ origin }: Feed): string => sessionOf(origin).date?.value ?? '';
  if (feeds.some(({ source }) => source !== 'pointer')) return inWorkOrder(feeds, ranks);
  const isDated = feeds.every(({ origin }) => (sessionOf(origin).date?.source ?? 'git') !== 'git');
  return isDated ? feeds.toSorted((a, b) => compareText(date(a), date(b))) : feeds;
}

/** The units of the dimension that most points can be read in, earliest first. A tie goes to the earlier dimension. */
function commonUnits(feeds: Feed[]): string[] {
  const byDimension = new Map<string | null, string[]>();
  for (const { point } of feeds.flatMap(({ readings }) => readings)) {
    const { unit } = point.value;
    if (unit === null) continue;
    const units = byDimension.get(dimensionOf(unit)) ?? [];
    units.push(unit);
    byDimension.set(dimensionOf(unit), units);
  }
  return [...new Set([...byDimension.values()].toSorted((a, b) => b.length - a.length)[0])];
}

export function fit({ readings, place }: Feed, name: string, units: string[]): Reading | Diagnostic {
  const [unit = null] = units;
  const fitting = readings.find(({ point }) => dimensionOf(point.value.unit) === dimensionOf(unit));
  if (fitting) return fitting;
  const bare = readings.find(({ point }) => point.value.unit === null);
  // A bare number takes the track's unit, as long as there is only one that it could be in.
  if (bare) return units.length === 1 ? bare : missingUnit(place, name, bare.point.value.text, units);
  const written = readings.map(({ point }) => formatQuantity(point.value)).join(' / ');
  return strayUnit(place, name, written, unit ?? '');
}

export function agreedDirection(directions: (Direction | null)[]): Direction | null {
  const known = new Set(directions.filter((direction) => direction !== null));
  return known.size === 1 ? ([...known][0] ?? null) : null;
}

export const inUnit = (point: TrackPoint, unit: string | null): TrackPoint => ({
  ...point,
  value: rescale(point.value, unit),
  before: point.before && rescale(point.before, unit),
});

export function assemble(name: string, feeds: Feed[]): { track: UnplacedTrack; diagnostics: Diagnostic[] } {
  const units = commonUnits(feeds);
  const [unit = null] = units;
  const fitted = feeds.map((feed) => fit(feed, name, units));
  const readings = fitted.filter((found) => 'point' in found);

  // A result and a pointer may name one cell. It is one point, with what each of them adds.
  const points = new Map<string, TrackPoint>();
  for (const { point } of readings) {
    const key = `${point.url} ${point.line} ${point.value.value}`;
    const twin = points.get(key);
    points.set(key, {
      ...point,
      ...(twin?.before && { before: twin.before, change: twin.change }),
      note: twin?.note ?? point.note,
    });
  }
  const better = agreedDirection(readings.map((reading) => reading.better));
  return {
    track: { name, source: 'declared', unit, better, points: [...points.values()].map((point) => inUnit(point, unit)) },
    diagnostics: fitted.filter((found) => 'rule' in found),
  };
}
