/** The whole round, with real git: push, rename, break, and open a pull request. */
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, dirname, join } from 'node:path';
import sirv from 'sirv';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { githubWorkflow } from '../../src/cli/init/github-workflow.ts';
import { mockGithub } from '../review/mock-github.ts';
import { BIN, cyclebook } from '../support/cli.ts';
import { folderWith, writeFiles } from '../support/folder.ts';
import { commitAll, git } from '../support/git.ts';
import { bareWithHook, script } from './bare.ts';
import { runJob } from './workflow.ts';

const note = (title, after) =>
  `# ${title}\n\n## Results\n\n| Kernel | Before (cycles) | After (cycles) |\n| --- | --: | --: |\n| gemm | 9,000 | ${after} |\n| conv | 4,000 | 3,100 |\n`;

async function serve(folder) {
  const server = createServer(sirv(folder, { dev: true }));
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

const textAt = async (url) => (await fetch(url)).text();

/** The package test covers a real install. Here npm checks that the tarball is in the clone, and links this build. */
function pathWithOfflineNpm() {
  const npm = script(
    `for spec; do :; done; test -f "$spec" && mkdir -p "$3/node_modules/.bin" && ln -s '${BIN}' "$3/node_modules/.bin/cyclebook"`,
  );
  symlinkSync(npm, join(dirname(npm), 'npm'));
  return dirname(npm) + delimiter + process.env.PATH;
}

test('notes go from a push to the site, and from a pull request to one comment', async () => {
  const { bare, out, work, push } = await bareWithHook();
  const site = await serve(out);

  expect((await push({ 'notes/tiles.md': note('Tiles', '7,200') })).stderr).toContain('published');
  expect(await textAt(`${site}notes/tiles/`)).toContain('id="results-chart-1"');
  expect(await textAt(`${site}notes/tiles/results-chart-1.svg`)).toContain('7,200');

  git(work, 'mv', 'notes/tiles.md', 'notes/s1-tiles.md');
  await push();
  const [, forward] = /url=([^"]+)"/.exec(await textAt(`${site}notes/tiles/`));
  const moved = new URL(forward, `${site}notes/tiles/`);
  expect(moved.pathname).toBe('/notes/s1-tiles/');

  const { stderr } = await push({
    'notes/cyclebook.yaml': 'titel: Kernels\n',
    'notes/s1-tiles.md': note('Tiles', '1,111'),
  });
  expect(stderr).toMatch(/cyclebook.yaml:1.*titel[^]*NOT published/);
  expect(await textAt(moved)).toContain('7,200');

  await cyclebook(['init', 'notes', '--ci', 'github'], { cwd: work });
  await push({ 'notes/cyclebook.yaml': 'title: Kernels\n' });
  expect(await textAt(moved)).toContain('1,111');

  const cwd = folderWith();
  git(cwd, 'clone', '--branch', 'main', bare, '.');
  const workflow = parse(readFileSync(join(cwd, '.github/workflows/cyclebook.yml'), 'utf8'));
  const github = await mockGithub();
  const context = {
    'github.token': github.env.GITHUB_TOKEN,
    'steps.pages.outputs.base_url': 'https://acme.example/kernels',
  };
  const env = { ...github.env, GITHUB_TOKEN: '', GITHUB_BASE_REF: 'main', PATH: pathWithOfflineNpm() };
  async function run(job) {
    const { temp, steps } = await runJob(workflow, job, { cwd, context, env });
    expect(steps.filter(({ code }) => code !== 0)).toEqual([]);
    return temp;
  }

  expect(existsSync(join(await run('build'), 'site/notes/s1-tiles/social-card.png'))).toBe(true);

  git(cwd, 'switch', '--create', 'unroll');
  for (const after of ['6,500', '6,400']) {
    writeFiles(cwd, { 'notes/s2-unroll.md': note('Unroll', after), 'notes/why: 2*2?.md': '# Why' });
    commitAll(cwd);
    const temp = await run('review');
    expect(readFileSync(join(temp, 'summary.md'), 'utf8')).toContain(after);
    const artifact = workflow.jobs.review.steps.at(-1).with.path.replace('${{ runner.temp }}', temp);
    expect(execFileSync('tar', ['-tzf', artifact], { encoding: 'utf8' })).toContain('site/notes/why: 2*2?/index.html');
  }
  expect(github.writes()).toEqual(['POST', 'PATCH']);
  expect(github.comments).toMatchObject([
    { body: expect.stringMatching(/kernels\/notes\/s2-unroll\/[^]*9,000 → 6,400 cycles/) },
  ]);
  expect(git(cwd, 'status', '--porcelain')).toBe('');
}, 300_000);

test.each([
  ['ends early when no note changed', 'kernel.c', 'echo Looks good.', false],
  ['goes on when one did', 'notes/b.md', 'true', true],
  ['goes on to withdraw an earlier comment', 'kernel.c', "echo '<!-- cyclebook diff: notes -->'", true],
  ['goes on when the comments cannot be listed', 'kernel.c', 'exit 1', true],
])("a pull request's job %s", async (_, path, answer, goesOn) => {
  const cwd = folderWith({ 'notes/a.md': '# A' });
  git(cwd, 'update-ref', 'refs/remotes/origin/main', commitAll(cwd));
  writeFiles(cwd, { [path]: 'new' });
  commitAll(cwd);
  const tools = folderWith();
  symlinkSync(script(answer), join(tools, 'gh'));
  for (const name of ['npm', 'cyclebook', 'tar']) symlinkSync(script('true'), join(tools, name));

  const workflow = parse(githubWorkflow({ notes: 'notes', spec: './c.tgz', branch: 'main' }));
  const env = { GITHUB_BASE_REF: 'main', PATH: tools + delimiter + process.env.PATH };
  const { steps } = await runJob(workflow, 'review', { cwd, context: {}, env });
  expect([steps[0].code, steps.length > 1]).toEqual([0, goesOn]);
  expect(workflow.jobs.review.steps.slice(2).filter((step) => !step.if.includes('outputs.changed'))).toEqual([]);
});
