import { expect, test } from 'vitest';
import { shorten, textWidth, wrap } from '../../src/model/typeset.ts';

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
