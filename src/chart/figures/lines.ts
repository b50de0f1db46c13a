import { SERIES_TONES, seriesTone, type Tone } from '../../model/palette.ts';
import { distinct, groupBy, LOG_SPAN, originOf, type Panel, type Reading, valueOf } from '../panels/panel.ts';
import type { LineFigure, Point, Segment, Series } from '../plan.ts';
import { changeOf, markOf, voidOf } from './marks.ts';
import { tickText, withoutUnit } from './names.ts';
import { noiseBand } from './rows.ts';
import type { Course, Stop } from './positions.ts';

/** A line passes through neither a void value nor a position where it has none. */
function segmentsOf(points: Point[], positions: number[], tone: Tone, dashed: boolean): Segment[] {
  return points.slice(1).flatMap((to, index) => {
    const from = points[index] as Point;
    if (from.style === 'void' || to.style === 'void' || positions.some((x) => x > from.x && x < to.x)) return [];
    return [{ from: { x: from.x, value: from.value }, to: { x: to.x, value: to.value }, tone, dashed }];
  });
}

const isNoise = (reading: Reading, panel: Panel): boolean =>
  originOf(panel) !== undefined && changeOf(reading, panel)?.verdict === 'noise';

/** A footnote often says that a value was measured elsewhere, or otherwise. */
const hasFootnote = ({ reading }: Stop): boolean => reading.measurement.mark !== undefined;

/** As many as can be named at their ends. */
const MOST_LINES = 10;

/**
 * Each line's place among the colours, or null if they do not suffice. Lines that outnumber them may still form
 * families, such as `cpp-1t` and `cpp-mt`, which share a colour and differ in their symbols.
 */
export function coloursOf({ lines }: Course): number[] | null {
  const coloured = lines.filter(({ stops }) => stops.some(({ reading }) => !reading.reference));
  if (coloured.length <= SERIES_TONES.length) return lines.map((line) => Math.max(0, coloured.indexOf(line)));
  // Rows times columns are no list of rivals, and are divided by column.
  const columns = distinct(lines.map(({ stops }) => stops[0]?.reading.series));
  const runDownRows = distinct(lines[0]?.stops.map(({ reading }) => reading.row) ?? []).length > 1;
  if (runDownRows && columns.length > 1 && columns.length < lines.length) return null;
  const names = lines.map(({ label }) => label.split(/[ _,-]/, 1)[0]);
  const families = distinct(names);
  const areTogether = names.every((name, index) => names.indexOf(name) === index || names[index - 1] === name);
  const areFew =
    families.length <= SERIES_TONES.length && groupBy(names, (name) => name).every(({ length }) => length <= 4);
  return lines.length <= MOST_LINES && areFew && areTogether ? names.map((name) => families.indexOf(name)) : null;
}

function seriesOf(panel: Panel, course: Course): Series[] {
  const { lines, positions } = course;
  const befores = new Set(panel.readings.map(({ before }) => before));
  const isBefore = (stops: Stop[]): boolean => lines.length === 2 && stops.every(({ reading }) => befores.has(reading));
  const hasBefore = lines.some(({ stops }) => isBefore(stops));
  const colours = coloursOf(course) ?? [];
  const names = withoutUnit(
    lines.map(({ label }) => label),
    panel,
  );
  return lines.map(({ stops }, index) => {
    const isReference = stops.every(({ reading }) => reading.reference);
    const tone = isReference || isBefore(stops) ? 'muted' : seriesTone(hasBefore ? 0 : (colours[index] ?? 0));
    const points = stops
      .map(({ reading, x }): Point => {
        const mark = markOf(reading, panel, tone);
        // Colour names the line here, so it cannot also give a verdict.
        return {
          ...mark,
          x,
          tone: mark.style === 'void' ? 'muted' : tone,
          style: mark.style === 'reference' || isNoise(reading, panel) ? 'hollow' : mark.style,
        };
      })
      .toSorted((a, b) => a.x - b.x);
    const footnoted = new Set(stops.filter(hasFootnote).map(({ x }) => x));
    const segments = segmentsOf(points, positions, tone, isReference).filter(
      ({ from, to }) => footnoted.has(from.x) === footnoted.has(to.x),
    );
    return { label: names[index] ?? '', tone, points, segments };
  });
}

/** Positions that multiply, as sizes do, are evenly spaced on a log axis. */
function acrossScale({ positions }: Course): 'linear' | 'log' {
  const sorted = positions.toSorted((a, b) => a - b);
  const unevenness = (along: (x: number) => number): number => {
    const steps = sorted.slice(1).map((x, index) => along(x) - along(sorted[index] ?? x));
    return Math.max(...steps) / Math.min(...steps);
  };
  return (sorted[0] ?? 0) > 0 && unevenness(Math.log) < unevenness(Number) ? 'log' : 'linear';
}

/** Against a log axis, growth in proportion curves upward as if it were explosive. On two log axes it is straight. */
function keepsGrowing({ lines }: Course): boolean {
  return lines.some(({ stops }) => {
    const values = stops.toSorted((a, b) => a.x - b.x).map(({ reading }) => valueOf(reading));
    const [first = 0, second = 0] = values;
    const [last = 0, previous = 0] = values.toReversed();
    return last > 3 * first && last - previous > second - first;
  });
}

export function lines(panel: Panel, course: Course): LineFigure {
  const stops = course.lines.flatMap((line) => line.stops);
  const values = [...panel.readings.map(valueOf), ...(panel.reach ?? [])];
  const spacing = acrossScale(course);
  const isLog =
    Math.min(...values) > 0 &&
    (Math.max(...values) / Math.min(...values) > LOG_SPAN || (spacing === 'log' && keepsGrowing(course)));
  // On a log axis of values alone, a cube bends over as if it were levelling off.
  const across = isLog && Math.min(...course.positions) > 0 && keepsGrowing(course) ? 'log' : spacing;
  const origin = originOf(panel);
  const reasons = distinct(panel.readings.map(voidOf).filter((reason) => reason !== null));
  const ticks = groupBy(stops, ({ x }) => x).flatMap(([stop]) =>
    stop ? { x: stop.x, text: tickText(stop.text) } : [],
  );
  return {
    kind: 'lines',
    axis: {
      scale: isLog && origin !== 0 ? 'log' : 'linear',
      unit: panel.unit,
      reach: [...(origin === undefined ? [0] : []), ...(panel.reach ?? [])],
    },
    across: { scale: across, title: course.name, ticks: ticks.toSorted((a, b) => a.x - b.x) },
    ...(origin !== undefined && { origin, ...noiseBand(panel, origin, panel.unit) }),
    series: seriesOf(panel, course),
    events: [],
    notes: [
      ...(reasons.length > 0 ? [`Crossed: ${reasons.join(', ')}.`] : []),
      ...(stops.some(hasFootnote) && !stops.every(hasFootnote)
        ? ['Values with a footnote stand apart from their line.']
        : []),
      ...(panel.readings.some((reading) => isNoise(reading, panel)) ? ['Hollow: within noise.'] : []),
    ],
  };
}
