import { describe, expect, test } from 'vitest';
import { checkNotebook } from '../../src/check/index.ts';
import { loadFiles } from '../support/notebook.ts';

async function check(markdown) {
  const { notebook } = await loadFiles({ 'a.md': `# A\n\n${markdown}\n` });
  const { diagnostics, arithmetic } = checkNotebook(notebook, []);
  return {
    ...arithmetic,
    lines: diagnostics.map(({ line }) => line),
    messages: diagnostics.map(({ message }) => message),
  };
}

/** The header is on line 3, and the first row on line 5. */
const table = (header, ...rows) =>
  [header, header.replace(/[^|]+/g, '---'), ...rows].map((row) => `| ${row} |`).join('\n');

describe('prose', () => {
  test.each([
    ['The loop went 200,410 → 180,300 cycles (−10.0%).', '10.0', '14.0'],
    ['The loop went 200,410 → 180,300 cycles (+11.2%).', '11.2', '11.8'],
    ['It fell from 8.40 ms to 6.30 ms, a 25% drop.', '6.30', '5.30'],
    ['Now 1.20 s → 400 ms (3.0×).', '3.0×', '4.0×'],
    ['We are 1.33× faster than oneDNN (6.30 vs 8.40 ms).', '1.33', '1.53'],
    ['Ours 6.30 vs oneDNN 8.40 (1.33×).', '8.40', '9.40'],
    ['Occupancy rose 61.5% → 70.0% (+8.5%).', '8.5', '6.5'],
    ['That is 412 / 1650 = 25.0% of the tiles.', '412', '472'],
    ['It uses 412 of 1650 (25%).', '25%', '35%'],
    ['Le noyau passe de 8,40 ms à 6,30 ms (×1,33).', '1,33', '1,43'],
    ['耗时从8.40降到6.30 ms，减少25%。', '25%', '45%'],
  ])('%s is right, and wrong with %s as %s', async (text, from, to) => {
    expect(await check(text)).toMatchObject({ checked: 1, lines: [] });
    expect(await check(text.replace(from, to))).toMatchObject({ checked: 1, lines: [3] });
  });

  test.each(['3 → 2 ms (1.9×)', '9.00 → 5.40 ms (1.66×)', '~100 → 50.0 ms (2.05×)', '12,000 → 6,100 cycles (2.02×)'])(
    'rounding allows %s',
    async (text) => expect(await check(text)).toMatchObject({ checked: 1, lines: [] }),
  );

  test.each([
    'Against S26 it is 50.0 → 40.0 ms (1.73×).',
    'In f32 30.0 → 20.0 (vs last week), in f64 50.0 → 40.0 (1.73×).',
    'The pack went 50.0 → 40.0 ms (35% of the frame).',
    'It went 90.0 → 50.0 → 40.0 ms (2.25×).',
    'By threads: 1→950.5, 2→1830.2 (1.93×).',
    'The gap shrinks −14% (8B→14B).',
    'It went 50.0 → 40.0 ms (2–3×).',
    'There were 13 calls / 122 ms = 0.2% of the run.',
  ])('%s cannot be checked', async (text) => {
    expect(await check(text)).toMatchObject({ checked: 0, unchecked: 1, lines: [] });
  });

  test('struck text and code blocks are passed over', async () => {
    expect(await check('~~50.0 → 40.0 ms (3×)~~\n\n```\n50.0 → 40.0 ms (3×)\n```')).toMatchObject({
      checked: 0,
      unchecked: 0,
    });
  });

  test('the warning is on the line of the figure, and gives both conventions', async () => {
    expect(await check('It went\n50.0 → 40.0 ms (−35%).')).toMatchObject({
      lines: [4],
      messages: [expect.stringContaining('−35% does not follow from 50.0 and 40.0 ms, which give 20% or 25%.')],
    });
  });
});

describe('tables', () => {
  const twins = table(
    'Batch | Before | After | Improvement',
    '1 | 4,200,300 cycles / 2.800200 ms | 4,160,100 / 2.773400 ms | 0.96%',
    '2 | 7,500,600 cycles / 5.000400 ms | 7,380,900 / 4.920600 ms | 1.60%',
  );
  const ladder = table(
    'Variant | Time (ms) | Speed-up',
    'naive | 96.40 | 1.00×',
    'tiled | 41.27 | 2.34×',
    'packed | 30.15 | 3.20×',
    'unrolled | 22.86 | 4.22×',
  );
  const rivals = table(
    'Kernel | ours (ms) | theirs (ms) | ratio',
    'fir | 4.212 | 9.871 | 2.34×',
    'conv | 7.730 | 5.104 | 0.66×',
    'gemm | 15.48 | 17.02 | 1.10×',
  );
  const across = table(
    'Metric | before | after | change',
    'time (ms) | 8.40 | 6.30 | −25.0%',
    'tok/s | 119.0 | 158.7 | +33.4%',
  );

  test.each([
    ['a percentage', twins, '0.96%', '0.76%', 5],
    ['cycles whose time still fits', twins, '7,380,900', '7,280,900', 6],
    ['a time whose cycles still fit', twins, '2.773400', '2.783400', 5],
    ['a ratio to the first row', ladder, '3.20×', '3.70×', 7],
    ['a ratio of two columns', rivals, '5.104', '6.104', 6],
    ['a metric in each row', across, '158.7', '168.7', 6],
    [
      'a single row',
      table('Case | before (ms) | after (ms) | change', 'fir | 8.40 | 6.30 | −25.0%'),
      '25.0',
      '28.0',
      5,
    ],
    ['a change within a cell', table('Case | Time', 'fir | 8.40 → 6.30 ms (−25.0%)'), '25.0', '28.0', 5],
  ])('a changed digit in %s is caught', async (_, markdown, from, to, line) => {
    expect(await check(markdown)).toMatchObject({ unchecked: 0, lines: [] });
    expect(await check(markdown.replace(from, to))).toMatchObject({ lines: [line] });
  });

  test('a cell that lists results by setting is no calculation', async () => {
    expect((await check(table('Check | Result', 'sweep | 0.5 → 1.00× · 4 → 1.80× · 16 → 2.70×'))).lines).toEqual([]);
  });

  test.each([
    ['a column that no operands explain', rivals.replace(/\d\.\d\d×/g, '7.77×')],
    ['a row compared with another row', `${ladder}\n| fused | 20.11 | 1.14× |`],
    ['a ratio quoted from an earlier session', `${rivals}\n| fft | 3.000 | 6.000 | 3.10× → 2.00× |`],
    [
      'a list of ratios to a rival that is not shown',
      table(
        'Model | host | device | vs rival',
        'a | 48.0 / 80.1 / 117.0 | 60.2 / 115.0 / 250.4 | 0.62× / 0.68× / 0.35×',
        'b | 30.0 / 50.5 / 90.0 | 45.1 / 70.3 / 140.8 | 0.81× / 0.50× / 0.29×',
      ),
    ],
    ['a median of paired ratios', rivals.replace('ratio', 'paired ratio').replace('1.10×', '1.15×')],
    ['a cell that names its baseline', `${rivals}\n| fft | 3.000 | 6.000 | 1.21× vs FFTW |`],
  ])('%s is counted, not reported', async (_, markdown) => {
    const { lines, unchecked } = await check(markdown);
    expect(lines).toEqual([]);
    expect(unchecked).toBeGreaterThan(0);
  });
});
