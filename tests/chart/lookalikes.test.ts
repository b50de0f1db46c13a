/** Numbers that look like rivals, runs or a curve, and are something else. */
import { expect, test } from 'vitest';
import { hint, marksOf, plansFor, table, verdictsOf } from './support.ts';

const valuesOf = (plans) => plans.flatMap(marksOf).map(({ value }) => value);

test('a part of a whole is no pair of runs', async () => {
  const stalls = (first, second) => table('Tile | stall cycles', `a | ${first}`, `b | ${second}`, 'c | 90', 'd | 40');
  expect(valuesOf(await plansFor(stalls('220 / 232', '70')))).toEqual([70, 90, 40]);
  expect(valuesOf(await plansFor(stalls('220, 232', '70')))).toEqual([226, 70, 90, 40]);
});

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
  expect(await plansFor(`Costs from the trace:\n\n${events}`)).toHaveLength(1);
});

test('nor are columns of timestamps, in any order', async () => {
  const events = (name) =>
    table(`Event | Pre ${name} | Post ${name}`, 'go | 9400 | 880', 'load | 9100 | 620', 'end | 7900 | 410');
  expect([(await plansFor(events('ts'))).length, (await plansFor(events('cycles'))).length]).toEqual([0, 1]);
});

test('values that follow named parts are no runs', async () => {
  const times = (first, second) =>
    table('Disk | cold (ms) | warm (ms)', `a | ${first} | 5.0, 5.2`, `b | ${second} | 7.0, 7.2`);
  expect(valuesOf(await plansFor(times('read 9.1, write 9.4', 'read 8.1, write 8.4')))).not.toContain(5.1);
  expect(valuesOf(await plansFor(times('9.1, 9.4', '8.1, 8.4')))).toContain(5.1);
});

test('a sweep shows that the time stood still while a size fell', async () => {
  const sweep = table('Tile | traffic | ms', '128 | 62.9 MB | 56.3', '256 | 29.4 MB | 55.4', '512 | 12.6 MB | 55.1');
  const plans = await plansFor(`The traffic falls to 12.6 MB.\n\n${sweep}`);
  expect(plans.map(({ metric }) => metric)).toEqual(['time', 'memory']);
});

test('no line runs through the empty bins of a histogram', async () => {
  const tally = table('Depth | Lookups', '1 | 16', '2 | 2', '3 | 7', '18 | 1');
  const kinds = async (lead) => (await plansFor(`${lead}\n\n${tally}`)).map(({ figure }) => figure.kind);
  expect([await kinds('The distribution:'), await kinds('By setting:')]).toEqual([['rows'], ['lines']]);
});

test('beside other columns, a before and an after carry their column’s name', async () => {
  const [plan] = await plansFor(
    table('Model | cache | heap', 'a | 3.0 GiB | 5.5 → 5.0 GiB', 'b | 4.0 GiB | 8.8 → 8.0 GiB'),
  );
  expect(plan.data.slice(0, 3).map(({ series }) => series)).toEqual(['cache', 'heap: before', 'heap: after']);
});

test('counts that agree in every row need no chart', async () => {
  const calls = (last) =>
    table('Job | malloc calls | free calls', 'a | 1200 | 1200', 'b | 900 | 900', `c | 5300 | ${last}`);
  expect([(await plansFor(calls(5300))).length, (await plansFor(calls(4100))).length]).toEqual([0, 1]);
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
