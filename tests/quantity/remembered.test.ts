import { expect, test, vi } from 'vitest';
import { remembered } from '../../src/quantity/remembered.ts';

test('a short text is read once, even when nothing is found, and a long one is not kept', () => {
  const read = vi.fn(() => null);
  const recall = remembered(read);
  for (const text of ['ms', 'ms', 'x'.repeat(500), 'x'.repeat(500)]) expect(recall(text)).toBeNull();
  expect(read).toHaveBeenCalledTimes(3);
});
