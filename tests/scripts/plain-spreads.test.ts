import { expect, test } from 'vitest';
import { withPlainSpreads } from '../../scripts/plain-spreads.mjs';

test('names the prototype in each literal that opens with a spread and goes on', () => {
  expect(withPlainSpreads('f({ ...a, b: { ...c, ...d } })')).toBe(
    'f({ __proto__: Object.prototype, ...a, b: { __proto__: Object.prototype, ...c, ...d } })',
  );
});

test.each(['f({ ...a })', 'f({ b, ...a })', 'const { ...rest } = a', 'f("{ ...a, b }", `{ ...a, b }`) // { ...a, b }'])(
  'leaves %s as it is',
  (code) => expect(withPlainSpreads(code)).toBe(code),
);

test('makes the same object, even of data with a key named __proto__', () => {
  const data = JSON.parse('{ "__proto__": { "x": 1 }, "a": 2 }');
  const made = new Function('data', withPlainSpreads('return { ...data, b: 3 };'))(data);
  expect(Object.entries(made)).toEqual(Object.entries({ ...data, b: 3 }));
  expect(Object.getPrototypeOf(made)).toBe(Object.prototype);
});
