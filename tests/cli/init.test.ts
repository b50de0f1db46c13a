import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { githubWorkflow } from '../../src/cli/init/github-workflow.ts';
import { INSTALL_FLAGS, packageSource } from '../../src/cli/init/package.ts';
import { shellWord } from '../../src/cli/init/quote.ts';
import { cleanEnv, cyclebook, ROOT } from '../support/cli.ts';
import { folderWith, readFiles } from '../support/folder.ts';
import { commitAll, git } from '../support/git.ts';

const SPEC = 'git+https://git.example/tools/cyclebook.git#v0.1.0';
const WORKFLOW = '.github/workflows/cyclebook.yml';
const AWKWARD = `it's "$HOME" #1: a`;

function repository(files = { 'notes/a.md': '# A' }) {
  const cwd = folderWith(files);
  commitAll(cwd);
  return cwd;
}

const yamlAt = (...path) => parse(readFileSync(join(...path), 'utf8'));

describe('--ci github', () => {
  test('writes a workflow for the default branch, with the least permissions, and says that Pages is public', async () => {
    const cwd = repository({ [`docs/${AWKWARD}/a.md`]: '# A' });
    git(cwd, 'switch', '--create', 'add-cyclebook');
    const { code, stdout } = await cyclebook(['init', AWKWARD, '--ci', 'github', '--package', SPEC], {
      cwd: join(cwd, 'docs'),
    });
    expect(code).toBe(0);
    expect(stdout).toContain('Settings → Pages');
    expect(stdout).toContain('public even when its repository is private');

    const { on, env, permissions, jobs } = yamlAt(cwd, WORKFLOW);
    expect(on.push.branches).toEqual(['main']);
    expect(env).toEqual({ NOTES: `docs/${AWKWARD}`, CYCLEBOOK_PACKAGE: SPEC });
    expect([permissions, jobs.build.permissions, jobs.deploy.permissions, jobs.review.permissions]).toEqual([
      {},
      { contents: 'read', pages: 'read' },
      { pages: 'write', 'id-token': 'write' },
      { contents: 'read', pages: 'read', 'pull-requests': 'write' },
    ]);
    expect(Object.values(jobs).flatMap(({ steps }) => steps.filter(({ run }) => run?.includes('${{')))).toEqual([]);
  });

  test('by default keeps a tarball of this copy in the repository, whatever git ignores', async () => {
    const cwd = repository({ 'notes/a.md': '# A', '.gitignore': '*.tgz\n' });
    await cyclebook(['init', 'notes', '--ci', 'github'], { cwd });
    const spec = yamlAt(cwd, WORKFLOW).env.CYCLEBOOK_PACKAGE;
    commitAll(cwd);
    expect(`./${git(cwd, 'ls-files', '*.tgz')}`).toBe(spec);
    expect(execFileSync('tar', ['-tzf', spec], { cwd, encoding: 'utf8' })).toContain('package/lib/cyclebook.js');
  });

  test('copies a tarball that lies elsewhere', async () => {
    const cwd = repository();
    await cyclebook(['init', 'notes', '--ci', 'github', '--package', join(folderWith({ 'c.tgz': 'bytes' }), 'c.tgz')], {
      cwd,
    });
    expect(readFileSync(join(cwd, yamlAt(cwd, WORKFLOW).env.CYCLEBOOK_PACKAGE), 'utf8')).toBe('bytes');
  });

  test('says what it will publish, and fetches only what that needs', async () => {
    const files = {
      '.gitattributes': '*.bin filter=lfs\n',
      'weights.bin': '',
      'plans.md': '# Plans',
      'content/a.md': '# A\n\n![](roof.png)',
      'content/roof.png': 'image',
      'content/wip.md': '---\ndraft: true\n---\n# Not ready',
    };
    const cwd = repository(files);
    const { stdout } = await cyclebook(['init', '--ci', 'github', '--package', SPEC], { cwd });
    expect(stdout).toContain('This will publish content/: 1 note and 1 linked file.');
    expect(stdout).not.toContain('Environments');
    expect(yamlAt(cwd, WORKFLOW).jobs.build.steps[0].with).toMatchObject({ lfs: false, submodules: false });

    const other = folderWith({ ...files, '.gitattributes': '*.png filter=lfs\n', 'content/gpu/b.md': '# B' });
    commitAll(join(other, 'content/gpu'));
    commitAll(other);
    for (const kind of ['github', 'gitlab']) await cyclebook(['init', '--ci', kind, '--package', SPEC], { cwd: other });
    expect(yamlAt(other, WORKFLOW).jobs.build.steps[0].with).toMatchObject({ lfs: true, submodules: 'recursive' });
    expect(yamlAt(other, '.gitlab-ci.yml')['cyclebook-pages'].variables.GIT_SUBMODULE_STRATEGY).toBe('recursive');
  });

  test('for another branch, says how to let it deploy, and links to its sources', async () => {
    const cwd = repository();
    const { stdout } = await cyclebook(['init', 'notes', '--ci', 'github', '--package', SPEC, '--branch', 'perf'], {
      cwd,
    });
    expect(stdout).toContain('Environments → github-pages, and add perf');
    expect(yamlAt(cwd, WORKFLOW).env.CYCLEBOOK_BRANCH).toBe('perf');
  });

  const absent = spawnSync('actionlint', ['-version']).error !== undefined;
  if (absent) process.stderr.write('Workflows are not linted: put actionlint on the PATH (conda-forge has it).\n');

  test.skipIf(absent).each([
    ['a plain workflow', githubWorkflow({ notes: 'notes', spec: SPEC, branch: 'main' })],
    [
      'one with awkward names',
      githubWorkflow({
        notes: AWKWARD,
        spec: SPEC,
        branch: 'c++/!x',
        apart: true,
        needs: { lfs: true, submodules: true },
        site: 'https://a.example/',
      }),
    ],
    ["the project's own", readFileSync(join(ROOT, '.github/workflows/pages.yml'), 'utf8')],
  ])('actionlint accepts %s', (_, input) => {
    expect(spawnSync('actionlint', ['-'], { input, encoding: 'utf8' })).toMatchObject({ stdout: '', status: 0 });
  });
});

describe('--ci gitlab', () => {
  test('writes the Pages job', async () => {
    const cwd = repository({ '$notes/a.md': '# A' });
    await cyclebook(['init', '$notes', '--ci', 'gitlab', '--package', SPEC], { cwd });
    expect(yamlAt(cwd, '.gitlab-ci.yml')['cyclebook-pages']).toMatchObject({
      variables: { GIT_DEPTH: '0', NOTES: '$$notes', CYCLEBOOK_PACKAGE: SPEC },
      rules: [{ if: '$CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH' }],
      script: expect.arrayContaining([expect.stringMatching(/ --default-site "\$CI_PAGES_URL"$/)]),
      pages: { publish: 'cyclebook-site' },
    });
  });

  test('beside an existing pipeline, writes a file to include', async () => {
    const cwd = repository({ 'a.md': '# A', '.gitlab-ci.yml': 'theirs' });
    const { stdout } = await cyclebook(['init', '.', '--ci', 'gitlab', '--package', SPEC, '--branch', 'perf'], { cwd });
    expect(stdout).toContain('include: { local: .gitlab/cyclebook.yml }');
    expect(yamlAt(cwd, '.gitlab-ci.yml')).toBe('theirs');
    expect(yamlAt(cwd, '.gitlab/cyclebook.yml')['cyclebook-pages'].variables.CYCLEBOOK_BRANCH).toBe('perf');
  });
});

test.each([
  ['a workflow that exists', { [WORKFLOW]: 'theirs' }, ['.', '--ci', 'github'], 'already exists'],
  [
    'another tarball of that name',
    { '.cyclebook/c.tgz': 'old', 'c.tgz': 'new' },
    ['.', '--ci', 'github', '--package', 'c.tgz'],
    'already exists',
  ],
  [
    'no folder, at the root',
    { 'docs/perf/b.md': '# B', 'docs/perf/gpu/c.md': '# C' },
    ['--ci', 'github'],
    ':\n  docs/perf (2 notes)\n  docs/perf/gpu (1 note)',
  ],
  ['a missing folder', {}, ['gone', '--ci', 'github'], 'does not exist'],
  [
    'an expression in a name',
    { '${{ secrets.X }}/b.md': '# B' },
    ['${{ secrets.X }}', '--ci', 'github', '--package', SPEC],
    'safely',
  ],
  ['a bad branch', {}, ['.', '--ci', 'github', '--branch', 'a..b'], 'not a valid name'],
  ['a hook in a working tree', {}, ['--ci', 'hook'], 'bare repository'],
  ['no kind of CI', {}, [], '--ci'],
])('%s gets a message, and nothing is written', async (_, files, args, words) => {
  const cwd = repository({ 'a.md': '# A', ...files });
  const before = readFiles(cwd);
  expect(await cyclebook(['init', ...args], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(words),
  });
  expect(readFiles(cwd)).toEqual(before);
});

test('outside a repository, nothing is written', async () => {
  const cwd = folderWith({ 'a.md': '# A' });
  expect((await cyclebook(['init', '--ci', 'github'], { cwd })).stderr).toContain('not in a git repository');
  expect(existsSync(join(cwd, '.github'))).toBe(false);
});

describe('--package', () => {
  test('installs from git where npm forbids that by default', () => {
    const source = repository({ 'package.json': '{"name":"tool","version":"1.0.0"}' });
    const prefix = folderWith();
    const env = cleanEnv({ npm_config_allow_git: 'none', npm_config_cache: folderWith() });
    execFileSync('npm', ['install', '--prefix', prefix, ...INSTALL_FLAGS, '--', `git+file://${source}`], { env });
    expect(existsSync(join(prefix, 'node_modules/tool/package.json'))).toBe(true);
  });

  test.each([
    SPEC,
    'github:acme/cyclebook#v1',
    'acme/cyclebook',
    'git+ssh://git@git.example/c.git',
    'git+file:///srv/c',
    'https://a.example/c.tgz',
    '@acme/cyclebook@1.2',
  ])('takes %s', (spec) => expect(packageSource(spec)).toEqual({ kind: 'remote', spec }));

  test.each([
    ['cyclebook', 'not on npm'],
    ['cyclebook@latest', 'not on npm'],
    ['git+https://ci:secret@git.example/c.git', 'password or token'],
    ['gone.tgz', 'no tarball'],
    ['../checkout', 'nothing that CI could install'],
    ['--registry=x', 'nothing that CI could install'],
  ])('refuses %s', (spec, words) => expect(() => packageSource(spec)).toThrow(words));
});

test.each([AWKWARD, '$(exit 1)', 'a\nb', '', '*', '~'])('a shell reads %j back', (text) => {
  expect(execFileSync('sh', ['-c', `printf '[%s]' ${shellWord(text)}`], { encoding: 'utf8' })).toBe(`[${text}]`);
});
