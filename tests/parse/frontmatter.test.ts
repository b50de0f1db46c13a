import { expect, it } from 'vitest';
import { lines, parse } from './support.ts';

const withFrontmatter = (...yaml: string[]) => parse(lines('---', ...yaml, '---', 'Body'));

it.each([
  ['commit: 1234e56', { commit: '1234e56' }],
  ['commit: 0123456', { commit: '0123456' }],
  ['session: 4.10', { session: '4.10' }],
  ['title: true', { title: 'true' }],
  ['Title: Wide tiles', { title: 'Wide tiles' }],
  ['date: 2026-03-01', { date: '2026-03-01' }],
  ['date: 2026-03-01T23:30:00-08:00', { date: '2026-03-01' }],
  ['date: 2026-03-01 00:10:00 +1300', { date: '2026-03-01' }],
  ['date: 2026/3/1', { date: '2026-03-01' }],
  ['date: March 1, 2026', { date: '2026-03-01' }],
  ['date: Sun, 1 Mar 2026', { date: '2026-03-01' }],
  ['date: 2026年3月1日', { date: '2026-03-01' }],
  ['pr: 357', { pr: 357 }],
  ['pr: "357"', { pr: 357 }],
  ['session:\u00a0S1', { session: 'S1' }],
  ['pr: #357', { pr: 357 }],
  ['pr: https://example.com/a/b/pull/357/files', { pr: 357 }],
  ['draft: yes', { draft: true }],
  ['draft: "false"', { draft: false }],
  ['outcome: No change', { outcome: 'no-change' }],
  ['tags: gemm, fp8', { tags: ['gemm', 'fp8'] }],
  ['machine: EPYC 7B13, 64 cores', { machine: ['EPYC 7B13, 64 cores'] }],
  ['machine: [4090, M4]', { machine: ['4090', 'M4'] }],
  ['tags:', {}],
  ['tags: []', {}],
  ['commit: null', {}],
  ['# only a comment', {}],
])('reads %j with no warning', async (yaml, frontmatter) => {
  const { document, reports, outline } = await withFrontmatter(yaml);
  expect(document.frontmatter).toEqual(frontmatter);
  expect(reports).toEqual([]);
  expect(outline).toEqual(['4 paragraph Body']);
});

it.each([
  ['date', 'soon'],
  ['date', '2026-02-30'],
  ['date', '03/04/2026'],
  ['pr', '-3'],
  ['outcome', 'great'],
  ['draft', 'maybe'],
  ['machine', '{ cpu: M4 }'],
  ['results', 'see below'],
  ['tags', '[a, b'],
])('warns of %s: %s, shows it, and uses the rest', async (key, value) => {
  const { document, reports } = await withFrontmatter('title: T', `${key}: ${value}`, 'session: S1');
  expect(document.frontmatter).toEqual({ title: 'T', session: 'S1' });
  expect(document.otherFrontmatter).toEqual([{ key, value, line: 3 }]);
  expect(reports).toEqual(['3 frontmatter']);
});

it('keeps other keys as written', async () => {
  const { document, reports } = await withFrontmatter(
    '__proto__: 1.50',
    'constructor: [a, b]',
    'build:',
    '  flags: -O2',
  );
  expect(document.otherFrontmatter).toEqual([
    { key: '__proto__', value: '1.50', line: 2 },
    { key: 'constructor', value: 'a, b', line: 3 },
    { key: 'build', value: 'flags: -O2', line: 4 },
  ]);
  expect(reports).toEqual([]);
});

it('drops only the bad one of several results, and gives the lines of the others', async () => {
  const { document, reports } = await withFrontmatter('results:', '  - { track: a }', '  - { track: b, value: 1.50 }');
  expect(document.frontmatter).toEqual({ results: [{ track: 'b', value: '1.50' }] });
  expect(document.frontmatterLines).toEqual({ results: 2, 'results.0': 4 });
  expect(reports).toEqual(['3 frontmatter']);
});

it('keeps a draft a draft when another line is not YAML', async () => {
  const { document, reports } = await withFrontmatter('tags:', '- a', 'title: GEMM: wide tiles', 'draft: true');
  expect(document.frontmatter).toEqual({ tags: ['a'], title: 'GEMM: wide tiles', draft: true });
  expect(reports).toEqual(['4 frontmatter']);
});

it('uses the first of two values', async () => {
  const { document, reports } = await withFrontmatter('session: S1', 'session: S2');
  expect(document.frontmatter).toEqual({ session: 'S1' });
  expect(reports).toEqual(['3 frontmatter']);
});

it.each([
  [['---', 'title: T', '', 'Body'], ['1 frontmatter']],
  [['---', '- a list', '---', 'Body'], ['1 frontmatter']],
  [['---', '', 'Body', '', '---'], []],
  [['---', '', '# Body', '', 'Date: today', '', '---'], []],
])('shows %j as text', async (text, reported) => {
  const { document, reports, outline } = await parse(lines(...text));
  expect(document.frontmatter).toEqual({});
  expect(outline.join()).toContain('Body');
  expect(reports).toEqual(reported);
});

it('says that TOML frontmatter is not read', async () => {
  expect((await parse('+++\ndraft = true\n+++\n# A\n')).reports).toEqual(['1 frontmatter']);
});
