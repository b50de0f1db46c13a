import { groupBy } from '../model/group.ts';
import { clip } from '../text/markdown.ts';
import type { Notebook, SessionEntry, SessionRef, Topic } from '../model/notebook.ts';
import { OUTCOME_NAMES, type Outcome } from '../model/outcome.ts';
import type { Facet, SessionRow, SessionsView } from '../model/page.ts';
import type { SiteUrl } from '../model/url.ts';
import { flagsOf } from './corrections.ts';
import { lookupOf } from './lookup.ts';
import { facet, narrows, once, paginate, type Draft } from './page.ts';
import { headlineView } from './results.ts';

const SESSIONS_A_PAGE = 200;
const EXCERPTS_A_SESSION = 3;
export const MOST_COMPANIONS = 5;

export const sessionRef = ({ path, url, label, title, date }: SessionRef): SessionRef => ({
  path,
  url,
  label,
  title: clip(title, 200),
  date,
});

export function sessionRow(notebook: Notebook, entry: SessionEntry): SessionRow {
  return {
    ...sessionRef(entry),
    machines: entry.machines,
    topics: topicsOf(notebook, entry),
    outcome: entry.outcome,
    summary: entry.summary && clip(entry.summary, 280),
    headline: entry.headline && headlineView(entry.headline),
    corrections: flagsOf(entry.corrections),
    companions: entry.companions.slice(0, MOST_COMPANIONS).map(sessionRef),
  };
}

const topicsOf = (notebook: Notebook, { path }: SessionRef): string[] =>
  Array.from(lookupOf(notebook).topics.get(path) ?? [], ({ name }) => name);

export interface SessionList extends Pick<SessionsView, 'parent' | 'aliases'> {
  url: SiteUrl;
  title: string;
  description: string | null;
  sessions: SessionEntry[];
  excerpts?: Topic['excerpts'];
}

/** The session index, or the part of it that belongs to one machine, topic or outcome. */
export function sessionPages(notebook: Notebook, list: SessionList): Draft[] {
  const { url, title, description, parent, aliases, sessions } = list;
  const facets = once(() => facetsOf(notebook, sessions));
  const excerpts = once(() => groupBy(list.excerpts ?? [], ({ session }) => session.url));
  const excerptsOf = (entry: SessionEntry): { url: SiteUrl; text: string }[] =>
    [entry, ...entry.companions]
      .flatMap((session) => excerpts().get(session.url) ?? [])
      .slice(0, EXCERPTS_A_SESSION)
      .map((excerpt) => ({ url: excerpt.url, text: clip(excerpt.text, 360) }));

  const size = { items: list.excerpts?.length ? SESSIONS_A_PAGE / 2 : SESSIONS_A_PAGE };
  return paginate(url, sessions, size, (entries, paging) => {
    const items = entries.map((entry) => ({ ...sessionRow(notebook, entry), excerpts: excerptsOf(entry) }));
    return {
      title,
      description,
      view: { kind: 'sessions', parent, aliases, list: { items, paging, facets: facets() } },
    };
  });
}

function facetsOf(notebook: Notebook, sessions: SessionEntry[]): Facet[] {
  const machines = sessions.flatMap((entry) => entry.machines);
  const outcomes = sessions.map((entry) => entry.outcome);
  const topics = sessions.flatMap((entry) => topicsOf(notebook, entry));
  const standings = sessions.map((entry) => (entry.corrections.length > 0 ? 'yes' : 'no'));
  return [
    facet('machine', 'Machine', machines),
    facet('outcome', 'Outcome', outcomes, (value) => OUTCOME_NAMES[value as Outcome]),
    facet('topic', 'Topic', topics),
    facet('corrected', 'Corrections', standings, (value) => (value === 'yes' ? 'Corrected or superseded' : 'None')),
  ].filter((filter) => narrows(filter, sessions.length));
}
