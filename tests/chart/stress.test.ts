import { expect, test } from 'vitest';
import { plansFor, table } from './support.ts';

const sweep = (bold = '') =>
  table(
    'Threads | Wall (ms) | Heap (MB) | Power (W)',
    '1 | 91.5 | 123 | 17',
    `2 | 52.5 | ${bold}347${bold} | 29`,
    '4 | 47.5 | 411 | 58',
  );
const BOTH_WINNERS = ['time', 'memory'];

test.each([
  ['with no stress, a metric is drawn for each winner', sweep(), BOTH_WINNERS],
  ['a bold cell puts its metric first', sweep('**'), ['memory', 'time']],
  ['a figure that the text repeats picks its metric', `${sweep()}\nIt levels off at 47.5 ms.\n`, ['time']],
  ['a mention puts its metric first', `${sweep()}\nThe heap grows.\n`, ['memory', 'time']],
  [
    'a quoted figure keeps a metric beside a bold one',
    `${sweep('**')}\nThe power grows to 58 W.\n`,
    ['power', 'time', 'memory'],
  ],
  [
    'a row that is all bold picks none',
    sweep().replace('47.5 | 411 | 58', '**47.5** | **411** | **58**'),
    BOTH_WINNERS,
  ],
  ['the next section is about something else', `${sweep()}\n## Next\n\nIt was 47.5 ms.\n`, BOTH_WINNERS],
])('%s', async (_, markdown, metrics) => {
  expect((await plansFor(markdown)).map(({ metric }) => metric)).toEqual(metrics);
});

test('of a result said twice, the stressed form is drawn', async () => {
  const twice = table('Lanes | ms | GFLOP/s', '1 | 4.00 | 500', '2 | 2.00 | 1000', '4 | 1.25 | **1600**');
  expect((await plansFor(twice)).map(({ metric }) => metric)).toEqual(['throughput']);
});

const pairs = (heap) =>
  table(
    'Job | before (ms) | after (ms) | Δ | before (MB) | after (MB)',
    `sort | 90.0 | 45.0 | **−50%** | 500 | ${heap}`,
    'scan | 70.0 | 56.0 | −20% | 300 | 291',
  );

test('a bold percentage stresses the change that it states', async () => {
  expect((await plansFor(pairs(480))).map(({ metric }) => metric)).toEqual(['time']);
});

test('a bold ratio keeps the other columns of ratios, on one axis', async () => {
  const rows = ['a | 0.70× | 0.94×', 'b | 0.51× | 0.83×', 'c | 0.74× | **1.01×**', 'd | 0.56× | 0.91×'];
  const plans = await plansFor(table('Tree | early | late', ...rows));
  expect(plans.map(({ figure }) => figure.axis.reach)).toEqual([
    [0.98, 1.02, 0.51, 1.01],
    [0.98, 1.02, 0.51, 1.01],
  ]);
});
