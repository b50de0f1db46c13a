/** The least and the greatest of some runs are no rivals of their middle, but its whiskers. */
import type { Observation } from '../../model/table.ts';
import { byRow, bySeries, groupBy, type Panel, type Reading, shared, spanOf } from './panel.ts';
import { stemOf } from './subjects.ts';

const END = /\b(?:min|max|minimum|maximum|best|worst|fastest|slowest)\b/i;
const MIDDLE = /\b(?:p50|median|med|mdn|mean|avg|average)\b/i;

const subjectOf = ({ seriesLabel, measurement: { unit, role } }: Reading): string =>
  `${stemOf(seriesLabel.replace(END, ' ')).toLowerCase()}\n${unit} ${role}`;

/** For the readings of one row. */
export function foldExtremes(inRow: Reading[]): Reading[] {
  const folded = new Set<Reading>();
  const statistics = inRow.filter(({ seriesLabel }) => END.test(seriesLabel) !== MIDDLE.test(seriesLabel));
  for (const kin of groupBy(statistics, subjectOf)) {
    const ends = kin.filter(({ seriesLabel }) => END.test(seriesLabel));
    const middle = kin.find((reading) => !ends.includes(reading));
    const [low = 0, high = 0] = ends.map(({ measurement }) => measurement.value).toSorted((a, b) => a - b);
    if (!middle || ends.length !== 2 || middle.measurement.value < low || middle.measurement.value > high) continue;
    middle.measurement = { range: [low, high], ...middle.measurement };
    for (const end of ends) folded.add(end);
  }
  return inRow.filter((reading) => !folded.has(reading));
}

/** A column of bests beside a column of worsts, with no middle, is a range in each row. */
export function asRanges(panel: Panel): Panel {
  const { readings } = panel;
  const rows = byRow(readings);
  const areEnds = readings.every(({ seriesLabel, before, factor }) => END.test(seriesLabel) && !before && factor === 1);
  const isRange = (ends: Reading[]): boolean =>
    ends.length === 2 && spanOf(ends) < 2 && shared(ends.map(subjectOf)) !== null;
  if (!areEnds || bySeries(readings).length !== 2 || !rows.every(isRange)) return panel;
  const ranges = rows.map((ends): Reading => {
    const [first] = ends as [Reading];
    const [low, high] = ends.map(({ measurement }) => measurement).toSorted((a, b) => a.value - b.value) as [
      Observation,
      Observation,
    ];
    const range: [number, number] = [low.value, high.value];
    const measurement = {
      ...first.measurement,
      value: (low.value + high.value) / 2,
      text: `${low.text}–${high.text}`,
      range,
    };
    return { ...first, measurement, seriesLabel: ends.map(({ seriesLabel }) => seriesLabel).join(' to ') };
  });
  return { ...panel, readings: ranges };
}
