import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cyclebook, ROOT } from '../support/cli.ts';
import { folderWith, readFiles } from '../support/folder.ts';
import { SMALL_NOTEBOOK } from '../support/notes.ts';

const inContent = (files) => Object.fromEntries(Object.entries(files).map(([path, text]) => [`content/${path}`, text]));

test('with no arguments, content/ is built into dist/, and one line says so', async () => {
  const cwd = folderWith(inContent(SMALL_NOTEBOOK));
  const { code, stdout, stderr } = await cyclebook(['build'], { cwd });

  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(stdout).toMatch(/^3 notes, 3 tables, 3 charts, 0 warnings in \d+\.\d s → dist\n$/);
  const site = readFiles(join(cwd, 'dist'), 'utf8');
  expect(Object.keys(site)).toEqual(
    expect.arrayContaining([
      '.nojekyll',
      'index.html',
      'sessions/index.html',
      'notes/deep/s3/index.html',
      'notes/s1/s1-tile-pass-1-chart-1.svg',
      'files/img/roof.svg',
      'feed.xml',
      'llms.txt',
      'data/measurements.csv',
    ]),
  );
  expect(site['notes/s1/index.md']).toBe(SMALL_NOTEBOOK['s1.md']);
  expect(Object.keys(site).filter((path) => /(^|\/)_/.test(path))).toEqual([]);
  expect(site['data/notebook.json']).toBe((await cyclebook(['export'], { cwd })).stdout);
});

test('a site built inside the notes folder is not read back as notes', async () => {
  const cwd = folderWith(SMALL_NOTEBOOK);
  await cyclebook(['build'], { cwd });
  expect((await cyclebook(['build', '--out', 'other'], { cwd })).stdout).toMatch(/^3 notes/);
});

test('the sample notebook builds with no warning', async () => {
  const { code, stderr } = await cyclebook(['build', join(ROOT, 'content'), '--strict']);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
});

test('--site gives absolute URLs, a sitemap and social cards, and the config can switch the cards off', async () => {
  const flags = ['build', '--site', 'https://example.com/perf'];
  const [cwd, quiet] = [
    folderWith(SMALL_NOTEBOOK),
    folderWith({ ...SMALL_NOTEBOOK, 'cyclebook.yaml': 'cards: false' }),
  ];
  await Promise.all([cyclebook(flags, { cwd }), cyclebook(flags, { cwd: quiet })]);

  const site = readFiles(join(cwd, 'dist'));
  expect(site['sitemap.xml']).toContain('<loc>https://example.com/perf/notes/s1/</loc>');
  expect(site['notes/s1/index.html']).toContain('https://example.com/perf/notes/s1/social-card.png');
  expect(site['notes/s1/social-card.png'].slice(1, 4)).toBe('PNG');
  expect(Object.entries(readFiles(join(quiet, 'dist'))).filter((file) => file.join().includes('social-card'))).toEqual(
    [],
  );
});

test('a draft is in no file of the site', async () => {
  const cwd = folderWith({
    ...SMALL_NOTEBOOK,
    'wip.md': '---\ndraft: true\ndate: soon\n---\n# Unreleased chip\n\n![](img/wip.svg)',
    'img/wip.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
  });
  const { stdout, stderr } = await cyclebook(['build'], { cwd });
  expect(stdout + stderr).toMatch(/^3 notes.* 0 warnings/);
  const mentions = Object.entries(readFiles(join(cwd, 'dist'))).filter((file) =>
    /Unreleased chip|wip\.(md|svg)/.test(file.join()),
  );
  expect(mentions).toEqual([]);
});

describe('exit codes', () => {
  const broken = { ...SMALL_NOTEBOOK, 'a.md': '# A\n\n![gone](gone.png)\n' };

  test.each([
    ['a warning', [], '', 0],
    ['a warning under --strict', ['--strict'], '', 1],
    ['a rule raised to an error', [], 'rules: { missing-image: error }', 1],
  ])('%s', async (_name, flags, config, expected) => {
    const cwd = folderWith({ ...broken, 'cyclebook.yaml': config });
    const { code, stderr } = await cyclebook(['build', ...flags], { cwd });
    expect(code).toBe(expected);
    expect(stderr).toMatch(/^a\.md:3: (warning|error): .*gone\.png.*\[missing-image\]\n$/);
    expect(existsSync(join(cwd, 'dist/notes/a/index.html'))).toBe(true);
  });

  test('a note past a limit is an error, and the rest is built', async () => {
    const cwd = folderWith({ ...SMALL_NOTEBOOK, 'deep.md': `${'> '.repeat(150)}text\n` });
    const { code, stdout, stderr } = await cyclebook(['build'], { cwd });
    expect(code).toBe(1);
    expect(stderr).toMatch(/^deep\.md:1: error: .*\[limit\]/);
    expect(stdout).toMatch(/^3 notes.*1 error/);
  });
});

test.each([
  ['a missing folder', {}, ['nowhere'], /nowhere/],
  ['a folder with no notes', { 'notes/main.c': '' }, ['notes'], /no notes/i],
  ['a bad config', { 'a.md': '# A', 'cyclebook.yaml': 'title: A\nexlude: [b.md]\n' }, [], /cyclebook\.yaml:2.*exclude/],
  ['a missing config', { 'a.md': '# A' }, ['--config', 'nope.yaml'], /nope\.yaml/],
  ['a foreign output folder', { 'a.md': '# A', 'dist/app.js': '' }, [], /did not write, such as app\.js/],
  ['an output folder that holds the notes', { 'notes/a.md': '# A' }, ['notes', '--out', '.'], /contains the notes/],
  ['a site that is no URL', { 'a.md': '# A' }, ['--site', 'example.com'], /whole URL/],
  ['an unknown flag', { 'a.md': '# A' }, ['--strcit'], /--strict/],
])('%s gets one message, and nothing is written', async (_name, files, args, message) => {
  const cwd = folderWith(files);
  const cache = folderWith();
  const before = readdirSync(cwd, { recursive: true });
  const { code, stdout, stderr } = await cyclebook(['build', ...args], { cwd, env: { XDG_CACHE_HOME: cache } });

  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  expect(stderr).toMatch(message);
  expect(stderr.match(/^error: /gm)).toHaveLength(1);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect([readdirSync(cwd, { recursive: true }), readdirSync(cache)]).toEqual([before, []]);
});

test('--help lists every command, and --version gives the version', async () => {
  const { code, stdout } = await cyclebook(['--help']);
  expect(code).toBe(0);
  expect(stdout.match(/(?<=^ {2})[a-z]+/gm)).toEqual([
    'build',
    'dev',
    'check',
    'export',
    'link',
    'explain',
    'brief',
    'find',
    'suggest',
    'diff',
    'init',
    'new',
  ]);
  expect(await cyclebook(['--version'])).toMatchObject({ code: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/) });
  expect(await cyclebook(['biuld'])).toMatchObject({ code: 2, stderr: expect.stringContaining('Did you mean build') });
});
