import { expect, test } from 'vitest';
import { wrap } from '../../src/text/typeset.ts';

test.each([
  ['fits', 100, ['fits']],
  ['one barrier for all streams', 100, ['one barrier for', 'all streams']],
  ['a reinterpretation', 100, ['a', 'reinterpretation']],
  ['attention_output_projection_fp8', 110, ['attention_output_', 'projection_fp8']],
  ['融合注意力输出投影', 40, ['融合注', '意力输', '出投影']],
  ['🚀🚀🚀', 35, ['🚀🚀', '🚀']],
  ['', 35, []],
])('wraps %s', (text, width, lines) => {
  expect(wrap(text, width, 12)).toEqual(lines);
});
