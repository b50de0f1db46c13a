import { parse, View } from 'vega';
import { compile } from 'vega-lite';
import { withView } from '../../../src/render/chart/views.ts';

export const mark = (value, rest = {}) => ({
  value,
  whisker: null,
  text: String(value),
  remark: null,
  tone: 'series-1',
  style: 'solid',
  tip: `tip of ${value}`,
  cell: '0:1',
  ...rest,
});

export const planOf = (figure) => ({
  title: 'Time of gemm',
  caption: 'Lower is better.',
  description: 'A chart.',
  figure,
});

/** A figure of rows from { group: { entry: mark or gap } }. */
export const rows = (shape, groups, rest = {}) => ({
  kind: 'rows',
  shape,
  axis: { scale: 'linear', unit: 'ms' },
  groups: Object.entries(groups).map(([label, entries]) => ({
    label,
    detail: null,
    entries: Object.entries(entries).map(([name, one]) =>
      typeof one === 'string' ? { label: name, mark: null, gap: one } : { label: name, mark: one },
    ),
  })),
  ...rest,
});

/** A figure of lines from { series: marks }, at sizes that double. */
export function lines(all, rest = {}) {
  const series = Object.entries(all).map(([label, marks], index) => {
    const tone = `series-${(index % 6) + 1}`;
    const points = marks.map((one, at) => ({ ...one, tone, x: 64 * 2 ** at }));
    return {
      label,
      tone,
      points,
      segments: points.slice(1).map((to, at) => ({ from: points[at], to, tone, dashed: false })),
    };
  });
  const ticks = series[0].points.map(({ x }) => ({ x, text: String(x) }));
  const across = { scale: 'log', title: 'N', ticks };
  return {
    kind: 'lines',
    axis: { scale: 'linear', unit: 'ms', reach: [0] },
    across,
    series,
    events: [],
    notes: [],
    ...rest,
  };
}

/** The spec as someone who downloads it would draw it. */
export async function plainView(spec) {
  const warnings = [];
  const record = (text) => warnings.push(text);
  const logger = { level: () => logger, warn: record, error: record, info() {}, debug() {} };
  const compiled = compile(JSON.parse(JSON.stringify(spec)), { logger }).spec;
  return { view: await new View(parse(compiled), { renderer: 'none', logger }).runAsync(), warnings };
}

/** Every visible item of a view, with its mark's type and role, and its box in the plot. */
export function itemsOf(view) {
  const within = ({ marktype, role, items }, x, y) =>
    items.flatMap((item) => {
      if (marktype === 'group')
        return item.items.flatMap((inner) => within(inner, x + (item.x ?? 0), y + (item.y ?? 0)));
      const { x1, x2, y1, y2 } = item.bounds;
      const text = [item.text ?? []].flat().join(' ');
      if (item.opacity === 0 || (marktype === 'text' && !text)) return [];
      const { datum, fill, strokeDash, shape } = item;
      return {
        marktype,
        role,
        text,
        datum,
        fill,
        strokeDash,
        shape,
        left: x + x1,
        right: x + x2,
        top: y + y1,
        bottom: y + y2,
      };
    });
  return within(view.scenegraph().root, 0, 0);
}

export const drawnItems = (spec) => withView(spec, async (view) => itemsOf(view));

export const drawnTexts = async (spec) => (await drawnItems(spec)).flatMap(({ text }) => text || []);
