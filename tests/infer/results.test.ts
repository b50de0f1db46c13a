import { describe, expect, test } from 'vitest';
import { loadFiles } from '../support/notebook.ts';

async function read(text) {
  const { notebook, diagnostics } = await loadFiles({ 'a.md': text });
  const note = notebook.notes.get('a.md');
  return { note, results: note.results, diagnostics };
}

const table = (...rows) => `| Case | Before | After |\n|---|---|---|\n${rows.map((row) => `| ${row} |\n`).join('')}`;
const declaring = (result, body = '') => `---\nresults:\n  - { track: gemm, ${result} }\n---\n\n${body}`;

describe('declared results', () => {
  test('are tied to the cell that repeats both figures', async () => {
    const body = table('other | 9.10 ms | 7.25 ms', 'gemm | 8.40 ms | 7.25 ms');
    const { note, results } = await read(declaring('before: 8.40 ms, value: 7250 µs', body));
    expect(results).toMatchObject([{ track: 'gemm', line: 3, better: 'lower', value: { value: 7250, unit: 'µs' } }]);
    expect(note.tables[0].observations[results[0].cell.measurement]).toMatchObject({ row: 1, column: 2 });
  });

  test('are tied to no cell when a round number merely recurs', async () => {
    const { results } = await read(declaring('value: 2 ms', table('a | 3 ms | 2 ms', 'b | 4 ms | 2 ms')));
    expect(results[0].cell).toBeNull();
  });

  test('may state the unit once', async () => {
    const { results } = await read(declaring('before: 900, value: 812 cycles'));
    expect(results).toMatchObject([{ before: { value: 900, unit: 'cycles' }, better: 'lower' }]);
  });

  test.each([
    ['value: much faster', 0, 'is not a number'],
    ['before: 3 ms, value: 812 cycles', 1, 'cannot be compared'],
    ['before: slow, value: 812 cycles', 1, 'cannot be compared'],
  ])('%s is reported at its line', async (result, count, message) => {
    const { results, diagnostics } = await read(declaring(result));
    expect(results).toHaveLength(count);
    expect(results.filter(({ before }) => before)).toEqual([]);
    expect(diagnostics).toMatchObject([{ path: 'a.md', line: 3, message: expect.stringContaining(message) }]);
  });
});

describe('a headline with nothing declared', () => {
  test.each([
    ['one change', table('gemm | 8.4 ms | 7.2 ms'), [7.2]],
    ['one change in two units', table('gemm | 840 cycles / 8.4 ms | 720 cycles / 7.2 ms'), [720]],
    [
      'parts and their total',
      table('load | 3.0 ms | 2.0 ms', 'math | 5.0 ms | 4.5 ms', 'Total | 8.0 ms | 6.5 ms'),
      [6.5],
    ],
    ['the case that moved furthest', table('a | 8.4 ms | 6.2 ms', 'b | 3.0 ms | 2.0 ms'), [2]],
    ['the case that is in bold', table('a | 8.4 ms | 6.2 ms', 'b | 3.0 ms | **1.2 ms**'), [1.2]],
    [
      'the case that the summary repeats',
      `TL;DR: b now takes 1.24 ms.\n\n${table('a | 8.4 ms | 6.2 ms', 'b | 3.0 ms | 1.243 ms')}`,
      [1.243],
    ],
    ['the change that was dropped', `---\noutcome: negative\n---\n\n${table('load | 8.4 ms | 8.2 ms')}`, [8.2]],
    [
      'the loss that got a change dropped',
      `---\noutcome: negative\n---\n\n${table('a | 8.4 ms | 7.2 ms', 'b | 2.1 ms | 3.3 ms')}`,
      [3.3, 7.2],
    ],
    ['a gain, and the loss beside it', table('a | 8.4 ms | 6.2 ms', 'b | 2.0 ms | 2.3 ms'), [6.2, 2.3]],
    [
      'a small gain that the author confirms',
      `---\noutcome: improved\n---\n\n${table('load | 8.4 ms | 8.2 ms')}`,
      [8.2],
    ],
    ['a ratio in the title', '# Decode is 1.38× faster', [1.38]],
    ['a lone measurement', '# Run\n\n## Results\n\n- Median: 41.2 ms', [41.2]],
    ['the end of a range that claims less', '# Run\n\nResult: throughput +16–21%.', [16]],
    [
      'the overall figure among its parts',
      '# Run\n\n## Results\n\n- Parse: 12.4 ms\n- Layout: 31.7 ms\n- End to end: 44.1 ms',
      [44.1],
    ],
    [
      'the change in a table that a sentence tells of',
      `# Run\n\n${table('load | 3.0 ms | 2.9 ms', 'scan | 269.8 ms | 12.37 ms')}\nResult: **21.8×** on the hot path.`,
      [12.37],
    ],
    [
      'what a heading says was shipped',
      `# Run\n\n## Summary\n\nThe probe gave **1.71×**.\n\n## Parallel pack, shipped: 1.38×\n\n${table('pack | 53.90 ms | 39.06 ms')}`,
      [39.06],
    ],
    [
      'a time beside the number of cycles that it was set to run',
      '# Run\n\n## Results\n\n| Workload | cycles | Time |\n|---|---|---|\n| add | 600000 | 0.338 s |\n| tick | 3000000 | 0.793 s |',
      [0.338],
    ],
    ['a round hope', '# Ideas\n\nWith pooling you can get **2-3× faster**.', []],
    ['a result of earlier work', '# Run\n\n## Background\n\n### Results of round 1\n\n- Speedup: **2.86×**', []],
    [
      'a gain, beside another idea that lost to the same base',
      '## Results\n\n| Variant | Time |\n|---|---|\n| baseline | 20.6 ms |\n| wide | 24.9 ms |\n| tall | **18.0 ms** |',
      [18],
    ],
    ['a target', '# Run\n\n## Results\n\nThe target is 41.2 ms.', []],
    [
      'pasted output in a new note',
      '---\noutcome: pending\n---\n## Results\n\n```text\nreal\t0m0.211s\nuser\t0m0.003s\nsys\t0m0.000s\n```',
      [0.211],
    ],
    ['a change in the title', '# Fuse the epilogue: 88 → 122 tok/s', [122]],
    ['a change in a summary', '# Fusion\n\nSummary: The step went from 9.5 ms to 7.5 ms with the fused kernel.', [7.5]],
    [
      'a change that only sets the scene',
      '# Fusion\n\n## Background\n\nThe step went from 9.5 ms to 7.5 ms in the spring.',
      [],
    ],
    ['a setting in the title', '# Raise the timeout 5 s → 30 s', []],
    ['a size in the title', '# Tile buffer 4 MB → 8 MB', []],
    ['a hope in the title', '# Goal: 9 ms → 5 ms', []],
    ['two changes in the title', '# Prefill 9 → 5 ms, decode 40 → 44 tok/s', [44]],
    ['changes in two tables', `${table('a | 8.4 ms | 7.2 ms')}\nText.\n\n${table('b | 3.0 ms | 2.0 ms')}`, [7.2]],
    ['a struck value', table('gemm | 8.4 ms | ~~7.2 ms~~'), []],
    [
      'an invalid run',
      '| Run | Before | After | Status |\n|---|---|---|---|\n| a | 90 tok/s | 4170 tok/s | invalid |',
      [],
    ],
    ['no unit', table('tests | 120 | 124'), []],
    ['a loss in a note that reports a win', `---\noutcome: improved\n---\n\n${table('load | 7.2 ms | 8.4 ms')}`, []],
  ])('%s', async (_, text, values) => {
    const { results } = await read(text);
    expect(results.map(({ value }) => value.value)).toEqual(values);
  });

  test('that the title states is tied to the row that repeats it', async () => {
    const { results } = await read(
      `# Fusion: 8.4 → 1.2 ms\n\n${table('load | 3.0 ms | 2.9 ms', 'gemm | 8.41 ms | 1.23 ms')}`,
    );
    expect(results).toMatchObject([{ name: 'gemm', value: { value: 1.23 }, cell: { table: 0 } }]);
  });
});

test.each([
  [
    'the sentence that gives the headline',
    `# T\n\nWe looked at the packing code today.\n\n${table('gemm | 8.40 ms | 6.30 ms')}\nPacking once makes the kernel 25% faster.`,
    'Packing once makes the kernel 25% faster.',
  ],
  [
    'the conclusion',
    '# T\n\nWe looked at the packing code today.\n\n## Conclusion\n\nThe pack is not where time goes.',
    'The pack is not where time goes.',
  ],
  [
    'the opening, for want of more',
    '# T\n\nWe looked at the packing code today.',
    'We looked at the packing code today.',
  ],
])('a session is summed up by %s', async (_, text, summary) => {
  expect((await read(text)).note.summary.value).toBe(summary);
});

describe('a headline is the session’s own', () => {
  const rates = (...rows) =>
    `## Results\n\n| Engine | tok/s |\n|---|---|\n${rows.map((row) => `| ${row} |\n`).join('')}`;
  const headline = async (text) => (await read(text)).results[0]?.value.value;

  test('and not that of a well-known rival', async () => {
    expect(await headline(`# Decode\n\n${rates('vLLM | 190.5', 'wren | 141.5')}`)).toBe(141.5);
  });

  test('and not that of the one row that the title does not name', async () => {
    const rows = rates('heron | 190.5', 'wren paged | 141.5', 'wren flat | 120.5');
    expect(await headline(`# Wren decode\n\n${rows}`)).toBe(141.5);
  });

  test('and not one that the note goes on to correct', async () => {
    const [first, second] = [table('gemm | 8.40 ms | **3.10 ms**'), table('gemm | 8.40 ms | 7.25 ms')];
    expect(await headline(`# Tiles\n\n## Results\n\n${first}\n## Corrected results\n\n${second}`)).toBe(7.25);
  });

  test('and not the lead that a rival has, in a sentence or a column', async () => {
    expect(
      await headline("# Tiles\n\n## Summary\n\nSciPy's lead went **6.25× → 2.75×**; on two cores, **4.5× → 1.5×**."),
    ).toBeUndefined();
    expect(await headline('# Tiles\n\n## Summary\n\nThe SciPy gap went **6.25× → 2.75×**.')).toBe(2.75);
    expect(
      await headline(
        '# Tiles\n\n## Results\n\n| Case | scipy (ms) | wren (ms) |\n|---|---|---|\n| fft | **12.25** | 31.75 |',
      ),
    ).toBe(31.75);
  });

  test('and not that of the baseline or the trunk', async () => {
    expect(
      await headline(
        '# Scan\n\n## Summary\n\nBaseline: the scan is **2.25× slower** than the heap.\n\nIt now takes **41.2 ms** overall.',
      ),
    ).toBe(41.2);
    expect(await headline(`# Decode\n\n${rates('main at 1a2b3c4 | 121.5', 'wider reads | 141.5')}`)).toBe(141.5);
  });

  test('and not one from before the change, under a heading of its own', async () => {
    expect(
      await headline(
        `# Decode\n\n${rates('wren | 121.5')}\n### After\n\n| Engine | tok/s |\n|---|---|\n| wren | 141.5 |`,
      ),
    ).toBe(141.5);
  });

  test('and not the round figure that a proposal calls its result', async () => {
    const proposal = (result) => `# Scan\n\n## Proposed change\n\nResult: ${result}`;
    expect(await headline(proposal('**2-3× faster** overall'))).toBeUndefined();
    expect(await headline(proposal('**52.4 → 41.2 ms**'))).toBe(41.2);
  });

  test.each([
    'See later.md — **3.25 ms** median.',
    'The **2.45× speedup** reported in first.md holds.',
    'Round 2 recorded the scan as **2.45× faster**.',
  ])('and not another note’s: %s', async (text) => {
    expect(await headline(`# Tiles\n\n## Summary\n\n${text}`)).toBeUndefined();
  });
});

test('a lone cell does not stand for an idea that failed', async () => {
  const body = '## Results\n\n| Variant | ops/s |\n|---|---|\n| flat | 138.5 |\n| nested | 131.5 |\n';
  expect((await read(`# Layout\n\n${body}`)).results).toHaveLength(1);
  expect((await read(`# Layout\n\nStatus: rejected\n\n${body}`)).results).toEqual([]);
});

test.each([
  [
    'a cell',
    '## Summary\n\n| Case | Time |\n|---|---|\n| lookup | 62.75 ns |\n\nA miss costs 80 ns, a probe 9 ns, a hash 4 ns, a load 2 ns, a store 3 ns and a fence 7 ns.',
    [62.75],
  ],
  ['the same figure in a sentence', '## Summary\n\nA lookup costs 62.75 ns.', []],
  ['how long the run took', 'Wall: 93.5 s', []],
])('with little stress, %s', async (_, body, values) => {
  expect((await read(`# Hashing\n\n${body}`)).results.map(({ value }) => value.value)).toEqual(values);
});

test('a figure in brackets yields to the one that the sentence is about', async () => {
  const { results } = await read(
    '# Scan\n\n## Summary\n\n(Cold, it is **1.25× faster**.) Warm, it is **1.75× faster**.',
  );
  expect(results[0].value.value).toBe(1.75);
});

test('a control that drifted is no exception to a gain', async () => {
  const { results } = await read(table('scan | 8.4 ms | 4.2 ms', 'control | 2.00 ms | 2.09 ms'));
  expect(results.map(({ value }) => value.value)).toEqual([4.2]);
});

test('a figure that nothing names is no headline', async () => {
  const { results } = await read('# Scan\n\n## Summary\n\n**1.75×**\n\n## Notes\n\n**1.75×**');
  expect(results).toEqual([]);
});
