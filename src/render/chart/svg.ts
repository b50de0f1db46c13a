/** Slims Vega's SVG, which repeats every style on every element and would make a page several times as heavy. */
import { addTo } from '../../model/group.ts';
import { matchesOf } from '../../text/matches.ts';

/** Text and values stay escaped, as Vega wrote them. */
export interface Element {
  tag: string;
  attributes: Record<string, string>;
  children: Element[];
  text: string;
}

export const element = (
  tag: string,
  attributes: Element['attributes'],
  children: Element[] = [],
  text = '',
): Element => ({
  tag,
  attributes,
  children,
  text,
});

const TAG = /<(\/?)(\w+)([^>]*)>([^<]*)/g;
const ATTRIBUTE = / ([\w:-]+)="([^"]*)"/g;

/** Vega escapes every bracket and quote that is not markup. */
export function readSvg(svg: string): Element {
  const open = [element('', {})];
  for (const match of matchesOf(TAG, svg)) {
    if (match[1]) {
      open.pop();
      continue;
    }
    const rest = match[3] ?? '';
    const read = element(match[2] ?? '', {}, [], match[4]);
    for (const pair of matchesOf(ATTRIBUTE, rest)) read.attributes[pair[1] ?? ''] = pair[2] ?? '';
    open.at(-1)?.children.push(read);
    if (!rest.endsWith('/')) open.push(read);
  }
  return open[0]?.children[0] ?? element('svg', {});
}

export function writeSvg({ tag, attributes, children, text }: Element): string {
  let start = `<${tag}`;
  for (const name in attributes) start += ` ${name}="${attributes[name]}"`;
  return text || children.length > 0 ? `${start}>${text}${children.map(writeSvg).join('')}</${tag}>` : `${start}/>`;
}

const UNUSED = new Set([
  'class',
  'role',
  'aria-label',
  'aria-hidden',
  'aria-roledescription',
  'pointer-events',
  'font-family',
]);
const GEOMETRY = new Set(['d', 'transform', 'x2', 'y2']);
/** The font's size is the root's. No group sets any of these, so leaving them out changes nothing. */
const DEFAULTS: Record<string, string> = {
  opacity: '1',
  'fill-opacity': '1',
  'stroke-opacity': '1',
  'font-size': '12px',
  'font-weight': 'normal',
  'text-anchor': 'start',
  'stroke-width': '1',
  'stroke-dasharray': '',
  transform: 'translate(0,0)',
  x2: '0',
  y2: '0',
};
const INHERITED = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'stroke-dasharray',
  'text-anchor',
  'font-size',
  'font-weight',
];

function rounded(geometry: string): string {
  if (/NaN|Infinity/.test(geometry)) throw new Error('A chart has a mark with no position.');
  if (!geometry.includes('.')) return geometry;
  return geometry.replace(/-?\d+\.\d+(e-\d+)?/g, (number) => String(Math.round(Number(number) * 10) / 10));
}

const isUnseen = ({ tag, attributes, children, text }: Element): boolean =>
  attributes['opacity'] === '0' ||
  /^(back|fore)ground$/.test(attributes['class'] ?? '') ||
  (tag === 'text' && !text && children.length === 0);

/** Neighbours of one style share a group. The order of labels does not matter, since they never overlap. */
function grouped(elements: Element[]): Element[] {
  const runs = new Map<string, Element[]>();
  let [turn, previous] = [0, ''];
  for (const one of elements) {
    const style = one.tag === 'g' ? '' : INHERITED.map((name) => one.attributes[name]).join();
    if (one.tag !== 'text' && (style !== previous || !style)) turn += 1;
    previous = style;
    addTo(runs, `${turn} ${style}`, one);
  }
  return [...runs.values()].flatMap((run) => {
    const shared = Object.entries(run[0]?.attributes ?? {}).filter(([name]) => INHERITED.includes(name));
    if (run.length === 1 || shared.length === 0) return run;
    for (const { attributes } of run) for (const [name] of shared) delete attributes[name];
    return element('g', Object.fromEntries(shared), run);
  });
}

/** The same picture, without what is unseen, unused or said twice. */
export function slim(source: Element): Element[] {
  if (isUnseen(source)) return [];
  const { tag, text } = source;
  const attributes: Element['attributes'] = {};
  for (const name in source.attributes) {
    const given = source.attributes[name] ?? '';
    const value = GEOMETRY.has(name) ? rounded(given) : given;
    if (!UNUSED.has(name) && DEFAULTS[name] !== value) attributes[name] = value;
  }
  const children = source.children.flatMap(slim);
  if (tag === 'g') {
    if (children.length === 0 || Object.keys(attributes).length === 0) return children;
    return [element(tag, attributes, grouped(children))];
  }
  const [, x, y] = /^translate\(([^,]+),([^)]+)\)$/.exec(attributes['transform'] ?? '') ?? [];
  if (tag !== 'text' || children.length > 0 || !x || !y) return [element(tag, attributes, children, text)];
  const { transform: _, ...others } = attributes;
  return [element(tag, Object.assign(others, { x, y }), [], text)];
}
