import { expect, test } from 'vitest';
import { read } from './note.ts';

test.each([
  ['2026-03-09', '2026-03-09'],
  ['2026/3/9', '2026-03-09'],
  ['2026-03-09T23:30:00-08:00', '2026-03-09'],
  ['2026-07-30/31', '2026-07-30'],
  ['March 9, 2026', '2026-03-09'],
  ['Mar. 9th 2026', '2026-03-09'],
  ['9 Mar 2026', '2026-03-09'],
  ['9–10 March 2026', '2026-03-09'],
  ['1er août 2026', '2026-08-01'],
  ['9. März 2026', '2026-03-09'],
  ['09.03.2026', '2026-03-09'],
  ['2026年3月9日', '2026-03-09'],
  ['13/04/2026', '2026-04-13'],
  ['04/13/2026', '2026-04-13'],
  ['04/04/2026', '2026-04-04'],
  ['20260309', '2026-03-09'],
  ['2026-0309', '2026-03-09'],
  ['9-Mar-26', '2026-03-09'],
  ['Mon Mar  9 14:02:11 UTC 2026', '2026-03-09'],
  ['March 2026', '2026-03'],
  ['2026-02-30', undefined],
  ['soon', undefined],
])('Date: %s', async (written, date) => {
  expect((await read(`# Tiles\n\nDate: ${written}\n`)).date?.value).toBe(date);
});

test.each([
  ['frontmatter', '---\ndate: 2026-03-01\n---\n# T 2026-01-01', '2026-02-02.md', '2026-03-01', 'frontmatter', 2],
  ['foreign frontmatter', '---\nk: v\ncreated: 2026-03-04\n---\n# T', '2026-03-t.md', '2026-03-04', 'frontmatter', 3],
  ['a name', '# T', 'run_2026_09_13.md', '2026-09-13', 'path', null],
  ['a compact name', '# T', 'sweep-20260913.md', '2026-09-13', 'path', null],
  ['a folder', '# T', '2026-09-13/sweep.md', '2026-09-13', 'path', null],
  ['nested folders', '# T', '2026/09/13/sweep.md', '2026-09-13', 'path', null],
  ['a month in a name', '# T\n\nThe plan of 2026-01-05 held.', '2026-07-sweep.md', '2026-07', 'path', null],
  ['the title', '# Sweep (2026-03-09)', 'a.md', '2026-03-09', 'title', 1],
  ['a comparison', '# T\n\nBefore and after fusion (2026-03-09):', 'a.md', '2026-03-09', 'text', 3],
  ['a bullet', '# T\n\n- Owner: me\n- **Date:** 2026-03-09', 'a.md', '2026-03-09', 'field', 4],
  ['a second line', '# T\n\nOwner: me\nDate: 2026-03-09', 'a.md', '2026-03-09', 'field', 4],
  ['a table', '# T\n\n| Key | Value |\n|--|--|\n| Date | 2026-03-09 |', 'a.md', '2026-03-09', 'table', 5],
  ['a Chinese field', '# T\n\n测试日期：2026年3月9日', 'a.md', '2026-03-09', 'field', 3],
  ['a French field', '# T\n\nDate : 9 mars 2026', 'a.md', '2026-03-09', 'field', 3],
  ['a status line', '# T\n\n**Status:** Accepted · 2026-03-09', 'a.md', '2026-03-09', 'field', 3],
  ['a lone day', '# T\n\nText.\n\n## Runs\n\nThe numbers are from 2026-03-09.', 'a.md', '2026-03-09', 'text', 7],
  ['a byline', '# T\n\n*9 March 2026*\n\nText.', 'a.md', '2026-03-09', 'text', 3],
  ['prose', '# T\n\nText.\n\n## Runs\n\nAll were measured on 2026-03-09.', 'a.md', '2026-03-09', 'text', 7],
])('a date from %s', async (_, text, path, value, source, line) => {
  expect((await read(text, path)).date).toEqual({ value, source, line });
});

test.each([
  '> Superseded on 2026-05-01.\n\nText.',
  'Follows `2026-03-01-tiles.md`.',
  'It has been slow since 2026-01-05.',
  'It took 20260309 cycles.',
  'Text.\n\n## A\n\nMeasured 2026-03-01.\n\n## B\n\nMeasured 2026-04-01.',
])('no date from: %s', async (text) => {
  expect((await read(`# T\n\n${text}`)).date).toBeNull();
});

test('a date that reads both ways is reported, and not used', async () => {
  const { date, diagnostics } = await read('# T\n\nDate: 03/04/2026');
  expect(date).toBeNull();
  expect(diagnostics).toMatchObject([{ rule: 'ambiguous-date', line: 3 }]);
  expect(diagnostics[0].message).toContain('2026-04-03 or 2026-03-04');
});

test("the language, or the name's month, settles such a date", async () => {
  const french = await read('# Essai\n\nDate : 03/04/2026\n\nOn garde le noyau et les tuiles pour une mesure.');
  const named = await read('# T\n\nDate: 03/04/2026', '2026-03-tiles.md');
  expect([french.date.value, named.date.value]).toEqual(['2026-04-03', '2026-03-04']);
  expect([...french.diagnostics, ...named.diagnostics]).toEqual([]);
});

test.each([
  ['2026/03-09-tiles.md', '# Tiles'],
  ['BENCH_MAR_9_2026.md', '# Tiles'],
  ['tiles-09mar2026.md', '# Tiles'],
  ['2026-Mar-09.md', '# Tiles'],
  ['v1.2026-03-09.md', '# Tiles'],
  ['a.md', '# Tiles\n\n*Updated 2026-03-09*'],
  ['a.md', '# Tiles\n\n작성일: 2026. 3. 9.'],
  ['a.md', '# Tiles\n\nDate: 2026–03–09'],
  ['a.md', '# Tiles\n\nDate: March 9 – April 2, 2026'],
  ['a.md', '# Tiles vs 2026-02-01\n\nMeasured on 2026-03-09.'],
  ['a.md', '# Tiles\n\nFollow-up to the 2026-02-01 run. Measured 2026-03-09.'],
  ['a.md', '# Tiles\n\nBuilt by rustc 1.90 (abc1234 2026-01-02).\n\nRun on 2026-03-09.'],
])('%s with %j is of 9 March', async (path, text) => expect((await read(text, path)).date?.value).toBe('2026-03-09'));
