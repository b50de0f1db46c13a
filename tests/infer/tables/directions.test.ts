import { describe, expect, test } from 'vitest';
import { read, readText, rowOf, table } from './support.ts';

describe('a comparison takes its direction', () => {
  test.each([
    [
      'from the base of its group',
      [
        'N | kernel | ms | vs lib',
        '64 | lib | 2.0 | 1.00x',
        '64 | ours | 4.0 | 0.50x',
        '128 | lib | 9.0 | 1.00x',
        '128 | ours | 3.0 | 3.00x',
      ],
      1,
      ['4 ms ↓', '0.5 x ↑'],
    ],
    [
      'from the row above',
      ['stage | cycles | vs last', 'naive | 900 | —', 'tiled | 300 | 3.0x', 'simd | 150 | 2.0x'],
      2,
      ['150 cycles ↓', '2 x ↑'],
    ],
    [
      'from the values that it is proportional to',
      ['kernel | TFLOPS | vs lib', 'a | 30.0 | 40%', 'b | 45.0 | 60%', 'c | 67.5 | 90%'],
      0,
      ['30 TFLOP/s ↑', '40 % ↑'],
    ],
    [
      'from the baseline that it names',
      ['case | 基线 ms | 中位 ms | 相对基线', 'a | 10.0 | 8.0 | -20.0%'],
      0,
      ['10 ms ↓', '8 ms ↓', '-20 % ↓ delta'],
    ],
    [
      'from nothing, where it fits no values',
      ['kernel | TFLOPS | vs lib', 'a | 30.0 | 70%', 'b | 45.0 | 60%', 'c | 67.5 | 90%'],
      0,
      ['30 TFLOP/s ↑', '70 %'],
    ],
  ])('%s', async (_, rows, row, wanted) => expect(rowOf(await read(...rows), row)).toEqual(wanted));

  test('from a sentence on ratios, which leaves the values alone', async () => {
    const text = `Above 1 means faster.\n\n${table('case | mark | vs lib', 'a | 7.5 | 1.31x')}`;
    expect(rowOf(await readText(text))).toEqual(['7.5', '1.31 x ↑']);
  });
});

test('a speed-up over rows gives bare values their direction', async () => {
  const found = await read('variant | ours | speedup', 'naive | 9.0 | 1.0x', 'tiled | 4.5 | 2.0x', 'simd | 3.0 | 3.0x');
  expect(rowOf(found, 1)).toEqual(['4.5 ↓', '2 x ↑']);
});

test('of passes and failures, only the failures are better low', async () =>
  expect(rowOf(await read('case | 成功/失败', 'a | 20/1'))).toEqual(['20', '1 ↓']));

test('a hoped-for gain is a reference', async () =>
  expect((await read('idea | Expected gain', 'a | 10%')).columns[1].role.value).toBe('bound'));
