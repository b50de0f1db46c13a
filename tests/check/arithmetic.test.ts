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
    ["Ours 6.30 vs S25's 8.40 (1.33×).", '8.40', '9.40'],
    ['It went 8.40 → 6.30 ms -- a 25% drop.', '25%', '35%'],
    ['吞吐是 840.0→630.0 tok/s，退化 25%。', '25%', '45%'],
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
    'It scales as N=256→512 (3.10×).',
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
    [
      'a term that is 0 in every other row',
      table(
        'Loop | FMAs | loads | stores | FMA:mem ratio',
        'a | 1281 | 161 | 0 | 7.96',
        'b | 1283 | 321 | 0 | 4.00',
        'c | 1927 | 323 | 0 | 5.97',
        'd | 1441 | 963 | 161 | 1.28',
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

describe('one change told twice in a row', () => {
  const busy = table(
    'Kernel | Cycles before → after | Utilization before → after',
    'fir | 20,410 → 19,230 | 61.0% → 64.7%',
    'conv | 31,870 → 28,440 | 55.2% → 61.9%',
    'gemm | 12,630 → 12,110 | 80.4% → 83.9%',
    'fft | 44,150 → 36,720 | 38.5% → 46.3%',
  );
  const clocked = table(
    'Batch | Before | After',
    '1 | 4,200,315 cycles / 2.800210 ms | 4,160,115 / 2.773410 ms',
    '2 | 7,500,615 cycles / 5.000410 ms | 7,380,915 / 4.920610 ms',
  );

  test.each([
    [busy, '28,440', '28,940', 6],
    [busy, '83.9%', '84.9%', 7],
    [clocked, '7,380,915', '7,380,815', 6],
  ])('a changed digit is caught with no ratio stated (%#)', async (markdown, from, to, line) => {
    expect((await check(markdown)).lines).toEqual([]);
    expect(await check(markdown.replace(from, to))).toMatchObject({
      lines: [line],
      messages: [expect.stringContaining(to)],
    });
  });

  test.each([
    ['two rows differ', busy.replace('64.7', '70.7').replace('83.9', '89.9')],
    ['too few rows agree', busy.replace('64.7', '70.7').replace(/\n.*fft.*/, '')],
    ['the miss is near rounding', busy.replace('83.9', '84.0')],
  ])('nothing is reported when %s', async (_, markdown) => expect((await check(markdown)).lines).toEqual([]));
});

describe('a sentence about a row of the table above', () => {
  const rows = table('Type | Old cycles | New cycles', 'INT8 | 301,450 | 262,110', 'BF16 packed | 180,220 | 171,305');
  const below = (text, markdown = rows) => check(`${markdown}\n\n${text}`);

  test.each([
    ['All tests pass. INT8 is 13.1% faster than the previous kernel.', '13.1', '16.1'],
    ['BF16 improves\nby 4.9%; the rest is noise.', '4.9', '4.5'],
    ['INT8 is now 1.15× faster.', '1.15', '1.25'],
    ["INT8 is 13.1% faster than before and 6.7% faster than the vendor's 280,930-cycle kernel.", '280,930', '290,930'],
  ])('%s is right, and wrong with %s as %s', async (text, from, to) => {
    expect(await below(text)).toMatchObject({ unchecked: 0, lines: [] });
    expect((await below(text.replace(from, to))).lines).toHaveLength(1);
  });

  test.each([
    'INT8 is 40% faster than FP32.',
    'INT8 is 40% faster to compile.',
    'INT8 drops 40% of its loads.',
    'INT8 packing is 40% faster.',
    'On the other board INT8 is 40% faster.',
    'INT8 is 40% of the run.',
    'INT8 is 40% faster than the 3.1 ms reference.',
    '## Next\n\nINT8 is 40% faster.',
  ])('%s is only counted', async (text) => expect(await below(text)).toMatchObject({ checked: 0, lines: [] }));

  test('a name that two rows share names neither', async () => {
    expect((await below('INT8 is 40% faster.', rows.replace('BF16', 'INT8'))).lines).toEqual([]);
  });
});
