import { rmSync, statSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { readInputs } from '../../src/pipeline/inputs.ts';
import { defaultConfig } from '../../src/read/config.ts';
import { decodeText } from '../../src/read/decode.ts';
import { readNotes } from '../../src/read/notes.ts';
import { folderWith, writeFiles } from '../support/folder.ts';
import { commitAll, git } from '../support/git.ts';

afterEach(() => vi.unstubAllEnvs());

const notesAt = (...paths) => Object.fromEntries(paths.map((path) => [path, `# ${path}\n`]));

async function read(dir, config = {}, skip = []) {
  const { sources, diagnostics } = await readNotes({ dir, config: { ...defaultConfig(), ...config }, skip });
  return { paths: sources.map(({ path }) => path), found: diagnostics.map(({ path, rule }) => `${path} ${rule}`) };
}

describe('encodings', () => {
  const text = '# Größe\n\n7 µs – “fast”, 3 €\n';
  test.each([
    ['UTF-8', Buffer.from(text)],
    ['a byte-order mark', Buffer.from(`\ufeff${text}`)],
    ['CRLF', Buffer.from(text.replaceAll('\n', '\r\n'))],
    ['CR', Buffer.from(text.replaceAll('\n', '\r'))],
    ['UTF-16LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['UTF-16LE with no mark', Buffer.from(text, 'utf16le'), 'utf-16le'],
    ['a mark against the config', Buffer.from(`\ufeff${text}`), 'shift_jis'],
    ['Windows-1252', Buffer.from('# Gr\xf6\xdfe\n\n7 \xb5s \x96 \x93fast\x94, 3 \x80\n', 'latin1'), 'windows-1252'],
  ])('%s', (_, bytes, encoding) => {
    expect(decodeText(bytes, encoding)).toEqual({ text, damagedLine: null });
  });

  test.each([
    ['shift_jis', '\x81\xa8', '→'],
    ['gbk', '\xa1\xfa', '→'],
    ['euc-kr', '\xa1\xe6', '→'],
    ['windows-1250', '\xe8', 'č'],
  ])('%s is read when declared, and else reported at its line', (encoding, bytes, character) => {
    const note = Buffer.from(`a\r\n1 ${bytes} 2`, 'latin1');
    expect(decodeText(note, encoding)).toEqual({ text: `a\n1 ${character} 2`, damagedLine: null });
    expect(decodeText(note)).toEqual({ text: expect.stringMatching(/^a\n1 \ufffd+ 2$/), damagedLine: 2 });
  });

  test('a UTF-8 note under another declared encoding is reported', async () => {
    const dir = folderWith({ 'a.md': text, 'b.md': 'ASCII', 'c.md': text });
    const config = { encoding: 'windows-1252', notes: { 'c.md': { encoding: 'utf-8' } } };
    expect((await read(dir, config)).found).toEqual(['a.md unreadable']);
  });

  test('a pasted terminal log is text, and an image is not', () => {
    expect(decodeText(Buffer.from('\x1b[32mok\x1b[0m\0\n')).text).toBe('ok\n');
    expect(decodeText(Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1'))).toBeNull();
  });
});

describe('which files are notes', () => {
  const dir = folderWith({
    ...notesAt('a.md', 'B.MD', 'c.txt', 'deep/d.markdown', 'deep/e.mdx', 'deep/log.txt', 'deep/TEMPLATE.md'),
    ...notesAt('CMakeLists.txt', 'requirements-dev.txt', 'LICENSE.txt', 'x.rs', '._a.md', '.github/f.md'),
    ...notesAt('node_modules/p/g.md', 'old/notes/index.md', 'old/.cyclebook-manifest.json', 'out/h.md'),
  });
  const select = (config) => read(dir, config, [join(dir, 'out')]);

  test('by default', async () => {
    const paths = ['B.MD', 'a.md', 'c.txt', 'deep/TEMPLATE.md', 'deep/d.markdown', 'deep/e.mdx'];
    expect(await select({})).toEqual({ paths, found: [] });
  });

  test.each([
    [{ include: ['**/*.md'] }, ['a.md', 'deep/TEMPLATE.md']],
    [{ include: ['deep/*.txt'] }, ['deep/log.txt']],
    [{ include: ['./deep/'], exclude: ['**/TEMPLATE.md'] }, ['deep/d.markdown', 'deep/e.mdx']],
    [{ include: ['**'], exclude: ['deep', 'drafts/**'] }, ['B.MD', 'a.md', 'c.txt']],
  ])('%j', async (config, paths) => {
    expect(await select(config)).toEqual({ paths, found: [] });
  });

  test.each(['TEMPLATE.md', 'deep/template.md', 'deep/TEMPLATE', 'deep/TEMLPATE.md', 'Deep/T*', `${dir}/deep/T*`])(
    'the pattern %s just misses a note, which is withheld and reported',
    async (pattern) => {
      expect(await select({ exclude: [pattern] })).toEqual({
        paths: ['B.MD', 'a.md', 'c.txt', 'deep/d.markdown', 'deep/e.mdx'],
        found: ['cyclebook.yaml withheld'],
      });
    },
  );

  test('a pattern that is near nothing withholds nothing', async () => {
    const paths = ['perf/s42.md', 'perf/a.md'];
    const folder = join(folderWith(notesAt(...paths)), 'perf');
    expect(await read(folder, { exclude: ['s41.md', 'b.md', 'tmp', 'tmp/**', '**/tmp/*', '*.csv'] })).toEqual({
      paths: ['a.md', 's42.md'],
      found: [],
    });
    expect((await select({ exclude: ['deep', 'deep/TEMPLATE.md', 'later.md'] })).found).toEqual([]);
  });

  test('a wrong folder is refused', async () => {
    await expect(read(join(dir, 'none'))).rejects.toThrow('does not exist');
    await expect(read(join(dir, 'a.md'))).rejects.toThrow('is a file');
    await expect(read(folderWith({ 'a.rs': '' }))).rejects.toThrow('There are no notes');
    await expect(read(dir, { exclude: ['**'] })).rejects.toThrow('`exclude`');
  });
});

test('empty, binary and oversized files are reported, and the rest is read', async () => {
  const dir = folderWith({ 'a.md': 'a', 'big.md': 'x'.repeat(10_000_001), 'bin.md': '\0\x01\x02', 'empty.md': ' \n' });
  expect(await read(dir)).toEqual({
    paths: ['a.md'],
    found: ['big.md limit', 'bin.md unreadable', 'empty.md unreadable'],
  });
});

test.runIf(process.platform === 'linux')('a name may hold what a glob takes for a pattern', async () => {
  const paths = ['!a.md', '[b] (c)/{d}.md', 'e\\f.md', 'g*/h.md', 'i\nj.md'];
  expect((await read(folderWith(notesAt(...paths)))).paths).toEqual(paths);
});

describe('a draft that the config names, and that is not there', () => {
  const CONFIG = { 'cyclebook.yaml': 'notes:\n  plan.md: { draft: true }' };
  const LOST = 'cyclebook.yaml:2: There is no draft `plan.md`';
  const drafts = async (dir) =>
    (await readInputs({ dir })).sources.filter(({ draft }) => draft).map(({ path }) => path);

  test('is known by its name where there is no history', async () => {
    const dir = folderWith({ ...CONFIG, ...notesAt('2026-plan-v2.md', 'planet.md') });
    expect(await drafts(dir)).toEqual(['2026-plan-v2.md']);
  });

  test('stops the reading when any note could be it', async () => {
    await expect(drafts(folderWith({ ...CONFIG, ...notesAt('roadmap.md') }))).rejects.toThrow(LOST);
  });

  test('is any new note until that is committed, and is lost when git then sees no rename', async () => {
    const dir = folderWith({ ...CONFIG, ...notesAt('plan.md', 'test-plan.md') });
    commitAll(dir);
    rmSync(join(dir, 'plan.md'));
    writeFiles(dir, { 'roadmap.md': '# Written anew\n' });
    expect(await drafts(dir)).toEqual(['roadmap.md']);
    commitAll(dir);
    writeFiles(dir, notesAt('unrelated.md'));
    await expect(drafts(dir)).rejects.toThrow(LOST);
  });

  test('counts in a config above the notes only if it was among them', async () => {
    const root = folderWith({ ...CONFIG, ...notesAt('perf/a.md') });
    commitAll(root);
    expect(await drafts(join(root, 'perf'))).toEqual([]);
    writeFiles(root, { 'cyclebook.yaml': 'notes: { perf/plan.md: { draft: true } }' });
    await expect(drafts(join(root, 'perf'))).rejects.toThrow('../cyclebook.yaml:1: There is no draft');
  });

  test('is no loss when git ignores it, as in a fresh clone', async () => {
    expect(await drafts(folderWith({ ...CONFIG, ...notesAt('a.md'), '.gitignore': 'plan.md' }))).toEqual([]);
  });
});

test.each([
  ['cyclebook.yaml', 'exclude: scratch private', 'private/a.md'],
  ['cyclebook.yaml', 'exclude: |\n  scratch\n  private', 'private/a.md'],
  ['cyclebook.yaml', 'exclude: ["^private/.*"]', 'private/a.md'],
  ['cyclebook.yaml', 'exclude: [drafts]', '_drafts/a.md'],
  ['Cyclebook.yaml', 'exclude: [private]', 'private/a.md'],
])('%s with %j withholds %s, and says so', async (name, config, path) => {
  const { sources, diagnostics } = await readInputs({ dir: folderWith({ [name]: config, ...notesAt('b.md', path) }) });
  expect(sources).toMatchObject([{ path: 'b.md' }]);
  expect(diagnostics).toMatchObject([{ path: name, severity: 'warning' }]);
});

test('paths are in NFC', async () => {
  expect((await read(folderWith(notesAt('größe.md'.normalize('NFD'))))).paths).toEqual(['größe.md']);
});

test.runIf(process.platform === 'linux')('two files that differ in Unicode form alone are both read', async () => {
  const dir = folderWith(notesAt('größe.md'.normalize('NFD'), 'größe.md'));
  expect(await read(dir)).toEqual({ paths: ['größe.md', 'größe~2.md'], found: ['größe~2.md url-conflict'] });
});

describe('git-ignored files', () => {
  test('are skipped unless they are tracked, in nested repositories too', async () => {
    const root = folderWith({
      ...notesAt('n/a.md', 'n/own.md', 'n/kept.md', 'n/tmp/b.md', 'n/only/own.md', 'n/sub/c.md', 'n/sub/d.md'),
      '.gitignore': 'own.md\nkept.md\ntmp/\n',
      'n/sub/.gitignore': 'd.md\n',
    });
    git(root, 'init');
    git(root, 'add', '--force', 'n/kept.md');
    git(join(root, 'n/sub'), 'init');
    expect(await read(join(root, 'n'))).toEqual({ paths: ['a.md', 'kept.md', 'sub/c.md'], found: [] });
  });

  test.each(['build/', 'build/notes', 'notes/'])('a notes folder under the rule %s is read', async (rule) => {
    const root = folderWith({ '.gitignore': rule, 'build/notes/.gitignore': 'c.md' });
    writeFiles(root, notesAt('build/notes/a.md', 'build/notes/d/b.md', 'build/notes/c.md'));
    commitAll(root);
    expect(await read(join(root, 'build/notes'))).toEqual({ paths: ['a.md', 'd/b.md'], found: [] });
  });

  test.each(['notes/*', 'notes/**'])('so is one whose whole content is ignored by %s', async (rule) => {
    const root = folderWith({ '.gitignore': rule, ...notesAt('notes/a.md') });
    commitAll(root);
    expect((await read(join(root, 'notes'))).paths).toEqual(['a.md']);
  });

  test('but an exception to such a rule is honoured', async () => {
    const root = folderWith({ '.gitignore': 'notes/*\n!notes/a.md', ...notesAt('notes/a.md', 'notes/own.md') });
    git(root, 'init');
    expect((await read(join(root, 'notes'))).paths).toEqual(['a.md']);
  });

  test('are skipped without git too', async () => {
    const root = folderWith({ '.gitignore': 'tmp', ...notesAt('a.md', 'tmp/b.md', 'own.md') });
    commitAll(root);
    writeFiles(root, { '.git/info/exclude': 'own.md' });
    vi.stubEnv('PATH', folderWith());
    expect(await read(root)).toEqual({ paths: ['a.md'], found: [] });
  });

  test("are skipped by the user's own ignore file, and by the repository's within an ignored notes folder", async () => {
    const root = folderWith({ '.gitignore': 'n/\nb.md', mine: 'c.md', ...notesAt('n/a.md', 'n/b.md', 'n/c.md') });
    git(root, 'init');
    git(root, 'config', 'core.excludesFile', join(root, 'mine'));
    expect((await read(join(root, 'n'))).paths).toEqual(['a.md']);
  });
});

test('symlinks are followed within the repository only, and each file is read once', async () => {
  const outer = folderWith({
    ...notesAt('far.md', 'repo/n/a.md', 'repo/n/sub/b.md', 'repo/docs/c.md', 'repo/own.md'),
    'repo/.gitignore': 'own.md',
  });
  const dir = join(outer, 'repo/n');
  commitAll(join(outer, 'repo'));
  writeFiles(outer, notesAt('repo/docs/untracked.md'));
  const links = {
    'again.md': 'a.md',
    'config.md': '../.git/config',
    'dangling.md': 'none.md',
    docs: '../docs',
    'far.md': '../../far.md',
    latest: 'sub',
    'mine.md': '../own.md',
    'self.md': 'self.md',
    'sub/up': '..',
  };
  for (const [path, target] of Object.entries(links)) symlinkSync(target, join(dir, path));
  expect(await read(dir)).toEqual({
    paths: ['a.md', 'docs/c.md', 'sub/b.md'],
    found: [
      'config.md outside',
      'dangling.md unreadable',
      'docs/untracked.md outside',
      'far.md outside',
      'mine.md outside',
      'self.md unreadable',
      'sub/up unreadable',
    ],
  });
});

test('reads a note again once it has changed, even to a text of the same size and modification time', async () => {
  const dir = folderWith({ 'a.md': '# One\n' });
  const texts = async () =>
    (await readNotes({ dir, config: defaultConfig(), skip: [] })).sources.map(({ text }) => text);
  const backdate = () => utimesSync(join(dir, 'a.md'), 1000, 1000);
  backdate();
  const { ctimeMs } = statSync(join(dir, 'a.md'));
  const later = vi.spyOn(Date, 'now').mockReturnValue(ctimeMs + 60_000);
  expect(await texts()).toEqual(['# One\n']);
  later.mockRestore();

  await vi.waitFor(() => {
    writeFiles(dir, { 'a.md': '# Two\n' });
    backdate();
    expect(statSync(join(dir, 'a.md')).ctimeMs).toBeGreaterThan(ctimeMs);
  }, 5000);
  expect(await texts()).toEqual(['# Two\n']);
});

test('a note in _drafts is withheld with a warning, unless it says that it is no draft', async () => {
  const dir = folderWith({ '_drafts/a.md': '# One\n', '_drafts/b.md': '---\ndraft: false\n---\n# Two\n' });
  const { sources, diagnostics } = await readNotes({ dir, config: defaultConfig(), skip: [] });
  expect(sources.map(({ draft }) => draft)).toEqual([true, undefined]);
  expect(diagnostics.map(({ rule, path }) => [rule, path])).toEqual([['withheld', '_drafts/a.md']]);
});
