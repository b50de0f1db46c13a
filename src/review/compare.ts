import type { Chart } from '../model/chart.ts';
import type { Diagnostic, Place } from '../model/diagnostic.ts';
import type { Correction } from '../model/notebook.ts';
import type { TrackPoint } from '../model/track.ts';
import type { NotePath } from '../model/url.ts';
import { editsOf } from './edits.ts';
import { pairUp } from './pair.ts';
import { findQuotes } from './quotes.ts';
import { findRenames } from './renames.ts';
import type { ExtendedTrack, NewCorrection, NoteChange, Review, Side } from './review.ts';
import { addedSessions } from './sessions.ts';

/** Gives the path that a note has now. */
type Follow = (path: NotePath) => NotePath;

/** `charts` are those of the notes whose text is new. */
export function compareNotebooks(
  base: Side,
  head: Side,
  charts: Map<NotePath, Chart[]>,
): Omit<Review, 'site' | 'remarks'> {
  const renames = findRenames(base, head);
  const moves = new Map([...renames].map(([path, old]) => [old, path]));
  const follow: Follow = (path) => moves.get(path) ?? path;

  const changes = [...head.notebook.notes.values()].flatMap((note) => {
    const from = renames.get(note.path) ?? null;
    const old = base.notebook.notes.get(from ?? note.path);
    const edited = base.texts.get(from ?? note.path) !== head.texts.get(note.path);
    if (!edited && !from) return [];
    return [
      {
        note,
        from,
        added: edited ? addedSessions(old, note, charts.get(note.path) ?? []) : [],
        edits: old && edited ? editsOf(old, note) : [],
      },
    ];
  });
  const edits = changes.flatMap((change) => change.edits);
  const quotesOf = findQuotes(
    head.texts,
    edits.flatMap(({ dropped }) => dropped),
  );
  const corrections = newCorrections(base, head, follow);

  const others = changes.filter(({ from, added, edits: own }) => from || added.length + own.length === 0);
  const removed = [...base.texts.keys()].filter((path) => !head.texts.has(follow(path)));
  return {
    added: changes.flatMap(({ added }) => added),
    edits: edits.map((edit) => ({
      ...edit,
      quotes: edit.dropped.flatMap(quotesOf).filter((place) => keyOf(place) !== keyOf(edit)),
    })),
    corrections,
    tracks: extendedTracks(base, head, follow),
    findings: newFindings(base, head, follow, new Set(corrections.flatMap(({ quotes }) => quotes.map(keyOf)))),
    notes: [
      ...others.map(({ note: { path, url }, from }): NoteChange => ({
        kind: from ? 'renamed' : 'edited',
        path,
        url,
        from,
      })),
      ...removed.map((path): NoteChange => ({ kind: 'removed', path, url: null, from: null })),
    ],
  };
}

const keyOf = ({ path, line }: Place): string => `${path}:${line}`;

function newCorrections(base: Side, head: Side, follow: Follow): NewCorrection[] {
  const identity = ({ kind, source, of, by, values }: Correction): string =>
    JSON.stringify([kind, source, follow(of.path), by && follow(by.path), values]);
  const { added } = pairUp(base.notebook.corrections, head.notebook.corrections, [
    (correction) => identity(correction) + correction.of.label,
    identity,
  ]);

  const stale = head.diagnostics.filter(({ rule }) => rule === 'retracted-value');
  return added.map((correction) => {
    const { of, by, values } = correction;
    const backlinks = values.length > 0 ? [] : (head.notebook.notes.get(of.path)?.backlinks ?? []);
    const citing = backlinks.map(({ from }) => from).filter(({ path }) => path !== by?.path && path !== of.path);
    return {
      correction,
      quotes: stale.filter(({ message }) => values.some((value) => message.includes(value))),
      citedBy: [...new Map(citing.map((session) => [session.url, session])).values()],
    };
  });
}

/** A chain may get another name as it grows, so a track is also known by a point that it had. */
function extendedTracks(base: Side, head: Side, follow: Follow): ExtendedTrack[] {
  const place = ({ path }: TrackPoint): string => follow(path);
  const exact = (point: TrackPoint): string => `${place(point)}:${point.value.value}`;
  return head.notebook.tracks.flatMap((track) => {
    const own = new Set(track.points.map(exact));
    const kin = base.notebook.tracks.filter(({ source, name, points }) =>
      source === 'chain' ? points.some((point) => own.has(exact(point))) : name === track.name,
    );
    const { added } = pairUp(
      kin.flatMap(({ points }) => points),
      track.points,
      [exact, place],
    );
    const points = added.map((point) => {
      const earlier = track.points.slice(0, track.points.indexOf(point));
      const previous = earlier.findLast(
        ({ machine, discarded, retracted }) => machine === point.machine && !discarded && !retracted,
      );
      return { point, previous: previous ?? null };
    });
    return points.length > 0 ? [{ track, isNew: kin.length === 0, points }] : [];
  });
}

/** A finding that only moved to another line is not new. Those in `told` are listed under their correction. */
function newFindings(base: Side, head: Side, follow: Follow, told: Set<string>): Diagnostic[] {
  const withText = ({ diagnostics, texts }: Side): { found: Diagnostic; text: string | undefined }[] => {
    const lines = new Map<NotePath, string[] | undefined>();
    return diagnostics
      .filter(({ severity }) => severity !== 'info')
      .map((found) => {
        if (!lines.has(found.path)) lines.set(found.path, texts.get(found.path)?.split('\n'));
        return { found, text: lines.get(found.path)?.[found.line - 1] };
      });
  };
  const kind = ({ rule, path }: Diagnostic): string => `${rule}:${follow(path)}`;
  const { added } = pairUp(withText(base), withText(head), [
    ({ found, text }) => JSON.stringify([kind(found), found.message, text]),
    ({ found }) => JSON.stringify([kind(found), found.message]),
    // A message may itself name a line or a note that has moved.
    ({ found, text }) => (text === undefined ? null : JSON.stringify([kind(found), text])),
  ]);
  return added
    .map(({ found }) => found)
    .filter((found) => found.rule !== 'retracted-value' || !told.has(keyOf(found)))
    .toSorted((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
}
