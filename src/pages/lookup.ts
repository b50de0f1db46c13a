import type { Notebook, SessionEntry } from '../model/notebook.ts';
import type { Outcome } from '../model/outcome.ts';
import type { PageLink } from '../model/page.ts';
import type { NotePath, SiteUrl } from '../model/url.ts';

/** The notebook's indexes, turned round so that a page finds its own entries without a search. */
export interface Lookup {
  machines: Map<string, SiteUrl>;
  outcomes: Map<Outcome, SiteUrl>;
  tracks: Map<string, SiteUrl>;
  /** By the URL of the entry, and of each of its companions. */
  sessions: Map<SiteUrl, SessionEntry>;
  topics: Map<NotePath, Set<PageLink>>;
}

const known = new WeakMap<Notebook, Lookup>();

export function lookupOf(notebook: Notebook): Lookup {
  const lookup = known.get(notebook) ?? {
    machines: new Map(
      notebook.machines.flatMap(({ name, aliases, url }) => [name, ...aliases].map((key) => [key, url])),
    ),
    outcomes: new Map(notebook.outcomes.map(({ outcome, url }) => [outcome, url])),
    tracks: new Map(notebook.tracks.map(({ name, url }) => [name, url])),
    sessions: new Map(
      notebook.sessions.flatMap((entry) => [entry, ...entry.companions].map(({ url }) => [url, entry])),
    ),
    topics: topicsByNote(notebook),
  };
  known.set(notebook, lookup);
  return lookup;
}

function topicsByNote(notebook: Notebook): Lookup['topics'] {
  const topics: Lookup['topics'] = new Map();
  for (const { name, url, sessions } of notebook.topics) {
    const link = { name, url };
    for (const { path } of sessions.flatMap((entry) => [entry, ...entry.companions]))
      topics.set(path, (topics.get(path) ?? new Set<PageLink>()).add(link));
  }
  return topics;
}
