import { textWidth, wrap } from '../../text/typeset.ts';
import type { LineFigure, Point, Series } from '../plan.ts';
import { addLegend } from './legend.ts';
import { addAxes, addFoot, type Plot } from './line-frame.ts';
import { along, type Area, around, place, spread } from './place.ts';
import { project } from './scale.ts';
import { type Datasets, dot, type Dot, emptyDatasets, FONT, label, round, type Scene, WIDTH } from './scene.ts';

/** A shape for each series, so that lines are told apart without colour. */
const SERIES_SHAPES = ['circle', 'square', 'diamond', 'triangle', 'wedge', 'pennant'] as const;
const WIDEST_NAME = 104;
const NAME_HEIGHT = 14;

const shapeOf = (index: number): Dot['shape'] => SERIES_SHAPES[index % SERIES_SHAPES.length] ?? 'circle';

/** A name is broken between its words wherever both halves fit. */
function nameLines(name: string): string[] {
  const lines = wrap(name, WIDEST_NAME, FONT.small, 3);
  const space = lines[0]?.lastIndexOf(' ') ?? -1;
  if (lines.length !== 2 || space < 0 || lines.join(' ') === name) return lines;
  const halves = [name.slice(0, space), name.slice(space + 1)];
  return halves.every((half) => textWidth(half, FONT.small) <= WIDEST_NAME) ? halves : lines;
}

export function layOutLines(figure: LineFigure): Scene {
  const datasets = emptyDatasets();
  const names = figure.series.map((series) => (series.label ? nameLines(series.label) : []));
  const direct = names.every(({ length }) => length <= 2) && names.flat().length <= 12;
  const keys = figure.series.map(({ label: name, tone }, index) => ({
    label: name,
    swatches: [{ tone, shape: shapeOf(index) }],
  }));
  const top = direct ? 0 : addLegend(datasets, keys);
  const margin = direct ? Math.max(0, ...names.flat().map((line) => textWidth(line, FONT.small) + 14)) : 0;

  const plot = addAxes(datasets, figure, top, Math.floor(WIDTH - margin - 1));
  const taken = figure.series.flatMap((series, index) => addSeries(datasets, series, shapeOf(index), plot));
  if (figure.origin !== undefined) {
    const level = project(plot.y, figure.origin);
    taken.push({ ...plot.area, top: level, bottom: level });
  }
  addEvents(datasets, figure, plot, taken);
  if (direct) addNames(datasets, figure.series, names, plot);
  addValues(datasets, figure.series, plot, taken);
  return { height: addFoot(datasets, figure, plot), x: plot.x, y: plot.y, datasets };
}

/** Returns the areas that it covers. */
function addSeries(
  { strokes, dots }: Datasets,
  { points, segments }: Series,
  shape: Dot['shape'],
  { x, y }: Plot,
): Area[] {
  const first = strokes.length;
  for (const { from, to, tone, dashed } of segments) {
    strokes.push({ x: from.x, y: from.value, x2: to.x, y2: to.value, tone, dashed, width: dashed ? 1.25 : 2 });
  }
  for (const point of points) {
    const [low, high] = point.whisker ?? [];
    if (low !== undefined && high !== undefined) {
      strokes.push({ x: point.x, x2: point.x, y: Math.max(low, y.domain[0]), y2: high, tone: point.tone, width: 1 });
    }
    const size = point.style === 'void' ? 64 : point.minor || points.length > 40 ? 16 : 36;
    dots.push({ ...dot(point, point.x, point.value, shape), size, ...(point.href && { link: point.href }) });
  }
  return [
    ...strokes
      .slice(first)
      .flatMap((line) => along(project(x, line.x), project(y, line.y), project(x, line.x2), project(y, line.y2))),
    ...points.map((point) => around(project(x, point.x), project(y, point.value), 4)),
  ];
}

function addEvents({ guides, labels }: Datasets, { events }: LineFigure, { x, area }: Plot, taken: Area[]): void {
  for (const [index, event] of events.entries()) {
    const at = round(project(x, event.x));
    guides.push({ x: at, x2: at, y: area.top, y2: area.bottom, tone: 'caution', width: 1, dashed: true });
    taken.push(...along(at, area.top, at, area.bottom));
    const candidates = [area.top + 8, area.bottom - 9].map((y) =>
      label(`(${index + 1})`, at + 4, y, { tone: 'caution' }),
    );
    const placed = place(candidates, taken, area);
    if (placed) labels.push(placed);
  }
}

/** Each name stands level with the end of its line, behind that line's symbol. */
function addNames({ labels, keys }: Datasets, all: Series[], names: string[][], { y, area }: Plot): void {
  const ends = all
    .map(({ tone, points }, index) => {
      const lines = names[index] ?? [];
      const level = project(
        y,
        (points.findLast(({ style }) => style !== 'void') ?? points.at(-1))?.value ?? y.domain[0],
      );
      return { tone, lines, shape: shapeOf(index), y: level, height: lines.length * NAME_HEIGHT + 1 };
    })
    .filter(({ lines }) => lines.length > 0)
    .toSorted((a, b) => a.y - b.y);
  const middles = spread(ends, area.top, area.bottom + 7);
  for (const [index, { tone, lines, shape }] of ends.entries()) {
    const first = (middles[index] ?? 0) - ((lines.length - 1) * NAME_HEIGHT) / 2;
    keys.push({ x: area.right + 6, y: round(first), tone, fill: tone, shape, size: 30 });
    labels.push(...lines.map((line, row) => label(line, area.right + 14, first + row * NAME_HEIGHT)));
  }
}

/** Values that matter most come first: void ones, the last, the extremes, the first. */
function byInterest(points: Point[]): Point[] {
  const sorted = points.filter(({ minor }) => !minor).toSorted((a, b) => a.value - b.value);
  const leading = [
    ...points.filter(({ style }) => style === 'void'),
    points.at(-1),
    sorted.at(-1),
    sorted[0],
    points[0],
  ];
  return [...new Set([...leading, ...sorted, ...points])].filter((point) => point !== undefined);
}

/** Prints a value only where it is clear whose it is. The rest are in the tooltips and the table. */
function addValues({ labels }: Datasets, all: Series[], { x, y, area }: Plot, taken: Area[]): void {
  const bounds = { ...area, top: area.top - 4 };
  for (const series of all) {
    const others = all.filter((other) => other !== series).flatMap(({ points }) => points);
    const chosen = all.length <= 2 ? byInterest(series.points) : series.points.slice(-1);
    for (const point of chosen.filter(({ text }) => text).slice(0, 24)) {
      const [left, top] = [project(x, point.x), project(y, point.value)];
      const isClear = (offset: number): boolean =>
        others.every(
          (other) =>
            other.x !== point.x ||
            Math.abs(project(y, other.value) - top - offset) > 16 ||
            (project(y, other.value) - top) * offset <= 0,
        );
      const tone = all.length > 1 && point.style !== 'void' ? series.tone : point.style === 'solid' ? 'ink' : 'muted';
      const text = point.style === 'void' && point.remark ? `${point.text} ${point.remark.text}` : point.text;
      const candidates = (all.length > 1 ? [-12, 13] : [-12, 13, -21, 22])
        .filter(isClear)
        .flatMap((offset) => [
          label(text, left, top + offset, { align: 'center', tone }),
          label(text, left + 4, top + offset, { align: 'right', tone }),
          label(text, left - 4, top + offset, { tone }),
          label(text, Math.min(left + 15, area.right), top + offset, { align: 'right', tone }),
        ]);
      const beside =
        all.length > 1
          ? []
          : [label(text, left - 9, top + 1, { align: 'right', tone }), label(text, left + 9, top + 1, { tone })];
      const placed = place([...candidates, ...beside], taken, bounds);
      if (placed) labels.push(placed);
    }
  }
}
