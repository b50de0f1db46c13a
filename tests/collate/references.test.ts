import { expect, test } from 'vitest';
import { loadFiles } from '../support/notebook.ts';

test('labels and paths that name one session become links', async () => {
  const { notebook } = await loadFiles({
    'perf/tiles.md': '# S11\n\n# S12',
    'README.md': '# About',
    'b.md':
      '# S13\n\nS13 follows Session 11, S12 and S99: see `tiles.md`, `docs/perf/tiles.md#s12`, `README.md` and `x/tiles.md`.',
  });
  expect(notebook.notes.get('b.md').references).toEqual({
    'Session 11': 'notes/perf/tiles/',
    S12: 'notes/perf/tiles/#s12',
    'tiles.md': 'notes/perf/tiles/',
    'docs/perf/tiles.md#s12': 'notes/perf/tiles/#s12',
  });
});

test('a label that folders reuse means the nearest, or else stays text', async () => {
  const cites = '# Plan\n\nAs in S11.';
  const { notebook } = await loadFiles({
    'conv/s11.md': '# S11',
    'gemm/s11.md': '# S11',
    'gemm/next/a.md': cites,
    'a.md': cites,
  });
  expect(notebook.notes.get('gemm/next/a.md').references).toEqual({ S11: 'notes/gemm/s11/' });
  expect(notebook.notes.get('a.md').references).toEqual({});
});

test('each citing session gives one backlink, with its sentence, newest first', async () => {
  const { notebook } = await loadFiles({
    'a.md': '# S11\n\nS11 is this one.',
    'b.md': '# S12\n\nSee S11.\n\nOther. The tile size that [it](a.md) chose is too small for this shape.',
    'c.md': '# S13\n\nAs `a.md` says.',
  });
  expect(notebook.notes.get('a.md').backlinks).toMatchObject([
    { from: { label: 'S13' }, line: 3, sentence: 'As a.md says.' },
    { from: { label: 'S12' }, line: 5, sentence: 'The tile size that it chose is too small for this shape.' },
  ]);
});
