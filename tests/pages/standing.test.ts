import { expect, test } from 'vitest';
import { standingView } from '../../src/pages/standing.ts';
import { loadFiles } from '../support/notebook.ts';

/** One session for each `[ours, theirs, frontmatter]`. */
async function standingOf(entry, ...sessions) {
  const notes = sessions.map(([ours, theirs = '', more = ''], at) => [
    `s${at + 1}.md`,
    `---\nsession: S${at + 1}\n${more}\n---\n\n| Case | Ours (ms) | Other (ms) |\n|---|---|---|\n| gemm | ${ours} | ${theirs} |\n`,
  ]);
  const config = `tracks:\n  gemm: { match: [{ column: "Ours*" }], ${entry} }\n`;
  const [track] = (await loadFiles({ ...Object.fromEntries(notes), 'cyclebook.yaml': config })).notebook.tracks;
  const { current, facts } = standingView(track, track.points);
  return [`${current.value} ${current.name}`, ...facts.map(({ name, value, detail }) => `${name}: ${value} ${detail}`)];
}

const RIVAL = 'rivals: { Other: { column: "Other*" } }';

test('the scoreboard gives the current figure, its lead over a rival and its share of the peak', async () => {
  expect(await standingOf(`peak: 30 ms, target: 32 ms, ${RIVAL}`, [90, 45], [40, 50])).toEqual([
    '40 ms Current and best · S2',
    'From: 90 ms in S1',
    'vs Other: 1.25× ahead (50 ms)',
    'Target: 32 ms 1.25× to go',
    'Peak: 75% of 30 ms',
  ]);
});

test('a rival of an earlier session gives no ratio, and a best that was lost stands apart', async () => {
  expect(await standingOf(RIVAL, [90, 45], [40], [44], [20, '', 'outcome: negative'])).toEqual([
    '44 ms Current · S3',
    'Best: 40 ms in S2',
    'From: 90 ms in S1',
    'Other: 45 ms in S1',
    'Last tried: 20 ms in S4, not kept',
  ]);
});

test('a figure is not called current when a later one has its label', async () => {
  const notes = ['90.12 → 70.34', '70.34 → 60.56', '31.45 → 22.78'].map((change, at) => [
    `s${at + 1}.md`,
    `---\nsession: S${at + 1}\n---\n\n| Case | Time (ms) |\n|---|---|\n| resize | ${change} |\n`,
  ]);
  const [track] = (await loadFiles(Object.fromEntries(notes))).notebook.tracks;
  const { current, facts } = standingView(track, track.points);
  expect(current.name).toBe('Last on this track · S2');
  expect(facts[0]).toMatchObject({ name: 'Later', value: '22.78 ms', detail: 'in S3, from another baseline' });
});
