import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readlinkSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { expect, test, vi } from 'vitest';
import { cyclebook, start } from '../support/cli.ts';
import { folderWith, readFiles, writeFiles } from '../support/folder.ts';
import { commitAll, git } from '../support/git.ts';
import { bareWithHook, script } from './bare.ts';

test('of two pushes at once, the newer ends up live', async () => {
  const { bare, out, push, startPush, served } = await bareWithHook();
  await push({ 'notes/a.md': '# First' });

  // Held here, the lock makes both hooks wait, and either may get it next.
  const release = await lock(join(bare, 'cyclebook'), { lockfilePath: join(bare, 'cyclebook/lock') });
  const pushes = [];
  for (const title of ['Second', 'Third']) {
    pushes.push(startPush({ 'notes/a.md': `# ${title}` }));
    await vi.waitFor(() => expect(pushes.at(-1).output.stderr).toContain('waiting for the build'), 60_000);
  }
  expect(served('notes/a/index.html')).toContain('First');
  await release();

  const tip = git(bare, 'rev-parse', 'main').slice(0, 7);
  for (const { done } of pushes) expect((await done).stderr).toContain(`published ${tip}`);
  expect(served('notes/a/index.html')).toContain('Third');

  const rebuilt = await start(join(bare, 'hooks/post-receive'), []).done;
  expect(rebuilt).toMatchObject({ code: 0, stderr: expect.stringContaining('1 note') });
  expect(readdirSync(`${out}.builds`)).toHaveLength(2);
  expect(statSync(out).mode & 0o777).toBe(0o755 | (0o777 & ~process.umask()));
});

test('only the published branch is built, and deleting it keeps the site', async () => {
  const { out, push } = await bareWithHook(['notes', '--branch', 'perf']);
  expect((await push({ 'notes/a.md': '# A' })).stderr).toContain('built from the branch perf');
  await push({ 'notes/b.md': '# B' }, { refspec: 'HEAD:refs/heads/perf' });
  const live = readlinkSync(out);
  expect((await push({ 'notes/c.md': '# C' })).stderr).not.toContain('cyclebook:');
  await push({ 'notes/d.md': '# D' }, { refspec: ':refs/heads/perf' });
  expect(readlinkSync(out)).toBe(live);
});

test('nothing that is pushed is run, and nothing outside it is read', async () => {
  const { bare, work, push, served } = await bareWithHook();
  const mark = join(folderWith(), 'ran');
  const program = script(`touch '${mark}'; cat`);
  const serverConfig = join(folderWith({ config: `[filter "x"]\nsmudge = ${program}\n` }), 'config');
  const files = {
    'notes/a.md': '# A',
    '.gitattributes': '*.md filter=x',
    'package.json': JSON.stringify({ scripts: { prepare: program, build: program } }),
    'astro.config.mjs': `import { writeFileSync } from 'node:fs'; writeFileSync('${mark}', '');`,
  };
  await push(files, { env: { GIT_CONFIG_GLOBAL: serverConfig } });
  expect(served('notes/a/index.html')).toContain('<h1');
  expect(existsSync(mark)).toBe(false);

  rmSync(join(work, 'notes'), { recursive: true });
  symlinkSync(folderWith({ 'private.md': '# Private' }), join(work, 'notes'));
  expect((await push()).stderr).toContain('NOT published');
  expect(served('index.html')).not.toContain('Private');
  expect(readdirSync(join(bare, 'cyclebook/checkout'))).toEqual([]);
});

test("a file in Git LFS comes from the repository's own store", async () => {
  const { bare, push, served } = await bareWithHook();
  const id = 'ab12'.repeat(16);
  writeFiles(bare, { [`lfs/objects/ab/12/${id}`]: 'size,ms\n64,1.5\n' });
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${id}\nsize 15\n`;
  await push({ 'notes/a.md': '# A\n\n[Data](runs.csv)', 'notes/runs.csv': pointer });
  expect(served('files/runs.csv')).toContain('64,1.5');
});

test('init counts what was pushed, and takes the whole tree only when told', async () => {
  const work = folderWith({ 'plans.md': '# Plans', 'docs/a.md': '# A' });
  commitAll(work);
  const cwd = folderWith();
  git(cwd, 'clone', '--bare', work, '.');
  const refused = await cyclebook(['init', '--ci', 'hook'], { cwd });
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining('docs (1 note)') });
  const { stdout } = await cyclebook(['init', '.', '--ci', 'hook'], { cwd });
  expect(stdout).toContain('publish the whole repository: 2 notes and 0 linked files');
});

test.each([
  ['a hook that exists', { 'hooks/post-receive': 'theirs' }, [], 'already exists'],
  ['a served folder that exists', { 'www/index.html': '' }, ['--out', 'www'], 'keeps a symlink there'],
  ['hooks that are kept elsewhere', { config: '[core]\nhooksPath = ../shared-hooks\n' }, [], 'core.hooksPath'],
  ['notes outside the tree', {}, ['../notes'], 'not a folder of the repository'],
])('%s gets a message, and nothing is written', async (_, files, args, words) => {
  const cwd = folderWith(files);
  git(cwd, 'init', '--bare');
  const before = readFiles(cwd);
  expect(await cyclebook(['init', '--ci', 'hook', ...args], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(words),
  });
  expect(readFiles(cwd)).toEqual(before);
});

test.skipIf(spawnSync('shellcheck', ['--version']).error)('shellcheck accepts the hook', async () => {
  const { bare } = await bareWithHook(['my notes', '--site', 'https://a.example/']);
  expect(spawnSync('shellcheck', [join(bare, 'hooks/post-receive')], { encoding: 'utf8' })).toMatchObject({
    stdout: '',
    status: 0,
  });
});
