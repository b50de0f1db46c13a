import { existsSync, mkdirSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkOutputFolder } from '../../src/write/guard.ts';
import { MANIFEST } from '../../src/write/manifest.ts';
import { writeSite } from '../../src/write/output.ts';
import { folderWith, readFiles, writeFiles } from '../support/folder.ts';

const write = (out, files) =>
  writeSite(out, async ({ put }) => {
    for (const [path, content] of Object.entries(files)) put([{ path, content }]);
  });

function siteIn(out) {
  const { [MANIFEST]: _manifest, ...files } = readFiles(out);
  return files;
}

describe('writing a site over an earlier one', () => {
  test('removes our old files and their folders, and keeps all others', async () => {
    const out = folderWith({ CNAME: 'example.com', '.git/HEAD': 'ref' });
    await write(out, { 'index.html': 'one', 'old/deep/index.html': 'old', 'mixed/index.html': 'old' });
    writeFiles(out, { 'mixed/mine.txt': 'mine' });
    await write(out, { 'index.html': 'two' });

    expect(siteIn(out)).toEqual({
      CNAME: 'example.com',
      '.git/HEAD': 'ref',
      'index.html': 'two',
      'mixed/mine.txt': 'mine',
    });
    expect(readdirSync(out).toSorted()).toEqual([MANIFEST, '.git', 'CNAME', 'index.html', 'mixed']);
  });

  test('leaves unchanged files untouched, and mends one that was altered', async () => {
    const out = folderWith();
    await write(out, { 'a.html': 'a', 'b.html': 'b' });
    const { ino } = statSync(join(out, 'a.html'));
    writeFiles(out, { 'b.html': 'x' });
    await write(out, { 'a.html': 'a', 'b.html': 'b' });

    expect(statSync(join(out, 'a.html')).ino).toBe(ino);
    expect(siteIn(out)['b.html']).toBe('b');
  });

  test('turns a file of ours into a folder, and back', async () => {
    const out = folderWith();
    await write(out, { 'notes/a': 'file' });
    await write(out, { 'notes/a/index.html': 'page' });
    expect(siteIn(out)).toEqual({ 'notes/a/index.html': 'page' });
    await write(out, { 'notes/a': 'file' });
    expect(siteIn(out)).toEqual({ 'notes/a': 'file' });
  });

  test('changes nothing when the build fails part-way', async () => {
    const out = folderWith();
    await write(out, { 'index.html': 'one' });
    const before = readFiles(out);
    const failing = writeSite(out, async ({ put }) => {
      put([{ path: 'index.html', content: 'two' }]);
      throw new Error('broken');
    });

    await expect(failing).rejects.toThrow('broken');
    expect(readFiles(out)).toEqual(before);
  });

  test("never replaces a user's file, but takes over an empty one", async () => {
    const out = folderWith({ '.nojekyll': '' });
    await write(out, { 'index.html': 'one', '.nojekyll': '\n' });
    writeFiles(out, { 'feed.xml': 'mine' });

    await expect(write(out, { 'index.html': 'two', 'feed.xml': 'ours' })).rejects.toThrow(
      /feed\.xml is not Cyclebook's/,
    );
    expect(siteIn(out)).toEqual({ 'index.html': 'one', '.nojekyll': '\n', 'feed.xml': 'mine' });
  });

  test('neither removes nor writes through a symlink', async () => {
    const elsewhere = folderWith({ 'keep.txt': 'keep' });
    const out = folderWith({ [MANIFEST]: JSON.stringify({ format: 1, files: ['link/keep.txt'] }) });
    symlinkSync(elsewhere, join(out, 'link'));

    await write(out, { 'index.html': 'one' });
    await expect(write(out, { 'link/new.txt': 'new' })).rejects.toThrow(/is not Cyclebook's/);
    expect(readFiles(elsewhere)).toEqual({ 'keep.txt': 'keep' });
  });

  test('two at once leave one whole site', async () => {
    const out = folderWith();
    const sites = ['a', 'b'].map((name) => ({ 'index.html': name, [`${name}/index.html`]: name }));
    await Promise.all(sites.map((files) => write(out, files)));
    expect(sites).toContainEqual(siteIn(out));
  });
});

test('files made from an unchanged key are kept, unless one has been touched since', async () => {
  const out = folderWith();
  const last = await writeSite(out, async ({ put }) => {
    for (const key of ['same', 'touched', 'unused']) put([{ path: key, content: 'ours' }], key);
  });
  writeFiles(out, { touched: 'theirs' });

  let kept;
  await writeSite(out, async ({ keep }) => void (kept = ['same', 'touched', 'new'].map(keep)), last);
  expect(kept).toEqual([true, false, false]);
  expect(siteIn(out)).toEqual({ same: 'ours' });
});

test('a path is given to one file only', async () => {
  const accepted = [];
  await writeSite(folderWith(), async ({ put }) => {
    for (const path of ['a/b', 'a/b', 'a', 'a/b/c', '../x', 'a/c'])
      accepted.push(put([{ path, content: '' }]).length === 0);
  });
  expect(accepted).toEqual([true, false, false, false, false, true]);
});

describe('the output folder', () => {
  const manifest = (files, format = 1) => ({ [MANIFEST]: JSON.stringify({ format, files }) });

  test.each([
    ['empty', {}],
    ['a checkout of a pages branch', { '.git/HEAD': '', CNAME: '' }],
    ['an earlier site', { ...manifest(['index.html']), 'index.html': '', 'mine.txt': '' }],
  ])('may be %s', (_name, files) => {
    expect(() => checkOutputFolder(folderWith(files), folderWith())).not.toThrow();
  });

  test.each([
    ['foreign', { 'thesis.tex': '' }, /did not write, such as thesis\.tex/],
    ['with a manifest cut short', { [MANIFEST]: '{"format":' }, /is damaged/],
    ['with a manifest that leads outside', manifest(['../precious']), /is damaged/],
    ["with a manifest that names git's files", manifest(['.git/HEAD']), /is damaged/],
    ['from a newer release', manifest([], 2), /newer Cyclebook/],
  ])('is refused when %s', (_name, files, message) => {
    expect(() => checkOutputFolder(folderWith(files), folderWith())).toThrow(message);
  });

  test('is refused when it holds the notes, even by way of a symlink', () => {
    const out = folderWith(manifest([]));
    mkdirSync(join(out, '..notes'));
    const link = join(folderWith(), 'link');
    symlinkSync(out, link);
    expect(() => checkOutputFolder(out, out)).toThrow(/contains the notes/);
    expect(() => checkOutputFolder(link, join(out, '..notes'))).toThrow(/contains the notes/);
  });

  test('is not made by checking it', () => {
    const out = join(folderWith(), 'new');
    checkOutputFolder(out, folderWith());
    expect(existsSync(out)).toBe(false);
  });
});
