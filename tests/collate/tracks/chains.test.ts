import { expect, test } from 'vitest';
import { loadFiles } from '../../support/notebook.ts';

/** One note a step, named and dated in order. A step is `[before, after, { label, unit, ...frontmatter }]`. */
async function chainsOf(...steps) {
  const files = steps.map(([before, after, { label = 'decode', unit = 'ms', ...facts } = {}], index) => {
    const frontmatter = Object.entries({ title: `Step ${index}`, date: `2026-03-1${index}`, ...facts })
      .filter(([, value]) => value !== null)
      .map(([key, value]) => `${key}: ${value}\n`);
    const table = `| Case | Before | After |\n|---|---|---|\n| ${label} | ${before} ${unit} | ${after} ${unit} |\n`;
    return [`${index}.md`, `---\n${frontmatter.join('')}---\n\n${table}`];
  });
  return (await loadFiles(Object.fromEntries(files))).notebook.tracks;
}

const shapes = (tracks) =>
  tracks.map(({ points }) =>
    points.map(({ value, discarded }) => (discarded ? `(${value.text})` : value.text)).join(' '),
  );

const A = { machine: 'Box A' };
const B = { machine: 'Box B' };

test('an after that is the next before makes a chain', async () => {
  const [chain] = await chainsOf(['50.12', '40.34'], ['40.34', '30.56']);
  expect(chain).toMatchObject({
    name: 'decode · time',
    source: 'chain',
    unit: 'ms',
    better: 'lower',
    url: 'tracks/decode/',
  });
  expect(chain.points).toMatchObject([
    { path: '0.md', before: { value: 50.12 }, value: { value: 40.34 }, url: 'notes/0/#table-1-r1c3' },
    { path: '1.md', before: { value: 40.34 }, value: { value: 30.56 } },
  ]);
});

test.each([
  [
    'a label and one close value',
    [
      ['50.12', '40.34'],
      ['41.00', '30.56'],
    ],
    [],
  ],
  [
    'a round number',
    [
      ['50', '40'],
      ['40', '30'],
    ],
    [],
  ],
  [
    'a round number with many zeros',
    [
      ['500000', '400000'],
      ['400000', '300000'],
    ],
    [],
  ],
  [
    'a few digits under another label',
    [
      ['50.12', '40.34'],
      ['40.34', '30.56', { label: 'load' }],
    ],
    [],
  ],
  [
    'many digits under another label',
    [
      ['50.1234', '40.3456'],
      ['40.3456', '30.5', { label: 'load' }],
    ],
    ['40.3456 30.5'],
  ],
  [
    'another unit',
    [
      ['50.12', '40.34'],
      ['40.34', '30.56', { unit: 'µs' }],
    ],
    [],
  ],
  [
    'an approximation',
    [
      ['50.12', '~40.34'],
      ['~40.34', '30.56'],
    ],
    [],
  ],
  [
    'time running backwards',
    [
      ['40.34', '30.56'],
      ['50.12', '40.34'],
    ],
    [],
  ],
  [
    'two machines',
    [
      ['50.12', '40.34', A],
      ['40.34', '30.56', B],
    ],
    [],
  ],
  [
    'two machines with a nameless note between',
    [
      ['50.1', '40.3', A],
      ['40.3', '30.5'],
      ['30.5', '20.7', B],
    ],
    ['40.3 30.5'],
  ],
  [
    'an undated note between',
    [
      ['50.1', '40.3'],
      ['40.3', '30.5', { date: null }],
      ['30.5', '20.7'],
    ],
    ['40.3 30.5 20.7'],
  ],
  [
    'a step told twice',
    [
      ['50.1', '40.3'],
      ['50.1', '40.3'],
      ['40.3', '30.5'],
    ],
    ['40.3 30.5'],
  ],
  [
    'a step told again, rounded',
    [
      ['50.1', '40.3'],
      ['50.123', '40.345'],
      ['40.345', '30.567'],
      ['40.3', '30.6'],
    ],
    ['40.345 30.567'],
  ],
  [
    'a longer label',
    [
      ['50.12', '40.34'],
      ['40.34', '30.56', { label: 'batch 1 decode' }],
    ],
    ['40.34 30.56'],
  ],
  [
    'a unit left out',
    [
      ['50.12', '40.34'],
      ['40.34', '30.56', { unit: '' }],
    ],
    ['40.34 30.56'],
  ],
  [
    'only a retelling',
    [
      ['50.1', '40.3'],
      ['50.1', '40.3'],
    ],
    [],
  ],
  [
    'a change and its revert',
    [
      ['50.1', '40.3', { date: null }],
      ['40.3', '50.1', { date: null }],
    ],
    ['40.3 50.1'],
  ],
  [
    'an experiment that was passed over',
    [
      ['50.1', '40.3'],
      ['40.3', '44.4'],
      ['40.3', '30.5'],
    ],
    ['40.3 (44.4) 30.5'],
  ],
  [
    'a last experiment that failed',
    [
      ['50.1', '40.3'],
      ['40.3', '30.5'],
      ['30.5', '31.9', { outcome: 'negative' }],
    ],
    ['40.3 30.5 (31.9)'],
  ],
])('%s', async (_, steps, expected) => {
  expect(shapes(await chainsOf(...steps))).toEqual(expected);
});

test('a note that names no machine stays in the panel of its chain', async () => {
  const [chain] = await chainsOf(['50.1', '40.3'], ['40.3', '30.5', A], ['30.5', '20.7']);
  expect(chain.points.map(({ machine }) => machine)).toEqual(['Box A', 'Box A', 'Box A']);
});

test('a rerun that hits one old value again is no chain', async () => {
  const table = (...rows) =>
    `| Case | Before (ms) | After (ms) |\n|---|---|---|\n${rows.map((row) => `| ${row} |\n`).join('')}`;
  const { notebook } = await loadFiles({
    '2026-03-01.md': table('load | 700 | 634', 'decode | 95.0 | 81.5', 'store | 40.0 | 33.1'),
    '2026-03-02.md': table('load | 634 | 610', 'decode | 83.2 | 70.4', 'store | 32.6 | 30.9'),
  });
  expect(notebook.tracks).toEqual([]);
});

test('steps within one session are no chain', async () => {
  const text =
    '| Step | Before | After |\n|---|---|---|\n| a | 50.1234 ms | 40.3456 ms |\n| b | 40.3456 ms | 30.5678 ms |';
  expect((await loadFiles({ 'a.md': text })).notebook.tracks).toEqual([]);
});

test('a declared track is not repeated as a chain', async () => {
  const declaring = (value) => ({ results: `[{ track: mine, value: ${value} ms }]` });
  const tracks = await chainsOf(['50.1', '40.3', declaring(40.3)], ['40.3', '30.5', declaring(30.5)]);
  expect(tracks.map(({ name }) => name)).toEqual(['mine']);
});
