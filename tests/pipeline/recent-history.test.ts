import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { recentHistory } from '../../src/pipeline/recent-history.ts';
import { folderWith, writeFiles } from '../support/folder.ts';
import { commitAll } from '../support/git.ts';

test('the dev server catches up with a commit, and follows the config at once', async () => {
  const dir = folderWith({ 'a.md': '# A' });
  commitAll(dir);
  const read = recentHistory();
  const paths = async () => [...(await read(dir, {})).history.keys()].toSorted();
  expect(await paths()).toEqual(['a.md']);

  writeFiles(dir, { 'b.md': '# B' });
  commitAll(dir);
  expect(await paths()).toEqual(['a.md']);
  await expect.poll(paths, { interval: 1500, timeout: 60_000 }).toEqual(['a.md', 'b.md']);
  expect((await read(dir, { repository: 'https://example.com/a/b' })).forge.url).toBe('https://example.com/a/b');
});

test('a folder that was away is read as soon as it is back', async () => {
  const root = folderWith({ 'away/a.md': '# A' });
  const read = recentHistory();
  await expect(read(join(root, 'notes'), {})).rejects.toThrow('does not exist');
  renameSync(join(root, 'away'), join(root, 'notes'));
  expect(await read(join(root, 'notes'), {})).toMatchObject({ shallow: false });
});
