import { expect, test } from 'vitest';
import { plansFor, table } from './support.ts';

const sweep = (bold = '') =>
  table(
    'Threads | Wall (ms) | Heap (MB) | Power (W)',
    '1 | 91.5 | 123 | 17',
    `2 | 52.5 | ${bold}347${bold} | 29`,
    '4 | 47.5 | 411 | 58',
  );
const ALL = ['time', 'memory', 'power'];

test.each([
  ['with no stress, every metric is drawn', sweep(), ALL],
  ['a bold cell picks its metric, beside the only speed', sweep('**'), ['time', 'memory']],
  ['a figure that the text repeats picks its metric', `${sweep()}\nIt levels off at 47.5 ms.\n`, ['time']],
  ['a mention picks its metric, beside the only speed', `${sweep()}\nThe heap grows.\n`, ['time', 'memory']],
  ['a mention keeps a metric beside a bold one', `${sweep('**')}\nThe power grows.\n`, ALL],
  ['a row that is all bold picks none', sweep().replace('47.5 | 411 | 58', '**47.5** | **411** | **58**'), ALL],
  ['the next section is about something else', `${sweep()}\n## Next\n\nIt was 47.5 ms.\n`, ALL],
])('%s', async (_, markdown, metrics) => {
  expect((await plansFor(markdown)).map(({ metric }) => metric)).toEqual(metrics);
});

test('of a result said twice, the stressed form is drawn', async () => {
  const twice = table('Lanes | ms | GFLOP/s', '1 | 4.00 | 500', '2 | 2.00 | 1000', '4 | 1.25 | **1600**');
  expect((await plansFor(twice)).map(({ metric }) => metric)).toEqual(['throughput']);
});

test('stressed shares are drawn in place of plain values', async () => {
  const profile = table('Kernel | Share | Each call (ms)', 'qk | **41%** | 4.5', 'gemm | 25% | 0.3', 'norm | 9% | 1.1');
  expect((await plansFor(profile)).map(({ title }) => title)).toEqual(['Share']);
});

const pairs = (heap) =>
  table(
    'Job | before (ms) | after (ms) | Δ | before (MB) | after (MB)',
    `sort | 90.0 | 45.0 | **−50%** | 500 | ${heap}`,
    'scan | 70.0 | 56.0 | −20% | 300 | 309',
  );

test('a bold percentage stresses the change that it states', async () => {
  expect((await plansFor(pairs(520))).map(({ metric }) => metric)).toEqual(['time']);
});

test('a large change is drawn though the author passes over it', async () => {
  expect((await plansFor(pairs(900))).map(({ metric }) => metric)).toEqual(['time', 'memory']);
});

test('no chart leaves out the row that is in bold', async () => {
  const arms = (best) => table('Arm | ms', 'a | 9.0', 'b | 4.0', 'c | 6.0', 'd | 7.0', `e | ${best}`);
  expect(await plansFor(arms('1.0, 30.0'))).toHaveLength(1);
  expect(await plansFor(arms('**1.0, 30.0**'))).toEqual([]);
});

const rivals = (ratio, wait) =>
  table(
    'Job | red ITL (ms) | blue ITL (ms) | red/blue | red TTFT (ms) | blue TTFT (ms)',
    `sort | 3.3 | 3.0 | ${ratio} | ${wait}`,
    'scan | 4.2 | 4.0 | 1.05× | 900 | 950',
  );

test('a bold ratio stresses the rivals that it compares', async () => {
  const plans = await plansFor(rivals('**1.10×**', '150 | 160'));
  expect(plans.map(({ data }) => data[0].series)).toEqual(['red ITL (ms)']);
});

test('a wide gap between rivals is drawn though the author passes over it', async () => {
  expect(await plansFor(rivals('**1.10×**', '40 | 160'))).toHaveLength(2);
});

test('a bold ratio keeps the other columns of ratios, on one axis', async () => {
  const rows = ['a | 0.70× | 0.94×', 'b | 0.51× | 0.83×', 'c | 0.74× | **1.01×**', 'd | 0.56× | 0.91×'];
  const plans = await plansFor(table('Tree | early | late', ...rows));
  expect(plans.map(({ figure }) => figure.axis.reach)).toEqual([
    [0.51, 1.01],
    [0.51, 1.01],
  ]);
});

test('a device that was merely busy gets no panel', async () => {
  const plans = await plansFor(
    table('Build | tok/s | GPU utilization', 'a | 140 | 100%', 'b | 80 | 99%', 'c | 150 | 76%', 'd | 160 | 96%'),
  );
  expect(plans.map(({ metric }) => metric)).toEqual(['throughput']);
});
