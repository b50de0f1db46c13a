/** Figures as dots, a column for each session in order of date. No line joins them: they were not measured together. */
import { groupBy } from '../../model/group.ts';
import type { SiteUrl } from '../../model/url.ts';
import { escapeMarkup as escape } from '../../text/markup.ts';
import { formatDate } from '../wording.ts';
import { labelOf } from './list.ts';
import { valueIn, type Found } from './select.ts';

const HEIGHT = 300;
const [TOP, BOTTOM, LEFT] = [28, 44, 56];
const LABEL_WIDTH = 78;

/** Above this ratio of the largest figure to the smallest, a linear axis would flatten the small ones. */
const WIDEST_LINEAR = 20;

const round = (value: number): number => Number(value.toPrecision(12));

function scaleOf(values: number[]): { ticks: number[]; place(value: number): number; isLog: boolean } {
  const [low, high] = [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
  const isLog = low > 0 && high / low > WIDEST_LINEAR;
  const [from, to] = isLog
    ? [Math.log10(low), Math.log10(high)]
    : [Math.min(0, low), Math.max(0, high) || Number(low === 0)];
  const power = 10 ** Math.floor(Math.log10((to - from) / 5));
  const step = isLog
    ? Math.ceil((to - from) / 6)
    : power * ([1, 2, 5].find((one) => power * one * 5 >= to - from) ?? 10);
  const [first, last] = [Math.floor(from / step), Math.ceil(to / step)];
  const ticks = Array.from({ length: last - first + 1 }, (_, at) => (first + at) * step).map((tick) =>
    round(isLog ? 10 ** tick : tick),
  );
  const place = (value: number): number => ((isLog ? Math.log10(value) : value) / step - first) / (last - first);
  return { ticks, place, isLog };
}

export interface Drawing {
  axis: string | null;
  title: string;
  width: number;
  /** From 1, or 0 for none. */
  seriesOf(found: Found): number;
  href(url: SiteUrl): string;
}

/** Takes dated figures, oldest first. */
export function dotsSvg(found: Found[], { axis, title, width, seriesOf, href }: Drawing): string {
  const { ticks, place, isLog } = scaleOf(found.map((one) => valueIn(one, axis)));
  const y = (value: number): string => (HEIGHT - BOTTOM - place(value) * (HEIGHT - BOTTOM - TOP)).toFixed(1);
  const sessions = [...groupBy(found, ({ group }) => `${group.date} ${group.label ?? group.path}`).values()];
  const slot = (width - LEFT) / sessions.length;
  const every = Math.ceil(LABEL_WIDTH / slot);
  const text = (x: number, at: number | string, anchor: string, words: string): string =>
    `<text x="${x.toFixed(1)}" y="${at}" text-anchor="${anchor}">${escape(words)}</text>`;

  const grid = ticks.map((tick) => {
    const label = tick.toLocaleString('en-US', {
      notation: Math.abs(tick) >= 1e5 ? 'compact' : 'standard',
      maximumSignificantDigits: 4,
    });
    return `<path d="M${LEFT} ${y(tick)}H${width}"/>${text(LEFT - 8, Number(y(tick)) + 4, 'end', label)}`;
  });
  const columns = sessions.map((own, at) => {
    const middle = LEFT + (at + 0.5) * slot;
    const { date, label } = (own[0] as Found).group;
    const labelAt = Math.min(middle, width - LABEL_WIDTH / 2 + 6);
    // The last label is moved in from the edge, where it may meet the one before.
    const isLabelled = at % every === 0 && (at === 0 || every * slot - (middle - labelAt) >= LABEL_WIDTH - 6);
    const names = isLabelled
      ? text(labelAt, HEIGHT - 24, 'middle', formatDate(date ?? '')) +
        text(labelAt, HEIGHT - 8, 'middle', label?.slice(0, 14) ?? '')
      : '';
    const dots = own.map((one, nth) => {
      const { group, figure } = one;
      // Side by side, so that equal figures do not hide each other.
      const x = middle + ((nth + 0.5) / own.length - 0.5) * Math.min(slot * 0.6, own.length * 5);
      const tip = [group.label ?? group.title, labelOf(group, figure), figure.text, figure.aside]
        .filter(Boolean)
        .join(' · ');
      const kind = `series-${seriesOf(one)}${figure.aside ? ' hollow' : ''}`;
      const circle = `<circle class="${kind}" cx="${x.toFixed(1)}" cy="${y(valueIn(one, axis))}" r="4.5" data-tip="${escape(tip)}"/>`;
      // The list holds the same links for a keyboard.
      return `<a href="${escape(href(group.url))}" tabindex="-1">${circle}</a>`;
    });
    return names + dots.join('');
  });
  const heading = text(0, 12, 'start', `${title}${isLog ? ', log scale' : ''}`);
  return `<svg width="${width}" height="${HEIGHT}" viewBox="0 0 ${width} ${HEIGHT}" aria-hidden="true">${heading}${grid.join('')}${columns.join('')}</svg>`;
}
