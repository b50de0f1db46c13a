import { mkdirSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { compareWithBase } from '../../src/pipeline/base.ts';
import { reportMarkdown } from '../../src/review/report.ts';
import { isEmpty } from '../../src/review/review.ts';
import { folderWith, readFiles, writeFiles } from '../support/folder.ts';
import { commitAll, git } from '../support/git.ts';

const table = (...rows) =>
  `| Kernel | Time (ms) | Memory (MB) |\n| --- | --: | --: |\n${rows.map((row) => `| ${row} |\n`).join('')}`;
const pairs = (...rows) =>
  `| Kernel | Before (ms) | After (ms) |\n| --- | --: | --: |\n${rows.map((row) => `| ${row} |\n`).join('')}`;
const front = (yaml) => `---\n${yaml}\n---\n`;
const S1 = `${front('session: S1\ndate: 2026-03-01')}# Tiles\n\nTiles keep the panel in cache.\n\n## Results\n\n${table('gemm | 12.47 | 80', 'conv | 30.5 | 96')}`;

/** Commits `before` in a folder `notes`, then applies `after` ({ path: content or null }, or a function) to the tree. */
async function review(before, after, options = {}) {
  const root = folderWith({ 'README.md': '# Project' });
  const dir = join(root, 'notes');
  writeFiles(dir, before);
  commitAll(root);
  if (typeof after === 'function') after(root);
  for (const [path, content] of Object.entries(after)) {
    if (content === null) rmSync(join(dir, path));
    else writeFiles(dir, { [path]: content });
  }
  return (await compareWithBase({ dir, base: 'main', ...options })).review;
}

const report = async (...args) => reportMarkdown(await review(...args));
const editsIn = async (before, after) =>
  (await review({ 'a.md': before }, { 'a.md': after })).edits.map(
    ({ what, was, now }) => `${what}: ${was.text} → ${now?.text}`,
  );

describe('a new session', () => {
  test('is told with its facts and results', async () => {
    const note = `${front('session: S2\ndate: 2026-03-02\nmachine: M1\noutcome: mixed')}# Unroll\n\n${pairs('gemm | 10 | 8', 'conv | 20 | 25')}`;
    const markdown = await report({ 's1.md': S1 }, { 's2.md': note }, { site: 'https://a.example/' });
    expect(markdown).toContain('**[S2: Unroll](https://a.example/notes/s2/)** · Mixed · 2026-03-02 · M1 · `s2.md`');
    expect(markdown).toMatch(/gemm.*10 → 8 ms.*\(−20.0%, better\)/);
    expect(markdown).toMatch(/conv.*20 → 25 ms.*\(\+25.0%, worse\)/);
    expect(markdown).not.toContain('Tiles');
  });

  test('is found at the end of an old log', async () => {
    const entry = (day, title) => `## 2026-03-0${day}: ${title}\n\nText of ${title}.\n\n`;
    const log = `# Log\n\n${entry(1, 'Tiles')}${entry(2, 'Packing')}`;
    const { added } = await review({ 'log.md': log }, { 'log.md': log + entry(3, 'Prefetch') });
    expect(added).toMatchObject([{ date: '2026-03-03' }]);
  });

  test("keeps its author's text inert", async () => {
    const markdown = await report(
      { 's1.md': S1 },
      { 'x.md': front('title: "@team fixes #12 | <b>[x](y)\\nmore"') + 'Text.' },
    );
    expect(markdown).toContain(String.raw`@&#8203;team fixes #&#8203;12 \| \<b\>\[x\](y) more`);
  });
});

test('rows and tables added to an old session are told with their results', async () => {
  const note = `# A\n\n## Small\n\n${pairs('gemm | 10 | 8', 'conv | 20 | 15')}`;
  const markdown = await report(
    { 'a.md': note },
    { 'a.md': `${note}| fft | 4 | 5 |\n\n## Large\n\n${pairs('gemm | 80 | 60', 'conv | 90 | 70')}` },
  );
  expect(markdown).toContain(
    '- `a.md:9`: a row under “Small”\n  - fft: **4 → 5 ms** (+25.0%, worse)\n- `a.md:13`: a table under “Large”\n  - gemm: **80 → 60 ms**',
  );
});

test('a withdrawn correction is told', async () => {
  const markdown = await report(
    { 's1.md': S1, 'cyclebook.yaml': 'corrections: [{ in: S1, why: drift }]' },
    { 'cyclebook.yaml': null },
  );
  expect(markdown).toContain('- Withdrew a correction of `s1.md`');
});

describe('edited values', () => {
  test.each([
    ['a cell', S1.replace('12.47', '12.91'), ['gemm, Time (ms): 12.47 ms → 12.91 ms']],
    ['a unit', S1.replace('(MB)', '(KB)'), ['gemm, Memory (KB): 80 MB → 80 KB', 'conv, Memory (KB): 96 MB → 96 KB']],
    [
      'a cell under a reworded heading',
      S1.replace('Results', 'Timings').replace('96', '97'),
      ['conv, Memory (MB): 96 MB → 97 MB'],
    ],
    [
      'a cell below a new row',
      S1.replace('| gemm', '| fft | 1 | 2 |\n| gemm').replace('96', '97'),
      ['conv, Memory (MB): 96 MB → 97 MB'],
    ],
    ['a removed row', S1.replace('| conv | 30.5 | 96 |\n', ''), ['conv: 30.5 ms; 96 MB → undefined']],
    ['nothing when rows change places', S1.replace(/(\| gemm.*\n)(\| conv.*\n)/, '$2$1'), []],
    ['nothing when a row is renamed', S1.replace('conv', 'conv2d'), []],
    ['nothing when a value is made bold', S1.replace('12.47', '**12.47**'), []],
    [
      'nothing when a like table is put above',
      S1.replace('## Results\n', `## Results\n\n${table('gemm | 1 | 2', 'conv | 3 | 4')}`),
      [],
    ],
  ])('show %s', async (_, after, edits) => {
    expect(await editsIn(S1, after)).toEqual(edits);
  });

  test('show a figure in a sentence, and no date', async () => {
    const note = '# A\n\nThe loop takes 4.5 ms now.\n\nMeasured on 2026-03-01.\n';
    expect(await editsIn(note, note.replace('4.5', '4.75').replace('03-01', '03-02'))).toEqual([
      '“The loop takes …”: 4.5 ms → 4.75 ms',
    ]);
  });

  test('show a declared result and outcome', async () => {
    const note = (outcome, value) =>
      `${front(`outcome: ${outcome}\nresults: [{ track: gemm, value: ${value} ms }]`)}# A\n`;
    expect(await editsIn(note('improved', 3), note('negative', 4))).toEqual([
      'Outcome: Improved → Negative result',
      'gemm: 3 ms → 4 ms',
    ]);
  });

  test('name who still has the old figure, and are never called better', async () => {
    const markdown = await report(
      { 's1.md': S1, 'b.md': '# B\n\nStill 12.47 ms, not 112.47.\n\n~~12.47~~' },
      { 's1.md': S1.replace('12.47', '9.5') },
    );
    expect(markdown).toContain('12.47 ms → **9.5 ms**. The old figure is still in `b.md:3` |');
    expect(markdown).not.toContain('better');
  });
});

test('a new correction lists who still quotes the figure, once', async () => {
  const before = { 's1.md': S1, 'plan.md': '# Plan\n\nWe start from the 12.47 ms of S1.\n' };
  const config = 'corrections: [{ in: S1, values: ["12.47"], why: a cold cache }]';
  const { corrections, findings } = await review(before, { 'cyclebook.yaml': config });
  expect(corrections).toMatchObject([
    { correction: { of: { label: 'S1' } }, quotes: { places: [{ path: 'plan.md', line: 3 }] } },
  ]);
  expect(findings).toEqual([]);
});

test('an extended track gives the best of that machine, and no percentage', async () => {
  const note = (number, machine, value) =>
    `${front(`session: S${number}\ndate: 2026-03-0${number}\nmachine: ${machine}\nresults: [{ track: gemm, value: ${value} ms }]`)}# Run\n`;
  const markdown = await report(
    { 's1.md': note(1, 'M1', 9), 's2.md': note(2, 'A100', 2) },
    { 's3.md': note(3, 'M1', 7) },
  );
  expect(markdown).toContain('- **gemm** (lower is better)\n  - S3: **7 ms** on M1, **a new best** (was 9 ms in S1)\n');
  expect(markdown).not.toContain('%');
  const behind = await report({ 's1.md': note(1, 'M1', 5), 's2.md': note(2, 'M1', 9) }, { 's3.md': note(3, 'M1', 7) });
  expect(behind).toContain('S3: **7 ms** on M1, behind the best (5 ms in S1); S2 had 9 ms\n');
});

test('only new findings are listed, those caused from outside the notes included', async () => {
  const note = '# A\n\nSee [one](gone.md).\n\nSee [two](../kernel.c).\n';
  const { findings } = await review(
    { 'a.md': note, '../kernel.c': '', 'cyclebook.yaml': 'repository: https://github.com/acme/k' },
    (root) => {
      writeFiles(root, { 'notes/a.md': note.replace('# A\n', '# A\n\nMore text.\n') });
      git(root, 'rm', 'kernel.c');
    },
  );
  expect(findings).toMatchObject([{ rule: 'broken-link', line: 7 }]);
});

describe('a rename', () => {
  test('that git has not seen is no new session, and its edits are shown', async () => {
    const { added, notes, edits } = await review(
      { 's1.md': S1 },
      { 's1.md': null, 'gemm/tiles.md': S1.replace('96', '97') },
    );
    expect({ added, notes, edits }).toMatchObject({
      added: [],
      notes: [{ kind: 'renamed', from: 's1.md' }],
      edits: [{ path: 'gemm/tiles.md' }],
    });
  });

  test('of the whole folder changes no note', async () => {
    const root = folderWith({ 'perf/s1.md': S1 });
    commitAll(root);
    git(root, 'mv', 'perf', 'notes');
    expect(isEmpty((await compareWithBase({ dir: join(root, 'notes'), base: 'main' })).review)).toBe(true);
  });

  test('is not assumed of an unlike note', async () => {
    const { added, notes } = await review({ 's1.md': S1 }, { 's1.md': null, 's2.md': '# Other\n\nText.' });
    expect({ added, notes }).toMatchObject({ added: [{ path: 's2.md' }], notes: [{ kind: 'removed' }] });
  });
});

describe('a draft', () => {
  const draft = (text) => `${front('draft: true')}# Secret\n\n${text} [x](gone.md)`;

  test('is not shown, whether added, edited or removed', async () => {
    const after = { 'a.md': draft('2 ms'), 'b.md': null, 'c.md': draft('') };
    expect(await report({ 's1.md': S1, 'a.md': draft('1 ms'), 'b.md': draft('b') }, after)).toContain(
      'No note changed.',
    );
  });

  test('that the base had lost is not shown by the change that deletes it, and nothing else seems new', async () => {
    const before = { 's1.md': S1, 'roadmap.md': '# Secret', 'cyclebook.yaml': 'notes: { plan.md: { draft: true } }' };
    expect(await report(before, { 'roadmap.md': null, 'cyclebook.yaml': null })).toContain('No note changed.');
  });

  test('is a new session once it is published', async () => {
    expect((await review({ 'a.md': draft('') }, { 'a.md': '# Done' })).added).toMatchObject([{ title: 'Done' }]);
  });
});

describe('the base', () => {
  test('may lack the folder', async () => {
    expect((await review({}, { 's1.md': S1 })).added).toMatchObject([{ label: 'S1' }]);
  });

  test('may have a broken config', async () => {
    const markdown = await report(
      { 's1.md': S1, 'cyclebook.yaml': 'titel: x' },
      { 'cyclebook.yaml': 'title: x', 'b.md': '# B' },
    );
    expect(markdown).toContain('1 session added.');
    expect(markdown).toContain('The config at the merge base is invalid');
  });

  test('is read as the working tree is: encodings, odd names, symlinks, excluded files', async () => {
    const root = folderWith({
      'notes/größe #1.md': Buffer.from(`\ufeff${S1.replaceAll('\n', '\r\n')}`, 'utf16le'),
      'notes/skip.md': '# Skip',
      'notes/logs/run.txt': 'A log',
      'notes/cyclebook.yaml': 'exclude: [skip.md]',
      'elsewhere/b.md': '# B',
    });
    symlinkSync('../elsewhere', join(root, 'notes/linked'));
    commitAll(root);
    expect(isEmpty((await compareWithBase({ dir: join(root, 'notes'), base: 'HEAD' })).review)).toBe(true);
  });

  test('is where the branch parted, and reading it writes nothing', async () => {
    const dir = folderWith({ 's1.md': S1 });
    commitAll(dir);
    git(dir, 'branch', 'topic');
    writeFiles(dir, { 'later.md': '# Later' });
    commitAll(dir);
    git(dir, 'switch', 'topic');
    mkdirSync(join(dir, 'old'));
    renameSync(join(dir, 's1.md'), join(dir, 'old/s1.md'));
    const before = readFiles(dir);
    expect((await compareWithBase({ dir, base: 'main' })).review.notes).toMatchObject([{ kind: 'renamed' }]);
    expect(readFiles(dir)).toEqual(before);
  });

  test('when out of reach, gets a message with the fix', async () => {
    const origin = folderWith({ 's1.md': S1 });
    await expect(compareWithBase({ dir: origin, base: 'main' })).rejects.toThrow('not in a git repository');
    commitAll(origin);
    await expect(compareWithBase({ dir: origin, base: '--all' })).rejects.toThrow('no commit or branch');
    git(origin, 'switch', '--create', 'topic');
    git(origin, 'commit', '--allow-empty', '--message', 'More');
    const dir = folderWith();
    git(dir, 'clone', '--depth=1', '--no-single-branch', `file://${origin}`, '.');
    await expect(compareWithBase({ dir, base: 'origin/main' })).rejects.toThrow('fetch-depth: 0');
  });
});

test('a long report is cut between rows, and every section keeps some', async () => {
  const rows = (value) => table(...Array.from({ length: 300 }, (_, row) => `行列 k${row} | ${value} | 1`));
  const long = await review({ 'a.md': `# A\n\n${rows(2)}` }, { 'a.md': `# A\n\n${rows(3)}\n[x](gone.md)` });
  for (const limit of [1500, 4000, 4001, 9000]) {
    const markdown = reportMarkdown(long, limit);
    expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(limit);
    expect(markdown).toContain(`|\n\n… and ${300 - markdown.match(/→ \*\*3 ms\*\* \|\n/g).length} more`);
    expect(markdown).toContain('(broken-link)');
  }
});
