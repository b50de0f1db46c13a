import { describe, expect, it } from 'vitest';
import { lines, parse } from './support.ts';

describe('damaged tables', () => {
  it.each([
    ['under a list item', ['- runs', '| op | ms |', '|---|---|', '| add | 2 |'], [['2: op¦ms', '4: add¦2']], [2]],
    [
      'under a quoted list item',
      ['> - runs', '> | op | ms |', '> |---|---|', '> | add | 2 |'],
      [['2: op¦ms', '4: add¦2']],
      [2],
    ],
    [
      'indented under a paragraph',
      ['Runs:', '      | op | ms |', '      |---|---|', '      | add | 2 |'],
      [['2: op¦ms', '4: add¦2']],
      [2],
    ],
    [
      'with text between two',
      ['| op | ms |', '|---|---|', '| add | 2 |', 'Then again:', '| op | µs |', '|---|---|', '| mul | 3 |', 'Done.'],
      [
        ['1: op¦ms', '3: add¦2'],
        ['5: op¦µs', '7: mul¦3'],
      ],
      [4, 5, 8],
    ],
    [
      'above a sentence that holds a pipe',
      ['| op | ms |', '|---|---|', '| add | 2 |', 'Run it as bench | tee log.'],
      [['1: op¦ms', '3: add¦2']],
      [4],
    ],
    [
      'with nothing between two',
      ['| op | ms |', '|---|---|', '| add | 2 |', '| op | kB |', '|---|---|', '| mul | 3 |'],
      [
        ['1: op¦ms', '3: add¦2'],
        ['4: op¦kB', '6: mul¦3'],
      ],
      [4],
    ],
    [
      'with a wrapped last cell',
      ['| op | ms | log |', '|---|---|---|', '| add | 2 |', 'a.txt |', '| mul | 3 | b.txt |'],
      [['1: op¦ms¦log', '3: add¦2¦a.txt', '5: mul¦3¦b.txt']],
      [3],
    ],
    [
      'with a cell wrapped twice',
      ['| op | note | ms |', '|---|---|---|', '| add | one', 'two', 'three | 2 |'],
      [['1: op¦note¦ms', '3: add¦one two three¦2']],
      [3],
    ],
    [
      'with an unindented row',
      ['- runs', '', '  | op | ms |', '  |---|---|', '| add | 2 |'],
      [['3: op¦ms', '5: add¦2']],
      [5],
    ],
    [
      'straight under a summary',
      ['<details><summary>Runs</summary>', '| op | ms |', '|---|---|', '| add | 2 |', '</details>'],
      [['2: op¦ms', '4: add¦2']],
      [2],
    ],
    ['with no delimiter', ['| op | 512 |', '| add | 2 |'], [['1: op¦512', '2: add¦2']], [1]],
    [
      'with no delimiter or outer pipes',
      ['op | ms', 'add | 2', 'mul | 3'],
      [['1: op¦ms', '2: add¦2', '3: mul¦3']],
      [1],
    ],
    ['with no header', ['| add | 2.5 ms |', '| mul | 3 ms |'], [['1: ¦', '1: add¦2.5 ms', '2: mul¦3 ms']], [1]],
    [
      'with a short delimiter',
      ['| op | n | ms |', '|---|--:|', '| add | 8 | 2 |'],
      [['1: op¦n¦ms', '3: add¦8¦2']],
      [2],
    ],
    ['with a long delimiter', ['| op | ms |', '|---|---|---|', '| add | 2 |'], [['1: op¦ms', '3: add¦2']], [2]],
    ['with bare dashes', ['| op | ms |', '---', '| add | 2 |'], [['1: op¦ms', '3: add¦2']], [2]],
    ['with long dashes', ['| op | ms |', '|—|—|', '| add | 2 |'], [['1: op¦ms', '3: add¦2']], [2]],
    ['with plus signs', ['op | ms', '---+---', 'add | 2'], [['1: op¦ms', '3: add¦2']], [2]],
    [
      'with blank lines',
      ['| op | ms |', '', '|---|---|', '', '| add | 2 |', '', '| mul | 3 |'],
      [['1: op¦ms', '5: add¦2', '7: mul¦3']],
      [3, 5, 7],
    ],
    [
      'with a pipe in code',
      ['| mode | n | ms |', '|---|---|---|', '| `mode=a|b` | 64 | 2.5 |'],
      [['1: mode¦n¦ms', '3: mode=a|b¦64¦2.5']],
      [3],
    ],
    [
      'with a pipe in code and a cell missing',
      ['| mode | n | ms |', '|---|---|---|', '| `a|b` | 64 |'],
      [['1: mode¦n¦ms', '3: a|b¦64¦']],
      [3],
    ],
    [
      'with bars in the header',
      ['| op | max |err| |', '|---|---|', '| add | 2 |'],
      [['1: op¦max |err|', '3: add¦2']],
      [1],
    ],
    [
      'with a cell too many',
      ['| op | ms |', '|---|---|', '| add | 2 | warm |', '| mul | 3 |'],
      [['1: op¦ms¦', '3: add¦2¦warm', '4: mul¦3¦']],
      [3],
    ],
    ['of tabs', ['Runs:', 'op\tms', 'a|b\t2', 'mul\t3', 'Done.'], [['2: op¦ms', '3: a|b¦2', '4: mul¦3']], [2, 5]],
    [
      'of tabs with a blank corner',
      ['Runs:', '', '\told\tnew', 'add\t2\t1', 'mul\t4\t3'],
      [['3: ¦old¦new', '4: add¦2¦1', '5: mul¦4¦3']],
      [3],
    ],
    [
      'in a fence',
      ['```', 'run 1', '| op | ms |', '|:--|--:|', '| `add` | 2 |', '```'],
      [['3: op¦ms', '5: add¦2']],
      [3],
    ],
    [
      'in a fence, boxed',
      ['```text', '+----+----+', '| op | ms |', '+----+----+', '| a  | 2  |', '+----+----+', '```'],
      [['3: op¦ms', '5: a¦2']],
      [3],
    ],
    [
      'in an indented block',
      ['Runs:', '', '    | op | ms |', '    |----|----|', '    | a  | 2  |'],
      [['3: op¦ms', '5: a¦2']],
      [3],
    ],
    [
      'in HTML',
      ['Runs:', '', '<table>', '<tr><th>op<th>ms', '<tr><td>add</td><td> <b>2</b> </td></tr>', '</table>'],
      [['4: op¦ms', '5: add¦2']],
      [4],
    ],
    [
      'in HTML, with spans',
      [
        '<table>',
        '<tr><th rowspan=2>op<th colspan=2>ms',
        '<tr><th>old<th>new',
        '<tr><td rowspan=2>add<td colspan=2>2',
        '<tr><td>3<td>4',
        '</table>',
      ],
      [['2: op¦ms old¦ms new', '4: add¦2¦', '5: add¦3¦4']],
      [2],
    ],
    [
      'in HTML, with Markdown inside',
      ['<table><tr><th>op<th>ms', '<tr><td>', '', '`add`', '', '</td><td>2</td></tr>', '<tr><td>mul<td>3</table>'],
      [['1: op¦ms', '2: add¦2', '7: mul¦3']],
      [1],
    ],
  ])('reads a table %s', async (_, text, grids, reported) => {
    const result = await parse(lines(...text));
    expect(result.grids).toEqual(grids);
    expect(result.reports).toEqual(reported.map((line) => `${line} repair`));
  });

  it('keeps the lines of all that follows a repair', async () => {
    const { outline, document } = await parse(
      lines('---', 'title: T', '---', '| a | b |', '| c | 1 |', 'See', '[x](x.md).', '', '## End'),
    );
    expect(outline).toEqual(['4 table', '6 paragraph See\nx.', '9 heading End']);
    expect(document.links[0]?.line).toBe(7);
  });

  it.each([
    ['a pipeline in prose', ['Run cat a | wc', 'and cat b | wc']],
    ['facts between pipes', ['Date: 3 May | Box: A', 'Runs: 3 | 5 warm', 'Size: 4 | 8 cold']],
    ['a heading with a pipe', ['Old | new', '---', 'Text']],
    ['a table in a Markdown fence', ['```md', '| a | b |', '|---|---|', '| 1 | 2 |', '```']],
    ['a diagram', ['```', '+-----+-----+', '| cpu | gpu |', '+-----+-----+', '| ram | hbm |', '+-----+-----+', '```']],
    ['a comment', ['<!--', '| a | b |', '|---|---|', '| 1 | 2 |', '-->']],
    ['a log', ['```', '| step: 1 | loss: 0.5 |', '| 2 | 0.4 |', '| 3 | 0.3 |', '```']],
    ['prose aligned by tabs', ['Host:\talpha', 'Owner:\tbeta']],
    ['code indented by tabs', ['Code:', '', '\tadd\tr1, r2', '\tmov\t4, r3', '\tsub\t8, r3']],
    [
      'an HTML table that lays out code',
      ['<table><tr><th>old</th></tr><tr><td>', '', '```c', 'x++;', '```', '', '</td></tr></table>'],
    ],
  ])('finds no table in %s', async (_, text) => {
    expect(await parse(lines(...text))).toMatchObject({ grids: [], reports: [] });
  });

  it.each([
    ['stray backticks', ['| key | name |', '|---|---|', '| ` | tick ` |'], '3: `¦tick `'],
    ['an escaped pipe', ['| a | b |', '|---|---|', '| `x\\|y` | 2 |'], '3: x|y¦2'],
    ['a row of dashes', ['| a | b |', '|---|---|', '| x | y |', '| - | - |'], '4: -¦-'],
    ['a list marker before it', ['- | a | b |', '  |---|---|', '  | x | 1 |', '  | y | 2 |'], '4: y¦2'],
    ['a short row', ['| a | b |', '|---|---|', '| x |'], '3: x¦'],
    ['a list after it', ['| a | b |', '|---|---|', '| x | 1 |', '- one | two'], '3: x¦1'],
    ['a paragraph straight above', ['Runs:', '| a | b |', '|---|---|', '| x | 1 |'], '4: x¦1'],
  ])('leaves a sound table with %s alone', async (_, text, lastRow) => {
    const { grids, reports } = await parse(lines(...text));
    expect(grids.map((grid) => grid.at(-1))).toEqual([lastRow]);
    expect(reports).toEqual([]);
  });
});

describe('pasted text', () => {
  const long = `The loop was measured ${'again and '.repeat(22)}again.`;

  it('restores headings that end in a permalink, and a paragraph for each line', async () => {
    const { outline, document, reports } = await parse(
      lines('trial 4 #', 'method #', 'one run.', '- flags:', '-O2 only.', 'then more.', 'result #', 'none.'),
    );
    expect(outline).toEqual([
      '1 heading trial 4',
      '2 heading method',
      '3 paragraph one run.',
      '4 item flags:\n-O2 only.',
      '6 paragraph then more.',
      '7 heading result',
      '8 paragraph none.',
    ]);
    expect(document.blocks.flatMap((block) => (block.kind === 'heading' ? block.depth : []))).toEqual([1, 2, 2]);
    expect(reports).toEqual(['1 repair', '1 repair', '2 repair', '7 repair']);
  });

  it('reads a no-break space after a marker as a space, but not in code', async () => {
    const { outline, reports, grids } = await parse(
      lines('#_Title', '-_4_ms', '```', '#_x', '```', '|_a_|_b_|', '|_---_|_---_|', '|_c_|_1_|').replaceAll(
        '_',
        '\u00a0',
      ),
    );
    expect(outline).toEqual(['1 heading Title', '2 item 4\u00a0ms', '3 code #\u00a0x', '6 table']);
    expect(grids).toEqual([['6: a¦b', '8: c¦1']]);
    expect(reports).toEqual(['1 repair', '2 repair', '6 repair']);
  });

  it('resumes a numbered list after a paragraph', async () => {
    const { outline } = await parse(lines(long, '1. First try:', long, '2. Second try.'));
    expect(outline.map((block) => block.split(' ', 2).join(' '))).toEqual([
      '1 paragraph',
      '2 item',
      '3 paragraph',
      '4 item',
    ]);
  });

  it('finds the title and the headings that have no mark', async () => {
    const { outline } = await parse(lines('Wider tiles', long, 'What is left', long, 'Thanks'));
    expect(outline.map((block) => block.slice(0, 22))).toEqual([
      '1 heading Wider tiles',
      '2 paragraph The loop w',
      '3 heading What is left',
      '4 paragraph The loop w',
      '5 paragraph Thanks',
    ]);
  });

  it.each([
    ['wrapped prose', ['One line', 'of a wrapped', 'paragraph that', 'ends here.']],
    ['a note with real headings', ['# Title', long, 'use the #', 'sign or the #', long]],
    ['a list of long items', ['Findings:', `- ${long}`, `- ${long}`, `- ${long}`]],
    ['one line that ends in a hash', ['Comments start with', 'the sign #']],
  ])('leaves %s alone', async (_, text) => {
    expect((await parse(lines(...text))).reports).toEqual([]);
  });
});
