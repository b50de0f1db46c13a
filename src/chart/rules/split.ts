/** When one panel would crowd or mislead, its series get a panel each. */
import { SERIES_TONES } from '../../model/palette.ts';
import { coloursOf } from '../figures/lines.ts';
import { voidOf } from '../figures/marks.ts';
import { courseOf } from '../figures/positions.ts';
import { aligned, panelOf } from '../panels/index.ts';
import {
  byRow,
  bySeries,
  changesOf,
  distinct,
  groupBy,
  originOf,
  type Panel,
  type Reading,
  spanOf,
  valueOf,
  whiskerOf,
} from '../panels/panel.ts';
import { stemOf, TOTAL } from '../panels/subjects.ts';

export const MOST_PANELS = 4;
const MOST_ENTRIES = 40;
const MOST_STATISTICS = 16;

interface Division {
  name: string;
  /** Null where it does not apply. */
  parts(panel: Panel, series: Reading[][]): Reading[][] | null;
}

/** Of min, p75, mean and p99 of one thing, the middle says enough. */
function central(series: Reading[][], { table }: Panel): Reading[][] {
  const statistics = series.map(([first]) => table.columns[first?.measurement.column ?? 0]?.statistic);
  const middle = series.filter((_, index) => statistics[index] === 'median' || statistics[index] === 'mean');
  return middle.length > 0 && statistics.every(Boolean) ? middle : series;
}

const isVertical = (panel: Panel): boolean => changesOf(panel).every(({ before, row }) => before?.row !== row);

/** As many lines as there are colours: a column's where that suffices, or else in the table's order. */
function byLines(panel: Panel, series: Reading[][]): Reading[][] | null {
  const lines = courseOf(panel)?.lines.map(({ stops }) => stops.map(({ reading }) => reading)) ?? [];
  if (lines.length === 0 || changesOf(panel).length * 2 === panel.readings.length) return null;
  const count = Math.ceil(lines.length / SERIES_TONES.length);
  const course = courseOf(panel);
  if (count === 1 || (course && coloursOf(course))) return [panel.readings];
  const runDownRows = byRow(lines[0] ?? []).length > 1;
  // A panel for each of many columns would leave the last rivals out, so the rows' own groups come first.
  const cases = groupBy(lines, ([first]) => first?.row);
  const areApart = cases.flatMap((some) => byRow(some.flat())).length === byRow(panel.readings).length;
  const doCasesFit =
    areApart && cases.length <= MOST_PANELS && cases.every(({ length }) => length <= SERIES_TONES.length);
  if (runDownRows && series.length > MOST_PANELS && doCasesFit) return cases.map((some) => some.flat());
  if (runDownRows && lines.length > series.length && count <= series.length) return series;
  if (count > MOST_PANELS) return null;
  const size = Math.ceil(lines.length / count);
  return Array.from({ length: count }, (_, part) => lines.slice(part * size, (part + 1) * size).flat());
}

/** The first that applies is used. */
const DIVISIONS: Division[] = [
  {
    name: 'a rate, and the total that includes it and dwarfs it',
    parts: (panel, series) => {
      const [first = [], ...others] = series;
      const total = others.find(([reading]) => TOTAL.test(reading?.seriesLabel ?? ''));
      return panel.metric === 'throughput' && total && changesOf(panel).length === 0 && spanOf([...first, ...total]) > 4
        ? [first]
        : null;
    },
  },
  {
    name: 'a mean beside the median of the same runs',
    parts: (panel, series) => {
      const statistics = series.map(([first]) => panel.table.columns[first?.measurement.column ?? 0]?.statistic);
      const median = series[statistics.indexOf('median')];
      const isOneSubject = distinct(panel.readings.map(({ seriesLabel }) => stemOf(seriesLabel))).length === 1;
      const isPair = series.length === 2 && statistics.includes('mean') && isOneSubject;
      return isPair && median?.length === byRow(panel.readings).length ? [median] : null;
    },
  },
  {
    name: 'single runs beside the range that holds them',
    parts: (panel, series) => {
      const [ranges, second] = series.filter((members) => members.every(whiskerOf));
      const isHeld = (reading: Reading): boolean => {
        const own = ranges?.find(({ row }) => row === reading.row);
        const [low = 0, high = 0] = (own && whiskerOf(own)) ?? [];
        return valueOf(reading) >= low && valueOf(reading) <= high;
      };
      return ranges && !second && isVertical(panel) && panel.readings.every(isHeld) ? [ranges] : null;
    },
  },
  { name: 'more lines than colours', parts: byLines },
  {
    name: 'rows compared within each column',
    parts: (panel, series) => {
      const befores = changesOf(panel).flatMap(({ before }) => before ?? []);
      const isUneven = byRow(panel.readings).length > 2 || spanOf(befores) > 4;
      return befores.length > 0 && isVertical(panel) && isUneven && series.length <= MOST_PANELS ? series : null;
    },
  },
  {
    name: 'many statistics of each case',
    parts: (panel, series) => {
      const middle = central(series, panel);
      const isCrowded = series.length > 2 || panel.readings.length > MOST_STATISTICS;
      const isOneSubject = distinct(panel.readings.map(({ seriesLabel }) => stemOf(seriesLabel))).length === 1;
      return isCrowded && isOneSubject && middle.length < series.length ? middle.slice(-1) : null;
    },
  },
  {
    name: 'ratios of different things',
    parts: (panel, series) =>
      originOf(panel) !== undefined && changesOf(panel).length === 0 && byRow(panel.readings).length > 3
        ? central(series, panel)
        : null,
  },
  {
    name: 'more rivals than colours, in a few cases',
    parts: (panel, series) => {
      const rows = byRow(panel.readings);
      const isPlain =
        changesOf(panel).length === 0 &&
        series.every(([first]) => !panel.table.columns[first?.measurement.column ?? 0]?.position);
      return isPlain && series.length > SERIES_TONES.length && rows.length > 1 && rows.length <= MOST_PANELS
        ? rows
        : null;
    },
  },
  {
    name: 'too long for one panel',
    parts: (panel, series) => {
      if (panel.readings.length <= MOST_ENTRIES || !isVertical(panel)) return null;
      return [series, byRow(panel.readings)].find(({ length }) => length <= MOST_PANELS) ?? null;
    },
  },
];

export function divided(panel: Panel): Panel[] {
  const series = bySeries(panel.readings);
  if (panel.derivation || (series.length === 1 && !courseOf(panel))) return [panel];
  for (const division of DIVISIONS) {
    const parts = division.parts(panel, series);
    if (!parts) continue;
    if (parts[0] === panel.readings) break;
    const panels = parts
      .filter((members) => members.filter((reading) => !voidOf(reading)).length > 1)
      .filter((members) => members.some(({ reference }) => !reference))
      .map((members) => panelOf(members, panel.table, panel.context));
    // Columns may be different things, of which some matter more. Rows and lines are all cases of one.
    const isOneThing = division.parts === byLines || parts.every((members) => byRow(members).length === 1);
    if (isOneThing) for (const piece of panels) piece.whole = panel;
    const areLines = division.parts === byLines;
    return areLines || originOf(panel) !== undefined ? aligned(panels, areLines) : panels;
  }
  return [panel];
}
