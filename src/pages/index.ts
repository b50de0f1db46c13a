import type { Redirect } from '../model/links.ts';
import type { Notebook, ShortLink } from '../model/notebook.ts';
import type { PageData, Site } from '../model/page.ts';
import { NOT_FOUND_URL } from '../model/theme.ts';
import { encodePath, foldedUrl, type SiteUrl } from '../model/url.ts';
import type { PageContent } from './content.ts';
import { decisionPages } from './decisions.ts';
import { groupPages } from './groups.ts';
import { homePage } from './home.ts';
import { metricPages } from './metrics.ts';
import { notePage } from './note.ts';
import { folderPages } from './notes.ts';
import type { Draft } from './page.ts';
import { sessionPages, sessionRef } from './sessions.ts';
import { trackPages } from './tracks.ts';

export interface Page {
  url: SiteUrl;
  /** Its URL differs from another page's by case alone. Some file systems make the two one file, so it has that page's bytes. */
  twin?: true;
  load(content: PageContent): Promise<PageData>;
}

/** Every HTML page of the site, redirects included. Nothing is rendered or drawn until a page is loaded. */
export function listPages(notebook: Notebook): Page[] {
  const drafts: Draft[] = [
    // Notes come first, in the order that their bodies and charts are made.
    ...Array.from(notebook.notes.values(), (note) => notePage(notebook, note)),
    homePage(notebook),
    ...sessionIndex(notebook),
    ...folderPages(notebook),
    ...groupPages(notebook),
    ...metricPages(notebook),
    ...trackPages(notebook),
    ...decisionPages(notebook),
    ...notebook.shortLinks.map(shortLinkPage),
    { url: 'search/', load: () => ({ title: 'Search', description: null, view: { kind: 'search' } }) },
    { url: NOT_FOUND_URL, load: () => ({ title: 'Page not found', description: null, view: { kind: 'not-found' } }) },
  ];
  const site = describeSite(notebook);
  const pageOf = ({ url, load }: Draft): Page => ({
    url,
    load: async (content) => ({ url, site: { ...site, cards: content.cards }, ...(await load(content)) }),
  });
  const pages = drafts.map(pageOf);

  const byFold = new Map(pages.map((page) => [foldedUrl(page.url), { page, to: page.url }]));
  for (const redirect of [...notebook.redirects, ...notebook.shortLinks.flatMap(asPrinted)]) {
    const { from, to } = redirect;
    const first = byFold.get(foldedUrl(from));
    const page = first?.page ?? pageOf(redirectPage(redirect));
    if (!first) byFold.set(foldedUrl(from), { page, to });
    if (!first || first.to === to) pages.push(first ? { ...page, url: from, twin: true } : page);
  }
  return pages;
}

/** Short links are in lower case, but people type a label as the site prints it: `/s/S42/`. */
function asPrinted({ label, url }: ShortLink): Redirect[] {
  const from = `s/${encodePath(label.replaceAll(' ', '-'))}/`;
  return from !== url && foldedUrl(from) === foldedUrl(url) ? [{ from, to: url }] : [];
}

/** A list of fewer entries than this is on the home page in full, or linked from it, and needs no tab. */
const FEWEST = { groups: 2, entries: 4 };

function describeSite(notebook: Notebook): Site {
  const { sessions, tracks, metrics, machines, topics, outcomes, decisions } = notebook;
  const stated = outcomes.filter(({ outcome }) => outcome !== 'unknown');
  const isLong = sessions.length >= FEWEST.entries;
  const sections = [
    { name: 'Sessions', url: 'sessions/', shown: true },
    { name: 'Tracks', url: 'tracks/', shown: tracks.length >= FEWEST.groups },
    { name: 'Metrics', url: 'metrics/', shown: metrics.length > 0 && isLong },
    { name: 'Machines', url: 'machines/', shown: machines.length >= FEWEST.groups },
    { name: 'Topics', url: 'topics/', shown: topics.length >= FEWEST.groups },
    {
      name: 'Outcomes',
      url: 'outcomes/',
      shown: stated.length >= FEWEST.groups && stated.flatMap((group) => group.sessions).length >= FEWEST.entries,
    },
    { name: 'Decisions', url: 'decisions/', shown: decisions.length >= FEWEST.entries },
    { name: 'Notes', url: 'notes/', shown: true },
  ];
  return {
    title: notebook.title,
    url: notebook.site,
    repository: notebook.forge?.url ?? null,
    sections: sections.filter(({ shown }) => shown).map(({ name, url }) => ({ name, url })),
  };
}

const sessionIndex = (notebook: Notebook): Draft[] =>
  sessionPages(notebook, {
    url: 'sessions/',
    title: 'Sessions',
    description: 'Every sitting of work, with what it found in its author’s own words.',
    parent: null,
    aliases: null,
    sessions: notebook.sessions,
  });

const redirectPage = ({ from, to }: Redirect): Draft => ({
  url: from,
  load: () => ({ title: 'Redirecting', description: null, view: { kind: 'redirect', to } }),
});

function shortLinkPage({ label, url, sessions }: ShortLink): Draft {
  const [only, ...others] = sessions;
  if (only && others.length === 0) return redirectPage({ from: url, to: only.url });
  return {
    url,
    load: () => ({
      title: label,
      description: `${sessions.length} notes carry this label.`,
      view: { kind: 'short-link', sessions: sessions.map(sessionRef) },
    }),
  };
}
