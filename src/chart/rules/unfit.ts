/** Tables that get no chart, whatever their panels would be. */
import type { Table } from '../../model/table.ts';
import type { Objection } from './worth.ts';

const MOST_VALUES = 2000;

export const TABLE_OBJECTIONS: Objection<Table>[] = [
  { name: 'the author wants none', applies: ({ hint }) => hint.chart === 'none' },
  { name: 'the numbers are in doubt', applies: ({ doubt }) => doubt !== null },
  {
    name: 'a long table folded into two halves, side by side',
    applies: ({ columns }) => {
      const [first, ...others] = columns;
      return (
        Boolean(first?.header) && first?.role !== 'measure' && others.some(({ header }) => header === first?.header)
      );
    },
  },
  { name: 'too few or too many values', applies: ({ observations: { length } }) => length < 2 || length > MOST_VALUES },
];
