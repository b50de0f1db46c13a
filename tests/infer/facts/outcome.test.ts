import { expect, test } from 'vitest';
import { loadFiles } from '../../support/notebook.ts';
import { read } from './note.ts';

const outcomeOf = async (text, path?) => (await read(text, path)).outcome?.value ?? 'unknown';
const table = (before, after) =>
  `\n\n| Kernel | Before (ms) | After (ms) |\n|--|--|--|\n| gemm | ${before} | ${after} |`;

test.each([
  ['Accepted (declined)', 'negative'],
  ['Accepted (deferred, not declined)', 'unknown'],
  ['Accepted', 'unknown'],
  ['not adopted', 'negative'],
  ['Accepted (no measurable impact)', 'no-change'],
  ['in progress — the first candidate was discarded', 'unknown'],
  ['no regression', 'no-change'],
  ['not rejected', 'unknown'],
  ['not improved', 'negative'],
  ["wasn't reverted", 'unknown'],
  ['reverted if the gate fails', 'unknown'],
  ['`discard` — the gain is within noise', 'negative'],
  ['improved', 'improved'],
  ['regressed', 'regressed'],
  ['partial keep', 'mixed'],
  ['keep, with a regression at batch 8', 'mixed'],
  ['keep the existing kernel', 'unknown'],
  ['pending-remote', 'pending'],
  ['planned | keep | discard', 'unknown'],
  ['rejetée', 'negative'],
  ['verworfen', 'negative'],
  ['不採用', 'negative'],
])('Status: %s', async (status, outcome) => {
  expect(await outcomeOf(`# T\n\nStatus: ${status}`)).toBe(outcome);
});

test.each([
  ['Unrolling: measured, regresses', 'regressed'],
  ['Unrolling: regresses, kept as reference', 'negative'],
  ['Unrolling: regresses, reverted', 'negative'],
  ['Scalar timings, kept as reference', 'unknown'],
  ['Round 4: no useful improvement', 'negative'],
  ['Gate fusion KILLED', 'negative'],
  ['Wider tiles (discarded)', 'negative'],
  ['Pool rewrite: no regression', 'no-change'],
  ['Fixing the regression in the pool', 'unknown'],
  ['Why half the requests are rejected', 'unknown'],
  ['Draining the pending queue', 'unknown'],
  ['Was the fusion reverted?', 'unknown'],
  ['Tiles are kept, and two levers are rejected', 'unknown'],
])('the title "%s"', async (title, outcome) => {
  expect(await outcomeOf(`# ${title}`)).toBe(outcome);
});

test.each([
  ['errors/a.md', '# Pool starves', 'negative'],
  ['errors/a.md', '# Pool starves\n\nStatus: fixed', 'unknown'],
  ['errors/README.md', '# About', 'unknown'],
  ['wins/a.md', `# Wider tiles${table(9, 6)}`, 'improved'],
  ['wins/a.md', `# Wider tiles${table(6, 9)}`, 'unknown'],
  ['wins/a.md', '# Decode is 2× faster', 'improved'],
  ['wins/a.md', '# A new installer', 'unknown'],
  ['wins/a.md', '# Wider tiles\n\nStatus: pending', 'pending'],
  ['wide-loads-pending.md', '# Wide loads\n\nStatus: closed', 'unknown'],
  ['wide-loads-discard.md', '# Wide loads', 'negative'],
  ['a.md', `# T${table(9, 6)}`, 'improved'],
  ['a.md', `# T\n\nStatus: keep${table(9, 6)}`, 'improved'],
  ['a.md', '# T\n\nIt is 12% faster.\n\n## Decision\n\nKeep.', 'improved'],
  ['a.md', '# T\n\nStatus: keep\n\n## Hypothesis\n\nIt gets 12% faster.', 'unknown'],
  ['a.md', '# T\n\nText.\n\n## Verdict\n\nDiscard.\n\n## Verdict\n\nKeep.', 'unknown'],
  ['errors/a.md', '---\noutcome: improved\n---\n# Reverted', 'improved'],
])('%s: %j', async (path, text, outcome) => {
  const { notebook } = await loadFiles({ [path]: text });
  expect(notebook.notes.get(path).outcome?.value ?? 'unknown').toBe(outcome);
});

test.each([
  ['Status: built and measured. NO-GO.', 'a.md', 'negative'],
  ['Status: built and measured.', 'a.md', 'unknown'],
  [`Status: tested; GO${table(8.4, 8.1)}`, 'a.md', 'improved'],
  ['It was tried.', 'no_go/a.md', 'negative'],
  ['## Results\n\n- The output matches.\n- The patch was reverted; it spills.', 'a.md', 'negative'],
  ['## Results\n\n- The patch rejected two inputs.', 'a.md', 'unknown'],
])('%j in %s is %s', async (text, path, outcome) => {
  expect(await outcomeOf(`# Wider loads\n\n${text}`, path)).toBe(outcome);
});

test.each([
  ['Status: DEAD on this board.', 'negative'],
  ['Status: closed — not worth it', 'negative'],
  ['Status: archived (no-go)', 'negative'],
  ['Status: dead code removed', 'unknown'],
  ['## Verdict\n\nHypothesis 2 is refuted.', 'negative'],
  ['## Verdict\n\nHypothesis 2 is rejected after two runs on the board.', 'negative'],
  ['## Recommendation\n\nDo not ship it; the heap is enough.', 'negative'],
  ['Recommendation: no — the heap is enough.', 'negative'],
  ['## Recommendation\n\nNo more than two workers are needed.', 'unknown'],
  ['## Runs\n\nText.\n\n## Sign-off\n\n| Reviewer | Verdict |\n|---|---|\n| Ada | pending |', 'unknown'],
  [`## Wide loads → ADOPTED${table(9, 6)}\n\n## Prefetch → REJECTED${table(6, 7)}`, 'mixed'],
  [
    `## Summary\n\nThe ring is **2.25× slower**.\n\n## Notes\n\nBeing 2.25× slower, it stays off by default.`,
    'negative',
  ],
])('the verdict of %j', async (body, outcome) => {
  expect(await outcomeOf(`# T\n\n${body}`)).toBe(outcome);
});
