import { Feed } from 'feed';
import type { Notebook, SessionEntry } from '../../model/notebook.ts';
import { OUTCOME_NAMES } from '../../model/outcome.ts';
import { SITE_PLACEHOLDER } from '../../model/theme.ts';
import { absoluteUrl, slugOf } from '../../model/url.ts';
import { escapeMarkup } from '../../text/markup.ts';
import { describeCorrection, describeResult } from './sentences.ts';

const NEWEST = 50;

/** An Atom feed of the dated sessions that changed last. */
export function feed(notebook: Notebook): string {
  const site = notebook.site ?? SITE_PLACEHOLDER;
  const title = notebook.title.replace(/[\p{Cc}\ufffe\uffff]/gu, ' ');
  const entries = notebook.sessions
    .flatMap((session) => (session.date ? [{ session, ...timesOf(session, session.date) }] : []))
    .toSorted((a, b) => b.date.getTime() - a.date.getTime())
    .slice(0, NEWEST);
  const atom = new Feed({
    title,
    id: idOf(notebook, ''),
    link: site,
    feed: absoluteUrl(site, 'feed.xml'),
    updated: entries[0]?.date ?? new Date(noonOf('1970-01')),
    author: { name: title },
    generator: false,
  });
  for (const { session, ...times } of entries) {
    const { outcome } = session;
    atom.addItem({
      ...times,
      // The library declares both to be HTML.
      title: escapeMarkup(session.title),
      description: escapeMarkup(summaryOf(session)),
      id: idOf(notebook, session.url),
      link: absoluteUrl(site, session.url),
      category: outcome === 'unknown' ? [] : [{ term: outcome, name: OUTCOME_NAMES[outcome] }],
    });
  }
  // Atom allows links relative to the feed, but the library takes only whole URLs.
  return `${atom.atom1().replaceAll(` href="${SITE_PLACEHOLDER}`, ' href="./')}\n`;
}

const summaryOf = ({ corrections, summary, headline, machines }: SessionEntry): string =>
  [
    ...corrections.map(describeCorrection),
    summary,
    headline && describeResult(headline),
    machines.length > 0 && `Machine: ${machines.join(', ')}.`,
  ]
    .filter(Boolean)
    .join(' ');

/** A correction updates an entry, on the day of the session that made it. Each adds a second, for one of no later day. */
function timesOf({ corrections }: SessionEntry, day: string): { published: Date; date: Date } {
  const days = corrections.map(({ by, quote }) => by?.date ?? quote?.from.date ?? day);
  const latest = Math.max(...[day, ...days].map(noonOf));
  return { published: new Date(noonOf(day)), date: new Date(latest + corrections.length * 1000) };
}

const idOf = ({ site, title }: Notebook, url: string): string =>
  site ? absoluteUrl(site, url) : `urn:cyclebook:${slugOf(title).replace(/[^a-z0-9-]/g, '')}:${url}`;

/** Notes give a day or a month, never a time. Noon UTC falls on that day in nearly every zone. */
const noonOf = (date: string): number => Date.parse(`${date.length === 7 ? `${date}-01` : date}T12:00:00Z`);
