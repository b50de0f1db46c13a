import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { beforeAll, expect, it } from 'vitest';
import { readFiles } from '../support/folder.ts';
import { accessibilityViolations, buildSite, describeInBrowser, serveSite } from './browser.ts';
import { NOTEBOOK, PAGES } from './notebook.ts';

const duplicateIds = (page) =>
  page.$$eval('[id]', (found) => found.map(({ id }) => id).filter((id, index, ids) => ids.indexOf(id) !== index));

const sidewaysScroll = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

const textOutsideCharts = (page) =>
  page.$$eval('.plot text', (texts) =>
    texts.flatMap((text) => {
      const [box, frame] = [text, text.ownerSVGElement].map((element) => element.getBoundingClientRect());
      const excess = [frame.left - box.left, box.right - frame.right, frame.top - box.top, box.bottom - frame.bottom];
      return Math.max(...excess) > 1 ? [text.textContent] : [];
    }),
  );

describeInBrowser('a site under a sub-path', () => {
  let site;
  beforeAll(async () => {
    site = await serveSite(NOTEBOOK);
  });

  it.each(PAGES)('serves /%s clean, accessible and within a phone’s width', async (path) => {
    const page = await site.open(path);
    expect(await page.locator('h1').count()).toBe(1);
    expect(await duplicateIds(page)).toEqual([]);
    expect(await textOutsideCharts(page)).toEqual([]);
    expect(await accessibilityViolations(page)).toEqual([]);

    await page.emulateMedia({ colorScheme: 'dark' });
    await page.setViewportSize({ width: 360, height: 740 });
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    expect(await sidewaysScroll(page)).toBe(0);
    expect(await accessibilityViolations(page)).toEqual([]);
    expect(page.problems).toEqual([]);
  });

  it('has a header and footer whose links hold at every depth', async () => {
    const page = await site.open('notes/other/s3/');
    await page.getByRole('banner').getByRole('link', { name: 'Decisions' }).click();
    await page.waitForURL(`${site.url}decisions/`);
    expect(await page.getByRole('banner').locator('[aria-current]').innerText()).toBe('Decisions');
    const feed = page.getByRole('contentinfo').getByRole('link', { name: 'Feed' });
    expect(await feed.evaluate((link) => link.href)).toBe(`${site.url}feed.xml`);
  });

  it('leads from the home page to a cell in two clicks, without JavaScript', async () => {
    const page = await site.open('', { javaScriptEnabled: false });
    await page.getByRole('link', { name: 'Copy time', exact: true }).click();
    await page
      .locator('.points')
      .getByRole('link', { name: /4\.0 ms/ })
      .click();
    await page.waitForURL(/notes\/s2\/#/);
    expect(await page.locator('td:target').textContent()).toBe('4.0');
    expect(await page.locator('.plot svg').first().isVisible()).toBe(true);
    expect(await page.locator('button:visible').count()).toBe(0);
  });

  it.each([
    ['notes/old/first/#cycles', true, 'notes/s1/#cycles'],
    ['s/s1/#utilization', true, 'notes/s1/#utilization'],
    ['notes/old/first/', false, 'notes/s1/'],
  ])('redirects %s (JavaScript: %s)', async (from, javaScriptEnabled, to) => {
    const page = await site.open(from, { javaScriptEnabled });
    await expect.poll(() => page.url(), { timeout: 20_000 }).toBe(site.url + to);
  });

  it('finds the way home from a missing page at any depth', async () => {
    const page = await site.open('notes/no/such/note/');
    const home = page.getByRole('link', { name: 'Test bench' });
    await expect.poll(() => home.getAttribute('href'), { timeout: 20_000 }).toBe(site.url);
  });

  it('loads at most 25 KB of gzipped CSS and JavaScript for a note', async () => {
    const page = await site.open('notes/s3/');
    const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    const assets = urls
      .filter((url) => /\.(?:css|js)$/.test(url))
      .map((url) => join(site.out, url.slice(site.url.length)));
    expect(assets.length).toBeGreaterThanOrEqual(2);
    expect(assets.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0)).toBeLessThanOrEqual(25_000);
  });

  it('draws a diagram that follows the theme, and is light and whole on paper', async () => {
    const page = await site.open('notes/diagram/', { viewport: { width: 718, height: 1000 } });
    const look = () =>
      page.locator('.mermaid svg').evaluate((svg) => ({
        isInverted: getComputedStyle(svg).filter.includes('invert'),
        scrolls: svg.parentElement.scrollWidth > svg.parentElement.clientWidth,
      }));
    expect(await look()).toEqual({ isInverted: false, scrolls: true });
    await page.getByRole('button', { name: 'Dark theme' }).click();
    expect(await look()).toEqual({ isInverted: true, scrolls: true });
    await page.emulateMedia({ media: 'print' });
    expect(await look()).toEqual({ isInverted: false, scrolls: false });
    expect(page.problems).toEqual([]);
  });

  it.each([
    ['', '.score'],
    ['decisions/', '.decisions li'],
    ['machines/', '.groups li'],
  ])('prints /%s in columns, and not as on a phone', async (path, row) => {
    const page = await site.open(path, { viewport: { width: 718, height: 1000 } });
    await page.emulateMedia({ media: 'print' });
    const [first, second] = await page.$eval(row, ({ children }) =>
      Array.from(children, (child) => child.getBoundingClientRect().toJSON()),
    );
    expect(second.left).toBeGreaterThanOrEqual(first.right);
  });

  it('gives a timeline’s text the width of a phone', async () => {
    const page = await site.open('notes/index/', { viewport: { width: 360, height: 740 } });
    expect((await page.locator('.timeline div').first().boundingBox()).width).toBeGreaterThan(300);
  });

  it('prints on white, without its controls', async () => {
    const page = await site.open('notes/s1/', { colorScheme: 'dark' });
    await page.emulateMedia({ media: 'print' });
    expect(await page.$eval('body', (body) => getComputedStyle(body).backgroundColor)).toBe('rgb(255, 255, 255)');
    expect(await page.locator('nav:visible, .menu:visible, [data-copy]:visible').count()).toBe(0);
    expect(await page.locator('.notice').isVisible()).toBe(true);
  });
});

it('names its absolute URL and social card only when the site is known, and ships Mermaid only when used', async () => {
  const notes = { 'a.md': '# A\n\nOnly words.\n' };
  const known = readFiles(await buildSite(notes, ['--site', 'https://example.com/k/']), 'utf8');
  expect(known['notes/a/index.html']).toContain(
    '<meta property="og:image" content="https://example.com/k/notes/a/social-card.png">',
  );
  expect(known['notes/a/index.html']).toContain('<link rel="canonical" href="https://example.com/k/notes/a/">');

  const unknown = readFiles(await buildSite(notes), 'utf8');
  expect(unknown['notes/a/index.html']).not.toMatch(/og:image|og:url|canonical|cyclebook-site-root/);
  expect(Object.keys(unknown)).toEqual(expect.arrayContaining(['.nojekyll', 'favicon.svg', '404.html']));
  expect(Object.keys(unknown).filter((path) => /mermaid|(?:^|\/)_/.test(path))).toEqual([]);
});
