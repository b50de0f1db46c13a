/** Each entry of a review, as a list item or a table row. */
import { correctionMarkdown, sessionName, shortCitation } from '../text/citation.ts';
import type { Diagnostic, Place } from '../model/diagnostic.ts';
import { figureValues } from '../text/figure.ts';
import { highlightsMarkdown } from '../text/highlights.ts';
import { codeSpan, escapeMarkdown, markdownLink, markdownRow } from '../text/markdown.ts';
import { referenceWords } from '../text/standing.ts';
import type { SessionRef } from '../model/notebook.ts';
import { OUTCOME_NAMES } from '../model/outcome.ts';
import { formatQuantity } from '../quantity/format.ts';
import type { SiteUrl } from '../model/url.ts';
import type { Direction } from '../model/dataset.ts';
import { beats, stands, type TrackPoint } from '../model/track.ts';
import type {
  AddedResults,
  AddedSession,
  ExtendedTrack,
  NewCorrection,
  NoteChange,
  Quotes,
  Review,
  Written,
} from './review.ts';

const MOST_LISTED = 8;

const CHANGE_WORDS: Record<NoteChange['kind'], string> = {
  edited: 'Edited',
  renamed: 'Renamed',
  removed: 'Removed',
  uncorrected: 'Withdrew a correction of',
};

/** The absolute URL, when the site's address is known. */
export type Locate = (url: SiteUrl | null) => string | null;

const placeName = ({ path, line }: Place): string => codeSpan(`${path}:${line}`);

function listed(items: string[], count = items.length): string {
  const shown = items.slice(0, MOST_LISTED);
  return shown.join(', ') + (count > shown.length ? ` and ${count - shown.length} more` : '');
}

const placeNames = ({ places, count }: Quotes): string => listed(places.map(placeName), count);

const withDetails = (item: string, details: (string | false | null)[]): string =>
  [`- ${item}`, ...details.filter(Boolean).map((detail) => `  - ${detail}`)].join('\n');

export function sessionItem(session: AddedSession, locate: Locate): string {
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

export function resultsItem(added: AddedResults, locate: Locate): string {
  const what = added.rows === null ? 'a table' : added.rows === 1 ? 'a row' : `${added.rows} rows`;
  const under = added.under ? ` under “${escapeMarkdown(added.under, 100)}”` : '';
  return withDetails(
    `${markdownLink(placeName(added), locate(added.url))}: ${what}${under}`,
    highlightsMarkdown(added.results),
  );
}

export function editRow(edit: Review['edits'][number], locate: Locate): string {
  const shown = ({ text, struck }: Written): string => {
    const safe = escapeMarkdown(text.includes('→') ? `(${text})` : text, 100) || 'empty';
    return struck ? `~~${safe}~~` : safe;
  };
  const quotes = edit.quotes.count > 0 ? `. The old figure is still in ${placeNames(edit.quotes)}` : '';
  const change = `${shown(edit.was)} → ${edit.now ? `**${shown(edit.now)}**` : 'removed'}${quotes}`;
  return markdownRow([markdownLink(placeName(edit), locate(edit.url)), escapeMarkdown(edit.what, 120), change]);
}

export function correctionItem({ correction, quotes, citedBy }: NewCorrection, locate: Locate): string {
  const cite = (session: SessionRef): string => shortCitation(session, locate(session.url));
  return withDetails(`${cite(correction.of)}: ${correctionMarkdown(correction, cite)}`, [
    quotes.count > 0 && `Still quoted in ${placeNames(quotes)}`,
    citedBy.length > 0 && `Cited by ${listed(citedBy.map(cite))}`,
  ]);
}

function recordOf({ value }: TrackPoint, best: TrackPoint, better: Direction): string {
  const held = escapeMarkdown(`${formatQuantity(best.value)} in ${best.label}`);
  if (beats(value.value, best.value.value, better)) return `, **a new best** (was ${held})`;
  return `, ${value.value === best.value.value ? 'level with' : 'behind'} the best (${held})`;
}

/** Earlier points are given for context, with no percentage: they were not measured together. */
export function trackItem({ track, isNew, points }: ExtendedTrack, locate: Locate): string {
  const direction = track.better && `${track.better} is better`;
  const about = [isNew && 'new', direction].filter(Boolean).join(', ');
  const lines = points.slice(-MOST_LISTED).map(({ point, previous, best }) => {
    const machine = point.machine ? ` on ${escapeMarkdown(point.machine, 80)}` : '';
    const status = point.retracted ? ', retracted' : point.discarded ? ', not kept' : '';
    const record = track.better && best && stands(point) ? recordOf(point, best, track.better) : '';
    const last =
      previous && previous.value.value !== point.before?.value && !(record && previous.url === best?.url)
        ? `; ${escapeMarkdown(`${previous.label} had ${formatQuantity(previous.value)}`)}`
        : '';
    return `${markdownLink(escapeMarkdown(point.label, 80), locate(point.url))}: **${escapeMarkdown(figureValues(point))}**${machine}${status}${record}${last}`;
  });
  const standing = points.some(({ point }) => point.url === track.current?.url) && referenceWords(track).join('; ');
  const name = `**${markdownLink(escapeMarkdown(track.name, 120), locate(track.url))}**`;
  return withDetails(about ? `${name} (${about})` : name, [
    points.length > lines.length && `… ${points.length - lines.length} earlier`,
    ...lines,
    standing && `Now ${escapeMarkdown(standing)}`,
  ]);
}

/** A message marks code with backticks, which may enclose the author's text. */
export function findingItem(found: Diagnostic): string {
  const parts = found.message.slice(0, 600).split(/`([^`]+)`/);
  const words = parts.map((part, index) =>
    index % 2 === 1 ? codeSpan(part) : part.replace(/\S.*\S|\S/s, (text) => escapeMarkdown(text, 600)),
  );
  return `- ${placeName(found)} ${found.severity === 'error' ? '**error**' : found.severity}: ${words.join('').replace(/\s/g, ' ')} (${found.rule})`;
}

export function noteItem({ kind, path, url, from }: NoteChange, locate: Locate): string {
  const name = markdownLink(codeSpan(path), locate(url));
  return `- ${CHANGE_WORDS[kind]} ${from ? `${codeSpan(from)} to ` : ''}${name}`;
}
