import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { compareWithBase } from '../../src/pipeline/base.ts';
import { loadNotebook } from '../../src/pipeline/load.ts';
import { cyclebook } from '../support/cli.ts';
import { folderWith, writeFiles } from '../support/folder.ts';
import { commitAll, git } from '../support/git.ts';

afterEach(() => vi.unstubAllEnvs());

function renamed() {
  const dir = folderWith({ 'old.md': '# Tiles\n\nWider tiles halve the time.' });
  commitAll(dir);
  git(dir, 'mv', 'old.md', 'new.md');
  commitAll(dir, '2026-03-05T12:00:00Z');
  return dir;
}

const warned = (path, words) => [
  expect.objectContaining({ path, severity: 'warning', message: expect.stringContaining(words) }),
];

describe.skipIf(process.getuid?.() !== 0)("another user's repository", () => {
  const giveAway = (path) => {
    vi.stubEnv('GIT_CONFIG_GLOBAL', '/dev/null');
    vi.stubEnv('GIT_CONFIG_NOSYSTEM', '1');
    execFileSync('chown', ['-R', '61001', path]);
  };

  test('gives dates, redirects and a diff', async () => {
    const dir = renamed();
    giveAway(dir);
    expect(() => git(dir, 'log')).toThrow('dubious ownership');
    const { notebook, diagnostics } = await loadNotebook({ dir });
    expect(notebook.notes.get('new.md').date.value).toBe('2026-03-01');
    expect([notebook.redirects.length, diagnostics]).toEqual([1, []]);
    expect((await cyclebook(['diff', '--base', 'main'], { cwd: dir })).code).toBe(0);
  });

  test('stays refused in a folder that is not theirs, and the cause is named', async () => {
    const dir = renamed();
    giveAway(join(dir, '.git'));
    expect((await loadNotebook({ dir })).diagnostics).toEqual(warned('.', 'safe.directory'));
    const env = { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };
    expect((await cyclebook(['diff', '--base', 'main'], { cwd: dir, env })).stderr).toContain('dubious ownership');
  });
});

test('without git, the loss of the history is told', async () => {
  const dir = renamed();
  vi.stubEnv('PATH', folderWith());
  expect((await loadNotebook({ dir })).diagnostics).toEqual(warned('.', 'git is not installed'));
});

test('a submodule that is not checked out is told, unless it is excluded', async () => {
  const source = folderWith({ 'notes/a.md': '# A', 'notes/gpu/b.md': '# B' });
  commitAll(join(source, 'notes/gpu'));
  commitAll(source);
  expect((await loadNotebook({ dir: join(source, 'notes') })).diagnostics).toEqual([]);

  const dir = join(folderWith(), 'notes');
  git(join(dir, '..'), 'clone', source, '.');
  expect((await loadNotebook({ dir })).diagnostics).toEqual(warned('gpu', 'submodules: recursive'));
  expect((await compareWithBase({ dir, base: 'main' })).review.findings).toEqual([]);
  writeFiles(dir, { 'cyclebook.yaml': 'exclude: [gpu]' });
  expect((await loadNotebook({ dir })).diagnostics).toEqual([]);
});

test('links to sources name the branch that is published', async () => {
  const dir = renamed();
  git(dir, 'remote', 'add', 'origin', 'https://github.com/acme/kernels');
  vi.stubEnv('CYCLEBOOK_BRANCH', 'perf/notes');
  expect((await loadNotebook({ dir })).notebook.forge.ref).toBe('perf/notes');
});

test('a Git LFS pointer is told, and published neither as an image nor as a note', async () => {
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${'ab12'.repeat(16)}\nsize 48211\n`;
  const dir = folderWith({ 'a.md': '# A\n\n![roofline](roof.png)', 'roof.png': pointer, 'log.md': pointer });
  const { notebook, diagnostics } = await loadNotebook({ dir });
  expect([[...notebook.notes.keys()], notebook.assets]).toEqual([['a.md'], []]);
  expect(diagnostics).toEqual([...warned('a.md', 'Git LFS'), ...warned('log.md', 'Git LFS')]);
});
