import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromIndexText, toIndexText } from '../../src/model/search.ts';

const wordsOf = (text) => toIndexText(text).replaceAll('\u2063', '').split(' ').filter(Boolean);

test.each([
  ['GPU行列積', ['GPU', '行列', '列積', '積']],
  ['n=10,371,582', ['n=', '10,371,582']],
  ['1956.7→1864.2', ['1956.7→', '1864.2']],
  ['2 178 739 and 1_000_000', ['2~:178~:739', 'and', '1~;000~;000']],
  ['v1.2.3 at 512 1024', ['v1.2.3', 'at', '512', '1024']],
])('%s is indexed as %j', (text, words) => {
  expect(wordsOf(text)).toEqual(words);
});

test('an excerpt is the text as it was written', () => {
  const pieces = fc.constantFrom('行', '列', 'の', 'ー', '。', ' ', 'ms', '1', '178', '_', ',', '.', '=', '→', '(');
  const texts = fc.array(pieces, { maxLength: 30 }).map((parts) => parts.join(''));
  fc.assert(
    fc.property(texts, (text) => {
      expect(fromIndexText(toIndexText(text))).toBe(text);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
