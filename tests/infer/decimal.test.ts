import { expect, test } from 'vitest';
import { notebookDecimal } from '../../src/infer/decimal.ts';
import { readNote, table } from './tables/support.ts';

const ambiguous = table('case | ms', 'a | 20,612');
const habit = (mark, forced = false) => ({ decimal: { mark, forced } });

test.each([
  ['no evidence', '', {}, 20612],
  ['a comma with a unit', 'Il faut 3,35 ms.', {}, 20.612],
  ['a comma in another table', table('case | ms', 'b | 3,35'), {}, 20.612],
  ["the notebook's habit", '', habit('comma'), 20.612],
  ['the note against the notebook', 'It takes 3.35 ms.', habit('comma'), 20612],
  ['the config against the note', 'Il faut 3,35 ms.', habit('point', true), 20612],
  ['lists, code and versions', 'Sizes 1,2,4 and (3,4), `x = 1,5 ms`.', {}, 20612],
  ['a model and a section among commas', 'Le modèle 1.5B, voir 2.1 : 3,35 ms.', {}, 20.612],
  ['one stray point among many commas', `${'3,35 ms, '.repeat(10)} 1.5 ms`, {}, 20.612],
])('20,612 with %s', async (_, text, context, value) => {
  const { tables, diagnostics } = await readNote(`${text}\n\n${ambiguous}`, context);
  expect([tables.at(-1).observations[0].value, diagnostics]).toEqual([value, []]);
});

test('with evidence both ways, an ambiguous table is warned of and doubted, and a plain one is read', async () => {
  const plain = table('case | ms', 'a | 3,35', 'b | 1.5');
  const { tables, diagnostics } = await readNote(`${plain}\n${ambiguous}`);
  expect(tables.map(({ observations }) => observations.map(({ value }) => value))).toEqual([[3.35, 1.5], []]);
  expect(tables.map(({ doubt }) => doubt)).toEqual([null, expect.stringContaining('"20,612"')]);
  expect(diagnostics).toMatchObject([{ rule: 'ambiguous-number', path: 'note.md', line: 8 }]);
});

test.each([
  ['Das sind 3,35 ms und mehr.', [1234]],
  ['Soit 3,35 ms, puis 2.345,5 ms.', [1234]],
  ['Il faut 3,35 ms.', []],
])('1.234 after %j', async (text, values) => {
  const { tables } = await readNote(`${text}\n\n${table('case | ms', 'a | 1.234')}`);
  expect(tables[0].observations.map(({ value }) => value)).toEqual(values);
});

test.each([
  [
    [
      [0, 5],
      [0, 1],
      [900, 0],
    ],
    'comma',
  ],
  [
    [
      [0, 5],
      [3, 0],
    ],
    null,
  ],
  [[[0, 0]], null],
  [
    [
      [4, 0],
      [3, 3],
    ],
    'point',
  ],
])('each note has one vote: %j', (notes, mark) =>
  expect(notebookDecimal(notes.map(([point, comma]) => ({ point, comma })))).toBe(mark),
);
