import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, it } from 'vitest';
import { describeInBrowser, open, serveSite } from './browser.ts';

const PHONE = { viewport: { width: 360, height: 740 } };
const range = (length, make) => Array.from({ length }, (_, index) => make(index));
const table = (header, rows) =>
  [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
const words = (times) => 'The loads wait on the line that the last store evicted. '.repeat(times).trim();
const counters = (columns, rows) =>
  table(
    ['Run', ...range(columns, (column) => `decode_tokens_${String.fromCharCode(97 + column)}`)],
    range(rows, (row) => [`run ${row}`, ...range(columns, (column) => 57_000 + 37 * row + column)]),
  );

const TABLES = `# Tables

## Causes

${table(
  ['Candidate explanation', 'How it was tested', 'Outcome'],
  range(4, (row) => [`misaligned_panel_${row}`, words(3), `Worth 1.06${row}× at most. ${words(2)}`]),
)}

## Counters

${counters(19, 70)}

## Widest

${counters(34, 3)}

## Journal

${table(
  ['Entry', 'Aim', 'What happened', 'Link'],
  range(8, (row) => [`entry ${row}`, row === 2 ? words(4) : 'tiles', words(20), 'none']),
)}

## Stages

${table(
  ['Stage', 'Time (ms)', 'Limit'],
  [
    ['pack', '30', '10.5'],
    ['multiply', '50', 'not set'],
    ['store', '5', '9.75'],
    ['copy', '10', 'as before'],
    ['scale', '3', '10.25'],
    ['free', '1', 'see below'],
    ['wait', '1', 'unknown'],
    ['**Total**', '100', ''],
  ],
)}

## Stacked

| Kernel | Time (ms) | | Power (W) | |
|---|---|---|---|---|
| | cold | warm | idle | busy |
| gemm | 9.5 | 3.5 | 2 | 11 |
| conv | 10.25 | 1.5 | 3 | 30 |
| pool | 1.75 | 2.5 | 1 | 4 |

<details><summary>Raw runs</summary>

Folded by the author.

</details>
`;

const day = (index) => new Date(Date.UTC(2024, 0, index + 1)).toISOString().slice(0, 10);
const LAST = `Quokkas ran last.[^late]\n\n${table(
  ['Kernel', 'Before (ms)', 'After (ms)'],
  [
    ['copy', '8.0', '4.0'],
    ['scale', '6.0', '7.5'],
  ],
)}`;
const session = (index) =>
  `## ${day(index)} Trial ${index}\n\n${index === 239 ? LAST : 'Nothing moved.'}\n\n<details><summary>Log</summary>\n\n### Inner ${index}\n\n\`\`\`\n${'a < b && c < d\n'.repeat(250)}\`\`\`\n\n</details>\n`;
const LAST_HEADING = `${day(239)}-trial-239`;

const NOTES = {
  'tables.md': TABLES,
  'names.md': `# Names\n\n${range(12, (pad) => `\`${'x'.repeat(pad)}_prompt_tokens=4096,output_tokens=57358,seed_value=20260416\``).join('\n\n')}\n\nSee \`submit_request\`.\n\n~~~\n${words(2)} 235.561\n~~~\n`,
  'log.md': `# Log\n\nSee [the last trial](#${LAST_HEADING}).\n\n${range(240, session).join('\n')}\n[^late]: Late indeed.\n`,
  's7.md': '# S7: Short\n\nDate: 2026-01-01\n\nIt follows [the tables](tables.md#stages).\n',
  'cyclebook.yaml': `tracks:\n  Copy time:\n    points:\n      - { at: "log.md#${LAST_HEADING}", row: copy, column: After (ms) }\n`,
};

const settled = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
const column = (page, anchor, at) => page.locator(`#${anchor}-table-1 tbody td:nth-child(${at})`).allTextContents();

/** Whether both ends of an element can be seen, and neither lies under a fixed column. */
function isInView(element) {
  const { left, right, top } = element.getBoundingClientRect();
  const own = element.closest('td, th');
  return [left + 2, right - 2].every((x) => own.contains(document.elementFromPoint(x, top + 8)));
}

describeInBrowser('reading', () => {
  let site;
  beforeAll(async () => {
    site = await serveSite(NOTES);
  });

  it.each([
    ['causes', 'static'],
    ['counters', 'sticky'],
  ])('on a phone, can show each column of the %s whole, and its first is %s', async (anchor, position) => {
    const page = await site.open(`notes/tables/#${anchor}`, PHONE);
    await settled(page);
    const cells = await page.locator(`#${anchor}-table-1 tbody tr:first-child td`).all();
    expect(await cells[0].evaluate((cell) => getComputedStyle(cell).position)).toBe(position);
    for (const cell of cells) {
      await cell.evaluate((element) => element.scrollIntoView({ block: 'center', inline: 'start' }));
      expect(await cell.evaluate(isInView)).toBe(true);
    }
  });

  it('brings each header into view as the keyboard reaches it, in both directions', async () => {
    const page = await site.open('notes/tables/#counters', PHONE);
    await settled(page);
    await page.locator('#counters-table-1').focus();
    for (const key of [...range(20, () => 'Tab'), ...range(19, () => 'Shift+Tab')]) {
      await page.keyboard.press(key);
      expect(await page.locator('th :focus').evaluate(isInView)).toBe(true);
    }
  });

  it('on a phone, breaks a long name between its parts and never within a number', async () => {
    const page = await site.open('notes/names/', PHONE);
    const linesOfParts = await page.$$eval('.note-body p code', (names) =>
      names.flatMap((name) =>
        [...name.childNodes].flatMap((text) => {
          const range = document.createRange();
          range.selectNodeContents(text);
          return text.nodeType === Node.TEXT_NODE ? [range.getClientRects().length] : [];
        }),
      ),
    );
    expect(new Set(linesOfParts)).toEqual(new Set([1]));
    expect(await page.locator('.note-body code').first().textContent()).toContain('4096,output_tokens=57358');
    expect(await page.getByText('submit_request').locator('wbr').count()).toBe(0);
  });

  it('fades the edge of a block of code that goes on, so that a cut number does not pass for whole', async () => {
    const page = await site.open('notes/names/', PHONE);
    const mask = () => page.$eval('.note-body pre', (block) => getComputedStyle(block).maskImage);
    await expect.poll(mask).toContain('gradient');
    await page.$eval('.note-body pre', (block) => block.scrollTo(block.scrollWidth, 0));
    await expect.poll(mask).toBe('none');
  });

  it('gives a note with no contents the whole width', async () => {
    const page = await site.open('notes/names/');
    expect((await page.locator('.note-body').boundingBox()).width).toBe(1200);
  });

  it('gives the room to the column that has the text', async () => {
    const page = await site.open('notes/tables/');
    const [, aim, text] = await page.$$eval('#journal-table-1 th', (cells) => cells.map((cell) => cell.offsetWidth));
    expect(text).toBeGreaterThan(2.5 * aim);
    expect(await page.$eval('#journal-table-1', (box) => box.scrollWidth - box.clientWidth)).toBe(0);
  });

  it('prints wide tables within the page, with no number broken, and unfolds what the author folded', async () => {
    // The width of A4 within its margins.
    const page = await site.open('notes/tables/', { viewport: { width: 718, height: 1000 } });
    await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
    await page.emulateMedia({ media: 'print' });
    const tables = await page.$$eval('.exhibit table', (found) =>
      found.map((element) => ({
        fits: element.getBoundingClientRect().right <= innerWidth,
        isSideways: getComputedStyle(element.closest('.exhibit-table')).page === 'sideways',
        // Chromium repeats a header that may not break, unless the table scrolls or a button in it has a box.
        repeats: [
          getComputedStyle(element.tHead).breakInside,
          getComputedStyle(element.parentElement).overflowX,
          getComputedStyle(element.querySelector('.sort')).display,
        ].join(),
        broken: [...element.querySelectorAll('td.num')].filter((cell) => {
          const text = document.createRange();
          text.selectNodeContents(cell);
          return new Set(Array.from(text.getClientRects(), ({ top }) => top)).size > 1;
        }).length,
      })),
    );
    expect(tables).toEqual(
      range(6, (at) => ({ fits: true, isSideways: at === 2, repeats: 'avoid,visible,contents', broken: 0 })),
    );
    expect(
      await page.$eval('#counters-table-1 td', (cell) => parseFloat(getComputedStyle(cell).fontSize)),
    ).toBeGreaterThan(7);
    expect(await page.getByText('Folded by the author.').isVisible()).toBe(true);
  });

  it('keeps a total in place, and sorts figures among words as numbers', async () => {
    const page = await site.open('notes/tables/');
    const sortBy = (name) => page.locator('#stages-table-1').getByRole('button', { name }).click();
    await sortBy('Time');
    await sortBy('Time');
    expect(await column(page, 'stages', 2)).toEqual(['50', '30', '10', '5', '3', '1', '1', '100']);
    await sortBy('Limit');
    expect((await column(page, 'stages', 3)).join()).toBe('9.75,10.25,10.5,as before,not set,see below,unknown,');
    await sortBy('Limit');
    expect((await column(page, 'stages', 3)).slice(0, 4)).toEqual(['10.5', '10.25', '9.75', 'unknown']);
  });

  it('sorts by each column of a header of several rows, and by no name that spans two', async () => {
    const page = await site.open('notes/tables/');
    const orders = {};
    for (const button of await page.locator('#stacked-table-1 button').all()) {
      await button.click();
      orders[await button.textContent()] = (await column(page, 'stacked', 1)).join(' ');
      expect(await page.locator('#stacked-table-1 [aria-sort]').allTextContents()).toEqual([
        await button.textContent(),
      ]);
    }
    expect(orders).toEqual({
      Kernel: 'conv gemm pool',
      cold: 'pool gemm conv',
      warm: 'conv pool gemm',
      idle: 'pool gemm conv',
      busy: 'pool gemm conv',
    });
  });

  it('cuts a long log into light pages, between sessions, and loses none', async () => {
    const folder = join(site.out, 'notes/log');
    const files = readdirSync(folder).filter((name) => name.endsWith('.html'));
    expect(Math.max(...files.map((name) => statSync(join(folder, name)).size))).toBeLessThan(700_000);
    const page = await site.open('notes/log/', { javaScriptEnabled: false });
    const seen = [];
    for (const [at] of files.entries()) {
      if (at > 0)
        await page.goto(
          await page
            .locator('.pager [rel=next]')
            .first()
            .evaluate((link) => link.href),
        );
      const headings = await page.$$eval('.note-body > h2', (found) => found.map(({ id }) => id));
      expect(await page.locator('.note-body > details > h3').count()).toBe(headings.length);
      expect(await page.locator('.note-sessions li').count()).toBe(headings.length);
      seen.push(...headings);
    }
    expect(seen).toEqual(range(240, (index) => `${day(index)}-trial-${index}`));
  });

  it.each([
    `notes/log/#${LAST_HEADING}`,
    `notes/log/#${LAST_HEADING}-table-1`,
    `notes/log/#${LAST_HEADING}-chart-1`,
    'notes/log/#inner-120',
    `notes/log/page-3.html#${day(0)}-trial-0`,
  ])('finds %s on whichever page it lies', async (url) => {
    const page = await site.open(url);
    const target = page.locator(`[id="${url.split('#')[1]}"]:target`);
    await expect.poll(async () => (await target.boundingBox())?.y, { timeout: 20_000 }).toBeLessThan(900);
    expect(page.problems).toEqual([]);
  });

  it('leads into a long log from a track, a search hit and its own links, and copies links that name no page', async () => {
    const page = await site.open('tracks/copy-time/', { permissions: ['clipboard-read', 'clipboard-write'] });
    await page.locator('a[href*="-r1c3"]').last().click();
    expect(await page.locator('td:target').textContent()).toBe('4.0');
    await page.locator('.table-tools').getByText('Link').click();
    await page.locator('.toast', { hasText: 'copied' }).waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      `${site.url}notes/log/#${LAST_HEADING}-table-1`,
    );
    expect((await page.request.get(await page.$eval('.formats a', (link) => link.href))).ok()).toBe(true);

    await page.goto(`${site.url}search/?q=quokkas`);
    await page.click('.hit-title a');
    expect(await page.locator('h2:target').textContent()).toContain('Trial 239');
    await page.goBack();
    await page.locator('.hit-title').waitFor();

    const plain = await site.open('notes/log/', { javaScriptEnabled: false });
    await plain.getByRole('link', { name: 'the last trial' }).first().click();
    expect(await plain.locator('h2:target').textContent()).toContain('Trial 239');
  });

  it('works from disk, and shows no control that needs a server', async () => {
    const root = `${pathToFileURL(site.out)}/`;
    const page = await open(root, 's/s7/index.html');
    await page.waitForURL(`${root}notes/s7/index.html`);
    await page.locator('.note-body').getByRole('link', { name: 'the tables' }).click();
    await page.waitForURL(`${root}notes/tables/index.html#stages`);
    await page.locator('#stages-table-1').getByRole('button', { name: 'Stage' }).click();
    expect((await column(page, 'stages', 1))[0]).toBe('copy');
    await page.getByRole('button', { name: 'Dark theme' }).click();
    expect(await page.getAttribute('html', 'data-theme')).toBe('dark');
    await page.locator('.menu summary').first().click();
    expect(await page.locator('.formats').first().innerText()).toMatch(/SVG\s+CSV/);

    await page.goto(`${root}notes/log/index.html#${LAST_HEADING}`);
    await page.locator('h2:target').waitFor();
    for (const path of ['metrics/time', 'search']) {
      await page.goto(`${root}${path}/index.html`);
      expect(await page.locator('input:visible, main button:visible').count()).toBe(0);
    }
    await page.locator('#search-status', { hasText: 'needs a web server' }).waitFor();
    await page.getByRole('banner').getByRole('link').first().click();
    await page.waitForURL(`${root}index.html`);
    expect(page.problems).toEqual([]);
  });
});
