import { expect, test } from 'vitest';
import { toSpecs } from '../../src/chart/spec/index.ts';
import { planTrack } from '../../src/chart/track.ts';
import { drawnItems, drawnTexts } from '../render/chart/support.ts';
import { marksOf, trackOf as bareTrack } from './support.ts';

const trackOf = (...points) => ({ machine: null, rivals: [], ...bareTrack(...points) });
const planOf = (...points) => planTrack(trackOf(...points))[0].plan;
const joins = ({ figure }) => figure.series[0].segments.map(({ from, to }) => [from.value, to.value]);
const best = ({ figure }) => figure.steps.map((corners) => corners.map(({ value }) => value));
const limit = (level) => ({ level, written: { text: String(level), unit: 'ms' } });
const textsOf = (plan) => drawnTexts(toSpecs(plan).narrow);

test('the line is the best so far, and only a session’s own before is joined to its after', () => {
  const plan = planOf([20, 15], [16, 9], [null, 11], [9, 7]);
  expect(best(plan)).toEqual([[15, 9, 9, 7]]);
  expect(joins(plan)).toEqual([
    [20, 15],
    [16, 9],
  ]);
});

test.each([
  ['higher', [5, 9, 9]],
  [null, [5, 9, 7]],
])('with the direction %s, the line runs through %j', (better, values) => {
  expect(best(planTrack({ ...trackOf([null, 5], [null, 9], [null, 7]), better })[0].plan)).toEqual([values]);
});

test('a discarded experiment is hollow, and never the best', () => {
  const plan = planOf([20, 15], [15, 8, { discarded: true }], [15, 9]);
  expect(best(plan)).toEqual([[15, 15, 9]]);
  expect(marksOf(plan).find(({ value }) => value === 8).style).toBe('hollow');
});

test('a retracted point is crossed and passed by', async () => {
  const plan = planOf([null, 15], [null, 2, { retracted: true }], [null, 9]);
  expect(best(plan)).toEqual([[15, 15, 9]]);
  expect(await textsOf(plan)).toContain('2 retracted');
});

test('the line breaks at a change of method, and starts again', async () => {
  const plan = planOf([null, 15], [null, 8], [null, 12, { note: 'medians from here on' }], [null, 9]);
  expect(best(plan)).toEqual([
    [15, 8],
    [12, 9],
  ]);
  expect(await textsOf(plan)).toContain('(1) medians from here on');
});

test('a wide gap is named, and the line runs on across it', async () => {
  const plan = planOf(
    [20, 15],
    [18, 12, { gap: { value: 15, text: '15' } }],
    [12.1, 9, { gap: { value: 12, text: '12' } }],
  );
  expect(best(plan)).toEqual([[15, 12, 9]]);
  expect(plan.figure.events).toEqual([{ x: 0.5, text: 'baseline measured again: 18 ms, where 15 stood' }]);
});

test('each machine has its own panel, and its own references', () => {
  const charts = planTrack({
    ...trackOf([null, 9, { machine: 'A' }], [null, 5, { machine: 'B' }], [null, 7, { machine: 'A' }]),
    machine: 'B',
    peak: limit(4),
  });
  expect(charts.map(({ plan }) => [plan.title, best(plan), plan.figure.references.length])).toEqual([
    ['gemm, A', [[9, 7]], 0],
    ['gemm, B', [], 1],
  ]);
});

test('values are printed, the latest too, and no percentage', async () => {
  const texts = await textsOf(planOf([null, 17.5], [null, 5.4], [null, 2.1]));
  expect(texts).toEqual(expect.arrayContaining(['17.5', '5.4', '2.1']));
  expect(texts.join()).not.toContain('%');
});

test('an axis that leaves zero says so', async () => {
  expect(await textsOf(planOf([100, 98]))).toContain('ms, axis not from zero');
  expect(await textsOf(planOf([100, 50]))).toEqual(expect.arrayContaining(['ms', '0']));
});

test('200 attempts over a 100× range are all drawn, with their references, each kept value and most ideas', async () => {
  const points = Array.from({ length: 200 }, (_, at) => {
    const level = Math.round(4000 / 1.65 ** Math.floor(at / 20));
    return at % 20 ? [null, level + ((at * 7) % 30), { discarded: true }] : [null, level, { title: `Idea ${at}` }];
  });
  const [{ plan }] = planTrack({ ...trackOf(...points), target: limit(35) });
  const items = await drawnItems(toSpecs(plan).wide);
  const texts = items.map(({ text }) => text);
  expect(items.filter(({ marktype }) => marktype === 'symbol')).toHaveLength(200);
  expect(items.filter(({ marktype, strokeDash }) => marktype === 'rule' && strokeDash?.length)).toHaveLength(1);
  expect(texts).toEqual(expect.arrayContaining(['ms, log scale', 'Target 35 ms', 'S200']));
  expect(await textsOf(plan)).toContain('44');
  expect(texts.filter((text) => text.includes('Idea')).length).toBeGreaterThanOrEqual(5);
  expect(texts).toEqual(expect.arrayContaining(points.flatMap(([, value], at) => (at % 20 ? [] : String(value)))));
});
