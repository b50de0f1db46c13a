import { describe, expect, test } from 'vitest';
import { read, rowOf } from './support.ts';

describe('columns', () => {
  test.each([
    [
      ['variant | t | A | result', 'a | 512 | 1.5 | kept', 'b | 1024 | 2.5 | reverted'],
      'identity setting result status',
    ],
    [['threads | ms | notes', '1 | 9.5 | 2 reruns', '2 | 5.5 | 1 rerun'], 'setting result remark'],
    [['op | R/K/C | cycles', 'a | 244/128/64 | 900', 'b | 82/192/160 | 800'], 'identity identity result'],
    [['case | KC | ms', 'a | 128 | 1.5', 'b | 256 | 2.5'], 'identity setting result'],
    [['case | commit | runs | ms', 'a | 1234567 | 21 | 1.5'], 'identity identity identity result'],
    [['file | size', 'a.bin | 894.2 MB', 'b.bin | 3.17 GB'], 'identity result'],
    [['size | ms', '64 KB | 1.5', '1 MB | 2.5'], 'setting result'],
    [['shard | s', '1 | 9.5', '2 | 5.5', '3 | 7.5'], 'identity result'],
    [['case | runs', 'a | 216, 215, 213 ms'], 'identity result'],
    [['case | B | H | D | ms', 'a | 4 | 32 | 80 | 1.5'], 'identity setting setting setting result'],
    [['before | after', '9 ms | 7 ms'], 'result result'],
    [['case | CPU | GPU', 'a | 9.5 | 1.5'], 'identity result result'],
    [['parameter | value', 'seed | 42', 'layers | 12'], 'identity identity'],
    [['check | outcome', 'unit | 12 tests', 'lint | 3 files'], 'identity status'],
  ])('%j', async (rows, roles) =>
    expect((await read(...rows)).columns.map(({ role }) => role.value).join(' ')).toBe(roles),
  );

  test.each([
    [
      ['512 B', '64 KB', '1 MiB'],
      [512, 65536, 1048576],
    ],
    [
      ['4k', '32k', '1M'],
      [4096, 32768, 1e6],
    ],
    [
      ['256x256', '512×512', '1024²'],
      [256, 512, 1024],
    ],
    [
      ['2^10', '2^20'],
      [1024, 1048576],
    ],
    [
      ['N=64', 'N=128'],
      [64, 128],
    ],
  ])('sizes %j', async (sizes, values) => {
    expect((await read('size | ms', ...sizes.map((size) => `${size} | 1.5`))).columns[0]).toMatchObject({
      role: { value: 'setting' },
      values,
    });
  });

  test.each([
    ['case | N=512 | N=1024', 'size N 512,1024'],
    ['case | 1 thread | 2 threads', 'knob threads 1,2'],
    ['case | batch 1 | batch 8', 'knob batch 1,8'],
    ['case | 4 KB | 1 MB', 'size  4096,1048576'],
    ['threads | 1 | 14 (default)', 'knob threads 1,14'],
  ])('across the headers: %s', async (header, wanted) => {
    const { kind, name, levels } = (await read(header, 'a | 1.5 | 2.5')).factors.find(({ runs }) => runs === 'across');
    expect(`${kind} ${name} ${levels.map(({ value }) => value)}`).toBe(wanted);
  });

  test.each(['p50 | p99', 'FP16 | FP32', 'run 1 | run 2', '2024 | 2025'])('%s are names', async (headers) => {
    const { levels } = (await read(`case | ${headers}`, 'a | 1.5 | 2.5')).factors.find(({ runs }) => runs === 'across');
    expect(levels.map(({ value }) => value)).toEqual([undefined, undefined]);
  });

  test.each([
    ['roofline (synthetic)', true],
    ['target', true],
    ['predicted', true],
    ['theoretical peak', true],
    ['理论值', true],
    ['% of ceiling', false],
    ['vs target', false],
    ['peak memory', false],
  ])('%s is a reference: %s', async (header, reference) => {
    expect((await read(`N | ours | ${header}`, '64 | 1.5 | 2.5')).columns[2].role.value === 'bound').toBe(reference);
  });
});

describe('rows', () => {
  test('roles', async () => {
    const { rows } = await read(
      'case | ms',
      '**Small** | ',
      'baseline | 9',
      'self/self | 9',
      'tiled | 7',
      'roofline | 3',
      'Total | 28',
    );
    expect(rows.map(({ role }) => role)).toEqual(['section', 'baseline', 'control', 'case', 'reference', 'total']);
  });

  test.each([
    ['✅ kept', 'kept'],
    ['not adopted', 'discarded'],
    ['reverted', 'discarded'],
    ['within noise', 'noise'],
    ['overlap', 'noise'],
    ['VOID: optimised away', 'invalid'],
    ['verworfen', 'discarded'],
    ['保留', 'kept'],
    ['far above the noise', null],
    ['valid', null],
  ])('the verdict %s', async (text, verdict) =>
    expect((await read('case | ms | status', `a | 1.5 | ${text}`)).rows[0].verdict).toBe(verdict),
  );

  test.each([
    ['−0.4% (noise)', 'noise'],
    ['flat', 'noise'],
    ['1.00× — parity', 'noise'],
    ['−9%', null],
  ])('a change of %s', async (change, verdict) => {
    expect((await read('case | ms | Δ', `a | 1.5 | ${change}`, 'b | 1.0 | −30%')).rows[0].verdict).toBe(verdict);
  });

  test('the values of an invalid row are void', async () => {
    const { observations } = await read(
      'run | tok/s | status',
      'a | 4170 | invalid',
      'b | 150 | valid',
      '~~c~~ | 160 | valid',
    );
    expect(observations.map((one) => one.void)).toEqual(['invalid', null, 'struck']);
  });

  test.each([
    [
      ['case | t | ms', 'a | 512 | 1.5', 'a | 1024 | 2.5'],
      ['a · t=512', 'a · t=1024'],
    ],
    [
      ['case | type | ms', 'a | f32 | 1.5', ' | f64 | 2.5'],
      ['a · f32', 'a · f64'],
    ],
    [
      ['case | ms', 'a | 1.5', 'a | 2.5', 'a (1) | 3.5'],
      ['a (2)', 'a (3)', 'a (1)'],
    ],
    [
      ['# | change | ms', '1 | tile | 1.5', '2 | unroll | 2.5'],
      ['tile', 'unroll'],
    ],
  ])('labels are made distinct: %j', async (rows, labels) =>
    expect((await read(...rows)).rows.map(({ label }) => label)).toEqual(labels),
  );

  test('a row of ratios does not take the unit of its columns', async () => {
    expect(
      rowOf(await read('case | A (ms) | B2 (ms)', 'x | 4.5 | 6.5', 'y | 1.5 | 2.5', 'speedup | 3.0 | 2.6'), 2),
    ).toEqual(['3 x ↑', '2.6 x ↑']);
  });

  test('a word for a setting with a unit is a metric', async () => {
    const found = await read('metric | A', 'load (ms) | 8', 'rate (tok/s) | 40');
    expect([rowOf(found, 0), rowOf(found, 1)]).toEqual([['8 ms ↓'], ['40 tok/s ↑']]);
  });

  test('a setting among metrics is not measured', async () => {
    const found = await read('metric | A', 'threads | 8', 'wall time | 2.5 s', 'calls | 40');
    expect([0, 1, 2].map((row) => rowOf(found, row))).toEqual([[], ['2.5 s ↓'], ['40']]);
  });
});
