import { expect, test } from 'vitest';
import { planTrack } from '../../src/chart/index.ts';
import { toSpec } from '../../src/chart/spec/index.ts';
import { marksOf, trackOf } from './support.ts';

const planOf = (...points) => planTrack(trackOf(...points))[0].plan;
const joins = ({ figure }) =>
  figure.series[0].segments.map(({ from, to, dashed }) => `${from.value} ${dashed ? '…' : '—'} ${to.value}`);
const textsOf = (plan) => toSpec(plan).datasets.labels.map(({ text }) => text);

test('a line is solid only within a session', () => {
  expect(joins(planOf([20, 15], [16, 9], [null, 7]))).toEqual(['20 — 15', '15 … 16', '16 — 9', '9 … 7']);
});

test('a discarded experiment branches off', () => {
  const plan = planOf([20, 15], [15, 18, { discarded: true }], [15, 9]);
  expect(joins(plan)).toEqual(['20 — 15', '15 … 15', '15 — 18', '15 … 15', '15 — 9']);
  expect(marksOf(plan).find(({ value }) => value === 18).style).toBe('hollow');
});

test('a retracted point is crossed and passed by', () => {
  const plan = planOf([null, 15], [null, 2, { retracted: true }], [null, 9]);
  expect(joins(plan)).toEqual(['15 … 9']);
  expect(textsOf(plan)).toContain('2 retracted');
});

test('nothing is joined across a change of method', () => {
  const plan = planOf([null, 15], [null, 12, { note: 'medians from here on' }], [null, 9]);
  expect(joins(plan)).toEqual(['12 … 9']);
  expect(textsOf(plan)).toContain('(1) medians from here on');
});

test('each machine has its own panel', () => {
  const charts = planTrack(
    trackOf([null, 9, { machine: 'A' }], [null, 5, { machine: 'B' }], [null, 7, { machine: 'A' }]),
  );
  expect(charts.map(({ plan }) => [plan.title, joins(plan)])).toEqual([
    ['gemm, A', ['9 … 7']],
    ['gemm, B', []],
  ]);
});

test('values are printed, the latest too, and no percentage', () => {
  const texts = textsOf(planOf([null, 17.5], [null, 5.4], [null, 2.1]));
  expect(texts).toEqual(expect.arrayContaining(['17.5', '5.4', '2.1']));
  expect(texts.join()).not.toContain('%');
});

test('an axis that leaves zero says so', () => {
  expect(textsOf(planOf([100, 98]))).toContain('ms, axis not from zero');
  expect(toSpec(planOf([100, 50])).params.find(({ name }) => name === 'yDomain').value[0]).toBe(0);
});
