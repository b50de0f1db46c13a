import { describe, expect, test } from 'vitest';
import { read } from './facts/note.ts';

async function proseOf(text) {
  const { observations, comparisons, measures } = (await read(`# T\n\n## Notes\n\n${text}`)).prose;
  const figure = (index) => index !== null && `${observations[index].value} ${observations[index].unit}`;
  return {
    observations,
    measures,
    comparisons,
    pairs: comparisons.map(({ base, subject, kind }) => [figure(base), figure(subject), kind]),
  };
}

describe('a change', () => {
  test.each([
    ['Decode: 53.9 → 39.1 ms.', '53.9 ms', '39.1 ms'],
    ['Decode: 53.9 ms -> 39.1 ms.', '53.9 ms', '39.1 ms'],
    ['Decode went 61.0 → 53.9 → 39.1 ms.', '61 ms', '39.1 ms'],
    ['Instructions: 1.25B → 0.75B.', '1250000000 instructions', '750000000 instructions'],
    ['It went from 1.25B to 0.75B cycles.', '1250000000 cycles', '750000000 cycles'],
    ['Bytes per entry: 24.5B → 16.5B.', '24.5 B', '16.5 B'],
    ['Throughput rose from 2.13 to 2.19 tok/s.', '2.13 tok/s', '2.19 tok/s'],
    ['The step fell from 1.2 s to 950 ms.', '1.2 s', '950 ms'],
    ['It takes 39.1 ms (was 53.9 ms).', '53.9 ms', '39.1 ms'],
    ['It takes 39.1 ms CPU time (down from 53.9 ms).', '53.9 ms', '39.1 ms'],
    ['It takes 39.1 ms vs 53.9 ms baseline.', '53.9 ms', '39.1 ms'],
    ['- Before: 41.5 ms\n- After: 30.2 ms', '41.5 ms', '30.2 ms'],
    ['延迟从 8.25 ms 降到 6.10 ms。', '8.25 ms', '6.1 ms'],
  ])('%j', async (text, base, subject) => {
    expect((await proseOf(text)).pairs).toEqual([[base, subject, 'change']]);
  });

  test('keeps the ratio that restates it, its name, its line and its sentence', async () => {
    const { comparisons, observations, measures } = await proseOf(
      'It builds.\nMedian decode fell from 54.0 to 39.1 ms (1.38×).',
    );
    const [{ subject, stated, change }] = comparisons;
    expect(comparisons).toHaveLength(1);
    expect(change).toBeCloseTo(-0.276);
    expect(observations[stated]).toMatchObject({ value: 1.38, unit: 'x' });
    expect(measures[observations[subject].measure]).toMatchObject({
      name: 'Median decode',
      better: { value: 'lower' },
    });
    expect(observations[subject].source).toEqual({
      kind: 'sentence',
      line: 6,
      text: 'Median decode fell from 54.0 to 39.1 ms (1.38×).',
    });
  });

  test.each([
    ['The kernel is 1.38× faster.', 'higher', 'change'],
    ['The kernel is 12% slower.', 'lower', 'change'],
    ['The geomean is −12.5% ns/op.', 'lower', 'change'],
    ['Latency −12%.', 'lower', 'change'],
    ['It uses 12% less memory.', 'higher', 'change'],
    ['The kernel is 1.4× faster than NumPy.', 'higher', 'rival'],
  ])('with no operands: %j', async (text, better, kind) => {
    const { comparisons, measures } = await proseOf(text);
    expect(comparisons).toMatchObject([{ base: null, kind }]);
    expect(measures[0].better.value).toBe(better);
  });

  test('is named by the words after it when those before belong to its neighbour', async () => {
    const { measures } = await proseOf('Throughput is +6.1% on one core but −25.5% threaded.');
    expect(measures.map(({ name }) => name)).toEqual(['Throughput', 'threaded']);
  });

  test('does not run on into the sizes that follow it', async () => {
    const { pairs } = await proseOf('It falls 1,022 → 716 GFLOP/s, 1000 → 4000, on one thread.');
    expect(pairs).toEqual([['1022 GFLOP/s', '716 GFLOP/s', 'change']]);
  });

  test('is not made of two figures whose order is not given', async () => {
    expect((await proseOf('It ran at 8.4 vs 9.6 ms.')).pairs).toEqual([['9.6 ms', '8.4 ms', 'rival']]);
  });

  test.each([
    'Latency ranges from 3 to 5 ms.',
    'The buffer grew 4 MB → 8 MB.',
    'Moved v1.2 → v1.3 on 2026-03-01.',
    '```c\nx = 9.5 ms -> 7.5 ms;\n```',
    'It takes 12.5 \ufffd\ufffd 9.81 ms, 20% faster.',
  ])('is not in %j', async (text) => {
    expect((await proseOf(text)).pairs).toEqual([]);
  });

  test.each([
    ['Decode 9.52 → 9.11 ms, within noise.', ['noise']],
    ['Decode 9.52 → 8.11 ms, well above the noise.', []],
    ['Decode 9.52 → 8.11 ms, though not comparable.', ['caveat']],
  ])('carries the doubts of %j', async (text, doubts) => {
    expect((await proseOf(text)).comparisons[0].doubts).toEqual(doubts);
  });
});

test.each([
  ['Median: 41 ms', 'measured'],
  ['Fusing would bring it to 41 ms.', 'estimated'],
  ['Can it reach 41 ms?', 'estimated'],
  ['## Next steps\n\nGet to 41 ms.', 'estimated'],
  ['Expected:\n\n- decode at 41 ms', 'estimated'],
  ['Expected:\n\n- Overall speedup: 41 ms', 'estimated'],
  ['The budget is 41 ms.', 'reference'],
  ['We set a 41 ms timeout.', 'reference'],
  ['It stays < 41 ms.', 'reference'],
  ['Previously it took 41 ms.', 'cited'],
  ["S12's kernel took 41 ms.", 'cited'],
  ['## Background\n\nDecode takes 41 ms.', 'cited'],
  ['Decode takes ~~41 ms~~.', 'void'],
])('the figure of %j is %s', async (text, status) => {
  expect((await proseOf(text)).observations).toMatchObject([{ value: 41, status }]);
});

test.each([
  ['Result: 2.5× speedup.', 'speedup'],
  ['Speedup: 2.5× faster ✅', 'Speedup'],
  ['At 64 lanes the ring was 1.5× slower than the plain queue.', 'ring, slower than the plain queue'],
  ['The ring shows a 2.5× speedup over the heap when it is warm.', 'ring, speedup over the heap'],
  ['Packing the rows into one long buffer before the loop is 1.5× slower.', 'Packing the rows, slower'],
  ['Scan: 2.5x faster (250 µs → 100 µs)', 'Scan'],
  ['Latency consistently stays at 41.5 ms.', 'Latency'],
])('the last figure of %j is named %j', async (text, name) => {
  expect((await proseOf(text)).measures.at(-1).name).toBe(name);
});

test.each([
  ['The image shrank: 936 → 748 MB.', [['936 MB', '748 MB', 'change']]],
  ['With batch=48 → 27.5 tok/s.', []],
])('the changes of %j', async (text, pairs) => {
  expect((await proseOf(text)).pairs).toEqual(pairs);
});

test.each([
  ['The next pass is targeting 2.5× speedup.', 'reference'],
  ['Target speedup: the scan goes from 52.4 ms to 21.5 ms.', 'estimated'],
])('%j is no measurement', async (text, status) => {
  expect((await proseOf(text)).observations.at(-1).status).toBe(status);
});
