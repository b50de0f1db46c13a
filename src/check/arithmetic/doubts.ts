/** Why a cell that breaks its column's pattern may be right all the same. Such a cell is counted, not reported. */
import type { Observation } from '../../model/table.ts';
import type { Wrong } from './finding.ts';
import type { Pairing, Way } from './operands.ts';
import { HISTORY, OF_PAIRS, OTHER_BASELINE } from './phrases.ts';

export interface Suspect extends Wrong {
  stated: Observation;
  operands: [Observation, Observation];
  cell: string;
  header: string;
  kind: Pairing['kind'];
  way: Way;
}

const DOUBTS: { name: string; holds(suspect: Suspect): boolean }[] = [
  { name: 'the cell names its own baseline', holds: ({ cell }) => OTHER_BASELINE.test(cell) },
  { name: 'the cell quotes an earlier ratio', holds: ({ cell }) => HISTORY.test(cell) },
  { name: 'a median of ratios is not the ratio of the medians', holds: ({ header }) => OF_PAIRS.test(header) },
  {
    name: 'few tables derive a row from other rows, so one agreeing column may be chance',
    holds: ({ way, agreeing }) => way === 'across' && agreeing < 2,
  },
  {
    name: 'an unsigned percentage after a value is mostly its share of a total that the table does not show',
    holds: ({ stated, operands: [a, b], agreeing }) =>
      agreeing < 2 &&
      stated.unit === '%' &&
      /^\d/.test(stated.text) &&
      (a.column === stated.column) !== (b.column === stated.column),
  },
  {
    name: 'one agreeing row does not show that the last digit was taken from these operands',
    holds: ({ stated, results, agreeing, kind }) =>
      agreeing < 2 &&
      kind !== 'declared' &&
      results.some((result) => Math.abs(Math.abs(result) - Math.abs(stated.value)) < stated.resolution * 1.5),
  },
];

export const isDoubtful = (suspect: Suspect): boolean => DOUBTS.some(({ holds }) => holds(suspect));
