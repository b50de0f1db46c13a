import { describe, expect, test } from 'vitest';
import { lines, parse } from './support.ts';

const BODY = ['| fft | 4.25 | 3.5 |', '| sort | 8.75 | 6.5 |'];
const RULE = '|---|---|---|';

async function read(...source: string[]) {
  const { tables } = await parse(lines(...source));
  expect(tables).toHaveLength(1);
  const [{ header, caption, rows }] = tables;
  return { header: header.map(({ text }) => text).join('¦'), caption, labels: rows.map(({ cells }) => cells[0].text) };
}

describe('a header of several rows', () => {
  test.each([
    [['| Cold runs | | |', RULE, '| op | old | new |'], 'op¦old¦new', 'Cold runs'],
    [['| Cold | Cold | Cold |', RULE, '| op | old | new |'], 'op¦old¦new', 'Cold'],
    [['| ms by width | | |', RULE, '| op | 16 | 64 |'], 'op¦16¦64', 'ms by width'],
    [['| Wall (s) | | |', RULE, '| workers | 2 | 8 |'], '¦workers=2¦workers=8', 'Wall (s)'],
    [['| op | Wall (s) | Wall (s) |', RULE, '| lanes | 2 | 8 |'], 'op¦lanes=2 (s)¦lanes=8 (s)', 'Wall (s)'],
    [['| op | Wall (s) | |', RULE, '| | old | new |'], 'op¦Wall old (s)¦Wall new (s)'],
    [['| | Wall | Wall |', '| op | old | new |', RULE], 'op¦Wall old¦Wall new'],
    [['| suite | x86 | arm |', '| op | gcc | clang |', RULE], 'suite op¦x86 gcc¦arm clang'],
    [['| op | old | new |', RULE, '| | (µs) | [µs] |'], 'op¦old (µs)¦new (µs)'],
    [['| op | time | rate |', RULE, '| unit | ms | MB/s |'], 'op¦time (ms)¦rate (MB/s)'],
    [['| | | |', RULE, '| op | old | new |'], 'op¦old¦new'],
    [
      ['| Cold | | |', RULE, '| op | Wall | |', '| | old | new |', '| | ms | ms |'],
      'op¦Wall old (ms)¦Wall new (ms)',
      'Cold',
    ],
  ])('%j is one header', async (head, header, caption = undefined) => {
    expect(await read(...head, ...BODY)).toEqual({ header, caption, labels: ['fft', 'sort'] });
  });

  test.each([
    ['in HTML', ['<table><tr><th colspan=3>Cold<tr><td>op<td>old<td>new<tr><td>fft<td>4.25<td>3.5</table>']],
    ['in bold', ['| Cold | | |', RULE, '| **op** | **old** | **new** |', BODY[0]]],
  ])('may be %s', async (_, source) => {
    expect(await read(...source)).toEqual({ header: 'op¦old¦new', caption: 'Cold', labels: ['fft'] });
  });

  test.each([
    ['missing results', ['| op | ms | ms |', RULE, '| scan | n/a | OOM |', ...BODY]],
    ['words under a full header', ['| op | old | new |', RULE, '| scan | baseline | same |', ...BODY]],
    ['whole numbers', ['| op | | |', RULE, '| scan | 2 | 8 |', '| fft | 3 | 9 |']],
    ['round results', ['| op | ms | ms |', RULE, '| scan | 2 | 8 |', ...BODY]],
    ['a list of facts', ['| | |', '|-|-|', '| scan | Zen |', '| Cores | 16 |', '| RAM | 64 GB |']],
    ['a bold winner', ['| op | ms | ms |', RULE, '| **scan** | **2.5** | **1.5** |', ...BODY]],
  ])('leaves a first row of %s in the body', async (_, source) => {
    expect((await read(...source)).labels[0]).toBe('scan');
  });

  test('counts the rows of links from the body', async () => {
    const { document } = await parse(
      lines('| [t](t.md) | | |', RULE, '| op | old | [new](n.md) |', '| [a](a.md) | 1 | 2 |'),
    );
    expect(document.links.map(({ cell }) => cell?.row)).toEqual([-1, -1, 0]);
  });
});
