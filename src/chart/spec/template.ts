/**
 * The part of a spec that holds no data. All that differs between charts arrives as datasets and params,
 * so a renderer compiles one spec for each pair of scale types, and no author's text is ever an expression.
 */
import type { ChartSpec } from '../../model/chart.ts';
import { PALETTE } from '../../model/palette.ts';
import { CHART_FONT } from '../../text/typeset.ts';
import type { Scale } from './scale.ts';
import { SHAPES } from './scene.ts';

const own = (field: string): { expr: string } => ({ expr: `datum.${field}` });

const colour = (field: string): object => ({ field, type: 'nominal', legend: null });

const position = (channel: 'x' | 'y', type: Scale['type']): object => ({
  field: channel,
  type: 'quantitative',
  axis: null,
  scale: {
    type,
    domain: { expr: `${channel}Domain` },
    range: [{ expr: `${channel}Range[0]` }, { expr: `${channel}Range[1]` }],
    nice: false,
    ...(type === 'linear' && { zero: false }),
  },
});

const pixel = (field: string): object => ({ value: own(field) });

const PIXELS = { x: pixel('x'), y: pixel('y') };
const PIXEL_ENDS = { ...PIXELS, x2: pixel('x2'), y2: pixel('y2') };
const ENDS = { x2: { field: 'x2' }, y2: { field: 'y2' } };
const STROKE = { type: 'rule', strokeWidth: own('width'), strokeDash: { expr: 'datum.dashed ? [3, 3] : null' } };
const SYMBOL = { type: 'point', size: own('size'), opacity: 1, strokeWidth: 1.5 };
const FILLED = { fill: colour('fill'), stroke: colour('tone') };
const SHAPED = { ...FILLED, shape: { field: 'shape', type: 'nominal', legend: null } };
const TIP = { tooltip: { field: 'tip', type: 'nominal' } };
const TEXT = {
  type: 'text',
  text: own('text'),
  align: own('align'),
  baseline: 'middle',
  font: CHART_FONT,
  fontSize: own('size'),
  fontWeight: { expr: 'datum.bold ? 600 : 400' },
};

const layer = (name: string, mark: object, encoding: Record<string, object>): object => ({
  data: { name },
  mark,
  encoding,
});

/** The first layer to use a channel states its scale for all. */
const scaled = (encoding: object, values: Record<string, string>): object => ({
  ...encoding,
  scale: { domain: Object.keys(values), range: Object.values(values) },
});

export function template(xType: Scale['type'], yType: Scale['type']): ChartSpec {
  const values = { x: position('x', xType), y: position('y', yType) };
  return {
    padding: 0,
    autosize: 'none',
    background: PALETTE.paper,
    config: { aria: false, view: { stroke: null }, mark: { invalid: null } },
    layer: [
      layer('bands', { type: 'rect', opacity: 0.55 }, { ...PIXEL_ENDS, fill: scaled(colour('tone'), PALETTE) }),
      layer('guides', STROKE, { ...PIXEL_ENDS, stroke: scaled(colour('tone'), PALETTE) }),
      layer('bars', { type: 'rect', strokeWidth: 1 }, { ...values, ...ENDS, ...FILLED, ...TIP }),
      layer('strokes', STROKE, { ...values, ...ENDS, stroke: colour('tone') }),
      layer('dots', SYMBOL, { ...values, ...SHAPED, shape: scaled(SHAPED.shape, SHAPES), ...TIP }),
      layer('keys', SYMBOL, { ...PIXELS, ...SHAPED }),
      layer('labels', TEXT, { ...PIXELS, fill: colour('tone') }),
    ],
  };
}
