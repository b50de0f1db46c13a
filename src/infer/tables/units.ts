/** Gives a unit to each number that states none, from the nearest place in the table that does. */
import { shift } from '../../quantity/number.ts';
import { knownUnit, SCALES } from '../../quantity/spellings.ts';
import { dimensionOf } from '../../quantity/units.ts';
import type { Observation } from '../../model/table.ts';
import { groupBy, isMain, isValue, unanimous, type Entry } from './entries.ts';
import { namesMetric } from './phrase.ts';
import type { UnitMention } from './phrase-unit.ts';
import { isSigned, markSignedSeries, roleOf } from './roles.ts';
import type { Sheet } from './sheet.ts';
import { IN_BILLIONS, senseOfUnit } from './vocabulary/metrics.ts';

type Source = NonNullable<Observation['unitSource']>;

export const isBare = ({ measurement }: Entry): boolean => measurement.unit === null;

export function giveUnit({ measurement }: Entry, unit: string, source: Source): void {
  // `11.9M` under megabytes is not millions of them.
  if (/[kKMG]$/.test(measurement.text) && /^[KMGT]i?B/.test(unit)) return;
  measurement.unit = unit;
  measurement.unitSource = source;
}

/** Whether two numbers are within a factor of one another. Zero is near anything. */
export const near = (a: number, b: number, factor: number): boolean =>
  a === 0 || b === 0 || (Math.abs(a / b) <= factor && Math.abs(b / a) <= factor);

function giveMention(entry: Entry, { unit, scale }: UnitMention, source: Source): void {
  giveUnit(entry, unit, source);
  const { measurement } = entry;
  const power = SCALES.get(scale ?? '');
  if (scale && power !== undefined && !/\p{L}$/u.test(measurement.text)) scaleBy(measurement, power, scale);
}

function scaleBy(measurement: Observation, power: number, symbol: string): void {
  measurement.value = shift(measurement.value, power);
  measurement.resolution = shift(measurement.resolution, power);
  measurement.text += ` ${symbol}`;
  if (measurement.error) measurement.error = shift(measurement.error, power);
  if (measurement.range) measurement.range = [shift(measurement.range[0], power), shift(measurement.range[1], power)];
}

/** `10,371,582 / 6.9 ms` beside or below `10,446,450 cycles / 7.0 ms`. */
function fromLikeCells(cells: Entry[][]): void {
  const lists = cells
    .map((cell) => cell.filter(isMain))
    .filter((list) => list.length > 1 && list[0]?.stage === list.at(-1)?.stage);
  for (const scope of [({ series }: Entry) => series, ({ measurement }: Entry) => measurement.row]) {
    const shapes = groupBy(lists, (list) => `${list.map(scope)[0]} ${list.length} ${list.at(-1)?.measurement.unit}`);
    for (const like of shapes.values()) {
      const model = like.find((list) => list.every(({ measurement }) => measurement.unitSource === 'cell'));
      for (const entry of like.flat().filter(isBare)) {
        const unit = model?.[entry.place]?.measurement.unit;
        if (unit) giveUnit(entry, unit, 'column');
      }
    }
  }
}

/** In `840 / 9.5 ms` the first is a count, and in `451.5 / 47%` no percentage. */
function lends(donor: Observation, bare: Observation, acrossArrow: boolean): boolean {
  if (acrossArrow) return near(donor.value, bare.value, 1000);
  if (isSigned(donor) || isSigned(bare)) return isSigned(donor) && isSigned(bare);
  const isWhole = bare.resolution >= 1;
  // Figures of one kind are written about as finely: not `0.2919, 0.5 s`.
  if (bare.resolution * 500 < donor.resolution) return false;
  if (donor.unit === '%' || (isWhole && donor.unit === 'B')) return near(donor.value, bare.value, 3);
  return near(donor.value, bare.value, isWhole ? 10 : 1000);
}

/** `661.9 / 675.6 ms` and `18 ms → 9`: one unit serves the cell. In `1.97 ms · 1089` it does not. */
function fromOwnCell(cell: Entry[]): void {
  const main = cell.filter(({ aside }) => !aside);
  const { units = [] } = main[0]?.own ?? {};
  const listed = main.filter(({ stage }) => stage === 0).length;
  for (const entry of main.filter(isBare)) {
    const named = units.length > 1 && units.length === listed ? units[entry.place] : undefined;
    const written = main.filter(({ measurement }) => measurement.unitSource === 'cell');
    const across = written.find(({ place, stage }) => place === entry.place && stage !== entry.stage);
    const trailing = written.find(
      ({ place, stage }) => stage === entry.stage && (place > entry.place || entry.place < 0),
    );
    const donor = (across ?? trailing)?.measurement;
    if (named) giveMention(entry, named, 'header');
    else if (
      !across &&
      entry.place === 0 &&
      entry.own.unit &&
      entry.own.folded.includes(' / ') &&
      !/\d \/ /.test(entry.own.folded) &&
      donor?.unit !== entry.own.unit.unit
    )
      giveMention(entry, entry.own.unit, 'header');
    else if (donor?.unit && lends(donor, entry.measurement, across !== undefined)) giveUnit(entry, donor.unit, 'cell');
  }
}

/** `1234 ± 2%` under `ns/op` is a time with a relative error, not a percentage. */
function correctRelativeError({ measurement, own }: Entry): void {
  if (measurement.unit !== '%' || measurement.error === undefined || own.derived) return;
  const named =
    own.unit !== null
      ? own.unit.unit !== '%'
      : own.sense !== null && !['utilization', 'percentage', 'accuracy'].includes(own.sense.metric);
  if (!named && measurement.value <= 100) return;
  measurement.error = Number(((measurement.error * measurement.value) / 100).toPrecision(12));
  measurement.text = measurement.text.replace(/ ±.*/, '');
  measurement.unit = null;
  measurement.unitSource = null;
}

/** `13.7 B` of instructions or misses is billions. */
function correctBillions({ measurement, own }: Entry): void {
  if (measurement.unit !== 'B' || own.unit || own.derived || !IN_BILLIONS.test(own.core)) return;
  measurement.unit = measurement.unitSource = null;
  scaleBy(measurement, 9, 'B');
}

/** `60 MB` under `Transfer/sec` is a rate. */
function correctRate({ measurement, own }: Entry): void {
  if (dimensionOf(measurement.unit) === 'memory' && /\/s(?:ec)?$/i.test(own.unit?.unit ?? '')) measurement.unit += '/s';
}

function fromPhrases(sheet: Sheet, entry: Entry): void {
  const { own, cross, measurement } = entry;
  const [ownSource, crossSource]: [Source, Source] =
    sheet.layout === 'metric-per-row' ? ['row', 'header'] : ['header', 'row'];
  const rowUnit = sheet.rowUnits[measurement.row];
  const header = sheet.headers[measurement.column];
  if (header?.derived && header.unit) return giveMention(entry, header.unit, 'header');
  // A ratio of times is no time, and a bare change may be a difference or a percentage.
  if (entry.derived && !(own.derived && own.unit) && measurement.role !== 'value') return;
  if (entry.derived?.role === 'ratio' && !own.derived) return;
  if (rowUnit && !header?.unit) giveUnit(entry, rowUnit, 'row');
  else if (own.unit) giveMention(entry, own.unit, ownSource);
  else if (cross.unit && (cross.unit.setting === 'marked' || crossSource === 'header'))
    giveMention(entry, cross.unit, crossSource);
}

/** Whether the words over or beside a number leave room for a unit: "calls" is not in ms. */
export function admits({ own, cross }: Entry, unit: string): boolean {
  // A row's label names its metric when it is little else: "throughput" or "kernel calls", but not "low memory mode".
  const isCount = cross.sense?.metric === 'count' && cross.sense.better === null;
  const sense = own.sense ?? (cross.sense && cross.core.split(' ').length <= (isCount ? 2 : 1) ? cross.sense : null);
  if (!sense) return true;
  if (unit === '%') return ['utilization', 'percentage', 'accuracy'].includes(sense.metric);
  const metric = senseOfUnit(unit)?.metric;
  return (
    metric === sense.metric ||
    (sense.metric === 'time' && metric === 'cycles') ||
    (sense.metric === 'throughput' && metric === 'bandwidth')
  );
}

/** The values that may take the unit of those written with one. */
function reachOf(written: Entry[], unit: string, relative: boolean): (value: number) => boolean {
  const sizes = Float64Array.from(written, ({ measurement }) => Math.abs(measurement.value)).sort();
  const [least = 0, most = 0] = [sizes[0], sizes.at(-1)];
  // A count may head a column of percentages of it.
  if (relative) return (value) => value <= Math.max(most * 2, unit === '%' ? 100 : 1);
  // An author who writes the unit row after row, and leaves it off a number of another size, means something else.
  return (value) => written.length < 2 || value === 0 || (Math.abs(value) >= least / 5 && Math.abs(value) <= most * 5);
}

const standsAtFoot = ([first]: Entry[], all: Entry[]): boolean =>
  first !== undefined &&
  namesMetric(first.cross) &&
  !namesMetric(first.own) &&
  all.every((entry) => !isBare(entry) || (entry.measurement.row < first.measurement.row && !entry.cross.sense));

/** `18.014 ms` above a bare `6.783`. */
function fromSeries(entries: Entry[]): void {
  if (!entries.some(isBare) || entries.every(isBare)) return;
  const kinds = groupBy(
    entries.filter(({ aside }) => !aside),
    ({ series, derived, place }) => `${series} ${derived?.role} ${Math.max(0, place)}`,
  );
  for (const like of kinds.values()) {
    if (!like.some(isBare)) continue;
    const written = like.filter(
      (entry) =>
        entry.measurement.unitSource === 'cell' && (entry.derived || isValue(entry) || entry.measurement.unit === 'x'),
    );
    const unit = unanimous(written.map(({ measurement }) => measurement.unit));
    if (unit === null || (knownUnit(unit) === null && !unit.includes('/'))) continue;
    // One ratio among bare values is a remark on them.
    const relative = (unit === 'x' || unit === '%') && !like[0]?.derived;
    if (relative && written.length * 2 < like.length && written[0] !== like[0]) continue;
    // A unit is written first and then left off. One that turns up only at the foot belongs to its own rows.
    const namesUnit = written[0]?.cross.sense?.metric === senseOfUnit(unit)?.metric;
    if (!like[0]?.derived && (namesUnit || written.length * 2 < like.length) && standsAtFoot(written, like)) continue;
    const [reaches, first] = [reachOf(written, unit, relative), written[0]?.measurement];
    for (const entry of like.filter(isBare)) {
      const { row, value } = entry.measurement;
      // A unit is seldom left off before it was written, so there the number must look the part.
      const fits = reaches(value) && (row >= (first?.row ?? 0) || near(value, first?.value ?? 0, 5));
      if (entry.derived || (fits && (entry.own.sense || admits(entry, unit)))) giveUnit(entry, unit, 'column');
    }
  }
}

/** Gives the entries that stand. A bare number in brackets, or after one with a unit, is of something unknown. */
export function resolveUnits(sheet: Sheet, cells: Entry[][]): Entry[] {
  const compound = cells.filter((cell) => cell.length > 1);
  fromLikeCells(compound);
  compound.forEach(fromOwnCell);
  const entries = cells.flatMap((cell) =>
    cell.length === 1
      ? cell
      : cell.filter((entry) => !isBare(entry) || !(entry.aside || (entry.place > 0 && !isBare(cell[0] ?? entry)))),
  );
  for (const entry of entries) {
    correctRelativeError(entry);
    correctRate(entry);
    correctBillions(entry);
    entry.measurement.role = roleOf(entry);
    if (isBare(entry)) fromPhrases(sheet, entry);
  }
  fromSeries(entries);
  for (const entry of entries) {
    entry.measurement.role = roleOf(entry);
    if (isBare(entry) && entry.measurement.role === 'ratio') giveUnit(entry, 'x', 'header');
  }
  markSignedSeries(entries);
  return entries;
}
