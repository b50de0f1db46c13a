import { describe, expect, test } from 'vitest';
import { collate } from '../../src/collate/index.ts';
import { inferNote } from '../../src/infer/index.ts';
import { loadFiles } from '../support/notebook.ts';

const table = (before, after) =>
  `\n\n| Kernel | Before (ms) | After (ms) |\n|--|--|--|\n| gemm | ${before} | ${after} |\n`;
const oldestFirst = ({ sessions }) => sessions.map(({ path }) => path).toReversed();

/** Collates `files` again, as if git had told this. Its input is frozen, so that any write to it throws. */
async function withGit(files, added, shallow = false) {
  const { notebook, inputs } = await loadFiles(files);
  const context = { decimal: { mark: null, forced: false }, machines: inputs.config.machines, declared: {}, hints: [] };
  const notes = [...notebook.notes.values()].map(({ document }) => ({
    document,
    note: inferNote(document, context).note,
  }));
  const history = new Map(Object.entries(added).map(([path, one]) => [path, { added: one, formerPaths: [] }]));
  const repository = { forge: null, shallow, history };
  return collate({ notes: frozen(notes), config: inputs.config, repository, files: inputs.files.lookup, name: 'n' });
}

function frozen(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

describe('order', () => {
  test('by date, then by label', async () => {
    const { notebook } = await loadFiles({
      'a.md': '# S10 (2026-03-01)',
      'b.md': '# S9 (2026-03-01)',
      'c.md': '# S11 (2026-02-01)',
    });
    expect(oldestFirst(notebook)).toEqual(['c.md', 'b.md', 'a.md']);
    expect(notebook.notes.get('b.md')).toMatchObject({ previous: { label: 'S11' }, next: { label: 'S10' } });
  });

  test('then by before and after, and then by git', async () => {
    const day = (time) => ({ date: '2026-03-01', time });
    const files = { 'a.md': `# A${table(8.125, 7.333)}`, 'b.md': `# B${table(9.871, 8.125)}`, 'c.md': '# C' };
    const { notebook } = await withGit(files, { 'a.md': day(2), 'b.md': day(3), 'c.md': day(1) });
    expect(oldestFirst(notebook)).toEqual(['c.md', 'b.md', 'a.md']);
  });

  test('an undated session keeps its place in its series, and stays undated', async () => {
    const { notebook } = await loadFiles({ 'a.md': '# S1 (2026-03-01)', 'b.md': '# S2', 'c.md': '# S3 (2026-03-05)' });
    expect(notebook.sessions.map(({ date }) => date)).toEqual(['2026-03-05', null, '2026-03-01']);
  });

  test('of two undated series, the longer comes last', async () => {
    const { notebook } = await loadFiles({ 'a.md': '# Experiment 1', 'b.md': '# Experiment 2', 'c.md': '# Step 1' });
    expect(oldestFirst(notebook)).toEqual(['c.md', 'a.md', 'b.md']);
  });
});

describe('git', () => {
  test('dates only the notes that state no date', async () => {
    const added = { date: '2026-05-05', time: 1 };
    const { notebook } = await withGit({ 'a.md': '# A', 'b.md': '# B 2026-03-01' }, { 'a.md': added, 'b.md': added });
    expect(notebook.notes.get('a.md').date).toEqual({ value: '2026-05-05', source: 'git', line: null });
    expect(notebook.notes.get('b.md').date.value).toBe('2026-03-01');
  });

  test.each([
    ['2026-03-01', undefined],
    ['2026-05-03', '2026-05-05'],
  ])('a commit of many notes, one from %s, dates the others %s', async (stated, date) => {
    const files = { 'a.md': '# A', 'b.md': '# B', 'c.md': '# C', 'd.md': '# D', 'e.md': `# E ${stated}` };
    const added = Object.fromEntries(Object.keys(files).map((path) => [path, { date: '2026-05-05', time: 1 }]));
    expect((await withGit(files, added)).notebook.notes.get('a.md').date?.value).toBe(date);
  });

  test('a shallow clone leaves a note undated, and the message names the fix', async () => {
    const { notebook, diagnostics } = await withGit(
      { 'a.md': '# A', 'b.md': '# B 2026-03-01' },
      { 'a.md': null, 'b.md': null },
      true,
    );
    expect(notebook.notes.get('a.md').date).toBeNull();
    expect(diagnostics).toMatchObject([
      { rule: 'shallow-clone', path: 'a.md', message: expect.stringContaining('--unshallow') },
    ]);
  });
});

describe('entries', () => {
  test('a log and a write-up share one, and what each knows', async () => {
    const { notebook } = await loadFiles({
      'sessions/2026-03-01-s12.md': '# Session 12\n\nStatus: discarded',
      'perf/tiles.md': `# S12 — tiles\n\nGPU: H100\n\nWider tiles halve the time.${table(8.5, 4.25)}`,
    });
    expect(notebook.sessions).toMatchObject([
      {
        path: 'perf/tiles.md',
        date: '2026-03-01',
        machines: ['H100'],
        outcome: 'negative',
        summary: 'Wider tiles halve the time.',
        headline: { value: { value: 4.25 } },
        companions: [{ path: 'sessions/2026-03-01-s12.md' }],
      },
    ]);
    expect(notebook.shortLinks.map(({ url, sessions }) => [url, sessions.length])).toEqual([
      ['s/s12/', 1],
      ['s/session-12/', 1],
    ]);
  });

  test.each([
    ['a reused number', { 'a.md': '# S12 (2026-03-01)', 'b.md': '# S12 (2026-06-01)' }],
    ['two projects', { 'conv/s12.md': '# S12', 'gemm/s12.md': '# S12' }],
    ['two machines', { 'a.md': '# S12\n\nGPU: L4', 'b.md': '# S12\n\nGPU: H100' }],
  ])('%s makes two, and the short link lists both', async (_, files) => {
    const { notebook } = await loadFiles(files);
    expect(notebook.sessions).toHaveLength(2);
    expect(notebook.shortLinks[0].sessions).toHaveLength(2);
  });
});

describe('a hand-written index', () => {
  const files = {
    'index.md': [
      '# Index\n\n| Session | Box | What changed | File |\n|-|-|-|-|',
      '| S3 (2026-03-05) | H100 | Packed the panel. It paid. | [b](b.md) |',
      '| S2 (2026-03-04) | M1 Pro | Tried wider tiles. | b.md |',
      '| S1 (2026-03-01) | H100 | Took the first numbers. | [a](a.md) |',
      '| S0 | various | Lost to a disk. | gone.md |',
    ].join('\n'),
    'a.md': '# S1\n\nDate: 2026-02-27 · GPU: L4',
    'b.md': `# S2${table(9, 8)}\n# S3`,
    'cyclebook.yaml':
      'machines:\n  Laptop: { aliases: [M1 Pro], clock: 3 GHz, noise: 5% }\ncorrections:\n  - { in: S2, values: [8] }',
  };

  test('is a timeline, and takes no facts from its rows', async () => {
    const index = (await withGit(files, {})).notebook.notes.get('index.md');
    expect([index.date, index.machines]).toEqual([null, []]);
    expect(index.timelines[0].entries).toEqual([
      { row: 0, label: 'S3', date: '2026-03-05', machine: 'H100', summary: 'Packed the panel.', url: 'notes/b/#s3' },
      { row: 1, label: 'S2', date: '2026-03-04', machine: 'Laptop', summary: 'Tried wider tiles.', url: 'notes/b/' },
      { row: 2, label: 'S1', date: '2026-03-01', machine: 'H100', summary: 'Took the first numbers.', url: 'notes/a/' },
      { row: 3, label: 'S0', date: null, machine: null, summary: 'Lost to a disk.', url: null },
    ]);
  });

  test("adds to a machine that the text names in passing, which leaves the table's in doubt", async () => {
    const { notebook } = await loadFiles({ ...files, 'a.md': `# S1\n\nA first try was on the L40S.${table(9, 8)}` });
    expect(notebook.notes.get('a.md')).toMatchObject({
      machines: [{ value: 'L40S' }, { value: 'H100' }],
      tables: [{ machine: null }],
    });
  });

  test('lends only what a session leaves unsaid', async () => {
    const { notebook } = await loadFiles(files);
    expect(notebook.sessions.slice(0, 3).map(({ label, date, machines }) => [label, date, ...machines])).toEqual([
      ['S3', '2026-03-05', 'H100'],
      ['S2', '2026-03-04', 'Laptop'],
      ['S1', '2026-02-27', 'L4'],
    ]);
    const { date, tables } = notebook.notes.get('b.md');
    expect(date).toEqual({ value: '2026-03-04', source: 'index', line: 6, from: 'index.md' });
    expect(tables[0]).toMatchObject({ machine: 'Laptop', clock: 3e9, noise: { value: 0.05 } });
  });
});
