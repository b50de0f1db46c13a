import { expect, test } from 'vitest';
import { explainText } from '../../src/cli/explain.ts';
import { findTarget } from '../../src/cli/link/target.ts';
import { listPages } from '../../src/pages/index.ts';
import { NO_CACHE } from '../../src/pipeline/cache/cache.ts';
import { localJobs } from '../../src/pipeline/jobs/jobs.ts';
import { siteContent } from '../../src/pipeline/page-content.ts';
import { cyclebook } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { loadFiles } from '../support/notebook.ts';

const TIMES = '| Kernel | Before (ms) | After (ms) |\n|-|-|-|\n| gemm | 10.0 | 8.0 |\n| conv | 20.0 | 19.6 |\n';
const BARE = '| Case | Before | After |\n|-|-|-|\n| a | 120 | 150 |\n| b | 200 | 100 |\n';
const NOTE = `# S4: Tiles\n\n- Machine: M1\n\n## Times\n\n${TIMES}\n### Bare\n\n${BARE}\n## Later\n\nNothing.\n`;

async function explain(typed, markdown = NOTE) {
  const { notebook } = await loadFiles({ 'a.md': markdown });
  return explainText(notebook, findTarget(notebook, typed, '.'));
}

const titlesIn = (text) => text.match(/(?<=^Table .*#)[\w-]+/gm);

test('gives each fact, column, unit, verdict and chart with its reason', async () => {
  const text = await explain('S4');
  expect(text).toMatch(/Machine +M1\. Read from a labelled line, line 3\./);
  expect(text).toMatch(/Kernel +Names the rows\. \w/);
  expect(text).toMatch(/In ms\. .*header/);
  expect(text).toMatch(/gemm: 10\.0 → 8\.0 ms +−20\.0%, better\. .+ \[gain\]/);
  expect(text).toMatch(/conv: 20\.0 → 19\.6 ms +−2\.00%, no verdict\. No noise is stated.+ \[slight\]/);
  expect(text).toContain('Drawn as before-after, at #times-chart-1.');
});

test.each([
  ['times', ['times-table-1', 'bare-table-1']],
  ['bare', ['bare-table-1']],
  ['times-table-1', ['times-table-1']],
  ['times-chart-1', ['times-table-1']],
])('#%s narrows it', async (anchor, tables) => {
  expect(titlesIn(await explain(`S4#${anchor}`))).toEqual(tables);
});

test('says so when there is no table', async () => {
  expect(await explain('S4#later')).toBe('No table was read under #later.\n');
});

test.each([
  ['noise', TIMES, /19\.6 ms +−2\.00%, better/],
  ['better', BARE, /200 → 100 +−50\.0%, better/],
  ['unit', BARE, /In ms\./],
  [
    'baseline',
    '| Build | Time (ms) |\n|-|-|\n| a --> "b" | 10 |\n| c | 5 |\n| d | 7 |\n',
    /10 → 5 ms +−50\.0%, better/,
  ],
])('the %s hint that it offers works when pasted', async (key, table, effect) => {
  const before = await explain('a.md', table);
  const [hint] = before.match(new RegExp(`<!-- cyclebook: { ${key}: .* -->`));
  expect(before).not.toMatch(effect);
  expect(await explain('a.md', `${hint}\n\n${table}`)).toMatch(effect);
});

test('a page explains a table of figures that has no chart, and no other', async () => {
  const words = '| Idea | Fate |\n|-|-|\n| tiles | kept |\n';
  const loaded = await loadFiles({ 'a.md': `${TIMES}\n<!-- cyclebook: { chart: none } -->\n\n${TIMES}\n${words}` });
  const content = siteContent(loaded, { cache: NO_CACHE, jobs: localJobs(), report: () => {} });
  const { view } = await listPages(loaded.notebook)
    .find(({ url }) => url === 'notes/a/')
    .load(content);
  expect(view.parts.flatMap(({ exhibit }) => (exhibit ? [exhibit.explanation.map(({ title }) => title)] : []))).toEqual(
    [[], ['Charts', 'Columns', 'Units and directions', 'Comparisons'], []],
  );
});

test('the command explains a draft, and a note cannot move the cursor', async () => {
  const dir = folderWith({ 'a.md': `---\ndraft: true\n---\n${TIMES.replace('gemm', 'ge\u001b[2Jmm')}` });
  const { stdout } = await cyclebook(['explain', 'a.md', '--dir', dir]);
  expect(stdout).toContain('[gain]');
  expect(stdout).not.toContain('\u001b');
});
