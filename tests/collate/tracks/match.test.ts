import { describe, expect, test } from 'vitest';
import { fitsGlob, numbersAt } from '../../../src/collate/tracks/patterns.ts';
import { loadFiles } from '../../support/notebook.ts';

const session = (day, text, machine = 'Box A') => `---\ndate: 2026-03-0${day}\nmachine: ${machine}\n---\n\n${text}\n`;
const sizes = (ours, theirs) =>
  `| N | Ours med (GFLOP/s) | Other med |\n|---|---|---|\n| 512 | 1.5 ms (180) | 1.1 ms |\n| 4096 | ${ours} | ${theirs} ms |\n`;

const NOTES = {
  'perf/a.md': session(1, sizes('160.0 ms (860)', '50.25')),
  'perf/b.md': session(2, sizes('40.0 ms (3440)', '48.00')),
  'perf/c.md': session(3, sizes('99.0 ms (1390)', '70.00'), 'Box B'),
  'other/d.md': session(4, sizes('7.0 ms (1)', '1.0')),
};
const RULE = '{ notes: "PERF/**", row: 4096, column: "ours med*" }';

async function trackOf(entry, files = NOTES) {
  const { notebook, diagnostics } = await loadFiles({ ...files, 'cyclebook.yaml': `tracks:\n  gemm: { ${entry} }\n` });
  const track = notebook.tracks.find(({ name }) => name === 'gemm');
  const values = track?.points.map(({ value, discarded }) => (discarded ? [value.value] : value.value));
  return { track, values, messages: diagnostics.filter(({ rule }) => rule === 'track').map(({ message }) => message) };
}

describe('cells', () => {
  test('join from every note that fits, each on its machine', async () => {
    const { track, values, messages } = await trackOf(`match: [${RULE}]`);
    expect([values, messages]).toEqual([[160, 40, 99], []]);
    expect(track).toMatchObject({ unit: 'ms', machine: 'Box A', current: { path: 'perf/b.md' } });
  });

  test("of another machine than the track's stay out", async () => {
    expect((await trackOf(`machine: box a, match: [${RULE}]`)).values).toEqual([160, 40]);
  });

  test('that are several in one session are named and left out, until a heading tells them apart', async () => {
    const files = {
      ...NOTES,
      'perf/b.md': session(2, `## One\n\n${sizes('300 ms', 9)}\n## All\n\n### Runs\n\n${sizes('40 ms', 9)}`),
    };
    const { values, messages } = await trackOf(`match: [${RULE}]`, files);
    expect(values).toEqual([160, 99]);
    expect(messages).toEqual([
      expect.stringContaining('2 figures of one session in perf/b.md: 300 ms (line 11), 40 ms (line 20)'),
    ]);
    expect((await trackOf('match: [{ under: all, row: 4096, column: "ours*" }]', files)).values).toEqual([40]);
  });

  test.each([
    ['{ notes: "pref/**" }', /fits `notes`. Nearest: "perf\//],
    ['{ row: 4096, column: Ours }', /fits `column`. Nearest: "Ours med \(GFLOP\/s\)"/],
    ['{ row: 4096, column: "Ourz med*" }', /fits `column`. Nearest: "Ours med \(GFLOP\/s\)"/],
    ['{ row: 4095, column: "Ours*" }', /fits `row`. Nearest: "4096"/],
    ['{ file: runs.tsv }', /fits `file`/],
    ['{ text: "score {}" }', /No session has such a figure/],
  ])('%s says what it met', async (rule, message) => {
    const { track, messages } = await trackOf(`match: [${rule}]`);
    expect([track, messages]).toEqual([undefined, [expect.stringMatching(message)]]);
  });
});

test('text is matched in sentences and output, and a reverted attempt is not current', async () => {
  const { track, values } = await trackOf('match: [{ text: "CYCLES: {}" }]', {
    'a.md': session(1, '```\nok\nCYCLES:  21041\n```'),
    'b.md': session(2, 'It printed\ncycles: 12,369 twice: **CYCLES:** 12,369.'),
    'c.md': session(3, '# Wider loads (reverted)\n\n`CYCLES: 11900`'),
  });
  expect(values).toEqual([21041, 12369, [11900]]);
  expect(track).toMatchObject({ unit: 'cycles', better: 'lower', best: { path: 'b.md', line: 7 } });
});

const RUNS =
  'run\tscore\tstatus\tdescription\n1\t0.50\tkeep\tthe first baseline\n2\t0.90\tdiscard\ta wider tile\n3\t0.70\tkeep\tfuse the two loops\n';

test('each row of a data file is a point, once, with its own verdict and idea', async () => {
  const naming = (day) => session(day, 'See `results.tsv`.');
  const { track, values } = await trackOf('better: higher, match: [{ file: results.tsv, column: score }]', {
    'log/a.md': naming(1),
    'log/b.md': naming(2),
    'log/results.tsv': RUNS,
  });
  expect(values).toEqual([0.5, [0.9], 0.7]);
  expect(track.best).toMatchObject({ label: '3', title: 'fuse the two loops' });
});

test("a row is called by its own short name, but not by a commit's hash", async () => {
  const { track } = await trackOf('match: [{ file: results.tsv, column: score }]', {
    'a.md': session(1, 'See `results.tsv`.'),
    'results.tsv': 'commit\tscore\nbaseline\t0.50\n3fa9c1e\t0.60\nc07b2d4\t0.70\n',
  });
  expect(track.points.map(({ label }) => label)).toEqual(['baseline', 'Run 2', 'Run 3']);
});

test('a data file that no note names is read too', async () => {
  const files = { 'a.md': session(1, 'Text.'), 'results.tsv': RUNS };
  expect((await trackOf('match: [{ file: results.tsv, column: score }]', files)).values).toEqual([0.5, [0.9], 0.7]);
});

describe('references', () => {
  const rival = 'rivals: { Other: { notes: perf, row: 4096, column: "other*" } }';

  test('a peak in another unit is placed by a figure that is written in both', async () => {
    const { track } = await trackOf(`match: [${RULE}], target: 0.032 s, peak: 4.3 TFLOP/s, ${rival}`);
    expect(track.target).toMatchObject({ level: 32, share: 0.8 });
    expect(track.peak.share).toBeCloseTo(3440 / 4300);
    expect(track.peak.level).toBeCloseTo(32);
    expect(track.rivals[0].lead).toMatchObject({ ratio: expect.closeTo(1.2), theirs: { path: 'perf/b.md' } });
  });

  test("a rival's figure that was copied from an earlier session gives no ratio there", async () => {
    const { track } = await trackOf(`match: [${RULE}], ${rival}`, {
      ...NOTES,
      'perf/b.md': session(2, sizes('40.0 ms', '50.25')),
    });
    expect(track.rivals[0].lead.ours.path).toBe('perf/a.md');
  });

  test('a rival may be a pointer', async () => {
    const { track } = await trackOf(
      `match: [${RULE}], rivals: { Other: { at: perf/b.md, row: 4096, column: Other med } }`,
    );
    expect(track.rivals[0].lead.ratio).toBeCloseTo(1.2);
  });

  test.each([
    ['peak: 900 GB/s', /does not convert to ms/],
    ['target: soon', /not a number/],
  ])('%s is left out, with a warning', async (limit, message) => {
    const { track, messages } = await trackOf(`match: [${RULE}], ${limit}`);
    expect([track.peak, track.target, messages]).toEqual([null, null, [expect.stringMatching(message)]]);
  });
});

test.each([
  ['SME (ms)', 'sme  (MS)', true],
  ['a*b*c', 'a/x.b c', true],
  ['ab*bc', 'abc', false],
  ['4096', '40960', false],
  ['a.c', 'abc', false],
])('the glob %s against %s', (glob, text, fits) => expect(fitsGlob(glob, text)).toBe(fits));

test.each([
  ['took {} ms', 'It took 41 ms, and took 9 s', [41]],
  ['decode * at {}', 'decode of batch 8 ran at 12.5 tok/s', [12.5]],
  ['{} cycles * warm', '1,204 cycles when warm, 9 cycles cold', [1204]],
  ['* {} cycles', 'now 12.50 cycles', [12.5]],
  ['load: {}', 'reload: 5', []],
  ['(a+)+ {}', '(a+)+ 3', [3]],
])('the text %s in “%s”', (pattern, text, values) => {
  expect(numbersAt(pattern, text, 'point').map(({ quantity }) => quantity.value)).toEqual(values);
});
