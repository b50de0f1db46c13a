import { expect, test } from 'vitest';
import { shorten, shortenAll, textWidth, wrap } from '../../src/text/typeset.ts';

test('a shortened name keeps both its ends', () => {
  const short = shorten('attention_output_projection_fp8', 120, 12);
  expect(short).toMatch(/^attention.*….*fp8$/);
  expect(textWidth(short, 12)).toBeLessThan(120.1);
});

test.each([
  ['fits', 100, ['fits']],
  ['one barrier for all streams', 100, ['one barrier for', 'all streams']],
  ['融合注意力输出投影', 60, ['融合注意力', '输出投影']],
  ['🚀🚀🚀', 35, ['🚀🚀', '🚀']],
])('wraps %s', (text, width, lines) => {
  expect(wrap(text, width, 12, 2)).toEqual(lines);
});

test('names that are too long lose their common start before what tells them apart', () => {
  const names = ['large model · server · fp8 · short', 'large model · server · int4 · short'];
  expect(shortenAll(names, 100, 12)).toEqual(['…fp8 · short', '…int4 · short']);
  expect(shortenAll(names, 400, 12)).toEqual(names);
});
