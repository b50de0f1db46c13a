/** Tables whose plainest reading misleads. */
import { describe, expect, test } from 'vitest';
import { planTable } from '../../src/chart/table.ts';
import { loadFiles } from '../support/notebook.ts';
import { hint, marksOf, plansFor, remarksOf, table, verdictsOf } from './support.ts';

const tableIn = async (markdown) => (await loadFiles({ 'a.md': markdown })).notebook.notes.get('a.md').tables[0];
const labelsOf = ({ figure }) => (figure.groups ?? figure.series).map(({ label }) => label);
const stylesOf = (plan) => marksOf(plan).map(({ style }) => style);
const valuesOf = (plan) => marksOf(plan).map(({ value }) => value);

test('a status neither names nor splits rows, and an inconclusive row has no colour', async () => {
  const [plan, other] = await plansFor(
    table(
      'Verdict | Job | Baseline (ms) | Current (ms)',
      'GAIN | sort | 9.0 | 5.0',
      'INCONCLUSIVE | scan | 8.0 | 6.0',
      'LOSS | join | 4.0 | 7.0',
    ),
  );
  expect([labelsOf(plan), verdictsOf(plan), other]).toEqual([['sort', 'scan', 'join'], ['better', 'worse'], undefined]);
});

test('a word keeps its row', async () => {
  const [plan] = await plansFor(table('Job | Δ time', 'sort | −9%', 'scan | flat', 'join | −20%', 'copy | −7%'));
  expect(plan.figure.groups[1]).toMatchObject({ label: 'scan', entries: [{ gap: 'flat' }] });
});

test('long names tell rows apart, less the start that they share', async () => {
  const name = (end) => `StorageEngineBenchmarks.${end}WithChecksumsAndCompression (pages=4096, writers=16)`;
  const [plan] = await plansFor(
    table('Suite | Benchmark | ms', ...['read', 'write', 'scan'].map((end, at) => `disk | ${name(end)} | ${at + 1}.5`)),
  );
  expect(labelsOf(plan).map((label) => label.slice(0, 8))).toEqual(['readWith', 'writeWit', 'scanWith']);
  expect(plan.caption).toContain('StorageEngineBenchmarks');
});

test('the measure that the text quotes goes first, though it has no unit', async () => {
  const [plan] = await plansFor(
    `${table('Codec | Wall (s) | Blow-up', 'a | 3.0 | 1.21', 'b | 4.0 | 4.73', 'c | 6.0 | 2.05')}\nThe worst reaches 4.73.\n`,
  );
  expect(valuesOf(plan)).toEqual([1.21, 4.73, 2.05]);
});

test.each([
  [
    'an error column',
    table('Pool | Heap | Heap Error', 'a | 9.0 MB | ±0.2 MB', 'b | 6.0 MB | ±0.1 MB', 'c | 4.0 MB | ±0.1 MB'),
    [9, 6, 4],
  ],
  [
    'quartiles',
    table('Pool | median (ms) | Q1–Q3 (ms)', 'a | 9.0 | 8.1–9.3', 'b | 6.0 | 5.9–6.8', 'c | 4.0 | 3.5–4.1'),
    [9, 6, 4],
  ],
  [
    'a row of deviations',
    table(' | before | after', 'n | 5 | 7', 'mean link | 9.0 s | 6.0 s', 'link std | 0.3 s | 0.1 s'),
    [9, 6],
  ],
])('%s: whiskers, and no marks', async (_, markdown, values) => {
  const plans = await plansFor(markdown);
  expect(plans.map(valuesOf)).toEqual([values]);
  expect(marksOf(plans[0]).every(({ whisker }) => whisker)).toBe(true);
});

test('floors and ceilings are dashed', async () => {
  const [plan] = await plansFor(
    table('Link | Floor (ms) | Seen (ms) | Ceiling (ms)', 'a | 2.1 | 5.2 | 9.3', 'b | 3.1 | 7.2 | 9.9'),
  );
  expect(stylesOf(plan).slice(0, 3)).toEqual(['reference', 'solid', 'reference']);
});

test('a correction is no win', async () => {
  const [plan] = await plansFor(
    `The first read was counted twice.\n\n${table('Job | Old (ms) | New (ms)', 'a | 8.0 | 4.0', 'b | 6.0 | 5.0')}`,
  );
  expect([verdictsOf(plan), remarksOf(plan)[0]]).toEqual([[], '−50.0% · a correction, not a change']);
});

test('a footnote sets its value apart, and goes into the caption', async () => {
  const [plan] = await plansFor(`${table('Idea | Change', 'a | +4%', 'b | +9%', 'c | +30%†')}\n† With b.\n`);
  expect([stylesOf(plan), plan.caption.endsWith('† With b.')]).toEqual([['solid', 'solid', 'hollow'], true]);
});

test('a series that its header disowns is crossed', async () => {
  const [plan] = await plansFor(
    table('N | loop (ms) | fused (ms) (wrong output)', '64 | 2.0 | 1.0', '128 | 3.0 | 1.5', '256 | 5.0 | 2.5'),
  );
  expect(stylesOf(plan).slice(2, 4)).toEqual(['solid', 'void']);
  expect(plan.caption).toContain('wrong output');
});

test('long-form data has a line for each leg, in as many panels as it takes', async () => {
  const legs = (count) =>
    table(
      'leg | N | ms',
      ...[...'abcdefghijkl']
        .slice(0, count)
        .flatMap((leg, at) => [64, 128, 256].map((size) => `${leg}${leg} | ${size} | ${size + at * 7}.5`)),
    );
  expect((await plansFor(legs(3))).map(labelsOf)).toEqual([['aa', 'bb', 'cc']]);
  const [first, second] = await plansFor(legs(12));
  expect([labelsOf(first).length, labelsOf(second).length, first.figure.axis]).toEqual([6, 6, second.figure.axis]);
});

test('an amount of a capacity is a utilization, and a rate in brackets takes the header’s unit', async () => {
  const { observations } = await tableIn(
    table('Core | LUTs | Run (GB/s)', 'a | 410 / 820 (50%) | 2.5 ms (310)', 'b | 615 / 820 (75%) | 5.0 ms (155)'),
  );
  expect(observations.slice(1, 4).map(({ metric, unit }) => `${metric} ${unit}`)).toEqual([
    'utilization %',
    'time ms',
    'bandwidth GB/s',
  ]);
});

test('a unit that one side spells serves the other', async () => {
  const [plan] = await plansFor(
    table('Test | before | with the cache', 'a | 9 100 cycles, CPI 1.9 | 8 000, CPI 1.7', 'b | 7 300 cycles | 6 100'),
  );
  expect(verdictsOf(plan)).toEqual(['better', 'better']);
});

test('a damaged cell gives no figure, and a damaged header no unit', async () => {
  const { observations } = await tableIn(table('Job | Time (\ufffds)', 'a | 2.5', 'b | 3.5', 'c | 9 \ufffd 4'));
  expect(observations.map(({ value, unit }) => [value, unit])).toEqual([
    [2.5, null],
    [3.5, null],
  ]);
});

test.each([
  ['expected gains', table('Idea | Expected speedup', 'a | 1.5×', 'b | 2×', 'c | 3×'), 'not-measured'],
  ['a plan', `## Next steps\n\n${table('Idea | Latency', 'a | 9 ms', 'b | 6 ms', 'c | 2 ms')}`, 'not-measured'],
  [
    'targets beside the present state',
    table('Job | Current (ms) | Target (ms)', 'a | 9.0 | 5.0', 'b | 6.0 | 4.0'),
    'not-measured',
  ],
  [
    'specifications',
    `## Device specifications\n\n${table('Level | Bandwidth', 'L1 | 900 GB/s', 'L2 | 300 GB/s', 'DRAM | 80 GB/s')}`,
    'not-measured',
  ],
  ['versions', table('Tool | was | now', 'cc | 3.1.4 | 4.2', 'ld | 2.5 | 2.9.1', 'as | 1.2 | 1.9'), 'no-figures'],
  [
    'a chosen window',
    table('Scene | Samples kept | Trace window', 'a | 310 | 2 s', 'b | 870 | 5 s', 'c | 1420 | 10 s'),
    'side-figures',
  ],
  ['the statistics of one run', table('Statistic | ms', 'min | 2.0', 'median | 3.0', 'max | 7.0'), 'repeats'],
])('no chart for %s, and a reason', async (_, markdown, rule) => {
  expect(planTable(await tableIn(markdown))).toMatchObject({ plans: [], why: { rule } });
});

describe('one hint mends', () => {
  const TABLE = table(
    'Job | Load | Wall (s) | Heap (MB)',
    'a | 1.5 | 9.0 | 70',
    'b | 2.5 | 6.0 | 20',
    'c | 4.5 | 2.0 | 50',
  );

  test('what is drawn', async () => {
    expect((await plansFor(hint('draw: [Heap]') + TABLE)).map(valuesOf)).toEqual([[70, 20, 50]]);
  });

  test('a column’s role, unit and direction', async () => {
    const { columns, measures } = await tableIn(
      hint('columns: { Load: { role: result, unit: GB/s, better: lower }, Wall: { role: setting } }') + TABLE,
    );
    expect(columns[2].role).toEqual({ value: 'setting', rule: 'declared' });
    expect(measures[0]).toMatchObject({
      unit: { value: 'GB/s', rule: 'declared' },
      better: { value: 'lower', rule: 'declared' },
    });
  });

  test('a row’s status, and the table’s', async () => {
    const [plan] = await plansFor(
      `## Next steps\n\n${hint('status: measured, rows: { c: { status: cited } }, draw: [Wall]')}${TABLE}`,
    );
    expect(stylesOf(plan)).toEqual(['solid', 'solid', 'reference']);
  });

  test('and a name that the table lacks is reported', async () => {
    const { diagnostics } = await loadFiles({ 'a.md': hint('draw: [Stack]') + TABLE });
    expect(diagnostics.map(({ message }) => message).join()).toContain('The table has no "Stack"');
  });
});

test('a bare "after" is of the metric before it', async () => {
  const [plan] = await plansFor(table('Tile | stalls before | after', 'a | 310 | 120', 'b | 450 | 390'));
  expect(verdictsOf(plan)).toEqual(['better', 'better']);
});

test('a column in two units has a panel for each', async () => {
  const rows = ['get | 900.5 | ± 3.1 | ops/ms', 'put | 400.5 | ± 2.2 | ops/ms', 'copy | 6.5 | ± 0.4 | us/op'];
  expect((await plansFor(table('Test | Score | Error | Units', ...rows))).map(valuesOf)).toEqual([
    [900.5, 400.5],
    [6.5],
  ]);
});
