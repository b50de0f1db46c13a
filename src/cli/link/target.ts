/** From what was typed to a note and an anchor. */
import { posix } from 'node:path';
import { distance } from 'fastest-levenshtein';
import { sessionName } from '../../text/citation.ts';
import { UserError } from '../../model/diagnostic.ts';
import { findSessions } from '../../model/label.ts';
import { ambiguousLabel, unknownAnchor, unknownNote } from '../../model/messages/review.ts';
import type { Notebook, PublishedNote, SessionRef } from '../../model/notebook.ts';
import { withoutExtension } from '../../model/url.ts';
import { plansOf } from '../../pipeline/plans.ts';
import { pathFrom } from '../../read/bounds.ts';

const MOST_SUGGESTIONS = 5;

export interface Target {
  note: PublishedNote;
  anchor: string | null;
}

export function findTarget(notebook: Notebook, typed: string, dir: string): Target {
  const text = typed.normalize('NFC');
  // A file's name, or a label such as `PR #357`, may itself hold a `#`.
  const hash = text.lastIndexOf('#');
  const whole = hash < 0 || candidatesFor(notebook, text, dir).length > 0;
  const [name, anchor] = whole ? [text, ''] : [text.slice(0, hash), decode(text.slice(hash + 1))];

  const found = candidatesFor(notebook, name, dir);
  const fitting = anchor ? found.filter(({ note }) => anchorsOf(note).includes(anchor)) : found;
  const [first] = fitting.length > 0 ? fitting : found;
  if (!first) throw new UserError(unknownNote(name, nearestSessions(notebook, name)));
  if (new Set((fitting.length > 0 ? fitting : found).map((one) => (anchor ? one.note : one))).size > 1) {
    throw new UserError(ambiguousLabel(name, found.map(describe)));
  }
  if (fitting.length === 0) {
    const near = nearest(anchor, anchorsOf(first.note), (one) => [one]).map((one) => `#${one}`);
    throw new UserError(unknownAnchor(first.note.path, anchor, near));
  }
  return { note: first.note, anchor: anchor || first.anchor };
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** A path from the current folder or the notes folder; else a label; else a file's name, in any folder. */
function candidatesFor(notebook: Notebook, name: string, dir: string): Target[] {
  const exact = notebook.notes.get(pathFrom(dir, name)) ?? notebook.notes.get(posix.normalize(name));
  if (exact) return [{ note: exact, anchor: null }];
  const sessions = findSessions(notebook, name).flatMap((session) => targetOf(notebook, session));
  if (sessions.length > 0) return sessions;
  const named = [...notebook.notes.values()].filter(({ path }) =>
    [path, withoutExtension(path)].some((form) => `/${form}`.endsWith(`/${name}`)),
  );
  return named.map((note) => ({ note, anchor: null }));
}

function targetOf({ notes }: Notebook, { path, url }: SessionRef): Target[] {
  const note = notes.get(path);
  return note ? [{ note, anchor: decode(url.split('#')[1] ?? '') || null }] : [];
}

const anchorsOf = (note: PublishedNote): string[] => [
  ...note.document.blocks.flatMap((block) => ('anchor' in block ? [block.anchor] : [])),
  ...plansOf(note).map(({ anchor }) => anchor),
  ...note.document.htmlAnchors,
];

/** It starts with what to type. */
function describe({ note, anchor }: Target): string {
  const { label, title, date } = note.sessions.find((session) => session.anchor === anchor) ?? note;
  const name = sessionName({ label: label?.value ?? null, title: title.value });
  return `${note.path}${anchor ? `#${anchor}` : ''}  ${name}${date ? ` (${date.value})` : ''}`;
}

function nearestSessions(notebook: Notebook, name: string): string[] {
  const namesOf = ({ label, path, title }: SessionRef): string[] => [
    label ?? path,
    path,
    posix.basename(withoutExtension(path)),
    title,
  ];
  return nearest(name, notebook.sessions, namesOf)
    .flatMap((session) => targetOf(notebook, session))
    .map(describe);
}

/** A name that holds what was typed comes first. */
function nearest<Item>(typed: string, items: Item[], namesOf: (item: Item) => string[]): Item[] {
  const word = typed.toLowerCase().slice(0, 200);
  const gap = (name: string): number => (name.includes(word) ? 0.5 : distance(word, name.slice(0, 200)));
  const scored = items.map((item) => ({
    item,
    score: Math.min(...namesOf(item).map((name) => gap(name.toLowerCase()))),
  }));
  return scored
    .toSorted((a, b) => a.score - b.score)
    .slice(0, MOST_SUGGESTIONS)
    .map(({ item }) => item);
}
