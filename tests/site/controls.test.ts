import { readFileSync } from 'node:fs';
import { beforeAll, expect, it } from 'vitest';
import { accessibilityViolations, describeInBrowser, serveSite } from './browser.ts';
import { NOTEBOOK } from './notebook.ts';

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

async function copied(page, control) {
  await page.evaluate(() => document.querySelector('.toast').replaceChildren());
  await control.click();
  await page.locator('.toast', { hasText: /copied/i }).waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

describeInBrowser('the controls of a note', () => {
  let site;
  beforeAll(async () => {
    site = await serveSite(NOTEBOOK);
  });

  it('shows a mark’s exact value and lights its cell, and the reverse', async () => {
    const page = await site.open('notes/s1/');
    const exhibit = page.locator('.exhibit').first();
    await exhibit.locator('svg [data-cell="0:2"]').first().hover({ force: true });
    expect(await page.locator('.tooltip').textContent()).toContain('11,000');
    expect(await page.locator('td.lit').allTextContents()).toEqual(['11,000']);

    await exhibit.getByRole('cell', { name: '10,100' }).hover();
    expect(await page.locator('svg .lit').first().getAttribute('data-tip')).toContain('10,100');
    expect(await page.locator('.tooltip').isVisible()).toBe(false);
  });

  it('sorts a column by value, both ways, and gives the written order back', async () => {
    const page = await site.open('notes/s1/');
    const orders = [];
    for (let click = 0; click < 3; click++) {
      await page.getByRole('button', { name: 'Before (cycles)' }).click();
      orders.push((await page.locator('#cycles-table-1 td:first-child').allTextContents()).join(' '));
    }
    expect(orders).toEqual(['conv pool gemm', 'gemm pool conv', 'gemm conv pool']);
  });

  it('does not sort rows that take their label from the row above', async () => {
    const page = await site.open('notes/s2/');
    expect(await page.locator('#groups-table-1 th').count()).toBe(3);
    expect(await page.locator('#groups-table-1 button').count()).toBe(0);
  });

  it('shows the correction to a reader who follows a link to a table', async () => {
    const page = await site.open('notes/s1/#utilization-table-1');
    expect(await page.locator('.on-arrival:visible').allInnerTexts()).toEqual(['Session corrected by S3']);
  });

  it('keeps the chosen theme, and sets it before any script file has loaded', async () => {
    const page = await site.open('notes/s1/');
    await page.getByRole('button', { name: 'Dark theme' }).click();
    await page.route('**/*.js', (route) => route.abort());
    await page.goto(site.url);
    expect(await page.$eval('body', (body) => getComputedStyle(body).backgroundColor)).toBe('rgb(21, 23, 27)');
  });

  it('copies Markdown, links and pointers, with the address at which the site is read', async () => {
    const page = await site.open('notes/s1/', CLIPBOARD);
    const session = await copied(page, page.locator('.note-head').getByRole('button', { name: 'Copy for a PR' }));
    expect(session).toContain(`](${site.url}notes/s1/)`);
    expect(session).not.toContain('.invalid');

    const tools = page.locator('.table-tools').first();
    expect(await copied(page, tools.getByText('Copy for a PR'))).toContain(`${site.url}notes/s1/#cycles-table-1`);
    expect(await copied(page, tools.getByText('Copy pointer'))).toContain('row: gemm, column: After (cycles)');

    await page.locator('#cycles-chart-1 summary').click();
    expect(await copied(page, page.locator('#cycles-chart-1 [data-copy-link]'))).toBe(
      `${site.url}notes/s1/#cycles-chart-1`,
    );
  });

  it('explains a chart, and saves it as a PNG', async () => {
    const page = await site.open('notes/s1/');
    const chart = page.locator('#cycles-chart-1');
    await chart.locator('summary').click();
    expect(await chart.locator('.why').innerText()).toMatch(/before/i);
    expect(await accessibilityViolations(page)).toEqual([]);

    const [download] = await Promise.all([page.waitForEvent('download'), chart.getByText('PNG').click()]);
    expect(download.suggestedFilename()).toBe('cycles-chart-1.png');
    const png = readFileSync(await download.path());
    expect(png.toString('latin1', 1, 4)).toBe('PNG');
    expect(png.readUInt32BE(16)).toBeGreaterThan(600);
    expect(await chart.locator('.why').isVisible()).toBe(false);
  });

  it('saves a chart’s Vega-Lite spec, and stays on the page', async () => {
    const page = await site.open('notes/s1/');
    const chart = page.locator('#cycles-chart-1');
    await chart.locator('summary').click();
    const [download] = await Promise.all([page.waitForEvent('download'), chart.getByText('Vega-Lite').click()]);
    expect(download.suggestedFilename()).toBe('cycles-chart-1.vl.json');
    expect(JSON.parse(readFileSync(await download.path(), 'utf8')).$schema).toContain('vega-lite');
    expect(page.url()).toBe(`${site.url}notes/s1/`);
  });

  it('copies the rows of a table of words', async () => {
    const page = await site.open('notes/s2/', CLIPBOARD);
    const tools = page.locator('#decisions-table-1 + .table-tools');
    expect(await copied(page, tools.getByText('Copy for a PR'))).toContain(
      '| Prefetch two lines ahead | kept | Copy takes half the time. |',
    );
  });

  it('goes to the search box on /, and from there to the search page', async () => {
    const page = await site.open('notes/s1/');
    await page.keyboard.type('/tile\n');
    await page.waitForURL(/search/);
    expect(page.url()).toBe(`${site.url}search/?q=tile`);
  });
});
