import type { Diagnostic, Place } from '../../model/diagnostic.ts';
import { groupBy } from '../../model/group.ts';
import { memberKeys } from '../../model/label.ts';
import { ambiguousSession, unknownSession, unknownValue } from '../../model/messages/sessions.ts';
import type { PublishedNote } from '../../model/notebook.ts';
import type { Config } from '../../model/schema/config.ts';
import { configPlace, declaredPlace, nearestName } from '../config.ts';
import type { Directory } from '../sessions/directory.ts';
import { leadOf, type Sitting } from '../sessions/sitting.ts';
import { retract } from './figures.ts';
import type { Notice } from './notice.ts';

interface Context {
  directory: Directory;
  config: Config;
  diagnostics: Diagnostic[];
}

const KINDS = { corrects: 'corrected', supersedes: 'superseded' } as const;

const PATH = /\.(?:md|markdown|mdx|txt)(?:#|$)/i;

/** A path names all the sessions of its note, or with an anchor one of them. */
function byPath(name: string, from: string, directory: Directory): Sitting[] {
  const found = directory.byDeclaredPath(name, from);
  if (!found) return [];
  return found.url === found.sitting.note.url && !name.includes('#')
    ? directory.inNote(found.sitting.note.path)
    : [found.sitting];
}

/** In a note, a single label means the nearest session that has it. In the config, and as a range, it means all. */
function byLabel(name: string, from: string | null, directory: Directory): Sitting[] {
  if (from === null || memberKeys(name).length > 1) return directory.withinLabel(name);
  return [...new Set(directory.nearLabel(name, from).flatMap(({ records }) => records))];
}

interface Naming {
  name: string;
  place: Place;
  /** The session that declares it, which it cannot name. */
  from: Sitting | null;
}

/** The sessions that a name stands for, each as its records. */
function sessionsNamed({ name, place, from }: Naming, { directory, diagnostics }: Context): Sitting[][] {
  const labelled = PATH.test(name) ? [] : byLabel(name, from?.note.path ?? null, directory);
  const found = labelled.length > 0 ? labelled : byPath(name, from?.note.path ?? '', directory);
  const sessions = [
    ...groupBy(
      found.filter((sitting) => sitting !== from),
      leadOf,
    ).values(),
  ];
  if (sessions.length === 0) {
    const known = directory.sittings.flatMap(({ note, session }) =>
      note === from?.note ? [] : PATH.test(name) ? note.path : (session.label?.value ?? []),
    );
    diagnostics.push(unknownSession(place, name, nearestName(name, known)));
  }
  const labels = new Set(sessions.map(([first]) => directory.keyOf(first?.session.label?.value ?? '')));
  // A number that was used twice cannot say which of its sessions is wrong. A range means all that lie in it.
  if (labelled.length > 0 && labels.size < sessions.length && memberKeys(name).length === 1) {
    diagnostics.push(
      ambiguousSession(
        place,
        name,
        sessions.map(([first]) => first?.note.path ?? ''),
      ),
    );
    return [];
  }
  return sessions;
}

function fromNote(note: PublishedNote, context: Context): Notice[] {
  const [by = null] = context.directory.inNote(note.path);
  return (['corrects', 'supersedes'] as const).flatMap((key) =>
    (note.declared[key] ?? [])
      .flatMap((name) => sessionsNamed({ name, place: declaredPlace(note, key, context.config), from: by }, context))
      .map((of): Notice => ({ kind: KINDS[key], source: 'declared', of, by, values: [], why: null, quote: null })),
  );
}

function fromConfig(entry: Config['corrections'][number], index: number, context: Context): Notice[] {
  const placeOf = (key: string): Place =>
    configPlace(context.config, `corrections.${index}.${key}`, `corrections.${index}`);
  const [[by = null] = []] = entry.by
    ? sessionsNamed({ name: entry.by, place: placeOf('by'), from: null }, context)
    : [];
  const sessions = entry.in.flatMap((name) => sessionsNamed({ name, place: placeOf('in'), from: null }, context));
  const others = sessions.filter(([first]) => !by || !first || leadOf(first) !== leadOf(by) || sessions.length === 1);

  const notices = others.map((of): Notice => {
    const values = entry.values.filter((value) => of.filter((sitting) => retract(sitting, value)).length > 0);
    return {
      kind: 'corrected',
      source: 'declared',
      of,
      by: by && leadOf(by),
      values,
      why: entry.why ?? null,
      quote: null,
    };
  });
  const missing = entry.values.filter(
    (value) => notices.length > 0 && !notices.some(({ values }) => values.includes(value)),
  );
  context.diagnostics.push(...missing.map((value) => unknownValue(placeOf('values'), value, entry.in)));
  return notices;
}

/** Also marks the values that they name as retracted. */
export function declaredNotices(
  notes: PublishedNote[],
  directory: Directory,
  config: Config,
): { notices: Notice[]; diagnostics: Diagnostic[] } {
  const context: Context = { directory, config, diagnostics: [] };
  const notices = [
    ...config.corrections.flatMap((entry, index) => fromConfig(entry, index, context)),
    ...notes.flatMap((note) => fromNote(note, context)),
  ];
  return { notices, diagnostics: context.diagnostics };
}
