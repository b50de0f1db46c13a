import { beforeAll, expect, it } from 'vitest';
import { accessibilityViolations, describeInBrowser, serveSite } from './browser.ts';

const ATTACK = '<img src=x onerror=alert(1)>';

const NOTES = {
  's1.md': `---
title: Roofline
session: S1
date: 2026-03-01
machine: Box A
outcome: improved
tags: [gemm]
---

The kernel is blocked for the cache.

## 行列 size

Small.

## Load cost

| Buffer | GFLOP/s |
|---|---|
| L1 | 1956.7→1864.2 |

## Totals

The run took n=10,371,582 cycles, then 2 178 739, then 16985046. The gap is 186.4 at most.
`,
  's2.md': `---
title: Second look
session: S2
date: 2026-03-02
machine: Box B
outcome: negative
tags: [thermal]
corrects: [S1]
---

The kernel ran hot, and the cache had no miss.
`,
  'zh.md': '# 矩阵乘法\n\n这个内核的吞吐量提高了一倍，因为GPU缓存命中。',
  'ja.md': '# 行列積\n\nカーネルのスループットが向上しました。',
  'fr.md': '# Tuiles\n\nLe débit du noyau a doublé.',
  '100% odd (1).md': `---\ntitle: "${ATTACK}"\nmachine: "${ATTACK}"\n---\n\n## \`${ATTACK}\`\n\nhostile \`${ATTACK}\` &amp;lt;b&amp;gt;`,
  ...Object.fromEntries(Array.from({ length: 13 }, (_, index) => [`f${index}.md`, `# Part ${index}\n\nplentiful`])),
  'apart.md': `# Blocking, and then KC\n\n${'KC is small, so no blocking. '.repeat(9)} It is in C, with a cache.`,
  'inline.md': `# Passing\n\n${'Other words. '.repeat(200)} We tried KC-blocking once, in C/C++.\n\n## More\n\nInline.`,
  'headed.md': `# Long\n\n${'Other words. '.repeat(400)}\n\n## KC blocking\n\nNo gain in C#.`,
  ...Object.fromEntries(Array.from({ length: 12 }, (_, index) => [`k${index}.md`, `# KC ${index}\n\nNo blocking. `])),
  'cyclebook.yaml': 'corrections:\n  - { in: S1, values: ["1864.2"], by: S2, why: thermal drift }\n',
};

/** A query, then the titles and the marked text that it finds. */
const QUERIES = [
  ['10371582', 'Roofline', '10,371,582'],
  ['16,985,046', 'Roofline', '16985046'],
  ['2178739', 'Roofline', '2 178 739'],
  ['1864.2', 'Roofline', '1864.2'],
  ['gaps', 'Roofline', 'gap'],
  ['blocking roofline', 'Roofline', 'blocked'],
  ['headed', 'Long', 'headed'],
  ['inline', 'Passing', 'Inline'],
  ['C++', 'Passing', 'C++'],
  ['c#', 'Long', 'C#'],
  ['"no miss"', 'Second look', 'no miss'],
  ['吞吐量', '矩阵乘法', '吞吐量'],
  ['倍', '矩阵乘法', '倍'],
  ['gpu', '矩阵乘法', 'GPU'],
  ['スループット', '行列積', 'スループット'],
  ['debit', 'Tuiles', 'débit'],
  ['10371583'],
  ['18642'],
  ['kernelesque'],
  ['吞量'],
];

const titlesOf = (page) => page.locator('.hit-title').allTextContents();

async function retype(page, q) {
  await page.fill('main input', q);
  await page.waitForFunction(
    (wanted) => new URLSearchParams(location.search).get('q') === wanted && !document.querySelector('[aria-busy]'),
    q,
  );
  return page.locator('.hit-title, .hit-passage mark').allTextContents();
}

describeInBrowser('search', () => {
  let site;
  beforeAll(async () => {
    site = await serveSite(NOTES);
  });

  async function search(query, options) {
    const page = await site.open(`search/?${new URLSearchParams(query)}`, options);
    await page.locator('#search-status', { hasText: /note/ }).waitFor();
    return page;
  }

  it('finds numbers however they are written, and words of any language', async () => {
    const page = await site.open('search/');
    const found = [];
    // oxlint-disable-next-line no-await-in-loop -- one box takes the queries in turn
    for (const [q] of QUERIES) found.push([q, ...(await retype(page, q))]);
    expect(found).toEqual(QUERIES);
    expect(await page.textContent('#search-status')).toBe('No note matches.');
    expect(page.problems).toEqual([]);
  });

  it('ranks words that stand together first, and of those a heading', async () => {
    const titles = await titlesOf(await search({ q: 'KC blocking' }));
    expect(titles.slice(0, 2)).toEqual(['Long', 'Passing']);
    expect(titles).toHaveLength(10);
  });

  it('shows text as it was written', async () => {
    const page = await search({ q: '缓存' });
    expect(await page.textContent('.hit-passage')).toContain('这个内核的吞吐量提高了一倍，因为GPU缓存命中。');
  });

  it('leads to the nearest heading, and shows the correction', async () => {
    const page = await search({ q: '1864' });
    expect(await page.locator('.hit-notice').first().textContent()).toMatch(/^Corrected by S2.*thermal drift/);
    await page.click('.hit-title a');
    await page.waitForURL(`${site.url}notes/s1/#load-cost`);
  });

  it('filters, and keeps the filters in the URL', async () => {
    const page = await search({ q: 'kernel', outcome: 'Negative result' });
    expect(await titlesOf(page)).toEqual(['Second look']);
    await page.selectOption('[name=outcome]', '');
    await page.selectOption('[name=machine]', 'Box A');
    await expect.poll(() => titlesOf(page), { timeout: 20_000 }).toEqual(['Roofline']);
    expect(new URL(page.url()).search).toBe('?q=kernel&machine=Box+A');
    expect(await titlesOf(await search({ topic: 'thermal' }))).toEqual(['Second look']);
  });

  it('works from the keyboard', async () => {
    const page = await site.open('search/');
    const focused = () => page.evaluate(() => document.activeElement.textContent || document.activeElement.name);
    await page.keyboard.type('kernel');
    await page.locator('#search-status', { hasText: '2 notes' }).waitFor();
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('ArrowDown');
    expect(await focused()).toBe((await titlesOf(page))[1]);
    await page.keyboard.press('Escape');
    expect(await focused()).toBe('q');
  });

  it('shows more on request, and keeps the reader’s place on Back', async () => {
    const page = await search({ q: 'plentiful' });
    expect(await titlesOf(page)).toHaveLength(10);
    await page.click('#search-more');
    await page.locator('#search-more').waitFor({ state: 'hidden' });
    expect(new Set(await titlesOf(page)).size).toBe(13);

    const last = page.locator('.hit-title a').last();
    await last.scrollIntoViewIfNeeded();
    const [title, { y }] = [await last.textContent(), await last.boundingBox()];
    await last.click();
    await page.waitForURL(/notes/);
    await page.goBack();
    expect(await page.locator('.hit-title a:focus').textContent()).toBe(title);
    expect((await last.boundingBox()).y).toBe(y);
  });

  it("keeps a note's text inert", async () => {
    const page = await search({ q: `hostile ${ATTACK}` });
    expect(await titlesOf(page)).toEqual([ATTACK]);
    expect(await page.textContent('#search-hits')).toContain('&lt;b&gt;');
    expect(await page.locator('main img').count()).toBe(0);
    await page.click('.hit-title a');
    await page.waitForURL(/odd/);
    expect(await page.textContent('h1')).toContain(ATTACK);
    expect(page.problems).toEqual([]);
  });

  it.each(['light', 'dark'])('is accessible in %s, and fits a phone', async (colorScheme) => {
    const page = await search({ q: 'kernel' }, { colorScheme, viewport: { width: 360, height: 700 } });
    expect(await accessibilityViolations(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  });

  it('says that it needs JavaScript', async () => {
    const page = await site.open('search/', { javaScriptEnabled: false });
    expect(await page.innerText('main')).toContain('Search needs JavaScript');
  });

  it.each(['pagefind.js', 'wasm.*', '*.pf_meta', 'filter/*', 'index/*', 'fragment/*'])(
    'says that the index cannot be loaded, and not that nothing matches, without %s',
    async (files) => {
      const page = await site.open('sessions/');
      // As a host does that answers every missing file with its home page.
      await page.route(`**/pagefind/${files}`, (route) => route.fulfill({ contentType: 'text/html', body: '<p>Home' }));
      await page.goto(`${site.url}search/?q=kernel`);
      expect(await page.locator('#search-status', { hasText: /\.$|note/ }).textContent()).toContain(
        'could not be loaded',
      );
    },
  );
});

describeInBrowser('search in a notebook whose index has several parts', () => {
  let site;
  beforeAll(async () => {
    const rare = { 100: 'prefetchw', 101: 'prefetchnta' };
    const note = (index) => [
      `n${index}.md`,
      `---\nmachine: Box ${index}\n---\n# Note ${index}\n\n${index < 8 ? 'scarce' : (rare[index] ?? 'prefetch prefetch')}`,
    ];
    site = await serveSite(Object.fromEntries(Array.from({ length: 400 }, (_, index) => note(index))));
  });

  it.each([
    ['prefetchw', 'Note 100'],
    ['prefetchnt', 'Note 101'],
  ])('finds %s though other parts know only its start, and downloads no other note', async (q, title) => {
    const page = await site.open(`search/?q=${q}`);
    expect(await page.locator('#search-status', { hasText: /note/ }).textContent()).toBe('1 note');
    expect(await titlesOf(page)).toEqual([title]);
    const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    expect(loaded.filter((name) => name.includes('/fragment/'))).toHaveLength(1);
  });

  it('covers every part, with its filters', async () => {
    const page = await site.open('search/?q=scarce');
    const titles = async () => (await titlesOf(page)).toSorted();

    expect(await (await page.request.get(`${site.url}pagefind/parts.json`)).json()).toEqual({ parts: 2 });
    await expect.poll(titles, { timeout: 20_000 }).toEqual([0, 1, 2, 3, 4, 5, 6, 7].map((index) => `Note ${index}`));
    for (let index = 0; index < 8; index += 1) {
      await page.selectOption('[name=machine]', `Box ${index}`);
      await expect.poll(titles, { timeout: 20_000 }).toEqual([`Note ${index}`]);
    }
    expect(page.problems).toEqual([]);
  });
});
