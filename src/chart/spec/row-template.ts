/** The spec of bars and of dots: named rows against a horizontal axis. */
import type { ChartSpec } from '../../model/chart.ts';
import { PALETTE } from '../../model/palette.ts';
import type { Axis, RowFigure } from '../plan.ts';
import {
  CROSS,
  DASH,
  expr,
  LABEL,
  layer,
  LEGEND,
  LINE_HEIGHT,
  nominal,
  quantity,
  TIP,
  type Title,
  TONE,
} from './parts.ts';
import { valueChannel } from './scale.ts';

/** Rows are numbered, since two may share a name, and a heading takes rows of its own. */
const y = { field: 'row', type: 'ordinal' };

const ROWS = {
  ...y,
  scale: { type: 'point', domain: expr('sequence(length(rowNames))'), padding: 0.5 },
  axis: {
    title: null,
    domain: false,
    ticks: false,
    labelExpr: 'rowNames[datum.value]',
    labelOffset: expr(`(1 - length(rowNames[datum.value] || [])) * ${LINE_HEIGHT / 2}`),
    labelColor: expr('nameColor'),
    labelPadding: 8,
    minExtent: expr('gutter'),
  },
};

const VALUE_AXIS = {
  offset: 4,
  domainOpacity: expr('valueTicks && !length(valueTicks) ? 0 : 1'),
  tickCount: expr('valueTicks ? 100 : max(2, width / 60)'),
  titleX: expr('width + titleShift[0]'),
  titleY: expr('titleShift[1]'),
  titleAlign: expr('titleAlign'),
};

const HALF_ROW = 'height / length(rowNames) / 2';
/** A stretch covers neighbouring rows of marks, so that no band or line crosses a heading. */
const STRETCH = { yOffset: expr(`-${HALF_ROW}`), y2Offset: expr(HALF_ROW) };
const stretch = { y, y2: { field: 'lastRow' } };

const span = (from: string, to: string): object => ({ x: quantity(from), x2: { field: to }, y });
const styled = (style: string): string => `datum.style == '${style}'`;
const dashes = { condition: { test: styled('reference'), value: DASH }, value: [] };

function marksOf(shape: RowFigure['shape'], tone: object): object[] {
  const fill = { ...tone, condition: { test: `!(${styled('solid')})`, value: PALETTE.paper } };
  const look = { fill, stroke: tone, ...TIP };
  const ink = shape === 'bars' ? { color: PALETTE.ink } : {};
  const inked = shape === 'bars' ? {} : { stroke: tone };
  const whiskers = [
    layer('values', 'isValid(datum.low)', { type: 'rule', ...ink }, { ...span('lowAt', 'highAt'), ...inked }),
    ...['lowAt', 'highAt'].map((end) =>
      layer(
        'values',
        'isValid(datum.low)',
        { type: 'rule', yOffset: -3, y2Offset: 3, ...ink },
        { x: quantity(end), y, y2: { field: 'row' }, ...inked },
      ),
    ),
  ];
  if (shape === 'bars')
    return [
      layer(
        'values',
        null,
        { type: 'bar', size: 11, strokeWidth: 1 },
        { ...span('from', 'to'), ...look, strokeDash: dashes },
      ),
      layer(
        'values',
        styled('void'),
        { type: 'point', shape: CROSS, size: 36, color: PALETTE.muted },
        { x: quantity('middle'), y },
      ),
      ...whiskers,
    ];
  const symbol = {
    condition: [
      { test: styled('void'), value: CROSS },
      { test: styled('reference'), value: 'M0,-1.5L0,1.5' },
    ],
    value: 'circle',
  };
  const stem = { ...tone, field: 'stem' };
  return [
    layer(
      'values',
      null,
      { type: 'rule', strokeWidth: 1.25 },
      { ...span('from', 'to'), stroke: stem, strokeDash: dashes },
    ),
    ...whiskers,
    layer('values', null, { type: 'point', size: 56 }, { x: quantity('to'), y, ...look, shape: symbol }),
  ];
}

/** Where each mark lies. A part of a whole starts after the parts above it, and what a log axis cannot hold stands at its edge. */
const POSITIONS = Object.entries({
  to: 'max(datum.start + datum.value / datum.full, valueDomain[0])',
  from: 'isValid(base) ? base + datum.start : valueDomain[0]',
  middle: '(datum.from + datum.to) / 2',
  lowAt: 'max(datum.start + datum.low / datum.full, valueDomain[0])',
  highAt: 'max(datum.start + datum.high / datum.full, valueDomain[0])',
}).map(([as, calculate]) => ({ calculate, as }));

export function rowTemplate(
  shape: RowFigure['shape'],
  scale: Axis['scale'],
  title: Title,
  hasLegend: boolean,
): ChartSpec {
  const tone = {
    ...TONE,
    legend: hasLegend
      ? { ...LEGEND, orient: 'top', offset: 6, symbolType: shape === 'bars' ? 'square' : 'circle' }
      : null,
  };
  const printed = { type: 'text', align: 'left', dx: shape === 'bars' ? 7 : 9, dy: expr('-(datum.textRise || 0)') };
  return {
    data: { name: 'values' },
    transform: POSITIONS,
    layer: [
      layer(
        'stretches',
        'isValid(datum.low)',
        { type: 'rect', color: PALETTE.rule, opacity: 0.55, ...STRETCH },
        { ...stretch, x: valueChannel('low', scale, { ...VALUE_AXIS, title }), x2: { field: 'high' }, y: ROWS },
      ),
      layer(
        'stretches',
        'isValid(base)',
        { type: 'rule', color: shape === 'bars' ? PALETTE.before : PALETTE.muted, ...STRETCH },
        { ...stretch, x: { datum: expr('base'), type: 'quantitative' } },
      ),
      ...marksOf(shape, tone),
      layer('values', null, printed, {
        x: quantity('textAt'),
        y,
        text: nominal('text'),
        color: { condition: { test: styled('solid'), value: PALETTE.ink }, value: PALETTE.muted },
      }),
      layer('labels', null, LABEL, { x: quantity('at'), y, fill: tone }),
    ],
  };
}
