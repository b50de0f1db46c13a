import { describe, expect, test } from 'vitest';
import { toCsv } from '../../src/chart/csv.ts';
import { loadFiles } from '../support/notebook.ts';
import { chartsOf, hint, marksOf, plansFor, remarksOf, table } from './support.ts';

const CASES = table('Kernel | Time (ms)', 'naive | 9.0', 'tiled | 6.0', 'packed | 4.5');
const valuesOf = (plan) => marksOf(plan).map(({ value }) => value);

describe('the form of a table', () => {
  test.each([
    ['shares of 100%', table('Phase | Share', 'load | 20%', 'multiply | 70%', 'store | 10%'), ['breakdown']],
    [
      'parts that miss their total',
      table('Phase | ms', 'load | 2', 'multiply | 7', 'store | 1', 'Total | 15'),
      ['bars'],
    ],
    ['values with ±', table('Command | Mean [ms]', 'a | 12.0 ± 0.4', 'b | 15.1 ± 0.2', 'c | 19.9 ± 1.0'), ['bars']],
    [
      'arrows in two metrics',
      table('Op | Utilization | Cycles', 'qk | 50% → 60% | 900 → 750', 'pv | 40% → 44% | 800 → 730'),
      ['utilization', 'before-after'],
    ],
    [
      'sizes across the header',
      table('Time (ms) | N=256 | N=512 | N=1024', 'scalar | 1.0 | 4.1 | 17.0', 'tiled | 0.4 | 1.5 | 6.2'),
      ['scaling'],
    ],
    ['things that are merely numbered', table('Shard | Time (s)', '1 | 270', '2 | 160', '3 | 490'), ['bars']],
    [
      'medians of two subjects',
      table('Build | first token p50 (ms) | next token p50 (ms)', 'a | 900 | 21', 'b | 700 | 25', 'c | 650 | 29'),
      ['bars'],
    ],
    ['two rivals', table('Engine | tok/s', 'ours | 120', 'theirs | 90'), ['bars']],
    [
      'variants close to a baseline',
      table('Variant | Cycles', 'baseline | 4000', 'fold | 3960', 'hoist | 4070'),
      ['before-after'],
    ],
    ['two sizes', table('N | scalar ms | tiled ms', '256 | 1.0 | 0.4', '512 | 4.1 | 1.5'), ['bars']],
    [
      'variants that each have a size',
      table('Variant | N | ms', 'a | 256 | 1.0', 'b | 512 | 4.1', 'c | 1024 | 3.0'),
      ['bars'],
    ],
    [
      'a time and the throughput that restates it',
      table('Kernel | ms | GFLOP/s', 'a | 2.00 | 500', 'b | 4.00 | 250', 'c | 8.00 | 125'),
      ['bars'],
    ],
    [
      'one result in cycles and ms',
      table(
        'Case | Before | After',
        'a | 3,000 cycles / 2.000 ms | 2,400 / 1.600 ms',
        'b | 6,000 cycles / 4.000 ms | 4,500 / 3.000 ms',
      ),
      ['before-after'],
    ],
  ])('%s', async (_, markdown, forms) => {
    expect((await plansFor(markdown)).map(({ form }) => form)).toEqual(forms);
  });

  test.each([
    ['words', table('File | Purpose', 'a.c | the kernel', 'b.c | its test')],
    ['two unrelated values', table('Part | Cycles | Tiles', 'send | 610 | 1400', 'copy | 880 | 32')],
    ['facts of different kinds', table('Field | Value', 'time | 12 ms', 'memory | 3 GB', 'rate | 40 tok/s')],
    ['one run', table('Run | out tok/s | total tok/s | TTFT (ms)', 'first | 20.1 | 800.4 | 95.0')],
    ['equal values', table('Kernel | Cycles', 'a | 244', 'b | 244', 'c | 244')],
    ['pairs that did not change', table('Kernel | Before (ms) | After (ms)', 'a | 4.0 | 4.0', 'b | 9.0 | 9.0')],
    [
      'a table folded in two',
      table('Commit | µs | Commit | µs', 'one | 470 | four | 440', 'two | 480 | five | 700', 'three | 455 | six | 790'),
    ],
    ['marks out of ten', table('Idea | A | B', 'fuse | 5 | 4', 'tile | 4 | 3', 'pack | 3 | 5')],
    ['rows with no names', table('Latency (cycles) | Fill (cycles)', '100 | 2300', '500 | 2700')],
    ['a template', table('Kernel | ms', 'a | pending', 'b | pending', 'c | pending')],
    ['a hint of none', hint('chart: none') + CASES],
    ['too many rows', table('Kernel | ms', ...Array.from({ length: 150 }, (_, row) => `k${row} | ${row + 1}.5`))],
  ])('no chart for %s', async (_, markdown) => {
    expect(await plansFor(markdown)).toEqual([]);
  });
});

describe('panels', () => {
  test('times in two units share an axis, and keep their own words', async () => {
    const [plan] = await plansFor(table('Build | Time', 'a | 2,367 ms', 'b | 9.2 s', 'c | 1,500 ms'));
    expect(valuesOf(plan)).toEqual([2.367, 9.2, 1.5]);
    expect(marksOf(plan).map(({ text }) => text)).toEqual(['2,367 ms', '9.2 s', '1,500 ms']);
  });

  test('a total is no part', async () => {
    const [plan] = await plansFor(
      table('Phase | Cycles', 'load | 200', 'multiply | 700', 'store | 100', 'Total | 1000'),
    );
    expect([plan.form, plan.observations, remarksOf(plan)]).toEqual([
      'breakdown',
      [0, 1, 2],
      ['20.0%', '70.0%', '10.0%'],
    ]);
  });

  test('a row that is only called a total stays', async () => {
    const [plan] = await plansFor(table('Window | ms', 'wide | 170', 'narrow | 160', 'Total of 48 KB | 100'));
    expect(valuesOf(plan)).toEqual([170, 160, 100]);
  });

  test('a missing value is a gap, and breaks its line', async () => {
    const [plan] = await plansFor(table('N | ms', '64 | 1.0', '128 | 2.0', '256 | OOM', '512 | 8.0', '1024 | 16.0'));
    expect(plan.figure.series[0].segments.map(({ from, to }) => [from.x, to.x])).toEqual([
      [64, 128],
      [512, 1024],
    ]);
  });

  test('repeated sizes make a line for each label', async () => {
    const rows = ['small', 'large'].flatMap((model, at) =>
      [1, 2, 4].map((batch) => `${model} | ${batch} | ${batch * 10 + at}.5`),
    );
    const [plan] = await plansFor(table('Model | Batch | tok/s', ...rows));
    expect(plan.figure.series.map(({ label, points }) => [label, points.length])).toEqual([
      ['small', 3],
      ['large', 3],
    ]);
  });

  test('a wide span is dots on a log axis', async () => {
    const [plan] = await plansFor(table('Step name | ms', 'a | 0.4', 'b | 3', 'c | 1200', 'd | 0.2'));
    expect([plan.figure.shape, plan.figure.axis.scale, valuesOf(plan)]).toEqual(['dots', 'log', [0.4, 3, 1200, 0.2]]);
  });

  test('a ceiling is a reference', async () => {
    const [plan] = await plansFor(table('Kernel | GFLOP/s', 'naive | 300', 'tiled | 900', 'Roofline | 1500'));
    expect(marksOf(plan).map(({ style }) => style)).toEqual(['solid', 'solid', 'reference']);
  });

  test('machines have a panel each, on one axis', async () => {
    const plans = await plansFor(
      table('Machine | red (ms) | blue (ms)', 'Apple M4 Pro | 8.0 | 4.0', 'Intel i9-14900F | 12.0 | 9.0'),
    );
    expect(plans.map(valuesOf)).toEqual([
      [8, 4],
      [12, 9],
    ]);
    expect(plans.map(({ figure }) => figure.axis.reach)).toEqual([
      [4, 12],
      [4, 12],
    ]);
  });

  test('a list of runs is its median and range', async () => {
    const [plan] = await plansFor(
      table('Tree | Runs (ms)', 'a | 4.1, 4.6, 4.2', 'b | 6.0, 6.3, 6.1', 'c | 7.0, 7.2, 7.9'),
    );
    expect(marksOf(plan)[0]).toMatchObject({ value: 4.2, whisker: [4.1, 4.6], text: '4.1 / 4.6 / 4.2' });
    expect(plan.observations).toHaveLength(9);
  });

  test('names do not repeat the unit of the axis', async () => {
    const [plan] = await plansFor(table('Kernel | Previous cycles | New cycles', 'a | 900 | 700', 'b | 500 | 410'));
    expect(plan.figure.groups[0].entries.map(({ label }) => label)).toEqual(['Previous', 'New']);
  });

  test('many lines make numbered panels on one axis', async () => {
    const names = [...'abcdefghij'];
    const rows = [64, 128, 256].map((size) => [size, ...names.map((_, at) => size * (at + 1) ** 2)].join(' | '));
    const plans = await plansFor(table(['N', ...names.map((name) => `${name} (ms)`)].join(' | '), ...rows));
    expect(plans.map(({ title }) => title)).toEqual(['Time, 1 of 2', 'Time, 2 of 2']);
    expect(plans[0].figure.axis).toEqual(plans[1].figure.axis);
  });

  test('a huge header is cut short', async () => {
    const [plan] = await plansFor(table(`Kernel | ${'long '.repeat(500)}`, 'a | 1.5 ms', 'b | 2.5 ms', 'c | 4.0 ms'));
    expect(Math.max(plan.title.length, ...marksOf(plan).map(({ tip }) => tip.length))).toBeLessThan(250);
  });

  test('repeated headers are told apart', async () => {
    const header = 'Leg | serial ms | GFLOP/s | parallel ms | GFLOP/s';
    const plans = await plansFor(table(header, 'a | 9.0 | 110 | 2.0 | 500', 'b | 8.0 | 190 | 3.0 | 530'));
    expect(plans[1].figure.groups[0].entries.map(({ label }) => label)).toEqual(['serial', 'parallel']);
  });

  test('many metrics share one panel of changes', async () => {
    const rows = ['prefill (ms)', 'decode (ms)', 'output (tok/s)', 'peak memory (MB)', 'power (W)'].map(
      (name) => `${name} | 80 | 72`,
    );
    const plans = await plansFor(table('Metric | Before | After', ...rows));
    expect(plans.map(({ why }) => why.rule)).toEqual(['overview']);
    expect(valuesOf(plans[0]).map(Math.round)).toEqual([-10, -10, -10, -10, -10]);
  });

  test('charts count within their heading', async () => {
    const { notebook } = await loadFiles({ 'a.md': `## One\n\n${CASES}\n${CASES}\n## Two\n\n${CASES}` });
    expect(chartsOf(notebook.notes.get('a.md')).map(({ anchor, table: index }) => [anchor, index])).toEqual([
      ['one-chart-1', 0],
      ['one-chart-2', 1],
      ['two-chart-1', 2],
    ]);
  });
});

describe('hints', () => {
  test.each(['breakdown', 'range', 'before-after', 'scaling', 'sweep', 'ratio', 'ladder', 'bars'])(
    'chart: %s',
    async (form) => {
      const plans = await plansFor(hint(`chart: ${form}`) + CASES);
      expect(plans.map((plan) => [plan.form, plan.why.rule])).toEqual([[form, 'hint']]);
    },
  );

  test('a form that cannot be drawn falls back, and says so', async () => {
    const [plan] = await plansFor(hint('chart: utilization') + CASES);
    expect(plan.form).toBe('bars');
    expect(plan.why.reason).toContain('A hint asks for utilization');
  });

  test('baseline and title', async () => {
    const [plan] = await plansFor(hint('baseline: tiled, title: Blocking') + CASES);
    expect([plan.title, remarksOf(plan)]).toEqual(['Blocking', ['+50.0% · worse', '−25.0% · better']]);
  });

  test('a peak adds utilization, and is named', async () => {
    const [first, second] = await plansFor(
      hint('peak: 2 TFLOP/s') + table('Kernel | GFLOP/s', 'a | 500', 'b | 1000', 'c | 1500'),
    );
    expect([first.form, valuesOf(first), second.form]).toEqual(['utilization', [25, 50, 75], 'bars']);
    expect(first.caption).toContain('2 TFLOP/s');
  });

  test('a clock adds time', async () => {
    const note = `---\nmachine: Board\n---\n${table('Kernel | Cycles', 'a | 2,000', 'b | 4,000', 'c | 9,000')}`;
    const [, time] = await plansFor(note, { 'cyclebook.yaml': 'machines:\n  Board: { clock: 2 GHz }\n' });
    expect([time.figure.axis.unit, valuesOf(time)]).toEqual(['µs', [1, 2, 4.5]]);
  });
});

test('the CSV keeps labels as text and numbers as numbers', async () => {
  const [plan] = await plansFor(table('Variant | Change', '=SUM(A1) | −4.5%', '@x | +2.0%', 'plain | +7.0%'));
  expect(toCsv(plan).split('\n').slice(0, 3)).toEqual([
    'label,series,value,unit,low,high,status',
    "'=SUM(A1),Change,-4.5,%,,,",
    "'@x,Change,2,%,,,",
  ]);
});
