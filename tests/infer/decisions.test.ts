import { describe, expect, test } from 'vitest';
import { findDecisions } from '../../src/infer/decisions/index.ts';
import { stanceOf } from '../../src/infer/decisions/stance.ts';
import { parseNote } from '../../src/parse/index.ts';

const titles = ({ blocks }) => new Set(blocks.filter(({ depth }) => depth === 1).map(({ line }) => line));

async function decisionsIn(text) {
  const { document } = await parseNote({ path: 'a.md', text });
  return findDecisions(document, titles(document)).map(({ subject, verdict, reason }) => [subject, verdict, reason]);
}

const table = (header, ...rows) =>
  [header, header.replace(/[^|]+/g, '---'), ...rows].map((row) => `|${row}|`).join('\n');

describe('tables', () => {
  test.each([
    ['Decision|Verdict|Why', 'Fuse the loops|**kept**|One pass', [['Fuse the loops', 'kept', 'One pass']]],
    ['#|Decision|Status', '1|Pin threads|accepted', [['Pin threads', 'accepted', null]]],
    ['Decision|Rationale', 'Use 64-byte lines|No sharing', [['', 'Use 64-byte lines', 'No sharing']]],
    ['Variant|ms|Decision', 'wide|3.1|discard', [['wide', 'discard', null]]],
    ['Candidate|Verdict', 'Prefetch|no effect', [['Prefetch', 'no effect', null]]],
    ['piste|verdict|preuve', 'tri|écartée|trop lent', [['tri', 'écartée', 'trop lent']]],
    ['方案|决定|原因', '融合|保留|更快', [['融合', '保留', '更快']]],
    ['Decision|Verdict', 'Not filled in|', []],
    ['N|ours|theirs|Verdict', '512|3.1|4.0|we lead', []],
    ['Test|Verdict', 'parity|pass', []],
    ['Share of the profile|Decision', '15-29%|GO', []],
  ])('%s', async (header, row, expected) => {
    expect(await decisionsIn(table(header, row))).toEqual(expected);
  });

  test('an index of other notes gives none', async () => {
    const text = table('#|Decision|Status', '[1](1.md)|Pad|Accepted', '[2](2.md)|Fuse|Accepted');
    expect(await decisionsIn(text)).toEqual([]);
  });

  test('a Decisions section that holds a table gives its rows and nothing more', async () => {
    const text = `## 2. Decisions\n\nBelow.\n\n${table('Decision|Verdict', 'a|kept', 'b|rejected')}`;
    expect(await decisionsIn(text)).toHaveLength(2);
  });
});

describe('sections', () => {
  test.each([
    ['## Decision\n\nThe tile stays at 32 rows for now.\n\nMore.', [['', 'The tile stays at 32 rows for now.', null]]],
    ['## The verdict\n\n`keep`.\n\nIt is faster.', [['', 'keep.', 'It is faster.']]],
    ['## Decision\n\nWe will:\n\n- pad\n- align', [['', 'We will:', 'pad\nalign']]],
    ['## Decision 3 — pad the rows\n\nBanks clash.', [['', 'pad the rows', 'Banks clash.']]],
    [
      '## Decisions\n\n- Pad.\n- Align.',
      [
        ['', 'Pad.', null],
        ['', 'Align.', null],
      ],
    ],
    ['## Decision\n\n### Pad\n\nBanks clash.\n\n## Next\n\n### Other\n\nText.', [['', 'Pad', 'Banks clash.']]],
    ['## 决定与下一步\n\n保留。', [['', '保留。', null]]],
    ['## Prefetch\n\n**Verdict:** reverted.', [['Prefetch', 'reverted.', null]]],
    ['# Verdicts on the night runs\n\nAll ran.', []],
    ['## Decision rule\n\nOver 2% counts.', []],
    ['## Decision trees\n\nThey branch.', []],
    ['## Open decisions\n\nWhich tile?', []],
    ['## Decision\n', []],
  ])('%j', async (text, expected) => {
    expect(await decisionsIn(text)).toEqual(expected);
  });
});

test.each([
  ['kept', 'kept'],
  ['✅ Adopted, with a test', 'kept'],
  ['keep. It wins.', 'kept'],
  ['保留。', 'kept'],
  ['REJECTED by measurement', 'discarded'],
  ['not adopted', 'discarded'],
  ['still deferred', 'deferred'],
  ['Keep the old kernel', null],
  ['kept, with Opts::nest OFF', null],
  ['Accepted (declined)', 'discarded'],
  ['keep | discard | crash', null],
  ['discard / keep', null],
  ['keep, reject, defer, or revert', null],
  ['Accept (commit), Reject (revert), or Revise (iterate)', null],
  ['defer the flush to the end of the batch', null],
  ['declines is a counter', null],
  ['reject and revert. It is slower.', 'discarded'],
  ['killer feature', null],
  ['Reject sizes of zero at the door', null],
  ['not rejected', null],
])('the stance of "%s" is %s', (verdict, stance) => {
  expect(stanceOf(verdict)).toBe(stance);
});
