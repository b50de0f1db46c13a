/**
 * Writes Vega's scenegraph as SVG. Vega's own writer cannot tie a mark to its cell,
 * and repeats every style on every element, which triples the weight of a page.
 */
import type { View } from 'vega';
import { escapeMarkup } from '../../text/markup.ts';
import { CHART_FONT } from '../../text/typeset.ts';
import { type Item, SHAPES, type Shape } from './shapes.ts';

interface SceneMark {
  marktype: string;
  items: (Item & { items?: SceneMark[] })[];
}

function shapesOf({ marktype, items }: SceneMark): Shape[] {
  if (marktype === 'group') return items.flatMap((group) => (group.items ?? []).flatMap(shapesOf));
  const draw = SHAPES[marktype];
  if (!draw) throw new Error(`Charts have no ${marktype} marks.`);
  return items.map(draw);
}

/** Neighbours of one style share a group, and neighbouring lines one path. */
function writeRun(run: Shape[]): string {
  const [{ style, tag, rest } = { style: '', tag: 'g', rest: '' }] = run;
  if (tag === 'line') return `<path${style} d="${run.map((line) => line.rest).join('')}"/>`;
  if (run.length === 1 && !run[0]?.link) return `<${tag}${style}${rest}`;
  const elements = run.map((shape) =>
    shape.link ? `<a${shape.link}><${shape.tag}${shape.rest}</a>` : `<${shape.tag}${shape.rest}`,
  );
  return `<g${style}>${elements.join('')}</g>`;
}

function runsOf(shapes: Shape[]): Shape[][] {
  const runs: Shape[][] = [];
  const texts = new Map<string, Shape[]>();
  for (const shape of shapes) {
    // Labels never overlap, so their order does not matter.
    const open = shape.tag === 'text' ? texts.get(shape.style) : runs.at(-1);
    if (open?.[0]?.style === shape.style && (open[0].tag === 'line') === (shape.tag === 'line')) open.push(shape);
    else {
      const run = [shape];
      runs.push(run);
      if (shape.tag === 'text') texts.set(shape.style, run);
    }
  }
  return runs;
}

export function toSvg(view: View, { width, height }: { width: number; height: number }, description: string): string {
  const shapes = shapesOf((view.scenegraph() as unknown as { root: SceneMark }).root);
  // The children of an image are hidden from assistive technology, and links must not be.
  const role = shapes.some(({ link }) => link) ? 'group' : 'img';
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"` +
    ` role="${role}" aria-label="${escapeMarkup(description)}" font-family="${CHART_FONT}" font-size="12">` +
    `${runsOf(shapes).map(writeRun).join('')}</svg>`
  );
}
