/** How a session and a correction are named away from the site. */
import { escapeMarkdown, markdownLink } from './markdown.ts';
import type { Correction, PublishedNote, SessionRef } from '../model/notebook.ts';
import { withFragment } from '../model/url.ts';

/** `S42: Roofline`. A title that already holds the label stands alone. */
export function sessionName({ label, title }: Pick<SessionRef, 'label' | 'title'>): string {
  return label && !title.toLowerCase().includes(label.toLowerCase()) ? `${label}: ${title}` : title;
}

/** A correction of the whole note concerns each of its sessions. */
export function correctionsOfSession(note: PublishedNote, session: number): Correction[] {
  const url = withFragment(note.url, note.sessions[session]?.anchor ?? null);
  return note.corrections.filter(({ of }) => of.url === url || of.url === note.url);
}

/** `cite` gives a session as Markdown. A correction that was only found in a sentence is quoted, not asserted. */
export function correctionMarkdown(correction: Correction, cite: (session: SessionRef) => string): string {
  const { kind, by, why, values, quote, source } = correction;
  if (source === 'quoted' && quote)
    return `**May be ${kind}.** ${cite(quote.from)} says: “${escapeMarkdown(quote.text)}”`;
  const claim = `**${kind === 'corrected' ? 'Corrected' : 'Superseded'}**${by ? ` by ${cite(by)}` : ''}`;
  const reason = why ? `: ${escapeMarkdown(why).replace(/\.$/, '')}` : '';
  const struck = values.slice(0, 10).map((value) => `~~${escapeMarkdown(value, 40)}~~`);
  return `${claim}${reason}.${struck.length > 0 ? ` Retracted: ${struck.join(', ')}.` : ''}`;
}

/** By label where there is one, since a correction's sentence is long enough. */
export const shortCitation = ({ label, title }: SessionRef, url: string | null): string =>
  markdownLink(escapeMarkdown(label ?? title, 80), url);
