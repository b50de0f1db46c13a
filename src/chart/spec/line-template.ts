/** The spec of lines and of tracks: values against an ordered horizontal axis. */
import type { ChartSpec } from '../../model/chart.ts';
import { PALETTE } from '../../model/palette.ts';
import type { Axis } from '../plan.ts';
import { CROSS, DASH, expr, LABEL, layer, LEGEND, nominal, quantity, TIP, type Title, TONE } from './parts.ts';
import { valueChannel } from './scale.ts';

interface Side {
  type: Axis['scale'];
  title: Title;
}

const [x, y] = [quantity('position'), quantity('value')];

const VALUE_AXIS = {
  grid: true,
  domain: false,
  ticks: false,
  tickCount: expr('valueTicks ? 100 : height / 45'),
  labelPadding: 6,
  minExtent: expr('gutter'),
  titleAngle: 0,
  titleAlign: 'left',
  titleBaseline: 'bottom',
  titleX: expr('-gutter'),
  titleY: expr('-titleRise'),
};

const across = ({ type, title }: Side): object => ({
  ...x,
  scale: {
    type,
    domain: expr('acrossDomain'),
    padding: expr('inset'),
    nice: false,
    ...(type === 'linear' && { zero: false }),
  },
  axis: {
    values: expr('acrossTicks'),
    tickCount: 1000,
    labelExpr: 'acrossNames[indexof(acrossTicks, datum.value)]',
    labelOverlap: 'greedy',
    title,
    titlePadding: 5,
  },
});

/** A shape for each series, so that lines are told apart without colour. */
const SHAPES = ['circle', 'square', 'diamond', 'triangle-up', 'triangle-down', 'triangle-right'];

const KEY_COLOR = expr('keyColors[indexof(keys, datum.value)]');

const SERIES_LEGEND = {
  ...LEGEND,
  orient: 'top',
  offset: expr('titleRise + 20'),
  symbolFillColor: KEY_COLOR,
  symbolStrokeColor: KEY_COLOR,
};

export function lineTemplate(sides: Record<'x' | 'y', Side>, isTrack: boolean, hasLegend: boolean): ChartSpec {
  const scale = { domain: expr('seriesNames'), range: isTrack ? ['circle'] : SHAPES };
  const shape = { ...nominal('series'), scale, legend: hasLegend ? SERIES_LEGEND : null };
  const dot = {
    type: 'point',
    size: expr('datum.size'),
    strokeWidth: expr('datum.size < 20 ? 0.8 : 1.5'),
    // A crowd of small hollow dots must not hide the line behind it.
    fillOpacity: expr("datum.size < 20 && datum.style != 'solid' ? 0 : 1"),
  };
  const dashed = { type: 'rule', strokeDash: DASH };
  const [left, right] = [{ value: 0 }, { value: 'width' }];
  return {
    data: { name: 'values' },
    layer: [
      layer(
        'levels',
        'isValid(datum.low)',
        { type: 'rect', color: PALETTE.rule, opacity: 0.55 },
        { y: valueChannel('low', sides.y.type, { ...VALUE_AXIS, title: sides.y.title }), y2: { field: 'high' } },
      ),
      layer(
        'levels',
        'isValid(datum.value)',
        { type: 'rule', color: PALETTE.muted },
        { y, strokeDash: { condition: { test: 'datum.name', value: DASH }, value: [] } },
      ),
      layer('events', null, { ...dashed, color: PALETTE.caution }, { x: across(sides.x) }),
      layer(
        'lines',
        null,
        {
          type: 'line',
          strokeJoin: 'round',
          strokeWidth: expr('datum.dashed || datum.tone == "before" ? 1.25 : 2'),
          strokeDash: expr(`datum.dashed ? [${DASH}] : null`),
        },
        { x, y, detail: nominal('stretch'), order: quantity('position'), stroke: TONE },
      ),
      ...(isTrack
        ? [
            layer(
              'best',
              null,
              { type: 'line', interpolate: 'step-after', color: PALETTE['series-1'] },
              { x, y, detail: nominal('stretch') },
            ),
          ]
        : []),
      layer(
        'values',
        'isValid(datum.low)',
        { type: 'rule' },
        { x, y: quantity('lowAt'), y2: { field: 'high' }, stroke: TONE },
      ),
      layer('values', null, dot, {
        x,
        y,
        fill: { ...TONE, field: 'fill' },
        stroke: TONE,
        shape: { ...shape, condition: { test: "datum.style == 'void'", value: CROSS } },
        ...TIP,
      }),
      layer(
        'ends',
        null,
        { type: 'point', filled: true, size: 40, xOffset: 8, yOffset: expr('datum.dy') },
        { x: right, y, fill: TONE, shape },
      ),
      layer('labels', 'isValid(datum.position)', LABEL, { x, y, fill: TONE }),
      layer('labels', "datum.edge == 'right'", LABEL, { x: right, y, fill: TONE }),
      layer('labels', "datum.edge == 'foot'", LABEL, { x: left, y: { value: 'height' }, fill: TONE }),
    ],
  };
}
