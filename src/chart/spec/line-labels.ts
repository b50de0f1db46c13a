/** The direct labels of a line chart: names at the lines' ends, and values beside their points. */
import type { Tone } from '../../model/palette.ts';
import type { LineFigure, Point, Series } from '../plan.ts';
import { type Label, label, LINE_HEIGHT, linesOf } from './parts.ts';
import { along, type Area, around, place, type Spot, spread } from './place.ts';

type Position = Pick<Point, 'x' | 'value'>;

export interface Plot {
  width: number;
  height: number;
  /** The lowest and the highest value. */
  domain: [number, number];
  spotOf(position: Position): Spot;
}

/** A line or a reference, named level with its end. */
export interface End {
  /** Null for a reference. */
  series: string | null;
  text: string[];
  value: number;
  tone: Tone;
}

const MOST_VALUES = 24;
const IDEA_WIDTH = 130;

/** Moves the names just far enough apart. */
export function spreadEnds(ends: End[], plot: Plot): (End & { dy: number })[] {
  const wanted = ends
    .map((end) => ({ end, y: plot.spotOf({ x: 1, value: end.value })[1], height: end.text.length * LINE_HEIGHT + 1 }))
    .toSorted((a, b) => a.y - b.y);
  const middles = spread(wanted, -6, plot.height + 4);
  return wanted.map(({ end, y }, index) => ({
    ...end,
    dy: Math.round((middles[index] ?? y) - y - ((end.text.length - 1) * LINE_HEIGHT) / 2),
  }));
}

/** All that a label must stay clear of. */
function obstaclesOf({ series, steps = [], events }: LineFigure, plot: Plot): Area[] {
  const { spotOf, height } = plot;
  const join = (from: Position, to: Position): Area[] => along(spotOf(from), spotOf(to));
  return [
    ...series.flatMap(({ segments }) => segments.flatMap(({ from, to }) => join(from, to))),
    ...series.flatMap(({ points }) =>
      points.flatMap((point) => {
        const [low, high] = (point.whisker ?? []).map((value) => ({
          x: point.x,
          value: Math.max(value, plot.domain[0]),
        }));
        return [around(spotOf(point), 4), ...(low && high ? join(low, high) : [])];
      }),
    ),
    ...steps.flatMap((corners) =>
      corners.slice(1).flatMap((to, index) => {
        const from = corners[index] ?? to;
        const turn = { x: to.x, value: from.value };
        return [...join(from, turn), ...join(turn, to)];
      }),
    ),
    ...events.map(({ x }) => ({ ...around(spotOf({ x, value: 1 }), 0), top: 0, bottom: height })),
  ];
}

/** Values that matter most come first: void ones, the last, the extremes, the first, and a track's largest steps. */
function byInterest(points: Point[]): Point[] {
  const sorted = points.filter(({ minor }) => !minor).toSorted((a, b) => a.value - b.value);
  const kept = points.filter(({ idea }) => idea !== undefined);
  const gains = new Map(
    kept.map((point, index) => [point, Math.abs(Math.log(point.value / (kept[index - 1] ?? point).value)) || 0]),
  );
  const steps = kept.toSorted((a, b) => (gains.get(b) ?? 0) - (gains.get(a) ?? 0));
  const voids = points.filter(({ style }) => style === 'void');
  // Among many attempts, only the steps that were kept are worth a figure.
  const rest =
    points.length > MOST_VALUES / 2 && kept.length > 0
      ? []
      : [sorted.at(-1), sorted[0], points[0], ...sorted, ...points];
  const last = kept.at(-1) ?? points.at(-1);
  return [...new Set([...voids, last, kept[0], ...steps, ...rest])].filter((point) => point !== undefined);
}

/** Above or below a point, and then beside it. */
function candidates(text: string[], tone: Tone, offsets: number[], isAlone: boolean): Label[] {
  const rise = (text.length - 1) * LINE_HEIGHT;
  const sides = [
    [0, 'center'],
    [4, 'right'],
    [-4, 'left'],
    [5, 'left'],
    [-5, 'right'],
    [15, 'right'],
  ] as const;
  const beside = isAlone
    ? ([
        [-9, 'right'],
        [9, 'left'],
      ] as const)
    : [];
  return [
    ...offsets.flatMap((dy) =>
      sides.map(([dx, align]) => label(text, { dx, dy: dy < 0 ? dy - rise : dy, align, tone })),
    ),
    ...beside.map(([dx, align]) => label(text, { dx, dy: 1 - rise / 2, align, tone })),
  ];
}

/** The value stands next to its dot. Labels keep to the left where they can, so that neighbours leave each other room. */
function ideaCandidates(idea: string[], value: string): Label[] {
  if (idea.length === 0 || idea.length > 3) return [];
  const all = [
    ...candidates([...idea, value], 'ink', [-12], false),
    ...candidates([value, ...idea], 'ink', [13], true),
  ];
  return all.toSorted((a, b) => Number(b.align === 'right') - Number(a.align === 'right'));
}

/** Prints a value only where it is clear whose it is. The rest are in the tooltips and the table. */
export function pointLabels(figure: LineFigure, plot: Plot, withIdeas: boolean): object[] {
  const { references = [], origin, steps } = figure;
  const levels = [...references.map(({ value }) => value), ...(origin === undefined ? [] : [origin])].map((value) => ({
    ...around(plot.spotOf({ x: 1, value }), 0),
    left: 0,
    right: plot.width,
  }));
  const taken = obstaclesOf(figure, plot);
  const best = steps && figure.series[0]?.points.findLast(({ idea }) => idea !== undefined);
  const bounds = { left: 0, right: plot.width, top: -4, bottom: plot.height };
  const put = (point: Position, options: Label[], idea: string[] = []): object[] => {
    const { x, value } = point;
    const spot = plot.spotOf(point);
    // A track's best is printed even across a reference.
    const placed =
      place(spot, options, taken, bounds, levels) ?? (point === best ? place(spot, options, taken, bounds) : null);
    // A value keeps its ink, and its idea stands back.
    return (placed?.text ?? []).map((line, index) => ({
      ...placed,
      text: [line],
      dy: (placed?.dy ?? 0) + index * LINE_HEIGHT,
      ...(idea.includes(line) && { tone: 'muted' }),
      position: x,
      value,
    }));
  };
  const numbers = figure.events.flatMap(({ x }, index) =>
    put(
      { x, value: plot.domain[1] },
      [8, plot.height - 9].map((dy) => label([`(${index + 1})`], { dx: 4, dy, tone: 'caution' })),
    ),
  );
  const isAlone = figure.series.length === 1;
  const valuesOf = (series: Series): object[] => {
    const others = figure.series.filter((other) => other !== series).flatMap(({ points }) => points);
    const chosen = figure.series.length <= 2 ? byInterest(series.points) : series.points.slice(-1);
    return chosen
      .filter(({ text }) => text)
      .slice(0, MOST_VALUES)
      .flatMap((point) => {
        const rises = others.flatMap((other) =>
          other.x === point.x ? plot.spotOf(other)[1] - plot.spotOf(point)[1] : [],
        );
        const offsets = (isAlone && (!steps || point === best) ? [-12, 13, -21, 22] : [-12, 13]).filter((dy) =>
          rises.every((rise) => Math.abs(rise - dy) > 16 || rise * dy <= 0),
        );
        const isPlain = point.style === 'solid' && !point.minor;
        const tone = !isAlone && point.style !== 'void' ? series.tone : isPlain ? 'ink' : 'muted';
        const text = point.style === 'void' && point.remark ? `${point.text} ${point.remark.text}` : point.text;
        const idea = withIdeas ? linesOf(point.idea ?? '', IDEA_WIDTH) : [];
        return put(point, [...ideaCandidates(idea, text), ...candidates([text], tone, offsets, isAlone)], idea);
      });
  };
  return [...numbers, ...figure.series.flatMap(valuesOf)];
}
