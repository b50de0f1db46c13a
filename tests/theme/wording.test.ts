import { expect, it } from 'vitest';
import { counted, formatDate, titleWithout } from '../../src/theme/wording.ts';

it.each([
  ['2026-03-01', '1 Mar 2026'],
  ['2026-12', 'Dec 2026'],
])('writes %s as %s', (date, expected) => expect(formatDate(date)).toBe(expected));

it.each([
  [1, '1 session'],
  [12345, '12,345 sessions'],
])('counts %i', (count, expected) => expect(counted(count, 'session')).toBe(expected));

it.each([
  ['2026-03-01 · Wider tiles', 'Wider tiles'],
  ['2026-03-01: Wider tiles', 'Wider tiles'],
  ['Wider tiles — 2026-03-01', 'Wider tiles'],
  ['2026-03-01', '2026-03-01'],
  ['2026-03-01/02 — Two days', '2026-03-01/02 — Two days'],
  ['Slower since 2026-03-01', 'Slower since 2026-03-01'],
  ['2026-02-27 · Another day', '2026-02-27 · Another day'],
])('lists "%s" as "%s" beside its date', (title, expected) => {
  expect(titleWithout(title, '2026-03-01')).toBe(expected);
});
