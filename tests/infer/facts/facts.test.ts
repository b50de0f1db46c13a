import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { read } from './note.ts';

test.each([
  ['\n# Tile sweep\n\nText.', 'a.md', { value: 'Tile sweep', source: 'title', line: 2 }],
  ['---\ntitle: Mine\n---\n# Other', 'a.md', { value: 'Mine', source: 'frontmatter', line: null }],
  ['---\nname: Foreign\n---\nText here.', 'a.md', { value: 'Foreign', source: 'frontmatter', line: null }],
  ['Tile sweep\n\nText.', 'a.txt', { value: 'Tile sweep', source: 'text', line: null }],
  ['## Context\n\nText.', '2026-03-01-tile-sweep.md', { value: 'Tile sweep', source: 'path', line: null }],
  ['It was slow.', 'conv/README.md', { value: 'Conv', source: 'path', line: null }],
])('the title of %j', async (text, path, title) => {
  expect((await read(text, path)).title).toEqual(title);
});

test.each([
  ['S42 — the roofline', 'a.md', 'S42'],
  ['Matmul — S20 (2026-07-22)', 'a.md', 'S20'],
  ['2026-07-31 — S44–S47: conflict', 'a.md', 'S44–S47'],
  ['S31+S32: blocking', 'a.md', 'S31+S32'],
  ['ADR-0042: Read ports', 'a.md', 'ADR-0042'],
  ['round 30 track b', 'a.md', 'round 30'],
  ['Experiment 114：分桶', 'a.md', 'Experiment 114'],
  ['Tiles', '2026-03-01-s7b-tiles.md', 'S7b'],
  ['Tiles', 's31-s32-tiles.md', 'S31–S32'],
  ['Tiles', 'adr/0084-tiles.md', 'ADR-0084'],
  ['Tiles', 'experiments/018-tiles.md', 'Experiment 018'],
  ['Tiles', 'experiments/2026-03-01-tiles.md', undefined],
  ['Closing the gap that S41 left', 'a.md', undefined],
  ['S3 upload latency', 'a.md', undefined],
  ['SHA-256: unrolled', 'a.md', undefined],
  ['Session 2026-03-01', 'a.md', undefined],
])('the label of "%s" at %s', async (title, path, label) => {
  expect((await read(`# ${title}`, path)).label?.value).toBe(label);
});

test.each([
  ['Date: 2026-03-01\nMachine: M1\n\nThe loop is bound by loads. It was not before.', 'The loop is bound by loads.'],
  [
    '> Reviewed again in May, and it stands.\n\nIt runs in 1.5 ms, i.e. twice as fast. More.',
    'It runs in 1.5 ms, i.e. twice as fast.',
  ],
  ['We began with the old plan.\n\n## TL;DR\n\nPacking halves the time.', 'Packing halves the time.'],
  ['Author: A. Writer\n\n`make bench N=4` `x.csv`\n\nPacking halves the time.', 'Packing halves the time.'],
  ['Outcome: negative result\n\nPacking saves no time.', 'Packing saves no time.'],
  ['Run it as follows:\n\n```\nmake\n```', undefined],
  ['打包让时间减少了一半。下一步是分块。', '打包让时间减少了一半。'],
])('the summary of %j', async (text, summary) => {
  expect((await read(`# T\n\n${text}`)).summary?.value).toBe(summary);
});

test('foreign frontmatter gives a summary, tags and a language', async () => {
  const note = await read('---\ndescription: Packing pays. More.\nkeywords: [gemm, fp8]\nlang: pt-BR\n---\n# T');
  expect(note).toMatchObject({ summary: { value: 'Packing pays.' }, tags: ['gemm', 'fp8'], language: 'pt-BR' });
});

test.each([
  ['The loop is bound by the loads.', 'en'],
  ['La boucle est limitée par les lectures et pas par le calcul.', 'fr'],
  ['Die Schleife ist nicht mit der Rechnung beschäftigt.', 'de'],
  ['这个 kernel 的瓶颈是访存。', 'zh'],
  ['このループはロードが律速です。', 'ja'],
])('the language of "%s"', async (text, language) => {
  expect((await read(`# T\n\n${text}`)).language).toBe(language);
});

test.each([
  ['# T\n\n- **Commit:** `5f29bea` (clean)\n- PR: https://example.com/a/b/pull/12', '5f29bea', 12],
  ['# Unroll (#357)\n\nBaseline commit `0518e76`, clean.', '0518e76', 357],
  ['# Follow-up #2\n\nCommit: pending. It follows PR #356.', undefined, undefined],
])('the commit and pull request of %j', async (text, commit, pr) => {
  const note = await read(text);
  expect([note.commit?.value, note.pr?.value]).toEqual([commit, pr]);
});

test('frontmatter stands over the config, and that over the text', async () => {
  const declared = { machine: ['Rig'], session: 'S2' };
  const note = await read('---\nsession: S1\n---\n# S3\n\nGPU: H100', 'a.md', { declared });
  expect(note.label).toEqual({ value: 'S1', source: 'frontmatter', line: 2 });
  expect(note.machines).toEqual([{ value: 'Rig', source: 'config', line: null }]);
});

describe('several sessions in one file', () => {
  const sessionsOf = async (text, path?) =>
    (await read(text, path)).sessions.map((s) => [
      s.label?.value,
      s.date?.value,
      s.machines[0]?.value,
      s.anchor,
      s.line,
    ]);

  test('one for each labelled H1', async () => {
    const text = '# S7 — a\n\nDate: 2026-03-01 · Machine: M1 Pro\n\n# S7b — b\n\nText.\n\n# S8 — c\n\nGPU: H100';
    expect(await sessionsOf(text)).toEqual([
      ['S7', '2026-03-01', 'M1 Pro', null, 1],
      ['S7b', undefined, 'M1 Pro', 's7b--b', 5],
      ['S8', undefined, 'H100', 's8--c', 9],
    ]);
  });

  test('one for each dated heading of a journal', async () => {
    const text = '# Log\n\nGPU: L4\n\n## 2026-03-01 tiles\n\nStatus: discarded\n\n## 2026-03-04 packing\n\nText.';
    expect(await sessionsOf(text)).toEqual([
      [undefined, '2026-03-01', 'L4', '2026-03-01-tiles', 5],
      [undefined, '2026-03-04', 'L4', '2026-03-04-packing', 9],
    ]);
    const note = await read(text);
    expect([note.outcome, ...note.sessions.map(({ outcome }) => outcome?.value)]).toEqual([
      null,
      'negative',
      undefined,
    ]);
  });

  test.each([
    '# Tiles\n\n# Setup\n\n# Results',
    '# Tiles\n\n## Step 1\n\n## Step 2',
    '# Tiles, 2026-03-01\n\n## Experiment 1\n\n## Experiment 2',
    '# Tiles\n\n## Update 2026-03-02\n\n## Update 2026-03-05',
    '# S40 — review\n\n## S38 again\n\n## S39 again',
  ])('not for the sections of %j', async (text) => {
    expect(await sessionsOf(text)).toHaveLength(1);
  });
});

test('any text gives a title, and sessions in written order', async () => {
  const piece = fc.constantFrom(
    '# ',
    '## ',
    '\n',
    '\n\n',
    'S4',
    'S5b',
    '2026-03-01',
    'Date: ',
    'GPU: ',
    ' supersedes ',
    '`a.md`',
    '| a | b |\n',
    '¤',
    '(',
    '..',
    '：',
  );
  const texts = fc
    .array(fc.oneof(piece, fc.string({ maxLength: 4 })), { maxLength: 30 })
    .map((pieces) => pieces.join(''));
  await fc.assert(
    fc.asyncProperty(texts, async (text) => {
      const { title, sessions } = await read(text);
      const lines = sessions.map(({ line }) => line);
      expect(title.value).not.toBe('');
      expect(lines.length).toBeGreaterThan(0);
      expect(lines).toEqual(lines.toSorted((a, b) => a - b));
    }),
    { seed: 5, numRuns: 200 },
  );
});
