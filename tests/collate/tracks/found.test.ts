import { describe, expect, test } from 'vitest';
import { loadFiles } from '../../support/notebook.ts';

/** One note a text, dated in order. A text may be `[text, frontmatter]`. */
async function tracksOf(...notes) {
  const files = notes.map((note, index) => {
    const [text, facts = {}] = [note].flat();
    const keys = Object.entries({ title: `Sitting ${'abcdefgh'[index]}`, date: `2026-03-1${index}`, ...facts });
    return [`${index}.md`, `---\n${keys.map(([key, value]) => `${key}: ${value}\n`).join('')}---\n\n${text}\n`];
  });
  return (await loadFiles(Object.fromEntries(files))).notebook.tracks;
}

const table = (...rows) =>
  `| Case | Before (ms) | After (ms) |\n|---|---|---|\n${rows.map((row) => `| ${row} |\n`).join('')}`;
const shape = ({ points }) =>
  points
    .map(({ value, discarded, gap }) => `${gap ? '‖ ' : ''}${discarded ? `(${value.text})` : value.text}`)
    .join(' ');
const shapesOf = async (...notes) => (await tracksOf(...notes)).map(shape);

describe('across a baseline that was measured again', () => {
  // Its headline is something else, so only the baseline can join it.
  const aside = (text) => `# Start-up: 900 → 700 ms\n\nStart-up fell from **900 to 700 ms**.\n\n## Also\n\n${text}`;
  const chain = (label) => [table(`${label} | 90.12 | 70.34`), table(`${label} | 70.34 | 60.56`)];

  test('a close value under the same workload carries on, and marks the gap', async () => {
    const [track] = await tracksOf(...chain('image resize'), aside(table('image resizing | 61.90 | 50.78')));
    expect(shape(track)).toBe('70.34 60.56 ‖ 50.78');
    expect(track).toMatchObject({
      name: 'image resize · time',
      url: 'tracks/image-resize/',
      current: { path: '2.md' },
      best: { path: '2.md' },
    });
  });

  test.each([
    ['a value that is far off', 'image resize', table('image resize | 70.00 | 50.78')],
    ['another workload', 'image resize', table('image blur | 61.90 | 50.78')],
    ['a label that names no workload', 'total time', aside(table('total time | 61.90 | 50.78'))],
    [
      'a label that the session uses twice',
      'resize',
      aside(`${table('resize | 61.90 | 50.78')}\n${table('resize | 9.5 | 8.5')}`),
    ],
    ['another machine', 'image resize', [table('image resize | 61.90 | 50.78'), { machine: 'Box B' }]],
  ])('%s does not', async (_, label, next) => {
    expect(await shapesOf(...chain(label), next)).toEqual(['70.34 60.56']);
  });

  test('the other rows vouch for a wider gap', async () => {
    const start = [
      table('resize | 90.12 | 70.34', 'blur | 9.123 | 8.234'),
      table('resize | 70.34 | 60.56', 'blur | 8.234 | 7.345'),
    ];
    expect(await shapesOf(...start, table('resize | 70.00 | 50.78', 'blur | 7.500 | 7.100'))).toContain(
      '70.34 60.56 ‖ 50.78',
    );
    expect(await shapesOf(...start, aside(table('resize | 61.00 | 50.78', 'blur | 75.00 | 71.00')))).toContain(
      '70.34 60.56',
    );
  });
});

test('a sentence carries on from a cell that it quotes rounded', async () => {
  expect(await shapesOf(table('resize | 190.123 | 170.348'), 'Resize fell from 170.35 to 150.10 ms.')).toEqual([
    '170.348 150.10',
  ]);
});

test.each(['Rejected', 'Deferred'])('an attempt that is %s is never current', async (verdict) => {
  const [track] = await tracksOf(
    table('resize | 90.12 | 70.34'),
    `${table('resize | 70.34 | 60.56')}\n## Decision\n\n${verdict}.`,
  );
  expect(shape(track)).toBe('70.34 (60.56)');
  expect([track.current.value.value, track.best.value.value]).toEqual([70.34, 70.34]);
});

test('a cell that lists several runs starts no chain', async () => {
  const runs = (a, b) => `| Tree | Periods (ms) |\n|---|---|\n| before | ${a} |\n| after | ${b} |`;
  expect(await shapesOf(runs('76.73 / 77.14', '75.67 / 77.53'), runs('75.67 / 77.53', '74.71 / 75.44'))).toEqual([]);
});

test('no variant of a sweep becomes the current figure', async () => {
  const sweep =
    '| Variant | Resize (ms) |\n|---|---|\n| baseline | 70.3456 |\n| no loads | 20.1 |\n| no stores | 50.2 |\n| no maths | 60.3 |';
  expect(await shapesOf(table('resize | 90.1234 | 70.3456'), sweep)).toEqual([]);
});

describe('headlines', () => {
  const said = (label, ...values) => values.map((value) => `## Result\n\n${label}: **${value} ms**`);

  test('of one measure form a track, with no before', async () => {
    const [track] = await tracksOf(...said('Shader compile', 412, 305, 288));
    expect(track).toMatchObject({ name: 'Shader compile · time', unit: 'ms', better: 'lower' });
    expect(shape(track)).toBe('412 305 288');
  });

  test('of the numbered attempts of a log do too, in the order of their numbers', async () => {
    const attempt = (number, cycles) =>
      `## Attempt ${number}\n\n**Cycles:** ${cycles}\n\n### Notes\n\nIt stalls for 3 cycles.\n`;
    const [track] = await tracksOf([attempt(3, '2,264'), attempt(2, '12,369'), attempt(1, '98,583')].join('\n'));
    expect(track.points.map(({ label, value }) => [label, value.value])).toEqual([
      ['Attempt 1', 98583],
      ['Attempt 2', 12369],
      ['Attempt 3', 2264],
    ]);
  });

  test('in pasted output do too', async () => {
    const run = (mean) =>
      `\`\`\`\nBenchmark 1: ./pack big.tar\n  Time (mean ± σ):     ${mean} ms ±   1.2 ms    [User: 90.1 ms, System: 3.0 ms]\n  Range (min … max):   ${mean - 2} ms … ${mean + 2} ms    20 runs\n\`\`\``;
    const tracks = await tracksOf(run(141.5), run(120.5), run(101.5));
    expect(tracks.map(({ points }) => points.map(({ value }) => value.value))).toEqual([[141.5, 120.5, 101.5]]);
  });

  test.each([
    [
      'the baselines of a log',
      [[90, 80, 70].map((ms, at) => `## Attempt ${at + 1}\n\nBaseline: ${ms} ms\n`).join('\n')],
    ],
    [
      'a setting that a log repeats',
      [[1, 2, 3].map((at) => `## Attempt ${at} (reverted)\n\nRun time: 30 s\n`).join('\n')],
    ],
    ['two sessions', said('Shader compile', 412, 305)],
    ['a bare label over unlike values', said('Median', 412, 3.05, 88)],
    ['a jump the worse way', said('Shader compile', 412, 305, 2880)],
    ['one figure said again', said('Shader compile', 412, 412, 412)],
    ['several machines', said('Shader compile', 412, 305, 288).map((text, at) => [text, { machine: `Box ${at}` }])],
  ])('%s do not', async (_, notes) => {
    expect(await shapesOf(...notes)).toEqual([]);
  });
});

test('a track is named for its workload, and never for a statistic alone', async () => {
  const [track] = await tracksOf(
    [table('median | 90.12 | 70.34'), { title: 'Mesh import with a pool' }],
    [table('median | 70.345678 | 60.56'), { title: 'Mesh import in place' }],
    [table('worst | 190.12 | 170.34'), { title: 'Mesh import, batched' }],
    [table('worst | 170.34 | 160.56'), { title: 'Mesh import, sorted' }],
  );
  expect(track.name).toBe('Mesh import · time');
});

test('the longer track leads', async () => {
  const tracks = await tracksOf(
    table('blur | 9.123 | 8.234', 'resize | 90.12 | 70.34'),
    table('blur | 8.234 | 7.345', 'resize | 70.34 | 60.56'),
    table('resize | 60.56 | 50.78'),
  );
  expect(tracks.map(({ name }) => name)).toEqual(['resize · time', 'blur · time']);
  expect(tracks.map(({ isMinor }) => isMinor)).toEqual([false, true]);
});

test('a size is no workload, and a title lends only its subject', async () => {
  const sized = (row) => `| Depth | Before (ms) | After (ms) |\n|---|---|---|\n| 3 | ${row} |\n`;
  const [track] = await tracksOf(
    [sized('90.12 | 70.34'), { title: 'Tree search — a pool pays off' }],
    [sized('70.34 | 60.56'), { title: 'Fewer copies' }],
  );
  expect(track.name).toBe('Tree search · Depth = 3 · time');
});

test('a ladder is followed to its last row, but is no track by itself', async () => {
  const ladder = `| Step | Resize (ms) | Delta |\n|---|---|---|\n| base | 70.3456 | — |\n| 1. fewer copies | 60.3456 | −10 |\n| 2. wider loads | 55.3456 | −5 |\n| 3. one pass | 52.3456 | −3 |\n`;
  expect(await shapesOf(table('resize | 90.1234 | 70.3456'), ladder)).toEqual(['70.3456 60.3456 55.3456 52.3456']);
  expect(await shapesOf(ladder)).toEqual([]);
});

test('a figure that is set against two bases is one point of one track', async () => {
  const twice = `${table('resize | 70.34 | 60.56')}\n## Since the start\n\n${table('resize | 90.12 | 60.56')}`;
  expect(await shapesOf(table('resize | 90.12 | 70.34'), twice, table('resize | 60.56 | 50.78'))).toEqual([
    '70.34 60.56 50.78',
  ]);
});

const between = (base, subject, row) =>
  `| Case | ${base} | ${subject} | Delta |\n|---|---|---|---|\n| decode | ${row} |\n`;

test('a change of the lengths in and out ends a track', async () => {
  const longer = (base) => between(base, '512/64 now', '80.12 ms | 120.18 ms | +50%');
  const first = table('decode | 90.34 | 80.12');
  expect(await shapesOf(first, longer('512/64 baseline'))).toEqual(['80.12 120.18']);
  expect(await shapesOf(first, longer('32/32 baseline'))).toEqual([]);
});

test('a track starts from its first before only if that is called one', async () => {
  const startOf = async (base) =>
    (await tracksOf(between(base, 'Packed', '40.06 ms | 80.12 ms | +100%'), table('decode | 80.12 | 70.34')))[0]
      .points[0].before?.value;
  expect([await startOf('Baseline'), await startOf('Half floats')]).toEqual([40.06, undefined]);
});

describe('a track that the notes have left behind', () => {
  const pair = [table('resize | 90.12 | 70.34'), table('resize | 70.34 | 60.56')];

  test('knows the later figure that it could not join', async () => {
    const [track] = await tracksOf(...pair, table('resize | 31.45 | 22.78'));
    expect(track).toMatchObject({ current: { path: '1.md' }, later: { path: '2.md', value: { value: 22.78 } } });
    expect((await tracksOf(...pair, [table('resize | 31.45 | 22.78'), { machine: 'Box B' }]))[0].later).toBeNull();
  });

  test('is minor, if it is only a pair', async () => {
    const idle = Array.from({ length: 9 }, (_, at) => ['Nothing was measured.', { date: `2026-04-1${at}` }]);
    const minorOf = async (...notes) => (await tracksOf(...notes))[0].isMinor;
    expect(await minorOf(...pair)).toBe(false);
    expect(await minorOf(...pair, ...idle)).toBe(true);
    expect(await minorOf(...pair, table('resize | 60.56 | 50.78'), ...idle)).toBe(false);
  });
});

describe('a table of attempts', () => {
  const log = (...rows) =>
    `## 2. Sparse solver\n\n### History\n\n| Attempt | Idea | Latency (n=64) | Verdict |\n|---|---|---|---|\n${rows.map((row) => `| ${row} |\n`).join('')}`;
  const ROWS = [
    'baseline | The plain loop | 90.1 ms | baseline',
    'wide | Load four at a time | 70.3 ms | kept',
    'ahead | Prefetch the next row | 65.2 ms | reverted',
    'fused | One pass over the rows | 50.4 ms | kept',
  ];

  test('is a track, whose points are its rows', async () => {
    const [track, another] = await tracksOf(log(...ROWS, 'vendor | The library | 20.0 ms | —'));
    expect([shape(track), another]).toEqual(['90.1 70.3 (65.2) 50.4', undefined]);
    expect(track).toMatchObject({
      name: 'Sparse solver · Latency (n=64)',
      current: { label: 'fused', title: 'One pass over the rows', before: null },
    });
  });

  test('is none if nothing was kept, or if its newest row is on top', async () => {
    expect(await shapesOf(log(...ROWS.map((row) => row.replace('kept', 'reverted'))))).toEqual([]);
    expect(await shapesOf(log(...ROWS.toReversed()))).toEqual([]);
  });
});

test('headlines go on in the chain that starts from their last figure', async () => {
  const said = [412.5, 305.5, 288.5].map((value) => `## Result\n\nLatency: **${value} ms**`);
  const after = (label) => [table(`${label} | 288.5 | 250.1`), table(`${label} | 250.1 | 240.2`)];
  expect(await shapesOf(...said, ...after('wall time'))).toEqual(['412.5 305.5 288.5 250.1 240.2']);
  expect(await shapesOf(...said, ...after('image blur'))).toHaveLength(2);
});

test('a ratio that is followed is minor', async () => {
  const ratios = (row) => `| Metric | Before | After |\n|---|---|---|\n| Resize speedup | ${row} |\n`;
  const [track] = await tracksOf(ratios('12.5x | 13.75x'), ratios('13.75x | 15.25x'));
  expect(track).toMatchObject({ unit: 'x', isMinor: true });
});
