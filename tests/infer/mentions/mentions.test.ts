import { expect, test } from 'vitest';
import { read } from '../facts/note.ts';

const claimsOf = async (text) =>
  (await read(text)).mentions.flatMap(({ claim, target, agent }) =>
    claim ? [`${claim} ${target}${agent ? ` by ${agent.target}` : ''}`] : [],
  );

test('links, backticked paths and labels are mentions, each with its sentence and line', async () => {
  const text =
    '# T\n\nFirst. It follows [S1](a.md) and\n`b.md`. Then ADR-0042.\n\n`S9` on an ESP32-S3, step 2, s32, [c](c.png).';
  expect((await read(text)).mentions).toEqual([
    { kind: 'link', target: 'a.md', line: 3, sentence: 'It follows S1 and b.md.', claim: null },
    { kind: 'path', target: 'b.md', line: 4, sentence: 'It follows S1 and b.md.', claim: null },
    { kind: 'label', target: 'ADR-0042', line: 4, sentence: 'Then ADR-0042.', claim: null },
  ]);
});

test.each([
  ['Supersedes S41.', ['supersedes S41']],
  ['Superseded by S41.', ['superseded-by S41']],
  ['Status: Accepted · Amends S40 and S41; extends S39.', ['corrects S40', 'corrects S41']],
  ["Supersedes S41's second table.", ['corrects S41']],
  ['Corrects finding 3 of [it](a.md).', ['corrects a.md']],
  ['This note replaces `a.md`.', ['supersedes a.md']],
  ['Closes S39 and amends S40.', ['corrects S40']],
  ['The figures below were corrected in S43.', ['corrected-by S43']],
  ['S43 supersedes this note.', ['superseded-by S43']],
  ["S41's ceiling is retracted.", ['corrects S41']],
  ['S40 was superseded by S41.', ['supersedes S40 by S41']],
  ["S41 retracts S40's ceiling.", ['corrects S40 by S41']],
  ['> **Retracted.** It was drift. See S43.', ['corrected-by S43']],
  ['Text.\n\n## Peak\n\n> RETRACTED IN PART BY S43.', ['corrected-by S43']],
  ['Text.\n\n## A correction to S40', ['corrects S40']],
  ["| Claim | State |\n|-|-|\n| S41's peak | **Retracted**: drift |", ['corrects S41']],
  ['Remplace `a.md`.', ['supersedes a.md']],
  ['Ersetzt durch S43.', ['superseded-by S43']],
  ['本文已被 S43 取代。', ['superseded-by S43']],
  ['更正了 S41 的结论。', ['corrects S41']],
])('%j', async (text, claims) => {
  expect(await claimsOf(`# T\n\n${text}`)).toEqual(claims);
});

test("a title's own label is not the subject of another's verdict", async () => {
  expect(await claimsOf('# S20 (superseded by s21)')).toEqual(['superseded-by s21']);
});

test.each([
  'This does not supersede S41.',
  'Nothing here corrects S41.',
  'S41 is supplemented, not superseded.',
  'S41 is not retracted.',
  'Not superseded by S43.',
  'Supersedes none of S41.',
  'If it holds, this supersedes S41.',
  'This will be superseded by S43.',
  "Is it true that S41's peak is retracted?",
  '~~Superseded by S43.~~',
  "The new kernel replaces S41's kernel.",
  'The bug found in S41 was corrected.',
  'The old allocator was replaced in S41.',
  'S41 is correct.',
  'Amends the README, as S41 asked.',
  'Builds on S40 (superseded by S41).',
  'Text.\n\n## Code\n\nThe flag is superseded by S41.',
  'Korrigiert S41 nicht.',
])('no claim in %j', async (text) => {
  expect(await claimsOf(`# T\n\n${text}`)).toEqual([]);
});

test('a table of results by date is no index', async () => {
  const text = '# T\n\n| Date | ms |\n|-|-|\n| 2026-03-01 | 4 |\n| 2026-03-02 | 3 |';
  expect((await read(text)).indexes).toEqual([]);
});
