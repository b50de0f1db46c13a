import { describe, expect, test } from 'vitest';
import { lines, parse } from './support.ts';

describe('tables from other tools', () => {
  test.each([
    [
      'a grid',
      [
        '+-----+----+',
        '| op  | ms |',
        '+=====+===:+',
        '| add | 2  |',
        '| wide|    |',
        '+-----+----+',
        '| mul | 3  |',
        '+-----+----+',
      ],
      ['2: op¦ms', '4: add wide¦2', '7: mul¦3'],
    ],
    ['Confluence', ['||op||ms||', '|add|2|', '||mul|3|'], ['1: op¦ms', '2: add¦2', '3: mul¦3']],
    [
      'a row that wraps with an indent',
      ['| ms | op |', '|--|--|', '| 2 | add(a,', '    b) |', '| 3 | mul(a, |', '| |    b) |', '| 4 | div |'],
      ['1: ms¦op', '3: 2¦add(a, b)', '5: 3¦mul(a, b)', '7: 4¦div'],
    ],
    [
      'full-width figures',
      ['| 项 | 值 |', '|--|--|', '| 甲 | －７．２５％ |', '| 乙 | 48，200 ms |', '| 丙 | 64，32 |'],
      ['1: 项¦值', '3: 甲¦-7.25%', '4: 乙¦48,200 ms', '5: 丙¦64，32'],
    ],
    ['garbled signs', ['| op | t |', '|--|--|', '| `Â±` | 7 Â± 1 Âµs |'], ['1: op¦t', '3: Â±¦7 ± 1 µs']],
    ['wikilinks', ['|op|ms|', '|--|--|', '|[[a|A]]|==2==|', '|[[b\\|B]]|3|'], ['1: op¦ms', '3: A¦2', '4: B¦3']],
  ])('%s', async (_, source, grid) => {
    const { grids, outline } = await parse(lines(...source));
    expect(grids).toEqual([grid]);
    expect(outline).toHaveLength(1);
  });

  test('columns aligned with no-break spaces', async () => {
    const { grids } = await parse(lines('op    ms', 'add   2.5').replaceAll(' ', '\u00a0'), 'a.txt');
    expect(grids).toEqual([['1: op¦ms', '2: add¦2.5']]);
  });

  test('a box in Markdown keeps its shape, and takes no anchor', async () => {
    const box = ['┌─────┬────┐', '│ op  │ ms │', '│ add │ 2  │', '└─────┴────┘'];
    const { outline, tables } = await parse(lines(...box));
    expect(outline[0]).toBe(`1 code ${box.join('\n')}`);
    expect(tables.filter(({ ordinal }) => ordinal > 0)).toEqual([]);
  });

  const STYLE = [
    '<style scoped>',
    '    .df th {',
    '        color: red;',
    '    }',
    '',
    '    .df td { top: 0 }',
    '</style>',
  ];

  test("a notebook's style sheet is left out, but not one in a fence", async () => {
    const { outline } = await parse(
      lines('<div>', ...STYLE, '<table><tr><th>op<th>ms<tr><td>a<td>2</table>', '</div>'),
    );
    expect(outline).toEqual(['9 table']);
    expect((await parse(lines('```html', ...STYLE, '```'))).outline).toEqual([`1 code ${STYLE.join('\n')}`]);
  });
});

describe('headings', () => {
  test("a custom id works beside GitHub's anchor, which no other markup moves", async () => {
    const { document } = await parse(lines('## Warm cache {#warm}', '## See [[a|b]] ==now==', '## Set {a, b}'));
    expect(document.blocks.map(({ text, anchor }) => `${text} #${anchor}`)).toEqual([
      'Warm cache #warm-cache-warm',
      'See b now #see-ab-now',
      'Set {a, b} #set-a-b',
    ]);
    expect(document.htmlAnchors).toEqual(['warm']);
  });

  test('one in a quote is marked', async () => {
    const { document } = await parse(lines('## Ours', '> ## Theirs'));
    expect(document.blocks.map(({ quoted }) => quoted)).toEqual([undefined, true]);
  });
});

test('wikilinks and embeds are links', async () => {
  const { document } = await parse(
    '[[v1.2 run]] [[a/b#Cold start|it]]\n[[#Top]] [[c#^x1]] ![[p.png|300]] ![[d]] `[[e]]`',
  );
  expect(
    document.links.map(({ kind, target, text, line, wiki }) => [kind, target, text, line, wiki].join('¦')),
  ).toEqual([
    'link¦v1.2 run.md¦v1.2 run¦1¦true',
    'link¦a/b.md#cold-start¦it¦1¦true',
    'link¦#top¦Top¦2¦true',
    'link¦c.md¦c¦2¦true',
    'image¦p.png¦¦2¦true',
    'link¦d.md¦d¦2¦true',
  ]);
});
