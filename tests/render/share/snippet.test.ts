import { expect, test } from 'vitest';
import { snippet } from '../../../src/render/share/snippet.ts';
import { drawn, noteWith, pairs } from './fixtures.ts';

const SITE = 'https://a.example/perf/';
const FACTS = 'session: S4\ndate: 2026-03-02\nmachine: M1\ncommit: 5f29bea';
const BODY = `# Tiles\n\n## Small\n\n${pairs('gemm | 10 | 8', 'conv | 20 | 25')}\n## Large\n\n${pairs('a | 9 | 8', 'b | 9 | 7', 'c | 9 | 6', 'd | 9 | 5')}`;

async function snippetOf(files, anchor = null) {
  const { notebook, note, charts } = await drawn(files);
  return snippet(notebook, { path: note.path, anchor }, charts, SITE);
}

test('a session gives its permalink, facts, results and one chart', async () => {
  const note = noteWith(`${FACTS}\noutcome: improved\nresults: [{ track: gemm, before: 10 ms, value: 8 ms }]`, BODY);
  const markdown = await snippetOf({ 's (4).md': note, 'cyclebook.yaml': 'repository: https://github.com/acme/k' });
  expect(markdown.replace(/!\[.*?\]/, '![…]').replace(/v=\w{8}/, 'v=…'))
    .toBe(`**[S4: Tiles](${SITE}notes/s%20%284%29/)**
2026-03-02 · M1 · commit [5f29bea](https://github.com/acme/k/commit/5f29bea) · Improved

- gemm: **10 → 8 ms** (−20.0%, better)

[![…](${SITE}notes/s%20%284%29/small-chart-1.svg?v=…)](${SITE}notes/s%20%284%29/#small-chart-1)
`);
});

test.each(['large', 'large-table-1', 'large-chart-1'])(
  '#%s gives the results of that table, and its chart',
  async (anchor) => {
    const markdown = await snippetOf({ 'a.md': noteWith(FACTS, BODY) }, anchor);
    expect(markdown).toContain(`**[S4: Tiles › Large](${SITE}notes/a/#${anchor})**`);
    expect(markdown.match(/9 → \d ms|and 1 more|[\w-]+\.svg/g)).toEqual([
      '9 → 8 ms',
      '9 → 7 ms',
      '9 → 6 ms',
      '9 → 5 ms',
      'large-chart-1.svg',
    ]);
  },
);

test.each([
  ['a loss', '', '', '10 | 12', '(+20.0%, worse)'],
  [
    'a change within the stated noise',
    '',
    '<!-- cyclebook: { noise: 5% } -->\n\n',
    '10 | 9.8',
    '(−2.00%, within noise)',
  ],
  ['no win in a negative result', 'outcome: negative', '', '10 | 8', '(−20.0%, lower is better)'],
])('the words tell %s', async (_, yaml, hint, values, words) => {
  const note = noteWith(`${FACTS}\n${yaml}`, `# T\n\n${hint}${pairs(`gemm | ${values}`)}`);
  expect(await snippetOf({ 'a.md': note }, 't-table-1')).toContain(words);
});

test('a size is named by its header, and the machine is that of the table', async () => {
  const body =
    '# T\n\n<!-- cyclebook: { machine: A100 } -->\n\n| Batch | Before (ms) | After (ms) |\n|-|-|-|\n| 1 | 10 | 8 |\n| 2 | 20 | 15 |';
  const markdown = await snippetOf({ 'a.md': noteWith('machine: [M1, A100]', body) }, 't-table-1');
  expect(markdown).toContain('\nA100 · Improved\n\n- Batch 1: **10 → 8 ms**');
});

test('a correction comes first, crosses out its value, and gives the image a new address', async () => {
  const files = { 'a.md': noteWith(FACTS, BODY), 'b.md': noteWith('session: S5', '# Again') };
  const config = 'corrections: [{ in: S4, values: ["25"], by: S5, why: "thermal drift, says @ops" }]';
  const plain = await snippetOf(files, 'small-table-1');
  const corrected = await snippetOf({ ...files, 'cyclebook.yaml': config }, 'small-table-1');
  expect(corrected.split('\n\n')[1]).toBe(
    `> **Corrected** by [S5](${SITE}notes/b/): thermal drift, says @&#8203;ops. Retracted: ~~25~~.`,
  );
  expect(corrected).toContain('~~20 → 25 ms~~ (retracted)');
  expect(/\?v=\w+/.exec(corrected)[0]).not.toBe(/\?v=\w+/.exec(plain)[0]);
});

test("a note with no numbers is told in its author's words", async () => {
  const note = noteWith('title: "<b>#12</b>"\nsummary: "Nothing | gained"', 'Text.');
  expect(await snippetOf({ 'a.md': note })).toBe(
    String.raw`**[\<b\>#&#8203;12\</b\>](${SITE}notes/a/)**` + '\n\nNothing \\| gained\n',
  );
});

const itemsOf = (markdown) => markdown.split('\n').filter((line) => line.startsWith('- '));

test('a list that is cut says that it hides a loss', async () => {
  const rows = Array.from({ length: 14 }, (_, row) => `k${row} | 10 | ${row === 13 ? 15 : 5}`);
  const items = itemsOf(await snippetOf({ 'a.md': `# T\n\n${pairs(...rows)}` }, 't-table-1'));
  expect(items.slice(11)).toEqual(['- k11: **10 → 5 ms** (−50.0%, better)', '- … and 2 more (1 worse)']);
});

test('a remark in a cell and a warning beside the table travel with the figures', async () => {
  const body = `# T\n\nThese runs are not comparable.\n\n${pairs('gemm | 10 | 6 (warm cache)', 'conv | 20 | 30')}`;
  expect(itemsOf(await snippetOf({ 'a.md': body }, 't-table-1'))).toEqual([
    '- gemm: **10 → 6 ms** (−40.0%, in doubt; warm cache)',
    '- conv: **20 → 30 ms** (+50.0%, in doubt)',
    '- The note warns: “These runs are not comparable.”',
  ]);
});

test('a table with no figures is copied as rows, with its text kept as text', async () => {
  const body = '# T\n\n| Idea | Fate |\n|-|-|\n| ask @ops | ~~kept~~ dropped |\n| a \\| b | <x> |\n';
  expect(await snippetOf({ 'a.md': body }, 't-table-1')).toContain(
    '| Idea | Fate |\n| --- | --- |\n| ask @&#8203;ops | ~~kept~~ dropped |\n| a \\| b | \\<x\\> |\n',
  );
});
