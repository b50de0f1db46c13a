import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lines, parse } from './support.ts';

/** Tables that are read from a code block repeat its words, and have tests of their own. */
async function text(...parts) {
  const note = await parse(lines(...parts), 'run.txt');
  return { ...note, grids: note.grids.filter((_, at) => !note.tables[at].source) };
}
const breaksIn = ({ tree }) => JSON.stringify(tree).split('"type":"break"').length - 1;

describe('tables in a text file', () => {
  test.each([
    [
      'aligned with spaces',
      ['Runs:', 'kernel     time (ms)', 'naive fir      96.40', 'tiled         ~41 ms', 'Done.'],
      ['2: kernel¦time (ms)', '3: naive fir¦96.40', '4: tiled¦~41 ms'],
    ],
    [
      'with a rule under a header of sizes',
      ['op    512   1024', '---   ---   ----', 'add   2.5    5.1'],
      ['1: op¦512¦1024', '3: add¦2.5¦5.1'],
    ],
    ['with one long rule', ['op    ms', '--------', 'add   2.5'], ['1: op¦ms', '3: add¦2.5']],
    [
      'boxed',
      ['+-----+----+', '| op  | ms |', '+=====+====+', '| add | 2  |', '+-----+----+', '| mul | 3  |', '+-----+----+'],
      ['2: op¦ms', '4: add¦2', '6: mul¦3'],
    ],
    [
      'drawn with box characters',
      ['┌─────┬────┐', '│ op  │ ms │', '├─────┼────┤', '│ add │ 2  │', '└─────┴────┘'],
      ['2: op¦ms', '4: add¦2'],
    ],
  ])('%s', async (_, source, grid) => {
    const { grids, outline } = await text(...source);
    expect(grids).toEqual([grid]);
    expect(outline.join()).not.toMatch(/---|─/);
  });

  test.each([
    ['a missing cell', ['op    before   after', 'add      2.5     2.1', 'mul              3.0']],
    ['no header', ['threads      8', 'size      1024', 'time       3.5']],
    ['cells that do not line up', ['op   before   after', 'a long name   2.5   2.1']],
    ['counters', ['1,234,567      cycles', '  234,567      loads   # 0.19 a cycle']],
    ['a diagram', ['+------+', '| core |', '+------+']],
  ])('lines with %s are shown as written', async (_, source) => {
    const { grids, outline } = await text(...source);
    expect({ grids, outline }).toEqual({ grids: [], outline: [`1 code ${source.join('\n')}`] });
  });

  test('two spaces after a sentence make no columns', async () => {
    const { outline } = await text('# A', '', 'It ran.  Then it stopped', 'at once.  12 runs were lost.');
    expect(outline).toEqual(['1 heading A', expect.stringMatching(/^3 paragraph/)]);
  });

  test('a Markdown file keeps to Markdown', async () => {
    expect(await parse(lines('Sweep', 'op    ms', 'add   2.5'))).toMatchObject({ grids: [], reports: [] });
  });
});

describe('lines in a text file', () => {
  const wrapped = ['The packing loop now keeps its stride in a register, which saves', 'one load a panel.'];

  test('short ones stay apart, and the first is the title', async () => {
    const note = await text('Tile sweep', 'Date: 2026-03-02', 'Machine: EPYC 7763', '', ...wrapped);
    expect(note.outline.slice(0, 2)).toEqual([
      '1 heading Tile sweep',
      '2 paragraph Date: 2026-03-02\nMachine: EPYC 7763',
    ]);
    expect(breaksIn(note)).toBe(1);
  });

  test('an underlined heading stays one', async () => {
    expect((await text('Sweep', '=====', 'It ran.')).outline).toEqual(['1 heading Sweep', '3 paragraph It ran.']);
  });

  test('a file that opens with a # heading is Markdown', async () => {
    expect(breaksIn(await text('# Sweep', '', 'one', 'two'))).toBe(0);
  });

  test('no word is lost, whatever the layout', async () => {
    const line = fc.constantFrom(
      '',
      'op    ms',
      'add   2.5',
      'mul   3   4',
      '---   ---',
      '+---+---+',
      '| k | 7 |',
      'word',
    );
    const count = (source) => source.match(/op|add|mul|k|word/g)?.length ?? 0;
    await fc.assert(
      fc.asyncProperty(fc.array(line, { maxLength: 8 }), async (source) => {
        const { grids, document } = await text(...source);
        expect(count([...grids.flat(), ...document.blocks.map((block) => block.text)].join(' '))).toBe(
          count(source.join(' ')),
        );
      }),
      { seed: 7, numRuns: 300 },
    );
  });
});
