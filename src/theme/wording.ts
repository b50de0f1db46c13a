import type { SessionRef } from '../model/notebook.ts';
import type { CorrectionFlag } from '../model/page.ts';

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

/** `13 Sep 2026`, or `Sep 2026`. It never passes through a clock or a locale. */
export function formatDate(date: string): string {
  const [year, month, day] = date.split('-');
  return [day && Number(day), MONTHS[Number(month) - 1], year].filter(Boolean).join(' ');
}

export const formatCount = (count: number): string => String(count).replace(/\B(?=(?:\d{3})+$)/g, ',');

export const counted = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

export const shortName = (session: SessionRef): string => session.label ?? session.title;

/** The label to print before a title, unless the title already holds it. */
export function labelBefore({ label, title }: Pick<SessionRef, 'label' | 'title'>): string | null {
  return label && !title.toLowerCase().includes(label.toLowerCase()) ? label : null;
}

/** A quoted correction is a note's claim and not ours, so it is reported rather than stated. */
export function correctionTitle({ kind, source }: Pick<CorrectionFlag, 'kind' | 'source'>): string {
  if (source === 'quoted') return `Cited as ${kind}`;
  return kind === 'corrected' ? 'Corrected' : 'Superseded';
}

/** A title less a date or label that is printed beside it: `2026-05-07 · Fused gate` becomes `Fused gate`. */
export function titleWithout(title: string, part: string | null): string {
  if (!part) return title;
  if (title.startsWith(part)) return /^ ?[:·—–|-] (.+)$/.exec(title.slice(part.length))?.[1] ?? title;
  if (title.endsWith(part)) return /^(.+) [·—–|-] $/.exec(title.slice(0, -part.length))?.[1] ?? title;
  return title;
}
