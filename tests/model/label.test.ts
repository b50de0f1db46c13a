import { expect, test } from 'vitest';
import { findSessions, labelKey, labelsOverlap, memberKeys } from '../../src/model/label.ts';
import { loadFiles } from '../support/notebook.ts';

test.each([
  ['S9', 'Session 09'],
  ['ADR-0042', 'adr 42'],
  ['Exp-7', '实验 007'],
  ['S44–S47', 's44..47'],
  ['Warm up', 'warm-up'],
])('%s is %s', (a, b) => {
  expect(labelKey(a)).toBe(labelKey(b));
});

test.each([
  ['S28..S32', 'S31b', true],
  ['S28..S32', 'S32a', true],
  ['S28..S32', 'S33', false],
  ['S28..S32', 'S27c', false],
  ['S28..S32a', 'S32b', false],
  ['S31', 'S31b', false],
  ['S32', 'S31+S32', true],
  ['S45', 'S44–S47', true],
  ['S28..S32', 'round 30', false],
])('%s and %s overlap: %s', (a, b, overlap) => {
  expect([labelsOverlap(a, b), labelsOverlap(b, a)]).toEqual([overlap, overlap]);
});

test('a range names each of its sessions', () => {
  expect(memberKeys('S44–S47')).toEqual(['s44', 's45', 's46', 's47']);
});

test('a session is found by path, by label or within a range', async () => {
  const { notebook } = await loadFiles({ 's1.md': '# S1\n\n# S2', 'logs/x.md': '# S1', 'r.md': '# S2–S4' });
  const urls = (name) => findSessions(notebook, name).map(({ url }) => url);
  expect(['logs/x.md', './logs/x', 's1', 'S2', 'S3', 'S5'].map(urls)).toEqual([
    ['notes/logs/x/'],
    ['notes/logs/x/'],
    ['notes/s1/'],
    ['notes/s1/#s2'],
    ['notes/r/'],
    [],
  ]);
});
