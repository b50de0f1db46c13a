/** `10,446,450 cycles / 6.964300 ms` is one result said twice, and so are a time and the throughput worked out from it. */
import { formatQuantity } from '../../quantity/format.ts';
import {
  bySeries,
  isForemost,
  isPerformance,
  isRelative,
  type Panel,
  type Reading,
  valueOf,
  whiskerOf,
} from './panel.ts';
import { singledOut } from './stress.ts';

const spreadOf = (values: number[]): number => Math.log(Math.max(...values) / Math.min(...values));

/** A period and its frequency are often summarized differently, and then disagree by up to this much of their spread. */
const INVERSE_SLACK = 0.2;

/** In the same rows, one is a fixed multiple of the other or of its inverse, up to rounding. */
function restates(panel: Panel, earlier: Panel): boolean {
  const { readings } = panel;
  if (readings.length !== earlier.readings.length || readings.length < 2) return false;
  const pairs = readings.map((reading, index) => [reading, earlier.readings[index] ?? reading] as const);
  if (pairs.some(([a, b]) => a.row !== b.row || valueOf(a) <= 0 || valueOf(b) <= 0)) return false;
  const inSameCells = pairs.every(([a, b]) => a.measurement.column === b.measurement.column);
  const isRate = earlier.metric === 'time' && ['frequency', 'throughput'].includes(panel.metric);
  if (!inSameCells && !isRate && (readings.length < 3 || bySeries(readings).length > 1)) return false;

  const spread = spreadOf(readings.map(valueOf));
  const rounding = Math.max(...readings.map(({ measurement }) => measurement.resolution / measurement.value));
  const allowed = Math.min(0.005 + Math.min(rounding, 0.02), 0.1 * spread);
  return (
    spreadOf(pairs.map(([a, b]) => valueOf(a) / valueOf(b))) <= allowed ||
    spreadOf(pairs.map(([a, b]) => valueOf(a) * valueOf(b))) <=
      (panel.metric === 'frequency' ? INVERSE_SLACK * spread : allowed)
  );
}

/** Ratios show what bars of one length cannot. */
const standsAlone = (panel: Panel): boolean =>
  isForemost(panel) || (isRelative(panel) && spreadOf(panel.readings.map(valueOf)) < 0.05);

/** A share or a ratio that loses its panel is printed beside the value that it restates. */
function annotate(kept: Panel, dropped: Panel): void {
  if (dropped.unit !== '%' && dropped.unit !== 'x') return;
  for (const [index, reading] of kept.readings.entries()) {
    reading.aside ??= formatQuantity((dropped.readings[index] as Reading).measurement);
  }
}

/** Of a result that is said twice, the author may dwell on the second form. */
const isPreferred = (panel: Panel, original: Panel): boolean =>
  isPerformance(panel) &&
  !isForemost(original) &&
  !original.readings.some((reading) => reading.before ?? whiskerOf(reading)) &&
  singledOut([original, panel])[0] === panel;

export function withoutRestated(panels: Panel[]): Panel[] {
  const kept: Panel[] = [];
  for (const panel of panels) {
    const original = standsAlone(panel)
      ? undefined
      : kept.find((earlier) => isPerformance(earlier) && restates(panel, earlier));
    if (!original) kept.push(panel);
    else if (isPreferred(panel, original)) kept[kept.indexOf(original)] = panel;
    else annotate(original, panel);
  }
  return kept;
}
