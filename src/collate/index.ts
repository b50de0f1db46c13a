import type { Diagnostic } from '../model/diagnostic.ts';
import type { Document } from '../model/document.ts';
import type { Note } from '../model/note.ts';
import type { Notebook, PublishedNote, SessionEntry } from '../model/notebook.ts';
import { compareText } from '../model/order.ts';
import type { Config } from '../model/schema/config.ts';
import type { FileLookup, Repository } from '../model/source.ts';
import { assignNoteUrls } from '../model/url.ts';

export interface CollateInput {
  notes: { note: Note; document: Document }[];
  config: Config;
  repository: Repository;
  files: FileLookup;
  /** The folder's name, which is the title when the config gives none. */
  name: string;
}

export function collate(input: CollateInput): { notebook: Notebook; diagnostics: Diagnostic[] } {
  const urls = assignNoteUrls(input.notes.map(({ note }) => note.path));
  const notes = input.notes
    .map(({ note, document }): PublishedNote => ({
      ...note,
      document,
      url: urls.get(note.path)!,
      links: {},
      references: {},
      backlinks: [],
      corrections: [],
      timelines: [],
      previous: null,
      next: null,
    }))
    .toSorted((a, b) => compareText(a.path, b.path));
  const sessions = notes
    .map((note): SessionEntry => ({
      path: note.path,
      url: note.url,
      label: note.label?.value ?? null,
      title: note.title.value,
      date: note.date?.value ?? null,
      machines: note.machines.map(({ value }) => value),
      outcome: note.outcome?.value ?? 'unknown',
      summary: note.summary?.value ?? null,
      headline: note.results[0] ?? null,
      corrections: [],
      companions: [],
    }))
    .toSorted((a, b) => compareText(b.date ?? '', a.date ?? ''));
  const notebook: Notebook = {
    title: input.config.title ?? input.name,
    site: input.config.site ?? null,
    forge: input.repository.forge,
    notes: new Map(notes.map((note) => [note.path, note])),
    sessions,
    machines: [],
    topics: [],
    outcomes: [],
    metrics: [],
    tracks: [],
    corrections: [],
    decisions: [],
    shortLinks: [],
    redirects: [],
    assets: [],
  };
  return { notebook, diagnostics: [] };
}
