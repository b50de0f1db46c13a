import { posix } from 'node:path';
import type { Diagnostic } from '../model/diagnostic.ts';
import type { Redirect } from '../model/links.ts';
import { aliasOutside, aliasTaken } from '../model/messages/sessions.ts';
import type { PublishedNote } from '../model/notebook.ts';
import { compareText } from '../text/order.ts';
import type { Config } from '../model/schema/config.ts';
import type { Repository } from '../model/source.ts';
import { folderUrl, withoutExtension, type SiteUrl } from '../model/url.ts';
import { declaredPlace } from './config.ts';
import { folderOf, isReadme } from './sessions/sitting.ts';

/** The URL that a note at this path had. Null for a path outside the notes folder. */
function formerUrl(written: string): SiteUrl | null {
  const path = posix.normalize(written.normalize('NFC').replaceAll('\\', '/').replace(/^\/+/, '')).replace(/\/$/, '');
  return /^\.\.?(?:\/|$)|\p{Cc}/u.test(path) ? null : folderUrl(withoutExtension(path));
}

/** A page is never replaced. Of the others that want one URL, an alias comes first, then a README, then a rename. */
export function findRedirects(
  notes: PublishedNote[],
  config: Config,
  { history }: Repository,
): { redirects: Redirect[]; diagnostics: Diagnostic[] } {
  const owners = new Map(notes.map((note) => [note.url, note]));
  const redirects = new Map<SiteUrl, Redirect>();
  const diagnostics: Diagnostic[] = [];

  function claim(from: SiteUrl | null, note: PublishedNote, moved = true): void {
    if (from === null || from === note.url || (owners.get(from) ?? note) !== note) return;
    owners.set(from, note);
    redirects.set(from, { ...redirects.get(from), from, to: note.url, ...(moved && { moved }) });
  }

  for (const note of notes) {
    for (const alias of note.declared.aliases ?? []) {
      const from = formerUrl(alias);
      const owner = owners.get(from ?? '') ?? note;
      if (from === null) diagnostics.push(aliasOutside(declaredPlace(note, 'aliases', config), alias));
      else if (owner !== note) diagnostics.push(aliasTaken(declaredPlace(note, 'aliases', config), alias, owner.path));
      claim(from, note);
    }
  }
  for (const note of notes) if (isReadme(note.path)) claim(folderUrl(folderOf(note.path).slice(0, -1)), note, false);
  for (const note of notes) for (const path of history.get(note.path)?.formerPaths ?? []) claim(formerUrl(path), note);
  return { redirects: [...redirects.values()].toSorted((a, b) => compareText(a.from, b.from)), diagnostics };
}
