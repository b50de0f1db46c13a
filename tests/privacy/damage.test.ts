/** What a build or an export does to the user's files, and says when it cannot write. */
import { existsSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { memoryCache } from '../../src/pipeline/cache/memory.ts';
import { readInputs } from '../../src/pipeline/inputs.ts';
import * as inspection from '../../src/read/inspect.ts';
import { checkOutputFolder } from '../../src/write/guard.ts';
import { writeSite } from '../../src/write/output.ts';
import { BIN, start } from '../support/cli.ts';
import { folderWith, writeFiles } from '../support/folder.ts';

vi.mock('../../src/read/inspect.ts', { spy: true });

const write = (out, ...files) => writeSite(out, async ({ put }) => void put(files));
const notFound = (content) => ({ path: '404.html', content });
const notFoundIn = (out) => readFileSync(join(out, '404.html'), 'utf8');

test("our 404.html is replaced, and the user's or an edited one is kept", async () => {
  const out = folderWith({ '404.html': 'mine' });
  checkOutputFolder(out, folderWith());
  await write(out, notFound('one'));
  expect(notFoundIn(out)).toBe('mine');

  rmSync(join(out, '404.html'));
  await write(out, notFound('one'));
  await write(out, notFound('two'));
  expect(notFoundIn(out)).toMatch(/^two/);

  writeFiles(out, { '404.html': notFoundIn(out).replace('two', 'edited') });
  await write(out, notFound('three'));
  expect(notFoundIn(out)).toMatch(/^edited/);
});

test('the 404.html of release 0.1 is replaced', async () => {
  const out = folderWith({
    '404.html': "<script>localStorage.getItem('cyclebook-theme')</script>",
    '.cyclebook-manifest.json': '{ "format": 1, "files": ["404.html"] }',
  });
  await write(out, notFound('new'));
  expect(notFoundIn(out)).toMatch(/^new/);
});

test('a linked file is copied in pieces, and is neither searched nor written again until it changes', async () => {
  const rows = 'a,1\n'.repeat(600_000);
  const [dir, out, cache] = [folderWith({ 'a.md': 'a', 'a.csv': rows }), folderWith(), memoryCache()];
  async function copy() {
    const pieces = (await readInputs({ dir, cache })).files.pieces('a.csv');
    await write(out, { path: 'a.csv', pieces });
    return {
      pieces: [...pieces].length,
      searches: inspection.inspect.mock.calls.length,
      ino: statSync(join(out, 'a.csv')).ino,
    };
  }
  const first = await copy();
  expect(first).toMatchObject({ pieces: 3, searches: 1 });
  expect(await copy()).toEqual(first);
  writeFiles(dir, { 'a.csv': rows.slice(4) });
  expect(await copy()).toMatchObject({ searches: 2 });
  expect(readFileSync(join(out, 'a.csv'), 'utf8') === rows.slice(4)).toBe(true);
});

test('an output folder that cannot be made is named, with the reason', async () => {
  const out = join(folderWith({ file: '' }), 'file/site');
  await expect(write(out)).rejects.toThrow(`The site cannot be written to ${out}: part of its path is a file.`);
});

test.runIf(existsSync('/dev/full')).each([
  ['is full', 'exec "$@" > /dev/full', 'the disk is full'],
  ['fills part of the way', 'trap "" XFSZ; ulimit -f 1; exec "$@" > out.json', 'the file would be too large'],
])(
  'export says so when the disk %s',
  async (_, script, reason) => {
    const cwd = folderWith({ 'a.md': '# A\n\n| Case | ms |\n|---|---|\n| a | 1.5 |\n| b | 2.5 |\n' });
    const { code, stderr } = await start('sh', ['-c', script, 'sh', process.execPath, BIN, 'export'], { cwd }).done;
    expect({ code, stderr }).toEqual({ code: 2, stderr: `error: The output cannot be written: ${reason}.\n` });
  },
  60_000,
);
