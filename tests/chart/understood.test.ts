import { expect, test } from 'vitest';
import { hint, marksOf, plansFor, remarksOf, table, verdictsOf } from './support.ts';

const seriesOf = (plans) => plans.map(({ data }) => [...new Set(data.map(({ series }) => series))].join());
const valuesOf = (plan) => marksOf(plan).map(({ value }) => value);

const UNKNOWN = table(
  'Policy | heft | spin | tail | wobble',
  'eager | **7.411** | 910.2 | 0.04 | 52000.5',
  'lazy | 4.608 | 655.8 | 0.09 | 31000.5',
  'mixed | 3.381 | 720.4 | 0.02 | 44000.5',
);

test('one of several measures of unknown meaning stands for its table only where the author says so', async () => {
  expect(await plansFor(UNKNOWN)).toEqual([]);
  expect(await plansFor(`${UNKNOWN}\nThe heft of 7.411 is what eager pays.`)).toHaveLength(1);
  expect(await plansFor(hint('draw: [heft]') + UNKNOWN)).toHaveLength(1);
});

test('figures of unknown meaning are drawn where they are the whole table', async () => {
  const [plan] = await plansFor(table('c | before | after', '1 | 65.5 | 103.6', '8 | 118.0 | 263.6'));
  expect(valuesOf(plan)).toEqual([65.5, 103.6, 118, 263.6]);
});

test('unnamed columns that are written to one precision are one measure, however far apart', async () => {
  const rows = ['fir | **0.052** | 1.425 | 0.246', 'blur | **0.083** | 0.964 | 0.112'];
  const [plan] = await plansFor(table('Shape | ours-par | plain-1t | plain-mt', ...rows));
  expect(valuesOf(plan)).toHaveLength(6);
});

test('a rate is not left out for being smaller than the one beside it', async () => {
  const rows = ['0 | 189.7 | 9.0', '10k | 168.9 | 8.9', '50k | 118.1 | 5.7', '100k | 80.2 | 2.8'];
  expect(await plansFor(table('Context | Prefill tok/s | Decode tok/s', ...rows))).toHaveLength(2);
});

test('an instance is a problem to solve, unless it is named as a machine is', async () => {
  const rows = (first, second) => [`${first} | 57.5 s | 405.5 s`, `${second} | 46.1 s | 8.5 s`];
  expect(await plansFor(table('Instance | ours | theirs', ...rows('grid180', 'mesh40')))).toHaveLength(1);
  expect(await plansFor(table('Instance | ours | theirs', ...rows('c7g.large', 'c6i.large')))).toHaveLength(2);
});

test('a plural in brackets is no unit', async () => {
  expect(await plansFor(table('Bit(s) | Name', '0 | GO', '1 | STOP', '2 | STEP', '6-10 | LATCH'))).toEqual([]);
  const [plan] = await plansFor(table('Case | Build(s)', 'a | 4.5', 'b | 9.25', 'c | 2.5'));
  expect(plan.data[0].unit).toBe('s');
});

test('a row that names a rate is not in its column’s unit of time', async () => {
  const rows = ['Lookups (qps) | 60,161 | 119,417', 'Scan | 15.89 | 12.00', 'Join | 5.70 | 4.62'];
  const plans = await plansFor(table('Benchmark | Before (ms) | After (ms)', ...rows));
  expect(plans.flatMap(verdictsOf)).not.toContain('worse');
  expect(plans.flatMap(({ data }) => data.filter(({ unit }) => unit === 'ms').map(({ value }) => value))).toEqual([
    15.89, 12, 5.7, 4.62,
  ]);
});

test('a unit with spaces around its slash is that unit', async () => {
  const rows = ['theirs | 0.138 | 1.0×', 'ours | 0.270 | 1.96×', 'ours, tuned | 0.221 | 1.60×'];
  const [plan] = await plansFor(table('Solver | s / iteration | vs theirs', ...rows));
  expect(plan.data.map(({ value, unit }) => `${value} ${unit}`)[0]).toBe('0.138 s/iteration');
});

test('a theoretical gain is not coloured as one that was measured', async () => {
  const rows = ['Ring-2 | 2x | 1.7x', 'Ring-4 | 4x | 3.2x', 'Ring-8 | 8x | 3.1x'];
  const plans = await plansFor(table('Layout | Theoretical reduction | Measured reduction', ...rows));
  const marks = plans.flatMap(marksOf);
  expect(marks.filter(({ tone }) => tone === 'better').map(({ value }) => value)).toEqual([1.7, 3.2, 3.1]);
});

test('a row that is the sum of the others is no part of their whole', async () => {
  const rows = ['arena | 71.9 GB', 'host | 4.9 GB', 'peak total (device and host) | 76.8 GB'];
  const plans = await plansFor(table('Pool | Size', ...rows));
  expect(plans.flatMap(remarksOf)).not.toContain('50.0%');
});

test('a bare yes is given with its question', async () => {
  const rows = ['eager | yes | 503.1', 'lazy | no | 438.1', 'mixed | yes | 662.2'];
  const [plan] = await plansFor(table('Policy | Valid | req/s', ...rows));
  expect(remarksOf(plan)).not.toContain('“yes”');
});

test('measures of one metric are titled by it once', async () => {
  const [plan] = await plansFor(
    table('Task | Wall median | Model median', 'browse | **18.78 s** | 17.96 s', 'search | **28.22 s** | 27.39 s'),
  );
  expect(plan.title).not.toMatch(/ and time/);
});

test('a score that is traded for speed is drawn with it, however little it moves', async () => {
  const rows = ['theirs | **0.9835** | **3590.6**', 'ours, fast | 0.9600 | 4536.8', 'ours | **0.9829** | **3086.1**'];
  const plans = await plansFor(
    `${table('Engine | recall@10 | QPS', ...rows)}\nAt 0.9829 against 0.9835, theirs leads.`,
  );
  expect(seriesOf(plans).join()).toContain('recall@10');
});

test('figures that go against the word beside them get no chart and no verdict', async () => {
  const rows = (first) => [`read | 9.157 | ${first} | Regression`, 'write | 9.651 | 19.2 | Regression'];
  const header = 'Case | Before (ms) | After (ms) | Status';
  expect(await plansFor(table(header, ...rows('3.335')))).toEqual([]);
  expect((await plansFor(table(header, ...rows('33.35')))).flatMap(verdictsOf)).toEqual(['worse', 'worse']);
});

test.each([
  ['an amount that is still to be saved', 'Lane | Wall | Required reduction', '685.8 s | 385.8 s', '597.5 s | 297.5 s'],
  ['a count of cases won', 'Pair | Median | Theirs faster', '8.5 ms | 91', '4.1 ms | 102'],
])('%s is no gain, whatever its header', async (_, header, first, second) => {
  const plans = await plansFor(table(header, `a | ${first}`, `b | ${second}`));
  expect(plans.flatMap(verdictsOf)).toEqual([]);
  expect(plans.map(({ form }) => form)).not.toContain('ratio');
});

test('totals are drawn, and not means, where the author gives shares of the total', async () => {
  const rows = [
    'delete | 500 | 0.336 | 168.0 | 15.4%',
    'insert | 4,950 | 0.033 | 163.4 | 15.0%',
    'claim | 3,546 | 0.029 | 102.8 | 9.4%',
  ];
  const [plan] = await plansFor(table('Query | Calls | Avg (ms) | Total (ms) | % of test', ...rows));
  expect(valuesOf(plan)).toEqual([168, 163.4, 102.8]);
});

test('small numbers that tell rows apart name them', async () => {
  const rows = ['plain | — | — | 15.8', 'split | 3 | 1 | 5.7', 'split | 3 | 3 | 13.0', 'split | 4 | 4 | 15.9'];
  const [plan] = await plansFor(table('Mode | lo | hi | cycles', ...rows));
  expect(plan.figure.groups.map(({ label }) => label)).toContain('split · lo 3 · hi 1');
});

test('the last of several contenders is drawn with them, however far ahead', async () => {
  const rows = [
    'a | 31,866 | 17,591 | 8,858 | 466',
    'b | 62,044 | 32,793 | 16,080 | 432',
    'c | 166,053 | 86,460 | 42,384 | **964**',
  ];
  const [plan] = await plansFor(table('Case | boxed slow | boxed fast | packed wide | packed narrow', ...rows));
  expect(valuesOf(plan)).toContain(964);
});

test('a measure that the author passes over does not stand in for the one in bold', async () => {
  const rows = ['docs | **0** | 1 ms', 'ui | **183** | 9 ms', 'all | **1038** | 43 ms'];
  expect(await plansFor(table('Edit | Picked | Plan time', ...rows))).toEqual([]);
  expect(await plansFor(table('Edit | Picked | Plan time', ...rows).replaceAll('**', ''))).toHaveLength(1);
});

test('one figure among zeros is nothing to compare', async () => {
  expect(await plansFor(table('Cause | tok/s', 'a | 0.00', 'b | 14.39', 'c | 0.00'))).toEqual([]);
});

test('what a change would do is not drawn', async () => {
  const figures = table('Step | Polling | Push', 'detect | 5.4 ms | 0.9 ms', 'query | 2.1 ms | 0.3 ms');
  expect(await plansFor(`## What pushing would change\n\n${figures}`)).toEqual([]);
  expect(await plansFor(`## What pushing changed\n\n${figures}`)).toHaveLength(1);
});

test('a speed-up gets no panel beside the speeds that it is of', async () => {
  const rows = [
    'a | 11.4 ms | 840 µs | 13.9× faster',
    'b | 56.7 ms | 1.08 ms | 41× faster',
    'c | 20.1 ms | 7.8 ms | 2.1× faster',
  ];
  expect(await plansFor(table('Case | join | seek | seek is', ...rows))).toHaveLength(1);
});

test('a heading that lists several matters lends a table none of their warnings', async () => {
  const figures = table('Model | Time (ms)', 'a | 4.5', 'b | 9.1', 'c | 2.2');
  const [listed] = await plansFor(`## Gate closed; port moved; outage retracted\n\n${figures}`);
  const [alone] = await plansFor(`## Timings, retracted\n\n${figures}`);
  expect([listed, alone].map(({ caption }) => caption.includes('warns'))).toEqual([false, true]);
});

test('a column that goes on from the drawn ones is not left out of their chart', async () => {
  const rows = (last) => [
    `chat | 6.58 | 16.05 | ${last[0]}`,
    `code | 9.61 | 12.19 | ${last[1]}`,
    `qa | 7.62 | 26.70 | ${last[2]}`,
  ];
  const header = 'Task | first (ms) | second (ms) | both';
  const partial = await plansFor(table(header, ...rows(['22.58', '21.89', '34.56'])));
  expect(partial.filter((plan) => !valuesOf(plan).includes(22.58))).toEqual([]);
  expect(await plansFor(table(header, ...rows(['0.9', '0.8', '0.7'])))).toHaveLength(1);
});

test('one measure of many is not drawn where nothing singles it out', async () => {
  const rows = (bold) => [
    `match | 455318 | 63.5 | ${bold}40.6 MB${bold} | 3965 | 17.55 | 0.112`,
    'order | 885745 | 54.1 | 122.4 MB | 9031 | 19.02 | 0.934',
    'wallet | 501014 | 28.7 | 48.2 MB | 4562 | 18.21 | 0.456',
  ];
  const header = 'Service | alpha | brim | Heap | fold | gist | hue';
  expect(await plansFor(table(header, ...rows('')))).toEqual([]);
  expect(await plansFor(table(header, ...rows('**')))).toHaveLength(1);
});

test('rows in another unit do not stand as gaps in a chart of the rest', async () => {
  const rows = [
    'a | 31,875 GFLOPS | 28,631 GFLOPS',
    'b | 20.23 TOPS | 29.44 TOPS',
    'c | 7,150 GFLOPS | 16,910 GFLOPS',
    'd | 31.59 TOPS | 124.28 TOPS',
  ];
  const plans = await plansFor(table('Kernel | Before | After', ...rows));
  const entries = plans.flatMap(({ figure }) => figure.groups.flatMap((group) => group.entries));
  expect(entries.filter(({ gap }) => /\d/.test(gap ?? ''))).toEqual([]);
});

test('two figures in a cell are runs only when they are very close', async () => {
  const first = async (cell) => (await plansFor(table('Mode | ms', `a | ${cell}`, 'b | 6.1', 'c | 9.3', 'd | 2.2')))[0];
  expect(valuesOf(await first('4.1 / 4.2'))).toEqual([4.2, 6.1, 9.3, 2.2]);
  expect(valuesOf(await first('4.1 / 5.2'))).toEqual([6.1, 9.3, 2.2]);
});

test('bytes a cycle are better high', async () => {
  const plans = await plansFor(
    table('Size | Before | After', 'a | 10.8 B/cy | 30.5 B/cy', 'b | 11.1 B/cy | 33.3 B/cy'),
  );
  expect(plans.flatMap(verdictsOf)).toEqual(['better', 'better']);
});

test('output that only shows a format is not drawn', async () => {
  const output = '```\nparse   time:   [1.83 ns 1.84 ns 1.85 ns]\nprint   time:   [19.9 ns 20.0 ns 20.2 ns]\n```\n';
  expect(await plansFor(`## Example output\n\n${output}`)).toEqual([]);
  expect(await plansFor(`## Output\n\n${output}`)).toHaveLength(1);
});

test('headers that are amounts do not name the measure', async () => {
  const [plan] = await plansFor(table('Kind | 128K tokens | 256K tokens', 'a | 1.3s | 2.6s', 'b | 0.37s | 0.90s'));
  expect(plan.title).toMatch(/^Time/);
});

test('columns of times that may be rivals, or a whole and its part, share a scale', async () => {
  const rows = ['a | 102.4 s | 7.42 s', 'b | 109.4 s | 4.36 s', 'c | 62.3 s | 6.16 s'];
  const scalesOf = async (header) => {
    const [{ figure }] = await plansFor(table(header, ...rows));
    return figure.groups.map(({ scale }) => scale.full);
  };
  expect(await scalesOf('Shard | Wall | Import')).toEqual([109.4, 109.4]);
  expect(await scalesOf('Shard | TTFT | ITL')).toEqual([109.4, 7.42]);
});

test('two columns of one score are one measure', async () => {
  const [plan] = await plansFor(table('Test | Model CPI | Chip CPI', 'add | 0.400 | 0.268', 'chain | 1.200 | 1.009'));
  expect(plan.figure.apart).toBeUndefined();
  expect(valuesOf(plan)).toEqual([0.4, 0.268, 1.2, 1.009]);
});

test('a target performance is not drawn', async () => {
  const figures = table('Kernel | Speedup', 'add | 2.5x', 'dot | 6.5x', 'sum | 12.5x');
  expect(await plansFor(`## Target performance\n\n${figures}`)).toEqual([]);
  expect(await plansFor(`## Performance\n\n${figures}`)).toHaveLength(1);
});

test('an axis of headers such as `2-State` is named without the hyphen', async () => {
  const rows = ['scan | 85 | 88 | 102', 'photo | 131 | 138 | 178'];
  const [{ figure }] = await plansFor(table('Image | 1-State MB/s | 2-State MB/s | 4-State MB/s', ...rows));
  expect(figure.across.title).toBe('State');
});

test('a figure with a warning sign is set apart, and the caption says so', async () => {
  const [plan] = await plansFor(table('Queue | jobs/s', 'a | 1,144', 'b | 55 ⚠', 'c | 338'));
  expect(marksOf(plan).map(({ style }) => style)).toEqual(['solid', 'hollow', 'solid']);
  expect(plan.caption).toContain('⚠');
});

test('a row’s status stands on what was judged, also where its baseline comes last', async () => {
  const rows = ['dot | 10.8 µs | 17.3 µs | 1.6× | winner', 'sum | 3.0 µs | 4.5 µs | 1.5× | winner'];
  const [plan] = await plansFor(table('Op | Ours | NumPy | Speedup | Status', ...rows));
  const winners = marksOf(plan).filter(({ remark }) => remark?.text.includes('winner'));
  expect(winners.map(({ value }) => value)).toEqual([10.8, 3]);
});

test('groups are said to be on different scales only where they are', async () => {
  const captionOf = async (...rows) =>
    (await plansFor(table('Part | p50 (µs) | p95 (µs) | p99 (µs) | Max (µs)', ...rows)))[0].caption;
  const others = ['Queue | 0.0 | 1.0 | 1.0 | 605.0', 'Session | 1.0 | 20.0 | 84.0 | 18,590.0'];
  expect(await captionOf('Registry | 52.0 | 97.0 | 100.0 | 101.0', ...others)).not.toContain('different scales');
  const rows = ['4096 | 38.583 | 43.938', '2048 | 5.170 | 5.302', '1024 | 0.814 | 0.672'];
  const [unlike] = await plansFor(table('N | Ours (ms) | NumPy (ms)', ...rows));
  expect(unlike.caption).toContain('different scales');
});

test('each table of a script’s output is titled by the banner above it', async () => {
  const part = (name) =>
    `=== ${name} ===\n   L   ours ms   rival ms\n 256     1.004      1.293\n 512     1.027      1.920\n`;
  const plans = await plansFor(`# Training\n\n\`\`\`\n${part('forward pass')}\n${part('backward pass')}\`\`\`\n`);
  expect(plans.at(-1).title).toContain('backward pass');
});

test('a hard limit is no measurement', async () => {
  const rows = ['lag | 35 ms | 50 ms', 'flush | 14 ms | 16 ms', 'settle | 70 ms | 90 ms'];
  const [plan] = await plansFor(table('Case | Measured | Hard fail', ...rows));
  const solid = marksOf(plan).filter(({ style }) => style === 'solid');
  expect(solid.map(({ value }) => value)).toEqual([35, 14, 70]);
});
