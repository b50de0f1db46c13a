import { expect, test } from 'vitest';
import { checkNotebook } from '../../src/check/index.ts';
import { loadFiles } from '../support/notebook.ts';

const note = (label, day, text) => `---\nsession: ${label}\ndate: 2026-03-0${day}\n---\n# Notes\n\n${text}\n`;

async function quotesIn(text, day = 4) {
  const { notebook } = await loadFiles({
    'cyclebook.yaml': 'corrections: [{ in: S2, values: ["1,732.6", "12%"], by: S3, why: a warm cache }]',
    's2.md': note('S2', 2, 'It reaches 1,732.6 GFLOP/s, up 12%.'),
    's3.md': note('S3', 3, 'The 1,732.6 GFLOP/s did not come back.'),
    'other.md': note('S9', day, text),
  });
  return checkNotebook(notebook, []).diagnostics.filter(({ rule }) => rule === 'retracted-value');
}

test.each([
  ['The best is 1,732.6 GFLOP/s.', 7],
  ['The best\nis 1732.6.', 8],
  ['The best is 1733 GFLOP/s.', 7],
  ['S2 gained 12%.', 7],
  ['| Session | Gain |\n|---|---|\n| S2 | 12% |', 9],
])('%s still quotes it', async (text, line) => {
  const message = expect.stringContaining('a figure of S2 that S3 retracted (a warm cache)');
  expect(await quotesIn(text)).toMatchObject([{ path: 'other.md', line, message }]);
});

test.each([
  'The best was ~~1,732.6 GFLOP/s~~.',
  'The 1,732.6 GFLOP/s of S2 is retracted.',
  'Other figures are 11,732.6 and 1,732.65, on 1733 tiles.',
  'Padding costs 12%.',
  'S21 gained 12%.',
])('%s does not', async (text) => {
  expect(await quotesIn(text)).toEqual([]);
});

test('an earlier session cannot have quoted it', async () => {
  expect(await quotesIn('It took 1,732.6 ms.', 1)).toEqual([]);
});
