/** The figures that put named cases one under another. */
import { formatRelative } from '../../model/change.ts';
import { formatQuantity } from '../../quantity/format.ts';
import {
  bySeries,
  byRow,
  changesOf,
  LOG_SPAN,
  originOf,
  type Panel,
  type Reading,
  shared,
  spanOf,
  valueOf,
} from '../panels/panel.ts';
import type { Group, RowFigure } from '../plan.ts';
import { groupsOf } from './groups.ts';
import { changeOf, markOf } from './marks.ts';
import { rowName } from './names.ts';
import { noiseOf } from './verdicts.ts';

export function dots(panel: Panel): RowFigure {
  const scale = spanOf(panel.readings) > LOG_SPAN ? 'log' : 'linear';
  // Where the values are far apart, a zero costs no detail, and keeps their distances in proportion.
  const reach = scale === 'linear' && spanOf(panel.readings) > 2 ? [0, ...(panel.reach ?? [])] : panel.reach;
  return {
    kind: 'rows',
    shape: 'dots',
    axis: { scale, unit: panel.unit, reach },
    groups: groupsOf(panel),
  };
}

export const barsFromZero = (panel: Panel): RowFigure => ({
  kind: 'rows',
  shape: 'bars',
  axis: { scale: 'linear', unit: panel.unit, reach: panel.reach },
  groups: groupsOf(panel),
});

/** An after that is a sliver beside its before says just what it should. */
const hasShrunk = (reading: Reading): boolean => reading.before !== null && valueOf(reading) < valueOf(reading.before);

/** A bar this many times shorter than the longest can still be seen, and bars read faster than a log axis. */
const BAR_SPAN = 50;

/** A bar needs a zero, so on a log axis it is a dot. That axis would hide the parts of a whole. */
export function bars(panel: Panel): RowFigure {
  const { readings, unit } = panel;
  const longest = Math.max(...readings.map(valueOf));
  const isSliver = (reading: Reading): boolean => valueOf(reading) > 0 && valueOf(reading) < longest / BAR_SPAN;
  const others = readings.filter((reading) => !hasShrunk(reading));
  const slivers = others.filter(isSliver).length;
  const isCaseLost = byRow(readings).some(
    (rivals) => rivals.length > 1 && rivals.every((rival) => valueOf(rival) < longest / LOG_SPAN),
  );
  const areLost = isCaseLost || (slivers > 1 && slivers * 2 >= others.length);
  return areLost && unit !== '%' && spanOf(readings) > BAR_SPAN ? dots(panel) : barsFromZero(panel);
}

export const utilization = (panel: Panel): RowFigure => ({
  ...barsFromZero(panel),
  axis: { scale: 'linear', unit: '%', reach: [100] },
});

export function noiseBand(panel: Panel, origin: number, unit: string | null): Pick<RowFigure, 'band'> {
  const noise = noiseOf(panel);
  if (!noise || noise >= 1 || (origin === 0 && unit !== '%')) return {};
  const width = noise * (origin === 1 ? 1 : 100);
  const label = `shaded: ±${Number((noise * 100).toPrecision(3))}% noise`;
  return { band: { low: origin - width, high: origin + width, label } };
}

/** Twice and half are as far from 1 only on a log axis. */
const ratioScale = (ratios: number[]): 'linear' | 'log' =>
  ratios.every((ratio) => ratio > 0) && Math.max(1, ...ratios) / Math.min(1, ...ratios) > 8 ? 'log' : 'linear';

export function ratios(panel: Panel, origin = originOf(panel) ?? 1): RowFigure {
  const scale = origin === 1 ? ratioScale([...panel.readings.map(valueOf), ...(panel.reach ?? [])]) : 'linear';
  const { unit, reach } = panel;
  return {
    kind: 'rows',
    shape: 'dots',
    axis: { scale, unit, reach },
    origin,
    ...noiseBand(panel, origin, unit),
    groups: groupsOf(panel),
  };
}

const SIDES = /\(?\bbefore ?(?:→|->) ?after\)?/i;

function changeName(reading: Reading, panel: Panel, isOverview: boolean): string {
  const changes = changesOf(panel);
  const byColumn = reading.before?.row !== reading.row && isOverview;
  const hasColumns = bySeries(changes).length > 1;
  const isPart = reading.series.includes('.');
  const header = panel.table.columns[reading.measurement.column]?.header ?? '';
  const partName =
    panel.table.layout === 'metric-per-row' ? header.replace(SIDES, '').trim() || header : reading.measurement.name;
  const parts = [
    byRow(changes).length > 1 || (!byColumn && (isOverview || !hasColumns)) ? rowName(reading.row, panel) : '',
    hasColumns || byColumn ? (isPart && reading.seriesLabel.endsWith('after') ? partName : reading.seriesLabel) : '',
  ];
  return parts.filter((part) => part && part.toLowerCase() !== 'after').join(', ') || panel.name;
}

/** In percent, either side of no change. */
const LEAST_REACH = 5;

/** Each change as a dot against a line of no change, with its absolute values printed. Null if one has no size. */
export function changeDots(panels: Panel[]): RowFigure | null {
  const changes = panels.flatMap((panel) =>
    changesOf(panel).map((reading) => ({ panel, reading, relative: changeOf(reading, panel)?.relative ?? null })),
  );
  const [first] = panels;
  if (!first || changes.length === 0 || changes.some(({ relative }) => relative === null)) return null;
  const scale = ratioScale(changes.map(({ relative }) => 1 + (relative ?? 0)));
  const [origin, unit] = scale === 'log' ? [1, 'x'] : [0, '%'];

  const groups = changes.map(({ panel, reading, relative }): Group => {
    const mark = markOf(reading, panel, 'series-1');
    const { measurement, before } = reading;
    const from = before?.measurement ?? measurement;
    const value = scale === 'log' ? 1 + (relative ?? 0) : 100 * (relative ?? 0);
    const remark = mark.remark ?? { text: formatRelative(relative ?? 0), tone: 'muted' };
    return {
      label: changeName(reading, panel, panels.length > 1),
      detail: `${from.unit === measurement.unit ? from.text : formatQuantity(from)} → ${formatQuantity(measurement)}`,
      entries: [{ label: '', mark: { ...mark, value, whisker: null, text: '', remark } }],
    };
  });
  // An axis fitted to changes of a fraction of a percent would make jitter look like a result. Cycles have none.
  const reach = scale === 'linear' && first.metric !== 'cycles' ? [-LEAST_REACH, LEAST_REACH] : [];
  return {
    kind: 'rows',
    shape: 'dots',
    axis: { scale, unit, reach },
    origin,
    ...(shared(panels.map(noiseOf)) && noiseBand(first, origin, unit)),
    groups,
  };
}

/** Each part starts where the one above it ends, so that together they span the whole. */
export function stacked(panel: Panel): RowFigure {
  const figure = barsFromZero(panel);
  const total = panel.readings.reduce((sum, reading) => sum + valueOf(reading), 0);
  let start = 0;
  for (const entry of figure.groups.flatMap(({ entries }) => entries)) {
    if (!entry.mark) continue;
    entry.start = start;
    start += entry.mark.value;
    const share = (100 * entry.mark.value) / total;
    const text = share > 0 && share < 0.05 ? '<0.1%' : `${share.toFixed(1)}%`;
    if (panel.unit !== '%') entry.mark.remark ??= { text, tone: 'muted' };
  }
  return { ...figure, axis: { ...figure.axis, reach: panel.unit === '%' ? [total, 100] : [total] } };
}
