/** Gives a unit to each number that states none, from the nearest place in the table that does. */
import { near } from '../../quantity/arithmetic.ts';
import { parseQuantity } from '../../quantity/parse.ts';
import { shift } from '../../quantity/number.ts';
import { knownUnit, SCALES } from '../../quantity/spellings.ts';
import { dimensionOf } from '../../quantity/units.ts';
import type { CellObservation } from '../../model/table.ts';
import { groupBy } from '../../model/group.ts';
import { isMain, isValue, unanimous, type Entry } from './entries.ts';
import { namesMetric, type Phrase } from './phrase.ts';
import type { UnitMention } from './phrase-unit.ts';
import { isSigned, markSignedSeries, roleOf } from './roles.ts';
import type { Sheet } from './sheet.ts';
import { COUNT_OF_THINGS } from './vocabulary/columns.ts';
import { IN_BILLIONS, senseOfUnit } from './vocabulary/metrics.ts';

type Source = NonNullable<CellObservation['unitSource']>;

export const isBare = ({ figure }: Entry): boolean => figure.unit === null;

export function giveUnit(entry: Entry, unit: string, source: Source, rule: string = source): void {
  const { figure } = entry;
  // `11.9M` under megabytes is not millions of them.
  if (/[kKMG]$/.test(figure.text) && /^[KMGT]i?B/.test(unit)) return;
  // `14.9 K` under Kelem/s has been scaled once already.
  const prefix = /^[kKMG](?=[a-z]{3})/.exec(unit)?.[0];
  figure.unit = prefix && figure.text.toUpperCase().endsWith(prefix.toUpperCase()) ? unit.slice(1) : unit;
  figure.unitSource = source;
  entry.unitRule = rule;
}

function giveMention(entry: Entry, { unit, scale }: UnitMention, source: Source): void {
  giveUnit(entry, unit, source);
  const { figure } = entry;
  const power = SCALES.get(scale ?? '');
  if (scale && power !== undefined && !/\p{L}$/u.test(figure.text)) scaleBy(figure, power, scale);
}

function scaleBy(figure: CellObservation, power: number, symbol: string): void {
  figure.value = shift(figure.value, power);
  figure.resolution = shift(figure.resolution, power);
  figure.text += ` ${symbol}`;
  if (figure.error) figure.error = shift(figure.error, power);
  if (figure.range) figure.range = [shift(figure.range[0], power), shift(figure.range[1], power)];
}

/** `10,371,582 / 6.9 ms` beside or below `10,446,450 cycles / 7.0 ms`. */
function fromLikeCells(cells: Entry[][]): void {
  const lists = cells
    .map((cell) => cell.filter(isMain))
    .filter((list) => list.length > 1 && list[0]?.stage === list.at(-1)?.stage);
  for (const scope of [({ series }: Entry) => series, ({ figure }: Entry) => figure.row]) {
    const shapes = groupBy(lists, (list) => `${list.map(scope)[0]} ${list.length} ${list.at(-1)?.figure.unit}`);
    for (const like of shapes.values()) {
      const model = like.find((list) => list.every(({ figure }) => figure.unitSource === 'cell'));
      for (const entry of like.flat().filter(isBare)) {
        const unit = model?.[entry.place]?.figure.unit;
        if (unit) giveUnit(entry, unit, 'column');
      }
    }
  }
}

/** In `840 / 9.5 ms` the first is a count, and in `451.5 / 47%` no percentage. */
function lends(donor: CellObservation, bare: CellObservation, acrossArrow: boolean): boolean {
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
    const written = main.filter(({ figure }) => figure.unitSource === 'cell');
    const across = written.find(({ place, stage }) => place === entry.place && stage !== entry.stage);
    const trailing = written.find(
      ({ place, stage }) => stage === entry.stage && (place > entry.place || entry.place < 0),
    );
    const donor = (across ?? trailing)?.figure;
    if (named) giveMention(entry, named, 'header');
    else if (
      !across &&
      entry.place === 0 &&
      entry.own.unit &&
      /^[^(]* \/ /.test(entry.own.folded) &&
      !/\d \/ /.test(entry.own.folded) &&
      donor?.unit !== entry.own.unit.unit
    )
      giveMention(entry, entry.own.unit, 'header');
    else if (donor?.unit && lends(donor, entry.figure, across !== undefined)) giveUnit(entry, donor.unit, 'cell');
  }
}

/** `1234 ± 2%` under `ns/op` is a time with a relative error, not a percentage. */
function correctRelativeError({ figure, own }: Entry): void {
  if (figure.unit !== '%' || figure.error === undefined || own.derived) return;
  const named =
    own.unit !== null
      ? own.unit.unit !== '%'
      : own.sense !== null && !['utilization', 'percentage', 'accuracy'].includes(own.sense.metric);
  if (!named && figure.value <= 100) return;
  figure.error = Number(((figure.error * figure.value) / 100).toPrecision(12));
  figure.text = figure.text.replace(/ ±.*/, '');
  figure.unit = null;
  figure.unitSource = null;
}

/** `13.7 B` of instructions or misses is billions, and so it is below `456M`. */
function correctBillions({ figure, own, series }: Entry, inMillions: Set<number>): void {
  const isCount = inMillions.has(series) || (!own.derived && IN_BILLIONS.test(own.core));
  if (figure.unit !== 'B' || own.unit || !isCount) return;
  figure.unit = figure.unitSource = null;
  scaleBy(figure, 9, 'B');
}

/** `60 MB` under `Transfer/sec` is a rate. */
function correctRate({ figure, own }: Entry): void {
  if (dimensionOf(figure.unit) === 'memory' && /\/s(?:ec)?$/i.test(own.unit?.unit ?? '')) figure.unit += '/s';
}

/** `Lookups (qps)` under `Before (ms)`: the row says that it is the one rate among times, or the other way round. */
function isOddRow(header: Phrase, label: Phrase): boolean {
  const metrics = [header, label].map(({ unit }) => senseOfUnit(unit?.unit ?? null)?.metric);
  return (
    label.unit?.setting === 'marked' && !header.sense && metrics.includes('time') && metrics.includes('throughput')
  );
}

/** The `(s)` of `Bit(s)` and `Stream(s)`, over whole numbers. */
const isPlural = ({ own, figure }: Entry): boolean =>
  /[a-z]\(s\)$/.test(own.written) && own.sense?.metric !== 'time' && !own.statistic && figure.resolution >= 1;

function fromPhrases(sheet: Sheet, entry: Entry): void {
  const { own, cross, figure } = entry;
  const [ownSource, crossSource]: [Source, Source] =
    sheet.layout === 'metric-per-row' ? ['row', 'header'] : ['header', 'row'];
  const rowUnit = sheet.rowUnits[figure.row];
  const header = sheet.headers[figure.column];
  if (header?.derived && header.unit) return giveMention(entry, header.unit, 'header');
  // A ratio of times is no time, and a bare change may be a difference or a percentage.
  if (entry.derived && !(own.derived && own.unit) && figure.role !== 'value') return;
  if (entry.derived?.role === 'ratio' && !own.derived) return;
  if (rowUnit && !header?.unit) giveUnit(entry, rowUnit, 'row');
  else if (cross.unit && crossSource === 'row' && isOddRow(own, cross)) giveMention(entry, cross.unit, 'row');
  else if (own.unit && !isPlural(entry)) giveMention(entry, own.unit, ownSource);
  else if (cross.unit && (cross.unit.setting === 'marked' || crossSource === 'header'))
    giveMention(entry, cross.unit, crossSource);
}

/** Whether the words over or beside a number leave room for a unit: "calls" is not in ms. */
export function admits({ own, cross }: Entry, unit: string): boolean {
  // A row's label names its metric when it is little else: "throughput" or "kernel calls", but not "low memory mode".
  const isCount = cross.sense?.metric === 'count' && cross.sense.better === null;
  const sense = own.sense ?? (cross.sense && cross.core.split(' ').length <= (isCount ? 2 : 1) ? cross.sense : null);
  // `Cores` and `threads` are counts, even where they were measured and have fractions.
  if (!sense) return own.setting !== 'knob' || !COUNT_OF_THINGS.test(own.core);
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
  const sizes = Float64Array.from(written, ({ figure }) => Math.abs(figure.value)).sort();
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
  all.every((entry) => !isBare(entry) || (entry.figure.row < first.figure.row && !entry.cross.sense));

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
      (entry) => entry.figure.unitSource === 'cell' && (entry.derived || isValue(entry) || entry.figure.unit === 'x'),
    );
    const dimension = unanimous(written.map(({ figure }) => dimensionOf(figure.unit)));
    // Zero is the same in any unit of the column.
    for (const entry of dimension && written[0]?.figure.unit !== 'x' ? like : [])
      if (isBare(entry) && entry.figure.value === 0) giveUnit(entry, written[0]?.figure.unit ?? '', 'column');
    const unit = unanimous(written.map(({ figure }) => figure.unit));
    if (unit === null || (knownUnit(unit) === null && !unit.includes('/'))) continue;
    // One ratio among bare values is a remark on them.
    const relative = (unit === 'x' || unit === '%') && !like[0]?.derived;
    if (relative && written.length * 2 < like.length && written[0] !== like[0]) continue;
    // A unit is written first and then left off. One that turns up only at the foot belongs to its own rows.
    const namesUnit = written[0]?.cross.sense?.metric === senseOfUnit(unit)?.metric;
    if (!like[0]?.derived && (namesUnit || written.length * 2 < like.length) && standsAtFoot(written, like)) continue;
    const [reaches, first] = [reachOf(written, unit, relative), written[0]?.figure];
    for (const entry of like.filter(isBare)) {
      const { row, column, value } = entry.figure;
      // Along a row, a bare number under another header is as often a count as a percentage.
      if (relative && column !== first?.column && !entry.cross.side && entry.figure.resolution >= 1) continue;
      // A unit is seldom left off before it was written, so there the number must look the part.
      const fits = reaches(value) && (row >= (first?.row ?? 0) || near(value, first?.value ?? 0, 5));
      if (entry.derived || (fits && (entry.own.sense || admits(entry, unit)))) giveUnit(entry, unit, 'column');
    }
  }
}

export const spelledUnit = (unit: string): string => parseQuantity(`1 ${unit}`, 'point')?.unit ?? unit;

/** A declared unit, and the one in a header's brackets that the cell's own brackets answer: `8 ms (356)` under `time (GF/s)`. */
function fromDeclaration(entry: Entry): void {
  const { declared, aside, cell, own, cross } = entry;
  if (!isBare(entry)) return;
  if (declared.unit && !aside)
    return giveUnit(entry, spelledUnit(declared.unit), declared.byHint ? 'hint' : 'header', 'declared');
  const written = aside && cell.parts.length === 2 ? cell.parts[0]?.quantity.unit : null;
  const mention =
    written &&
    [...own.units, ...cross.units].find(
      ({ unit, setting }) => setting === 'marked' && dimensionOf(unit) !== dimensionOf(written),
    );
  if (mention) giveMention(entry, mention, 'header');
}

/** Gives the entries that stand. A bare number in brackets, or after one with a unit, is of something unknown. */
export function resolveUnits(sheet: Sheet, cells: Entry[][]): Entry[] {
  const compound = cells.filter((cell) => cell.length > 1);
  for (const cell of cells) cell.forEach(fromDeclaration);
  fromLikeCells(compound);
  compound.forEach(fromOwnCell);
  const entries = cells.flatMap((cell) =>
    cell.length === 1
      ? cell
      : cell.filter((entry) => !isBare(entry) || !(entry.aside || (entry.place > 0 && !isBare(cell[0] ?? entry)))),
  );
  const inMillions = new Set(
    entries.flatMap((entry) => (isBare(entry) && /\dM$/.test(entry.figure.text) ? entry.series : [])),
  );
  for (const entry of entries) {
    correctRelativeError(entry);
    correctRate(entry);
    correctBillions(entry, inMillions);
    entry.figure.role = roleOf(entry);
    if (isBare(entry) && entry.declared.unit !== null) fromPhrases(sheet, entry);
  }
  fromSeries(entries);
  for (const entry of entries) {
    entry.figure.role = roleOf(entry);
    if (isBare(entry) && entry.figure.role === 'ratio') giveUnit(entry, 'x', 'header');
  }
  markSignedSeries(entries);
  return entries;
}
