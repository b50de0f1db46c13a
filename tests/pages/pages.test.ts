import { beforeAll, describe, expect, it } from 'vitest';
import { NO_CACHE } from '../../src/pipeline/cache/cache.ts';
import { siteContent } from '../../src/pipeline/page-content.ts';
import { listPages } from '../../src/pages/index.ts';
import { paginate } from '../../src/pages/page.ts';
import { localJobs } from '../../src/pipeline/jobs/jobs.ts';
import { NOTEBOOK } from '../site/notebook.ts';
import { loadFiles } from '../support/notebook.ts';

async function pagesOf(files) {
  const loaded = await loadFiles(files);
  const content = siteContent(loaded, { cache: NO_CACHE, jobs: localJobs(), report: () => {} });
  const pages = listPages(loaded.notebook);
  const load = (url) => pages.find((page) => page.url === url).load(content);
  return { urls: pages.map(({ url }) => url), load, view: async (url) => (await load(url)).view };
}

describe('the pages of a notebook', () => {
  let site;
  beforeAll(async () => {
    site = await pagesOf(NOTEBOOK);
  });

  it('each have a URL of their own, and plain data', async () => {
    expect(new Set(site.urls).size).toBe(site.urls.length);
    for (const page of await Promise.all(site.urls.map(site.load)))
      expect(JSON.parse(JSON.stringify(page))).toEqual(page);
  });

  it('say where each fact came from', async () => {
    const { facts } = await site.view('notes/s2/');
    expect(facts.find(({ name }) => name === 'Machine')).toEqual({
      name: 'Machine',
      value: 'Board B',
      origin: 'Read from a labelled line, line 4',
      href: { forge: 'https://github.com/acme/kernels/blob/HEAD/s2.md?plain=1#L4' },
    });
  });

  it('flag a corrected session in the index, on its charts and on metric pages', async () => {
    const flag = [expect.objectContaining({ kind: 'corrected', source: 'declared' })];
    expect((await site.view('sessions/')).list.items.find(({ path }) => path === 's1.md').corrections).toEqual(flag);
    expect((await site.view('notes/s1/')).parts.find(({ exhibit }) => exhibit).exhibit.charts[0].corrections).toEqual(
      flag,
    );
    expect((await site.view('metrics/cycles/')).lists[0].groups.filter(({ corrected }) => corrected)).toMatchObject([
      { path: 's1.md' },
    ]);
  });

  it('link a citing sentence to its section', async () => {
    const { view } = await pagesOf({ 'a.md': '# A\n', 'b.md': '# B\n\n## Method\n\nAs in [the first](a.md).\n' });
    expect((await view('notes/a/')).backlinks.map(({ url }) => url)).toEqual(['notes/b/#method']);
  });

  it('flag a corrected session in a timeline', async () => {
    const { timeline } = (await site.view('notes/index/')).parts.find(({ exhibit }) => exhibit).exhibit;
    expect(timeline.find(({ label }) => label === 'S1').corrections[0].by.label).toBe('S3');
  });

  it('call no change of a negative result a win', async () => {
    const { points } = await site.view('tracks/gemm-cycles/');
    expect(points.map(({ result }) => result.change.verdict)).toEqual(['better', 'unknown']);
    expect((await site.view('notes/s3/')).results[0].change.verdict).toBe('unknown');
  });

  it('redirect a label of one session, and list a shared one', async () => {
    expect(await site.view('s/s1/')).toEqual({ kind: 'redirect', to: 'notes/s1/' });
    expect((await site.view('s/s3/')).sessions.map(({ path }) => path)).toEqual(['s3.md', 'other/s3.md']);
  });
});

it('keeps every section’s URL, but offers only those that have something', async () => {
  const site = await pagesOf({ 'a.md': '# Only words\n' });
  expect(site.urls).toEqual(expect.arrayContaining(['tracks/', 'decisions/', 'machines/', 'topics/', 'metrics/']));
  expect((await site.load('')).site.sections.map(({ name }) => name)).toEqual(['Sessions', 'Notes']);
});

it.each([
  ['nothing', [], [[]]],
  ['by count', [1, 2, 3, 4], [[1, 2, 3], [4]]],
  ['by weight', [200_000, 1, 2], [[200_000], [1, 2]]],
])('pages %s', (_, items, expected) => {
  const pages = paginate('list/', items, { items: 3, weigh: (item) => item }, (shown) => shown);
  expect(pages.map(({ load }) => load())).toEqual(expected);
  expect(pages.map(({ url }) => url)).toEqual(['list/', 'list/page/2/'].slice(0, expected.length));
});

describe('the findings of a notebook', () => {
  let site;
  beforeAll(async () => {
    site = await pagesOf({
      'README.md': '# About\n\nNotes on the packer.',
      'runs/a.md':
        '# Packing\n\nGPU: H100\n\n## Results\n\nDecode fell from 9.50 to 7.25 ms.\n\n## Sorting (reverted)\n\nDecode 7.25 → 8.75 ms.',
    });
  });

  it('list every note by folder, in place of the redirect to the README', async () => {
    expect(site.urls.filter((url) => url === 'notes/')).toHaveLength(1);
    expect((await site.view('notes/')).folders).toMatchObject([
      { name: '', notes: [{ url: 'notes/README/', isDocument: true }] },
      { name: 'runs/', notes: [{ file: 'a.md', isDocument: false }] },
    ]);
  });

  it('open a note with its result, which leads to its sentence', async () => {
    expect((await site.view('notes/runs/a/')).results).toMatchObject([
      { before: '9.50', value: '7.25 ms', url: 'notes/runs/a/#results', sentence: 'Decode fell from 9.50 to 7.25 ms.' },
    ]);
  });

  it('give an attempt its change and machine in the register', async () => {
    expect((await site.view('decisions/')).list.items).toMatchObject([
      { subject: 'Sorting', stance: 'discarded', machine: 'H100', result: { value: '8.75 ms' } },
    ]);
  });
});

it('flags a retracted figure in the sentence that a headline is quoted from', async () => {
  const site = await pagesOf({
    's1.md':
      '# S1: Tiles\n\nDate: 2026-03-01\n\nThe kernel is now 1.79× faster, against a ceiling of 1864.2 GFLOP/s.\n',
    's2.md': "# S2: Heat\n\nDate: 2026-03-02\n\nS1's 1864.2 GFLOP/s is retracted.\n",
  });
  expect((await site.view('notes/s1/')).results[0].sentence).toContain('1864.2 GFLOP/s [retracted]');
});
