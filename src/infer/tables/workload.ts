/** Numbers that say what a run was given, and not what came of it. */
import type { Quantity } from '../../quantity/quantity.ts';
import { dimensionOf } from '../../quantity/units.ts';
import type { Cell } from './cell.ts';
import { textAt, type Grid } from './grid.ts';
import type { Phrase } from './phrase.ts';
import { isNumeric, isPowerOfTwo, isResultUnit, isRound, type Profile } from './profile.ts';
import {
  COUNT_OF_THINGS,
  DIAL,
  EFFORT,
  INPUT_HEADER,
  INPUT_LENGTH,
  OUTPUT_HEADER,
  SET_TIME,
  VALUE_HEADER,
  WORKLOAD,
} from './vocabulary/columns.ts';
import { impliedDirection } from './vocabulary/directions.ts';
import { senseOfUnit } from './vocabulary/metrics.ts';
import { ONLY_SPECIFICATION, SPECIFICATION } from './vocabulary/rows.ts';
import { fold } from './vocabulary/words.ts';

const isPlain = ({ unit, resolution }: Quantity): boolean => unit === null && resolution >= 1;

/** Every number below 100 has two digits or fewer, so it takes more to look chosen. */
const looksChosen = (number: Quantity): boolean =>
  number.value > 0 && (isPowerOfTwo(number) || (isRound(number) && number.value % 10 === 0));

const isUnmarked = (phrase: Phrase): boolean =>
  !phrase.unit && !phrase.derived && !phrase.side && !phrase.statistic && !phrase.stated && !phrase.sense?.better;

const namesResult = ({ unit, sense }: Phrase): boolean => unit !== null || Boolean(sense?.better);

const holdsResults = (column: Profile): boolean =>
  isNumeric(column) &&
  !column.header.setting &&
  !column.header.derived &&
  (namesResult(column.header) ||
    impliedDirection(column.header.core) === 'lower' ||
    column.numbers.some(({ unit }) => unit !== '%' && isResultUnit(unit)));

/** The columns that plainly hold results: a time, a rate, a size in memory. */
export const plainResults = (columns: Profile[]): Profile[] => columns.filter(holdsResults);

const isTiming = ({ header, numbers }: Profile): boolean =>
  ['time', 'throughput'].includes(
    (senseOfUnit(numbers[0]?.unit ?? header.unit?.unit ?? null) ?? header.sense)?.metric ?? '',
  );

export function workloadRole(column: Profile, results: Profile[], leading: boolean): 'size' | 'setting' | null {
  const { header, numbers, index } = column;
  const last = results.at(-1);
  if (!last || !isUnmarked(header) || !numbers.every(isPlain)) return null;
  const distinct = new Set(numbers.map(({ value }) => value)).size;
  const chosen = numbers.every(looksChosen);
  const constant = distinct === 1 && (numbers[0]?.value ?? 0) > (numbers.length > 2 ? 0 : 99) && numbers.length > 1;
  const precedes = leading && index < last.index;
  const role = precedes && chosen && distinct === numbers.length && distinct > 2 ? 'size' : 'setting';
  if (WORKLOAD.test(header.core)) return precedes || constant || (chosen && numbers.length > 1) ? role : null;
  if (OUTPUT_HEADER.test(header.core)) return precedes ? 'setting' : null;
  // Where the other headers name cases, an unknown one names a case too.
  const isUnknown =
    !header.sense && !/\d|^(?:peak|final|observed|actual) /.test(header.core) && impliedDirection(header.core) === null;
  // A count of things beside a time is nearly always of what was fed in.
  if (
    precedes &&
    isUnknown &&
    COUNT_OF_THINGS.test(header.core) &&
    (results.some(isTiming) || numbers.every(({ value }) => value % 4 === 0))
  )
    return role;
  const besideMetrics = results.every((result) => namesResult(result.header));
  return precedes && isUnknown && besideMetrics && (constant || (chosen && numbers.length > 2)) ? role : null;
}

/**
 * Whether bare numbers tell apart rows that the labels to their left do not. Numbers that differ in every row would do
 * so by chance, so they must recur, or else be small and whole.
 */
export function completesKey({ index, numbers, header, texts }: Profile, grid: Grid): boolean {
  const { rows } = grid.block;
  if (texts > 0 || numbers.some(({ unit }) => unit !== null) || impliedDirection(header.core) || index > 3)
    return false;
  const distinctUpTo = (end: number): number =>
    new Set(
      rows.map(({ cells }) =>
        cells
          .slice(0, end)
          .map(({ text }) => text)
          .join('|'),
      ),
    ).size;
  const [without, withIt] = [distinctUpTo(index), distinctUpTo(index + 1)];
  const recurs = numbers.length === rows.length && new Set(numbers.map(({ value }) => value)).size < rows.length;
  const areSmall = numbers.every(({ value, resolution }) => resolution === 1 && value >= 0 && value <= 64);
  return without < withIt && (areSmall || (recurs && withIt === rows.length));
}

/** A setting with a fraction or a unit, left of a result. */
export function isCondition(
  { header, numbers, index }: Profile,
  results: Profile[],
  grid: Grid,
  leading: boolean,
): boolean {
  const later = results.filter((result) => result.index > index);
  const allIn = (dimension: string): boolean =>
    numbers.every(({ unit }) => dimensionOf(unit ?? header.unit?.unit ?? null) === dimension);
  if (
    SET_TIME.test(header.core.split(' ').at(-1) ?? '') &&
    numbers.length > 0 &&
    allIn('time') &&
    numbers.every((one) => isRound(one) && one.resolution >= 1)
  )
    return true;
  if (later.length === 0 || !leading) return false;
  if (INPUT_LENGTH.test(header.core)) return allIn('time');
  if (SET_TIME.test(header.core)) return allIn('time') && numbers.every(isRound);
  if (header.core === 'duration')
    return numbers.length > 1 && numbers.every((one) => looksChosen(one) && one.text === numbers[0]?.text);
  // Round sizes are a sweep, which another rule puts on an axis.
  if (/^(?:file )?size$/.test(header.core))
    return allIn('memory') && !numbers.every(isRound) && INPUT_HEADER.test(grid.headers[0]?.core ?? '');
  return (
    DIAL.test(header.core) &&
    !header.unit &&
    later.every((result) => namesResult(result.header)) &&
    numbers.every(({ unit }) => unit === null || (unit === '%' && !header.reference))
  );
}

/** Hours of work to come, and `120-140` under "lines". */
export const isAboutWork = ({ header, numbers }: Profile): boolean =>
  EFFORT.test(header.core) || (header.core === 'lines' && numbers.some(({ range }) => range));

/** The column that gives a machine's memory, clock and versions. */
export function describesMachine({ header, index, numbers }: Profile, grid: Grid): boolean {
  if (index === 0 || numbers.some(({ unit }) => dimensionOf(unit) === 'time')) return false;
  if (/^spec(?:ification)?s?$/.test(header.core)) return grid.headers.length === 2;
  if (header.core !== '' && !VALUE_HEADER.test(header.core)) return false;
  const labels = grid.block.rows.map((_, row) => fold(textAt(grid, row, 0)));
  const telling = labels.filter((label) => ONLY_SPECIFICATION.test(label) || SPECIFICATION.test(label));
  return (
    telling.length > 2 && telling.length * 3 > labels.length && labels.some((label) => ONLY_SPECIFICATION.test(label))
  );
}

/** `Requests | 200 | 200` in a list of results. */
export function isWorkloadRow(label: Phrase, cells: (Cell | undefined)[]): boolean {
  if (!isUnmarked(label) || !WORKLOAD.test(label.core)) return false;
  const numbers = cells.flatMap((cell) => cell?.parts.map(({ quantity }) => quantity) ?? []);
  return numbers.every(
    (number) => isPlain(number) && number.value === numbers[0]?.value && (numbers.length > 1 || looksChosen(number)),
  );
}
