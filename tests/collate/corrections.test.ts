import { describe, expect, test } from 'vitest';
import { loadFiles } from '../support/notebook.ts';

const TABLE = '\n\n| Loads | GFLOP/s |\n|-|-|\n| one | 1,956.7 |\n| four | 1,864.2 |\n\n';
const told = ({ corrections }) =>
  corrections.map(({ of, kind, by, source }) => `${of.label} ${kind} by ${by?.label} (${source})`);
const voids = (note) => note.tables.map(({ observations }) => observations.map((one) => one.void));

describe('declared', () => {
  test('by label, range and path', async () => {
    const { notebook, diagnostics } = await loadFiles({
      'a.md': '# S1\n\n# S2\n\n# S2b\n\n# S3',
      'old/b.md': '# S4',
      'c.md': '---\ncorrects: [S1..S2]\nsupersedes: [old/b.md]\n---\n# S5\n\nSupersedes S4.',
    });
    expect(told(notebook)).toEqual([
      'S1 corrected by S5 (declared)',
      'S2 corrected by S5 (declared)',
      'S2b corrected by S5 (declared)',
      'S4 superseded by S5 (declared)',
    ]);
    expect(notebook.sessions.find(({ label }) => label === 'S3').corrections).toEqual([]);
    expect(diagnostics).toEqual([]);
  });

  test('values are retracted in the named sessions and where they are quoted later', async () => {
    const { notebook } = await loadFiles({
      'a.md': `---\nresults: [{ track: peak, value: 1864.2 GFLOP/s }]\n---\n# S2${TABLE}# S1${TABLE}`,
      'b.md': `# S3${TABLE}`,
      'cyclebook.yaml': 'corrections:\n  - { in: S2, values: ["1864.2"], by: S3, why: drift }',
    });
    const [a, b] = notebook.notes.values();
    expect([...voids(a), ...voids(b)]).toEqual([
      [null, 'retracted'],
      [null, null],
      [null, 'retracted'],
    ]);
    expect(a.results[0].retracted).toBe(true);
    expect(a.corrections).toMatchObject([{ values: ['1864.2'], why: 'drift', by: { label: 'S3' } }]);
  });

  test('a name or a value that matches nothing is reported at its line', async () => {
    const { diagnostics } = await loadFiles({
      'tiles.md': `# S1${TABLE}`,
      'b.md': '---\ntitle: B\ncorrects: [tile.md]\n---\n',
      'cyclebook.yaml': 'corrections:\n  - { in: S9 }\n  - { in: S1, values: ["1864"] }',
    });
    expect(diagnostics.filter(({ rule }) => rule === 'correction')).toMatchObject([
      { path: 'b.md', line: 3, message: expect.stringContaining('Did you mean "tiles.md"?') },
      { path: 'cyclebook.yaml', line: 2, message: expect.stringContaining('"S9"') },
      { path: 'cyclebook.yaml', line: 3, message: expect.stringContaining('"1864"') },
    ]);
  });

  test('a range covers every note of its labels, though two share one', async () => {
    const { notebook, diagnostics } = await loadFiles({
      'a.md': '# S1 (2026-01-01)',
      'b.md': '# S2 (2026-01-02)',
      'c.md': '# S2 (2026-03-01)',
      'd.md': '# S2+S3 (2026-03-02)',
      'e.md': '# S4 (2026-03-03)',
      'cyclebook.yaml': 'corrections: [{ in: S1..S3, by: S4 }]',
    });
    expect(notebook.corrections.map(({ of }) => of.path).toSorted()).toEqual(['a.md', 'b.md', 'c.md', 'd.md']);
    expect(diagnostics).toEqual([]);
  });

  test('a reused label corrects neither session', async () => {
    const { notebook, diagnostics } = await loadFiles({
      'a.md': '# S1 (2026-01-01)',
      'b.md': '# S1 (2026-03-01)',
      'c.md': '---\ncorrects: S1\n---\n# C',
    });
    expect(notebook.corrections).toEqual([]);
    expect(diagnostics).toMatchObject([{ rule: 'correction', message: expect.stringContaining('a.md, b.md') }]);
  });
});

describe('quoted', () => {
  test('the sentence stands on the log and on the write-up, and is listed once', async () => {
    const { notebook } = await loadFiles({
      'a.md': `# S11${TABLE}`,
      'sessions/a.md': '# S11',
      'b.md': "# S12\n\nFirst. S11's peak is retracted.",
    });
    const quote = { text: "S11's peak is retracted.", line: 3, from: { path: 'b.md' } };
    for (const path of ['a.md', 'sessions/a.md'])
      expect(notebook.notes.get(path).corrections).toMatchObject([{ quote, of: { path } }]);
    expect(told(notebook)).toEqual(['S11 corrected by S12 (quoted)']);
    expect(voids(notebook.notes.get('a.md'))).toEqual([[null, null]]);
  });

  test.each([
    ['both say so', ['Superseded by S12.', 'Supersedes S11.', ''], ['S11 superseded by S12 (quoted)']],
    ['only the old note says so', ['Amended by S12.', '', ''], ['S11 corrected by S12 (quoted)']],
    ['a third says so', ['', '', 'S11 was superseded by S12.'], ['S11 superseded by S12 (quoted)']],
    ['the third names an unknown session', ['', '', 'S11 was superseded by S99.'], []],
    ['it would run back in time', ['Supersedes S12.', '', ''], []],
  ])('where %s', async (_, texts, corrections) => {
    const { notebook } = await loadFiles(
      Object.fromEntries(texts.map((text, n) => [`${n}.md`, `# S1${n + 1}\n\n${text}`])),
    );
    expect(told(notebook)).toEqual(corrections);
  });

  test('a README corrects nothing itself', async () => {
    const { notebook } = await loadFiles({ 'a.md': '# S11', 'README.md': '# Records\n\n- Amends S11.' });
    expect(notebook.corrections).toEqual([]);
  });
});

test('config entries that name no note are reported at their lines', async () => {
  const { diagnostics } = await loadFiles({
    'perf/a.md': '# A',
    'draft.md': '---\ndraft: true\n---\n# D',
    'cyclebook.yaml': 'notes:\n  draft.md: { pr: 1 }\n  a.md: { pr: 2 }\ntables:\n  - { at: "gone.md#x", unit: ms }',
  });
  expect(diagnostics).toMatchObject([
    { rule: 'config', line: 3, message: expect.stringContaining('Did you mean "perf/a.md"?') },
    { rule: 'config', line: 5, message: expect.stringContaining('"gone.md"') },
  ]);
});
