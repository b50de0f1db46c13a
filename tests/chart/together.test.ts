import { describe, expect, test } from 'vitest';
import { toSpec } from '../../src/chart/spec/index.ts';
import { hint, marksOf, plansFor, remarksOf, subjectOf, table } from './support.ts';

describe('a few cases on several metrics', () => {
  const engines = table('Metric | red | blue | green', 'wait (ms) | 400 | 100 | 200', 'out tok/s | 30 | OOM | 60');

  test('each strip has its own scale, and says its unit and direction', async () => {
    const [plan, ...others] = await plansFor(engines.replace('OOM', '45'));
    expect(others).toEqual([]);
    expect(marksOf(plan).map(({ value }) => value)).toEqual([1, 0.25, 0.5, 0.5, 0.75, 1]);
    expect(plan.figure.groups.map(({ detail }) => detail)).toEqual(['lower is better', 'higher is better']);
    expect(plan.caption).toBe('Each metric has its own scale, from zero.');
    expect(plan.data.map(({ value }) => value)).toEqual([400, 100, 200, 30, 45, 60]);
    expect(toSpec(plan).datasets.labels.map(({ text }) => text)).not.toContain('0.5');
  });

  test('a case keeps its place and colour where it has no value', async () => {
    const [{ figure }] = await plansFor(engines);
    expect(figure.groups[1].entries.map(({ mark, gap }) => mark?.tone ?? gap)).toEqual(['series-1', 'OOM', 'series-3']);
  });

  test('strips of one unit and of a size share an axis', async () => {
    const [plan] = await plansFor(table('Metric | red | blue', 'load (ms) | 40 | 90', 'store (ms) | 70 | 30'));
    expect(plan.figure.axis.unit).toBe('ms');
    expect(marksOf(plan).map(({ value }) => value)).toEqual([40, 90, 70, 30]);
  });

  test('the author’s percentage between two rivals is printed, unjudged', async () => {
    const [plan] = await plansFor(
      table('Metric | red | blue | gap', 'wait (ms) | 60 | 40 | +50%', 'tok/s | 90 | 120 | -25%'),
    );
    expect(remarksOf(plan)).toEqual(['+50%', '−25%']);
  });

  test('quantities that only share a unit are no rivals', async () => {
    const plans = await plansFor(table('Build | TTFT (ms) | ITL (ms)', 'a | 350 | 10', 'b | 150 | 5'));
    expect(plans.map(subjectOf)).toEqual([['TTFT (ms)', 'ITL (ms)']]);
  });

  test('small changes in two metrics are dots', async () => {
    const plans = await plansFor(table('Metric | Before | After', 'wall (s) | 9.00 | 9.10', 'heap (MB) | 500 | 497'));
    expect(plans.map(({ title, figure }) => [title, figure.shape])).toEqual([['Change in each metric', 'dots']]);
  });
});

test('short columns of changes share a panel', async () => {
  const plans = await plansFor(table('Job | tok/s Δ | latency Δ', 'sort | +30% | +8%', 'scan | +12% | -20%'));
  expect(plans.map((plan) => marksOf(plan).map(({ tone }) => tone))).toEqual([['better', 'worse', 'better', 'better']]);
});

test('ratios from several machines share a panel', async () => {
  const rows = ['Apple M4 Pro | 1.40×', 'Intel i9-14900F | 1.10×', 'AMD EPYC 7763 | 2.05×'];
  expect((await plansFor(table('Machine | Speedup', ...rows))).map((plan) => marksOf(plan).length)).toEqual([3]);
});

test('two label columns give groups and colours', async () => {
  const rows = ['sort | red | 9.0', 'sort | blue | 4.0', 'scan | red | 7.0', 'scan | blue | 8.0'];
  const [{ figure }] = await plansFor(table('Job | Engine | ms', ...rows));
  expect(
    figure.groups.map(({ label, entries }) => [label, ...entries.map((one) => `${one.label} ${one.mark.tone}`)]),
  ).toEqual([
    ['sort', 'red series-1', 'blue series-2'],
    ['scan', 'red series-1', 'blue series-2'],
  ]);
});

test('a minimum, median and maximum in one cell are a dot and its whiskers', async () => {
  const [plan] = await plansFor(table('Arm | min/p50/max ms', 'a | 1.0 / 2.0 / 9.0', 'b | 3.0 / 4.0 / 5.0'));
  expect(marksOf(plan).map(({ value, whisker }) => [value, whisker])).toEqual([
    [2, [1, 9]],
    [4, [3, 5]],
  ]);
});

test('a best and a worst are a range', async () => {
  const [plan] = await plansFor(
    table('Arm | worst (ns) | best (ns)', 'a | 31.0 | 30.0', 'b | 29.0 | 27.0', 'c | 35.0 | 33.0'),
  );
  expect([plan.form, ...marksOf(plan).map(({ text }) => text)]).toEqual([
    'range',
    '30.0–31.0',
    '27.0–29.0',
    '33.0–35.0',
  ]);
});

test('size is drawn with the speed that a column of ratios gives', async () => {
  const rows = ['wide | 16.0 | 1.00×', 'packed | 5.5 | 2.03×', 'tiny | 3.5 | 0.69×'];
  expect((await plansFor(table('Layout | GB | vs wide', ...rows))).map(subjectOf)).toEqual([['GB', 'vs wide']]);
});

test('a great fall stays a pair of bars', async () => {
  const [{ figure }] = await plansFor(table('Job | before (s) | after (s)', 'sort | 17.0 | 0.5', 'scan | 65.0 | 1.3'));
  expect([figure.shape, figure.axis.scale]).toEqual(['bars', 'linear']);
});

test('a line of changes has the band of noise', async () => {
  const [plan] = await plansFor(hint('noise: 10%') + table('Threads | Δ time', '1 | −1%', '2 | +4%', '4 | −5%'));
  expect(plan.figure).toMatchObject({ kind: 'lines', band: { low: -10, high: 10 } });
  expect(toSpec(plan).datasets.bands).toHaveLength(1);
});

test('a figure that is not drawn is not printed at the axis', async () => {
  const [{ figure }] = await plansFor(table('Arm | ms', 'a | 9.0', 'b | 4.0', 'c | 6.0', 'e | 7.0', 'd | 1.0, 30.0'));
  expect(figure.groups.at(-1).entries).toMatchObject([{ mark: null, gap: 'see the table' }]);
});

test('a close before and after with ranges are dots, so that their overlap shows', async () => {
  const [plan] = await plansFor(table('Tree | runs (ms)', 'before | 76.1, 78.0, 79.2', 'after | 77.0, 78.5, 80.3'));
  expect([plan.form, ...remarksOf(plan)]).toEqual(['range', '+0.64% · ranges overlap']);
});

test('every case of many rivals is drawn, though their unit is unknown', async () => {
  const header = ['Job', ...[...'abcdefg'].map((name) => `${name}x`)].join(' | ');
  const plans = await plansFor(
    table(header, 'sort | 1.5 | 2.5 | 3.5 | 4.5 | 5.5 | 6.5 | 7.5', 'scan | 7.1 | 3.1 | 2.1 | 5.1 | 1.1 | 4.1 | 6.1'),
  );
  expect(plans.map(({ data }) => data[0].label)).toEqual(['sort', 'scan']);
});

test('ratios that start again from 1 stand in for values that compare only within a block', async () => {
  const rows = [
    'their plain | 80.0 | 1.00×',
    'their packed | 200.0 | 2.50×',
    'our plain | 40.0 | 1.00×',
    'our packed | 48.0 | 1.20×',
  ];
  const plans = await plansFor(table('Arm | tok/s | ratio', ...rows));
  expect(plans.map((plan) => marksOf(plan).map(({ value }) => value))).toEqual([[1, 2.5, 1, 1.2]]);
});

test('a row of standard deviations is no case', async () => {
  const [plan] = await plansFor(table('Run | ms', 'cold | 90.0', 'warm | 30.0', 'hot | 20.0', 'std dev | 37.9'));
  expect(plan.data.map(({ label }) => label)).toEqual(['cold', 'warm', 'hot']);
});

test.each([
  ['two values of about one size', table('Build | MB', 'a | 1200', 'b | 1400')],
  ['one change too small to judge', table('Build | ms', 'before | 76.9', 'after | 77.7')],
  ['a few sizes that barely differ', table('Tile | bytes', 'a | 12,288', 'b | 14,336', 'c | 12,800')],
  ['repeats and their mean', table('Run | tok/s', 'r1 | 27.0', 'r2 | 21.0', 'r3 | 27.0', 'mean | 25.0')],
])('no chart of %s', async (_, markdown) => {
  expect(await plansFor(markdown)).toEqual([]);
});

test('a before and an after on each machine share a panel', async () => {
  const plans = await plansFor(
    table('Machine | Before (ms) | After (ms)', 'Apple M4 Pro | 8.0 | 4.0', 'Intel i9-14900F | 12.0 | 9.0'),
  );
  expect(plans.map(remarksOf)).toEqual([['−50.0% · better', '−25.0% · better']]);
});

test('lines that outnumber the colours share one by family', async () => {
  const names = ['red', 'blue', 'green', 'grey'].flatMap((name) => [`${name}-1t`, `${name}-mt`]);
  const rows = names.map((name, at) => `${name} | ${at + 1}.0 ms | ${at + 3}.5 ms | ${at + 9}.0 ms`);
  const plans = await plansFor(table('Leg | N=64 | N=128 | N=256', ...rows));
  expect(plans.map(({ figure }) => figure.series.map(({ tone }) => tone.at(-1)).join(''))).toEqual(['11223344']);
});

test('a single run is left to the range that holds it', async () => {
  const [plan] = await plansFor(
    table('Tree | runs (ms) | shipped (ms)', 'red | 74.0, 76.0, 79.0 | 74.0', 'blue | 77.0, 78.0, 79.5 | 79.5'),
  );
  expect([plan.form, marksOf(plan).length]).toEqual(['range', 2]);
});

test('one small value among large ones leaves them bars', async () => {
  const [{ figure }] = await plansFor(table('Area | ms', 'codec | 84', 'store | 69', 'hash | 34', 'glue | 0.6'));
  expect(figure.shape).toBe('bars');
});

test('a case whose rivals would all be slivers needs a log axis', async () => {
  const [{ figure }] = await plansFor(
    table('Job | red (ms) | blue (ms)', 'sort | 900 | 400', 'scan | 700 | 300', 'peek | 2 | 9'),
  );
  expect(figure.axis.scale).toBe('log');
});

test('many small changes are dots', async () => {
  const rows = [...'abcdefgh'].map((name, at) => `${name} | 80.0 | ${76 + at}.5`);
  const [{ why }] = await plansFor(table('Job | before (ms) | after (ms)', ...rows));
  expect(why.rule).toBe('pairs-as-changes');
});

test('a figure with endless decimals is cut short in a name', async () => {
  const [{ figure }] = await plansFor(table('Load | ms', 'idle | 7.0', 'at 0.12916666666666665 | 9.0', 'full | 40.0'));
  expect(figure.groups.map(({ label }) => label)).toEqual(['idle', 'at 0.1292', 'full']);
});

test('counts that are often zero are bars', async () => {
  const [{ figure }] = await plansFor(table('Step | ms', 'a | 0', 'b | 0', 'c | 1', 'd | 90', 'e | 400'));
  expect(figure.axis.scale).toBe('linear');
});

test('the totals of several columns are in the caption', async () => {
  const [plan] = await plansFor(
    table('Part | red (MB) | blue (MB)', 'code | 8 | 16', 'data | 3 | 5', 'Total | 11 | 21'),
  );
  expect(plan.caption).toContain('Total: 11 MB (red), 21 MB (blue).');
});

test('a ratio and the percentage in its cell are drawn once', async () => {
  const plans = await plansFor(
    table('Job | red gain | blue gain', 'sort | 5.2x / +420% | 6.3x / +530%', 'scan | 2.5x / +150% | 1.5x / +50%'),
  );
  expect(plans.map(({ figure }) => figure.axis.unit)).toEqual(['x']);
});

test('a part’s whiskers stand where its bar ends', async () => {
  const [plan] = await plansFor(table('Phase | ms', 'load | 60', 'add | 30 ± 2', 'store | 10', 'Total | 100'));
  expect(toSpec(plan).datasets.strokes[0]).toMatchObject({ x: 88, x2: 92 });
});
