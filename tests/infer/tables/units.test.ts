import { describe, expect, test } from 'vitest';
import { brief, read, readText, rowOf, table } from './support.ts';

describe('from the header', () => {
  test.each([
    ['p99.9 [ms]', '2.5 ms ↓'],
    ['v2.[warm] (ms)', '2.5 ms ↓'],
    ['time, s', '2.5 s ↓'],
    ['latency_us', '2.5 µs ↓'],
    ['Kernel cycles', '2.5 cycles ↓'],
    ['Cycles (M)', '2500000 cycles ↓'],
    ['out tokens/s', '2.5 tok/s ↑'],
    ['requests per second', '2.5 requests/second ↑'],
    ['cycles per call', '2.5 cycles ↓'],
    ['cycles/byte', '2.5 cycles/byte ↓'],
    ['Peak RSS (GiB)', '2.5 GiB ↓'],
    ['Free memory (GiB)', '2.5 GiB'],
    ['occupancy %', '2.5 % ↑'],
    ['KV cache util (%)', '2.5 %'],
    ['cache miss rate (%)', '2.5 % ↓'],
    ['IPC', '2.5 ↑'],
    ['score ↑', '2.5 ↑'],
    ['Durée (ms)', '2.5 ms ↓'],
    ['Durchsatz', '2.5 ↑'],
    ['耗时（毫秒）', '2.5 ms ↓'],
    ['スループット', '2.5 ↑'],
    ['tok_s', '2.5 tok/s ↑'],
    ['tokens_per_sec', '2.5 tok/s ↑'],
    ['time/s', '2.5 s ↓'],
    ['load (ms)', '2.5 ms ↓'],
    ['rate (tok/s)', '2.5 tok/s ↑'],
    ['mem-fraction', '2.5'],
    ['min', '2.5'],
    ['min/max', '2.5'],
    ['sub-0.01 ms, old', '2.5'],
    ['margin over 12 MHz', '2.5'],
    ['MEMORY_BACKPRESSURE', '2.5'],
    ['Phase 5 tok/s', '2.5 tok/s ↑'],
    ['B=1 ms', '2.5 ms ↓'],
    ['tg128', '2.5 tok/s ↑'],
    ['Mbps/LUT', '2.5 Mbps/LUT ↑'],
    ['micros/op', '2.5 micros/op ↓'],
    ['instructions:u', '2.5 ↓'],
    ['f16', '2.5'],
    ['Время, мс', '2.5 ms ↓'],
    ['처리량', '2.5 ↑'],
    ['Peak memory ratio', '2.5 x ↓'],
  ])('%s', async (header, wanted) => expect(rowOf(await read(`case | ${header}`, 'a | 2.5'))).toEqual([wanted]));

  test('headers stay as written, alike or blank', async () => {
    const found = await read('case | author\'s "best" | ms | ms | ', 'a | 1.5 | 2.5 | 3.5 | 4.5');
    expect(found.columns.map(({ header }) => header)).toEqual(['case', 'author\'s "best"', 'ms', 'ms', '']);
    expect(found.observations.map(({ column }) => column)).toEqual([1, 2, 3, 4]);
  });

  test('a unit after a number counts when another header has it', async () => {
    expect(rowOf(await read('case | setup ms | second pass 1 ms', 'a | 1.5 | 2.5'))).toEqual(['1.5 ms ↓', '2.5 ms ↓']);
  });

  test('a name has neither its unit nor its side', async () => {
    const { observations } = await read(
      'case | Read time before (ms) | Kernel cycles before → after | fusion off | fusion on',
      'a | 1.5 | 90 → 80 | 3 s | 2 s',
    );
    expect(observations.map(({ name }) => name)).toEqual([
      'Read time',
      'Kernel cycles',
      'Kernel cycles',
      'fusion',
      'fusion',
    ]);
  });
});

describe('from other cells', () => {
  test('a bare number takes the unit above it, marked as inferred', async () => {
    const { observations } = await read('case | A', 'a | 18.014 ms', 'b | 6.783');
    expect(observations.map(({ unit, unitSource }) => [unit, unitSource])).toEqual([
      ['ms', 'cell'],
      ['ms', 'column'],
    ]);
  });

  test.each([
    ['two units above it', ['case | A', 'a | 18 ms', 'b | 2 s', 'c | 6.7'], ['6.7']],
    ['a scale under a unit with a prefix', ['case | A', 'a | 18 MB', 'b | 12 MB', 'c | 1.5G'], ['1500000000']],
    ['a count among percentages of it', ['case | A', 'a | 40%', 'b | 90%', 'c | 4,715'], ['4715']],
    [
      'a size beside memory',
      ['case | splits | smem', 'a | 32 | 48 KB', 'b | 12 | 96 KB', 'c | 24 | 64 KB'],
      ['24', '64 KB ↓'],
    ],
    ['a number of another size', ['case | A', 'a | 28,000 cycles', 'b | 90,000 cycles', 'c | 3473'], ['3473']],
    [
      'a count beside times',
      ['case | A | spills', 'a | 1 ms | 3', 'b | 1 ms | 3', 'c | 2.5 ms | 4'],
      ['2.5 ms ↓', '4 ↓'],
    ],
    [
      'a case beside another',
      ['case | ours | theirs', 'a | 1.5 ms | 1.2', 'b | 2.5 ms | 2.2', 'c | 3.5 ms | 3.1'],
      ['3.5 ms ↓', '3.1 ms ↓'],
    ],
    [
      'a statistic beside its samples',
      ['case | runs, ns | median', 'a | 1.5 | 1.5', 'b | 2.5 | 2.5', 'c | 3.5 | 3.5'],
      ['3.5 ns ↓', '3.5 ns ↓'],
    ],
    [
      'a median inverse to a throughput',
      ['KC | median | GFLOP/s', '64 | 20.0 | 500', '128 | 10.0 | 1000', '256 | 12.5 | 800'],
      ['12.5 ↓', '800 GFLOP/s ↑'],
    ],
    [
      'one column over another',
      ['case | A | B2 | A/B2', 'a | 30 | 20 | 1.50', 'b | 10 | 40 | 0.25', 'c | 90 | 30 | 3.00'],
      ['90', '30', '3 x'],
    ],
  ])('%s', async (_, rows, wanted) => expect(rowOf(await read(...rows), 2)).toEqual(wanted));
});

describe('from the text around', () => {
  const bare = table('case | A | B2', 'a | 12.75 | 20.25', 'b | 31.25 | 44.75');
  const ratios = table('case | A', 'a | 0.98', 'b | 1.01');

  test.each([
    [`Times in ms\n\n${bare}`, '12.75 ms ↓'],
    [`## Throughput (GB/s)\n\n${bare}`, '12.75 GB/s ↑'],
    [`One thread, GFLOP/s:\n\n${bare}`, '12.75 GFLOP/s ↑'],
    [`${bare}\nAll times in microseconds.`, '12.75 µs ↓'],
    [`## Runs\n\nms, lower is better.\n\n### Small\n\n${bare}`, '12.75 ms ↓'],
    [`All figures are in cycles.\n\n## Later\n\n${bare}`, '12.75 cycles ↓'],
    [`单位：毫秒\n\n${bare}`, '12.75 ms ↓'],
    [`${bare}\n## Reading\n\nCase b ends at 44.75 tok/s.`, '12.75 tok/s ↑'],
    [`Latency of each case:\n\n${bare}`, '12.75 ↓'],
    [`Higher is better.\n\n${bare}`, '12.75 ↑'],
    [`越低越好\n\n${bare}`, '12.75 ↓'],
    [`Ratios are new over old; lower is faster.\n\n${ratios}\nAnd the rest.\n\n${ratios}`, '0.98 x ↓'],
    [`Start-up took 300 ms and is left out.\n\n${bare}`, '12.75'],
    [`## 21 alternating cycles\n\n${bare}`, '12.75'],
    [`Nine runs (min):\n\n${bare}`, '12.75'],
    [`Either ms or GB/s:\n\n${bare}`, '12.75'],
    [`## First\n\nTimes in ms.\n\n## Second\n\n${bare}`, '12.75'],
  ])('%j', async (text, wanted) => expect(brief((await readText(text)).observations[0])).toBe(wanted));

  test('it reaches every case, though one header says how it was timed', async () => {
    const found = await readText(`Times in ms\n\n${table('case | ours (wall) | theirs', 'a | 6.5 | 1.5')}`);
    expect(rowOf(found)).toEqual(['6.5 ms ↓', '1.5 ms ↓']);
  });

  test('it is marked as inferred, and spares counts', async () => {
    const { observations } = await readText(`Times in ms\n\n${table('case | A | calls', 'a | 6.783 | 12')}`);
    expect(observations.map(({ unit, unitSource }) => [unit, unitSource])).toEqual([
      ['ms', 'context'],
      [null, null],
    ]);
  });
});

test('each row of a table of metrics has its own unit and direction', async () => {
  const { observations, layout } = await read(
    ' | change',
    'time (ms) | 8 → 4',
    'GFLOP/s | 250 → 500',
    'utilization | 71% → 62%',
    'ratio | 1.00 → 0.91',
  );
  const afters = observations.filter(({ before }) => before !== null);
  expect(layout).toBe('metric-per-row');
  expect(afters.map(({ unit }) => unit)).toEqual(['ms', 'GFLOP/s', '%', 'x']);
  expect(afters.map(({ better }) => better)).toEqual(['lower', 'higher', 'higher', null]);
});

test.each([
  ['machine time is in hours', '', 'Job | GPU-hours', 'h'],
  ['so is its short form', '', 'Job | core-h', 'h'],
  ['a sentence may give the unit with no preposition', 'Times are microseconds.\n\n', 'Job | avg', 'µs'],
  ['a height is not', '', 'Job | tile-h', null],
  ['a figure in the text lends no unit', 'It costs 2.5·10⁻⁵ cœur-s/item:\n\n', 'Job | total', null],
  ['one bracket among the labels leaves the corner to the values', '', 'wall, ms | red', 'ms'],
])('%s', async (_, lead, header, unit) => {
  const { observations } = await readText(lead + table(header, 'a | 540.5', 'b | 1400.5', 'c (2 turns) | 5000.5'));
  expect(observations.map((one) => one.unit)).toEqual([unit, unit, unit]);
});

test('a unit in the corner may belong to the brackets of the labels', async () => {
  const { observations } = await read('Model (GB) | red', 'small (7.2) | 54.5', 'large (31.0) | 14.5');
  expect(observations.map(({ unit }) => unit)).toEqual([null, null]);
});

describe('a unit is not lent', () => {
  test('to a count below a size', async () => {
    const sizes = await read('Of | Before | After', 'RSS | 3.27 GiB | 8.97 MiB', 'Processes | 9 | 1');
    expect(rowOf(sizes, 1)).toEqual(['9', '1']);
  });

  test('to the cores beside a rate', async () => {
    const rows = ['1 | 1.35 GiB/s | 0.6', '10 | 7.4 GiB/s | 6.5', '11 | 6.4 GiB/s | 6.7', '25 | 7.1 GiB/s | 6.8'];
    expect(rowOf(await read('Sessions | Aggregate | Cores', ...rows), 1).at(-1)).toBe('6.5');
  });

  test('from another table to scores that state their direction', async () => {
    const scores = table('Code | Wiki ↓ | CSR ↑', 'a | 16.80 | 15.4', 'b | 17.61 | 12.1');
    const times = table('Kernel | Time', 'a | 16.3 µs', 'b | 17.69 µs', 'c | 11.94 µs');
    expect(rowOf(await readText(`${times}\n## Scores\n\n${scores}`))).toEqual(['16.8 ↓', '15.4 ↑']);
  });
});
