import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { mockGithub, TOKEN } from '../review/mock-github.ts';
import { cyclebook } from '../support/cli.ts';
import { folderWith, readFiles, writeFiles } from '../support/folder.ts';
import { commitAll } from '../support/git.ts';

async function comment(before, after, env) {
  const cwd = folderWith({ 'a.md': '# A', ...before });
  commitAll(cwd);
  writeFiles(cwd, after);
  const summary = join(folderWith({ summary: 'Earlier.\n' }), 'summary');
  const run = await cyclebook(['diff', '--base', 'main', '--comment'], {
    cwd,
    env: { GITHUB_STEP_SUMMARY: summary, ...env },
  });
  const result = { ...run, summary: readFileSync(summary, 'utf8') };
  expect(JSON.stringify(result)).not.toContain(TOKEN);
  return result;
}

test('a change to no note is not commented on', async () => {
  const github = await mockGithub();
  expect(await comment({}, { 'kernel.c': '' }, github.env)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('No note changed'),
  });
  expect(github.writes()).toEqual([]);
});

test('the pull request may be named by the event', async () => {
  const github = await mockGithub();
  const event = join(folderWith({ event: '{"pull_request":{"number":7}}' }), 'event');
  const { stdout } = await comment(
    {},
    { 'b.md': '# B' },
    { ...github.env, GITHUB_REF: 'refs/heads/main', GITHUB_EVENT_PATH: event },
  );
  expect(github.comments).toMatchObject([{ body: `<!-- cyclebook diff: . -->\n${stdout}` }]);
});

test("with a fork's token, the job passes and its summary has the report", async () => {
  const github = await mockGithub({ faults: [{ method: 'POST', status: 403 }] });
  const { code, stdout, stderr, summary } = await comment({}, { 'b.md': '# B' }, github.env);
  expect({ code, summary }).toEqual({ code: 0, summary: `Earlier.\n${stdout}` });
  expect(stderr).toContain('fork');
});

test('a refusal is an error, after the report', async () => {
  const github = await mockGithub({ faults: [{ method: 'GET', status: 401, message: `Bad token ${TOKEN}` }] });
  const { code, stderr, summary } = await comment({}, { 'b.md': '# B' }, github.env);
  expect(code).toBe(1);
  expect(stderr).toContain('GitHub answered 401');
  expect(summary).toContain('1 session added');
});

test('a comment stays within the size limit, where the summary has every row', async () => {
  const github = await mockGithub();
  const note = (value) =>
    `# T\n\n| Kernel | ms |\n|-|-|\n${Array.from({ length: 2000 }, (_, row) => `| 行列 k${row} | ${value} |\n`).join('')}`;
  const { summary } = await comment({ 't.md': note(2) }, { 't.md': note(3) }, github.env);
  expect(Buffer.byteLength(github.comments[0].body)).toBeLessThanOrEqual(60_000);
  expect(github.comments[0].body).toMatch(/… and \d+ more/);
  expect(summary).toContain('k1999');
});

test('a token in a note is not passed on', async () => {
  const github = await mockGithub();
  const secret = `ghp_${'a1B2'.repeat(9)}`;
  const { stdout } = await comment({}, { 'b.md': `# B\n\nWe ran the whole suite with ${secret} set.` }, github.env);
  expect(stdout).toContain('(sensitive)');
  expect(stdout + github.comments[0].body).not.toContain(secret.slice(4));
});

// With no default host, a test that forgets the mock fails here instead of reaching GitHub.
test.each(['GITHUB_API_URL', 'GITHUB_TOKEN', 'GITHUB_REPOSITORY', 'GITHUB_REF'])(
  'without %s, nothing is asked',
  async (name) => {
    const github = await mockGithub();
    const result = await comment({}, { 'b.md': '# B' }, { ...github.env, [name]: '' });
    expect(result).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(name) });
    expect(github.requests).toEqual([]);
  },
);

test('a second run reads the cache of the first, and still sees a new edit', async () => {
  const note = (time) => ({ 'a.md': `# A\n\n| op | ms |\n|---|---|\n| add | ${time} |\n` });
  const [cwd, cache] = [folderWith(note('2.5')), folderWith()];
  commitAll(cwd);
  const diff = async (time) => {
    writeFiles(cwd, note(time));
    return (await cyclebook(['diff', '--base', 'main'], { cwd, env: { XDG_CACHE_HOME: cache } })).stdout;
  };
  const first = await diff('2.25');
  expect(Object.keys(readFiles(cache)).join()).toContain('documents.pack');
  expect(await diff('2.25')).toBe(first);
  expect(await diff('2.75')).toBe(first.replace('2.25', '2.75'));
});
