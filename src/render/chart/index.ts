import type { View } from 'vega';
import type { ChartSpec, Drawing } from '../../model/chart.ts';
import { PALETTE } from '../../model/palette.ts';
import { escapeMarkup } from '../../text/markup.ts';
import { CHART_FONT } from '../../text/typeset.ts';
import { type Element, element, readSvg, slim, writeSvg } from './svg.ts';
import { withView } from './views.ts';

/** The part of Vega's scenegraph that is read here: a mark, or one of its items. */
interface Scene {
  role?: string;
  items?: Scene[];
  bounds: { x1: number; x2: number; y1: number; y2: number };
  description?: string;
  datum?: { tip?: string; cell?: string | null; link?: string };
}

const ROOT = { xmlns: 'http://www.w3.org/2000/svg', 'font-family': CHART_FONT, 'font-size': '12' };
const THEMED = new Map<string, string>(
  Object.entries(PALETTE).map(([name, light]) => [light, `var(--${name},${light})`]),
);

const describedIn = (scene: Scene): Scene[] =>
  scene.items ? scene.items.flatMap(describedIn) : scene.description && scene.datum?.tip ? [scene] : [];

/** Drops the title, which a page sets itself, and ties each mark to its tip, its cell or its link. */
function forPage(source: Element, marks: Iterator<Scene, undefined>): Element[] {
  if (source.attributes['class']?.includes('role-title')) return [];
  const children = source.children.flatMap((child) => forPage(child, marks));
  const tip = source.tag === 'g' ? undefined : source.attributes['aria-label'];
  if (tip === undefined) return [{ ...source, children }];
  const { cell, link } = marks.next().value?.datum ?? {};
  const mark = element(
    source.tag,
    Object.assign({}, source.attributes, { 'data-tip': tip }, cell && { 'data-cell': cell }),
  );
  return [link ? element('a', { 'data-href': escapeMarkup(link) }, [mark]) : mark];
}

function drawingOf(view: View, svg: Element, description: string): Drawing {
  const { root } = view.scenegraph() as unknown as { root: Scene };
  const parts = (root.items?.[0]?.items ?? []).filter(({ role, bounds }) => role !== 'title' && bounds.x1 <= bounds.x2);
  const edge = (side: keyof Scene['bounds']): number[] => parts.map(({ bounds }) => bounds[side]);
  const [left, top] = [Math.floor(Math.min(0, ...edge('x1'))), Math.floor(Math.min(0, ...edge('y1'))) - 1];
  const [width, height] = [Math.ceil(Math.max(...edge('x2'))) - left, Math.ceil(Math.max(...edge('y2'))) - top + 3];
  const marks = describedIn(root);
  const [frame = svg] = forPage(svg.children.at(-1) ?? svg, marks.values());
  const attributes = {
    ...ROOT,
    width: String(width),
    height: String(height),
    viewBox: `0 0 ${width} ${height}`,
    // The children of an image are hidden from assistive technology, and links must not be.
    role: marks.some(({ datum }) => datum?.link) ? 'group' : 'img',
    'aria-label': escapeMarkup(description),
  };
  const moved = { ...frame, attributes: { fill: 'none', transform: `translate(${-left},${-top})` } };
  const markup = writeSvg(element('svg', attributes, slim(moved))).replace(/<[^<>]*>/g, (tag) =>
    tag.replace(
      / (fill|stroke)="(#\w+)"/g,
      (_, name: string, colour: string) => ` ${name}="${THEMED.get(colour) ?? colour}"`,
    ),
  );
  return { svg: markup.replace(/(<a [^>]*)(><[^>]* data-tip=("[^"]*"))/g, '$1 aria-label=$3$2'), width, height };
}

function imageOf({ attributes: { width = '', height = '', viewBox = '' }, children }: Element, title: string): string {
  const name = element('title', {}, [], escapeMarkup(title));
  return `${writeSvg(element('svg', { ...ROOT, width, height, viewBox }, [name, ...children.flatMap(slim)]))}\n`;
}

/**
 * A spec as a page shows it, and as an image that can leave the page, with its title and its own colours.
 * The same spec gives the same bytes, whatever was drawn before it.
 */
export function drawChart(spec: ChartSpec): Promise<{ drawing: Drawing; image: string }> {
  return withView(spec, async (view) => {
    const svg = readSvg(await view.toSVG());
    const description = String(spec['description'] ?? '');
    return { drawing: drawingOf(view, svg, description), image: imageOf(svg, description) };
  });
}
