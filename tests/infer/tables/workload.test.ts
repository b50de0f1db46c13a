import { describe, expect, test } from 'vitest';
import { read, rowOf } from './support.ts';

describe('numbers that were given are labels', () => {
  test.each([
    ['an amount left of the results', ['repo | files | time (s)', 'a | 1,234 | 1.5', 'b | 877 | 2.5']],
    ['a round amount right of them', ['case | time (s) | requests', 'a | 1.5 | 200', 'b | 2.5 | 1000']],
    ['a named knob', ['case | time (s) | max_tokens', 'a | 1.5 | 77', 'b | 2.5 | 91']],
    ['a count of runs', ['case | time (s) | measured runs', 'a | 1.5 | 7', 'b | 2.5 | 9']],
    ['a numbered thing', ['case | PR # | time (s)', 'a | 4711 | 1.5', 'b | 4719 | 2.5']],
    ['a fractional setting', ['case | alpha | sparsity | time (s)', 'a | 0.5 | 50% | 1.5', 'b | 0.75 | 90% | 2.5']],
    ['a version', ['case | Python | time (s)', 'a | 3.11 | 1.5', 'b | 3.12 | 2.5']],
    ['a timeout', ['case | timeout | time (s)', 'a | 30 s | 1.5', 'b | 60 s | 2.5']],
    ['a fixed duration', ['case | duration | p99 (s)', 'a | 30 s | 1.5', 'b | 30 s | 2.5']],
    ['the size of an input', ['file | size | time (s)', 'a | 631 KB | 1.5', 'b | 2.2 MB | 2.5']],
    [
      'effort and lines of source',
      ['fix | effort | lines | time (s)', 'a | 2 h | 120-140 | 1.5', 'b | 3 h | 55 | 2.5'],
    ],
    ['a constant', ['case | fanout | time (s)', 'a | 7 | 1.5', 'b | 7 | 2.5', 'c | 7 | 3.5']],
    ['a round sweep', ['case | fanout | time (s)', 'a | 10 | 1.5', 'b | 50 | 2.5', 'c | 300 | 3.5']],
  ])('%s', async (_, rows) => expect(rowOf(await read(...rows))).toEqual(['1.5 s ↓']));

  test('in a list of results, when they are the same throughout', async () => {
    const list = await read('metric | old | new', 'requests | 200 | 200', 'files | 31 | 17', 'time | 3 s | 2 s');
    expect([rowOf(list, 0), rowOf(list, 1)]).toEqual([[], ['31', '17']]);
  });
});

test.each([
  ['calls in a profile', ['kernel | calls | time (s)', 'a | 10 | 1.5', 'b | 20 | 2.5', 'c | 40 | 3.5'], '10'],
  ['an uneven amount right of the results', ['case | time (s) | rows', 'a | 1.5 | 217', 'b | 2.5 | 93'], '217'],
  ['an amount with no other result', ['case | tokens', 'a | 100', 'b | 200'], '100'],
  ['a constant peak', ['run | peak active | time (s)', 'a | 4 | 1.5', 'b | 4 | 2.5', 'c | 4 | 3.5'], '4'],
])('%s stays a result', async (_, rows, wanted) => expect(rowOf(await read(...rows))).toContain(wanted));

test.each(['Result', 'Value', 'Status', 'Notes', ''])(
  'a unit written once serves a column headed "%s"',
  async (header) =>
    expect(rowOf(await read(`case | ${header}`, 'a | 18.014 ms', 'b | 6.783'), 1)).toEqual(['6.783 ms ↓']),
);

test('but not a row that names another metric', async () =>
  expect(rowOf(await read('item | value', 'step | 18.014 ms', 'final loss | 6.783'), 1)).toEqual(['6.783 ↓']));

test.each([
  ['case | time | status', 'failed', 'invalid'],
  ['case | time | result', '❌ crashed (signal 11)', 'invalid'],
  ['case | time | status', 'OOM', 'invalid'],
  ['case | time | status', 'FAIL', null],
  ['case | time | status', 'failed to improve', null],
  ['case | time | verdict', 'failed', null],
  ['gate | time | status', 'failed', null],
])('under %s, "%s" makes the row %s', async (header, status, wanted) => {
  const { observations } = await read(header, 'a | 9 ms | ok', `b | 6 ms | ${status}`);
  expect(observations.map((one) => one.void)).toEqual([null, wanted]);
});

test.each([
  [['component | spec', 'RAM | 64 GB', 'clock | 3.2 GHz']],
  [['item | value', 'GPU | RTX 4090', 'driver | 550.54', 'CUDA | 12.4', 'RAM | 64 GB']],
])('%j describes a machine, and holds no result', async (rows) =>
  expect((await read(...rows)).observations).toEqual([]),
);

test('a factor is a ratio, and not a time', async () =>
  expect(rowOf(await read('case | before | after | factor', 'a | 12 ms | 4 ms | 3.0')).at(-1)).toBe('3 x ↑'));
