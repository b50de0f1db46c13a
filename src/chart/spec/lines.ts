/** Turns a figure of lines into data for its spec, and leaves room for its axes and names. */
import { PALETTE } from '../../model/palette.ts';
import type { LineFigure, Segment } from '../plan.ts';
import { type End, type Plot, pointLabels, spreadEnds } from './line-labels.ts';
import { lineTemplate } from './line-template.ts';
import {
  evenLines,
  label,
  type Layout,
  legendParams,
  LINE_HEIGHT,
  linesOf,
  tidyRow,
  titleLines,
  widest,
} from './parts.ts';
import { aroundOrigin, type Domain, domainOf, extentOf, shareOf, tickWidth, unitWords, valueParams } from './scale.ts';

/** Of the whole width: the most for the names at the lines' ends. */
const NAMES_SHARE = 0.27;
const END_INDENT = 16;

function domainFor({ axis, series, steps, origin, band, references = [] }: LineFigure): Domain {
  const values = series.flatMap(({ points }) => points.flatMap(extentOf));
  const levels = [
    ...aroundOrigin(origin),
    ...(band ? [band.low, band.high] : []),
    ...references.map(({ value }) => value),
  ];
  return domainOf(
    axis.scale,
    [...values, ...levels, ...(axis.reach ?? [])],
    axis.scale === 'log' && !steps ? 0.1 : 0.13,
  );
}

/** Lines are named at their ends where all the names fit there, and else in a legend. */
function endsOf(
  { series, references = [] }: LineFigure,
  room: number,
  height: number,
): { ends: End[]; isKeyed: boolean } {
  const levels = references.map(({ label: name, value }): End => ({
    series: null,
    text: evenLines(name, room),
    value,
    tone: 'muted',
  }));
  const lines = series.flatMap(({ label: name, points, tone }): End[] => {
    const last = points.findLast(({ style }) => style !== 'void') ?? points.at(-1);
    return name && last ? [{ series: name, text: evenLines(name, room), value: last.value, tone }] : [];
  });
  const depth = [...levels, ...lines].reduce((sum, { text }) => sum + text.length * LINE_HEIGHT + 1, 0);
  const isKeyed = lines.length > 0 && (depth > height + 10 || lines.some(({ text }) => text.length > 2));
  return { ends: isKeyed ? levels : [...levels, ...lines], isKeyed };
}

/** Segments that meet and look alike are one stretch of line. */
function stretchesOf({ series }: LineFigure): object[] {
  let stretch = 0;
  return series.flatMap(({ label: name, segments }) =>
    segments.flatMap(({ from, to, tone, dashed }, index) => {
      const last = segments[index - 1];
      const goesOn =
        last?.to.x === from.x && last.to.value === from.value && last.tone === tone && last.dashed === dashed;
      if (!goesOn) stretch += 1;
      return (goesOn ? [to] : [from, to]).map((corner) => ({
        series: name,
        ...cornerOf(corner),
        stretch,
        tone,
        dashed,
      }));
    }),
  );
}

const cornerOf = ({ x, value }: Segment['from']): object => ({ position: x, value });

/** Among evenly spaced sessions, every few are named, counting back from the latest. */
function thinned(ticks: LineFigure['across']['ticks'], width: number): LineFigure['across']['ticks'] {
  const least = Math.ceil((ticks.length * (Math.min(76, widest(ticks.map(({ text }) => text))) + 12)) / (width - 16));
  const every = least > 5 ? 5 * Math.ceil(least / 5) : least;
  return ticks.filter((_, index) => (ticks.length - 1 - index) % every === 0);
}

export function layOutLines(figure: LineFigure, whole: number): Layout {
  const { axis, across, origin, band, series, events, notes, steps, references = [] } = figure;
  const isWide = whole > 500;
  const height = isWide ? (across.ticks.length > 20 ? 320 : 250) : 180;
  const domain = domainFor(figure);
  const gutter = tickWidth(axis, domain, origin) + 7;
  const { ends, isKeyed } = endsOf(figure, whole * NAMES_SHARE, height);
  const margin = ends.length > 0 ? widest(ends.flatMap(({ text }) => text)) + END_INDENT : 1;
  const width = whole - gutter - margin;

  const ticks = steps ? thinned(across.ticks, width) : across.ticks;
  const names = ticks.map(({ text }) => linesOf(text, Math.max(76, width / ticks.length - 8)));
  const [first = [], last = first] = [names[0], names.at(-1)];
  const inset = Math.max(16, widest(first) / 2 - gutter, widest(last) / 2 - margin + 1);
  const points = series.flatMap((one) => one.points);
  const positions = [...across.ticks, ...points, ...events].map(({ x }) => x);
  const acrossDomain = domainOf(across.scale, positions.every((x) => x === 0) ? [-1, 1] : positions);
  const plot: Plot = {
    width,
    height,
    domain,
    spotOf: ({ x, value }) => [
      inset + (width - 2 * inset) * shareOf(across.scale, acrossDomain, x),
      height * (1 - shareOf(axis.scale, domain, Math.max(value, domain[0]))),
    ],
  };

  const isCut = axis.scale === 'linear' && origin === undefined && domain[0] > 0;
  const words = [unitWords(axis), isCut ? 'axis not from zero' : '', band?.label].filter(Boolean).join(', ');
  const title = titleLines(words, whole);
  const acrossTitle = titleLines(
    [across.title, across.scale === 'log' ? 'log scale' : ''].filter(Boolean).join(', '),
    width,
  );
  const print = [...events.map(({ text }, index) => `(${index + 1}) ${text}`), ...notes].flatMap((note) =>
    linesOf(note, whole),
  );
  const foot =
    20 +
    LINE_HEIGHT * Math.max(...names.map(({ length }) => length), 0) +
    (LINE_HEIGHT + 3) * (acrossTitle?.length ?? 0) +
    3;
  const placedEnds = spreadEnds(ends, plot);
  const tickNames = new Map(across.ticks.map(({ x, text }) => [x, text]));
  const isDense = points.length > 40 * series.length;
  const seriesNames = series.map((one) => one.label);

  return {
    template: lineTemplate(
      { x: { type: across.scale, title: acrossTitle }, y: { type: axis.scale, title } },
      steps !== undefined,
      isKeyed,
    ),
    width,
    height,
    params: {
      ...valueParams(axis, domain, origin, height / 30),
      titleRise: 8 + LINE_HEIGHT * ((title?.length ?? 0) - 1),
      acrossDomain,
      acrossTicks: ticks.map(({ x }) => x),
      acrossNames: names,
      inset,
      gutter,
      seriesNames: [...seriesNames, 'before'],
      ...(isKeyed && {
        ...legendParams(seriesNames, seriesNames, whole - gutter),
        keyColors: series.map(({ tone }) => PALETTE[tone]),
      }),
    },
    datasets: {
      values: series.flatMap((one) =>
        one.points.map((point) => ({
          ...tidyRow(
            tickNames.get(point.x) ?? tickNames.get(Math.ceil(point.x)) ?? '',
            point.minor ? 'before' : one.label,
            point,
            axis,
          ),
          position: point.x,
          ...(point.whisker && { lowAt: Math.max(point.whisker[0], domain[0]) }),
          size: point.style === 'void' ? 56 : point.minor || (isDense && point.idea === undefined) ? 16 : 34,
          fill: point.style === 'solid' ? point.tone : 'paper',
          ...(point.href && { link: point.href }),
        })),
      ),
      lines: stretchesOf(figure),
      ...(steps && {
        best: steps.flatMap((corners, stretch) => corners.map((corner) => ({ ...cornerOf(corner), stretch }))),
      }),
      levels: [
        ...(band ? [{ name: band.label, low: band.low, high: band.high }] : []),
        ...(origin === undefined ? [] : [{ value: origin }]),
        ...references.map(({ label: name, value }) => ({ name, value })),
      ],
      events: events.map(({ x, text }) => ({ position: x, text })),
      ends: placedEnds.flatMap(({ series: name, value, tone, dy }) =>
        name === null ? [] : { series: name, value, tone, dy },
      ),
      labels: [
        ...pointLabels(figure, plot, isWide),
        ...placedEnds.map(({ series: name, text, value, tone, dy }) => ({
          ...label(text, { tone: name === null ? tone : 'ink', dy, dx: name === null ? 6 : END_INDENT }),
          edge: 'right',
          value,
        })),
        ...(print.length > 0 ? [{ ...label(print, { tone: 'muted', dx: -gutter, dy: foot }), edge: 'foot' }] : []),
      ],
    },
    isCramped:
      isKeyed ||
      series.length > 5 ||
      across.ticks.length > (steps ? 2 : width / 40) ||
      names.some(({ length }) => length > 1),
  };
}
