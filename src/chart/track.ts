/** A quantity across sessions. Only a session's own before and after were measured together, so only they are joined solid. */

import type { Chart } from '../model/chart.ts';
import type { Tone } from '../model/palette.ts';
import { formatQuantity } from '../quantity/format.ts';
import type { Quantity } from '../quantity/quantity.ts';
import { dimensionOf } from '../quantity/units.ts';
import type { Metric } from '../model/table.ts';
import type { Track, TrackPoint } from '../model/track.ts';
import { chartAnchor } from '../model/url.ts';
import { groupBy, LOG_SPAN, shared } from './panels/panel.ts';
import type { Axis, Datum, LineFigure, Plan, Point, Segment } from './plan.ts';
import { describe, directionWords } from './words.ts';

/** How far left of its session a before stands, in sessions. */
const LEAD = 0.55;
const NARROW_SPAN = 1.25;

const METRICS_BY_DIMENSION = new Map<string | null, Metric>([
  ['cycles', 'cycles'],
  ['time', 'time'],
  ['memory', 'memory'],
  ['bandwidth', 'bandwidth'],
  ['flops', 'throughput'],
  ['tok/s', 'throughput'],
  ['frequency', 'frequency'],
]);

const statusOf = ({ retracted, discarded }: TrackPoint): string | null =>
  retracted ? 'retracted' : discarded ? 'discarded' : null;

function pointOf(source: TrackPoint, quantity: Quantity, x: number): Point {
  const status = statusOf(source);
  const name = source.title.includes(source.label) ? source.title : `${source.label}, ${source.title}`;
  const from = source.before ? `${source.before.text} → ` : '';
  return {
    x,
    value: quantity.value,
    whisker:
      quantity.range ?? (quantity.error ? [quantity.value - quantity.error, quantity.value + quantity.error] : null),
    text: quantity.text,
    remark: status ? { text: status, tone: 'caution' } : null,
    tone: status ? 'muted' : 'series-1',
    style: source.retracted ? 'void' : source.discarded ? 'hollow' : 'solid',
    tip: `${name}: ${from}${formatQuantity(source.value)}${status ? `, ${status}` : ''}`,
    cell: null,
    href: source.url,
  };
}

/** A before is a small grey dot that leads to its session's point. */
function beforeOf(source: TrackPoint, before: Quantity, x: number): Point {
  const { href: _, ...point } = pointOf(source, before, x - LEAD);
  return {
    ...point,
    remark: null,
    tone: 'before',
    style: 'solid',
    minor: true,
    tip: `${source.label}, before: ${formatQuantity(before)}`,
  };
}

const join = (from: Point, to: Point, tone: Tone, dashed: boolean): Segment => ({
  from: { x: from.x, value: from.value },
  to: { x: to.x, value: to.value },
  tone,
  dashed,
});

function traceOf(sources: TrackPoint[]): { points: Point[]; segments: Segment[] } {
  const points: Point[] = [];
  const segments: Segment[] = [];
  let standing: Point | null = null;
  for (const [x, source] of sources.entries()) {
    // Nothing is joined across a change of method.
    if (source.note) standing = null;
    const point = pointOf(source, source.value, x);
    const before = source.before && beforeOf(source, source.before, x);
    if (standing && (before || !source.retracted)) segments.push(join(standing, before ?? point, 'before', true));
    if (before) {
      // A before that repeats the standing value needs no figure of its own.
      const repeats = standing?.value === before.value;
      points.push(repeats ? { ...before, text: '' } : before);
      segments.push(join(before, point, statusOf(source) ? 'before' : 'series-1', false));
    }
    points.push(point);
    standing = statusOf(source) ? (before ?? standing) : point;
  }
  return { points, segments };
}

/** From zero, a track that moves by a few percent is a flat line. Its axis is then cut, says so, and leaves half its height empty. */
function axisOf(values: number[], unit: string | null): Axis {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  if (low > 0 && high / low > LOG_SPAN) return { scale: 'log', unit };
  const middle = (low + high) / 2;
  const half = Math.max(high - low, middle * 0.01);
  const isNarrow = low > 0 && low < high && high / low < NARROW_SPAN;
  return { scale: 'linear', unit, reach: isNarrow ? [middle - half, middle + half] : [0] };
}

/** A word that every label starts with is said once: `Experiment`, then `001`, `002`. */
function acrossOf(labels: string[]): LineFigure['across'] {
  const word =
    labels.length > 2 ? (shared(labels.map((label) => label.slice(0, label.search(/[ -]\d+[a-z]?$/) + 1))) ?? '') : '';
  const title = /^\p{L}/u.test(word) ? word : '';
  return {
    scale: 'linear',
    title: title.slice(0, -1),
    ticks: labels.map((label, x) => ({ x, text: label.slice(title.length) })),
  };
}

function figureOf(sources: TrackPoint[], unit: string | null): LineFigure {
  const { points, segments } = traceOf(sources);
  const key = [
    sources.some(({ discarded }) => discarded) && 'Hollow: discarded.',
    sources.some(({ retracted }) => retracted) && 'Crossed: retracted.',
  ];
  return {
    kind: 'lines',
    axis: axisOf(
      points.map(({ value }) => value),
      unit,
    ),
    across: acrossOf(sources.map(({ label }) => label)),
    series: [{ label: '', tone: 'series-1', points, segments }],
    events: sources.flatMap(({ note, before }, x) =>
      note ? { x: x - (x === 0 ? 0 : before ? 0.78 : 0.5), text: note } : [],
    ),
    notes: [key.filter(Boolean).join(' ')].filter(Boolean),
  };
}

function dataOf(source: TrackPoint, unit: string | null): Datum[] {
  const datum = (series: string, { value, range }: Quantity): Datum => ({
    label: source.label,
    series,
    value,
    unit,
    low: range?.[0] ?? null,
    high: range?.[1] ?? null,
    status: series === 'value' ? statusOf(source) : null,
  });
  return [...(source.before ? [datum('before', source.before)] : []), datum('value', source.value)];
}

function planOf({ name, unit, better }: Track, sources: TrackPoint[], isAlone: boolean): Plan {
  const machine = sources[0]?.machine ?? (isAlone ? null : 'machine not stated');
  const title = machine && !name.includes(machine) ? `${name}, ${machine}` : name;
  const figure = figureOf(sources, unit);
  const solid = sources.some(({ before }) => before)
    ? ' A solid line runs from a session’s own before to its after.'
    : '';
  const dashed = figure.series[0]?.segments.some((segment) => segment.dashed)
    ? ' Dashes only lead from one session to the next.'
    : '';
  return {
    form: 'track',
    metric: METRICS_BY_DIMENSION.get(dimensionOf(unit)) ?? 'other',
    title,
    caption: `By session${unit && unit !== 'x' ? `, in ${unit}` : ''}${directionWords(better)}.${solid}${dashed}`,
    description: describe(title, figure),
    why: {
      rule: 'across-sessions',
      reason: 'One quantity was measured in several sessions. Each machine has its own panel.',
      hint: null,
    },
    observations: [],
    figure,
    data: sources.flatMap((source) => dataOf(source, unit)),
  };
}

/** A panel for each machine. */
export function planTrack(track: Track): Chart<Plan>[] {
  const machines = groupBy(track.points, ({ machine }) => machine);
  return machines.map((sources, index) => ({
    anchor: chartAnchor(null, index + 1),
    table: null,
    plan: planOf(track, sources, machines.length === 1),
  }));
}
