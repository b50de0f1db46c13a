/** Finds the note that a path means. */
import { posix } from 'node:path';
import type { Document } from '../../model/document.ts';
import type { Redirect } from '../../model/links.ts';
import { folderUrl, pageOf, withoutExtension, type NotePath, type SiteUrl } from '../../model/url.ts';

export interface LinkedNote {
  path: NotePath;
  url: SiteUrl;
  document: Document;
}

export interface Pages {
  /** The note at this path, or the README of this folder. */
  at(path: string): LinkedNote | undefined;
  /** For a path with no file: a note that was moved from there, or that is named as other site generators do. */
  standIn(path: string): LinkedNote | undefined;
  /** The one note with this file name, in any case and folder. */
  namesake(path: string): LinkedNote | undefined;
}

const FRONT_PAGES = [/(?:^|\/)readme\.\w+$/i, /(?:^|\/)index\.\w+$/i];

const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1).toLowerCase();

export function indexPages(notes: readonly LinkedNote[], redirects: readonly Redirect[]): Pages {
  const byPath = new Map<string, LinkedNote>(notes.map((note) => [note.path, note]));
  const byUrl = new Map(notes.map((note) => [note.url, note]));
  const moved = new Map(redirects.map(({ from, to }) => [from, byUrl.get(pageOf(to))]));
  const byName = new Map<string, LinkedNote | undefined>();
  for (const note of notes) {
    const name = nameOf(note.path);
    byName.set(name, byName.has(name) ? undefined : note);
  }
  for (const front of FRONT_PAGES) {
    for (const note of notes.filter(({ path }) => front.test(path))) {
      if (!byPath.has(posix.dirname(note.path))) byPath.set(posix.dirname(note.path), note);
    }
  }

  function standIn(path: string): LinkedNote | undefined {
    const stem = withoutExtension(path);
    if (stem !== path) return moved.get(folderUrl(stem));
    const url = folderUrl(path.replace(/\.html$/, ''));
    return byUrl.get(url) ?? moved.get(url);
  }

  return { at: (path) => byPath.get(path), standIn, namesake: (path) => byName.get(nameOf(path)) };
}
