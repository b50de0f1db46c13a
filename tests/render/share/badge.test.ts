import { expect, test } from 'vitest';
import { badge } from '../../../src/render/share/badge.ts';

const point = (text, more) => ({
  value: { text, unit: 'ms' },
  machine: 'M1',
  discarded: false,
  retracted: false,
  ...more,
});

test.each([
  ['the latest value', [point('3'), point('2.10')], '2.10 ms'],
  [
    'no retracted or discarded value',
    [point('3'), point('2', { retracted: true }), point('1', { discarded: true })],
    '3 ms',
  ],
  ['the machine, where there are several', [point('3', { machine: 'A100' }), point('9')], '9 ms on M1'],
  ['that no value stands', [point('2', { retracted: true })], 'no value'],
])('a badge shows %s', (_, points, value) => {
  expect(badge({ name: 'gemm', points })).toContain(`<title>gemm: ${value}</title>`);
});

test("a track's name stays text", () => {
  expect(badge({ name: '"><script>', points: [point('1')] })).not.toContain('<script');
});
