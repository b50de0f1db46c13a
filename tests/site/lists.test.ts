import { beforeAll, expect, it } from 'vitest';
import { describeInBrowser, serveSite } from './browser.ts';

/** Two pages of sessions. Only the three oldest, on the second page, ran on the old board. */
const NOTES = Object.fromEntries(
  Array.from({ length: 210 }, (_, index) => {
    const date = new Date(Date.UTC(2025, 0, index + 1)).toISOString().slice(0, 10);
    const machine = index < 3 ? 'Old board' : 'New board';
    return [
      `n${index}.md`,
      `---\ndate: ${date}\nmachine: ${machine}\n---\n# Trial ${index}\n\nThe loop now takes 7,${100 + index} cycles in all.\n`,
    ];
  }),
);

const titles = (page) => page.locator('[data-rows] .session-link').allTextContents();
const status = (page, text) => page.locator('.list-status', { hasText: text }).waitFor();

describeInBrowser('a list of several pages', () => {
  let site;
  beforeAll(async () => {
    site = await serveSite(NOTES);
  });

  it('filters over every page, keeps its state in the URL, and links from any depth', async () => {
    const page = await site.open('sessions/');
    await page.getByLabel('Machine').selectOption('Old board');
    await status(page, '3 of 210 sessions');
    expect(await titles(page)).toEqual(['Trial 2', 'Trial 1', 'Trial 0']);
    expect(page.url()).toBe(`${site.url}sessions/?machine=Old+board`);
    await page.getByRole('link', { name: 'Trial 1' }).click();
    await page.waitForURL(`${site.url}notes/n1/`);
    expect(page.problems).toEqual([]);
  });

  it.each([
    ['machine=Old+board&sort=oldest', ['Trial 0', 'Trial 1', 'Trial 2']],
    ['q=7105', ['Trial 5']],
    ['q="takes 7,105 cycles"', ['Trial 5']],
    ['q=“cycles takes”', []],
    ['corrected=yes', []],
    ['machine=No+such+board', []],
  ])('restores ?%s', async (query, expected) => {
    const page = await site.open(`sessions/page/2/?${query}`);
    await status(page, `${expected.length} of 210`);
    expect(await titles(page)).toEqual(expected);
  });

  it('shows its own page again when the filter is cleared', async () => {
    const page = await site.open('sessions/?q=7105');
    await status(page, '1 of 210');
    await page.getByRole('searchbox', { name: 'Filter' }).fill('');
    await status(page, 'page 1 of 2');
    expect(await titles(page)).toHaveLength(200);
    expect(page.url()).toBe(`${site.url}sessions/`);
  });

  it('shows a filter that a link asks for though the list has no menu for it', async () => {
    const page = await site.open('machines/old-board/?corrected=yes');
    await status(page, '0 of 3');
    await page.emulateMedia({ media: 'print' });
    expect(await page.getByLabel('Corrected').isVisible()).toBe(true);
    await page.getByLabel('Corrected').selectOption('');
    await status(page, /^3 sessions/);
    expect(await titles(page)).toHaveLength(3);
  });

  it('goes back to the reader’s place in a filtered list', async () => {
    const page = await site.open('sessions/?sort=oldest&q=loop');
    // Until the other pages have loaded, the rows are those that the filter will replace.
    await status(page, '210 of 210');
    const link = page.getByRole('link', { name: 'Trial 205' });
    await link.scrollIntoViewIfNeeded();
    const { y } = await link.boundingBox();
    await link.click();
    await page.waitForURL(/n205/);
    await page.goBack();
    await page.locator('a:focus', { hasText: 'Trial 205' }).waitFor();
    expect((await link.boundingBox()).y).toBe(y);
  });

  it('says so when it can filter only its own page', async () => {
    const page = await site.open('sessions/');
    await page.route('**/page/2/', (route) => route.abort());
    await page.getByLabel('Machine').selectOption('Old board');
    await status(page, 'could not be loaded');
    expect(await titles(page)).toEqual([]);
  });

  it('gives a decision’s session once', async () => {
    const { open } = await serveSite({ 'a.md': '# Experiment 7: Wider tiles\n\nStatus: Rejected\n\nNo gain.\n' });
    const page = await open('decisions/');
    expect(await page.locator('.stamp a, .subject').allInnerTexts()).toEqual(['Experiment 7', 'Wider tiles']);
  });

  it('pages without JavaScript', async () => {
    const page = await site.open('sessions/', { javaScriptEnabled: false });
    await page.getByRole('link', { name: 'Next' }).click();
    await page.waitForURL(/page\/2/);
    expect(await titles(page)).toHaveLength(10);
  });
});
