import type { Diagnostic, Place } from '../../model/diagnostic.ts';
import { machineKey } from '../../model/machine.ts';
import { emptyTrack } from '../../model/messages/tracks.ts';
import type { PlacedNote } from '../../model/notebook.ts';
import type { Config } from '../../model/schema/config.ts';
import { assemble, inOrder, type UnplacedTrack } from './assemble.ts';
import { pointerFeed, resultFeed, type Feed } from './feeds.ts';
import { locateCell } from './locate.ts';
import { machinesOf, onlyOne } from './point.ts';

const placeOf = ({ origin }: Config, key: string): Place => ({
  path: origin.path,
  line: origin.lines[key] ?? origin.lines.tracks ?? 1,
});

/** The name that the rest of the site has for a machine: the config's, or else that of the track's own notes. */
function knownName(machine: string, config: Config, feeds: Feed[]): string {
  const isIt = (name: string): boolean => machineKey(name) === machineKey(machine);
  const listed = Object.entries(config.machines).find(([name, { aliases }]) => isIt(name) || aliases.some(isIt));
  return listed?.[0] ?? feeds.flatMap(({ origin }) => machinesOf(origin)).find(isIt) ?? machine;
}

/** The track's machine stands over an inferred one, but not over one that the note or the table declares. */
function onMachine(feed: Feed, machine: string): Feed {
  const { note, cell } = feed.origin;
  const isDeclared = (cell && note.tables[cell.table]?.hint.machine) || onlyOne(note.declared.machine ?? []);
  if (isDeclared) return feed;
  return { ...feed, readings: feed.readings.map(({ point, better }) => ({ point: { ...point, machine }, better })) };
}

function gatherFeeds(notes: PlacedNote[], config: Config, diagnostics: Diagnostic[]): Map<string, Feed[]> {
  const byPath = new Map(notes.map((note) => [note.path, note]));
  const feeds = new Map<string, Feed[]>();
  for (const [name, { points }] of Object.entries(config.tracks)) {
    const found = points.map((pointer, index) => {
      const place = placeOf(config, `tracks.${name}.points.${index}`);
      const cell = locateCell(pointer, byPath, place);
      return 'rule' in cell ? cell : pointerFeed(cell, pointer, place);
    });
    feeds.set(
      name,
      found.filter((feed) => 'readings' in feed),
    );
    diagnostics.push(...found.filter((feed) => 'rule' in feed));
  }
  for (const note of notes) {
    for (const result of note.results) {
      if (result.track === null) continue;
      if (!feeds.has(result.track)) feeds.set(result.track, []);
      feeds.get(result.track)?.push(resultFeed(note, result));
    }
  }
  return feeds;
}

/** The config's tracks in its order, then those that only frontmatter names. */
export function declaredTracks(
  notes: PlacedNote[],
  config: Config,
): { tracks: UnplacedTrack[]; diagnostics: Diagnostic[] } {
  const diagnostics: Diagnostic[] = [];
  const ranks = new Map(notes.map((note, rank) => [note.path, rank]));
  const entries = new Map(Object.entries(config.tracks));

  const tracks = [...gatherFeeds(notes, config, diagnostics)].flatMap(([name, feeds]) => {
    const entry = entries.get(name);
    if (feeds.length === 0) {
      if (entry?.points.length === 0) diagnostics.push(emptyTrack(placeOf(config, `tracks.${name}`), name));
      return [];
    }
    const machine = entry?.machine && knownName(entry.machine, config, feeds);
    const assembled = assemble(name, inOrder(machine ? feeds.map((feed) => onMachine(feed, machine)) : feeds, ranks));
    diagnostics.push(...assembled.diagnostics);
    return [assembled.track];
  });
  return { tracks, diagnostics };
}
