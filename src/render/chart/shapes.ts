/** One SVG element for each kind of item in Vega's scenegraph. */
import { escapeMarkup } from '../../text/markup.ts';
import { PALETTE } from '../../model/palette.ts';

export interface Item {
  x: number;
  y: number;
  x2: number;
  y2: number;
  width: number;
  height: number;
  fill?: string;
  stroke?: string;
  strokeWidth: number;
  strokeDash?: number[] | null;
  opacity?: number;
  shape: string;
  size: number;
  text: string;
  align: 'left' | 'center' | 'right';
  fontSize: number;
  fontWeight: number;
  datum: { tip?: string; cell?: string | null; link?: string };
}

/** An element in parts, so that neighbours can share a `style`. The `rest` of a line is its path data. */
export interface Shape {
  tag: 'rect' | 'line' | 'circle' | 'path' | 'text';
  style: string;
  rest: string;
  link?: string;
}

const THEMED = new Map<string, string>(
  Object.entries(PALETTE).map(([name, light]) => [light, `var(--${name},${light})`]),
);
const ANCHORS = { left: '', center: ' text-anchor="middle"', right: ' text-anchor="end"' };

function pixels(value: number): number {
  if (!Number.isFinite(value)) throw new Error('A chart has a mark with no position.');
  return Math.round(value * 10) / 10;
}

const attribute = (name: string, value: string | number | null | undefined): string =>
  value ? ` ${name}="${escapeMarkup(String(value))}"` : '';

const paint = (name: 'fill' | 'stroke', item: Item): string =>
  attribute(name, THEMED.get(item[name] ?? '') ?? item[name]);

const outline = (item: Item): string =>
  paint('stroke', item) + (item.stroke && item.strokeWidth !== 1 ? attribute('stroke-width', item.strokeWidth) : '');

const source = ({ datum }: Item): string => attribute('data-tip', datum.tip) + attribute('data-cell', datum.cell);

/** A symbol's path is a list of corners in the square from −1 to 1. */
function symbolPath({ shape, size, x, y }: Item): string {
  const radius = Math.sqrt(size) / 2;
  return shape.replace(
    /(-?[\d.]{1,9}),(-?[\d.]{1,9})/g,
    (_, left: string, top: string) => `${pixels(x + Number(left) * radius)} ${pixels(y + Number(top) * radius)}`,
  );
}

export const SHAPES: Record<string, (item: Item) => Shape> = {
  rect: (item) => ({
    tag: 'rect',
    style: paint('fill', item) + outline(item) + attribute('opacity', item.opacity),
    // A rectangle of no width is not drawn at all, and zero is a value too.
    rest: ` x="${pixels(item.x)}" y="${pixels(item.y)}" width="${pixels(item.width) || 0.1}" height="${pixels(item.height)}"${source(item)}/>`,
  }),
  rule: (item) => ({
    tag: 'line',
    style: outline(item) + attribute('stroke-dasharray', item.strokeDash?.join(' ')),
    rest: `M${pixels(item.x)} ${pixels(item.y)}L${pixels(item.x2)} ${pixels(item.y2)}`,
  }),
  symbol: (item) => {
    const isCircle = item.shape === 'circle';
    const geometry = isCircle
      ? ` cx="${pixels(item.x)}" cy="${pixels(item.y)}" r="${pixels(Math.sqrt(item.size) / 2)}"`
      : ` d="${symbolPath(item)}"`;
    return {
      tag: isCircle ? 'circle' : 'path',
      style: paint('fill', item) + outline(item),
      rest: `${geometry}${source(item)}/>`,
      ...(item.datum.link && {
        link: attribute('data-href', item.datum.link) + attribute('aria-label', item.datum.tip),
      }),
    };
  },
  text: (item) => ({
    tag: 'text',
    style:
      paint('fill', item) +
      ANCHORS[item.align] +
      attribute('font-size', item.fontSize === 12 ? null : item.fontSize) +
      attribute('font-weight', item.fontWeight === 400 ? null : item.fontWeight),
    // The baseline lies 0.3 em under the middle, as in Vega's own writer.
    rest: ` x="${pixels(item.x)}" y="${pixels(item.y + Math.round(item.fontSize * 0.3))}">${escapeMarkup(item.text)}</text>`,
  }),
};
