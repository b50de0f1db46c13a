import { describe, expect, test } from 'vitest';
import { tablesOf } from '../../../src/model/document.ts';
import { readDataFile } from '../../../src/parse/outputs/data.ts';
import { loadFiles } from '../../support/notebook.ts';
import { fence, parsed, tablesIn } from './support.ts';

const timed = (seconds) => `real\t0m${seconds}s`;
const go = (name, time) => `Benchmark${name}-8  100  ${time} ns/op`;
const PAIR = [['Command | Elapsed time before (s) | Elapsed time after (s)', 'time | 9.0 | 4.0']];
const TABLE = '| Case | ms |\n|---|---|\n| a | 1 |\n\n';

describe('runs of one tool', () => {
  test.each([
    ['paragraphs', `Before:\n\n${fence(timed('9.0'))}After:\n\n${fence(timed('4.0'))}`],
    [
      'headings',
      `## Baseline\n\n${fence(timed('9.0'))}## Optimized\n\nIt is much better, as one can see from this run of it.\n\n${fence(timed('4.0'))}`,
    ],
    ['comments in one fence', fence(`# old\n${timed('9.0')}\n# new\n${timed('4.0')}`)],
    ['the later run first', `With the patch:\n\n${fence(timed('4.0'))}Without it:\n\n${fence(timed('9.0'))}`],
    ['no fence', `Before:\n${timed('9.0')}\n\nAfter:\n${timed('4.0')}\n`],
  ])('are one comparison, under %s', async (_, text) => expect(await tablesIn(text)).toEqual(PAIR));

  test('are paired by benchmark, and in twos', async () => {
    const pair = `Before:\n\n${fence(`${go('A', 5)}\n${go('B', 7)}`)}After:\n\n${fence(`${go('B', 6)}\n${go('A', 2)}`)}`;
    const table = ['Benchmark | Time before (ns/op) | Time after (ns/op)', 'A | 5 | 2', 'B | 7 | 6'];
    expect(await tablesIn(pair + pair)).toEqual([table, table]);
  });

  test('are rows when they are named variants', async () => {
    const text = ['Baseline', 'With a cache', 'With two'].map(
      (name, at) => `${name}:\n\n${fence(timed(`${9 - at}.0`))}`,
    );
    expect(await tablesIn(text.join(''))).toEqual([
      ['Variant | Elapsed time (s)', 'Baseline | 9.0', 'With a cache | 8.0', 'With two | 7.0'],
    ]);
  });

  test.each([
    ['nothing names them', fence(timed('9.0')) + fence(timed('4.0'))],
    ['they ran other benchmarks', `Before:\n\n${fence(go('A', 5))}After:\n\n${fence(go('B', 2))}`],
    [
      'they are of two sessions',
      `## 2026-01-05: old code\n\n${fence(timed('9.0'))}## 2026-02-01: new code\n\n${fence(timed('4.0'))}`,
    ],
  ])('stay apart when %s', async (_, text) => expect(await tablesIn(text)).toHaveLength(2));
});

describe('aligned columns', () => {
  test.each([
    ['pandas', '   kernel    ms\n0    gemm  1.25\n1    conv  3.50'],
    [
      'a ruled report',
      'Results\n\nkernel     ms\n------   ----\ngemm     1.25   <- best\nconv     3.50\n\ndone in 4 s',
    ],
    [
      'a box',
      '┌────────┬──────┐\n│ kernel │ ms   │\n├────────┼──────┤\n│ gemm   │ 1.25 │\n│ conv   │ 3.50 │\n└────────┴──────┘',
    ],
    ['tabs', 'kernel\tms\ngemm\t1.25\nconv\t3.50'],
  ])('are read from %s', async (_, text) => {
    expect(await tablesIn(fence(text))).toEqual([['kernel | ms', 'gemm | 1.25', 'conv | 3.50']]);
  });

  test('keep a row that is out of line, or has no figure', async () => {
    expect(await tablesIn(fence('kernel   ms\ngemm   1.25\nconv    OOM\na longer name  3.50'))).toEqual([
      ['kernel | ms', 'gemm | 1.25', 'conv | OOM', 'a longer name | 3.50'],
    ]);
  });

  test.each([
    ['source code', 'enum   Size\nsmall  4\nlarge  8', 'c'],
    ['assignments', 'name   = tile\nrows   = 4\ncols   = 8', ''],
    ['assembly', 'mov   eax, ebx\nshl   eax, 4\nadd   eax, 8', ''],
    ['a log', 'INFO  start   now\n10:00:01  step  1\n10:00:02  step  2', ''],
    ['a tree', 'src       size\n├─ a.c    12\n└─ b.c    14', ''],
    ['names and values', 'samples   5.1 / 5.3 ms\nmedian    5.2 ms\nchange    -3%', ''],
  ])('are not read from %s', async (_, text, language) => expect(await tablesIn(fence(text, language))).toEqual([]));
});

describe('CSV', () => {
  const rowsOf = (text) =>
    readDataFile('a.csv', text).grids.map(({ header, rows, decimal }) => [
      header,
      ...rows.map(({ cells }) => cells),
      decimal,
    ]);

  test.each([
    ['comments and blank rows', '# a "note, of mine\nleg,ms\n\na,1.5\n,\n# more\nb,2.5\n'],
    ['quotes, spaces and a last comma', '"leg", "ms",\n"a", 1.5,\nb, 2.5,'],
    ['full-width digits', 'leg,ms\na,１．５\nb,2.5'],
    ['tabs', 'leg\tms\na\t1.5\nb\t2.5'],
    ['a title and a hint of the separator', 'sep=;\nTimes;\nleg;ms\na;1.5\nb;2.5'],
    ["pandas's index", ',leg,ms\n0,a,1.5\n1,b,2.5'],
  ])('is read with %s', (_, text) =>
    expect(rowsOf(text)).toEqual([[['leg', 'ms'], ['a', '1.5'], ['b', '2.5'], 'point']]),
  );

  test.each([
    ['a row of groups', 'Cases,Values,\nleg,N,ms\n', ['leg', 'N', 'ms']],
    ['a row of units', 'leg,N,time\n,,ms\n', ['leg', 'N', 'time (ms)']],
    ['no header', '', ['', '', '']],
  ])('with %s loses no row', (_, above, header) => {
    expect(rowsOf(`${above}a,8,1.5\nb,8,2.5`)).toEqual([[header, ['a', '8', '1.5'], ['b', '8', '2.5'], 'point']]);
  });

  test('with semicolons has decimal commas', () => expect(rowsOf('leg;ms\na;1,500\nb;2,250')[0].at(-1)).toBe('comma'));

  test.each([
    ['leg,ms\na,1\nb,1,200', 4, 'more cells than its header'],
    ['leg,ms\n"a,1\nb,2', 3, 'quote that never closes'],
    [`leg,ms\n${'a,1\n'.repeat(5001)}`, 2, 'more than 5,000 rows'],
  ])('that cannot be read is reported at its line', async (text, line, message) => {
    const { document, diagnostics } = await parsed(fence(text, 'csv'));
    expect(document.extracted).toBeUndefined();
    expect(diagnostics).toMatchObject([{ line, message: expect.stringContaining(message) }]);
  });
});

test('output has anchors of its own series, and comes after the written tables', async () => {
  const { document } = await parsed(`## Runs\n\n${fence(timed('9.0'))}${TABLE}${fence('leg,ms\na,1', 'csv')}`);
  expect(tablesOf(document).map(({ anchor }) => anchor)).toEqual(['runs-table-1', 'runs-output-1', 'runs-output-2']);
});

test('bare output with tabs, which passed for a table, moves no later anchor', async () => {
  const { document } = await parsed(`## Runs\n\nreal\t0m9.0s\nuser\t0m8.0s\nsys\t0m0.5s\n\n${TABLE}`);
  expect(
    tablesOf(document)
      .filter(({ rows }) => rows.length > 0)
      .map(({ anchor }) => anchor),
  ).toEqual(['runs-table-2', 'runs-output-1']);
});

test('a diff of two runs is one comparison', async () => {
  expect(await tablesIn(fence(`-${timed('9.0')}\n+${timed('4.0')}`, 'diff'))).toEqual(PAIR);
});

test('bare output in a comment stays hidden', async () => {
  expect(await tablesIn(`Text <!--\n${timed('9.0')}\n-->\n\n<!--\n\n${timed('9.0')}\n\n-->\n`)).toEqual([]);
});

test('a hint above output is for its tables', async () => {
  const { document, diagnostics } = await parsed(`<!-- cyclebook: { chart: none } -->\n${fence(timed('9.0'))}`);
  expect([document.extracted[0].hint.value, diagnostics]).toEqual([{ chart: 'none' }, []]);
});

test('of three commands, the headline is the fastest', async () => {
  const run = (name, at) => `Benchmark ${at + 1}: ${name}\n  Time (mean ± σ):  ${[40, 10, 90][at]}.0 ms ±  0.5 ms\n`;
  const summary = 'Summary\n  rg ran\n    4.00 ± 0.21 times faster than grep\n    9.00 ± 0.45 times faster than ack';
  const text = `# Search\n\n## Results\n\n${fence(`${['grep', 'rg', 'ack'].map(run).join('\n')}\n${summary}`)}`;
  const [headline] = (await loadFiles({ 'a.md': text })).notebook.notes.get('a.md').results;
  expect(headline).toMatchObject({ name: expect.stringContaining('rg'), value: { value: 10 } });
});

test('a lone run is the headline, though its figure is round', async () => {
  const { notebook } = await loadFiles({ 'a.md': `# Get\n\n## Results\n\n${fence(go('Get', 1200))}` });
  expect(notebook.notes.get('a.md').results).toMatchObject([{ value: { value: 1200, unit: 'ns/op' } }]);
});
