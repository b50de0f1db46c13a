import type { Diagnostic } from '../../model/diagnostic.ts';
import type { PlacedNote } from '../../model/notebook.ts';
import { formatQuantity } from '../../quantity/format.ts';
import type { Config } from '../../model/schema/config.ts';
import { groupBy } from '../../model/group.ts';
import { standingOf, type Track } from '../../model/track.ts';
import { sectionUrl, slugOf } from '../../model/url.ts';
import type { UnplacedTrack } from './assemble.ts';
import { findChains } from './chains.ts';
import { declaredTracks } from './declared.ts';

/** A chain says nothing new when a declared track already joins most of its cells. */
function withoutDeclared(chains: UnplacedTrack[], declared: UnplacedTrack[]): UnplacedTrack[] {
  const cells = new Set(declared.flatMap(({ points }) => points.map(({ url }) => url)));
  return chains.filter(({ points }) => points.filter(({ url }) => cells.has(url)).length * 2 <= points.length);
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

/** Earlier tracks have first choice, so a chain never takes a declared track's URL. */
function withUrls(tracks: UnplacedTrack[]): Track[] {
  const taken = new Set<string>();
  const lastCopy = new Map<string, number>();
  return tracks.map((track) => {
    const stem = slugOf(track.name);
    let [slug, copy] = [stem, lastCopy.get(stem) ?? 1];
    while (taken.has(slug)) slug = `${stem}-${++copy}`;
    taken.add(slug);
    lastCopy.set(stem, copy);
    const [machine = null, points = []] =
      [...groupBy(track.points, (point) => point.machine)].toSorted((a, b) => b[1].length - a[1].length)[0] ?? [];
    const standing = { machine, ...standingOf(points, track.better), target: null, peak: null, rivals: [] };
    return { ...track, ...standing, url: sectionUrl('tracks', slug) };
  });
}

/** Takes the notes oldest first. Gives the declared tracks, then the chains. */
export function buildTracks(notes: PlacedNote[], config: Config): { tracks: Track[]; diagnostics: Diagnostic[] } {
  const { tracks: declared, diagnostics } = declaredTracks(notes, config);
  const chains = withDistinctNames(withoutDeclared(findChains(notes), declared), declared);
  return { tracks: withUrls([...declared, ...chains]), diagnostics };
}
