import { beforeAll, expect, it } from 'vitest';
import { readFiles } from '../support/folder.ts';
import { describeInBrowser, serveSite } from './browser.ts';

const MARKUP = `"'><img src=x onerror=alert(1) class=planted></title></script>`;
/** Astro, as published, does not escape an attribute that looks like this. */
const URL_LIKE = `http://127.0.0.1/?a&b${MARKUP}`;
const ASSET_TAG = '<script type="module" src="/cyclebook-site-root/a.js">';

function note(label, text) {
  const quoted = JSON.stringify(text);
  const cell = `\`${text}\``;
  return `---
title: ${quoted}
session: ${label}
summary: ${quoted}
machine: ${quoted}
tags: [${quoted}]
outcome: negative
corrects: [${label === 'S1' ? 'S2' : 'S1'}]
${quoted}: ${quoted}
results: [{ track: ${quoted}, before: 9 ms, value: 8 ms }]
---
See S1 and S2 on ${cell}, and \`${ASSET_TAG}\`.

## ${cell}

| ${cell} | Time (ms) |
|---|--:|
| ${cell} | 1.5 |
| b | 2.5 |
| c | 3.5 |

## Decisions

| Decision | Verdict |
|---|---|
| ${cell} | ${cell} |
`;
}

describeInBrowser('text that looks like markup', () => {
  let site;
  beforeAll(async () => {
    site = await serveSite({
      'cyclebook.yaml': `title: ${JSON.stringify(URL_LIKE)}\n`,
      's1.md': note('S1', MARKUP),
      's2.md': note('S2', URL_LIKE),
      'diagram.md':
        '# Diagram\n\n```mermaid\ngraph LR\n  a["<img src=data:, onerror=alert(1)>"] --> b\n  click b "javascript:alert(1)"\n```\n',
    });
  });

  it('stays text on every page', async () => {
    const pages = Object.entries(readFiles(site.out, 'utf8')).filter(([path]) => path.endsWith('.html'));
    expect(pages.length).toBeGreaterThan(15);
    const page = await site.open('');
    const planted = await page.evaluate(
      (all) =>
        all.filter(([, html]) =>
          new DOMParser().parseFromString(html, 'text/html').querySelector('.planted, [onerror]'),
        ),
      pages,
    );
    expect(planted.map(([path]) => path)).toEqual([]);
  });

  it('is shown as written, in the title, the text and a tooltip', async () => {
    const page = await site.open('notes/s2/');
    expect(await page.locator('h1').textContent()).toBe(URL_LIKE);
    expect(await page.locator('meta[property="og:title"]').getAttribute('content')).toBe(URL_LIKE);
    expect(await page.locator('.note-body').textContent()).toContain(ASSET_TAG);
    await page.locator('svg [data-cell="0:1"]').first().hover({ force: true });
    expect(await page.locator('.tooltip').textContent()).toContain('<img');
    expect(await page.locator('.planted').count()).toBe(0);
    expect(page.problems).toEqual([]);
  });

  it('does nothing in a diagram', async () => {
    const page = await site.open('notes/diagram/');
    await page.locator('.mermaid svg').waitFor();
    expect(await page.locator('.mermaid').innerHTML()).not.toMatch(/onerror=|javascript:/);
    expect(page.problems.filter((problem) => problem.startsWith('dialog'))).toEqual([]);
  });
});
