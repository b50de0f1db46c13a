import type { Limit, Track } from '../model/track.ts';
import { formatQuantity } from '../quantity/format.ts';
import { clip } from './markdown.ts';

const MOST_RIVALS = 2;

/** What falls short never rounds up to the whole. */
export const percentOf = (share: number): string => `${Math.min(share < 1 ? 99 : Infinity, Math.round(share * 100))}%`;

/** As a factor of at least 1. */
export function factorOf(ratio: number): string {
  const factor = Math.max(ratio, 1 / ratio);
  return `${Number(factor.toPrecision(factor < 2 ? 4 : 3))}×`;
}

const limitWords = (word: string, limit: Limit | null): string[] =>
  limit
    ? [`${limit.share === null ? '' : `${percentOf(limit.share)} of `}${word} ${formatQuantity(limit.written)}`]
    : [];

/** How a track's current figure stands to its rivals, its peak and its target. */
export const referenceWords = ({ current, rivals, peak, target }: Track): string[] => [
  ...rivals.slice(0, MOST_RIVALS).flatMap(({ name, lead }) =>
    // A lead of an older session says nothing of this figure.
    lead && lead.ours.url === current?.url
      ? `${factorOf(lead.ratio)} ${lead.ratio < 1 ? 'behind' : 'ahead of'} ${clip(name, 30)}`
      : [],
  ),
  ...limitWords('peak', peak),
  ...limitWords('target', target),
];
