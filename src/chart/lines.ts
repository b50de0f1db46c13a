/** Values against a size or a knob: a line for each combination of the other factors. */
import { groupBy } from '../model/group.ts';
import { SERIES_TONES, seriesTone } from '../model/palette.ts';
import { markOf } from './marks.ts';
import { namer } from './names.ts';
import { countOf, isKind, isMeasured, keyOf, levelOf, spanOf, varying, type Panel, type Slot } from './panel.ts';
import type { LineFigure, Point, Series } from './plan.ts';

export const MOST_LINES = SERIES_TONES.length;
const LOG_SPAN = 30;

/** The size or knob with the most settings, where every figure has a place on it and most lines are of three points. */
export function acrossFactor({ table, items, across }: Panel, least = 3): number | undefined {
  if (across !== undefined) return across;
  const all = varying(table, items);
  return all
    .filter((factor) => {
      const others = all.filter((other) => other !== factor);
      const places = items.map((item) => levelOf(table, item, factor)?.value);
      return (
        isKind(table, factor, 'size', 'knob') &&
        places.every((place) => place !== undefined && place >= 0) &&
        new Set(places).size === countOf(items, [factor]) &&
        items.length >= countOf(items, others) * (least - 0.5) &&
        new Set(places).size >= least
      );
    })
    .sort((a, b) => countOf(items, [b]) - countOf(items, [a]))[0];
}

export function lines(panel: Panel, across: number): LineFigure | null {
  const { table, items, unit, measure } = panel;
  const others = varying(table, items).filter((factor) => factor !== across);
  if (countOf(items, others) > MOST_LINES) return null;
  const nameOf = namer(panel, others);
  // Only a hint puts names on this axis, and they keep their order.
  const isNumeric = items.every((item) => levelOf(table, item, across)?.value !== undefined);
  const xOf = (slot: Slot): number => (isNumeric ? levelOf(table, slot, across)?.value : slot.levels[across]) ?? NaN;
  const series = [...groupBy(items, (item) => keyOf(item, others)).values()].map((members, nth): Series => {
    const tone = members.some(isMeasured) ? seriesTone(nth) : 'muted';
    const points = members
      .map((item): Point => ({ ...markOf(item, panel, tone), x: xOf(item) }))
      .sort((a, b) => a.x - b.x);
    const gaps = panel.blanks
      .filter((blank) => members[0] && keyOf(blank, others) === keyOf(members[0], others))
      .map(xOf);
    const segments = points.slice(1).flatMap((to, index) => {
      const from = points[index] as Point;
      if (gaps.some((x) => x > from.x && x < to.x)) return [];
      return {
        from: { x: from.x, value: from.value },
        to: { x: to.x, value: to.value },
        tone,
        dashed: from.style !== 'solid' || to.style !== 'solid',
      };
    });
    return { label: members[0] ? nameOf(members[0]) : '', tone, points, segments };
  });
  const ticks = [...new Map(items.map((item) => [xOf(item), levelOf(table, item, across)?.name ?? '']))]
    .map(([x, text]) => ({ x, text }))
    .sort((a, b) => a.x - b.x);
  const values = items.map(({ value }) => value);
  const places = ticks.map(({ x }) => x);
  const multiplies =
    isNumeric && spanOf(places) >= 4 && places.every((x, nth) => x > 0 && x >= (places[nth - 1] ?? 0) * 1.2);
  // On two log axes, growth in proportion is a straight line. On one, it would look like an explosion.
  const growsOn = (points: Point[]): boolean =>
    spanOf(points.map(({ value }) => value)) >= spanOf(points.map(({ x }) => x)) * 0.8;
  const grows = multiplies && series.every(({ points }) => growsOn(points) && growsOn(points.slice(-2)));
  const isLog =
    (grows || spanOf(values) > LOG_SPAN) && values.every((value) => value > 0) && unit !== '%' && !measure.parts;
  // Beside a linear axis of values, a log axis would bend a straight rise into an explosion.
  const bends = ({ points }: Series): boolean => {
    const [a, b, c] = points.slice(-3).map(({ value }) => value) as [number, number, number];
    return b > a && c - b > (b - a) * 1.6;
  };
  const isStraight = !isLog && spanOf(places) <= 16 && series.every(bends);
  const wholeName = namer(panel, [...others, across]);
  return {
    kind: 'lines',
    axis: {
      scale: isLog ? 'log' : 'linear',
      unit,
      ...(!isLog && { reach: measure.metric === 'utilization' && unit === '%' ? [0, 100] : [unit === 'x' ? 1 : 0] }),
    },
    across: {
      scale:
        (multiplies && !isStraight) || (isNumeric && spanOf(places) > 50 && !places.includes(0)) ? 'log' : 'linear',
      title: table.factors[across]?.name ?? '',
      ticks,
    },
    ...(unit === 'x' && { origin: 1 }),
    series,
    events: [],
    notes: [...groupBy(panel.blanks, ({ text }) => text)].map(
      ([text, blanks]) =>
        `${/[\p{L}\d]/u.test(text) ? text : 'No value'}: ${blanks.slice(0, 6).map(wholeName).join('; ')}${blanks.length > 6 ? ` and ${blanks.length - 6} more` : ''}`,
    ),
  };
}
