import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { build } from '../../src/pipeline/build.ts';
import { memoryCache } from '../../src/pipeline/cache/memory.ts';
import { localJobs } from '../../src/pipeline/jobs/jobs.ts';
import { ignoresCase } from '../../src/write/lock.ts';
import { folderWith, readFiles, writeFiles } from '../support/folder.ts';
import { commitAll, git } from '../support/git.ts';
import { session } from '../support/notes.ts';

vi.mock('../../src/write/lock.ts', { spy: true });
vi.mock('../../src/pipeline/search.ts', () => ({ searchFiles: async () => [] }));
beforeEach(() => void ignoresCase.mockReturnValue(false));

const UNLABELLED = session(1, '213,732', '192,264').replace('S1: ', '');

function repository(files) {
  const dir = folderWith({ 'other.md': '# Other', ...files });
  commitAll(dir);
  const [out, cache] = [join(folderWith(), 'site'), memoryCache()];
  const built = async (options) => {
    await build({ dir, out, cache, jobs: localJobs(), ...options });
    return readFiles(out);
  };
  return { dir, built };
}

const target = (html) => /id="cb-target" href="(?:\.\.\/)*([^"]*)"/.exec(html)?.[1];

test('after a staged rename, every earlier link still works', async () => {
  const { dir, built } = repository({ 's09-tiles.md': UNLABELLED });
  const before = await built();
  git(dir, 'mv', 's09-tiles.md', 'tiles.md');
  const after = await built();

  expect(Object.keys(after)).toEqual(
    expect.arrayContaining(Object.keys(before).filter((path) => /^(notes|s)\//.test(path))),
  );
  for (const path of ['notes/s09-tiles/', 's/s09/', 's/s9/', 's/S09/'])
    expect(target(after[`${path}index.html`])).toBe('notes/tiles/');
  for (const name of ['index.md', 'tile-pass-1-chart-1.svg', 'tile-pass-1-chart-1.csv'])
    expect(after[`notes/s09-tiles/${name}`]).toContain('192');
});

test("a label that another session has taken is that session's", async () => {
  const { dir, built } = repository({ 's1-tiles.md': UNLABELLED });
  git(dir, 'mv', 's1-tiles.md', 's2-tiles.md');
  writeFiles(dir, { 'first.md': '# Session 1' });
  expect(target((await built())['s/s1/index.html'])).toBe('notes/first/');
});

test.each([
  ['a draft', { 'tiles.md': `---\ndraft: true\n---\n${UNLABELLED}` }],
  ['excluded', { 'cyclebook.yaml': 'exclude: [tiles.md]' }],
])('nothing is left of a renamed note that is now %s', async (_, files) => {
  const { dir, built } = repository({ 's1-tiles.md': UNLABELLED });
  git(dir, 'mv', 's1-tiles.md', 'tiles.md');
  commitAll(dir);
  await built();
  writeFiles(dir, files);
  const site = Object.entries(await built()).filter(([path]) => !path.startsWith('assets/'));
  expect(JSON.stringify(site)).not.toMatch(/tiles|192,?264|"s\/s1\//);
});

test('a name that the config excludes is not published by a redirect', async () => {
  const { dir, built } = repository({ 'private/big-customer.md': UNLABELLED, 'cyclebook.yaml': 'exclude: [private]' });
  git(dir, 'mv', 'private/big-customer.md', 'tiles.md');
  const site = await built();
  expect(site).toHaveProperty(['notes/tiles/index.html']);
  expect(JSON.stringify(site)).not.toContain('big-customer');
});

test('paths that differ by case alone hold the same bytes, and are one where case is ignored', async () => {
  const { dir, built } = repository({ 'Tiles.md': session(1, '213,732', '192,264'), 'Loads.md': '# Loads\n\nFused.' });
  git(dir, 'mv', 'Tiles.md', 'tiles.md');
  git(dir, 'mv', 'Loads.md', 'fused.md');
  writeFiles(dir, { 'loads.md': '# Another' });
  const site = await built();
  expect(site['notes/Tiles/index.html']).toContain('192,264');
  expect(target(site['s/S1/index.html'])).toBe('notes/tiles/');
  const folded = Object.fromEntries(Object.entries(site).map(([path, content]) => [path.toLowerCase(), content]));
  expect(Object.keys(site).filter((path) => folded[path.toLowerCase()] !== site[path])).toEqual([]);

  ignoresCase.mockReturnValue(true);
  const rebuilt = await built({ cache: memoryCache() });
  expect(rebuilt['.cyclebook-manifest.json']).toContain('s/s1/');
  expect(rebuilt['.cyclebook-manifest.json']).not.toMatch(/S1|Tiles/);
  // Removing it there would remove the other spelling too.
  expect(rebuilt).toHaveProperty(['s/S1/index.html']);
});

test('every page has a social image, unless cards are off', async () => {
  const { dir, built } = repository({ 'cyclebook.yaml': 'site: https://own.example/' });
  const site = await built({ defaultSite: 'https://pages.example/' });
  for (const [page, image] of [
    ['', 'social-card.png'],
    ['sessions/', 'social-card.png'],
    ['notes/other/', 'notes/other/social-card.png'],
  ]) {
    expect(site[`${page}index.html`]).toContain(`property="og:image" content="https://own.example/${image}"`);
    expect(site[image]).toMatch(/^.PNG/);
  }
  writeFiles(dir, { 'cyclebook.yaml': 'cards: false' });
  const plain = await built({ defaultSite: 'https://pages.example/' });
  expect(plain['index.html']).toContain('property="og:url" content="https://pages.example/"');
  expect(plain['index.html']).not.toContain('og:image');
});
