import { expect, test } from 'vitest';
import { read, rowOf } from './support.ts';

test.each([
  ['kernel launches', '13 ↓'],
  ['GC count', '13 ↓'],
  ['jitter p99', '13 ↓'],
  ['problems solved', '13 ↑'],
  ['coverage (%)', '13 % ↑'],
  ['loss scale', '13'],
  ['without barriers', '13'],
  ['remaining gas', '13'],
])('under "%s"', async (header, wanted) =>
  expect(rowOf(await read(`case | ${header}`, 'a | 13', 'b | 17'))).toEqual([wanted]),
);

test.each([
  ['an aside against its row', ['case | red | blue', 'a | 10.0 ms | 5.0 ms (2.00×)'], '2 x ↑'],
  ['an aside against its column', ['case | time', 'a | 10.0 ms', 'b | 8.0 ms (−20%)'], '-20 % ↓ delta'],
  ['an aside that follows from nothing', ['case | time', 'a | 10.0 ms', 'b | 8.0 ms (−70%)'], '-70 % delta'],
  ['a row of changes', ['case | parse', 'before | 20.0 ms', 'after | 15.0 ms', 'change | −25%'], '-25 % ↓ delta'],
  ['ours over a rival', ['case | tiled | cuBLAS | ratio', 'a | 30.0 ms | 20.0 ms | 1.50×'], '1.5 x ↓'],
  ['two rivals', ['case | NumPy | PyTorch | ratio', 'a | 30.0 ms | 20.0 ms | 1.50×'], '1.5 x'],
  ['a ratio among rates', ['case | tok/s | vs last week', 'a | 30.5 | 1.20×'], '1.2 x ↑'],
  ['a ratio among times', ['case | ms | vs last week', 'a | 30.5 | 1.20×'], '1.2 x'],
  ['a ratio of peaks among rates', ['case | tok/s | peak ratio', 'a | 30.5 | 1.20×'], '1.2 x'],
  ['a change in a named metric', ['case | Δ latency', 'a | +5%'], '5 % ↓ delta'],
  ['a signed percentage of a time', ['case | latency', 'a | +5%'], '5 % delta'],
  ['a model beside hardware', ['case | old model | HW | diff', 'a | 10.0 ms | 20.0 ms | −50%'], '-50 % delta'],
])('%s', async (_, rows, wanted) => expect(rowOf(await read(...rows), rows.length - 2).at(-1)).toBe(wanted));
