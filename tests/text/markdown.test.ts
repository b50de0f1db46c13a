import fc from 'fast-check';
import remarkGfm from 'remark-gfm';
import remarkMath from 'remark-math';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { expect, test } from 'vitest';
import { clip, codeSpan, escapeMarkdown, markdownLink, oneLine } from '../../src/text/markdown.ts';

const parser = unified().use(remarkParse).use(remarkGfm).use(remarkMath);
const leavesOf = (node) => (node.children ? node.children.flatMap(leavesOf) : [node]);
const typesOf = (node) => [node.type, ...(node.children ?? []).flatMap(typesOf)];
const textOf = (node) =>
  leavesOf(node)
    .map(({ value }) => value)
    .join('');

const PIECES = [
  ...'\\`*_[]()<>|~$&#!@:-+=.;/"\n\r\t a1é行',
  '@team',
  '#12',
  'GH-3',
  '&amp;',
  '&#64;',
  '<img src=x onerror=y>',
  '<!--',
  '](x)',
  '1. ',
  '---',
  ':tada:',
  'https://a.example/b',
  'www.a.example',
  'a@b.example',
  'a@.b.example',
  'a@-b.example',
];
const texts = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 8 })
  .map((pieces) => pieces.join(''))
  .filter(oneLine);

test.each([
  ['a paragraph', (text) => text, ['paragraph']],
  ['a list item', (text) => `- ${text}`, ['list', 'listItem', 'paragraph']],
  ['a link', (text) => markdownLink(text, 'https://a.example/(x) y'), ['paragraph', 'link']],
  ['a table cell', (text) => `| ${text} |\n| --- |`, ['table', 'tableRow', 'tableCell']],
])('any text stays the same plain text in %s', (_, place, types) => {
  const holds = fc.property(texts, (text) => {
    const tree = parser.parse(place(escapeMarkdown(text)));
    expect(typesOf(tree)).toEqual(['root', ...types, 'text']);
    expect(textOf(tree)).not.toMatch(/@\w|#\d|GH-\d|:tada:/);
    expect(textOf(tree).replaceAll('\u200b', '')).toBe(oneLine(text));
  });
  fc.assert(holds, { seed: 6, numRuns: 400 });
});

test('a code span holds any text within one cell', () => {
  const holds = fc.property(texts, (text) => {
    const tree = parser.parse(`| ${codeSpan(text)} |\n| --- |`);
    expect(textOf(tree.children[0].children[0].children[0]).replaceAll('\u200b', '')).toBe(oneLine(text));
  });
  fc.assert(holds, { seed: 6, numRuns: 400 });
});

test.each(['kc_nest at 1024 (f32): 2.5 ms, −4%', '-0.5 s', '10.5 ms', 'R&', '12:30:45'])(
  '%s is left as it is',
  (text) => {
    expect(escapeMarkdown(text)).toBe(text);
  },
);

test('long text is cut between characters', () => {
  expect(clip('𝒙'.repeat(100), 4)).toBe('𝒙𝒙𝒙…');
});
