import type { Diagnostic, Place } from '../../model/diagnostic.ts';
import { groupBy } from '../../model/group.ts';
import { machineKey } from '../../model/machine.ts';
import { emptyTrack } from '../../model/messages/tracks.ts';
import type { PublishedNote } from '../../model/notebook.ts';
import type { Config } from '../../model/schema/config.ts';
import type { Direction } from '../../model/table.ts';
import { dimensionOf } from '../../quantity/units.ts';
import { configPlace } from '../config.ts';
import { assemble, fit, inOrder, inUnit, type UnplacedTrack } from './assemble.ts';
import { cellFeed, resultFeed, type Feed } from './feeds.ts';
import { locateCell } from './locate.ts';
import { applyRule } from './match.ts';
import { machinesOf, onlyOne, type Ranks } from './point.ts';
import { limitOf, rivalOf } from './references.ts';

type Entry = Config['tracks'][string];

interface Context {
  notes: Map<string, PublishedNote>;
  config: Config;
  ranks: Ranks;
  diagnostics: Diagnostic[];
}

/** The name that the rest of the site has for a machine: the config's, or else that of the notes. */
function knownName(machine: string, { config, notes }: Context): string {
  const isIt = (name: string): boolean => machineKey(name) === machineKey(machine);
  const listed = Object.entries(config.machines).find(([name, { aliases }]) => isIt(name) || aliases.some(isIt));
  const used = [...notes.values()].flatMap(({ sessions, tables }) => [
    ...sessions.flatMap(({ machines }) => machines.map(({ value }) => value)),
    ...tables.flatMap((table) => table.machine ?? []),
  ]);
  return listed?.[0] ?? used.find(isIt) ?? machine;
}

/** The track's machine stands over an inferred one, but not over one that the note or the table declares. */
function onMachine(feed: Feed, machine: string | undefined): Feed {
  const { note, cell } = feed.origin;
  const isDeclared = (cell && note.tables[cell.table]?.hint.machine) || onlyOne(note.declared.machine ?? []);
  if (!machine || (isDeclared && onlyOne(machinesOf(feed.origin)))) return feed;
  return { ...feed, readings: feed.readings.map(({ point, better }) => ({ point: { ...point, machine }, better })) };
}

const directionOf = (unit: string | null): Direction | null =>
  ['time', 'cycles'].includes(dimensionOf(unit) ?? '') ? 'lower' : unit?.endsWith('/s') ? 'higher' : null;

function trackOf(name: string, entry: Entry, results: Feed[], context: Context): UnplacedTrack[] {
  const { notes, config, ranks, diagnostics } = context;
  const placeOf = (key: string): Place => configPlace(config, `tracks.${name}.${key}`, `tracks.${name}`, 'tracks');
  const machine = entry.machine && knownName(entry.machine, context);
  const sound = <Item extends object>(found: (Item | Diagnostic)[]): Item[] =>
    found.filter((one): one is Item => !('severity' in one && diagnostics.push(one)));

  function feedsOf(source: NonNullable<Entry['rivals']>[string] & { note?: string | undefined }, place: Place): Feed[] {
    const { at, table, row = [], column: [column = ''] = [] } = source;
    const cell = at === undefined ? null : locateCell({ at, table, row, column }, notes, place);
    const isOnMachine = (other: string): boolean => !machine || machineKey(other) === machineKey(machine);
    const found = cell
      ? ['rule' in cell ? cell : cellFeed(cell, place, 'pointer')]
      : applyRule(source, [...notes.values()], place, isOnMachine);
    const feeds = inOrder(sound<Feed>(found), ranks).map((feed) => onMachine(feed, machine));
    for (const { point } of feeds[0]?.readings ?? []) point.note = source.note ?? null;
    return feeds;
  }

  const feeds = [
    ...entry.points.flatMap((pointer, index) =>
      feedsOf({ ...pointer, column: [pointer.column] }, placeOf(`points.${index}`)),
    ),
    ...(entry.match ?? []).flatMap((rule, index) => feedsOf(rule, placeOf(`match.${index}`))),
    ...results.map((feed) => onMachine(feed, machine)),
  ];
  if (feeds.length === 0) {
    if (entry.points.length === 0 && !entry.match?.length) diagnostics.push(emptyTrack(placeOf(''), name));
    return [];
  }
  const assembled = assemble(name, inOrder(feeds, ranks));
  diagnostics.push(...assembled.diagnostics);
  const { unit, better } = assembled.track;
  const track = { ...assembled.track, better: entry.better ?? better ?? directionOf(unit) };

  const [target = null, peak = null] = (['target', 'peak'] as const).map((key) =>
    entry[key] ? sound([limitOf(entry[key], track, notes, placeOf(key))])[0] : null,
  );
  const rivals = Object.entries(entry.rivals ?? {}).map(([rival, source]) => {
    const readings = sound(
      feedsOf(source, placeOf(`rivals.${rival}`)).map((feed) => fit(feed, name, unit ? [unit] : [])),
    );
    return rivalOf(
      rival,
      readings.map(({ point }) => inUnit({ ...point, discarded: false }, unit)),
      track,
      notes,
    );
  });
  return [{ ...track, target, peak, rivals }];
}

/** The config's tracks in its order, then those that only frontmatter names. */
export function declaredTracks(
  notes: PublishedNote[],
  config: Config,
  ranks: Ranks,
): { tracks: UnplacedTrack[]; diagnostics: Diagnostic[] } {
  const context = { notes: new Map(notes.map((note) => [note.path, note])), config, ranks, diagnostics: [] };
  const results = groupBy(
    notes.flatMap((note) => note.results.filter(({ track }) => track !== null).map((result) => ({ note, result }))),
    ({ result }) => result.track ?? '',
  );
  const entries = new Map(Object.entries(config.tracks));
  const tracks = [...new Set([...entries.keys(), ...results.keys()])].flatMap((name) => {
    const feeds = (results.get(name) ?? []).map(({ note, result }) => resultFeed(note, result));
    return trackOf(name, entries.get(name) ?? { points: [] }, feeds, context);
  });
  return { tracks, diagnostics: context.diagnostics };
}
