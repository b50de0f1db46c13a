/** A chart shows the whole of a table that was understood, in the author's own figures, or says what it leaves out. */
import { describe, expect, test } from 'vitest';
import { hint, marksOf, plansFor, remarksOf, table, verdictsOf } from './support.ts';

const valuesOf = (plan) => marksOf(plan).map(({ value }) => value);
const labelsOf = (plan) => plan.figure.groups.map(({ label }) => label);

describe('groups that stand apart', () => {
  test('two programs on unlike measures are one chart, and each group says which way is better', async () => {
    const plans = await plansFor(
      table(
        'Axis | otherdb | ours | ratio',
        'Scan | 170.5 MB/s | 5.5 MB/s | 31.0× behind',
        'Lookup | 38.8 ms | 450.7 ms | 11.6× worse',
      ),
    );
    expect(plans.map(labelsOf)).toEqual([['Scan, higher is better', 'Lookup, lower is better']]);
    expect([valuesOf(plans[0]), remarksOf(plans[0])]).toEqual([
      [170.5, 5.5, 38.8, 450.7],
      ['31.0× behind', '11.6× worse'],
    ]);
  });

  test('a few builds on several measures are one chart', async () => {
    const plans = await plansFor(table('Build | tok/s | Wait (ms)', 'a | 140 | 90', 'b | 80 | 41', 'c | 60 | 35'));
    expect(plans.map(valuesOf)).toEqual([[140, 80, 60, 90, 41, 35]]);
  });

  test('a chain of changes keeps its values, since a dot would not say what it is measured from', async () => {
    const [plan] = await plansFor(
      table(
        'Case | baseline | + cursor | + cursor + scan',
        'small | 361 µs | 99.1 µs (3.6×) | 99.6 µs (−0.5%)',
        'large | 24.3 ms | 2.52 ms (9.6×) | 2.38 ms (+5.6%)',
      ),
    );
    expect([plan.figure.apart, marksOf(plan).length]).toEqual([true, 6]);
  });

  test('a median beside a tail leaves the cases on one axis', async () => {
    const [plan] = await plansFor(table('Cache | p50 (ns) | p99 (ns)', 'old | 8661 | 22069', 'arena | 278 | 315'));
    expect(plan.figure.apart).toBeUndefined();
  });

  test('of very many rivals’ figures, the author’s ratios are drawn', async () => {
    const rows = Array.from(
      { length: 14 },
      (_, nth) => `job ${nth} | ${(nth + 1) * 3}.0 ms | 6.0 ms | ${(nth + 1) / 2}x`,
    );
    const [plan] = await plansFor(table('Job | red | blue | red / blue', ...rows));
    expect(valuesOf(plan)).toEqual(rows.map((_, nth) => (nth + 1) / 2));
  });
});

test('groups of one unit and size share a scale', async () => {
  const [plan] = await plansFor(
    table('Metric | red | blue', 'tok/s | 31.5 | 34.5', 'load (ms) | 5.8 | 13.0', 'store (ms) | 8.2 | 2.5'),
  );
  expect(plan.figure.groups.map(({ scale }) => scale.full)).toEqual([34.5, 13, 13]);
});

test('a size that a second setting changes with is no axis, and both name the rows', async () => {
  const [plan] = await plansFor(table('seq | batch | ms', '512 | 16 | 1.74', '1024 | 4 | 1.76', '2048 | 2 | 3.45'));
  expect(labelsOf(plan)).toEqual(['seq 512 · batch 16', 'seq 1024 · batch 4', 'seq 2048 · batch 2']);
});

test('percentages that the baseline has too are no changes from it', async () => {
  const plans = await plansFor(table('Picker | overhead', 'tree | +12.6%', 'net | +13.1%', 'table baseline | +6.1%'));
  expect([plans.length, plans.flatMap(verdictsOf)]).toEqual([1, []]);
});

test('of a load test, the latencies are drawn and not the mix of requests', async () => {
  const rows = ['ALL | 30.0 | 44.0 ms', 'get | 5.5 | 34.0 ms', 'list | 14.5 | 100.0 ms', 'put | 10.0 | 87.0 ms'];
  expect((await plansFor(table('Endpoint | RPS | p95', ...rows)))[0].metric).toBe('time');
});

test.each([
  ['statistics of one thing', 'Metric | Value', 'p50 | 19.5 s', 'p95 | 38.8 s', 'min / max | 4.1 s / 43.6 s'],
  ['settings beside a baseline', 'Case | S | layers', 'baseline | 12 | 4', 'clipped | 20 | 14', 'deep | 24 | 18'],
  ['a counter in a list', 'Metric | before | after', 'shards | 1 | 8', 'reload success | 1 | 23', 'epoch | 1 | 2'],
  [
    'a timeout that was raised',
    'Metric | Value',
    'Runtime | 902 s',
    'Timeout configured | 900 s → 1200 s',
    'Calls | 5',
  ],
  ['powers', 'Block | Factors (B)', 'a | 2⁴ × 3', 'b | 2⁵ × 3', 'c | 10³'],
])('%s get no chart', async (_, ...rows) => {
  expect(await plansFor(table(...rows))).toEqual([]);
});

describe('what was not read', () => {
  test.each([
    [
      'a second figure in each cell',
      'Job | Speed',
      'a | 1.14× faster, 2.1× the bytes',
      'b | 1.19× faster, 2.2× the bytes',
    ],
    [
      'which figure goes with which setting',
      'Model | batch | ms',
      'a | 1 / 2 / 4 | 7.5 / 7.6 / 7.9',
      'b | 1 / 2 / 4 | 6.2 / 6.4 / 6.9',
    ],
    ['the column of times', 'Job | Time | Heap (MB)', 'a | 12.5 q | 80', 'b | 31.5 q | 144', 'c | 7.5 q | 20'],
    [
      'which of two like headers is which',
      'Mode | ms | MB | ms | MB',
      'a | 12 | 81 | 19 | 93',
      'b | 31 | 14 | 47 | 22',
    ],
  ])('%s leaves the table with no chart', async (_, ...rows) => {
    expect(await plansFor(table(...rows))).toEqual([]);
  });

  test('a column of words is named in the caption', async () => {
    const [plan] = await plansFor(
      table('Job | ms | Limit by', 'a | 12.5 | disk', 'b | 31.5 | cache', 'c | 7.5 | disk'),
    );
    expect(plan.caption).toContain('Only in the table: “Limit by”.');
  });

  test('a row that was taken for a setting is named in the caption', async () => {
    const rows = ['Decode | 25 tok/s | 80 tok/s', 'Wait | 80 ms | 41 ms', 'Context | 204 | 160'];
    expect((await plansFor(table('Metric | Old | New', ...rows)))[0].caption).toContain('“Context”');
  });

  test('a status goes with its mark', async () => {
    const [plan] = await plansFor(
      table('Path | GB/s | Status', 'a | 1.25 | too slow (again)', 'b | 3.15 | ok', 'c | 2.4 | ok'),
    );
    expect(remarksOf(plan)[0]).toBe('“too slow”');
  });
});

describe('what is read', () => {
  test('two figures that a row’s brackets name are two lines', async () => {
    const [plan] = await plansFor(
      table('axis | c1 | c2 | c4', 'wait ms (ours / theirs) | 90.5 / 37.0 | 168.6 / 24.9 | 248.6 / 45.4'),
    );
    expect(plan.figure.series.map(({ points }) => points[0].value)).toEqual([90.5, 37]);
  });

  test('benchstat’s prefixes are seconds', async () => {
    const [plan] = await plansFor(table('Case | sec/op', 'a | 2698.0n → 123.7n', 'b | 1.326µ → 973.5n'));
    expect(valuesOf(plan).map(Math.round)).toEqual([2698, 124, 1326, 974]);
  });

  test('a prefix in the cell and in the unit is one prefix', async () => {
    const [plan] = await plansFor(
      `## Medians (Kelem/s)\n\n${table('Store | one | two', 'a | 14.9 K | 23.6 K', 'b | 2.9 K | 6.8 K')}`,
    );
    expect([plan.figure.axis.unit, valuesOf(plan)[0]]).toEqual(['elem/s', 14_900]);
  });

  test('a cell that calls its change noise is believed', async () => {
    const plans = await plansFor(
      table(
        'Job | RSS before | RSS after',
        'a | 3840 MB | 3670 MB (within ±200 MB run noise)',
        'b | 3194 MB | 3242 MB',
      ),
    );
    expect([plans.length, plans.flatMap(verdictsOf)]).toEqual([1, []]);
  });

  test('a sweep names the setting that rose with it, and why it ended', async () => {
    const rows = ['128 | 95% | ok | 2.5', '256 | 98% | ok | 7.5', '512 | 99% | ok | 39.2', '1024 | 99.5% | OOM | -'];
    const [plan] = await plansFor(table('Length | Sparsity | Status | Time (s)', ...rows));
    expect([plan.caption.includes('“Sparsity”'), plan.figure.notes]).toEqual([true, ['OOM: Length 1024']]);
  });

  test('sizes after a change are no part of it', async () => {
    const plans = await plansFor(table('Kernel | Speed', 'a | 1,022 → 716 GF/s, 1024 → 4096', 'b | 910 → 820 GF/s'));
    expect(plans.flatMap(valuesOf)).toEqual([1022, 716, 910, 820]);
  });

  test('a bare column takes no unit from one that is headed as another metric', async () => {
    const plans = await plansFor(
      table('Job | kernel side | peak RSS', 'a | 3.34 | 2.80 GB', 'b | 1.40 | 3.43 GB', 'c | 2.95 | 1.43 GB'),
    );
    expect(plans.flatMap(valuesOf)).toEqual([2.8, 3.43, 1.43]);
  });

  test('a plus after a figure makes it a bound', async () => {
    const [plan] = await plansFor(table('Job | Time (ms)', 'a | 247', 'b | 200+', 'c | 81'));
    expect(marksOf(plan).map(({ text, style }) => `${text} ${style}`)).toEqual([
      '247 solid',
      '≥200 hollow',
      '81 solid',
    ]);
  });

  test('a verdict is one whatever it is a verdict on', async () => {
    const [plan] = await plansFor(
      table('Job | ops/s | Capacity verdict', 'a | 377 | too far behind', 'b | 343 | held', 'c | 243 | held'),
    );
    expect(remarksOf(plan)[0]).toBe('“too far behind”');
  });

  test('a straight rise stays straight', async () => {
    const [plan] = await plansFor(table('Threads | Wait (ms)', '2 | 12.1', '4 | 14.2', '8 | 18.1', '16 | 26.3'));
    expect([plan.figure.across.scale, plan.figure.axis.scale]).toEqual(['linear', 'linear']);
  });

  test.each([
    [
      'billions below millions',
      ['Part | delta', 'a | −100M', 'b | −93M', 'c | +0.7B'],
      [-1e8, -9.3e7, 7e8],
      'draw: [delta]',
    ],
    ['a saving among sizes', ['Step | RSS', 'a | 843 MB', 'b | 599 MB', 'c | 189 MB', 'd | −6 MB'], [843, 599, 189]],
    [
      'a count beside a rate',
      ['Disc | drains | achieved', 'a | 92,617 | 101,512 B/s', 'b | 45,895 | 88,917 B/s', 'c | 8,915 | 17,486 B/s'],
      [101_512, 88_917, 17_486],
    ],
    [
      'a far faster third way',
      [
        'Job | whole | looped | forked | speedup',
        'a | 0.003 s | 0.114 s | 0.057 s | 2.00×',
        'b | 0.012 s | 0.456 s | 0.304 s | 1.50×',
      ],
      [0.003, 0.114, 0.057, 0.012, 0.456, 0.304],
    ],
    [
      'a profile with shares',
      [
        'Phase | ms | % | calls | ms/call',
        'a | 6000 | **60.0%** | 4000 | 1.50',
        'b | 3000 | 30.0% | 3000 | 1.00',
        'c | 1000 | 10.0% | 50 | **20.0**',
      ],
      [6000, 3000, 1000],
    ],
  ])('%s', async (_, rows, values, keys) => {
    expect((await plansFor((keys ? hint(keys) : '') + table(...rows))).flatMap(valuesOf)).toEqual(values);
  });

  test('a larger block is no loss', async () => {
    const plans = await plansFor(
      table('Model | Old block size | New block size', 'a | 16 KB | 2 MB', 'b | 72 KB | 1.9 MB'),
    );
    expect(plans.flatMap(verdictsOf)).toEqual([]);
  });

  test('variants beside a baseline have its unit', async () => {
    const [plan] = await plansFor(
      table('Way | baseline Gbps | buffered | advised', 'put | 1.078 | 1.586 | 0.725', 'get | 3.744 | 2.189 | 0.766'),
    );
    expect(valuesOf(plan)).toHaveLength(6);
  });

  test('a difference under any header is no third rival', async () => {
    const rows = ['a | 25.6 | 4.0 | 21.6', 'b | 21.7 | 3.9 | 17.8', 'c | 18.1 | 4.2 | 13.9'];
    const [plan] = await plansFor(table('Job | batch (MB/s) | stream (MB/s) | Lost (MB/s)', ...rows));
    expect(valuesOf(plan)).toEqual([25.6, 4, 21.7, 3.9, 18.1, 4.2]);
  });

  test('shares of two wholes are not rivals', async () => {
    const rows = ['parse | 4.0% | 40%', 'decode | 3.5% | 35%', 'other | 2.5% | 25%'];
    expect(
      (await plansFor(table('Part | % of total | % of ours', ...rows))).map((plan) => valuesOf(plan).length),
    ).toEqual([3]);
  });

  test('a benchmark’s name says nothing of its metric', async () => {
    const rows = ['Scan_Throughput | 20,023 | 10,023', 'Scan_Throughput (B/op) | 1.4 MiB | 1.2 MiB'];
    expect((await plansFor(table('Benchmark | before | after', ...rows))).flatMap(verdictsOf)).not.toContain('worse');
  });

  test('one step of rounding is no win', async () => {
    const [plan] = await plansFor(
      table('Case | Before (ms) | After (ms)', 'a | 0.06 | 0.05', 'b | 0.315 | 0.205', 'c | ~0.50 | ~0.46'),
    );
    expect(verdictsOf(plan)).toEqual(['better']);
  });
});

test('a quotient of two named things is a ratio, whatever it is of', async () => {
  const rows = ['a | 0.033 | 0.032 | 0.735', 'b | 0.192 | 0.221 | 1.125', 'c | 0.152 | 0.139 | 0.083'];
  const plans = await plansFor(
    `${hint('draw: [ours/theirs RSS]')}${table('Job | theirs wall | ours wall | ours/theirs RSS', ...rows)}`,
  );
  expect(plans.map(({ form, title }) => [form, title])).toEqual([['ratio', 'ours/theirs RSS by job']]);
});

test('a unit from the text is not given to a column of quite another size', async () => {
  const rows = ['a | 0.0040 | 0.0024 | 0.0041 | 2.1e-12', 'b | 0.0161 | 0.0117 | 0.0131 | 4.1e-11'];
  const [plan] = await plansFor(`Times in ms.\n\n${table('Job | red | green | blue | left', ...rows)}`);
  expect(valuesOf(plan)).toHaveLength(6);
});

test('a ratio takes no direction from the ratio beside it', async () => {
  const plans = await plansFor(table('Row | work ratio | RSS ratio', 'a | 0.601 | 3.80', 'b | 0.921 | 1.24'));
  expect(plans.flatMap(verdictsOf)).toEqual(['worse', 'worse']);
});

test('what a gain cost is drawn beside it', async () => {
  const rows = ['a | 73 / 7 | 77 / 8', 'b | 126 / 17 | 143 / 14', 'c | 155 / 27 | 189 / 20', 'd | 191 / 42 | 273 / 29'];
  const plans = await plansFor(
    `The branches went down.\n\n${table('Job | Before (insns / branches) | After (insns / branches)', ...rows)}`,
  );
  expect(plans.flatMap(valuesOf)).toEqual(expect.arrayContaining([273, 29]));
});

test('a total beside a mean leaves the cases on one axis', async () => {
  const rows = ['plan | 0.027 ms | 0.43 µs', 'sort | 0.035 ms | 0.55 µs', 'run | 2.619 ms | 41.58 µs'];
  expect((await plansFor(table('Section | Total | Per call', ...rows)))[0].figure.apart).toBeUndefined();
});

test('rough figures among exact ones are hollow', async () => {
  const [plan] = await plansFor(table('N | rows/s', '1000 | 5,787', '10000 | 1,998', '50000 | ~800'));
  expect(marksOf(plan).map(({ style }) => style)).toEqual(['solid', 'solid', 'hollow']);
});

test('a warning about earlier figures casts no doubt on these', async () => {
  const pair = table('Job | before (ms) | after (ms)', 'a | 12.5 | 9.1', 'b | 20.5 | 11.2');
  const [plan] = await plansFor(`${pair}\nThe earlier numbers were unreliable.\n`);
  expect(verdictsOf(plan)).toEqual(['better', 'better']);
});

test('a figure that is written once for several rows heads their group', async () => {
  const rows = ['0.96 | red | 365.6', ' | blue | 438.8', '0.99 | red | 148.9', ' | blue | 244.7'];
  expect((await plansFor(table('recall | System | QPS', ...rows))).map(valuesOf)).toEqual([
    [365.6, 438.8, 148.9, 244.7],
  ]);
});

describe('what was thought up', () => {
  const sizes = (range) => table('Format | Memory', 'rows | 50 MB', `columns | ${range} MB`, 'text | 500 MB');
  const speeds = table('Phase | tok/s', 'Now | 6.4', 'Week 1 | 31.5', 'Week 3 | 62.5');

  test.each([
    ['round figures with a range', sizes('75-100')],
    ['round figures in a specification', `# Format specification\n\n## Storage\n\n${sizes('80')}`],
    ['round weights that add up', table('Criterion | Weight', 'a | 30%', 'b | 20%', 'c | 50%')],
    ['expected results', `## Expected results\n\n${speeds}`],
    ['what the next sentence disowns', `${sizes('81.5')}\nThey are not measurements.\n`],
    [
      'times that are a multiple of the size',
      table(
        'N | Linear ms | Square ms',
        '1024 | 35 | 2',
        '4096 | 139 | 34',
        '8192 | 277 | 134',
        '16384 | 555 | 535',
        '32768 | 1110 | 2140',
      ),
    ],
    ['what the lead disowns', `Derived (not measured), from the shapes:\n\n${sizes('81.5')}`],
  ])('%s get no chart', async (_, markdown) => {
    expect(await plansFor(markdown)).toEqual([]);
  });

  test.each([
    ['round figures in a session', `# Storage\n\n${sizes('80')}`],
    ['a point estimate', table('Lane | Point estimate', 'a | 107.64 µs', 'b | 180.40 µs', 'c | 77.10 µs')],
  ])('%s: measured', async (_, markdown) => {
    expect((await plansFor(markdown)).flatMap(marksOf).map(({ style }) => style)).toEqual(['solid', 'solid', 'solid']);
  });
});

test('a cost that only grows with the size gets no chart, and one that bends does', async () => {
  const sizes = (last) => table('Rows | ms', '1000 | 1.1', '10000 | 10.7', `100000 | ${last}`);
  expect([(await plansFor(sizes('112.5'))).length, (await plansFor(sizes('912.5'))).length]).toEqual([0, 1]);
});
