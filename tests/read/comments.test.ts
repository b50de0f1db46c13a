import { expect, test } from 'vitest';
import { withoutComments } from '../../src/read/comments.ts';
import { findCommentedMark, findDraftMark } from '../../src/read/draft.ts';

const visible = (text, path = 'a.md') => withoutComments(text, path).text;

test.each([
  ['a <!-- private --> b', 'a <!-- --> b'],
  ['a %% private %% b%%private%%.', 'a  b.'],
  ['> <!-- private\n>\n> private -->\nb', '> <!-- \n>\n> -->\nb'],
  ['a <!-- private\n\nprivate --> b', 'a <!-- \n…\n--> b'],
  ['%%\nprivate\n```\n%%\nb <!-- private -->', '\n\n\n\nb <!-- -->'],
  ['[//]: # (private)\n[top]: #top\n\n[Top]', '\n[top]: #top\n\n[Top]'],
  ['[a b][]\n\n[A  b]: a.md\n[plan]: https://example.com/private "private"\nc', '[a b][]\n\n[A  b]: a.md\n\nc'],
  ['See [a]:\n\n[a]: a.md\n[b]: private', 'See [a]:\n\n[a]: a.md\n'],
  ['Log:\n[warn]: slow\n\n[note]: two words\n\n[^a]: cited', 'Log:\n[warn]: slow\n\n[note]: two words\n\n[^a]: cited'],
  ['[comment]: # (private\nprivate)\nb\n[//]: #(private)', '\n\nb\n'],
  ['a {% comment %}private{% endcomment %} b <!— private —> c', 'a  b  c'],
  ['a ` b\n<!-- private ` -->', 'a ` b\n<!-- -->'],
  ['| ` | <!-- private --> |\n| ` | b |', '| ` | <!-- --> |\n| ` | b |'],
  ['- a\n\n    <!-- private -->', '- a\n\n    <!-- -->'],
  ['- ```\n  a\n\n<!-- private -->', '- ```\n  a\n\n<!-- -->'],
  ['> ```\n> a\n<!-- private -->', '> ```\n> a\n<!-- -->'],
  ['```a``` <!-- private -->', '```a``` <!-- -->'],
  ['<!-- cyclebook: is private -->', '<!-- -->'],
  ['---\n# private\ntitle: "a # b" # private\npr: #357\n---\n# A', '---\n#\ntitle: "a # b"\npr: #357\n---\n# A'],
])('%j loses its comment', (text, expected) => {
  expect(visible(text)).toBe(expected);
  expect(expected.split('\n')).toHaveLength(text.split('\n').length);
});

test.each([
  '<!-- cyclebook: { unit: ms } -->\n<!-- cyclebook:\n  chart: none\n-->',
  '`<!-- a -->` and ``%% ` %%`` and \\<!-- a -->',
  '```mermaid\n%% a %%\n~~~\n<!-- a -->\n```',
  '1. a\n   ````\n   ```\n\n   <!-- a -->\n   ````',
  'a\n\n    <!-- a -->\n\n    %% a %%',
  'From 50%% to 60%%, "%d%% of %s%%", %%timeit and %%time, mov %%eax, %%ebx',
  'a <!-- b, and {/* c */}',
  '%%MatrixMarket matrix\n\n%%%%%%%%\nb',
  '---\nsummary: |\n  # a\n  b # c\n---',
])('%j stays as written', (text) => {
  expect(visible(text)).toBe(text);
});

test('an MDX comment goes', () => {
  expect(visible('a {/* private */} b', 'a.mdx')).toBe('a  b');
});

test.each(['<!--', '%%'])('%s at the start of a line, never closed, hides the rest', (mark) => {
  expect(withoutComments(`a\n${mark} private\nprivate`, 'a.md')).toEqual({ text: 'a\n\n', unclosedLine: 2 });
});

test.each([
  '---\ndarft: true\n---',
  '---\nstatus: Draft\n---',
  '---\nvisibility: internal\n---',
  '---\nhidden: true\n---',
  '---\ndg-publish: false\n---',
  '---yaml\ndraft : True # until Monday\n---',
  '---\ntitle: A\nsome stray words\ndraft: true\n\n# A',
  'Copyright Acme\n\n---\ndraft: true\n---',
  '<!-- cyclebook: { unit: ms } -->\n---\ndraft: true\n---',
  '---\ntags: [gemm, draft]\n---\n',
  '---\ntags: private\n---\n',
  '---\ntags:\n  - gemm\n  - "#draft"\n---\n',
])('%j marks a draft, though not exactly', (text) => {
  expect(findDraftMark(text)).toMatchObject({ draft: true, exact: false });
});

test.each([
  '---\ndraft: false\n---\n# A',
  '---\nstatus: draft\ndraft: false\n---',
  '---\nhidden: 4096\nshare: 0\nstatus: accepted\n---',
  '---\ntags: [draft-model, eagle draft, private memory]\nmodels:\n  - draft\n---\n',
  '---\ntags: [draft]\ndraft: false\n---\n',
  '# ADR 7\n\nStatus: Draft\n',
  '---\npublished: 2026-03-01\nprivate: no\ndraft:\ndraft_model: small\n---\n',
  '---\ntitle: Speculation, draft: 4 tokens\n---\n',
  '# A\n\nDraft: 4 tokens\nPrivate: 12 MB\n',
  '# A\n\nText.\n\n```yaml\ndraft: true\n```\n',
  '# A\n\n```yaml\ndraft: small\n```\n',
  '# A\n\n---\n\nDraft: small\n\n---\n',
])('%j marks no draft', (text) => {
  expect(findDraftMark(text)?.draft).toBeFalsy();
});

test('a mark holds in the comment that opens a note, and in no later one', () => {
  expect(findCommentedMark('<!--\n---\ndraft: true\n---\n-->\n# A')).toEqual({ draft: true, line: 3, exact: false });
  expect(findCommentedMark('# A\n\n<!-- a -->\nSet <!-- draft: true --> here.')).toBeNull();
});
