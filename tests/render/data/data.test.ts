import { beforeAll, describe, expect, test } from 'vitest';
import { notebookJson } from '../../../src/pipeline/data.ts';
import { llmsText } from '../../../src/render/data/llms.ts';
import { exportCsv } from '../../../src/render/data/measurements.ts';
import { loadFiles } from '../../support/notebook.ts';
import { session } from '../../support/notes.ts';

const FILES = {
  'cyclebook.yaml':
    'title: Kernels & co\nsite: https://example.com/k\ncorrections: [{ in: S1, values: ["192,264"], by: S2, why: a warm cache }]',
  's1.md': session(1, '213,732', '192,264'),
  's2.md': `---\ntitle: "<script>alert(1)</script> [x](y)"\nsession: S2\ndate: 2026-03-02\noutcome: negative\n---\n
| Variant | Time (ms) | Change |
|---|--:|--:|
| =SUM(A1) | 4.2 | −4.5% |
| @x | 4.6 | +4.5% |
`,
};

let notebook;
beforeAll(async () => ({ notebook } = await loadFiles(FILES)));

describe('the JSON export', () => {
  test('gives each value with its place in the file, and each chart with the values that it draws', () => {
    const { schema, notes } = JSON.parse(notebookJson(notebook, []));
    expect(schema).toBe(1);
    expect(notes[0]).toMatchObject({
      path: 's1.md',
      url: 'notes/s1/',
      date: '2026-03-01',
      machines: ['Apple M4 Pro'],
      sessions: [{ label: 'S1', date: '2026-03-01', url: 'notes/s1/' }],
      correctedBy: ['s2.md'],
      tables: [{ line: 6, rows: 2, charts: [{ form: 'before-after', measurements: [0, 1, 2, 3] }] }],
    });
    expect(notes[0].tables[0].measurements.slice(0, 2)).toEqual([
      {
        line: 8,
        row: 1,
        column: 2,
        value: 213732,
        unit: 'cycles',
        better: 'lower',
        metric: 'cycles',
        status: 'measured',
        side: 'before',
      },
      {
        line: 8,
        row: 1,
        column: 3,
        value: 192264,
        unit: 'cycles',
        better: 'lower',
        metric: 'cycles',
        status: 'void',
        side: 'after',
        void: 'retracted',
      },
    ]);
  });

  test('gives each comparison with the verdict that it has after corrections', () => {
    expect(JSON.parse(notebookJson(notebook, [])).notes[0].tables[0].comparisons).toEqual([
      { base: 0, subject: 1, kind: 'change', change: null, verdict: 'unknown', rule: 'void' },
      { base: 2, subject: 3, kind: 'change', change: expect.closeTo(-0.0604, 4), verdict: 'better', rule: 'gain' },
    ]);
  });

  test('names each row that has figures and is in no chart', async () => {
    const table = '| Kernel | Time (ms) |\n|-|-|\n| gemm | 4.2 |\n| conv | not run |\n| scan | 1.5 |';
    const loaded = await loadFiles({ 'a.md': `<!-- cyclebook: { chart: none } -->\n\n${table}` });
    expect(JSON.parse(notebookJson(loaded.notebook, [])).notes[0].tables[0].omitted).toEqual([
      { row: 1, why: expect.stringMatching(/\w/) },
      { row: 3, why: expect.stringMatching(/\w/) },
    ]);
  });
});

test('in the CSV, labels stay text and negative numbers stay numbers', () => {
  const lines = exportCsv(notebook).split('\n');
  expect(lines[0]).toBe('path,line,column,session,date,machine,row,header,metric,side,value,unit,better,void');
  expect(lines[2]).toBe(
    's1.md,8,3,S1,2026-03-01,Apple M4 Pro,gemm,Cycles after,cycles,after,192264,cycles,lower,retracted',
  );
  expect(lines[6]).toMatch(/^s2\.md,10,3,S2,2026-03-02,,'=SUM\(A1\),Change,.*,-4\.5,%/);
  expect(lines[7]).toContain(",'@x,");
});

test('llms.txt leads with what not to retry or quote', () => {
  const parts = llmsText(notebook).split('\n\n');
  expect(parts[2]).toBe('## Retracted or corrected: do not quote');
  expect(parts[5]).toMatch(/^- \\<script\\>.* s2\.md:\d+$/);
  const [tried, negative, corrected, retracted] = parts.slice(6);
  expect([tried, corrected]).toEqual(['## Tried without gain', '## Corrected or superseded']);
  expect(negative).toContain(
    '- [\\<script\\>alert(1)\\</script\\> \\[x\\](y)](https://example.com/k/notes/s2/index.md)',
  );
  expect(retracted).toContain('Retracted: 192,264.');
});
