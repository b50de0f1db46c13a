import { expect, test } from 'vitest';
import { firstSentence, quote } from '../../src/text/sentence.ts';

test.each([
  [{ text: 'It took 1.5 ms vs. 2 ms. Then more.' }, 'It took 1.5 ms vs. 2 ms.'],
  [{ text: 'one\ntwo. three.' }, 'one two.'],
  [{ text: 'Run ls . now. Then.', code: [[4, 8]] }, 'Run ls . now.'],
  [{ text: '4. A heading' }, '4. A heading'],
])('the first sentence of %j', (text, sentence) => {
  expect(firstSentence(text)).toBe(sentence);
});

test('a long sentence is cut around its focus, and never within a number', () => {
  const text = `${'123456789 '.repeat(80)}here ${'123456789 '.repeat(80)}`;
  expect(quote(text, [0, text.length], 803)).toMatch(/^…(?:123456789 )+here(?: 123456789)+…$/);
});
