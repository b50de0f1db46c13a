import fc from 'fast-check';
import { expect, test } from 'vitest';
import { holdsFigures } from '../../../src/model/table.ts';
import { pairsOf, read, readNote, rowOf, table } from './support.ts';

const inCell = async (text: string) => read('case | A', `a | ${text}`, 'b | 7', 'c | 9');

test.each([
  ['18,822 → 18,576', ['18822', '18576']],
  ['18 → 9 ms', ['18 ms ↓', '9 ms ↓']],
  ['0.734 (−10%)', ['0.734', '-10 % delta']],
  ['10027 (35.1%)', ['10027', '35.1 % share']],
  ['80.1 ns (12.5 MHz)', ['80.1 ns ↓', '12.5 MHz ↑']],
  ['1200 cy = 0.1 ms', ['1200 cycles ↓', '0.1 ms ↓']],
  ['61.5 / 240.5 ms', ['61.5 ms ↓', '240.5 ms ↓']],
  ['76.6 77.5 78.1', ['76.6', '77.5', '78.1']],
  ['1.9 ms · 1089.0', ['1.9 ms ↓']],
  ['840 / 9.5 ms', ['840', '9.5 ms ↓']],
  ['451.5 / 46.8%', ['451.5', '46.8 %']],
  ['12.3 (11.9)', ['12.3']],
  ['✅ 2.5× faster', ['2.5 x ↑']],
  ['2.5× slower', ['2.5 x ↓']],
  ['4.5 ms (cold cache)', ['4.5 ms ↓']],
])('%s', async (text, wanted) => expect(rowOf(await inCell(text))).toEqual(wanted));

test.each([
  '244/128/64',
  '729×1152',
  '0cf91274',
  'v1.2.3',
  '8/9 passed',
  '14 / 14',
  '2026-03-09',
  '10:45',
  '2 + 3',
  '14655 - 5949 = 8706',
  '10,563 to 13,494',
  '9 faster / 7 slower',
  '$0.40',
  '3 runs were lost',
  '1 MB (17.5) → 4 MB (16.1)',
  '—',
  'n/a',
  'OOM',
  '',
])('%j is no measurement', async (text) => expect(rowOf(await inCell(text))).toEqual([]));

test.each([
  ['3.2 ± 0.1', { value: 3.2, error: 0.1 }],
  ['3.2 ms (± 0.1)', { value: 3.2, error: 0.1 }],
  ['3–5 ms', { range: [3, 5] }],
  ['4.5 ms [4.1–4.8]', { value: 4.5, range: [4.1, 4.8] }],
  ['<5 s', { bound: 'upper' }],
  ['~75 s', { approximate: true }],
  ['5,910 †', { value: 5910, mark: '†' }],
  ['~~41.5~~', { value: 41.5, void: 'struck' }],
  ['41.5 (invalid)', { void: 'invalid' }],
  ['41.5 (retracted)', { void: 'retracted' }],
])('%s keeps its form', async (text, form) => expect((await inCell(text)).observations[0]).toMatchObject(form));

test('a struck value gives way to the one that replaces it', async () => {
  const found = await read('case | before | after', 'a | 50 ms | ~~30 ms~~ 45 ms');
  expect(found.observations.map((one) => one.void)).toEqual([null, 'struck', null]);
  expect(pairsOf(found)).toEqual([[50, 45]]);
});

test('two results in a cell: the bare one takes the unit of the cell like it', async () => {
  const found = await read('batch | Before | After', '1 | 10,446,450 cycles / 6.964300 ms | 10,371,582 / 6.914388 ms');
  expect(rowOf(found)).toEqual(['10446450 cycles ↓', '6.9643 ms ↓', '10371582 cycles ↓', '6.914388 ms ↓']);
  expect(pairsOf(found)).toEqual([
    [10446450, 10371582],
    [6.9643, 6.914388],
  ]);
});

test('a header with a slash names each number of its cells', async () => {
  const { observations } = await read('case | latency p50 / p99 (ms)', 'a | 3.5 / 9.5');
  expect(observations.map(({ name, unit }) => [name, unit])).toEqual([
    ['latency p50', 'ms'],
    ['latency p99', 'ms'],
  ]);
});

test('any table reads into consistent, plain data', async () => {
  const word = fc.constantFrom(
    ...'1 2.5 1,234 3,35 0 -4 +7% 2× ms cycles → / ( ) ± ~~ before after min median max speedup Δ N total constructor __proto__ 耗时 —'.split(
      ' ',
    ),
  );
  const row = fc
    .array(
      fc.array(word, { maxLength: 3 }).map((words) => words.join(' ')),
      { minLength: 4, maxLength: 4 },
    )
    .map((cells) => cells.join(' | '));
  const property = fc.asyncProperty(fc.array(row, { minLength: 2, maxLength: 5 }), async (rows) => {
    for (const found of (await readNote(table(...rows))).tables) {
      expect(JSON.parse(JSON.stringify(found))).toEqual(found);
      expect(new Set(found.rows.map(({ label }) => label)).size).toBe(found.rows.length);
      expect(found.observations.filter(({ column }) => !holdsFigures(found.columns[column]))).toEqual([]);
      const befores = found.observations
        .filter(({ before }) => before !== null)
        .map(({ before }) => found.observations[before]);
      expect(befores.filter(({ side }) => side !== 'before')).toEqual([]);
    }
  });
  await fc.assert(property, { seed: 11, numRuns: 200 });
});

test.each([
  ['0.88 [0.85, 0.91]', [0.85, 0.91]],
  ['+0.27 pp [−1.63 ; +2.13] unresolved', [-1.63, 2.13]],
  ['12.4 ms (95% CI 11.9, 13.0)', [11.9, 13]],
  ['120 [110, 135]', [110, 135]],
  ['64 (32, 128)', undefined],
  ['0.5 [0.85, 0.91]', undefined],
  ['5.0 ms [4.0 MB, 6.0 MB]', undefined],
])('the interval of %s', async (text, range) => {
  const [first] = (await inCell(text)).observations;
  expect([first.row, first.range]).toEqual([0, range]);
});
