import { expect, test } from 'vitest';
import { loadFiles } from '../support/notebook.ts';

const summary = (groups) => groups.map(({ name, url, sessions }) => [name, url, sessions.map(({ path }) => path)]);

test('spellings of one machine share its fullest name, and other models do not', async () => {
  const { notebook } = await loadFiles({
    'a.md': '# A\n\nMachine: M4 Pro\n\n| N | ms |\n|-|-|\n| 1 | 2 |',
    'b.md': '# B\n\nMachine: Apple M4 Pro',
    'c.md': '# C\n\nMachine: Apple M4',
  });
  expect(summary(notebook.machines)).toEqual([
    ['Apple M4 Pro', 'machines/apple-m4-pro/', ['b.md', 'a.md']],
    ['Apple M4', 'machines/apple-m4/', ['c.md']],
  ]);
  expect(notebook.notes.get('a.md').tables[0].machine).toBe('Apple M4 Pro');
});

test("the config's name stands over a declared alias", async () => {
  const { notebook } = await loadFiles({
    'a.md': '---\nmachine: laptop\n---\n# A',
    'b.md': '# B\n\nMachine: Apple M4 Pro',
    'cyclebook.yaml': 'machines:\n  M4 Pro: { aliases: [Laptop] }',
  });
  expect(summary(notebook.machines)).toEqual([['M4 Pro', 'machines/m4-pro/', ['b.md', 'a.md']]]);
});

test('a topic gathers tags and keywords, with a dated excerpt for each session', async () => {
  const { notebook } = await loadFiles({
    'a.md':
      '# S1 (2026-03-01)\n\n## Try\n\n```\nkc_nest\n```\n\nFirst. The K panel lost 3×. Last.\n\n# S2 (2026-03-02)\n\nA back-panel.',
    'b.md': '---\ntags: [k-panel, C++, constructor]\ndate: 2026-03-05\n---\n# B',
    'cyclebook.yaml': 'topics:\n  KC blocking: [kc_nest, k-panel]',
  });
  expect(summary(notebook.topics)).toEqual([
    ['KC blocking', 'topics/kc-blocking/', ['b.md', 'a.md']],
    ['C++', 'topics/c-plus-plus/', ['b.md']],
    ['constructor', 'topics/constructor/', ['b.md']],
  ]);
  expect(notebook.topics[0].excerpts).toMatchObject([
    { session: { label: 'S1', date: '2026-03-01' }, url: 'notes/a/#try', text: 'The K panel lost 3×.' },
  ]);
});

test('names with one slug get a page each', async () => {
  const { notebook } = await loadFiles({ 'a.md': '---\ntags: ["C#", C]\n---\n# A' });
  expect(notebook.topics.map(({ url }) => url)).toEqual(['topics/c/', 'topics/c-2/']);
});

test('each outcome in use has an index', async () => {
  const { notebook } = await loadFiles({ 'a.md': '# A (discarded)', 'b.md': '# B' });
  expect(summary(notebook.outcomes)).toEqual([
    ['Negative result', 'outcomes/negative/', ['a.md']],
    ['Not stated', 'outcomes/unknown/', ['b.md']],
  ]);
});

test('a session within a range has a short link', async () => {
  const { notebook } = await loadFiles({ 'a.md': '# S4–S6', 'b.md': '# S4' });
  expect(notebook.shortLinks.map(({ url, sessions }) => [url, ...sessions.map(({ path }) => path)])).toEqual([
    ['s/s4-s6/', 'a.md'],
    ['s/s4/', 'b.md'],
    ['s/s5/', 'a.md'],
    ['s/s6/', 'a.md'],
  ]);
});
