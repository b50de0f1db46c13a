import { expect, test } from 'vitest';
import { hint, marksOf, plansFor, remarksOf, table, verdictsOf } from './support.ts';

const pairs = (...rows) => table('Kernel | Before (ms) | After (ms)', ...rows);
const MIXED = pairs('a | 10.0 | 8.0', 'b | 10.0 | 11.2');

test.each([
  ['a plain change', MIXED, ['better', 'worse'], ['−20.0% · better', '+12.0% · worse']],
  ['stated noise', hint('noise: 15%') + MIXED, ['better'], ['−20.0% · better', '+12.0% · within noise']],
  ['a negative outcome', `---\noutcome: negative\n---\n${MIXED}`, ['worse'], ['−20.0%', '+12.0% · worse']],
  ['ranges that overlap', pairs('a | 10.0 ± 1.5 | 9.0 ± 0.5'), [], ['−10.0% · ranges overlap']],
  ['a slight change in time', pairs('a | 100.0 | 99.5', 'b | 100.0 | 50.0'), ['better'], ['−0.50%', '−50.0% · better']],
  [
    'a slight change in cycles',
    table('Kernel | Cycles before | Cycles after', 'a | 1000 | 995'),
    ['better'],
    ['−0.50% · better'],
  ],
  [
    'a change smaller than one that is called noise',
    table('Case | Before (ms) | After (ms) | Verdict', 'a | 10.0 | 9.7 | kept', 'b | 10.0 | 9.0 | noise'),
    [],
    ['−3.00%', '−10.0% · within noise'],
  ],
  [
    'a row that only mentions the baseline',
    table('Case | ms', 'passed | 9.0', 'failed, as in the baseline | 4.0', 'skipped | 2.0'),
    [],
    [],
  ],
  ['a small change in time', pairs('a | 100.0 | 96.0', 'b | 100.0 | 50.0'), ['better'], ['−4.00%', '−50.0% · better']],
  [
    'a small win that the author claims',
    `---\noutcome: improved\n---\n${pairs('a | 100.0 | 96.0')}`,
    ['better'],
    ['−4.00% · better'],
  ],
  ['small changes both ways', pairs('a | 100.0 | 93.0', 'b | 100.0 | 108.0'), [], ['−7.00%', '+8.00%']],
  ['repeats that disagree', pairs('run 1 | 10.0 | 8.0', 'run 2 | 10.0 | 13.0'), [], ['−20.0%', '+30.0%']],
  [
    'a change that is called similar',
    table('Case | Before (ms) | After (ms) | Δ', 'a | 10.0 | 11.2 | similar'),
    [],
    ['+12.0% · within noise'],
  ],
  [
    'a model that moves toward its target',
    table('Model | Cycles', 'before | 50', 'after | 70', 'target | 72'),
    [],
    ['+40.0%'],
  ],
  [
    'a percentage that names the first of two earlier columns',
    table(
      'Case | baseline (ms) | v1 (ms) | v2 (ms) | Δ',
      'a | 20.0 | 8.0 | 15.0 | −25.0%',
      'b | 40.0 | 9.0 | 20.0 | −50.0%',
    ),
    ['better', 'better'],
    ['−25.0% · better', '−50.0% · better'],
  ],
  ['a spread of runs', hint('better: lower') + table('Case | Spread', 'a | 1.8×', 'b | 1.3×', 'c | 1.5×'), [], []],
  ['a heading that says so', `## Latency stayed flat\n\n${pairs('a | 100.0 | 106.0')}`, [], ['+6.00% · within noise']],
  ['a struck after', pairs('a | 10.0 | ~~2.0~~', 'b | 10.0 | 9.0'), ['better'], ['struck', '−10.0% · better']],
  ['a struck before', pairs('a | ~~30.0~~ | 9.0', 'b | 10.0 | 9.0'), ['better'], ['struck', '−10.0% · better']],
  ['an unknown direction', table('Case | Before | After', 'a | 120 | 150', 'b | 200 | 100'), [], ['+25.0%', '−50.0%']],
  [
    'the author’s own percentage',
    table('Case | Before (ms) | After (ms) | Δ', 'a | 0.300 | 0.280 | −6.61%'),
    ['better'],
    ['−6.61% · better'],
  ],
  [
    'a gain written as a plus',
    table('Case | Before (ms) | After (ms) | Gain', 'a | 10.0 | 8.0 | +25%'),
    ['better'],
    ['−20.0% · better'],
  ],
])('%s', async (_, markdown, verdicts, remarks) => {
  const [plan] = await plansFor(markdown);
  expect([verdictsOf(plan), remarksOf(plan)]).toEqual([verdicts, remarks]);
});

test('each row has the direction of its own metric', async () => {
  const plans = await plansFor(
    table('Metric | Value', 'time (ms) | 8 → 4', 'GFLOP/s | 250 → 500', 'utilization | 71% → 62%'),
  );
  expect(plans.map(verdictsOf)).toEqual([['better', 'better', 'worse']]);
});

test('ratios inside the noise are banded and uncoloured, with a panel a kernel and controls hollow', async () => {
  const ratios = table(
    'Variant | gemm | conv',
    'control | 1.001× | 0.999×',
    'unroll | 0.990× | 1.004×',
    'hoist | 1.008× | 0.985×',
    'fuse | 1.002× | 0.996×',
  );
  const plans = await plansFor(hint('noise: 2%, better: lower') + ratios);
  expect(plans.map(({ title }) => title)).toEqual(['Ratio, gemm', 'Ratio, conv']);
  expect(plans.flatMap(verdictsOf)).toEqual([]);
  expect(plans[0].figure.band).toMatchObject({ low: 0.98, high: 1.02 });
  expect(marksOf(plans[0]).map(({ style }) => style)).toEqual(['hollow', 'solid', 'solid', 'solid']);
});

test('an invalid row is crossed, and is not the highest in the text alternative', async () => {
  const rows = Array.from({ length: 12 }, (_, at) => `v${at + 1} | ${at + 1}0.5 | valid`);
  const [plan] = await plansFor(table('Build | tok/s | Status', ...rows, 'v13 | 900.5 | invalid'));
  expect(marksOf(plan).at(-1)).toMatchObject({ style: 'void', remark: { text: 'invalid' } });
  expect(plan.description).toContain('Highest, v12');
});

test('a noise in the text withholds a verdict on cycles, but does not call their change noise', async () => {
  const cycles = table('Job | Cycles before | Cycles after', 'sort | 30,000 | 29,100', 'scan | 50,000 | 40,000');
  const [plan] = await plansFor(`Run-to-run noise is ±4%.\n\n${cycles}`);
  expect(remarksOf(plan)).toEqual(['−3.00%', '−20.0% · better']);
});

test('a stated percentage must clear the floor of its metric', async () => {
  const changes = (header) => table(`Job | ${header}`, 'sort | −1.5%', 'scan | −2.5%', 'join | −9.0%');
  expect((await plansFor(changes('Δ time'))).flatMap(verdictsOf)).toEqual(['better']);
  expect((await plansFor(changes('Δ cycles'))).flatMap(verdictsOf)).toEqual(['better', 'better', 'better']);
});

test('rivals in cases far apart keep their own figures, unjudged', async () => {
  const [plan] = await plansFor(
    table('Job | theirs (ms) | ours (ms)', 'sort | 2000 | 1000', 'scan | 70 | 77', 'peek | 10 | 8'),
  );
  expect([marksOf(plan).map(({ value }) => value), remarksOf(plan)]).toEqual([[2000, 1000, 70, 77, 10, 8], []]);
  expect(plan.figure.groups.map(({ scale }) => scale.full)).toEqual([2000, 77, 10]);
});
