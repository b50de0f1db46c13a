import { describe, expect, test } from 'vitest';
import { table } from '../tables/support.ts';
import { read } from './note.ts';

describe('a table of a session that names a CPU and a GPU', () => {
  const box = '- CPU: AMD Ryzen 9 7950X\n- GPU: RTX 4090';
  test.each([
    ['is on the GPU when it holds GPU work', box, 'kernel | TFLOPS', 'RTX 4090'],
    ['has no machine when it may be either', box, 'case | ms', null],
    ['has no machine when it names the CPU', box, 'kernel | CPU ms', null],
    ['has no machine when they are two computers', 'Machines: Apple M4 Pro, RTX 4090', 'kernel | TFLOPS', null],
  ])('%s', async (_, fields, header, wanted) => {
    const { tables } = await read(`# Tiles\n\n${fields}\n\n${table(header, 'a | 2.5')}`);
    expect(tables[0].machine).toBe(wanted);
  });
});

test.each([
  ['Fecha: 4 de febrero de 2026', '2026-02-04'],
  ['Дата: 4 февраля 2026', '2026-02-04'],
  ['날짜: 2026년 2월 4일', '2026-02-04'],
  [table('Date | ms', '2026-02-04 | 1.5', '2026-02-04 | 2.5'), '2026-02-04'],
  [table('Date | ms', '2026-02-04 | 1.5', '2026-02-05 | 2.5'), undefined],
])('the date of %j', async (text, wanted) => expect((await read(`# Tiles\n\n${text}`)).date?.value).toBe(wanted));

test('a verdict is found under a heading that goes on', async () =>
  expect((await read('# Tiles\n\nText.\n\n## Decision and next step\n\nReverted.')).outcome.value).toBe('negative'));

test('a run-in label is no summary', async () => {
  const text =
    '# Tiles\n\nThe wider tile pays only on large inputs.\n\n## Headline\n\n**What the last column is, in short.** It is a guess.';
  expect((await read(text)).summary.value).toBe('The wider tile pays only on large inputs.');
});

test.each([
  ['ADR-0037: Tiles', ['corrected-by ADR-0045', 'corrected-by ADR-0047']],
  ['Tiles', []],
])('bare numbers in a correction of "%s"', async (title, wanted) => {
  const { mentions } = await read(`# ${title}\n\nAmended by 0045, 0047.`);
  expect(mentions.filter(({ claim }) => claim).map(({ claim, target }) => `${claim} ${target}`)).toEqual(wanted);
});

test.each([
  ['Measured on a 3060 12GB.', '3060'],
  ['Measured on M2 (8 cores, macOS).', 'M2'],
  ['CPU: Intel Xeon 6 6980P', 'Intel Xeon 6 6980P'],
  ['Target: Artix-7', 'Artix-7'],
  ['Platform: Vega 64', 'Vega 64'],
  ['The work on M2 starts next week.', undefined],
])('the machine of "%s"', async (text, wanted) =>
  expect((await read(`# Tiles\n\n${text}`)).machines[0]?.value).toBe(wanted),
);
