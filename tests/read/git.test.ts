import { chmodSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { defaultConfig } from '../../src/read/config.ts';
import { readInputs } from '../../src/pipeline/inputs.ts';
import { readRepository } from '../../src/read/git.ts';
import { pageOfRemote } from '../../src/read/remote.ts';
import { folderWith, writeFiles } from '../support/folder.ts';
import { commitAll, git } from '../support/git.ts';

afterEach(() => vi.unstubAllEnvs());

const read = (dir, config = {}) => readRepository(dir, { ...defaultConfig(), ...config });
const body = (word) => `${word} is a line of this note\n`.repeat(10);
const day = (number) => `2026-03-0${number}T12:00:00Z`;

async function historyOf(dir, path) {
  const { added, formerPaths } = (await read(dir)).history.get(path);
  return [added?.date ?? null, ...formerPaths];
}

describe('history', () => {
  test("a date is the author's own day", async () => {
    const root = folderWith({ 'größe.md': 'a' });
    commitAll(root, '2026-03-01T23:30:00-08:00');
    vi.stubEnv('TZ', 'Pacific/Auckland');
    expect(await historyOf(root, 'größe.md')).toEqual(['2026-03-01']);
  });

  test('renames are followed, a move of the whole folder included', async () => {
    const root = folderWith({ 'old/a.md': body('tile') });
    commitAll(root, day(1));
    git(root, 'mv', 'old', 'notes');
    commitAll(root, day(2));
    git(root, 'mv', 'notes/a.md', 'notes/b.md');
    writeFiles(root, { 'notes/b.md': `${body('tile')}more\n` });
    commitAll(root, day(3));
    git(root, 'mv', 'notes/b.md', 'notes/c d.md');
    commitAll(root, day(4));
    writeFiles(root, { 'notes/a.md': body('other') });
    commitAll(root, day(5));
    expect(await historyOf(join(root, 'notes'), 'c d.md')).toEqual(['2026-03-01', 'b.md', 'a.md']);
    expect(await historyOf(join(root, 'notes'), 'a.md')).toEqual(['2026-03-05']);
  });

  test('a note that was renamed and renamed back keeps its date', async () => {
    const root = folderWith({ 'a.md': body('tile') });
    commitAll(root, day(1));
    git(root, 'mv', 'a.md', 'b.md');
    commitAll(root, day(2));
    git(root, 'mv', 'b.md', 'a.md');
    commitAll(root, day(3));
    expect(await historyOf(root, 'a.md')).toEqual(['2026-03-01', 'b.md']);
  });

  test('a name that is used again starts a new history', async () => {
    const root = folderWith({ 'a.md': 'one', 'b.md': 'b' });
    commitAll(root, day(1));
    rmSync(join(root, 'a.md'));
    commitAll(root, day(2));
    writeFiles(root, { 'a.md': 'two' });
    commitAll(root, day(3));
    expect(await historyOf(root, 'a.md')).toEqual(['2026-03-03']);
  });

  test('a shallow clone dates only what it saw added', async () => {
    const root = folderWith();
    for (const number of [1, 2, 3]) {
      writeFiles(root, { [`s${number}.md`]: `${number}` });
      commitAll(root, day(number));
    }
    const clone = folderWith();
    git(clone, 'clone', '--depth=2', `file://${root}`, '.');
    expect((await read(clone)).shallow).toBe(true);
    expect(await historyOf(clone, 's1.md')).toEqual([null]);
    expect(await historyOf(clone, 's3.md')).toEqual(['2026-03-03']);
  });

  test('there is none outside a repository, before the first commit, or without git', async () => {
    const nothing = { forge: null, shallow: false, history: new Map() };
    const root = folderWith({ 'a.md': 'a' });
    expect(await read(root)).toEqual(nothing);
    git(root, 'init');
    expect(await read(root)).toEqual(nothing);
    commitAll(root);
    vi.stubEnv('PATH', folderWith());
    expect(await read(root)).toEqual(nothing);
  });

  test("a hook's GIT_DIR is not taken for ours", async () => {
    const root = folderWith({ 'a.md': 'a' });
    commitAll(root, day(1));
    vi.stubEnv('GIT_DIR', folderWith());
    expect(await historyOf(root, 'a.md')).toEqual(['2026-03-01']);
  });
});

describe('the forge', () => {
  test.each([
    ['git@github.com:acme/kernels.git', 'github', 'https://github.com/acme/kernels'],
    ['git@github.com-work:acme/kernels', 'github', 'https://github.com/acme/kernels'],
    ['ssh://git@ssh.github.com:443/acme/kernels.git', 'github', 'https://github.com/acme/kernels'],
    ['https://ci:hunter2@github.com/acme/kernels.git/', 'github', 'https://github.com/acme/kernels'],
    ['https://ci:hunter2@gitlab.example.com:8443/a/b/c.git?t=1', 'gitlab', 'https://gitlab.example.com:8443/a/b/c'],
    ['ssh://git@gitlab.example.com:2222/a/b.git', 'gitlab', 'https://gitlab.example.com/a/b'],
    ['git@git.example.com:acme/kernels.git', 'other', 'https://git.example.com/acme/kernels'],
  ])('%s', (remote, kind, url) => {
    expect(pageOfRemote(remote)).toEqual({ kind, url });
  });

  test.each([
    '/srv/k.git',
    'file:///srv/k.git',
    'C:\\k',
    'box:a/k.git',
    'me@box.example.com:/srv/k.git',
    'git@192.0.2.1:a/k.git',
    'git@bitbucket.org:a/k.git',
  ])('%s has no pages that we can link to', (remote) => expect(pageOfRemote(remote)).toBeNull());

  test('is the same on any branch, and the config stands over the remote', async () => {
    const root = folderWith({ 'docs/perf/a.md': 'a' });
    commitAll(root);
    git(root, 'remote', 'add', 'backup', 'git@github.com:acme/backup.git');
    git(root, 'remote', 'add', 'origin', 'git@github.com:acme/kernels.git');
    git(root, 'checkout', '-b', 'topic');
    const dir = join(root, 'docs/perf');
    const forge = { kind: 'github', url: 'https://github.com/acme/kernels', ref: 'HEAD', prefix: 'docs/perf/' };
    expect((await read(dir)).forge).toEqual(forge);
    const repository = 'https://gitlab.com/acme/k/-/tree/main';
    expect((await read(dir, { repository })).forge).toMatchObject({ kind: 'gitlab', url: 'https://gitlab.com/acme/k' });
  });
});

test("no program that a repository's settings name is run", async () => {
  const root = folderWith({ 'notes/a.md': body('tile'), '.gitattributes': '* diff=own filter=own' });
  commitAll(root, day(1));
  git(root, 'mv', 'notes/a.md', 'notes/b.md');
  commitAll(root, day(2));
  const [program, mark] = [join(root, 'program'), join(root, 'ran')];
  writeFiles(root, { program: `#!/bin/sh\ntouch '${mark}'\n` });
  chmodSync(program, 0o755);
  for (const key of ['core.fsmonitor', 'core.pager', 'diff.external', 'diff.own.textconv', 'filter.own.clean']) {
    git(root, 'config', key, program);
  }
  const dir = join(root, 'notes');
  expect((await readInputs({ dir })).files.lookup('../program').kind).toBe('file');
  expect(await historyOf(dir, 'b.md')).toEqual(['2026-03-01', 'a.md']);
  expect(existsSync(mark)).toBe(false);

  git(root, 'ls-files');
  expect(existsSync(mark), 'plain git does run it').toBe(true);
});
