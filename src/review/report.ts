/** A review as Markdown. It has no image and names no commit, so it reads anywhere and changes only with the notes. */
import { correctionMarkdown, sessionName, shortCitation } from '../model/citation.ts';
import type { Diagnostic, Place } from '../model/diagnostic.ts';
import { figureValues } from '../model/figure.ts';
import { highlightsMarkdown } from '../model/highlights.ts';
import { codeSpan, escapeMarkdown, markdownLink, markdownRow, markdownTable } from '../model/markdown.ts';
import type { SessionRef } from '../model/notebook.ts';
import { OUTCOME_NAMES } from '../model/outcome.ts';
import { formatQuantity } from '../model/quantity/format.ts';
import { absoluteUrl, type SiteUrl } from '../model/url.ts';
import { fitSections, type Section } from './fit.ts';
import {
  isEmpty,
  type AddedSession,
  type ExtendedTrack,
  type NewCorrection,
  type NoteChange,
  type Review,
  type Written,
} from './review.ts';

const TITLE = '### Performance notes';
const MOST_LISTED = 8;
const LINKS_REMARK = 'Links lead to the published site, which shows this change once it is merged.';

/** The absolute URL, when the site's address is known. */
type Locate = (url: SiteUrl | null) => string | null;

/** At most `limit` bytes. */
export function reportMarkdown(review: Review, limit = Infinity): string {
  const { site, added, edits, corrections, tracks, findings, notes, remarks } = review;
  if (isEmpty(review)) return `${[TITLE, 'No note changed.', ...remarks].join('\n\n')}\n`;
  const locate: Locate = (url) => (site === null || url === null ? null : absoluteUrl(site, url));

  const sections = [
    section(
      'Sessions added',
      added.map((session) => sessionItem(session, locate)),
    ),
    section(
      'Values edited',
      edits.map((edit) => editRow(edit, locate)),
      ['Where', 'Value', 'Old → new'],
    ),
    section(
      'Corrections',
      corrections.map((correction) => correctionItem(correction, locate)),
    ),
    section(
      'Tracks extended',
      tracks.map((track) => trackItem(track, locate)),
    ),
    section('New findings', findings.map(findingItem)),
    section(
      'Other changes',
      notes.map((change) => noteItem(change, locate)),
    ),
  ].filter(({ rows }) => rows.length > 0);

  const opening = `${TITLE}\n\n${tally(review)}`;
  const closing = [...remarks, ...(site ? [LINKS_REMARK] : [])].map((remark) => `<sub>${remark}</sub>`);
  const room = limit - Buffer.byteLength([opening, ...closing].join('\n\n')) - 3;
  return `${[opening, ...fitSections(sections, room), ...closing].join('\n\n')}\n`;
}

const section = (title: string, rows: string[], header?: string[]): Section => ({
  head: `#### ${title}\n${header ? `\n${markdownTable(header)}` : ''}`,
  rows,
});

function tally({ added, edits, corrections, tracks, findings, notes }: Review): string {
  const ofKind = (kind: NoteChange['kind']): NoteChange[] => notes.filter((change) => change.kind === kind);
  const counts: [unknown[], string][] = [
    [added, 'session# added'],
    [edits, 'value# edited'],
    [corrections, 'new correction#'],
    [tracks, 'track# extended'],
    [findings, 'new finding#'],
    [ofKind('edited'), 'note# edited'],
    [ofKind('renamed'), 'note# renamed'],
    [ofKind('removed'), 'note# removed'],
  ];
  const told = counts.filter(([list]) => list.length > 0);
  return `${told.map(([{ length }, words]) => `${length} ${words.replace('#', length === 1 ? '' : 's')}`).join(', ')}.`;
}

const placeName = ({ path, line }: Place): string => codeSpan(`${path}:${line}`);

function listed(items: string[]): string {
  const distinct = [...new Set(items)];
  return (
    distinct.slice(0, MOST_LISTED).join(', ') +
    (distinct.length > MOST_LISTED ? ` and ${distinct.length - MOST_LISTED} more` : '')
  );
}

const withDetails = (item: string, details: (string | false | null)[]): string =>
  [`- ${item}`, ...details.filter(Boolean).map((detail) => `  - ${detail}`)].join('\n');

function sessionItem(session: AddedSession, locate: Locate): string {
  const { url, path, date, machines, outcome, summary, results, under } = session;
  const facts = [
    `**${markdownLink(escapeMarkdown(sessionName(session), 160), locate(url))}**`,
    outcome !== 'unknown' && OUTCOME_NAMES[outcome],
    date,
    escapeMarkdown(machines.join(', '), 120),
    codeSpan(path),
  ];
  const lines = [
    facts.filter(Boolean).join(' · '),
    summary && escapeMarkdown(summary),
    under && results.figures.length > 0 && `From “${escapeMarkdown(under, 100)}”:`,
  ];
  return withDetails(lines.filter(Boolean).join('\n  '), highlightsMarkdown(results));
}

function editRow(edit: Review['edits'][number], locate: Locate): string {
  const shown = ({ text, struck }: Written): string => {
    const safe = escapeMarkdown(text.includes('→') ? `(${text})` : text, 100) || 'empty';
    return struck ? `~~${safe}~~` : safe;
  };
  const quotes = edit.quotes.length > 0 ? `. The old figure is still in ${listed(edit.quotes.map(placeName))}` : '';
  const change = `${shown(edit.was)} → ${edit.now ? `**${shown(edit.now)}**` : 'removed'}${quotes}`;
  return markdownRow([markdownLink(placeName(edit), locate(edit.url)), escapeMarkdown(edit.what, 120), change]);
}

function correctionItem({ correction, quotes, citedBy }: NewCorrection, locate: Locate): string {
  const cite = (session: SessionRef): string => shortCitation(session, locate(session.url));
  return withDetails(`${cite(correction.of)}: ${correctionMarkdown(correction, cite)}`, [
    quotes.length > 0 && `Still quoted in ${listed(quotes.map(placeName))}`,
    citedBy.length > 0 && `Cited by ${listed(citedBy.map(cite))}`,
  ]);
}

/** The earlier point is given for context, with no percentage: the two were not measured together. */
function trackItem({ track, isNew, points }: ExtendedTrack, locate: Locate): string {
  const direction = track.better && `${track.better} is better`;
  const about = [isNew && 'new', direction].filter(Boolean).join(', ');
  const lines = points.slice(-MOST_LISTED).map(({ point, previous }) => {
    const machine = point.machine ? ` on ${escapeMarkdown(point.machine, 80)}` : '';
    const status = point.retracted ? ', retracted' : point.discarded ? ', not kept' : '';
    const last =
      previous && previous.value.value !== point.before?.value
        ? `; ${escapeMarkdown(`${previous.label} had ${formatQuantity(previous.value)}`)}`
        : '';
    return `${escapeMarkdown(point.label, 80)}: **${escapeMarkdown(figureValues(point))}**${machine}${status}${last}`;
  });
  const name = `**${markdownLink(escapeMarkdown(track.name, 120), locate(track.url))}**`;
  return withDetails(about ? `${name} (${about})` : name, [
    points.length > lines.length && `… ${points.length - lines.length} earlier`,
    ...lines,
  ]);
}

/** A message marks code with backticks, which may enclose the author's text. */
function findingItem(found: Diagnostic): string {
  const parts = found.message.slice(0, 600).split(/`([^`]+)`/);
  const words = parts.map((part, index) =>
    index % 2 === 1 ? codeSpan(part) : part.replace(/\S.*\S|\S/s, (text) => escapeMarkdown(text, 600)),
  );
  return `- ${placeName(found)} ${found.severity === 'error' ? '**error**' : found.severity}: ${words.join('').replace(/\s/g, ' ')} (${found.rule})`;
}

function noteItem({ kind, path, url, from }: NoteChange, locate: Locate): string {
  const name = markdownLink(codeSpan(path), locate(url));
  if (from) return `- Renamed ${codeSpan(from)} to ${name}`;
  return `- ${kind === 'removed' ? 'Removed' : 'Edited'} ${name}`;
}
