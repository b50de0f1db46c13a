import { expect, test } from 'vitest';
import { loadFiles } from '../../support/notebook.ts';
import { read } from './note.ts';

const RESULT = '\n\n## Results\n\nDecode went **9.50 → 7.25 ms**.';

test.each([
  ['PLAN.md', '# What comes next', 'document'],
  ['TEMPLATE-bench.md', `# Bench${RESULT}`, 'document'],
  ['profiling-guide.md', `# Profiling${RESULT}`, 'document'],
  ['plans/fusion.md', '# Fusion', 'document'],
  ['fusion.md', '# Fusion\n\nStatus: planned', 'document'],
  ['012-data/README.md', `# Raw numbers${RESULT}`, 'document'],
  ['old/README.md', `# Old work${RESULT}\n\n${[...'abcde'].map((name) => `- ${name}.md`).join('\n')}`, 'document'],
  ['old/README.md', `# Old work${RESULT}\n\nSee a.md.`, 'session'],
  ['knowledge-base.md', `# What we know${RESULT}`, 'document'],
  ['run-7/manifest.md', '# Files of the run', 'document'],
  ['handoff-fusion.md', '# Fusion', 'document'],
  ['handoff-fusion.md', `# Fusion${RESULT}`, 'session'],
  ['2026-03-01-handoff.md', '# Fusion', 'session'],
  ['README.md', '# About these notes', 'document'],
  ['masks.md', `# Masks${'\n\n```c\nx &= x - 1;\n```'.repeat(6)}`, 'document'],
  ['masks.md', `# Masks${'\n\n```sh\nmake masks\n```'.repeat(3)}`, 'document'],
  ['masks.md', `# Masks${'\n\n```c\nx &= x - 1;\n```'.repeat(6)}${RESULT}`, 'session'],
  ['fusion.md', '# Fusion\n\n## Success criteria\n\n## Non-goals', 'document'],
  ['fusion.md', `# Fusion\n\n## Success criteria\n\n## Non-goals${RESULT}`, 'session'],
  ['pool-plan-2026-03-01-0930-UTC.md', '# Pool plan', 'document'],
  ['2026-03-01-masks.md', `# Masks${'\n\n```c\nx &= x - 1;\n```'.repeat(6)}`, 'session'],
  ['2026-03-01-fusion/README.md', '# Fusion', 'session'],
  ['012-fusion/README.md', `# Fusion${RESULT}`, 'session'],
  ['2026-03-01-single-plan.md', `# One plan a tick${RESULT}`, 'session'],
  ['query-plan.md', '# Query plan\n\nStatus: reverted', 'session'],
  ['fusion.md', '# Fusion', 'session'],
  ['PLAN.md', '---\nkind: session\n---\n# Plan', 'session'],
  ['fusion.md', `---\nkind: document\n---\n# Fusion${RESULT}`, 'document'],
  ['fusion.md', '---\nkind: benchmark\n---\n# Fusion', 'session'],
])('%s with %j is a %s', async (path, text, kind) => {
  expect((await read(text, path)).kind.value).toBe(kind);
});

test('a document is published, but has no headline and is in no list of sessions', async () => {
  const { notebook, diagnostics } = await loadFiles({
    'a.md': `# A\n\nGPU: H100${RESULT}`,
    'b.md': `---\nkind: note\n---\n# B${RESULT}`,
    'cyclebook.yaml': 'notes:\n  a.md: { kind: document }',
  });
  expect(diagnostics).toEqual([]);
  expect(notebook.notes.get('a.md')).toMatchObject({ url: 'notes/a/', results: [], outcome: null });
  expect(notebook.sessions.map(({ path }) => path)).toEqual(['b.md']);
  expect(notebook.machines).toEqual([]);
  expect(notebook.notes.get('b.md').previous).toBeNull();
});
