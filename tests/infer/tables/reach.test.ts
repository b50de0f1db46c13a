import { describe, expect, test } from 'vitest';
import { MOST_CELLS } from '../../../src/infer/tables/unread.ts';
import { read, readNote, readText, rowOf, table } from './support.ts';

describe('a unit reaches', () => {
  test.each([
    [
      'the values from over the row labels',
      ['Query time (s) | ours | theirs', 'Q1 | 1.5 | 2.5'],
      ['1.5 s ↓', '2.5 s ↓'],
    ],
    ['a ceiling beside the results', ['case | GB/s | roofline', 'a | 71.5 | 90.5'], ['71.5 GB/s ↑', '90.5 GB/s ↑']],
    ['both sides of "vs"', ['case | gap', 'a | 1.25 vs 1.75 ms'], ['1.25 ms ↓', '1.75 ms ↓']],
    ['a cell that opens with a statistic', ['case | result', 'a | median 3.2 ms'], ['3.2 ms ↓']],
    ['no count from the bytes beside it', ['copy | seen', 'a | 17 / 136 B'], ['17', '136 B ↓']],
    ['no value from over sizes', ['Buffer (KB) | ours', '64 | 1.5', '128 | 2.5'], ['1.5']],
    [
      'no count from a time at the foot',
      [
        'step | old | new',
        'encode | 1785 | 221',
        'decode | 1349 | 99',
        'flush | 76 | 70',
        'wall time | 2000 ms | 950 ms',
      ],
      ['1785', '221'],
    ],
    [
      'no factor from a cost per item',
      ['area | per call | growth', 'a | 84ms | 1.28', 'b | 69ms | 2.61'],
      ['84 ms ↓', '1.28'],
    ],
  ])('%s', async (_, rows, wanted) => expect(rowOf(await read(...rows))).toEqual(wanted));

  test('the values from a caption that opens with a statistic', async () =>
    expect(rowOf(await readText(`${table('case | ours', 'a | 2051')}\nMedian ops/s over five runs.`))).toEqual([
      '2051 ops/s ↑',
    ]));

  test('no end-to-end time that is shorter than its first part', async () => {
    const text = `Times in ms.\n\n${table('case | TTFT | E2E', 'a | 9100.5 | 21.5')}`;
    expect(rowOf(await readText(text))).toEqual(['9100.5 ms ↓', '21.5 ↓']);
  });
});

test('a table past the budget of cells is left unread, with a warning, and the next is read', async () => {
  const row = Array(200).fill('1').join('|');
  const rows = Array(MOST_CELLS / 200 + 2).fill(row);
  const { tables, diagnostics } = await readNote(`${table(...rows)}\n${table('case | ms', 'a | 2.5')}`);
  expect(tables.map(({ observations }) => observations.length)).toEqual([0, 1]);
  expect(diagnostics).toMatchObject([{ rule: 'render', line: 1, message: expect.stringContaining('250,000 cells') }]);
});
