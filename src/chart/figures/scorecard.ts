/** A few rivals on several metrics: a strip of bars for each metric, from zero to that metric's largest value. */
import { seriesTone } from '../../model/palette.ts';
import type { Row } from '../../model/table.ts';
import { textWidth } from '../../text/typeset.ts';
import { distinct, type Panel, type Reading, valueOf, whiskerOf } from '../panels/panel.ts';
import { stemOf } from '../panels/subjects.ts';
import type { Entry, Group, RowFigure } from '../plan.ts';
import { gapText } from './gaps.ts';
import { markOf } from './marks.ts';
import { gridOf, rowName } from './names.ts';

/** One metric's values: a row or a column of its panel. */
export interface Strip {
  panel: Panel;
  readings: Reading[];
}

const isAcross = ({ table }: Panel): boolean => table.layout === 'metric-per-row';

export const rivalOf = (reading: Reading, panel: Panel): Row | string =>
  isAcross(panel) ? reading.series : reading.row;

/** A reading of each rival, in the table's order. */
export function rivalsOf(strips: Strip[]): Reading[] {
  const rivals = new Map(strips.flatMap(({ panel, readings }) => readings.map((one) => [rivalOf(one, panel), one])));
  const place = ({ measurement }: Reading): number =>
    strips.some(({ panel }) => isAcross(panel)) ? measurement.column : measurement.row;
  return [...rivals.values()].toSorted((a, b) => place(a) - place(b));
}

const largestIn = ({ readings }: Strip): number =>
  Math.max(...readings.map((reading) => whiskerOf(reading)?.[1] ?? valueOf(reading)));

/** Within this span, strips of one unit keep one axis. */
const SHARED_SPAN = 8;

const nameOf = (rival: Reading, panel: Panel): string =>
  isAcross(panel) ? rival.seriesLabel : rowName(rival.row, panel);

const WIDEST_NAME = 13;

/** Whether the rivals' names, in em, are short enough to stand beside their bars, and so need no colours. */
export const areNamedBeside = (strips: Strip[]): boolean =>
  strips.every(({ panel, readings }) => readings.every((one) => textWidth(nameOf(one, panel), 1) <= WIDEST_NAME));

/** More colours than this are no help in following a rival from strip to strip. */
const MOST_COLOURS = 3;

function groupOf(strip: Strip, rivals: Reading[], size: number | null, isPlain: boolean): Group {
  const { panel, readings } = strip;
  const first = readings[0] as Reading;
  const hasBefore = readings.some(({ before }) => before);
  const labels = rivals.map((rival) => nameOf(rival, panel));
  const grid = gridOf(labels);
  const entries = rivals.map((rival, position): Entry => {
    const label = labels[position] ?? '';
    const reading = readings.find((one) => rivalOf(one, panel) === rivalOf(rival, panel));
    if (!reading) {
      const [{ row }, { measurement }] = isAcross(panel) ? [first, rival] : [rival, first];
      return { label, mark: null, gap: gapText(row, measurement.column) };
    }
    const isBefore = readings.some(({ before }) => before === reading);
    const mark = markOf(
      reading,
      panel,
      isBefore ? 'before' : seriesTone(hasBefore ? 0 : (grid?.[position]?.place ?? (isPlain ? 0 : position))),
    );
    const share = (value: number): number => value / (size ?? 1);
    const whisker: typeof mark.whisker = mark.whisker && [share(mark.whisker[0]), share(mark.whisker[1])];
    return { label, mark: { ...mark, value: share(mark.value), whisker } };
  });
  const isArrow = first.series.includes('.') && !isAcross(panel);
  const name = isAcross(panel) ? rowName(first.row, panel) : isArrow ? first.measurement.name : first.seriesLabel;
  const { unit, better, hasMixedUnits } = panel;
  const isUnitSaid = !unit || hasMixedUnits || unit === '%' || unit === 'x' || name.split(/[ ,()[\]]+/).includes(unit);
  const detail = [isUnitSaid ? '' : unit, better && `${better} is better`].filter(Boolean).join(', ');
  return {
    label: stemOf(name) ? name : [stemOf(panel.name) || panel.metric, name].filter(Boolean).join(', '),
    detail: size === null ? null : detail || null,
    entries,
  };
}

export function scorecard(strips: Strip[]): RowFigure {
  const sizes = strips.map(largestIn);
  const kinds = distinct(strips.map(({ panel }) => `${panel.unit} ${panel.metric} ${panel.better}`));
  const unit = strips[0]?.panel.unit ?? null;
  const isShared = kinds.length === 1 && unit !== null && Math.max(...sizes) <= SHARED_SPAN * Math.min(...sizes);
  const rivals = rivalsOf(strips);
  const isPlain = rivals.length > MOST_COLOURS && areNamedBeside(strips);
  // Percentages are parts of a whole, and keep it as their scale.
  const sizeOf = (strip: Strip): number => Math.max(largestIn(strip), strip.panel.unit === '%' ? 100 : 0);
  return {
    kind: 'rows',
    shape: 'bars',
    axis: { scale: 'linear', unit: isShared ? unit : null },
    ...(!isShared && { isScaledByGroup: true }),
    groups: strips.map((strip) => groupOf(strip, rivals, isShared ? null : sizeOf(strip), isPlain)),
  };
}
