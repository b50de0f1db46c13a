/** A quantity across sessions: every attempt as a dot, and the best so far as a line of steps. */

import type { Chart } from '../model/chart.ts';
import { groupBy } from '../model/group.ts';
import { formatQuantity } from '../quantity/format.ts';
import type { Quantity } from '../quantity/quantity.ts';
import { dimensionOf } from '../quantity/units.ts';
import type { Direction, Metric } from '../model/table.ts';
import { beats, stands, type Track, type TrackPoint } from '../model/track.ts';
import { chartAnchor } from '../model/url.ts';
import { clip } from '../text/markdown.ts';
import type { Axis, Datum, LineFigure, Plan, Point, Reference, Segment } from './plan.ts';

/** Of the highest value to the lowest: past the first the axis is logarithmic, and under the second it leaves zero. */
const LOG_SPAN = 20;
const NARROW_SPAN = 1.25;
const SPOKEN_POINTS = 6;
const LONGEST_IDEA = 48;
const WIDE_GAP = 0.05;
const MOST_GAPS = 3;

const METRICS_BY_DIMENSION = new Map<string | null, Metric>([
  ['cycles', 'cycles'],
  ['time', 'time'],
  ['memory', 'memory'],
  ['bandwidth', 'bandwidth'],
  ['flops', 'throughput'],
  ['tok/s', 'throughput'],
  ['frequency', 'frequency'],
]);

const statusOf = ({ retracted, discarded, deferred }: TrackPoint): string | null =>
  retracted ? 'retracted' : discarded ? (deferred ? 'deferred' : 'discarded') : null;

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
    ...(status && { status }),
    remark: status ? { text: status, tone: 'caution' } : null,
    tone: status ? 'muted' : 'series-1',
    style: source.retracted ? 'void' : source.discarded ? 'hollow' : 'solid',
    tip: `${name}: ${from}${formatQuantity(source.value)}${status ? `, ${status}` : ''}`,
    cell: null,
    href: source.url,
  };
}

/** A before is a small grey dot, joined to its session's point. */
function beforeOf(source: TrackPoint, before: Quantity, x: number): Point {
  const { href: _, status: __, ...point } = pointOf(source, before, x);
  return {
    ...point,
    remark: null,
    tone: 'before',
    style: 'solid',
    minor: true,
    tip: `${source.label}, before: ${formatQuantity(before)}`,
  };
}

/** The axis names the session already. */
function ideaOf({ title, label }: TrackPoint): string {
  const at = title.indexOf(label);
  const rest = at >= 0 && at < LONGEST_IDEA / 2 ? title.slice(at + label.length) : title;
  return clip(rest.replace(/^[\s:：.,–—-]+/, '').replace(/ \([^()]*\)$/, ''), LONGEST_IDEA);
}

function traceOf(sources: TrackPoint[], better: Direction | null) {
  const points: Point[] = [];
  const segments: Segment[] = [];
  let corners: Segment['from'][] = [];
  const steps = [corners];
  for (const [x, source] of sources.entries()) {
    // What was measured another way is no record to beat, so the line breaks and starts again.
    if (source.note) steps.push((corners = []));
    const point = pointOf(source, source.value, x);
    const best = corners.at(-1)?.value;
    // A before that repeats the best so far is on the line already.
    if (
      source.before &&
      !(best !== undefined && Math.abs(source.before.value - best) <= source.before.resolution / 2)
    ) {
      const before = beforeOf(source, source.before, x);
      points.push(before);
      segments.push({ from: { x, value: before.value }, to: { x, value: point.value }, tone: 'before', dashed: false });
    }
    // With no direction there is no best, and the line follows the latest value that stands.
    const isStep = stands(source) && (best === undefined || !better || beats(point.value, best, better));
    // The first value of a line improves on nothing, unless it has a before of its own.
    points.push(isStep ? { ...point, idea: best === undefined && !source.before ? '' : ideaOf(source) } : point);
    const value = isStep ? point.value : best;
    if (value !== undefined) corners.push({ x, value });
  }
  return { points, segments, steps: steps.filter(({ length }) => length > 1) };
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
  const [word = '', ...others] = new Set(labels.map((label) => label.slice(0, label.search(/[ -]\d+[a-z]?$/) + 1)));
  const title = labels.length > 2 && others.length === 0 && /^\p{L}/u.test(word) ? word : '';
  return {
    scale: 'linear',
    title: title.slice(0, -1),
    ticks: labels.map((label, x) => ({ x, text: clip(label.slice(title.length), LONGEST_IDEA / 2) })),
  };
}

/** Changes of method, and the few gaps that are wide enough to be seen. The grey dots show all the others. */
function eventsOf(sources: TrackPoint[]): LineFigure['events'] {
  const wide = sources.filter(({ gap, before }) => gap && before && Math.abs(before.value / gap.value - 1) > WIDE_GAP);
  return sources.flatMap((source, x) => {
    const { note, gap, before } = source;
    const isTold = gap && before && wide.length <= MOST_GAPS && wide.includes(source);
    const text =
      note ?? (isTold ? `baseline measured again: ${formatQuantity(before)}, where ${gap.text} stood` : null);
    return text ? { x: x - 0.5, text } : [];
  });
}

/** A peak, a target or a rival holds for one machine. A rival stands at its latest figure. */
function referencesOn({ machine: own, target, peak, rivals }: Track, machine: string | null): Reference[] {
  const limits = machine === own ? Object.entries({ Target: target, Peak: peak }) : [];
  return [
    ...limits.flatMap(([label, limit]) =>
      limit ? { label: `${label} ${formatQuantity(limit.written)}`, value: limit.level } : [],
    ),
    ...rivals.flatMap(({ name, points }) => {
      const { value } = points.findLast((point) => point.machine === machine && stands(point)) ?? {};
      return value ? { label: `${name} ${formatQuantity(value)}`, value: value.value } : [];
    }),
  ];
}

function figureOf({ unit, better }: Track, sources: TrackPoint[], references: Reference[]): LineFigure {
  const { points, segments, steps } = traceOf(sources, better);
  const key = [
    sources.some(({ discarded }) => discarded) &&
      `Hollow: ${sources.some(({ deferred }) => deferred) ? 'discarded or deferred' : 'discarded'}.`,
    sources.some(({ retracted }) => retracted) && 'Crossed: retracted.',
  ];
  return {
    kind: 'lines',
    axis: axisOf(
      [...points, ...references].map(({ value }) => value),
      unit,
    ),
    across: acrossOf(sources.map(({ label }) => label)),
    series: [{ label: '', tone: 'series-1', points, segments }],
    steps,
    references,
    events: eventsOf(sources),
    notes: [key.filter(Boolean).join(' ')].filter(Boolean),
  };
}

/** The list of points stands beside the chart, so a few of them are enough to say what it shows. */
function describe(title: string, points: Point[]): string {
  if (points.length <= SPOKEN_POINTS) return `Progress chart: ${title}. ${points.map(({ tip }) => tip).join('; ')}.`;
  return `Progress chart of ${points.length} values: ${title}. First, ${points[0]?.tip}. Last, ${points.at(-1)?.tip}.`;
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

function planOf(track: Track, sources: TrackPoint[], isAlone: boolean, references: Reference[]): Plan {
  const { name, unit, better } = track;
  const machine = sources[0]?.machine ?? (isAlone ? null : 'machine not stated');
  const title = machine && !name.includes(machine) ? `${name}, ${machine}` : name;
  const figure = figureOf(track, sources, references);
  const points = figure.series.flatMap((series) => series.points);
  const line = figure.steps?.length ? ` The line is the ${better ? 'best so far' : 'latest value that stands'}.` : '';
  const grey = points.some(({ minor }) => minor) ? ' A grey dot is a session’s own before.' : '';
  return {
    form: 'track',
    metric: METRICS_BY_DIMENSION.get(dimensionOf(unit)) ?? 'other',
    title,
    caption: `By session${unit && unit !== 'x' ? `, in ${unit}` : ''}${better ? `; ${better} is better` : ''}.${line}${grey}`,
    description: describe(
      title,
      points.filter(({ minor }) => !minor),
    ),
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
  return [...machines].map(([machine, sources], index) => ({
    anchor: chartAnchor(null, index + 1),
    table: null,
    plan: planOf(track, sources, machines.size === 1, referencesOn(track, machine)),
  }));
}
