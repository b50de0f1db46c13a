import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { findTarget } from '../../src/cli/link/target.ts';
import { loadNotebook } from '../../src/pipeline/load.ts';
import { pairs } from '../render/share/fixtures.ts';
import { cyclebook } from '../support/cli.ts';
import { folderWith, readFiles } from '../support/folder.ts';

const dir = folderWith({
  'gemm/s1-tiles.md': `# S1: Tiles\n\n## Größe\n\n${pairs('gemm | 10 | 8', 'conv | 20 | 25')}`,
  'gemm/s2.md': '---\ndate: 2026-01-05\n---\n# S2: Packing\n\n## Panels\n',
  'conv/s2.md': '---\ndate: 2026-06-09\n---\n# S2: Im2col\n',
  'pr#3.md': '# Review',
  'secret.md': '---\ndraft: true\n---\n# S9: Unreleased',
});

let notebook;
beforeAll(async () => ({ notebook } = await loadNotebook({ dir })));

test.each([
  ['s1', 'gemm/s1-tiles.md', null],
  ['gemm/s2.md', 'gemm/s2.md', null],
  [join(dir, 'conv/s2.md'), 'conv/s2.md', null],
  ['s1-tiles', 'gemm/s1-tiles.md', null],
  ['S1#gr%C3%B6%C3%9Fe-chart-1', 'gemm/s1-tiles.md', 'größe-chart-1'],
  ['S2#panels', 'gemm/s2.md', 'panels'],
  ['pr#3.md', 'pr#3.md', null],
])('%s is found', (typed, path, anchor) => {
  expect(findTarget(notebook, typed, dir)).toMatchObject({ note: { path }, anchor });
});

test.each([
  ['S2', /names 2 sessions[^]*conv\/s2.md {2}S2: Im2col \(2026-06-09\)/],
  ['tiles', /nearest are:\n {2}gemm\/s1-tiles.md/],
  ['S1#größe-chart-2', /nearest are:\n {2}#größe-chart-1/],
])('%s lists the candidates', (typed, message) => {
  expect(() => findTarget(notebook, typed, dir)).toThrow(message);
});

test.each(['S9', 'secret.md'])('the draft %s is neither linked nor suggested', (typed) => {
  expect(() => findTarget(notebook, typed, dir)).toThrow(/^No published note(?![^]*Unreleased)/);
});

test('with no site, it says how to give one', async () => {
  expect(await cyclebook(['link', 'S1', '--dir', dir])).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining('--site'),
  });
});

test("it prints what the page's button copies", async () => {
  const out = join(folderWith(), 'site');
  const site = ['--site', 'https://a.example/perf'];
  await cyclebook(['build', dir, '--out', out, ...site]);
  const { stdout } = await cyclebook(['link', 'S1#größe-chart-1', '--dir', dir, ...site]);
  const image = /https:\/\/a.example\/perf\/([^)]*\.svg)\?v=\w+/.exec(stdout);
  const files = readFiles(out, 'utf8');
  expect(files).toHaveProperty([decodeURIComponent(image[1])]);
  expect(files['notes/gemm/s1-tiles/index.html']).toContain(image[0]);
});
