import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  utimesSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { BIN, compiled, cyclebook, start } from '../support/cli.ts';
import { folderWith, readFiles, writeFiles } from '../support/folder.ts';
import { commitAll } from '../support/git.ts';
import { ROOFLINE, session, SMALL_NOTEBOOK } from '../support/notes.ts';

const SITE = 'site: https://example.com/\n';

const withoutTime = (summary) => summary.split(' in ')[0];

async function built(notes, out, flags, env) {
  const { code, stdout, stderr } = await cyclebook(['build', '.', '--out', out, ...flags], { cwd: notes, env });
  return { code, stderr, summary: withoutTime(stdout), files: readFiles(out) };
}

const fresh = (notes, env) => built(notes, folderWith(), ['--no-cache'], env);

describe('a cached build equals an uncached one', () => {
  const [notes, out, cache] = [folderWith(SMALL_NOTEBOOK), folderWith(), folderWith()];
  const write = (files) => () => writeFiles(notes, files);
  const packs = () => readdirSync(cache).map((name) => join(cache, name));
  let last;

  // Each step builds on the one before. `page` names a file that the step must change.
  test.each([
    ['at first', () => {}, 'index.html'],
    ['with nothing changed', () => {}, null],
    [
      'after an edit',
      write({ 's2.md': session(2, '192,264', '181,903', '![gone](gone.svg) See `s1.md`.') }),
      'notes/s2/index.html',
    ],
    ['after a missing image appears', write({ 'gone.svg': ROOFLINE }), 'notes/s2/index.html'],
    ['after an image changes', write({ 'img/roof.svg': ROOFLINE.replace('10 5', '12 6') }), 'files/img/roof.svg'],
    [
      'after a new correction',
      write({ 's4.md': `---\ncorrects: [S1]\n---\n${session(4, '9,100', '9,000')}` }),
      'notes/s1/index.html',
    ],
    [
      'after a value is retracted',
      write({ 'cyclebook.yaml': 'corrections: [{ in: S2, values: ["181,903"], by: S4 }]' }),
      'notes/s2/index.html',
    ],
    [
      'after a hint in the config',
      write({ 'cyclebook.yaml': 'tables: [{ at: s1.md, table: 1, chart: none }]' }),
      'notes/s1/index.html',
    ],
    ['after the site gets an address', write({ 'cyclebook.yaml': SITE }), 'notes/s2/index.html'],
    [
      'after a machine is renamed',
      write({ 'cyclebook.yaml': `${SITE}machines: { Laptop: { aliases: [Apple M4 Pro] } }` }),
      'notes/s2/social-card.png',
    ],
    [
      'after a secret is pasted',
      write({ 's4.md': session(4, '9,100', '9,000', `ghp_${'a1B2c3'.repeat(6)}`) }),
      'notes/s4/index.md',
    ],
    ['after a commit', () => commitAll(notes), null],
    [
      'after a rename',
      () => (renameSync(join(notes, 's1.md'), join(notes, 'first.md')), commitAll(notes)),
      'notes/s1/index.html',
    ],
    ['after a deletion', () => rmSync(join(notes, 'deep/s3.md')), 'notes/deep/s3/index.html'],
    ['after a page of the output is lost', () => rmSync(join(out, 'notes/s2/index.html')), null],
    ['after the cache is damaged', () => packs().forEach((file) => truncateSync(file, statSync(file).size - 1)), null],
  ])('%s', async (_name, change, page) => {
    change();
    const [cached, uncached] = await Promise.all([built(notes, out, ['--cache', cache]), fresh(notes)]);
    expect(cached.code).toBe(0);
    expect(cached).toEqual(uncached);
    expect(page === null || cached.files[page] !== last?.files[page]).toBe(true);
    last = cached;
  });
});

test('the site is the same in any time zone, locale and folder', async () => {
  const here = folderWith({
    ...SMALL_NOTEBOOK,
    'cyclebook.yaml': 'title: Notes\nsite: https://example.com/',
    'Ä.md': '---\ndate: 2026-03-01\n---\n# Ä',
    'z.md': '# Z',
  });
  commitAll(here, '2026-03-01T23:30:00-08:00');
  const there = join(folderWith(), 'else where');
  cpSync(here, there, { recursive: true });

  const [west, east] = await Promise.all([
    fresh(here, { TZ: 'America/Los_Angeles', LC_ALL: 'en_US.UTF-8' }),
    fresh(there, { TZ: 'Pacific/Auckland', LC_ALL: 'sv_SE.UTF-8' }),
  ]);
  expect(east).toEqual(west);
  expect(JSON.parse(west.files['data/notebook.json']).notes.at(-1).date).toBe('2026-03-01');
});

describe('a build that is disturbed', () => {
  const many = (word) =>
    Object.fromEntries(
      Array.from({ length: 40 }, (_, n) => [`${word}/${n}.md`, session(1, `${n + 20},500`, `${n + 10},250`, word)]),
    );
  const notebookOf = (word) => folderWith({ ...many(word), 'cyclebook.yaml': 'title: Notes' });

  test('by a kill leaves the old site, and the next build completes it', async () => {
    const [notes, out, cache] = [notebookOf('new'), folderWith(), folderWith()];
    const old = await built(notebookOf('old'), out, ['--cache', cache]);

    const { child, done } = start(process.execPath, [BIN, 'build', notes, '--out', out, '--cache', cache]);
    const staging = () => readdirSync(out).some((name) => name.startsWith('.cyclebook-staging'));
    while (!staging() && child.exitCode === null) await setTimeout(2);
    child.kill('SIGKILL');
    expect((await done).code).toBeNull();

    // As after the ten seconds that a dead build's lock is waited for.
    utimesSync(join(out, '.cyclebook-lock'), 0, 0);
    expect(readFileSync(join(out, 'index.html'), 'latin1')).toBe(old.files['index.html']);
    expect(await built(notes, out, ['--cache', cache])).toEqual(await fresh(notes));
    expect(existsSync(join(out, 'notes/old'))).toBe(false);
  });

  test('by another at once leaves one whole site', async () => {
    const [out, cache] = [folderWith(), folderWith()];
    const notebooks = [notebookOf('one'), notebookOf('two')];
    const runs = await Promise.all(
      notebooks.map((notes) => compiled(['build', notes, '--out', out, '--cache', cache])),
    );
    expect(runs.map(({ code }) => code)).toEqual([0, 0]);

    const winner = notebooks[existsSync(join(out, 'notes/one')) ? 0 : 1];
    expect(readFiles(out)).toEqual((await fresh(winner)).files);
  });
});
