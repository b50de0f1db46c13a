import { expect, test } from 'vitest';
import { compareWithBase } from '../../src/pipeline/base.ts';
import { memoryCache } from '../../src/pipeline/cache/memory.ts';
import { loadNotebook } from '../../src/pipeline/load.ts';
import { folderWith, writeFiles } from '../support/folder.ts';
import { commitAll } from '../support/git.ts';

const csv = (time) => `# cpu: AMD EPYC 7763\nkernel,time (ms)\ngemm,${time}\nconv,7.5\n`;
const valuesOf = ({ notebook }, path) =>
  notebook.notes.get(path).tables.flatMap(({ observations }) => observations.map(({ value }) => value));

test('a file that is linked or named is read once a note, and counts once in an index', async () => {
  const dir = folderWith({
    'runs/s1.csv': csv(4.5),
    'log/s1.md': '# S1: First\n\nMachine: Apple M2\n\n## Raw\n\nSee [the times](../runs/s1.csv), in `runs/s1.csv`.',
    'log/s2.md': '# S2: Second\n\nAs in `runs/s1.csv`, and not in `missing.csv`.',
  });
  const loaded = await loadNotebook({ dir });
  expect(loaded.notebook.notes.get('log/s1.md').tables).toMatchObject([
    { anchor: 'raw-data-1', line: 7, machine: 'AMD EPYC 7763' },
  ]);
  expect(valuesOf(loaded, 'log/s2.md')).toEqual([4.5, 7.5]);
  expect(loaded.notebook.metrics.map(({ tables }) => tables)).toEqual([[{ path: 'log/s1.md', table: 0 }]]);
});

test('a file that may not be published is not read', async () => {
  const dir = folderWith({
    'a.md': '# A\n\n`ignored.csv` `.hidden/b.csv` `private/c.csv` `open.csv`',
    '.gitignore': 'ignored.csv',
    'cyclebook.yaml': 'exclude: [private/**]',
    'ignored.csv': csv(1),
    '.hidden/b.csv': csv(2),
    'private/c.csv': csv(3),
    'open.csv': csv(4),
  });
  commitAll(dir);
  expect(valuesOf(await loadNotebook({ dir }), 'a.md')).toEqual([4, 7.5]);
});

test('an edit of the file reaches a cached note, and a diff', async () => {
  const dir = folderWith({ 'a.md': '# A\n\n`a.csv`', 'a.csv': csv(4.5) });
  const base = commitAll(dir);
  const cache = memoryCache();
  await loadNotebook({ dir, cache });
  writeFiles(dir, { 'a.csv': csv(3.25) });
  expect(valuesOf(await loadNotebook({ dir, cache }), 'a.md')).toEqual([3.25, 7.5]);
  expect(JSON.stringify((await compareWithBase({ dir, base })).review)).toMatch(/4\.5.*3\.25/);
});

test('a file past the limit gets a warning where it is named', async () => {
  const dir = folderWith({ 'a.md': '# A\n\n`a.csv`', 'a.csv': `n,ms\n${'1,2\n'.repeat(5001)}` });
  expect((await loadNotebook({ dir })).diagnostics).toMatchObject([
    { path: 'a.md', line: 3, severity: 'warning', message: expect.stringContaining('a.csv has more than 5,000 rows') },
  ]);
});

test("output changes no written table's number, and takes a hint by its own anchor", async () => {
  const dir = folderWith({
    'a.md': '## R\n\n```csv\ncase,n\na,1\nb,2\n```\n\n| case | n |\n|---|---|\n| a | 3 |\n| b | 4 |\n',
    'cyclebook.yaml': 'tables:\n  - { at: a.md#r, table: 1, unit: ms }\n  - { at: a.md#r-output-1, unit: cycles }',
  });
  const { notebook, diagnostics } = await loadNotebook({ dir });
  expect(diagnostics).toEqual([]);
  expect(notebook.notes.get('a.md').tables.map(({ anchor, hint }) => [anchor, hint.unit])).toEqual([
    ['r-table-1', 'ms'],
    ['r-output-1', 'cycles'],
  ]);
});

test("a file that a later session wrote again is not the earlier one's headline or outcome", async () => {
  const session = (number) => `# S${number}: Try\n\nDate: 2026-03-0${number}\n\n## Results\n\nSee \`results.csv\`.\n`;
  const dir = folderWith({
    'results.csv': 'kernel,before (ms),after (ms)\ngemm,12.5,6.25\nconv,20.5,10.2\n',
    's1.md': session(1),
    's2.md': session(2),
  });
  const notes = [...(await loadNotebook({ dir })).notebook.notes.values()];
  expect(notes.map(({ results, outcome }) => [results.length, outcome?.value])).toEqual([
    [0, undefined],
    [1, 'improved'],
  ]);
});
