/** Numbers that look like rivals, runs or a curve, and are something else. */
import { expect, test } from 'vitest';
import { hint, marksOf, plansFor, table, verdictsOf } from './support.ts';

const valuesOf = (plans) => plans.flatMap(marksOf).map(({ value }) => value);

test('the difference of two columns is no third rival', async () => {
  const times = (last) =>
    table(`Job | red | blue | ${last}`, 'a | 30.0 s | 28.0 s | 2.0 s', 'b | 41.0 s | 37.5 s | 3.5 s');
  expect(valuesOf(await plansFor(times('blue versus red')))).toEqual([30, 28, 41, 37.5]);
  expect(valuesOf(await plansFor(times('green')))).toEqual([30, 28, 2, 41, 37.5, 3.5]);
});

test('timestamps are not compared as durations', async () => {
  const events = table(
    'Event | red (cycles) | blue (cycles)',
    'go | 9100 | 410',
    'load | 9400 | 620',
    'end | 9900 | 880',
  );
  expect(await plansFor(`Timestamps from the trace:\n\n${events}`)).toEqual([]);
  expect(await plansFor(`Costs from the trace:\n\n${events}`)).not.toEqual([]);
});

test('nor are columns of timestamps, in any order', async () => {
  const events = (name) =>
    table(`Event | Pre ${name} | Post ${name}`, 'go | 9400 | 880', 'load | 9100 | 620', 'end | 7900 | 410');
  expect([(await plansFor(events('ts'))).length, (await plansFor(events('cycles'))).length]).toEqual([0, 1]);
});

test('beside other columns, a before and an after carry their column’s name', async () => {
  const [plan] = await plansFor(
    table('Model | cache | heap', 'a | 3.0 GiB | 5.5 → 5.0 GiB', 'b | 4.0 GiB | 8.8 → 8.0 GiB'),
  );
  expect(plan.data.slice(0, 3).map(({ series }) => series)).toEqual(['heap before', 'heap after', 'heap before']);
});

test('a cube does not look as if it levelled off', async () => {
  const [{ figure }] = await plansFor(table('N | ms', '10 | 2.0', '20 | 16.0', '30 | 54.0', '40 | 128.0'));
  expect([figure.axis.scale, figure.across.scale]).toEqual(['log', 'log']);
});

const contest = (headers) => table(`Job (ms) | ${headers}`, 'a | 30.0 | 20.0', 'b | 41.0 | 25.0', 'c | 52.0 | 31.0');

test.each(['FooDB baseline | BarDB now', 'Ours baseline | numpy now', 'FooDB baseline | BarDB this run'])(
  'the lead of a rival is no win: %s',
  async (headers) => {
    const plans = await plansFor(contest(headers));
    expect(valuesOf(plans)).toEqual([30, 20, 41, 25, 52, 31]);
    expect(plans.flatMap(verdictsOf)).toEqual([]);
  },
);

test.each([
  contest('FooDB baseline | FooDB now'),
  contest('FooDB baseline | now'),
  contest('FooDB baseline | ours now'),
  contest('Python baseline | NumPy optimized'),
  contest('OFF baseline | ON now'),
  hint('baseline: FooDB baseline') + contest('FooDB baseline | BarDB now'),
])('a change of our own is still judged: %#', async (markdown) => {
  expect((await plansFor(markdown)).flatMap(verdictsOf)).toEqual(['better', 'better', 'better']);
});

const contestInRows = (first, second) =>
  table(
    'Program | read (ms) | write (ms) | scan (ms)',
    `${first} | 30.0 | 41.0 | 52.0`,
    `${second} | 20.0 | 25.0 | 31.0`,
  );

test('the lead of a rival is no win when the programs are rows', async () => {
  const plans = await plansFor(contestInRows('FooDB baseline', 'BarDB now'));
  expect(valuesOf(plans).toSorted((a, b) => a - b)).toEqual([20, 25, 30, 31, 41, 52]);
  expect(plans.flatMap(verdictsOf)).toEqual([]);
});

test.each([
  contestInRows('FooDB baseline', 'FooDB now'),
  hint('baseline: FooDB baseline') + contestInRows('FooDB baseline', 'BarDB now'),
])('a change of our own is still judged in rows: %#', async (markdown) => {
  expect((await plansFor(markdown)).flatMap(verdictsOf)).toEqual(['better', 'better', 'better']);
});
