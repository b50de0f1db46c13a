import { clip } from '../../text/markdown.ts';
import { escapeMarkup } from '../../text/markup.ts';
import { formatQuantity } from '../../quantity/format.ts';
import type { Track } from '../../model/track.ts';

const PADDING = 6;

/** Verdana at 11 px, roughly. `textLength` makes whichever font the reader has fit the result. */
const WIDTHS: [RegExp, number][] = [
  [/\p{M}/u, 0],
  [/[ijl.,:;|!' ]/, 3.7],
  [/[frtI()[\]/-]/, 4.7],
  [/[mwMW%@]|[^\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{P}\p{Sm}\dµ]/u, 11],
  [/\p{Lu}/u, 7.6],
];

const widthOf = (text: string): number =>
  Math.round([...text].reduce((sum, mark) => sum + (WIDTHS.find(([kind]) => kind.test(mark))?.[1] ?? 6.8), 0));

function half(text: string, x: number): string {
  return `<text x="${x + PADDING}" y="14" textLength="${widthOf(text)}">${escapeMarkup(text)}</text>`;
}

/**
 * A track's latest value that still stands. It is never green or red: nothing is claimed across sessions.
 * Where the track spans machines, the value names its own.
 */
export function badge({ name, points }: Track): string {
  const latest = points.findLast(({ discarded, retracted }) => !discarded && !retracted);
  const machine = latest?.machine && points.some((point) => point.machine !== latest.machine) ? latest.machine : null;
  const label = clip(name, 60);
  const value = latest
    ? clip(formatQuantity(latest.value), 40) + (machine ? ` on ${clip(machine, 30)}` : '')
    : 'no value';

  const left = widthOf(label) + 2 * PADDING;
  const right = widthOf(value) + 2 * PADDING;
  const title = escapeMarkup(`${label}: ${value}`);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${left + right}" height="20" role="img" aria-label="${title}">
<title>${title}</title>
<rect width="${left + right}" height="20" rx="3" fill="#4a4f57"/>
<path d="M${left} 0h${right - 3}a3 3 0 0 1 3 3v14a3 3 0 0 1-3 3H${left}z" fill="${latest ? '#2b55b8' : '#6b7078'}"/>
<g fill="#ffffff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">${half(label, 0)}${half(value, left)}</g>
</svg>
`;
}
