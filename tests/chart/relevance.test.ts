import { expect, test } from 'vitest';
import { marksOf, plansFor, table } from './support.ts';

const bySize = (header, ...series) =>
  table(header, ...[64, 128, 256].map((size, at) => [size, ...series.map((values) => values[at])].join(' | ')));

test.each([
  [
    'one value for each machine',
    table('Machine | ms', 'Apple M4 Pro | 8.0', 'Intel i9-14900F | 12.0', 'AMD EPYC 7763 | 15.0'),
  ],
  ['guesses at effort', table('Task | Effort', 'port | ~2 h', 'tune | ~30 min', 'test | ~1 h')],
  ['hours of planned work', table('Task | Owner | Effort', 'port | us | 2 h', 'tune | them | 9 h', 'test | us | 1 h')],
  ['rows that say the same', table('Pass | Heap (MB) | Stack (MB)', 'a | 90 | 8', 'b | 90 | 8', 'c | 90 | 8')],
  ['a device’s limits', table('Name | Bytes', 'MAX_STACK | 4096', 'MAX_HEAP | 65536', 'MAX_QUEUE | 16384')],
  ['limits', table('Gate | Speedup', 'keep | ≥ 1.2×', 'ship | ≥ 1.5×', 'boast | ≥ 2.0×')],
  [
    'a table with no header',
    table(' | ', 'peak | 20 GB', 'idle | 2 GB', 'mean | 9 GB').replace('|---|---|', '| - | - |'),
  ],
  [
    'settings of two models',
    table('Field | Tiny | Huge', 'layers | 12 | 24', 'width | 768 | 1024', 'vocabulary | 32000 | 50000'),
  ],
  ['a listing of files', table('File | Size', 'run.log | 4 KB', 'trace.db | 90 MB', 'plot.svg | 60 KB')],
  ['repeats that agree', table('Seed | ms', '1 | 76.0', '2 | 78.8', '3 | 73.1')],
  ['values that barely differ', table('Port | Cycles', 'north | 7870', 'south | 7900', 'east | 7985')],
  ['two values far apart', table('Item | Size', 'model | 3 GB', 'marker | 400 B')],
  ['two values among gaps', table('Load | ms | MB', 'low | 4.0 | 10', 'mid | 7.0 | 30', 'high | OOM | OOM')],
  [
    'befores without afters',
    table('Kernel | Before (ms) | After (ms)', 'a | 4.0 | TBD', 'b | 9.0 | TBD', 'c | 6.0 | TBD'),
  ],
  ['a change between bounds', table('Metric | Before | After', 'wait (ms) | <50 | 80')],
])('no chart for %s', async (_, markdown) => {
  expect(await plansFor(markdown)).toEqual([]);
});

test('a caption says when the unit comes from the text', async () => {
  const [plan] = await plansFor(
    `All times in ms.\n\n${table('Job | red | blue', 'sort | 9.0 | 3.0', 'scan | 8.0 | 4.0')}`,
  );
  expect(plan.caption).toBe('Time in ms (unit inferred from the text); lower is better.');
});

test.each([
  ['growth in proportion is straight on two log axes', ['1.0', '2.0', '4.0'], 'log', 'Both axes are'],
  ['a curve that levels off keeps its zero', ['1.0', '3.5', '4.0'], 'linear', 'The horizontal axis is'],
])('%s', async (_, values, scale, words) => {
  const [plan] = await plansFor(bySize('N | ms', values));
  expect(plan.figure.axis.scale).toBe(scale);
  expect(plan.caption).toContain(`${words} logarithmic.`);
});

test('a dashed line leads to a value with a footnote', async () => {
  const [plan] = await plansFor(bySize('N | ms', ['1.0', '2.0', '4.0†']) + '\n† Warm.\n');
  expect(plan.figure.series[0].segments.map(({ dashed }) => dashed)).toEqual([false, true]);
});

test('tiny changes in time stay tiny', async () => {
  const [plan] = await plansFor(table('Job | Before (ms) | After (ms)', 'a | 100.0 | 100.2', 'b | 200.0 | 199.5'));
  expect(plan.figure.axis.reach).toEqual([-2, 2]);
});

test('a row stamped VOID is crossed', async () => {
  const [plan] = await plansFor(table('Job | Speedup', 'a | 1.4×', 'b | 1.2×', 'c | 1.9× — VOID'));
  expect(marksOf(plan).map(({ style }) => style)).toEqual(['solid', 'solid', 'void']);
});

test('no rival is left out of a table with many lines', async () => {
  const rows = ['f32', 'f64'].flatMap((type, wide) =>
    [64, 128, 256].map((size) => [type, size, ...[1, 2, 3, 4, 5].map((rival) => size * (rival + wide))].join(' | ')),
  );
  const plans = await plansFor(table('Type | N | aa (ms) | bb (ms) | cc (ms) | dd (ms) | ee (ms)', ...rows));
  expect(plans.map(({ title, figure }) => [title, figure.series.length])).toEqual([
    ['Time, f32', 5],
    ['Time, f64', 5],
  ]);
});

test('a cell of two alternatives is quoted', async () => {
  const [plan] = await plansFor(table('Job | ms', 'a | 5.0 (8T) / 1.0 (4T)', 'b | 2.0', 'c | 3.0', 'd | 4.0'));
  expect([marksOf(plan)[0].style, plan.caption.includes('5.0 (8T) / 1.0 (4T)')]).toEqual(['hollow', true]);
});

test('signed amounts are not joined by a line', async () => {
  const [plan] = await plansFor(table('Cells | Time (ms)', '−40 | 7.0', '+10 | 9.5', '+90 | 8.0', '+200 | 6.0'));
  expect(plan.figure.kind).toBe('rows');
});
