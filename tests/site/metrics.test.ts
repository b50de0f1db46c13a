import { beforeAll, expect, it } from 'vitest';
import { NOTES } from '../theme/figures.ts';
import { accessibilityViolations, describeInBrowser, serveSite } from './browser.ts';

const values = (page) => page.locator('[data-part=list] dd').allTextContents();
const status = (page, text) => page.locator('.list-status', { hasText: text }).waitFor();

describeInBrowser('the metric pages', () => {
  let site;
  beforeAll(async () => {
    const soak = (day) => [
      `run${day}.md`,
      `# Run\n\n- Date: 2026-04-${day}\n- Machine: M1\n\n| Case | Time (ms) |\n|-|-|\n| soak | 3${day}.5 |\n| idle | 1.5 |`,
    ];
    site = await serveSite({
      ...NOTES,
      ...Object.fromEntries(Array.from({ length: 13 }, (_, index) => soak(10 + index))),
      's16.md': '# S16\n\n- Date: 2026-03-16\n\nWe must beat the 17.96 ms of old.',
    });
  });

  it('answer a question with dots, a list and a rule, and keep it in the URL', async () => {
    const page = await site.open('metrics/time/');
    await page.getByLabel('Figures of').fill('1024 f32 1t');
    await status(page, '5 figures');
    await page.getByRole('button', { name: 'Hide vendor' }).click();
    await status(page, '3 figures');
    await page.reload();
    await status(page, '3 figures');
    expect(await values(page)).toEqual(['19.71 ms', '17.96 ms retracted', '5,410 µs']);
    const dots = await page
      .locator('.dots circle')
      .evaluateAll((all) => all.map((dot) => [dot.cx.baseVal.value, dot.cy.baseVal.value]));
    expect(dots).toHaveLength(3);
    for (const axis of [0, 1]) expect(dots.toSorted((a, b) => a[axis] - b[axis])).toEqual(dots);
    expect(await page.locator('.dots .hollow').count()).toBe(1);
    await page.getByText('Follow these as a track').click();
    expect(await page.getByRole('button', { name: 'Copy the rule' }).getAttribute('data-copy')).toContain(
      'machine: M1',
    );
    expect(await accessibilityViolations(page)).toEqual([]);

    await page.getByLabel('Machine').selectOption('RTX 4090');
    await status(page, '2 figures');
    expect(page.url()).toContain('machine=RTX+4090');
    await page.locator('[data-part=list]').getByRole('link', { name: '0.398 ms' }).click();
    expect(page.url()).toBe(`${site.url}notes/s14/#one-thread-f32-table-1`);
    expect(page.problems).toEqual([]);
  });

  it('fit a phone, and list the figures without scripts', async () => {
    const phone = await site.open('metrics/?q=1024&unit=time', { viewport: { width: 360, height: 700 } });
    await status(phone, 'figures');
    expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await phone.emulateMedia({ media: 'print' });
    expect(await phone.getByLabel('Figures of').isVisible()).toBe(true);
    const plain = await site.open('metrics/cycles/', { javaScriptEnabled: false });
    expect(await plain.locator('dd').allTextContents()).toEqual(['812,400 cycles', '790,100 cycles']);
  });

  it('keep the dates under the dots apart on a phone', async () => {
    const page = await site.open('metrics/time/?q=soak', { viewport: { width: 360, height: 700 } });
    await status(page, '13 figures');
    const dates = await page
      .locator('.dots text', { hasText: 'Apr 2026' })
      .evaluateAll((texts) => texts.map((text) => text.getBoundingClientRect().toJSON()));
    expect(dates.length).toBeGreaterThan(2);
    expect(dates.filter(({ right }, at) => right > dates[at + 1]?.left)).toEqual([]);
  });

  it('are reached from a search, whose hits and notes mark a retracted figure', async () => {
    const page = await site.open('search/?q=17.96');
    const hit = page.locator('.hit', { hasText: 'We must beat' });
    expect(await hit.textContent()).toContain('17.96 ms [retracted]');
    await page.getByRole('link', { name: 'See the figures' }).click();
    await status(page, 'oldest first');
    expect((await values(page))[0]).toBe('17.96 ms retracted');
    const note = await site.open('notes/s16/');
    expect(await note.locator('s.retracted').allTextContents()).toEqual(['17.96 ms']);
    expect(await note.getByRole('link', { name: 'retracted' }).evaluate(({ href }) => href)).toBe(
      `${site.url}notes/s12/`,
    );
  });
});
