import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SCHEMAS } from '../../scripts/schemas.ts';
import { UserError } from '../../src/model/diagnostic.ts';
import { configSchema } from '../../src/model/schema/config.ts';
import { defaultConfig, readConfig } from '../../src/read/config.ts';
import { parseConfig } from '../../src/read/config/parse.ts';
import { folderWith } from '../support/folder.ts';

const read = async (text) => (await readConfig({ dir: '.', cwd: folderWith({ 'cyclebook.yaml': text }) })).config;

test('the written-out defaults are those of the schema', () => {
  const { origin: _, ...defaults } = defaultConfig();
  expect(defaults).toEqual(configSchema.parse({}));
});

test.each(Object.entries(SCHEMAS))('schemas/%s is current (npx tsx scripts/schemas.ts)', (name, schema) => {
  expect(JSON.parse(readFileSync(new URL(`../../schemas/${name}`, import.meta.url), 'utf8'))).toEqual(schema);
});

describe('values', () => {
  test.each([
    ['', { decimal: 'auto', exclude: [] }],
    ['# only a comment\n', { cards: true }],
    ['machines:\ntitle:\n', { machines: {} }],
    ['machines:\n  big box:\n', { machines: { 'big box': { aliases: [] } } }],
    ['notes: { a.md: { commit: 1234e56 } }', { notes: { 'a.md': { commit: '1234e56' } } }],
    ['notes: { a.md: { commit: 0012345, pr: 7 } }', { notes: { 'a.md': { commit: '0012345', pr: 7 } } }],
    ['notes: { ./a.md: { date: 2026-03-01, draft: yes } }', { notes: { 'a.md': { date: '2026-03-01', draft: true } } }],
    ['corrections: [{ in: S1, values: [2.10, 0x10, 7] }]', { corrections: [{ values: ['2.10', '0x10', '7'] }] }],
    ['topics: { 2.10: [true, no] }', { topics: { '2.10': ['true', 'no'] } }],
    ['notes: { a.md: { pr: "7", draft: "false" } }', { notes: { 'a.md': { pr: 7, draft: false } } }],
    ['topics:\n\u00a0\u00a0a:\u00a0b', { topics: { a: ['b'] } }],
    ['topics: { constructor: x }', { topics: { constructor: ['x'] } }],
    ['site: https://me:pw@example.com/notes?x=1', { site: 'https://example.com/notes/' }],
    ['rules: { arithmetic: off }\ncards: false', { rules: { arithmetic: 'off' }, cards: false }],
    ['machines: { a: { clock: "4,5 GHz", noise: ±2% } }', { machines: { a: { clock: '4.5 GHz', noise: '2%' } } }],
    ['decimal: comma\ntables: [{ at: a.md, peak: "1,250 GB/s" }]', { tables: [{ peak: '1.25 GB/s' }] }],
    ['machines:\n  a: &base { noise: 2% }\n  b: { <<: *base }', { machines: { b: { noise: '2%' } } }],
    [Buffer.from('\ufefftitle: Größe\r\n', 'utf16le'), { title: 'Größe' }],
  ])('%s', async (text, expected) => {
    expect(await read(text)).toMatchObject(expected);
  });

  test('each entry remembers its line', async () => {
    const { origin } = await read(
      'title: T\ntracks:\n  gemm:\n    points:\n      - { at: a.md, row: 1, column: ms }\n',
    );
    expect(origin).toMatchObject({ path: 'cyclebook.yaml', lines: { 'tracks.gemm': 3, 'tracks.gemm.points.0': 5 } });
  });
});

describe('mistakes', () => {
  test.each([
    ['\ntitel: T', ':2: Unknown key `titel`. Did you mean `title`?'],
    ['titel:', 'Did you mean `title`?'],
    ['zzzzzz: 1', 'The keys are `title`, `site`'],
    ['machines:\n  a:\n    alias: b', ':3: Unknown key `alias` in `machines.a`. Did you mean `aliases`?'],
    ['notes:\n  a.md: { machines: b }', 'Did you mean `machine`?'],
    ['rules:\n  arithmetics: off', ':2: Unknown key `arithmetics` in `rules`. Did you mean `arithmetic`?'],
    ['rules:\n  arithmetic: warning', 'Did you mean `warn`?'],
    ['decimal: coma', 'Did you mean `comma`?'],
    ['tables:\n  - unit: ms', ':2: `tables.at` is missing'],
    ['tables: { at: a.md }', '`tables` is a set of entries, but must be a list.'],
    ['tables:\n  - { at: a.md, table: 0 }', 'a whole number from 1'],
    ['site: example.com', 'starts with https://'],
    ['notes: { a.md: { date: soon } }', 'YYYY-MM-DD'],
    ['machines:\n  a:\n    noise: 6', ':3: `noise` is `6`, but must be a percentage'],
    ['machines:\n  a: { clock: 4.5 ms }', 'must be a frequency'],
    ['tables:\n  - { at: a.md, peak: fast }', 'must be a throughput'],
    ['corrections:\n  - { in: S1, values: [1,864.5] }', ':2: YAML splits `1,864.5` at the comma'],
    ['notes:\n  a.md:\n    pr: #357', ':3: YAML takes `#357` for a comment'],
    ['corrections:\n  - in: S1\n    why: see #12', ':3: YAML takes `#12` for a comment'],
    ['exclude: [*.txt]', 'put it in quotes'],
    ['exclude:\n  - !keep.md', 'put it in quotes'],
    ['title: a\ntitle: b', ':2: The key `title` is given twice'],
    ['topics: { __proto__: x }', 'cannot be a key'],
    ['title: a\n---\ntitle: b', ':2: This is not valid YAML: a second document'],
    ['machines:\n\ta: {}', ':2: This is not valid YAML'],
    ['```yaml\ntitle: a\n```', ':1: A Markdown code fence'],
    ['- a', 'The config is a list'],
    ['topics: &a { x: *a }', 'must be text, or a list'],
  ])('%s', async (text, message) => {
    const error = await read(text).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UserError);
    expect(error.message).toContain(message);
  });

  test('a misspelt required key is one mistake', () => {
    expect(parseConfig('tracks: { t: { points: [{ at: a.md, row: 1, colum: ms }] } }', 'c').mistakes).toHaveLength(1);
  });

  test('any text gives a config or mistakes', () => {
    const pieces = [
      'title',
      'tables',
      'rules',
      'notes',
      ': ',
      '\n',
      '  ',
      '- ',
      '[',
      ']',
      '{',
      '}',
      ', ',
      '&a ',
      '*a',
      '<<',
      '1',
      '? ',
    ];
    const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 14 }).map((parts) => parts.join(''));
    fc.assert(
      fc.property(texts, (text) => {
        const { config, mistakes } = parseConfig(text, 'c');
        expect(config ?? mistakes[0]).toBeDefined();
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('which file is read', () => {
  const cwd = folderWith({
    'cyclebook.yaml': 'title: Outer',
    'notes/a.md': 'a',
    'other/cyclebook.yml': 'title: Short',
  });

  test('one in the current folder is not, and gets a warning', async () => {
    const { config, diagnostics } = await readConfig({ dir: 'notes', cwd });
    expect(config.title).toBeUndefined();
    expect(diagnostics).toMatchObject([{ path: '../cyclebook.yaml', rule: 'config', severity: 'warning' }]);
  });

  test('cyclebook.yml is', async () => {
    expect(await readConfig({ dir: '.', cwd: join(cwd, 'other') })).toMatchObject({
      config: { title: 'Short' },
      diagnostics: [],
    });
  });

  test('one that is not UTF-8 is refused at its line, unless a byte-order mark says what it is', async () => {
    const read = (bytes) => readConfig({ dir: '.', cwd: folderWith({ 'cyclebook.yaml': bytes }) });
    const text = 'encoding: CP1252\ntitle: Größe\n';
    await expect(read(Buffer.from(text, 'latin1'))).rejects.toThrow('cyclebook.yaml:2: This line is not UTF-8');
    expect(await read(Buffer.from(`\ufeff${text}`, 'utf16le'))).toMatchObject({
      config: { title: 'Größe', encoding: 'windows-1252' },
      diagnostics: [],
    });
    await expect(read('encoding: ansi')).rejects.toThrow(':1: `encoding` is `ansi`, but must be an encoding such as');
  });

  test('--config names any file, which must exist', async () => {
    expect(await readConfig({ dir: 'notes', file: 'cyclebook.yaml', cwd })).toMatchObject({
      config: { title: 'Outer', origin: { path: '../cyclebook.yaml' } },
      diagnostics: [],
    });
    await expect(readConfig({ dir: 'notes', file: 'no.yaml', cwd })).rejects.toThrow('no.yaml cannot be opened');
  });

  test('a symlink out of the notes is refused', async () => {
    const dir = folderWith();
    symlinkSync(join(cwd, 'cyclebook.yaml'), join(dir, 'cyclebook.yaml'));
    await expect(readConfig({ dir, cwd: dir })).rejects.toThrow('is a symlink');
  });
});
