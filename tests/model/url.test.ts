import { expect, test } from 'vitest';
import {
  assetUrl,
  assignNoteUrls,
  chartFileUrl,
  fileOf,
  relativeUrl,
  slugOf,
  withFragment,
} from '../../src/model/url.ts';

const fileOfEach = (paths) => paths.map((path) => fileOf(assignNoteUrls(paths).get(path)));

test.each([
  [
    ['tile-1.5.md', 'tile-15.md'],
    ['notes/tile-1.5/', 'notes/tile-15/'],
  ],
  [
    ['Run A.md', 'run-a.md'],
    ['notes/Run A/', 'notes/run-a/'],
  ],
  [
    ['a.md', 'a/README.md'],
    ['notes/a/', 'notes/a/README/'],
  ],
  [
    ['a.txt', 'a.md', 'a.markdown'],
    ['notes/a.txt/', 'notes/a/', 'notes/a.markdown/'],
  ],
  [
    ['100%.md', '行列積.md', 'why?#1.md'],
    ['notes/100%/', 'notes/行列積/', 'notes/why?#1/'],
  ],
  [['x/...md'], ['notes/x/...md/']],
])('the notes %j get the folders %j', (paths, folders) => {
  expect(fileOfEach(paths)).toEqual(folders.map((folder) => `${folder}index.html`));
});

test('a link between pages holds under any base path', () => {
  const urls = assignNoteUrls(['a/b (1).md', '100%.md']);
  const [from, to] = [urls.get('a/b (1).md'), withFragment(urls.get('100%.md'), 'größe')];
  for (const base of ['https://example.com/', 'https://example.com/x/y/']) {
    expect(new URL(relativeUrl(from, to), base + from).href).toBe(base + to);
    expect(new URL(relativeUrl('', to), base).href).toBe(base + to);
  }
});

test("a chart under a very long heading gets a file name that fits, and that is not its neighbour's", () => {
  const names = [1, 2].map((n) => fileOf(chartFileUrl('', `${'行'.repeat(120)}-chart-${n}`, 'vl.json')));
  expect(Buffer.byteLength(names[0])).toBeLessThanOrEqual(255);
  expect(names[0]).not.toBe(names[1]);
});

test('an image above the notes folder is published inside the site', () => {
  expect(assetUrl('../../img/roof line.png')).toBe('files/-/-/img/roof%20line.png');
});

test.each([
  ['Apple M4 Pro', 'apple-m4-pro'],
  ['C++', 'c-plus-plus'],
  ['../..', 'unnamed'],
  ['矩阵 乘法', '矩阵-乘法'],
])('the slug of %s is %s', (name, slug) => {
  expect(slugOf(name)).toBe(slug);
});
