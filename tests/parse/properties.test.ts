import fc from 'fast-check';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { expect, it } from 'vitest';
import { parseNote } from '../../src/parse/index.ts';
import { repairText } from '../../src/parse/repair/index.ts';
import { surveyTree } from '../../src/parse/survey.ts';
import { anyText, wellFormed } from './arbitraries.ts';
import { parse } from './support.ts';

const ORACLE = { plugins: [remarkParse, remarkGfm] };
const seeded = (numRuns: number) => ({ seed: 1, numRuns });

it('parses any text, into whole tables on lines of the file', async () => {
  const property = fc.asyncProperty(anyText, async (text) => {
    const { document, diagnostics, tables } = await parse(text);
    const lines = [...document.blocks, ...document.links, ...diagnostics].map(({ line }) => line);
    expect(lines.filter((line) => !(line >= 1 && line <= text.split(/\r|\n/).length))).toEqual([]);
    for (const { header, rows } of tables) for (const { cells } of rows) expect(cells).toHaveLength(header.length);
  });
  await fc.assert(property, seeded(1500));
});

it('repairs nothing in well-formed Markdown', async () => {
  const oracle = unified().use(ORACLE);
  const property = fc.property(wellFormed, (text) => {
    const draft = repairText(
      text,
      surveyTree(oracle.parse(text), (line) => line),
      false,
    );
    expect([draft.finish(), draft.repairs]).toEqual([null, []]);
  });
  await fc.assert(property, seeded(200));
});

it('loses no word of a damaged table', async () => {
  const piece = fc.constantFrom(
    '|',
    ' | ',
    ' | ',
    '\n',
    '\n| ',
    ' |\n',
    '\n|---|---|\n',
    '\t',
    '`',
    '\n\n',
    '\n- ',
    ' W ',
    ' W ',
    ' W ',
  );
  const property = fc.asyncProperty(fc.array(piece, { maxLength: 30, size: 'max' }), async (pieces) => {
    const text = `x${pieces.join('').replaceAll('``', '`')}`.replaceAll('``', '`');
    const { outline, grids } = await parse(text);
    const code = outline.some((block) => /^\d+ code/.test(block));
    fc.pre(!code);
    expect([...outline, ...grids].join().split('W').length).toBe(text.split('W').length);
  });
  await fc.assert(property, seeded(1000));
});

it('gives the same document as with remark-parse', async () => {
  const property = fc.asyncProperty(wellFormed, fc.boolean(), async (sound, damaged) => {
    const source = { path: 'a.md', text: damaged ? sound.replaceAll('\n\n', '\n') : sound };
    const withoutColumns = (result: unknown) =>
      JSON.parse(JSON.stringify(result, (key, value) => (key === 'position' ? value?.start.line : value)));
    expect(withoutColumns(await parseNote(source))).toEqual(withoutColumns(await parseNote(source, ORACLE)));
  });
  await fc.assert(property, seeded(200));
});
