import type { Document } from '../../model/document.ts';
import type { Note, Session } from '../../model/note.ts';
import type { PublishedNote, SessionRef } from '../../model/notebook.ts';
import { withFragment, type SiteUrl } from '../../model/url.ts';

/** A session, with the note that holds it. */
export interface Sitting {
  note: PublishedNote;
  session: Session;
  url: SiteUrl;
  /** All the sittings that record this session, this one included. The one that speaks for them is first. */
  records: Sitting[];
}

/** A copy that collating may fill in. What it shares with `note` is replaced when it changes, and never edited. */
export const place = (note: Note, document: Document, url: SiteUrl): PublishedNote => ({
  ...note,
  sessions: note.sessions.map((session) => ({ ...session })),
  url,
  document,
  links: {},
  references: {},
  backlinks: [],
  corrections: [],
  retracted: [],
  copies: [],
  timelines: [],
  previous: null,
  next: null,
});

export const sittingsOf = (note: PublishedNote): Sitting[] =>
  note.sessions.map((session) => {
    const sitting: Sitting = { note, session, url: withFragment(note.url, session.anchor), records: [] };
    sitting.records.push(sitting);
    return sitting;
  });

export const leadOf = (sitting: Sitting): Sitting => sitting.records[0] ?? sitting;

/** Makes a reference to a session, or to a whole note. */
export const refOf = ({ note, session, url }: Pick<Sitting, 'note'> & Partial<Sitting>): SessionRef => ({
  path: note.path,
  url: url ?? note.url,
  label: (session ?? note).label?.value ?? null,
  title: (session ?? note).title.value,
  date: (session ?? note).date?.value ?? null,
});

export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

export const isReadme = (path: string): boolean => /(?:^|\/)readme\.\w+$/i.test(path);
