import { Resvg } from '@resvg/resvg-js';
import { expect, test } from 'vitest';
import { cardContent } from '../../../src/render/share/card-content.ts';
import { cardSvg } from '../../../src/render/share/card.ts';
import { drawable, fontFiles, textWidth } from '../../../src/render/share/font.ts';
import { wrap } from '../../../src/render/share/lines.ts';
import { rasterize } from '../../../src/render/share/paint.ts';
import { drawn, noteWith, pairs } from './fixtures.ts';

async function cardOf(files) {
  const { notebook, note, charts } = await drawn(files);
  return cardSvg(cardContent(notebook, note, charts[0] ?? null));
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

const pixelsOf = (svg) => new Resvg(svg, { font: { loadSystemFonts: false, fontFiles: fontFiles() } }).render().pixels;

test.each([
  ['plain', '<text x="20" y="50" font-size="40" font-weight="700" fill="#2b55b8">gemm &lt;8&gt; µs</text>'],
  [
    'inherited',
    '<g transform="translate(90,10) scale(2)" fill="#1c2026" text-anchor="end"><text x="80" y="30">conv 25</text></g>',
  ],
  [
    "a chart's",
    '<g transform="translate(30 20) scale(1.5)"><svg width="100" height="40" viewBox="0 0 100 40"><rect y="5" width="50" height="9" fill="#2b55b8"/><text x="55" y="14" fill="#1c2026">25 ms</text></svg></g>',
  ],
  ['turned', '<text transform="rotate(10)" x="20" y="40" font-size="30" fill="#1c2026">gemm</text>'],
  ['right-to-left', '<text x="20" y="50" font-size="40" fill="#1c2026">שלום</text>'],
  [
    'over 256 colours and',
    Array.from(
      { length: 300 },
      (_, x) => `<rect x="${x}" width="1" height="9" fill="rgb(${x >> 1},${x % 2},9)"/>`,
    ).join('') + '<text x="20" y="60" font-size="40" fill="#1c2026">gemm</text>',
  ],
])('a picture with %s text is the one that resvg alone would draw', async (_, body) => {
  const framed = (inner) =>
    `<svg xmlns="http://www.w3.org/2000/svg" width="300" height="100" font-family="Arimo" font-size="12"><rect width="300" height="100" fill="#ffffff"/>${inner}</svg>`;
  const png = Buffer.from(await rasterize(framed(body))).toString('base64');
  const [expected, ...others] = [body, `<image width="300" height="100" href="data:image/png;base64,${png}"/>`, ''].map(
    (inner) => pixelsOf(framed(inner)),
  );
  const [ours, blank] = others.map(
    (pixels) => pixels.filter((value, at) => Math.abs(value - expected[at]) > 80).length,
  );
  expect(ours).toBeLessThan(blank / 50);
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
