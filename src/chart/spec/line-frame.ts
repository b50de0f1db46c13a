/** The axes of a line chart, and the room that they leave. */
import { shorten, textWidth, wrap } from '../../text/typeset.ts';
import type { LineFigure } from '../plan.ts';
import { type Area, place } from './place.ts';
import { axisTitle, domainOf, formatTick, project, type Scale, ticksOf } from './scale.ts';
import { type Datasets, extentOf, FONT, label, LINE_HEIGHT, round, WIDTH } from './scene.ts';

export interface Plot {
  x: Scale;
  y: Scale;
  area: Area;
}

const PLOT_HEIGHT = 180;
const INSET = 16;

export function addAxes(datasets: Datasets, figure: LineFigure, start: number, right: number): Plot {
  const { axis, across, origin, band } = figure;
  const isCut = axis.scale === 'linear' && origin === undefined && !axis.reach?.includes(0);
  const words = [axisTitle(axis), isCut ? 'axis not from zero' : '', band?.label].filter(Boolean).join(', ');
  const title = shorten(words, WIDTH - 2, FONT.small);
  if (title) datasets.labels.push(label(title, 1, start + LINE_HEIGHT / 2, { tone: 'muted' }));
  const top = start + (title ? LINE_HEIGHT : 0) + 4;
  const bottom = top + PLOT_HEIGHT;

  const values = figure.series.flatMap(({ points }) => points.flatMap(extentOf));
  const anchors = origin === undefined ? [] : origin === 0 ? [-1, 1] : [0.99, 1.01];
  const y: Scale = {
    type: axis.scale,
    domain: domainOf(
      axis.scale,
      [...values, ...anchors, ...(band ? [band.low, band.high] : []), ...(axis.reach ?? [])],
      0.15,
    ),
    range: [bottom, top],
  };
  const ticks = ticksOf(y, 5).map((value) => ({ value, text: formatTick(value, axis.unit, origin === 0) }));
  const left = Math.ceil(Math.max(0, ...ticks.map(({ text }) => textWidth(text, FONT.small)))) + 7;

  if (band) {
    const [y1, y2] = [round(project(y, band.high)), round(project(y, band.low))];
    datasets.bands.push({ x: left, x2: right, y: y1, y2, tone: 'rule' });
  }
  const level = (value: number, tone: 'rule' | 'muted'): number => {
    const at = round(project(y, value));
    datasets.guides.push({ x: left, x2: right, y: at, y2: at, tone, width: 1 });
    return at;
  };
  for (const { value, text } of ticks) {
    const at = Math.max(level(value, 'rule'), top + 3);
    datasets.labels.push(label(text, left - 6, at, { align: 'right', tone: 'muted' }));
  }
  if (origin !== undefined) level(origin, 'muted');
  datasets.guides.push({ x: left, x2: right, y: bottom, y2: bottom, tone: 'before', width: 1 });

  const positions = [...across.ticks, ...figure.series.flatMap(({ points }) => points)].map((point) => point.x);
  const x: Scale = {
    type: across.scale,
    domain: positions.every((at) => at === 0) ? [-1, 1] : domainOf(across.scale, positions),
    range: [left + INSET, right - INSET],
  };
  return { x, y, area: { left, right, top, bottom } };
}

/** The ticks, title and small print under the plot. Returns the height of the whole chart. */
export function addFoot(datasets: Datasets, { across, events, notes }: LineFigure, { x, area }: Plot): number {
  const { bottom } = area;
  const taken: Area[] = [];
  // The ends go first, so that they are the ones that stay when ticks crowd.
  const ticks = [...across.ticks.slice(0, 1), ...across.ticks.slice(1).slice(-1), ...across.ticks.slice(1, -1)];
  const room = Math.max(76, (x.range[1] - x.range[0]) / ticks.length);
  for (const tick of ticks) {
    const at = round(project(x, tick.x));
    const text = shorten(tick.text, room, FONT.small);
    const half = textWidth(text, FONT.small) / 2 + 1;
    const candidate = label(text, Math.min(Math.max(at, half), WIDTH - half), bottom + 15, {
      align: 'center',
      tone: 'muted',
    });
    const placed = place([candidate], taken, { left: 0, right: WIDTH, top: 0, bottom: Infinity });
    if (placed) datasets.labels.push(placed);
    datasets.guides.push({ x: at, x2: at, y: bottom, y2: bottom + (placed ? 5 : 3), tone: 'before', width: 1 });
  }

  let y = bottom + 15;
  const title = [across.title, across.scale === 'log' ? 'log scale' : ''].filter(Boolean).join(', ');
  if (title) {
    y += LINE_HEIGHT;
    const text = shorten(title, area.right - area.left, FONT.small);
    datasets.labels.push(label(text, (area.left + area.right) / 2, y, { align: 'center', tone: 'muted' }));
  }
  const print = [...events.map(({ text }, index) => `(${index + 1}) ${text}`), ...notes];
  for (const line of print.flatMap((note) => wrap(note, WIDTH - 2, FONT.small, 3))) {
    y += LINE_HEIGHT;
    datasets.labels.push(label(line, 1, y, { tone: 'muted' }));
  }
  return Math.ceil(y + 9);
}
