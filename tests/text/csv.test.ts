import { expect, test } from 'vitest';
import { formatCsv } from '../../src/text/csv.ts';

test('a label that looks like a formula stays text, and a negative number stays a number', () => {
  expect(formatCsv([['=SUM(A1)', '@x', '-O3', ' +1', -4.5, 'a,"b"', null]])).toBe(
    `'=SUM(A1),'@x,'-O3,' +1,-4.5,"a,""b""",\n`,
  );
});
