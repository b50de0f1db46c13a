import { expect, test } from 'vitest';
import { plansOf } from '../../src/pipeline/plans.ts';
import { loadFiles } from '../support/notebook.ts';
import { verdictsOf } from './support.ts';

const TABLE = '| Kernel | Before (ms) | After (ms) |\n|---|--:|--:|\n| gemm | 8.0 | 4.0 |\n| conv | 6.0 | 3.5 |';

async function planOf(text) {
  const { notebook } = await loadFiles({ 'a.md': `# Tiles\n\n${text}\n` });
  return plansOf(notebook.notes.get('a.md'))[0].plan;
}

test.each([
  [
    `The fan failed. These numbers are not comparable with last week's.\n\n${TABLE}`,
    "These numbers are not comparable with last week's.",
  ],
  [`${TABLE}\n\n*The gemm row is superseded.*`, 'The gemm row is superseded.'],
  [`## First pass, do not quote\n\nWarm runs.\n\n${TABLE}`, 'First pass, do not quote'],
  [`${TABLE}\n\nThe columns are mutually inconsistent.`, 'The columns are mutually inconsistent.'],
  [`${TABLE}\n\nCes mesures ne se comparent pas.`, 'Ces mesures ne se comparent pas.'],
])('a chart quotes the warning beside its table, and calls nothing better: %#', async (text, warning) => {
  const plan = await planOf(text);
  expect(plan.caption).toContain(`The note warns: “${warning}”`);
  expect(JSON.stringify(plan.figure)).not.toContain('better');
});

test.each([
  `${TABLE}\n\nIf the rows differ, the clock is suspect.`,
  `${TABLE}\n\nThe old driver is unreliable.`,
  `## Superseded plan\n\nText.\n\n## Result\n\n${TABLE}`,
])('other sentences warn of nothing: %#', async (text) => {
  const plan = await planOf(text);
  expect(plan.caption).not.toContain('warns');
  expect(JSON.stringify(plan.figure)).toContain('better');
});

test('a size that is left out is named', async () => {
  const plan = await planOf(
    '| Kernel | N=256 (ms) | N=512 (ms) | N=1024 (ms) | N=2048 |\n|---|--:|--:|--:|--:|\n| a | 1.5 | 9.5 | 70.1 | 493 |\n| b | 2.5 | 19.5 | 140.1 | 980 |',
  );
  expect([plan.observations.length, plan.caption]).toEqual([
    6,
    expect.stringContaining('Only in the table: “N=2048”.'),
  ]);
});

const winsIn = async (text) => verdictsOf(await planOf(text)).filter((verdict) => verdict === 'better').length;
const pairs = (...afters) =>
  `| Kernel | Before (ms) | After (ms) |\n|---|--:|--:|\n${afters.map((after, row) => `| k${'abc'[row]} | 100.0 | ${after} |`).join('\n')}`;

test('a change at the edge of a noise given in round figures is no win', async () => {
  expect(await winsIn(`Run-to-run noise is 5%.\n\n${pairs('94.7', '93.0')}`)).toBe(1);
});

test('a row that did not move is no scatter the other way', async () => {
  const rates = (...afters) => pairs(...afters).replaceAll('ms', 'tok/s');
  expect([await winsIn(rates('100.0', '109.0')), await winsIn(rates('94.0', '109.0'))]).toEqual([1, 0]);
});

test('a row that has figures of another kind is a gap', async () => {
  const rows = ['ka | 8 / 9 / 12', 'kb | 5 / 6 / 8', 'kc | 1.8×', 'kd | 6 / 7 / 9'].map((row) => `| ${row} |`);
  const plan = await planOf(`| Kernel | min/med/max (ms) |\n|---|--:|\n${rows.join('\n')}`);
  expect(plan.figure.groups[2]).toMatchObject({ label: 'kc', entries: [{ gap: '1.8×' }] });
  expect((await planOf(TABLE)).caption).not.toContain('Only in the table');
});
