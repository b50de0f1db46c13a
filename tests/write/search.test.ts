import { afterEach, expect, test, vi } from 'vitest';
import { buildSearchIndex } from '../../src/write/search/index.ts';
import { searchRecords } from '../../src/write/search/records.ts';
import { loadFiles } from '../support/notebook.ts';

const FILES = {
  'en.md':
    '---\nsession: S1\nmachine: Box A\noutcome: negative\ntags: [gemm]\n---\n\n# Tiles\n\nLead.\n\n## Result\n\n| K | ms |\n|---|---|\n| a | 1.5 |',
  'zh.md': '# 矩阵乘法\n\n这个内核的吞吐量提高了一倍。',
  'fr.md': '# Débit\n\nLe noyau est plus rapide avec les tuiles.',
};

const records = async () => searchRecords((await loadFiles(FILES)).notebook);

afterEach(() => vi.unstubAllEnvs());

test('a record has the sections and filters of its note', async () => {
  expect((await records())[0]).toMatchObject({
    url: 'notes/en/',
    name: 'S1 Tiles',
    filters: { machine: ['Box A'], outcome: ['Negative result'], topic: ['gemm'] },
    sections: [{ anchor: null }, { anchor: 'result', heading: 'Result', text: expect.stringContaining('a | 1.5') }],
  });
});

test('every language is in one index, with the same bytes each time and no file that the page does not use', async () => {
  const files = await buildSearchIndex(await records());
  const entry = files.find(({ path }) => path === 'pagefind/pagefind-entry.json');
  expect(Object.values(JSON.parse(entry.content.toString()).languages)).toMatchObject([{ page_count: 3 }]);
  expect(files.filter(({ path }) => /ui\.|highlight|worker|unknown/.test(path))).toEqual([]);
  const bytes = (found) => found.map(({ path, content }) => [path, content.toString('base64')]);
  expect(bytes(await buildSearchIndex(await records()))).toEqual(bytes(files));
});

test('a missing binary is said plainly', async () => {
  vi.stubEnv('PAGEFIND_BINARY_PATH', 'no-such-pagefind');
  await expect(buildSearchIndex(await records())).rejects.toThrow(/did not run.*PAGEFIND_BINARY_PATH/);
});
