/** Whole numbers that say how much work was given, and not what came of it. */
import type { Quantity } from '../../model/quantity/quantity.ts';
import type { Cell } from './cell.ts';
import type { Phrase } from './phrase.ts';
import { isNumeric, isPowerOfTwo, isResultUnit, isRound, type Profile } from './profile.ts';
import { WORKLOAD } from './vocabulary/columns.ts';
import { impliedDirection } from './vocabulary/directions.ts';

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
  (namesResult(column.header) || column.numbers.some(({ unit }) => unit !== '%' && isResultUnit(unit)));

/** The columns that plainly hold results: a time, a rate, a size in memory. */
export const plainResults = (columns: Profile[]): Profile[] => columns.filter(holdsResults);

export function workloadRole(column: Profile, results: Profile[], leading: boolean): 'size' | 'label' | null {
  const { header, numbers, index } = column;
  const last = results.at(-1);
  if (!last || !isUnmarked(header) || !numbers.every(isPlain)) return null;
  const distinct = new Set(numbers.map(({ value }) => value)).size;
  const chosen = numbers.every(looksChosen);
  const constant = distinct === 1 && numbers.length > 2 && numbers[0]?.value !== 0;
  const precedes = leading && index < last.index;
  const role = precedes && chosen && distinct === numbers.length && distinct > 2 ? 'size' : 'label';
  if (WORKLOAD.test(header.core)) return precedes || constant || (chosen && numbers.length > 1) ? role : null;
  // Where the other headers name cases, an unknown one names a case too.
  const isUnknown =
    !header.sense && !/\d|^(?:peak|final|observed|actual) /.test(header.core) && impliedDirection(header.core) === null;
  const besideMetrics = results.every((result) => namesResult(result.header));
  return precedes && isUnknown && besideMetrics && (constant || (chosen && numbers.length > 2)) ? role : null;
}

/** `Requests | 200 | 200` in a list of results. */
export function isWorkloadRow(label: Phrase, cells: (Cell | undefined)[]): boolean {
  if (!isUnmarked(label) || !WORKLOAD.test(label.core)) return false;
  const numbers = cells.flatMap((cell) => cell?.parts.map(({ quantity }) => quantity) ?? []);
  return numbers.every(
    (number) => isPlain(number) && number.value === numbers[0]?.value && (numbers.length > 1 || looksChosen(number)),
  );
}
