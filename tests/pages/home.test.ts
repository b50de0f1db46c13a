import { expect, test } from 'vitest';
import { homePage } from '../../src/pages/home.ts';
import { loadFiles } from '../support/notebook.ts';

const homeOf = async (files) =>
  (await homePage((await loadFiles(files)).notebook).load({ trackCharts: async () => [] })).view;

test("a log's newest discarded attempts come first", async () => {
  const log = [1, 2, 3].map((number) => `## Attempt ${number}: an idea\n\nVerdict: discarded\n`).join('\n');
  const { failed } = await homeOf({ 'log.md': `# Tuning\n\n${log}` });
  expect(failed.attempts.map(({ subject }) => subject.slice(0, 9))).toEqual(['Attempt 3', 'Attempt 2', 'Attempt 1']);
});

test.each([
  ['resize', ['resize · Time']],
  ['worst', []],
])('a track of "%s" is on the scoreboard only if it has a workload', async (label, names) => {
  const note = (session, change) => `# ${session}\n\n| Case | Time (ms) |\n|---|---|\n| ${label} | ${change} |\n`;
  const files = { 'a.md': note('S1', '90.12 → 70.34'), 'b.md': note('S2', '70.34 → 60.56') };
  expect((await loadFiles(files)).notebook.tracks).toHaveLength(1);
  expect((await homeOf(files)).tracks.short.map(({ name }) => name)).toEqual(names);
});
