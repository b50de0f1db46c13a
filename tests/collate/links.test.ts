import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadNotebook } from '../../src/pipeline/load.ts';
import { folderWith, writeFiles } from '../support/folder.ts';
import { commitAll, git } from '../support/git.ts';

const FORGE = 'https://github.com/acme/k';
const TABLE = '| a | ms |\n|---|---|\n| x | 1 |\n';

const outer = folderWith({ 'far.png': 'png' });
const root = join(outer, 'repo');
const dir = join(root, 'notes');
writeFiles(root, {
  '.gitignore': 'own*\n',
  '.github/ci.yml': 'x',
  'src/tile.S': 'x',
  'src/CMakeLists.txt': 'x',
  'bench/runs.csv': 'x',
  'notes/conv/s1.md': `# One\n\n## Results\n\n${TABLE}\n## CB size\n\n<a id="Kept"></a>\n`,
  'notes/conv/README.md': '# Conv\n',
  'notes/b.md': '---\naliases: [was.md]\n---\n# B\n',
  'notes/100%.md': '# All\n',
  [`notes/${'größe'.normalize('NFD')}.md`]: '# Größe\n',
  'notes/plan.txt': '---\ndraft: true\n---\n# Plan\n',
  'notes/gemm/roof line.png': 'png',
  [`notes/gemm/${'é'.normalize('NFD')}.png`]: 'accent',
  'notes/attachments/shot.png': 'png',
  'notes/gemm/own.png': 'png',
  'notes/gemm/.shots/a.png': 'png',
  'notes/gemm/flame.html': 'x',
});
symlinkSync('../../../far.png', join(dir, 'gemm/far.png'));
symlinkSync('own.png', join(dir, 'gemm/alias.png'));
symlinkSync('flame.html', join(dir, 'gemm/flame.png'));
commitAll(root);
git(root, 'remote', 'add', 'origin', 'git@github.com:acme/k.git');
writeFiles(root, { 'src/new.c': 'x', 'notes/gemm/new.html': 'x', 'notes/gemm/new.js': 'x' });

/** Where each link of a note in `gemm/` leads, and the rules that report on it. */
async function follow(markdown, folder = dir) {
  writeFiles(folder, { 'gemm/a.md': `# Here\n\n${markdown}\n` });
  const { notebook, diagnostics, inputs } = await loadNotebook({ dir: folder });
  const found = diagnostics.filter(({ path }) => path === 'gemm/a.md');
  const urls = Object.values(notebook.notes.get('gemm/a.md').links).map(({ url }) => url ?? null);
  return { urls, found, rules: found.map(({ rule }) => rule), assets: notebook.assets, files: inputs.files };
}

describe('links that work', () => {
  test.each([
    ['[a](../conv/s1.md#results)', 'notes/conv/s1/#results'],
    ['[a](../conv/s1.md?plain=1#L3)', 'notes/conv/s1/'],
    ['[a](../conv/s1.md#user-content-Results)', 'notes/conv/s1/#results'],
    ['[a](../conv/s1.md#results-table-1)', 'notes/conv/s1/#results-table-1'],
    ['[a](../conv/s1.md#results-chart-1)', 'notes/conv/s1/#results-chart-1'],
    ['[a](../conv/s1.md#cb-size)', 'notes/conv/s1/#user-content-cb-size'],
    ['[a](../conv/s1.md#Kept)', 'notes/conv/s1/#Kept'],
    ['[[b]]', 'notes/b/'],
    ['[[S1#CB size|it]]', 'notes/conv/s1/#user-content-cb-size'],
    ['![[conv/s1]]', 'notes/conv/s1/'],
    ['[a](#here)', 'notes/gemm/a/#here'],
    ['[a](/notes/b.md)', 'notes/b/'],
    ['[a](/b.md)', 'notes/b/'],
    ['[a](../../notes/b.md)', 'notes/b/'],
    ['[a](../b)', 'notes/b/'],
    ['[a](../was.md)', 'notes/b/'],
    ['[a](../conv/)', 'notes/conv/README/'],
    ['[a](../100%.md)', 'notes/100%25/'],
    ['[a](../100%25.md)', 'notes/100%25/'],
    ['[a](../größe.md)', 'notes/gr%C3%B6%C3%9Fe/'],
    ['[a](../größe.md)'.normalize('NFD'), 'notes/gr%C3%B6%C3%9Fe/'],
    ['[a](../../src/tile.S#L40)', `${FORGE}/blob/HEAD/src/tile.S#L40`],
    ['[a](/src/tile.S:40-44)', `${FORGE}/blob/HEAD/src/tile.S#L40-L44`],
    ['[a](../../src)', `${FORGE}/tree/HEAD/src`],
    ['[a](../../src/CMakeLists.txt)', `${FORGE}/blob/HEAD/src/CMakeLists.txt`],
    ['[a](../../.github/ci.yml)', `${FORGE}/blob/HEAD/.github/ci.yml`],
    ['[a](../../bench/runs.csv#L2)', `${FORGE}/blob/HEAD/bench/runs.csv#L2`],
    ['[a](flame.html)', `${FORGE}/blob/HEAD/notes/gemm/flame.html`],
    ['[a](../plan.txt)', `${FORGE}/blob/HEAD/notes/plan.txt`],
  ])('%s', async (markdown, url) => {
    expect(await follow(markdown)).toMatchObject({ urls: [url], rules: [], assets: [] });
  });

  test('a URL is left as it is', async () => {
    expect(await follow('[a](https://example.com/a.md) [b](mailto:a@example.com)')).toMatchObject({
      urls: [],
      rules: [],
    });
  });
});

describe('assets', () => {
  test.each([
    ['![a](roof%20line.png)', 'files/gemm/roof%20line.png', 'png'],
    ['![a](<roof line.png>)', 'files/gemm/roof%20line.png', 'png'],
    ['<img src="/notes/gemm/roof line.png?raw=true">', 'files/gemm/roof%20line.png', 'png'],
    ['![a](é.png)', 'files/gemm/%C3%A9.png', 'accent'],
    ['[a](../../bench/runs.csv)', 'files/-/bench/runs.csv', 'x'],
  ])('%s', async (markdown, url, content) => {
    const { urls, rules, assets, files } = await follow(markdown);
    expect({ urls, rules, assets }).toMatchObject({ urls: [url], rules: [], assets: [{ url }] });
    expect(files.text(assets[0].path)).toBe(content);
  });

  test('what may not be published cannot be read either', async () => {
    const { files } = await follow('');
    for (const path of ['gemm/own.png', 'gemm/far.png', '../.git/config', '../../far.png']) {
      expect(() => files.pieces(path)).toThrow('may not be published');
      expect(files.text(path)).toBeNull();
    }
  });
});

describe('links that lead nowhere are plain text, with a warning', () => {
  test.each([
    ['![a](gone.png)', 'missing-image', 'does not exist'],
    ['![a](Roof%20Line.png)', 'missing-image', 'does not exist'],
    ['![a](own.png)', 'missing-image', 'git-ignored'],
    ['![a](alias.png)', 'missing-image', 'git-ignored'],
    ['![a](.shots/a.png)', 'missing-image', 'dot folder'],
    ['![a](flame.png)', 'missing-image', 'no image'],
    ['![a](../b.md)', 'missing-image', 'no image'],
    ['![a](far.png)', 'outside', 'outside the repository'],
    ['![a](../../../far.png)', 'outside', 'outside the repository'],
    ['![a](..%2F..%2F..%2Ffar.png)', 'outside', 'outside the repository'],
    ['[a](file:///home/me/a.md)', 'outside', 'outside the repository'],
    ['[a](s1.md)', 'broken-link', 'Did you mean `../conv/s1.md`?'],
    ['[a](../../src/new.c)', 'broken-link', 'not in git'],
    ['[a](new.html)', 'broken-link', 'not in git'],
    ['[a](new.js)', 'broken-link', 'not in git'],
    ['[a](__proto__)', 'broken-link', 'does not exist'],
    ['[a](#nowhere)', 'broken-anchor', 'This note has no anchor'],
  ])('%s', async (markdown, rule, message) => {
    expect(await follow(markdown)).toMatchObject({
      urls: [null],
      assets: [],
      found: [{ rule, line: 3, message: expect.stringContaining(message) }],
    });
  });

  test('a wrong anchor still leads to its page', async () => {
    expect(await follow('[a](../conv/s1.md#result)')).toMatchObject({
      urls: ['notes/conv/s1/'],
      found: [{ rule: 'broken-anchor', message: expect.stringContaining('Did you mean `#results`?') }],
    });
  });

  test('with no repository, the notes folder is the limit', async () => {
    const loose = join(folderWith({ 'a.png': 'png', 'n/b.md': '# B' }), 'n');
    expect(await follow('![a](../../a.png) [b](/notes/b.md)', loose)).toMatchObject({
      urls: [null, 'notes/b/'],
      rules: ['outside'],
    });
  });
});

test('what the config excludes, and a draft in a text file, is not published by a link to it', async () => {
  const folder = folderWith({
    'cyclebook.yaml': 'include: ["**/*.md", "logs/plan.txt"]\nexclude: [scratch, "**/*.csv"]',
    'scratch/a.png': 'png',
    'gemm/runs.csv': 'x',
    'logs/plan.txt': '---\ndraft: true\n---\n# Plan\n',
    'logs/perf.txt': 'x',
  });
  symlinkSync('../scratch/a.png', join(folder, 'gemm/alias.png'));
  const { assets, found } = await follow(
    '![a](../scratch/a.png) ![b](alias.png) [c](runs.csv)\n[d](../logs/plan.txt) [e](../logs/perf.txt)',
    folder,
  );
  expect(assets.map(({ path }) => path)).toEqual(['logs/perf.txt']);
  expect(found.map(({ message }) => /`exclude`|draft/.exec(message)[0])).toEqual([
    ...Array(3).fill('`exclude`'),
    'draft',
  ]);
});

test('an embed finds its image among the attachments, and a wikilink to nothing is no fault', async () => {
  expect(await follow('![[shot.png|200]] [[unwritten]] ![[gone.png]]')).toMatchObject({
    urls: ['files/attachments/shot.png', null, null],
    rules: ['missing-image'],
    assets: [{ path: 'attachments/shot.png' }],
  });
});
