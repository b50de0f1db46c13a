/** Values against a size or a knob: a line for each combination of the other factors. */
import { groupBy } from '../model/group.ts';
import { seriesTone } from '../model/palette.ts';
import { markOf } from './marks.ts';
import { namer } from './names.ts';
import { countOf, isKind, isMeasured, keyOf, levelOf, spanOf, varying, type Item, type Panel } from './panel.ts';
import type { LineFigure, Point, Series } from './plan.ts';

const MOST_LINES = 8;
const LOG_SPAN = 30;

/** The size or knob with the most settings, where every figure has a place on it and most lines are of three points. */
export function acrossFactor({ table, items }: Panel, least = 3): number | undefined {
  const all = varying(table, items);
  return all
    .filter((factor) => {
      const others = all.filter((other) => other !== factor);
      const places = items.map((item) => levelOf(table, item, factor)?.value);
      return (
        isKind(table, factor, 'size', 'knob') &&
        !places.includes(undefined) &&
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
  const xOf = (item: Item): number => levelOf(table, item, across)?.value ?? 0;
  const series = [...groupBy(items, (item) => keyOf(item, others)).values()].map((members, nth): Series => {
    const tone = members.some(isMeasured) ? seriesTone(nth) : 'muted';
    const points = members
      .map((item): Point => ({ ...markOf(item, panel, tone), x: xOf(item) }))
      .sort((a, b) => a.x - b.x);
    const segments = points.slice(1).map((to, index) => {
      const from = points[index] as Point;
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
  const isLog = spanOf(values) > LOG_SPAN && values.every((value) => value > 0) && unit !== '%' && !measure.parts;
  const places = ticks.map(({ x }) => x);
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
        places.every((x) => x > 0) &&
        spanOf(places) >= 4 &&
        (places[1] ?? 0) / (places[0] ?? 1) >= 1.5 &&
        (places.at(-1) ?? 0) / (places.at(-2) ?? 1) >= 1.4
          ? 'log'
          : 'linear',
      title: table.factors[across]?.name ?? '',
      ticks,
    },
    ...(unit === 'x' && { origin: 1 }),
    series,
    events: [],
    notes: [...groupBy(panel.blanks, ({ text }) => text)].map(
      ([text, blanks]) => `${text}: ${blanks.map(wholeName).join('; ')}`,
    ),
  };
}
