import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { cpus, hostname } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { fileNames } from '../../src/cli/new/file-name.ts';
import { nextLabel, sessionNotes } from '../../src/cli/new/habits.ts';
import { thisMachine } from '../../src/cli/new/machine.ts';
import { readPiped } from '../../src/cli/new/stdin.ts';
import { checkLoaded } from '../../src/pipeline/check.ts';
import { loadNotebook } from '../../src/pipeline/load.ts';
import { plansOf } from '../../src/pipeline/plans.ts';
import { cyclebook, ROOT } from '../support/cli.ts';
import { folderWith, readFiles, writeFiles } from '../support/folder.ts';
import { commitAll } from '../support/git.ts';

test.each([
  [['S9', 'S10', 'S8'], 'S11'],
  [['S31b', 'S31'], 'S32'],
  [['S44–S47', 'S43'], 'S48'],
  [['round 30', 'S99', 'round 29'], 'round 31'],
  [['ADR-0099'], 'ADR-0100'],
  [['P2.14', 'P2.13'], 'P3'],
  [['baseline'], null],
  [['Step 2', null, null, null, null, null], null],
])('after %j comes %s', (labels, expected) => {
  const label = nextLabel(
    labels.map((label) => ({ path: 'a.md', label, date: null })),
    labels.filter(Boolean),
  );
  expect(label && label.series + label.number).toBe(expected);
});

test.each([
  [{ 'gemm/s42-roofline.md': 'S42', 'gemm/s41b-sme.md': 'S41b', 'README.md': null }, 'gemm/s43-wider-tiles.md'],
  [{ 's09.md': 'S9', 's08.md': 'S8' }, 's10.md'],
  [{ 'round-30.txt': 'round 30' }, 'round-31.md'],
  [{ '0041-use-a-cache.md': 'ADR-0041' }, '0042-wider-tiles.md'],
  [{ '007_warm_up.md': null, '006_cold_run.md': null }, '008_wider_tiles.md'],
  [{ '2026_02_27_fused_loads.md': null }, '2026_03_09_wider_tiles.md'],
  [{ '20260227-s4-loads.md': 'S4' }, '20260309-s5-wider-tiles.md'],
  [{ 'loads-2026-02-27.md': null }, 'wider-tiles-2026-03-09.md'],
  [{ '2025-12-loads.md': null }, '2026-03-wider-tiles.md'],
  [{ '2025/12/loads.md': null }, '2026/03/wider-tiles.md'],
  [{ 'gemm-1024.md': null, 'conv.md': null }, 'wider-tiles.md'],
  [{}, '2026-03-09-wider-tiles.md'],
])('beside %j, a note is named %s', (notes, expected) => {
  const neighbours = sessionNotes(Object.entries(notes).map(([path, label]) => ({ path, label, date: null })));
  const label = nextLabel(neighbours, Object.values(notes).filter(Boolean));
  expect(fileNames(neighbours, { title: '../Wider tiles!', date: '2026-03-09', label })[0]).toBe(expected);
});

test('the note builds with no warning, and gets a chart once it is filled in', async () => {
  const dir = folderWith({ 's1-tiles.md': '# S1: Tiles', 's2-pack.md': '---\ndraft: true\n---\n# S2: Pack' });
  const commit = commitAll(dir);
  const title = '#1: "fast" <b> & *more*';
  const day = () => new Date().toLocaleDateString('sv', { timeZone: 'Pacific/Kiritimati' });
  const days = [day()];
  const { stdout } = await cyclebook(['new', title], { cwd: dir, env: { TZ: 'Pacific/Kiritimati' } });
  const path = 's3-1-fast-b-more.md';
  expect(stdout).toBe(`${path}\n`);

  const loaded = await loadNotebook({ dir });
  const blank = loaded.notebook.notes.get(path);
  expect(checkLoaded(loaded).diagnostics).toEqual([]);
  expect(blank).toMatchObject({
    title: { value: title },
    label: { value: 'S3' },
    commit: { value: commit.slice(0, 7) },
    summary: null,
  });
  expect(blank.declared.machine).toEqual([thisMachine({}, hostname(), cpus()[0].model)]);
  expect([...days, day()]).toContain(blank.date.value);
  expect(plansOf(blank)).toEqual([]);

  writeFiles(dir, {
    [path]: readFileSync(join(dir, path), 'utf8').replace('| | | |', '| gemm | 4.0 | 3.1 |\n| conv | 6.0 | 5.2 |'),
  });
  expect(plansOf((await loadNotebook({ dir })).notebook.notes.get(path))).toMatchObject([
    { plan: { form: 'before-after' } },
  ]);
});

test('the first note needs no folder', async () => {
  const cwd = folderWith();
  await cyclebook(['new', 'Baseline', '--dir', 'docs/perf'], { cwd });
  expect(Object.entries(readFiles(cwd))).toEqual([
    [expect.stringMatching(/^docs\/perf\/[\d-]+baseline.md$/), expect.stringContaining('session: S1\n')],
  ]);
});

test.each([
  ['Tiles', 'already exists'],
  [' ', 'Give the note a title'],
])('the title %j writes nothing', async (title, words) => {
  const cwd = folderWith({ 'tiles.md': '# Tiles' });
  expect(await cyclebook(['new', title], { cwd })).toMatchObject({ code: 2, stderr: expect.stringContaining(words) });
  expect(readFiles(cwd)).toEqual({ 'tiles.md': '# Tiles' });
});

const BIN = join(ROOT, 'lib/cyclebook.js');

test('piped output is kept as text, and its figures are read', async () => {
  const dir = folderWith();
  const input = 'building 10%\rbuilt\r\n```\n# no heading\n\x1b[1mreal\x1b[0m\t0m2.50s\nuser\t0m2.25s\n';
  const { stdout } = spawnSync(process.execPath, [BIN, 'new', 'Piped', '--stdin'], {
    cwd: dir,
    input,
    encoding: 'utf8',
  });
  const note = (await loadNotebook({ dir })).notebook.notes.get(stdout.trim());
  expect(note.document.blocks.find(({ kind }) => kind === 'code').text).toBe(
    'built\n```\n# no heading\nreal\t0m2.50s\nuser\t0m2.25s',
  );
  expect(note.tables.flatMap(({ observations }) => observations.map(({ value, unit }) => [value, unit]))).toEqual([
    [2.5, 's'],
    [2.25, 's'],
  ]);
});

const piping = (cwd, input) =>
  spawnSync(process.execPath, [BIN, 'new', 'Piped', '--stdin'], { cwd, input, encoding: 'utf8' });

test("a GPU's profile is not put down to this processor", () => {
  const cwd = folderWith();
  const { stdout } = piping(cwd, 'Section: GPU Speed Of Light\nElapsed Cycles   cycle   10,500\n');
  expect(readFiles(cwd)[stdout.trim()]).toMatch(/^session: S1\noutcome/m);
});

test('piped output is given back when no note can be made', () => {
  const cwd = folderWith({ 'a.md': '# A', 'cyclebook.yaml': 'notes: { plan.md: { draft: true } }' });
  expect(piping(cwd, 'real 2.50\n')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^real 2.50\n\n.*no draft/),
  });
});

test('a token in the output that is given back is masked', () => {
  const cwd = folderWith({ 'cyclebook.yaml': 'title: [' });
  const token = ['ghp', 'aB3dE5fG7hJ9kL1mN3pQ5rS7tU9vW1xY3zA5'].join('_');
  const { stderr } = piping(cwd, `using ${token}\nreal 2.50\n`);
  expect(stderr).toContain('real 2.50');
  expect(stderr).not.toContain(token.slice(4));
});

test.each([
  [' \n', 'Nothing was piped in'],
  ['\x01\x02\x03\x04', 'not text'],
])('piping %j is refused', async (input, words) => {
  await expect(readPiped(Readable.from([Buffer.from(input)]))).rejects.toThrow(words);
});

test.each([
  [{}, 'Intel(R) Xeon(R) Gold 6338 CPU @ 2.00GHz', 'Intel Xeon Gold 6338'],
  [{ Desk: { aliases: ['Ryzen 9 7950X'] } }, 'AMD Ryzen 9 7950X 16-Core Processor', 'Desk'],
  [{ 'GPU box': { aliases: ['Rig7'] } }, 'Apple M2', 'GPU box'],
  [{}, 'unknown', null],
])('with the machines %j, a %s is recorded as %s', (machines, processor, name) => {
  expect(thisMachine(machines, 'rig7.lan', processor)).toBe(name);
});

test.skipIf(process.platform === 'win32')('a disk that takes no text is left with no empty note', () => {
  const cwd = folderWith();
  const script = 'trap "" XFSZ; ulimit -f 0; exec "$0" "$1" new Full --dir a/b';
  const { status, stderr } = spawnSync('sh', ['-c', script, process.execPath, BIN], { cwd, encoding: 'utf8' });
  expect([status === 0, stderr]).toEqual([false, expect.stringMatching(/EFBIG|too large/)]);
  expect(readFiles(cwd)).toEqual({});
});
