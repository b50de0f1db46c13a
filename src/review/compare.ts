import type { Chart } from '../model/chart.ts';
import type { Diagnostic, Place } from '../model/diagnostic.ts';
import type { Correction, PublishedNote } from '../model/notebook.ts';
import { standingOf, type TrackPoint } from '../model/track.ts';
import type { NotePath } from '../model/url.ts';
import { editsOf } from './edits.ts';
import { pairUp } from './pair.ts';
import { findQuotes, quotesOf } from './quotes.ts';
import { findRenames } from './renames.ts';
import type { Edit, ExtendedTrack, NewCorrection, NoteChange, Review, Side } from './review.ts';
import { additionsOf } from './sessions.ts';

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
    if (!from && base.texts.get(note.path) === head.texts.get(note.path)) return [];
    return changesOf(base.notebook.notes.get(from ?? note.path), note, charts.get(note.path) ?? []);
  });
  const edits = changes.flatMap((change) => change.edits);
  const placesOf = findQuotes(
    head.texts,
    edits.flatMap(({ dropped }) => dropped),
  );
  const { corrections, withdrawn } = compareCorrections(base, head, follow);
  const removed = [...base.texts.keys()].filter((path) => !head.texts.has(follow(path)));
  return {
    added: changes.flatMap(({ added }) => added),
    results: changes.flatMap(({ results }) => results),
    edits: edits.map((edit) => ({
      ...edit,
      quotes: quotesOf(edit.dropped.map(placesOf).find(({ length }) => length > 0) ?? [], edit),
    })),
    corrections,
    tracks: extendedTracks(base, head, follow),
    findings: newFindings(base, head, follow, new Set(corrections.flatMap(({ quotes }) => quotes.places.map(keyOf)))),
    notes: [
      ...changes.flatMap(({ notes }) => notes),
      ...removed.map((path): NoteChange => ({ kind: 'removed', path, url: null, from: null })),
      ...withdrawn,
    ],
  };
}

function changesOf(
  old: PublishedNote | undefined,
  note: PublishedNote,
  charts: Chart[],
): Pick<Review, 'added' | 'results' | 'notes'> & { edits: Edit[] } {
  const { path, url } = note;
  const { added, results } = additionsOf(old, note, charts);
  const edits = old ? editsOf(old, note) : [];
  if (old && old.path !== path)
    return { added, results, edits, notes: [{ kind: 'renamed', path, url, from: old.path }] };
  const told = added.length + results.length + edits.length > 0;
  return { added, results, edits, notes: told ? [] : [{ kind: 'edited', path, url, from: null }] };
}

const keyOf = ({ path, line }: Place): string => `${path}:${line}`;

function compareCorrections(
  base: Side,
  head: Side,
  follow: Follow,
): { corrections: NewCorrection[]; withdrawn: NoteChange[] } {
  const identity = ({ kind, source, of, by, values }: Correction): string =>
    JSON.stringify([kind, source, follow(of.path), by && follow(by.path), values]);
  const { added, removed } = pairUp(base.notebook.corrections, head.notebook.corrections, [
    (correction) => identity(correction) + correction.of.label,
    identity,
  ]);

  const replaced = new Set(added.map(({ of }) => of.path));
  const freed = new Set(removed.filter(({ source }) => source === 'declared').map(({ of }) => follow(of.path)));
  const notes = [...freed].flatMap((path) => (replaced.has(path) ? [] : (head.notebook.notes.get(path) ?? [])));
  return {
    corrections: added.map((correction) => withReaders(correction, head)),
    withdrawn: notes.map(({ path, url }) => ({ kind: 'uncorrected', path, url, from: null })),
  };
}

/** `check` knows a quotation from a coincidence, and its message holds the figure as the correction wrote it. */
function withReaders(correction: Correction, { notebook, diagnostics }: Side): NewCorrection {
  const { of, by, values } = correction;
  const stale = diagnostics.filter(
    ({ rule, message }) => rule === 'retracted-value' && values.some((value) => message.includes(value)),
  );
  const backlinks = values.length > 0 ? [] : (notebook.notes.get(of.path)?.backlinks ?? []);
  const citing = backlinks.map(({ from }) => from).filter(({ path }) => path !== by?.path && path !== of.path);
  return {
    correction,
    quotes: quotesOf([...new Map(stale.map((place) => [keyOf(place), place])).values()]),
    citedBy: [...new Map(citing.map((session) => [session.url, session])).values()],
  };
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
      const { current, best } = standingOf(
        earlier.filter(({ machine }) => machine === point.machine),
        track.better,
      );
      return { point, previous: current, best: point.note ? null : best };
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
