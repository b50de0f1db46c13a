import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cyclebook } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { git } from '../support/git.ts';

const TOKEN = `ghp_${'k7Qm2Zp9Rw4T'.repeat(3)}`;
const FAULTY = { 'notes/a, 100%.md': `# A\n\nIt went 50.0 → 40.0 ms (−35%), at 9% load.\n\n[b](gone.md?t=${TOKEN})\n` };
const check = (files, ...flags) => cyclebook(['check', 'notes', ...flags], { cwd: folderWith(files) });

test('findings go to standard output, with what could not be checked, and no secret', async () => {
  const { code, stdout, stderr } = await check(FAULTY);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(stdout).toMatch(/^notes\/a, 100%\.md:3: warning: −35% does not follow .* \[arithmetic]$/m);
  expect(stdout).toContain('Checked 1 note: 0 errors, 3 warnings');
  expect(stdout).toContain('1 figure checked; 1 could not be checked');
  expect(stdout).not.toContain(TOKEN);
});

test('no other command repeats a secret in its messages', async () => {
  const cwd = folderWith(FAULTY);
  const [built, exported] = [
    await cyclebook(['build', 'notes'], { cwd }),
    await cyclebook(['export', 'notes'], { cwd }),
  ];
  const published = readFileSync(join(cwd, 'dist/data/notebook.json'), 'utf8');
  for (const text of [built.stderr, exported.stderr, exported.stdout, published]) {
    expect(text).toContain('gone.md?t=REDACTED');
    expect(text).not.toContain(TOKEN);
  }
});

test.each([
  [{}, ['--strict'], 1],
  [{ 'notes/cyclebook.yaml': 'rules: { arithmetic: error }' }, [], 1],
  [{ 'notes/cyclebook.yaml': 'rules: { arithmetic: off, sensitive: off, broken-link: off }' }, ['--strict'], 0],
  [{ 'notes/cyclebook.yaml': 'rule: {}' }, [], 2],
  [{}, ['--format', 'xml'], 2],
])('%j %j exits %i', async (files, flags, code) => {
  expect((await check({ ...FAULTY, ...files }, ...flags)).code).toBe(code);
});

test('like findings are grouped in text, and all listed in JSON', async () => {
  const files = { 'notes/a.md': `# A\n\n${Array.from({ length: 300 }, (_, at) => `[a](gone-${at}.md)`).join('\n')}` };
  expect((await check(files)).stdout).toContain('and 280 more [broken-link]');
  const report = JSON.parse((await check(files, '--format', 'json')).stdout);
  expect(report).toMatchObject({ schema: 1, notes: 1, arithmetic: { checked: 0, unchecked: 0 } });
  expect(report.diagnostics).toHaveLength(300);
  expect(report.diagnostics[0]).toMatchObject({ path: 'a.md', line: 3, severity: 'warning', rule: 'broken-link' });
});

test("annotations are escaped, and name files from the repository's root", async () => {
  const root = folderWith(FAULTY);
  git(root, 'init');
  const { stdout } = await cyclebook(['check', '--format', 'github'], { cwd: join(root, 'notes') });
  expect(stdout).toContain('::warning file=notes/a%2C 100%25.md,line=3,title=cyclebook%3A arithmetic::−35%25 does not');
});
