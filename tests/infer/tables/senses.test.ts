import { describe, expect, test } from 'vitest';
import { pairsOf, read, readText, rowOf, table } from './support.ts';

test.each([
  ['throughput drop', '4.5', '4.5 ↓ delta'],
  ['reciprocal throughput', '0.5', '0.5 ↓'],
  ['misses avoided', '412', '412 ↑ delta'],
  ['errors/s', '3.5', '3.5 errors/s ↓'],
  ['ns/day', '85.2', '85.2 ns/day ↑'],
  ['ms/s', '21.5', '21.5 ms/s'],
  ['jobs / hour', '3,150', '3150 jobs/hour ↑'],
  ['us / call', '8.5', '8.5 µs ↓'],
  ['CPU-s', '12.5', '12.5 s ↓'],
  ['pool time', '240 ms', '240 ms ↓'],
  ['pool', '240 MB', '240 MB'],
  ['start time', '2.5', '2.5'],
  ['low-latency', '2.5', '2.5'],
  ['R2', '2.5', '2.5'],
  ['build 3ff019a', '2.5', '2.5'],
  ['WNS (ns)', '+0.21', '0.21 ns ↑'],
  ['branch misses', '1.5 B', '1500000000 ↓'],
  ['allocations', '48 B', '48 B ↓'],
  ['hot loop', '52 instr', '52 instr ↓'],
  ['asleep', '12 uA', '12 µA ↓'],
  ['accuracy [95% CI]', '41% [37%, 45%]', '41 % ↑'],
  ['% of MKL', '85%', '85 % ↑'],
  ['GC cycles', '85', '85 ↓'],
  ['speed', '830× real time', '830 x'],
  ['disk scaling', '3.5', '3.5 x ↑'],
])('%s over %s', async (header, cell, wanted) =>
  expect(rowOf(await read(`case | ${header}`, `a | ${cell}`))).toEqual([wanted]),
);

test.each([
  ['roughly 40 ms', ['40 ms ↓']],
  ['peak 3 GB', ['3 GB ↓']],
  ['`2, 3, 5, 7`', []],
  ['chunk 3 GB', []],
  ['9.5 (8.5) ms', ['9.5 ms ↓']],
  ['0.2919, 0.5 s', ['0.2919', '0.5 s ↓']],
  ['4.5 ms/帧', ['4.5 ms/帧 ↓']],
  ['0.51 / 0.57 / 0.96 → 1.5×', ['0.51', '0.57', '0.96', '1.5 x']],
  ['1.2 → 1.5×', ['1.2 x', '1.5 x']],
])('the cell %s', async (cell, wanted) => expect(rowOf(await read('case | ours', `a | ${cell}`))).toEqual(wanted));

test('a word for a bound gives one', async () =>
  expect((await read('case | ours', 'a | under 2 s')).observations[0]).toMatchObject({ value: 2, bound: 'upper' }));

test('close whole numbers are runs once one pair cannot be a score', async () => {
  expect(rowOf(await read('case | ours', 'a | 911 / 915', 'b | 1,203 / 1,187'))).toEqual(['911', '915']);
  expect(rowOf(await read('case | ours', 'a | 911 / 915', 'b | 1,187 / 1,203'))).toEqual([]);
});

test('each number of a cell has the metric that its part of the label names', async () =>
  expect(rowOf(await read('case | latency / throughput', 'a | 12.5 / 80.5'))).toEqual(['12.5 ↓', '80.5 ↑']));

test('rows that are each a resource direct a column that names none', async () =>
  expect(rowOf(await read('resource | used', 'LUT | 4,105', 'DSP | 12'))).toEqual(['4105 ↓']));

test('a 99th percentile makes bare statistics costs', async () =>
  expect(rowOf(await read('case | p50 | p99', 'a | 1.5 | 7.5'))).toEqual(['1.5 ↓', '7.5 ↓']));

test('memory on offer is a capacity', async () =>
  expect(rowOf(await read('spec | small | large', 'VRAM | 24 GB | 80 GB', '$/h | 0.5 | 2.5'))).toEqual([
    '24 GB',
    '80 GB',
  ]));

describe('the words above a table', () => {
  const under = async (words: string, ...rows: string[]) => rowOf(await readText(`${words}\n\n${table(...rows)}`));
  test.each([
    ['Speed-up over the plain loop:', '1.5x', '1.5 x ↑'],
    ['Speed relative to the plain loop:', '1.5x', '1.5 x ↑'],
    ['Slowdown with tracing:', '1.5x', '1.5 x ↓'],
    ['Speed of each build:', '1.5', '1.5'],
    ['Sweep (depth 60, tiles/s, best of 5):', '60.5', '60.5 tiles/s ↑'],
    ['Both pass, with these cycle counts:', '4,170', '4170 cycles ↓'],
    ['Median milliseconds of seven runs:', '4.5', '4.5 ms ↓'],
    ['Per call (callgrind):', '417', '417 ↓'],
  ])('%s', async (words, cell, wanted) => expect(await under(words, 'case | ours', `a | ${cell}`)).toEqual([wanted]));
});

describe('a unit', () => {
  test('over the row labels is the values’', async () =>
    expect(rowOf(await read('ms/step | ours', 'norm | 0.5'))).toEqual(['0.5 ms/step ↓']));

  test('reaches the other operand of a change', async () =>
    expect(
      rowOf(await read('case | our GB/s | vendor | delta', 'a | 150 | 100 | +50%', 'b | 156 | 120 | +30%')),
    ).toEqual(['150 GB/s ↑', '100 GB/s ↑', '50 % ↑ delta']));

  test('reaches a rival whose figures follow', async () =>
    expect(rowOf(await read('clip | ours (ms) | other', 'a | 1.5 | 2.5', 'b | 6.5 | 7.5', 'c | 20.5 | 18.5'))).toEqual([
      '1.5 ms ↓',
      '2.5 ms ↓',
    ]));

  test.each([
    ['a score above times', ['page | old', 'Rating | 87', 'TTFB | 81 ms', 'Latency | 95 ms'], '87'],
    ['a row under the header "unit"', ['unit | old', 'ALU | 4.5', 'FPU | 5.5'], '4.5'],
    ['a small count above a time', ['part | old', 'hops taken | 11', 'walk | 900 ns'], '11'],
    ['a row whose label lists dimensions', ['case | old', 'conv (N, H, W) | 4.5', 'pool | 5.5'], '4.5'],
  ])('does not reach %s', async (_, rows, wanted) => expect(rowOf(await read(...rows))).toEqual([wanted]));
});

test.each([
  ['a second setting', ['width | bias | ms', '8 | 0.5 | 1.5', '8 | 0.7 | 2.5', '9 | 0.5 | 3.5'], ['1.5 ms ↓']],
  ['a count of things', ['case | meshes | ms', 'a | 17 | 1.5', 'b | 23 | 2.5'], ['1.5 ms ↓']],
  ['the length of a clip', ['case | audio length | ms', 'a | 21.5 s | 1.5', 'b | 9.5 s | 2.5'], ['1.5 ms ↓']],
  ['a flag', ['case | -j | ms', 'a | 3 | 1.5', 'b | 7 | 2.5'], ['1.5 ms ↓']],
  ['an answer', ['case | checksum | ms', 'a | 4093 | 1.5', 'b | 977 | 2.5'], ['1.5 ms ↓']],
  ['an amount of input', ['case | lines | ms', 'a | 8,383 | 1.5', 'b | 977 | 2.5'], ['1.5 ms ↓']],
])('%s is a label', async (_, rows, wanted) => expect(rowOf(await read(...rows))).toEqual(wanted));

test('a status between two systems voids only the first', async () => {
  const { observations } = await read(
    'n | mine tok/s | mine TTFT ms | status | rival tok/s',
    '8 | 900 | 0.5 | invalid | 57.5',
  );
  expect(observations.map((one) => one.void)).toEqual(['invalid', 'invalid', null]);
});

test('a short name anywhere in a row label gives its machine', async () => {
  const machines = ['Apple M4 Pro', 'i9-14900F'].map((value) => ({ value, source: 'text', line: 1 }));
  const found = await readText(table('case | ms', 'copy, M4, 1t | 1.5', 'copy, i9, 1t | 2.5'), {}, [
    { line: 1, machines },
  ]);
  expect(found.rows.map(({ machine }) => machine)).toEqual(['Apple M4 Pro', 'i9-14900F']);
});

test.each([
  ['opposites with remarks', ['case | on (tiled) | off (scalar)', 'a | 4 ms | 9 ms']],
  ['a change as a factor', ['case | scalar | wide | delta', 'a | 9 ms | 4 ms | 2.25×']],
  ['a change with no header', ['case | plain | tiled | ', 'a | 9 ms | 4 ms | -55.6%']],
  ['pre and post', ['case | pre-fusion | post-fusion (pre-tuning)', 'a | 9 ms | 4 ms']],
  ['a numbered experiment and a candidate', ['case | Experiment 7 | tiled candidate', 'a | 9 ms | 4 ms']],
  [
    'a change against the baseline',
    ['case | small baseline | split | Δ vs small | wide', 'a | 9 ms | 4 ms | -55.6% | 7 ms'],
  ],
])('%s make a pair', async (_, rows) => expect(pairsOf(await read(...rows))).toEqual([[9, 4]]));

test.each([
  [
    ['c1', 'c2', 'c8'],
    [1, 2, 8],
  ],
  [['c1', 'c2', 'c3'], null],
  [['q2', 'q4', 'q8'], null],
])('the rows %s have the settings %s', async (labels, values) =>
  expect((await read('load | ms', ...labels.map((label) => `${label} | 1.5`))).columns[0].values).toEqual(values),
);

test('a footnote after a rate is a mark', async () =>
  expect((await read('case | ours', 'a | 43.5 tok/s²')).observations[0]).toMatchObject({ unit: 'tok/s', mark: '²' }));

test('statistics of one quantity share its unit', async () =>
  expect(rowOf(await read('statistic | ours', 'max | 8.5 ns', 'median | 7.5'), 1)).toEqual(['7.5 ns ↓']));

test('a plus that is called slower is a loss', async () =>
  expect(rowOf(await read('case | Δ', 'a | +58% slower'))).toEqual(['58 % ↓ delta']));

test('a column of falls in a time is of that time', async () =>
  expect(rowOf(await read('case | build time', 'a | -8%', 'b | -9%'))).toEqual(['-8 % ↓ delta']));

test('a heading that calls its comparison confounded is a caveat', async () =>
  expect((await readText(`## Two hosts (confounded)\n\n${table('case | ms', 'a | 1.5')}`)).caveat).toContain(
    'confounded',
  ));

test('two whole numbers under two statistics are values', async () =>
  expect(rowOf(await read('case | p50 / p99', 'a | 27 / 44'))).toEqual(['27', '44']));

test('a signed size among times keeps the times’ unit out of its row', async () =>
  expect(
    rowOf(await read('part | db | file', 'insert | 30 ms | 18 ms', 'flash | +265 KB | 0'), 1).at(-1),
  ).not.toContain('ms'));

test('a row that is a subtraction leaves the times their direction', async () =>
  expect(rowOf(await read('part | ms', 'copy | 2.5', 'move | 3.5', 'copy − move | −1.0'))).toEqual(['2.5 ms ↓']));

test('thousands under "kernel", right of a result, are a result', async () =>
  expect(rowOf(await read('case | cycles | kernel', 'a | 11,438 | 10,777'))).toEqual(['11438 cycles ↓', '10777']));

test('a column headed × is what the caption calls it', async () => {
  const text = `With the speed-up of each:\n\n${table('case | ms | ×', 'a | 1.5 | 1.70')}`;
  expect(rowOf(await readText(text))).toEqual(['1.5 ms ↓', '1.7 x ↑']);
});

test('a letter with a unit of time is a result, and no setting', async () =>
  expect(rowOf(await read('case | C (ms) | Go (ms)', 'a | 3429 | 5039'))).toEqual(['3429 ms ↓', '5039 ms ↓']));

test('one pair of columns lends no unit to another', async () =>
  expect(
    rowOf(await read('case | GPU before | GPU after | CPU before | CPU after', 'a | 8.5 | 2.5 | 3.5 ms | 3.1')),
  ).toEqual(['8.5', '2.5', '3.5 ms ↓', '3.1 ms ↓']));

test('millions with a fraction are no setting, whatever their header', async () =>
  expect(rowOf(await read('case | typed | core', 'a | 262.5M | 309.5M'))).toEqual(['262500000', '309500000']));
