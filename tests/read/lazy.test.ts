import { expect, test, vi } from 'vitest';
import { readInputs } from '../../src/pipeline/inputs.ts';
import { folderWith } from '../support/folder.ts';

const loaded = vi.hoisted(() => new Set());
vi.mock('zod', (original) => loaded.add('zod') && original());
vi.mock('yaml', (original) => loaded.add('yaml') && original());

test('Zod and YAML are loaded only when there is a config', async () => {
  await readInputs({ dir: folderWith({ 'a.md': 'a' }) });
  expect([...loaded]).toEqual([]);
  await readInputs({ dir: folderWith({ 'a.md': 'a', 'cyclebook.yaml': 'title: T' }) });
  expect([...loaded].toSorted()).toEqual(['yaml', 'zod']);
});
