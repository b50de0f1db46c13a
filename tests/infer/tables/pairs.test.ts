import { describe, expect, test } from 'vitest';
import { pairsOf, read, rowOf } from './support.ts';

const SIDES = [
  ['before', 'after'],
  ['Previous', 'New'],
  ['old', 'new'],
  ['fusion off', 'fusion on'],
  ['baseline', 'candidate'],
  ['without cache', 'with cache'],
  ['PRE', 'POST'],
  ['main', 'PR'],
  ['before (3f2a9c1)', 'after (9c1d2e4)'],
  ['previous', 'current'],
  ['current', 'candidate'],
  ['baseline', 'tiled'],
  ['v1', 'v2'],
  ['avant', 'après'],
  ['vorher', 'nachher'],
  ['优化前', '优化后'],
  ['変更前', '変更後'],
];

describe.each(SIDES)('%s and %s', (before, after) => {
  test('as columns', async () =>
    expect(pairsOf(await read(`case | ${before} | ${after}`, 'a | 9 ms | 7 ms'))).toEqual([[9, 7]]));
  test('as rows', async () =>
    expect(pairsOf(await read('case | time', `${before} | 9 ms`, `${after} | 7 ms`))).toEqual([[9, 7]]));
});

test.each([
  ['after on the left', ['case | now | baseline', 'a | 7 ms | 9 ms'], [[9, 7]]],
  [
    'each metric with its own',
    ['case | read before | write before | read after | write after', 'a | 1 ms | 2 ms | 3 ms | 4 ms'],
    [
      [1, 3],
      [2, 4],
    ],
  ],
  ['units of one dimension', ['case | before | after', 'a | 1.2 s | 900 ms'], [[1.2, 900]]],
  [
    'rows within their group',
    ['kernel | build | ms', 'a | old | 9', 'a | new | 7', 'b | old | 5', 'b | new | 4'],
    [
      [9, 7],
      [5, 4],
    ],
  ],
  [
    'rows under sections',
    ['build | ms', '**a** | ', 'old | 9', 'new | 7', '**b** | ', 'old | 5', 'new | 4'],
    [
      [9, 7],
      [5, 4],
    ],
  ],
  ['a header that gives both sides', ['case | cycles before/after', 'a | 96 / 80'], [[96, 80]]],
  [
    'a speed-up that follows from two columns',
    ['case | scalar | vector | speedup', 'a | 9.0 ms | 4.5 ms | 2.00×'],
    [[9, 4.5]],
  ],
  [
    'several changes from one base',
    ['case | base | tiled | Δ | fused | Δ', 'a | 10.0 ms | 9.0 ms | −10% | 8.0 ms | −20%'],
    [
      [10, 9],
      [10, 8],
    ],
  ],
  ['not across dimensions', ['case | before | after', 'a | 900 cycles | 7 ms'], []],
  ['not across a gap', ['case | before | after', 'a | OOM | 7 ms'], []],
  ['not rivals', ['case | ours | theirs', 'a | 9 ms | 7 ms'], []],
  ['not a rival of an old version', ['case | old emulator | hardware', 'a | 9 ms | 7 ms'], []],
  ['not repeats', ['case | run 1 | run 2', 'a | 9 ms | 7 ms'], []],
  ['not lists of runs', ['case | before | after', 'a | 9.1 / 9.2 ms | 7.1 / 7.2 ms'], []],
  ['not a target', ['case | baseline | target', 'a | 9 ms | 7 ms'], []],
  ['not a speed-up that does not follow', ['case | scalar | vector | speedup', 'a | 9.0 ms | 4.5 ms | 3.10×'], []],
  ['not "on" without "off"', ['case | on battery | on mains', 'a | 9 ms | 7 ms'], []],
])('%s', async (_, rows, pairs) => expect(pairsOf(await read(...rows))).toEqual(pairs));

describe('the direction of a ratio or delta comes from its operands', () => {
  test.each([
    ['case | before | after | Δ', 'a | 10.0 ms | 11.4 ms | +14%', '14 % ↓ delta'],
    ['case | before | after | Δ', 'a | 10.61 ms | 10.00 ms | +6.1%', '6.1 % ↑ delta'],
    ['case | before | after | Δ', 'a | 10.0 ms | 11.4 ms | +50%', '50 % delta'],
    ['case | before | after | Δ', 'a | 10.0 ms | 11.4 ms | +1.4', '1.4 ms ↓ delta'],
    ['case | before | after | ratio', 'a | 10.0 ms | 5.0 ms | 0.50', '0.5 x ↓'],
    ['case | before | after | ratio', 'a | 10.0 ms | 5.0 ms | 2.00', '2 x ↑'],
    ['case | before | after | improvement', 'a | 500 MB | 300 MB | −40%', '-40 % ↓ delta'],
    ['case | BLAS | ours | vs BLAS', 'a | 10.0 ms | 5.0 ms | 2.00×', '2 x ↑'],
    ['case | BLAS | ours | ratio', 'a | 10.0 ms | 5.0 ms | 2.00×', '2 x ↑'],
    ['case | red | blue | ratio', 'a | 10.0 ms | 5.0 ms | 2.00×', '2 x'],
  ])('%s: %s', async (header, row, wanted) => expect(rowOf(await read(header, row)).at(-1)).toBe(wanted));

  test('and a speed-up gives theirs', async () => {
    expect(rowOf(await read('case | baseline | candidate | speedup', 'a | 150.0 | 300.0 | 2.00×'))).toEqual([
      '150 ↑',
      '300 ↑',
      '2 x ↑',
    ]);
  });
});

test.each([
  ['case | emulator before | emulator after | hardware', 'a | 20 cycles | 16 cycles | 15 cycles'],
  ['constant | old | new', 'dispatch cost | 20 cycles | 16 cycles'],
])('%s is a change with no verdict', async (header, row) => {
  const found = await read(header, row);
  expect([pairsOf(found), found.observations[1].better]).toEqual([[[20, 16]], null]);
});

describe('spread', () => {
  test('min and max surround the median of their own side, so that overlap is noise', async () => {
    const found = await read(
      'case | old med | new med | old min | new min | old max | new max',
      'a | 12.4 ms | 11.6 ms | 8.0 ms | 8.3 ms | 18.1 ms | 19.8 ms',
    );
    const [before, after] = found.observations;
    expect(found.columns.map(({ spreadOf }) => spreadOf)).toEqual([null, null, null, 1, 2, 1, 2]);
    expect(found.observations.map(({ side }) => side)).toEqual([
      'before',
      'after',
      'before',
      'after',
      'before',
      'after',
    ]);
    expect([before.range, after.range]).toEqual([
      [8, 18.1],
      [8.3, 19.8],
    ]);
  });

  test('best and worst are placed by their values', async () => {
    const { columns } = await read('case | best | median | worst', 'a | 90 fps | 60 fps | 30 fps');
    expect(columns.map(({ statistic }) => statistic)).toEqual([null, 'max', 'median', 'min']);
  });

  test.each([
    ['case | mean (ms) | ±', 'a | 10.5 | 0.5', 0.5],
    ['case | mean | stddev', 'a | 10.5 ms | 500 µs', 0.5],
    ['case | mean | CV', 'a | 10.0 ms | 5%', 0.5],
    ['case | drop | SE | z', 'a | 10.5 | 0.5 | 21.0', 0.5],
    ['case | time | Error', 'a | 10.5 ms | 0.001', undefined],
  ])('%s', async (header, row, error) => expect((await read(header, row)).observations[0].error).toBe(error));
});

test('a commit comes after its parent', async () =>
  expect(pairsOf(await read('case | parent | commit', 'a | 12 ms | 9 ms'))).toEqual([[12, 9]]));

test.each(['durée prédite', 'valeurs attendues', 'vorhergesagt'])('"%s" heads a reference', async (header) =>
  expect((await read(`case | ${header} | ours`, 'a | 12 ms | 9 ms')).columns[1].role.value).toBe('bound'),
);

test('a change that fits two bases is from the one that is called the baseline', async () => {
  const both = await read(
    'Job | baseline | red | delta | blue | delta',
    'a | 200.0 ms | 200.4 ms | +0.2% | 150.0 ms | -25.0%',
  );
  expect(pairsOf(both)).toEqual([
    [200, 200.4],
    [200, 150],
  ]);
});

test('a column of changes gives every row the same base, whatever the headers suggest', async () => {
  const steps = await read(
    'metric | start | v1 | v2 | Δ',
    'wall (s) | 200 | 120 | 150 | −25.0%',
    'latency (ms) | 80 | 30 | 40 | −50.0%',
    'heap (GB) | 6.5 | 17.5 | 15.5 | +9.0 GB',
  );
  expect(pairsOf(steps)).toEqual([
    [200, 150],
    [80, 40],
    [6.5, 15.5],
  ]);
});
