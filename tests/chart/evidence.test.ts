/** A chart needs evidence that its figures are comparable results, and each further panel must say something new. */
import { describe, expect, test } from 'vitest';
import { loadFiles } from '../support/notebook.ts';
import { marksOf, plansFor, remarksOf, table, verdictsOf } from './support.ts';

const valuesOf = (plan) => marksOf(plan).map(({ value }) => value);
const tableOf = async (markdown) => (await loadFiles({ 'a.md': markdown })).notebook.notes.get('a.md').tables[0];

test.each([
  [
    'a wall of bars',
    table(
      'Job | aa (ms) | bb (ms) | cc (ms)',
      ...[...'abcdefghijklmnop'].map((job, at) => `${job} | ${at + 1}.5 | 7.5 | 9.0`),
    ),
  ],
  ['marks out of five', table('Idea | P | Q', 'fuse | **5** | 2', 'tile | 3 | 4', 'pack | 1 | 3')],
  ['differences with no unit', table('Case | Max diff', 'a | 0.00021', 'b | 0.00048', 'c | 0.00097')],
  [
    'a list of unlike quantities',
    table('Metric | Value', 'Total time | 9,100 ms', 'Time per call | 3,030 ms', 'Calls | 3', 'Heap | 40 MB'),
  ],
  [
    'figures from a formula',
    table('Tile | Memory (formula)', 'small | 16.2 KiB', 'wide | **28.4 KiB**', 'tall | 52.1 KiB'),
  ],
  ['figures from papers', table('Paper | Speedup', 'Ash 2021 | 1.7×', 'Birch 2023 | 1.2×', 'Cedar 2024 | 2.4×')],
  [
    'the times of events',
    table('Event | Old (ms) | New (ms)', 'boot | 10.5 | 12.5', 'ready | 48.0 | 61.0', 'done | 92.0 | 99.0'),
  ],
])('no chart for %s', async (_, markdown) => {
  expect(await plansFor(markdown)).toEqual([]);
});

describe('a further panel', () => {
  test.each([
    [
      'a mean that is the total over the calls',
      'Method | Total (ms) | Calls | Mean (ms)',
      'a | 900.0 | 3 | 300.0',
      'b | 500.0 | 250 | 2.000',
      'c | 120.0 | 10 | 12.00',
    ],
    [
      'a rate that is the inverse of the median',
      'Store | ops/s | p50 (µs) | p99 (µs)',
      'a | 2000 | 500 | 610',
      'b | 8000 | 125 | 990',
      'c | 1250 | 800 | 870',
    ],
    [
      'a share of coarse figures',
      'Part | Heap (MB) | Share',
      'a | 750.5 | **96.6%**',
      'b | 26.4 | 3.4%',
      'c | 0.1 | <0.1%',
    ],
    ['a cost that barely differs', 'Build | ms | Heap (MB)', 'a | 14 | 500', 'b | 80 | 515', 'c | 60 | 510'],
    ['a speed with the same winner', 'Threads | tok/s | Wait (ms)', '1 | 60 | 90', '2 | 80 | 41', '4 | 140 | 35'],
  ])('is not drawn for %s', async (_, ...rows) => {
    const plans = await plansFor(table(...rows));
    expect(plans.map(({ why }) => why.rule === 'overview')).toEqual([false]);
  });

  test('is drawn for a speed with another winner', async () => {
    const plans = await plansFor(table('Threads | tok/s | Wait (ms)', '1 | 60 | 35', '2 | 80 | 41', '4 | 140 | 90'));
    expect(plans.map(({ metric }) => metric)).toEqual(['throughput', 'time']);
  });

  test('shows that the time stood still while a size fell', async () => {
    const sweep = table('Tile | traffic | ms', '128 | 62.9 MB | 56.3', '256 | 29.4 MB | 55.4', '512 | 12.6 MB | 55.1');
    const plans = await plansFor(`The traffic falls to 12.6 MB, and the time stays at 55.1 ms.\n\n${sweep}`);
    expect(plans.map(({ metric }) => metric).sort()).toEqual(['memory', 'time']);
  });
});

describe('only what the author compares is compared', () => {
  test('two operations are not divided by each other', async () => {
    const [plan] = await plansFor(table('Set | add (ns) | find (ns)', 'a | 26 | 23', 'b | 900 | 1100', 'c | 85 | 90'));
    expect(valuesOf(plan)).toEqual([26, 23, 900, 1100, 85, 90]);
  });

  test('a plain ratio of two columns is drawn as written, with no verdict', async () => {
    const [plan] = await plansFor(
      table('Job | red | blue | ratio', 'a | 9.00 µs | 10.0 µs | 0.90×', 'b | 8.00 ms | 4.00 ms | 2.00×'),
    );
    expect([remarksOf(plan), verdictsOf(plan)]).toEqual([['0.90×', '2.00×'], []]);
  });

  test.each([
    [
      'a third row beside a before and an after',
      ['Build | ms', 'Before batching | 12.0', 'After batching | 9.0', 'otherdb | 15.0'],
      ['better'],
    ],
    ['a library beside a baseline', ['Build | ms', 'baseline | 12.0', 'tiled | 9.0', 'cuBLAS | 2.0'], ['better']],
    ['one program over another', ['Contest | Speedup', 'red / blue | 1.40×', 'red / green | 1.90×'], []],
    ['a larger problem', ['N | ms | Speedup', '64 | 1.00 | 2.00×', '128 | 2.00 | 1.00×', '256 | 5.00 | 0.40×'], []],
  ])('%s gets no verdict', async (_, rows, verdicts) => {
    const plans = await plansFor(table(...rows));
    expect(plans).toHaveLength(1);
    expect(verdictsOf(plans[0])).toEqual(verdicts);
  });

  test('one pair of rows does not claim a whole column of speed-ups', async () => {
    const [plan] = await plansFor(
      table(
        'Kernel | ms | Speedup',
        'v1 | 8.00 | 1.00×',
        'v2 | 4.00 | 2.00×',
        'fused | 2.00 | 4.00×',
        'packed | 1.00 | 8.00×',
      ),
    );
    expect(remarksOf(plan).map((text) => text.split(' ')[0])).toEqual(['2.00×', '4.00×', '8.00×']);
  });
});

test('a row that another column calls an estimate is dashed, and keeps its rule', async () => {
  const markdown = table(
    'Case | ms | Basis',
    'today | 8.2 | measured',
    'warm | 7.1 | measured',
    'fused | 4.6 | estimated, from counts',
  );
  expect(marksOf((await plansFor(markdown))[0]).map(({ style }) => style)).toEqual(['solid', 'solid', 'reference']);
  expect((await tableOf(markdown)).observations.map(({ statusRule }) => statusRule)).toEqual([
    undefined,
    undefined,
    'estimate-word',
  ]);
});

test('runs across the headers are one mark with whiskers', async () => {
  const [plan] = await plansFor(
    table('Build | run 1 (s) | run 2 (s) | run 3 (s)', 'a | 9.1 | 9.5 | 9.0', 'b | 6.0 | 6.4 | 6.2'),
  );
  expect(marksOf(plan).map(({ whisker }) => whisker)).toEqual([
    [9, 9.5],
    [6, 6.4],
  ]);
});

test('a row of changes is no gap among the values', async () => {
  const [plan] = await plansFor(table('Source | tok/s', 'red | 105', 'blue | 200', 'green | 150', 'Δ vs blue | −48%'));
  expect(plan.figure.groups.map(({ label }) => label)).toEqual(['red', 'blue', 'green']);
});

test('a ranking stays linear, however short its tail', async () => {
  const [plan] = await plansFor(table('Method | ms', 'a | 9000', 'b | 12', 'c | 4', 'd | 1'));
  expect(plan.figure.axis.scale).toBe('linear');
});

test('shares that hold their total are not laid end to end', async () => {
  const plans = await plansFor(table('Range | Share', 'frame_total | **97%**', 'draw | 2%', 'input | 1%'));
  expect(plans.map(({ form }) => form)).not.toContain('breakdown');
});

test('a part of a whole is no pair of runs', async () => {
  const stalls = (first) => table('Tile | stall cycles', `a | ${first}`, 'b | 70', 'c | 90', 'd | 40');
  expect(valuesOf((await plansFor(stalls('220 / 232')))[0])).toEqual([70, 90, 40]);
  expect(valuesOf((await plansFor(stalls('220, 232')))[0])).toEqual([232, 70, 90, 40]);
});

test('no two lines of a panel have one colour', async () => {
  const plans = await plansFor(
    table(
      'Leg | 64 | 128 | 256',
      ...[...'abcdefg'].map((leg, at) => `${leg} | ${at + 1} ms | ${at + 3} ms | ${at + 7} ms`),
    ),
  );
  expect(plans.map(({ figure }) => new Set(figure.series.map(({ tone }) => tone)).size)).toEqual([4, 3]);
});

test.each([
  ['changes that run both ways', table('Case | Change', 'a | +10% slower', 'b | 6% faster', 'c | +13% slower')],
  ['default settings', table('Config | Default', 'keep_ratio | 0.75', 'beta | 0.7', 'target_ratio | 0.5')],
])('nor for %s', async (_, markdown) => {
  expect(await plansFor(markdown)).toEqual([]);
});

test('what a change did on each machine is one chart', async () => {
  const plans = await plansFor(
    table('Machine | Before (µs) | After (µs)', 'Apple M4 Pro | 10.0 | 8.0', 'AMD EPYC 7763 | 20.0 | 10.0'),
  );
  expect(plans.map(valuesOf)).toEqual([[expect.closeTo(-20), -50]]);
});

test('a case with no pair is one gap among the changes', async () => {
  const [{ figure }] = await plansFor(
    table('Job | Before (ms) | After (ms)', 'a | 900 | 800', 'b | 4.0 | 3.0', 'c | 7.0 | failed'),
  );
  expect(figure.groups.map(({ label, entries }) => [label, entries[0].gap])).toEqual([
    ['a', undefined],
    ['b', undefined],
    ['c', '7.0 ms / failed'],
  ]);
});

test('rows of one unit and size stay together, whatever their words', async () => {
  const plans = await plansFor(
    table('Metric | red | blue', 'Block time | 140 ns | 205 ns', 'Compute | 135 ns | 140 ns', 'Waiting | 5 ns | 65 ns'),
  );
  expect(plans.map(valuesOf)).toEqual([[140, 205, 135, 140, 5, 65]]);
});

test('a count of tries takes no unit from the text', async () => {
  const { observations } = await tableOf(
    `Scores in cycles:\n\n${table('Idea | evals | best', 'a | 11 | 1026', 'b | 42 | 1024')}`,
  );
  expect(observations.filter(({ unit }) => unit === 'cycles').map(({ value }) => value)).toEqual([1026, 1024]);
});
