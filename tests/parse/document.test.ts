import { describe, expect, it } from 'vitest';
import { parseNote } from '../../src/parse/index.ts';
import { lines, parse } from './support.ts';

const TABLE = ['| op | ms |', '|---|---|', '| add | 2 |', ''];

describe('blocks', () => {
  it('lists them in reading order, with their lines', async () => {
    const { outline } = await parse(
      lines(
        '# T',
        '',
        '- a',
        '  > b',
        '',
        '> [!NOTE]',
        '> c',
        '',
        '<details>',
        '<summary>d</summary>',
        '',
        '```C,x',
        'e',
        '```',
        '',
        '</details>',
        '',
        '<div>',
        '',
        '<h2>f</h2>',
        'g',
        '</div>',
      ),
    );
    expect(outline).toEqual([
      '1 heading T',
      '3 item a',
      '4 quote b',
      '7 quote c',
      '10 paragraph d',
      '12 code e',
      '20 heading f',
      '21 paragraph g',
    ]);
  });

  it('gives the spans of marks', async () => {
    const { document } = await parse('**a `b`** ~~c~~ <b>d</b> <s>e</s>');
    expect(document.blocks[0]).toMatchObject({
      text: 'a b c d e',
      bold: [
        [0, 3],
        [6, 7],
      ],
      code: [[2, 3]],
      struck: [
        [4, 5],
        [8, 9],
      ],
    });
  });

  it.each([
    ['2*3*4 and 2**10 to 2**12', '2*3*4 and 2**10 to 2**12'],
    ['10<sup>-6</sup> s', '10⁻⁶ s'],
    ['a<br>b  \nc', 'a b\nc'],
    ['5[^n]\n\n[^n]: x', '5'],
    ['\u2e00 \uf7a4 ~1 <T> $x_1$', '\u2e00 \uf7a4 ~1 <T> x_1'],
  ])('reads %j as %j', async (markdown, text) => {
    expect((await parse(markdown)).document.blocks[0]).toMatchObject({ text });
  });

  it('breaks a cell at <br>', async () => {
    expect((await parse(lines('| a |', '|---|', '| 1<br/>2 |'))).tables[0]?.rows[0]?.cells).toEqual([{ text: '1\n2' }]);
  });
});

describe('anchors', () => {
  it("are GitHub's for headings, and count tables within each", async () => {
    const { document } = await parse(
      lines(
        ...TABLE,
        '# 1. `a_b()` — 速度 ~2×',
        ...TABLE,
        ...TABLE,
        '# Same',
        '# Same',
        ...TABLE,
        '# Same 1 table 1',
        '# CB size',
        '# 🎉',
      ),
    );
    expect(document.blocks.map((block) => 'anchor' in block && block.anchor)).toEqual([
      'table-1',
      '1-a_b--速度-2',
      '1-a_b--速度-2-table-1',
      '1-a_b--速度-2-table-2',
      'same',
      'same-1',
      'same-1-table-1-1',
      'same-1-table-1',
      'user-content-cb-size',
      'section',
    ]);
  });

  it('include those set in HTML', async () => {
    expect(
      (await parse('<a name="a"></a>\n\n<h2 id="b">x</h2>\n\ny <span id="cb-c">z</span>')).document.htmlAnchors,
    ).toEqual(['a', 'b', 'user-content-cb-c']);
  });
});

it('lists links and images of every spelling', async () => {
  const { document } = await parse(
    lines(
      'See [a](~a.md#x),',
      '[b][r] ![c](<c d.png>) <a href="e.md">e</a>',
      '',
      '| h |',
      '|---|',
      '| x [f](f.md) |',
      '',
      '<img src="g.png">',
      '',
      '[r]: b%20.md',
    ),
  );
  expect(document.links).toEqual([
    { kind: 'link', target: '~a.md#x', text: 'a', line: 1, block: 0, offset: 4 },
    { kind: 'link', target: 'b%20.md', text: 'b', line: 2, block: 0, offset: 7 },
    { kind: 'image', target: 'c d.png', text: 'c', line: 2, block: 0, offset: 9 },
    { kind: 'link', target: 'e.md', text: 'e', line: 2, block: 0, offset: 10 },
    { kind: 'link', target: 'f.md', text: 'f', line: 6, block: 1, offset: 2, cell: { row: 0, column: 0 } },
    { kind: 'image', target: 'g.png', text: '', line: 8, block: 2, offset: 0 },
  ]);
});

describe('hints', () => {
  const HINT = '<!-- cyclebook: { unit: GFLOP/s, noise: 2% } -->';

  it.each([
    ['straight above', [HINT, ...TABLE]],
    ['a blank line above', [HINT, '', ...TABLE]],
    ['at the end of a paragraph', [`Runs: ${HINT}`, '', ...TABLE]],
    ['on several lines', ['<!-- cyclebook:', 'unit: GFLOP/s', 'noise: 2%', '-->', ...TABLE]],
    ['in details', [`<details><summary>x</summary>${HINT}`, '', ...TABLE, '</details>']],
    ['above a fence', [HINT, '```', ...TABLE, '```']],
    ['above HTML', [HINT, '<table><caption>c</caption><tr><th>a<tr><td>1</table>']],
  ])('apply from %s', async (_, text) => {
    expect((await parse(lines(...text))).tables[0]?.hint).toEqual({ value: { unit: 'GFLOP/s', noise: '2%' }, line: 1 });
  });

  it.each([
    [[HINT, '', 'Text.', '', ...TABLE], 1, 'No table follows'],
    [[...TABLE, HINT], 5, 'No table follows'],
    [['<!-- cyclebook: { unit: [ } -->', ...TABLE], 1, 'not a YAML mapping'],
    [['<!-- cyclebook: { beter: lower } -->', ...TABLE], 1, 'Did you mean "better"?'],
    [['<!-- cyclebook:', 'better: faster', '-->', ...TABLE], 2, 'one of higher, lower'],
  ])('report %j', async (text, line, message) => {
    const { tables, diagnostics } = await parse(lines(...text));
    expect(tables[0]?.hint).toBeNull();
    expect(diagnostics).toMatchObject([{ rule: 'hint', line, message: expect.stringContaining(message) }]);
  });

  it('keep their valid keys, as written', async () => {
    expect(
      (await parse(lines('<!-- cyclebook: { chart: pie, baseline: 4.10 } -->', ...TABLE))).tables[0]?.hint?.value,
    ).toEqual({ baseline: '4.10' });
  });
});

describe('limits', () => {
  const table = (columns: number, rows: number) =>
    `${'|a'.repeat(columns)}|\n${'|-'.repeat(columns)}|\n${`${'|1'.repeat(columns)}|\n`.repeat(rows)}`;

  it.each(
    [
      ['bytes', 'é'.repeat(5_000_001), 1],
      ['rows', `\n${table(1, 20_001)}`, 2],
      ['rows', `\`\`\`\n${table(2, 20_001).replace('|-|-|', '|--|--|')}\`\`\``, 2],
      ['columns', table(201, 1), 1],
      ['columns', `${table(1, 1)}${'|1'.repeat(201)}`, 1],
      ['columns', '<table><tr><th colspan=999999999>a<tr><td>1</table>', 1],
      ['nest', `a\n\n${'>'.repeat(50_000)} b`, 3],
      ['nest', `${'- '.repeat(101)}a`, 1],
      ['nest', `${'*'.repeat(300)}a${'*'.repeat(300)}`, 1],
      ['nest', `${'<div>'.repeat(50_000)}</div>`, 1],
    ].map(([word, text, line]) => ({ word, text, line })),
  )('refuse too much: $word', async ({ word, text, line }) => {
    expect(await parseNote({ path: 'a.md', text })).toMatchObject({
      document: null,
      tree: null,
      diagnostics: [{ severity: 'error', rule: 'limit', line, message: expect.stringContaining(word) }],
    });
  });

  it('show the marks of a paragraph that has thousands as text, but not those of a long table or list', async () => {
    const { document, tables } = await parse(
      ['*a* '.repeat(5000), '- *a*\n'.repeat(5000), `|a|\n|-|\n${'|*a*|\n'.repeat(5000)}`].join('\n\n'),
    );
    expect(document.blocks[0]).toMatchObject({ text: expect.stringMatching(/^a a .* \*a\*$/) });
    expect(document.blocks.at(-2)).toMatchObject({ text: 'a' });
    expect(tables[0]?.rows.at(-1)?.cells).toEqual([{ text: 'a' }]);
  });

  it('keep deep YAML from the YAML parser', async () => {
    const { diagnostics } = await parse(lines('---', `a: ${'['.repeat(20_000)}`, '---'));
    expect(diagnostics).toMatchObject([{ line: 2, message: expect.stringContaining('nested too deeply') }]);
  });

  it('admit what is just within them', async () => {
    const { tables, outline } = await parse(`${table(1, 20_000)}\n${table(200, 1)}\n${'>'.repeat(100)} deep`);
    expect(tables.map(({ rows, header }) => [rows.length, header.length])).toEqual([
      [20_000, 1],
      [1, 200],
    ]);
    expect(outline.at(-1)).toContain('quote deep');
  });
});
