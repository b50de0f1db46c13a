import { describe, expect, test } from 'vitest';
import { loadFiles } from '../../support/notebook.ts';

const result = (day, value, more = '') =>
  `---\ndate: 2026-03-0${day}\n${more}results:\n  - { track: gemm, value: ${value} }\n---\n\nText.\n`;

const TIMES = `---
date: 2026-03-01
machine: Box A
---

## Times

| N | Type | Before (ms) | After (ms) | Remark |
|---|---|---|---|---|
| 512 | f32 | 2.50 | 1.25 | fine |
| 1024 | f32 | 17.5 | 9.75 | fine |
| 1024 | f64 | 35.0 | ~~20.5~~ | warm |

## Twice

| Kernel | Cost |
|---|---|
| gemm | 900 cycles / 0.60 ms |

Again:

| Kernel | Cost |
|---|---|
| gemm | 4.00 → 3.00 ms |
`;

const withPoints = (points, files = {}, more = '') =>
  loadFiles({
    't.md': TIMES,
    'cyclebook.yaml': `tracks:\n  gemm:\n    points:\n${points.map((point) => `      - { ${point} }\n`).join('')}${more}`,
    ...files,
  });

const GOOD = 'at: t.md#times, row: 512, column: After (ms)';
const values = ({ notebook }) => notebook.tracks[0].points.map(({ value }) => value.value);

describe('from frontmatter', () => {
  test('units are converted, and a stray dimension is reported', async () => {
    const { notebook, diagnostics } = await loadFiles({
      'd.md': result(1, '1.04 ms'),
      'c.md': result(2, '990 µs'),
      'b.md': result(3, '0.00095 s'),
      'a.md': result(4, '812 cycles'),
    });
    expect(notebook.tracks).toMatchObject([{ name: 'gemm', url: 'tracks/gemm/', unit: 'ms', better: 'lower' }]);
    expect(values({ notebook })).toEqual([1.04, 0.99, 0.95]);
    expect(notebook.tracks[0].points.map(({ value }) => value.text)).toEqual(['1.04', '0.990', '0.95']);
    expect(diagnostics).toMatchObject([
      { rule: 'track', path: 'a.md', line: 4, message: expect.stringContaining('812 cycles') },
    ]);
  });

  test('the stray point may be the first', async () => {
    const loaded = await loadFiles({
      'a.md': result(1, '812 cycles'),
      'b.md': result(2, '2 ms'),
      'c.md': result(3, '1 ms'),
    });
    expect(values(loaded)).toEqual([2, 1]);
  });

  test('a bare number is not guessed at between two units', async () => {
    const loaded = await loadFiles({ 'a.md': result(1, '2 ms'), 'b.md': result(2, '1 s'), 'c.md': result(3, '7') });
    expect(values(loaded)).toEqual([2, 1000]);
    expect(loaded.diagnostics).toMatchObject([{ rule: 'track', path: 'c.md' }]);
  });

  test('each point keeps its machine', async () => {
    const { notebook } = await loadFiles({
      'a.md': result(1, '2 ms', 'machine: Box A\n'),
      'b.md': result(2, '1 ms', 'machine: Box B\n'),
      'c.md': result(3, '3 ms', 'machine: [Box A, Box B]\n'),
    });
    expect(notebook.tracks[0].points.map(({ machine }) => machine)).toEqual(['Box A', 'Box B', null]);
  });

  test('any name is a name, and gets a URL of its own', async () => {
    const results = ['constructor', '__proto__', 'GEMM', 'gemm'].map((name) => `  - { track: ${name}, value: 1 ms }\n`);
    const { notebook } = await loadFiles({ 'a.md': `---\nresults:\n${results.join('')}---\n\nText.` });
    expect(notebook.tracks.map(({ url }) => url).toSorted()).toEqual(
      ['constructor', 'gemm-2', 'gemm', 'proto'].map((slug) => `tracks/${slug}/`),
    );
  });
});

describe('from pointers', () => {
  test('a point has its before, its note and a link to its cell', async () => {
    const { notebook, diagnostics } = await withPoints([
      'at: t.md#times, row: [1024, f32], column: After (ms), note: medians',
    ]);
    expect(diagnostics).toEqual([]);
    expect(notebook.tracks[0].points).toMatchObject([
      {
        line: 11,
        url: 'notes/t/#times-table-1-r2c4',
        value: { value: 9.75 },
        before: { value: 17.5 },
        note: 'medians',
      },
    ]);
  });

  test.each([
    ['at: t.md, row: 512, column: After (ms)', 1.25],
    ['at: ./t.md#times-table-1, row: 512, column: Before (ms)', 2.5],
    ['at: t.md#twice, table: 1, row: gemm, column: Cost', 0.6],
    ['at: t.md#twice, table: 2, row: gemm, column: Cost', 3],
  ])('%s gives %d ms', async (pointer, value) => {
    expect(values(await withPoints(['at: t.md#times, row: [1024, f32], column: After (ms)', pointer]))).toEqual([
      9.75,
      value,
    ]);
  });

  test('a struck cell is a retracted point', async () => {
    const { notebook } = await withPoints(['at: t.md#times, row: f64, column: After (ms)']);
    expect(notebook.tracks[0].points).toMatchObject([{ retracted: true }]);
  });

  test.each([
    ['at: tt.md#times, row: 512, column: After (ms)', 'Nearest: "t.md"'],
    ['at: t.md#time, row: 512, column: After (ms)', 'Nearest: "times"'],
    ['at: t.md#times, table: 2, row: 512, column: After (ms)', 'has 1 table'],
    ['at: t.md#times, row: 512, column: After', 'Nearest: "After (ms)"'],
    ['at: t.md#times, row: [1024, f33], column: After (ms)', 'Nearest: row: [1024, f32]'],
    ['at: t.md#times, row: 1024, column: After (ms)', 'row: [1024, f64] (line 12'],
    ['at: t.md#twice, row: gemm, column: Cost', '#twice-table-2'],
    ['at: t.md#times, row: 512, column: Remark', 'holds "fine"'],
  ])('%s is an error, and the rest is built', async (pointer, message) => {
    const loaded = await withPoints([GOOD, pointer]);
    expect(values(loaded)).toEqual([1.25]);
    expect(loaded.diagnostics).toMatchObject([
      {
        severity: 'error',
        rule: 'pointer',
        path: 'cyclebook.yaml',
        line: 5,
        message: expect.stringContaining(message),
      },
    ]);
  });

  test('pointers and results make one track, in order of date', async () => {
    expect(values(await withPoints([GOOD], { 'a.md': result(2, '1.1 ms') }))).toEqual([1.25, 1.1]);
  });

  test("the track's machine is for notes that declare none", async () => {
    const more = '    machine: B\nmachines:\n  Box B: { aliases: [B] }\n';
    const { notebook } = await withPoints([GOOD], { 'a.md': result(2, '1.1 ms') }, more);
    expect(notebook.tracks[0].points.map(({ machine }) => machine)).toEqual(['Box A', 'Box B']);
  });

  test('a column that names a machine gives it to its point', async () => {
    const { notebook } = await withPoints(['at: m.md, row: gemm, column: A100', 'at: m.md, row: gemm, column: H100'], {
      'm.md': 'Times in ms.\n\n| Kernel | A100 | H100 |\n|---|---|---|\n| gemm | 4.5 | 2.5 |',
    });
    expect(notebook.tracks[0].points.map(({ machine }) => machine)).toEqual([
      expect.stringContaining('A100'),
      expect.stringContaining('H100'),
    ]);
  });

  test('a track with no points is reported', async () => {
    const { notebook, diagnostics } = await loadFiles({ 't.md': TIMES, 'cyclebook.yaml': 'tracks:\n  gemm: {}\n' });
    expect(notebook.tracks).toEqual([]);
    expect(diagnostics).toMatchObject([{ rule: 'track', line: 2 }]);
  });
});
