import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatQuantity } from '../../src/quantity/format.ts';
import { parseQuantity, scanQuantities } from '../../src/quantity/parse.ts';
import { convert, dimensionOf } from '../../src/quantity/units.ts';

describe('parseQuantity', () => {
  test.each([
    ['2,345,678 cycles', 2345678, 'cycles'],
    ['2 178 739', 2178739, null],
    ["2'178'739", 2178739, null],
    ['12,34,567', 1234567, null],
    ['1_000_000', 1e6, null],
    ['1.2e-3', 0.0012, null],
    ['1.5×10^6', 1.5e6, null],
    ['2·10⁻³ s', 0.002, 's'],
    ['.25 ms', 0.25, 'ms'],
    ['469.23 k ops/s', 469230, 'ops/s'],
    ['1.2 Mcycles', 1.2e6, 'cycles'],
    ['3.5万', 35000, null],
    ['9m 28s', 568, 's'],
    ['0m1.250s', 1.25, 's'],
    ['1h 05m', 65, 'min'],
    ['7 µs', 7, 'µs'],
    ['7 μs', 7, 'µs'],
    ['7 us', 7, 'µs'],
    ['7毫秒', 7, 'ms'],
    ['−4.5%', -4.5, '%'],
    ['1.73x', 1.73, 'x'],
    ['586/s', 586, '/s'],
    ['+~5', 5, null],
    ['−~5 ms', -5, 'ms'],
    ['41 TF', 41, 'TFLOP/s'],
    ['15 T/s', 15, 'tok/s'],
    ['7 мс', 7, 'ms'],
    ['7초', 7, 's'],
    ['×1.73', 1.73, 'x'],
    ['310 TFLOPS', 310, 'TFLOP/s'],
    ['88 tokens/sec', 88, 'tok/s'],
    ['88 tokens per second', 88, 'tok/s'],
    ['12 Go/s', 12, 'GB/s'],
    ['4.1 ms/token', 4.1, 'ms/token'],
    ['412 spills', 412, 'spills'],
  ])('%s', (text, value, unit) => expect(parseQuantity(text, 'point')).toMatchObject({ value, unit }));

  test.each([
    ['20,612', 20.612],
    ['1.234,5', 1234.5],
    ['1 234,5 ms', 1234.5],
    ['0.125', 0.125],
  ])('%s with a decimal comma', (text, value) => expect(parseQuantity(text, 'comma')?.value).toBe(value));

  test.each([
    ['3.2 ± 0.1', { value: 3.2, error: 0.1, resolution: 0.1 }],
    ['12 ms ± 500 µs', { value: 12, unit: 'ms', error: 0.5 }],
    ['200 ns +/- 3%', { value: 200, unit: 'ns', error: 6 }],
    ['3–5 ms', { value: 4, unit: 'ms', range: [3, 5] }],
    ['800 µs – 1.2 ms', { unit: 'ms', range: [0.8, 1.2] }],
    ['2-4k', { range: [2000, 4000] }],
    ['-12..-18%', { unit: '%', range: [-18, -12] }],
    ['<5 s', { value: 5, bound: 'upper', text: '<5' }],
    ['≥ 2×', { value: 2, bound: 'lower' }],
    ['~75 s', { value: 75, approximate: true }],
    ['5,910 †', { value: 5910, mark: '†', text: '5,910' }],
  ])('%s keeps its form', (text, form) => expect(parseQuantity(text, 'point')).toMatchObject(form));

  test.each([
    '244/128/64',
    '729×1152',
    '4x4',
    '0cf91274',
    '12e4567',
    '0123456',
    'v1.2.3',
    '1.2.3',
    '8/9 passed',
    '2026-03-09',
    '12:30',
    '0x400',
    '3,35',
    '1024²',
    '5-3',
    '',
  ])('%j is no quantity', (text) => expect(parseQuantity(text, 'point')).toBeNull());
});

describe('scanQuantities', () => {
  const scan = (text: string) => scanQuantities(text, 'point').map(({ span }) => text.slice(...span));

  test.each([
    ['It fell from 64.0 ms to 38.6 ms (1.66×).', ['64.0 ms', '38.6 ms', '1.66×']],
    ['On 2026-03-09 at 12:30, S42 ran v1.2.3 on fp16 at 729×1152: 8/9 passed, see #357.', []],
    ['about 3–5 ms, or −4.5%', ['3–5 ms', '−4.5%']],
    ['耗时12.5ms，提升3倍', ['12.5ms', '3倍']],
  ])('%s', (text, found) => expect(scan(text)).toEqual(found));

  test.each(['1', '1,', '1 ', '1.', '1e', '1-', '~', '1 ±', '1m '])(
    'a long run of %j is scanned to its end',
    (piece) => {
      expect(scan(`${piece.repeat(2 ** 18 / piece.length)}; 7 ms`).at(-1)).toBe('7 ms');
    },
  );
});

describe('a formatted quantity reads back as itself', () => {
  const digits = fc.tuple(fc.integer({ min: 1, max: 99_999_999 }), fc.integer({ min: 0, max: 4 }), fc.boolean());
  const number = digits.map(([whole, places, useGrouping]) =>
    (whole / 10 ** places).toLocaleString('en', { minimumFractionDigits: places, useGrouping }),
  );
  const unit = fc.constantFrom(
    '',
    ' ms',
    'us',
    ' cycles',
    '%',
    'x',
    ' GiB',
    ' GB/s',
    ' TFLOPS',
    ' tok/s',
    ' ns/op',
    'k ops/s',
    ' Mcycles',
    ' spills',
  );
  const joined = (...parts) => fc.tuple(...parts).map((all) => all.join(''));
  const small = fc.integer({ min: 1, max: 59 });
  const written = fc.oneof(
    joined(fc.constantFrom('', '-', '−', '+', '~', '<', '≥ '), number, unit),
    joined(number, fc.constantFrom('–', ' ± '), number, unit),
    joined(number, fc.constantFrom(' ms', ''), fc.constantFrom(' †', '*')),
    joined(small, fc.constantFrom('m ', 'm', 'min ', 'h 2m '), small, fc.constantFrom('s', '.5 s')),
    joined(small, fc.constant('h '), small, fc.constantFrom('m', ' min')),
  );

  test.each(['point', 'comma'] as const)('with a decimal %s', (decimal) => {
    const swap = (text) => (decimal === 'point' ? text : text.replace(/[.,]/g, (mark) => (mark === '.' ? ',' : '.')));
    const property = fc.property(written.map(swap), (text) => {
      const quantity = parseQuantity(text, decimal);
      expect(quantity).not.toBeNull();
      expect(parseQuantity(formatQuantity(quantity), decimal)).toEqual(quantity);
    });
    fc.assert(property, { seed: 3, numRuns: 1500 });
  });

  test('a duration is printed as it was written', () =>
    expect(formatQuantity(parseQuantity('9m 28s', 'point'))).toBe('9m 28s'));
});

test.each([
  [990, 'µs', 'ms', 0.99],
  [1, 'GiB/s', 'MiB/s', 1024],
  [2, 'us/op', 'ns/op', 2000],
  [3, 'Mops/s', 'ops/s', 3e6],
  [1, 'cycles', 'ms', null],
  [1, 'ms/token', 'ms', null],
  [1, 'constructor', 'ms', null],
])('%d %s in %s', (value, from, to, converted) => {
  expect(convert(value, from, to)).toBe(converted);
  expect(dimensionOf(from) === dimensionOf(to)).toBe(converted !== null);
});
