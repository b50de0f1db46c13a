import type { Diagnostic } from '../../model/diagnostic.ts';
import type { PublishedNote } from '../../model/notebook.ts';
import { formatQuantity } from '../../quantity/format.ts';
import type { Quantity } from '../../quantity/quantity.ts';
import type { Session } from '../../model/note.ts';
import type { Config } from '../../model/schema/config.ts';
import { leadingPoints, standingOf, stands, type Track, type TrackPoint } from '../../model/track.ts';
import { sectionUrl, slugOf } from '../../model/url.ts';
import type { UnplacedTrack } from './assemble.ts';
import { declaredTracks } from './declared.ts';
import { agree } from './evidence.ts';
import { findTracks } from './found.ts';

/** A chain says nothing new when a declared track already joins most of its figures. */
function withoutDeclared(chains: UnplacedTrack[], declared: UnplacedTrack[]): UnplacedTrack[] {
  const keyOf = ({ path, line, cell }: TrackPoint): string => `${path} ${line} ${cell?.row} ${cell?.column}`;
  const figures = new Set(declared.flatMap(({ points }) => points.map(keyOf)));
  return chains.filter(({ points }) => points.filter((point) => figures.has(keyOf(point))).length * 2 <= points.length);
}

function startOf({ points: [first] }: UnplacedTrack): string {
  if (!first) return '';
  const hasLabel = first.label !== first.date && first.label !== first.title;
  return hasLabel ? first.label : formatQuantity(first.before ?? first.value);
}

/** Chains of one name are told apart by where they start. */
function withDistinctNames(chains: UnplacedTrack[], declared: UnplacedTrack[]): UnplacedTrack[] {
  const taken = new Set(declared.map(({ name }) => name));
  return chains.map((chain) => {
    const name = taken.has(chain.name) ? `${chain.name} (from ${startOf(chain)})` : chain.name;
    taken.add(name);
    return { ...chain, name };
  });
}

/** Marks each point whose own before is not the value that stood on its machine. */
function withGaps(points: TrackPoint[]): TrackPoint[] {
  const stood = new Map<string | null, Quantity>();
  return points.map((point) => {
    const gap = stood.get(point.machine);
    if (stands(point)) stood.set(point.machine, point.value);
    return gap && point.before && !agree(gap, point.before) ? { ...point, gap } : point;
  });
}

/** Earlier tracks have first choice, so a chain never takes a declared track's URL. */
function withUrls(tracks: UnplacedTrack[]): Track[] {
  const taken = new Set<string>();
  const lastCopy = new Map<string, number>();
  return tracks.map(({ label, ...track }) => {
    const stem = slugOf(label ?? track.name);
    let [slug, copy] = [stem, lastCopy.get(stem) ?? 1];
    while (taken.has(slug)) slug = `${stem}-${++copy}`;
    taken.add(slug);
    lastCopy.set(stem, copy);
    const points = withGaps(track.points);
    const leading = leadingPoints(points);
    const standing = { machine: leading[0]?.machine ?? null, ...standingOf(leading, track.better) };
    const unset = { target: null, peak: null, rivals: [], later: null, isMinor: false };
    return { ...unset, ...track, points, ...standing, url: sectionUrl('tracks', slug) };
  });
}

/** Takes the notes and their sessions oldest first. Gives the declared tracks, then those that were found. */
export function buildTracks(
  notes: PublishedNote[],
  config: Config,
  sessions: Session[],
): { tracks: Track[]; diagnostics: Diagnostic[] } {
  const ranks = new Map(sessions.map((session, rank) => [session, rank]));
  const { tracks: declared, diagnostics } = declaredTracks(notes, config, ranks);
  const found = withDistinctNames(withoutDeclared(findTracks(notes, ranks), declared), declared);
  // A later session may have measured a pair's case again with no before, so a pair leads only for want of better.
  const hasBetter = [...declared, ...found].some(({ points, isMinor }) => !isMinor && points.length > 2);
  const ranked = found.map((track) => (hasBetter && track.points.length <= 2 ? { ...track, isMinor: true } : track));
  return { tracks: withUrls([...declared, ...ranked]), diagnostics };
}
