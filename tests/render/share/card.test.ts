import { expect, test } from 'vitest';
import { cardSvg, rasterize } from '../../../src/render/share/card.ts';
import { drawable, textWidth } from '../../../src/render/share/font.ts';
import { wrap } from '../../../src/render/share/lines.ts';
import { drawn, noteWith, pairs } from './fixtures.ts';

async function cardOf(files) {
  const { notebook, note, charts } = await drawn(files);
  return cardSvg(notebook, note, charts[0] ?? null);
}

const wordsOf = (svg) => svg.replace(/<[^>]*>/g, ' ').replace(/\s+/g, ' ');

test('a card is a PNG of 1200 × 630 with the title, the facts and the first chart', async () => {
  const svg = await cardOf({
    'a.md': noteWith('title: Tiles <&> 🚀\nmachine: M1\ndate: 2026-03-02', pairs('gemm | 10 | 8', 'conv | 20 | 25')),
  });
  expect(wordsOf(svg)).toMatch(/Tiles &lt;&amp;&gt; .*gemm.*2026-03-02 · M1/);
  expect(svg).not.toMatch(/var\(|🚀/u);

  const png = Buffer.from(await rasterize(svg));
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(['PNG', 1200, 630]);
  expect(png.equals(await rasterize(svg))).toBe(true);
  // A font that fails to load leaves the text out, and says nothing.
  for (const word of ['Tiles', '>gemm'])
    expect(png.equals(await rasterize(svg.replaceAll(word, `${word}x`)))).toBe(false);
});

test('a title that the font lacks yields to the file name, and such a chart is left out', async () => {
  const words = wordsOf(
    await cardOf({ '2026-03-02-wider-tiles.md': `# 更宽的分块\n\n${pairs('矩阵 | 10 | 8', '卷积 | 20 | 25')}` }),
  );
  expect(words).toContain('Wider tiles');
  expect(words).not.toMatch(/\p{sc=Han}|25/u);
  expect(drawable(words)).toBe(words);
});

test('a correction takes the place of the outcome', async () => {
  const files = {
    'a.md': noteWith('session: S1\noutcome: improved', '# A'),
    'b.md': noteWith('session: S2\ncorrects: S1', '# B'),
  };
  const words = wordsOf(await cardOf(files));
  expect(words).toContain('Corrected by S2');
  expect(words).not.toContain('Improved');
});

test.each(['word '.repeat(80), 'W'.repeat(200), `short ${'kernel_name_'.repeat(20)}`])(
  'long text stays within its box: %#',
  (text) => {
    const { lines, whole } = wrap(text, { size: 40, weight: 700, width: 500, lines: 3 });
    expect([lines.length, whole, lines[2].at(-1)]).toEqual([3, false, '…']);
    expect(Math.max(...lines.map((line) => textWidth(line, 40, 700)))).toBeLessThanOrEqual(500);
  },
);
