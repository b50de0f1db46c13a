import { expect, test } from 'vitest';
import { excerptOf, marked } from '../../src/theme/search/hit.ts';
import { readQuery } from '../../src/theme/search/query.ts';

test.each([
  ['10371582', 'took 10,371,582 cycles', ['10,371,582']],
  ['10,371,582', 'took 10371582 cycles', ['10371582']],
  ['10 371 582', 'took 10,371,582 cycles', ['10,371,582']],
  ['2178739', 'soit 2 178 739 lignes', ['2 178 739']],
  ['1864', '1864.2 and 186.4 and 21864 and 0.1864', ['1864.2']],
  ['1864.2', '18642 or 1864,2', ['1864,2']],
  ['20,612', '20,612 ms', ['20,612']],
  ['blocking', 'Blocked, or KC_blocking', ['Blocked', 'blocking']],
  ['ms', 'terms in ms', ['ms']],
  ['k-panel', 'one k panel, one B panel', ['k panel']],
  ['"cache miss"', 'a cache miss, cache misses, a miss', ['cache miss']],
  ['debit', 'le débit', ['débit']],
  ['行列', '大きな行列積', ['行列']],
  ['c++', 'C, C/C++ and C++17, not C# or abc++', ['C++', 'C++17']],
  ['C#', 'C, C++ or C#.', ['C#']],
  ['pr#12', 'in PR#12', ['PR#12']],
  ['a(b[*', 'a(b', ['a(b']],
])('%s marks %j', (query, text, expected) => {
  expect(marked(text, readQuery(query)).marks.map((span) => text.slice(...span))).toEqual(expected);
});

test('a query of punctuation asks for nothing', () => {
  expect(readQuery(' ?* "" ')).toMatchObject({ indexWords: [], patterns: [] });
});

test('words side by side beat words that are near', () => {
  const text = `a miss, not in cache ${'lorem ipsum '.repeat(40)} cache then miss ${'lorem ipsum '.repeat(40)} a cache miss`;
  expect(excerptOf(text, readQuery('cache miss'))).toMatch(/a cache miss$/);
});

test('the excerpt is where the words come together', () => {
  const filler = 'lorem ipsum '.repeat(40);
  expect(excerptOf(`cache ${filler} the cache had a miss ${filler}`, readQuery('cache miss'))).toMatch(
    /^… .* cache had a miss .* …$/,
  );
});
