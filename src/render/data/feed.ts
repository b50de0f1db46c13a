import { escapeMarkup } from '../../text/markup.ts';
import type { Notebook, SessionEntry } from '../../model/notebook.ts';
import { OUTCOME_NAMES } from '../../model/outcome.ts';
import { absoluteUrl, slugOf } from '../../model/url.ts';
import { describeCorrection, describeResult } from './sentences.ts';

const NEWEST = 50;

/** An Atom feed of the newest dated sessions. With no `site` its links are relative to the feed, as Atom allows. */
export function feed(notebook: Notebook): string {
  const site = notebook.site ?? '';
  const dated = notebook.sessions.filter(({ date }) => date !== null).slice(0, NEWEST);
  return [
    '<?xml version="1.0" encoding="utf-8"?>',
    '<feed xmlns="http://www.w3.org/2005/Atom">',
    `<title>${escapeMarkup(notebook.title)}</title>`,
    `<id>${escapeMarkup(idOf(notebook, ''))}</id>`,
    `<link href="${escapeMarkup(site || './')}"/>`,
    `<link rel="self" href="${escapeMarkup(absoluteUrl(site, 'feed.xml'))}"/>`,
    `<updated>${timestamp(dated[0]?.date ?? '1970-01')}</updated>`,
    `<author><name>${escapeMarkup(notebook.title)}</name></author>`,
    ...dated.map((session) => entry(notebook, session)),
    '</feed>\n',
  ].join('\n');
}

function entry(notebook: Notebook, session: SessionEntry): string {
  const summary = [
    ...session.corrections.map(describeCorrection),
    session.summary,
    session.headline && describeResult(session.headline),
    session.machines.length > 0 && `Machine: ${session.machines.join(', ')}.`,
  ];
  return [
    '<entry>',
    `<title>${escapeMarkup(session.title)}</title>`,
    `<id>${escapeMarkup(idOf(notebook, session.url))}</id>`,
    `<link href="${escapeMarkup(absoluteUrl(notebook.site ?? '', session.url))}"/>`,
    `<updated>${timestamp(session.date ?? '')}</updated>`,
    session.outcome === 'unknown'
      ? ''
      : `<category term="${session.outcome}" label="${OUTCOME_NAMES[session.outcome]}"/>`,
    `<summary type="text">${escapeMarkup(summary.filter(Boolean).join(' '))}</summary>`,
    '</entry>',
  ].join('');
}

const idOf = ({ site, title }: Notebook, url: string): string =>
  site ? absoluteUrl(site, url) : `urn:cyclebook:${slugOf(title).replace(/[^a-z0-9-]/g, '')}:${url}`;

/** Notes give a day or a month, never a time. Noon UTC falls on that day in nearly every zone. */
const timestamp = (date: string): string => `${date.length === 7 ? `${date}-01` : date}T12:00:00Z`;
