import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { build } from '../../src/pipeline/build.ts';
import { memoryCache } from '../../src/pipeline/cache/memory.ts';
import { readInputs } from '../../src/pipeline/inputs.ts';
import { localJobs } from '../../src/pipeline/jobs/jobs.ts';
import { loadNotebook } from '../../src/pipeline/load.ts';
import { ROOT } from '../support/cli.ts';
import { folderWith, writeFiles } from '../support/folder.ts';
import { session } from '../support/notes.ts';

test('a collated note holds no Map or Set, whose content its cache key would miss', async () => {
  const { notebook } = await loadNotebook({ dir: join(ROOT, 'content') });
  const unseen = [];
  const json = JSON.stringify([...notebook.notes.values()], (name, value) => {
    if (value instanceof Map || value instanceof Set) unseen.push(name);
    return value;
  });
  expect(json).toContain('"observations"');
  expect(unseen).toEqual([]);
});

test('after an edit, what is made of each note is made for that note alone', async () => {
  const dir = folderWith({
    'cyclebook.yaml': 'site: https://example.com/',
    's1.md': session(1, '9,000', '8,000'),
    's2.md': session(2, '7,000', '6,000'),
    's3.md': session(3, '5,000', '4,000'),
  });
  const options = { dir, out: folderWith(), cache: memoryCache(), jobs: localJobs() };
  await build(options);
  writeFiles(dir, { 's2.md': session(2, '7,000', '6,500') });
  const set = vi.spyOn(options.cache, 'set');
  await build(options);
  for (const shelf of ['documents', 'notes', 'checks', 'plans', 'bodies', 'figures', 'cards'])
    expect({ [shelf]: set.mock.calls.filter(([name]) => name === shelf).length }).toEqual({ [shelf]: 1 });
});

test('the search of a note for secrets is remembered only when it finds none', async () => {
  const dir = folderWith({ 'a.md': '# One\n', 'b.md': `# ghp_${'a1B2c3'.repeat(6)}\n` });
  const cache = memoryCache();
  const set = vi.spyOn(cache, 'set');
  const texts = async () => (await readInputs({ dir, cache })).sources.map(({ text }) => text);
  expect(await texts()).toEqual(['# One\n', '# REDACTED\n']);
  expect(await texts()).toEqual(['# One\n', '# REDACTED\n']);
  expect(set).toHaveBeenCalledTimes(1);
});
