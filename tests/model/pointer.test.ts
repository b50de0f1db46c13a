import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { pointerFor, yamlText } from '../../src/model/pointer.ts';
import { loadFiles } from '../support/notebook.ts';

const pointerTo = async (files) => pointerFor([...(await loadFiles(files)).notebook.notes.values()][0], 0);

test.each([
  ['plain labels', 'a.md', '## Times\n\n| Kernel | ms |\n|---|---|\n| gemm | 1.5 |\n| conv | 2.5 |', 1.5],
  ['an after column', 'a.md', '| Case | Before (ms) | After (ms) |\n|---|---|---|\n| a | 2.5 | 1.5 |', 1.5],
  ['repeated labels', 'a.md', '| N | Type | ms |\n|---|---|---|\n| 64 | f32 | 1.5 |\n| 64 | f64 | 2.5 |', 1.5],
  ['labels that YAML would change', 'a.md', '| Scale | Mean [ms] |\n|---|---|\n| 0.50 | 1.5 |\n| 1.0 | 2.5 |', 1.5],
  [
    'marks of YAML',
    'a #1, b.md',
    '## 行列\n\n| K | time: "ms" |\n|---|---|\n| a, {b} #c | 1.5 ms |\n| d | 2.5 ms |',
    1.5,
  ],
  ['two headers alike', 'a.md', '| K | ms | ms | best ms |\n|---|---|---|---|\n| a | 3.5 | 2.5 | 1.5 |', 1.5],
])('a copied pointer resolves: %s', async (_, path, text, value) => {
  const pointer = await pointerTo({ [path]: text });
  const { notebook, diagnostics } = await loadFiles({
    [path]: text,
    'cyclebook.yaml': `tracks:\n  t:\n    points:\n      ${pointer}\n`,
  });
  expect(diagnostics).toEqual([]);
  expect(notebook.tracks[0].points.map((point) => point.value.value)).toEqual([value]);
});

test('a table with no numbers offers no pointer', async () => {
  expect(await pointerTo({ 'a.md': '| A | B |\n|---|---|\n| x | y |' })).toBe('');
});

test('YAML reads any text back as it was', () => {
  const texts = fc.oneof(fc.string(), fc.constantFrom('null', 'True', '0.50', '1e3', '007', 'a #b', 'a: b'));
  fc.assert(
    fc.property(texts, (text) => {
      expect(String(parse(`{ key: ${yamlText(text)} }`).key)).toBe(text);
    }),
    { seed: 1, numRuns: 500 },
  );
});
