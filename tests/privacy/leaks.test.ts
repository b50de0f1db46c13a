/** Markers are planted in what must stay private, and every file of the site and of the cache is searched for them. */
import { appendFileSync, rmSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { beforeAll, describe, expect, test } from 'vitest';
import { openPreview } from '../../src/pipeline/preview.ts';
import { NO_CACHE } from '../../src/pipeline/cache/cache.ts';
import { localJobs } from '../../src/pipeline/jobs/jobs.ts';
import { cyclebook } from '../support/cli.ts';
import { folderWith, readFiles, writeFiles } from '../support/folder.ts';
import { commitAll, git } from '../support/git.ts';
import { everythingIn, holding, marker, token } from './support.ts';

const note = (name) =>
  `# On ${marker(name)}\n\nThe ${marker(name)} kernel.\n\n## Trial 2: ${marker(name)} (rejected)\n`;
const csv = (name) => `case,ms\n${name},1.5\nconv,2.5\n`;
const svg = (text) => `<svg xmlns="http://www.w3.org/2000/svg"><text>${text}</text></svg>`;
const TABLE = '| Case | Before | After |\n|---|---|---|\n| gemm | 12.5 | 9.81 |\n| conv | 20.5 | 14.2 |\n';

const SECRETS = {
  prose: `Used ${token('prose')}.`,
  heading: `## Run with token=${marker('heading')}7a8b9c`,
  cell: `| Case | ms |\n|---|---|\n| ${token('cell')} | 1.5 |\n| b | 2.5 |`,
  column: `| Rig | Password | ms |\n|---|---|---|\n| a | ${marker('column')} | 1.5 |\n| ${marker('shown')} | none | 2.5 |`,
  attempt: `### Trial 1: ${marker('shown')} with ${token('attempt')} (rejected)\n\nIt went from 4.0 to 5.0 ms. <!-- ${marker('attempt')} -->`,
  output: `\`\`\`\nBenchmark 1: run --token ${token('output')}\n  Time (mean ± σ):  12.5 ms ±  0.2 ms\n\`\`\``,
  code: `\`\`\`sh\nexport DB_PASSWORD=${marker('code')}\n\`\`\``,
  target: `[a](https://ci:${marker('target')}@example.com/) [b](gone.md?t=${token('target')})`,
  alt: `![${token('alt')}](roof.svg)`,
  key: `${['-----BEGIN RSA', 'PRIVATE KEY-----'].join(' ')}\n${marker('key').repeat(8)}`,
  hint: `<!-- cyclebook: { title: ${token('hint')} } -->\n${TABLE}`,
  html: `Shown <!-- ${marker('html')} --> text.\n\n<!--\n\n| ${marker('html')} | 1 |\n-->`,
  obsidian: `## Shown %% ${marker('obsidian')} %%\n\n%%\n[a](${marker('obsidian')}.csv)\n%%`,
};

const DRAFTS = {
  exact: '---\ndraft: true\n---',
  one: '---\ndraft: 1\n---',
  letter: '---\ndraft: y\n---',
  misspelt: '---\ndraft: ture\n---',
  blank: '\n---\ndraft: true\n---',
  comment: '<!-- a\nb -->\n---\ndraft: true\n---',
  hash: '# a comment\n---\ndraft: 1\n---',
  unclosed: '---\ntitle: A\ndraft: true\n',
  unopened: 'draft: true\n---',
  indented: '  ---\n  draft: true\n  ---',
  twice: '---\ndraft: false\ndraft: true\n---',
  blocks: '---\ntitle: A\n---\n---\ndraft: true\n---',
  toml: '+++\ndraft = true\n+++',
  json: '{ "title": "A", "draft": true }',
  published: '---\npublished: false\n---',
  publish: '---\npublish: false\n---',
  private: '---\nPrivate: true\n---',
};

const LINKED = {
  'plain.json': `{ "key": "${token('plain')}" }`,
  'wide.log': Buffer.from(`\ufeff${token('wide')}`, 'utf16le'),
  'unmarked.log': Buffer.from(token('unmarked'), 'utf16le').swap16(),
  'legacy.csv': Buffer.from(`\x8d\x73,${token('legacy')}`, 'latin1'),
  'logins.csv': `rig,password,ms\na,${marker('logins')},1.5\nb,none,2.5\n`,
  'zipped.log.gz': gzipSync(token('zipped')),
  'packed.log.zst': marker('packed'),
  'seam.log': `${'.'.repeat(2 ** 20 - 20)}${token('seam')}`,
  'image.svg': svg(token('image').replace('_', '&#95;')),
  'huge.csv': marker('huge'),
};

/** By the name of the marker that each holds. */
const LEFT_OUT = {
  case: 'private/a.md',
  root: 'internal/a.md',
  depth: 'deep/scratch.md',
  typo: 'vendors/a.md',
  nested: 'team/secret/a.md',
  nestedDraft: 'team/plan.md',
  nestedBroken: 'other/a.md',
  outer: 'hiring.md',
  ignored: 'mine.local.md',
};

const CONFIG = `title: Tuning ${token('config')}
site: https://example.com/
exclude: [Private/, docs/perf/internal/**, scratch.md, vendor]
allow: [token=${marker('allowed')}7a8b9c, vouched.json]
rules: { sensitive: error }
notes:
  before.md: { draft: true }
  pending.md: { draft: true }
  sjis.md: { encoding: shift_jis }
`;

const MAIN = `---
title: On ${marker('shown')} with ${token('title')} %% ${marker('title')} %%
summary: With ${token('frontmatter')}
host: a # ${marker('yaml')}
---
# On ${marker('shown')}

<!-- cyclebook: { unit: ms, title: ${marker('hinted')} } -->
${TABLE}
\`<!-- ${marker('inCode')} -->\` and token=${marker('allowed')}7a8b9c

${[...Object.keys(LINKED), 'vouched.json', 'open.log.gz', 'private/b.csv', `${token('fileName')}.csv`].map((name) => `[a](${name})`).join('\n')}
See \`named.csv\`, \`private/b.csv\`, \`rows.local.csv\`, \`ops/named.csv\` and \`open.csv\`.
[a](../../ops/untracked.json) [a](../../ops/tracked.json)

${Object.values(SECRETS).join('\n\n')}
`;

const ARROWS = Buffer.from(
  '# Arrows\n\n| Case | ms |\n|---|---|\n| a | 12.5 \x81\xa8 9.81 |\n| b | 22.5 \x81\xa8 19.8 |\n',
  'latin1',
);

const root = folderWith({ '.gitignore': '*.local.*\n', 'cyclebook.yaml': 'exclude: [docs/perf/hiring.md]' });
const dir = join(root, 'docs/perf');
const [out, cache] = [folderWith(), folderWith()];
const build = () => cyclebook(['build', dir, '--out', out, '--cache', cache]);
let run, files, findings, data;

beforeAll(async () => {
  writeFiles(dir, {
    'cyclebook.yml': CONFIG,
    'main.md': MAIN,
    'roof.svg': svg('roof'),
    ...LINKED,
    'vouched.json': token('vouched'),
    'open.log.gz': gzipSync(marker('open')),
    'private/b.csv': csv(marker('excludedData')),
    'named.csv': csv(token('namedData')),
    'rows.local.csv': csv(marker('ignoredData')),
    'open.csv': csv(marker('openData')),
    [`${token('fileName')}.csv`]: 'a',
    [`${token('noteName')}.md`]: '# A',
    [`${token('formerName')}.md`]: '# Renamed since\n',
    ...Object.fromEntries(
      Object.entries(DRAFTS).map(([name, head]) => [`${marker(name)}.md`, `${head}\n${note(name)}`]),
    ),
    ...Object.fromEntries(Object.entries(LEFT_OUT).map(([name, path]) => [path, note(name)])),
    'team/cyclebook.yaml': 'exclude: [secret]\nnotes: { plan.md: { draft: true } }',
    'team/open.md': note('teamOpen'),
    'other/cyclebook.yaml': 'exclude: [',
    'before.md': note('renamed'),
    'pending.md': note('moved'),
    'later.md': `${note('later')}\n${TABLE}`,
    'sjis.md': ARROWS,
    'damaged.md': ARROWS,
    '../../ops/tracked.json': marker('tracked'),
  });
  symlinkSync('private/a.md', join(dir, 'alias.md'));
  commitAll(root);
  git(dir, 'mv', 'before.md', 'after.md');
  git(dir, 'mv', `${token('formerName')}.md`, 'renamed.md');
  commitAll(root);
  git(dir, 'mv', 'pending.md', 'uncommitted.md');
  git(root, 'remote', 'add', 'origin', `https://ci:${marker('remote')}@example.com/a/b.git`);
  writeFiles(root, { 'ops/untracked.json': marker('untracked'), 'ops/named.csv': csv(marker('untrackedData')) });
  truncateSync(join(dir, 'huge.csv'), 2_200_000_000);
  run = await build();
  files = everythingIn(out, cache);
  data = JSON.parse(readFiles(out, 'utf8')['data/notebook.json']);
  findings = JSON.parse((await cyclebook(['check', dir, '--format', 'json'])).stdout).diagnostics;
  truncateSync(join(dir, 'huge.csv'), 0);
}, 120_000);

const said = (path) =>
  findings
    .filter((one) => one.path === path)
    .map(({ line, rule, message }) => `${line} ${rule} ${message}`)
    .join('\n');

test('the search finds what is published, in every kind of file', () => {
  const found = holding(files, 'shown').join(' ');
  for (const kind of [
    'main/index.html',
    'main/index.md',
    'feed.xml',
    'notebook.json',
    'llms.txt',
    'metrics/',
    'decisions/',
    '.pf_fragment',
    'documents.pack',
  ]) {
    expect(found).toContain(kind);
  }
  const [site, names] = [
    everythingIn(out),
    ['open', 'openData', 'hinted', 'inCode', 'allowed', 'vouched', 'tracked', 'teamOpen', 'later'],
  ];
  expect(names.filter((name) => holding(site, name).length === 0)).toEqual([]);
});

const SECRET_NAMES = [
  ...Object.keys(SECRETS),
  'title',
  'frontmatter',
  'yaml',
  'config',
  'fileName',
  'noteName',
  'formerName',
  'remote',
];

test.each(SECRET_NAMES)('the secret or comment in %s reaches no file and no message', (name) => {
  expect(holding(files, name)).toEqual([]);
  expect(run.stderr + JSON.stringify(findings)).not.toContain(marker(name));
});

test('a secret is reported at its line, and fails the build under `sensitive: error`', () => {
  const line = MAIN.split('\n').indexOf(SECRETS.code.split('\n')[1]) + 1;
  expect(said('main.md')).toContain(`${line} sensitive Column 20 holds what looks like a password`);
  expect(run.code).toBe(1);
});

test.each([...Object.keys(LINKED), 'untracked.json'])('the linked %s is withheld, with a warning', (path) => {
  expect(holding(files, path.split('.')[0])).toEqual([]);
  expect(said('main.md')).toMatch(
    new RegExp(`${path}\` (?:holds what|is compressed|is over the limit of 100 MB|is not in git)`),
  );
});

test.each(Object.keys(DRAFTS))('the draft marked as in "%s" is withheld', (name) => {
  expect(holding(everythingIn(out), name)).toEqual([]);
  // The cache keeps the build's warnings, which name the file.
  expect(files.filter(({ text }) => text.includes(`${marker(name)} kernel`))).toEqual([]);
  expect(said(`${marker(name)}.md`)).toMatch(name === 'exact' ? /^$/ : /^\d withheld/);
});

const DATA_NAMES = ['excludedData', 'namedData', 'ignoredData', 'untrackedData', 'logins'];

test.each([...Object.keys(LEFT_OUT), ...DATA_NAMES, 'renamed', 'moved'])(
  'what is left out by %s is withheld',
  (name) => {
    expect(holding(files, name)).toEqual([]);
  },
);

test('each entry that had to be guessed at is reported', () => {
  expect(
    said('cyclebook.yml')
      .match(/(?<=withheld `)[^`]+/g)
      .toSorted(),
  ).toEqual(['Private/', 'before.md', 'docs/perf/internal/**', 'pending.md', 'scratch.md', 'vendor']);
  expect(said('team/cyclebook.yaml')).toContain('config');
  expect(said('other/cyclebook.yaml')).toContain('withheld');
});

test('a note in its declared encoding is read, and a damaged one keeps its page but gives no figure', () => {
  const valuesOf = (path) =>
    data.notes.find((one) => one.path === path).tables.flatMap((table) => table.measurements.map(({ value }) => value));
  expect(valuesOf('sjis.md')).toEqual(expect.arrayContaining([12.5, 9.81]));
  expect(said('damaged.md')).toMatch(/^5 unreadable .*`encoding`/m);
  expect(valuesOf('damaged.md')).toEqual([]);
});

test('no command prints, or caches, anything private', async () => {
  const env = { XDG_CACHE_HOME: folderWith() };
  const commands = [
    ['brief'],
    ['find', 'trial'],
    ['find', 'trial', '--format', 'json'],
    ['explain', 'main.md'],
    ['link', 'main.md'],
    ['export', '--format', 'csv'],
    ['suggest'],
  ];
  const printed = [];
  for (const args of commands) {
    const { stdout, stderr } = await cyclebook(args, { cwd: dir, env });
    printed.push({ path: args[0], text: (stdout + stderr).toLowerCase() });
  }
  expect(holding(printed, 'shown')).toEqual(['brief', 'find', 'find', 'explain', 'link', 'export']);
  const names = [...SECRET_NAMES, ...DATA_NAMES, ...Object.keys({ ...DRAFTS, ...LEFT_OUT }), 'renamed', 'moved'];
  const stored = everythingIn(env.XDG_CACHE_HOME);
  expect(holding(stored, 'shown')).not.toEqual([]);
  expect(names.filter((name) => holding([...printed, ...stored], name).length > 0)).toEqual([]);
}, 120_000);

test('a social card is the same picture whatever the secret in its title', async () => {
  async function cardsOf(word) {
    const text = `# Run with ${word}\n\n${TABLE.replace('gemm', word)}`;
    const [notes, site] = [folderWith({ 'a.md': text, 'cyclebook.yaml': 'title: Cards' }), folderWith()];
    await cyclebook(['build', notes, '--out', site, '--site', 'https://example.com/', '--no-cache']);
    return Object.entries(readFiles(site)).filter(([path]) => path.endsWith('.png'));
  }
  const [secret, masked, other] = await Promise.all([token('card'), 'REDACTED', 'tiles'].map(cardsOf));
  expect(secret).toEqual(masked);
  expect(secret).not.toEqual(other);
}, 120_000);

test('nothing is written or printed when a draft of the config may have been renamed', async () => {
  const notes = folderWith({ 'cyclebook.yaml': 'notes: { plan.md: { draft: true } }', 'roadmap.md': note('lost') });
  const site = folderWith();
  for (const args of [['build', '--out', site], ['export'], ['brief']]) {
    const { code, stdout, stderr } = await cyclebook(args, { cwd: notes });
    expect({ code, stdout, stderr }).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining('no draft `plan.md`'),
    });
  }
  expect(readFiles(site)).toEqual({});
}, 60_000);

test('the dev server shows drafts, but no secret, comment or withheld file', async () => {
  const preview = await openPreview({ dir }, { cache: NO_CACHE, jobs: localJobs(), report() {} });
  const served = [{ path: 'index.md', text: await preview.file('notes/main/index.md') }];
  expect(['shown', ...SECRET_NAMES].filter((name) => holding(served, name).length > 0)).toEqual(['shown']);
  expect(await preview.file(`notes/${marker('toml')}/index.md`)).toContain(marker('toml'));
  const { path } = everythingIn(out).find((one) => one.path.endsWith('vouched.json'));
  expect(String(await preview.file(path))).toBe(token('vouched'));
  expect(await preview.file(path.replace('vouched', 'plain'))).toBeUndefined();
});

describe('after a note and a file are taken back', () => {
  beforeAll(() => {
    writeFiles(dir, {
      'later.md': `---\nprivate: true\n---\n${note('later')}`,
      'main.md': `${MAIN.replace('9.81', '9.11').replaceAll('7a8b9c', '1d2e3f').replace('\n[a](../../ops/untracked.json)', '\n')}\n## On ${marker('shown')}, token=${marker('heading')}7a8b9c\n\n${TABLE}`,
    });
    appendFileSync(join(root, 'ops/tracked.json'), token('tracked'));
  });

  test('the comment of `diff` and the export hold nothing private, from either side', async () => {
    const [diff, exported] = await Promise.all([
      cyclebook(['diff', dir, '--base', 'HEAD~1']),
      cyclebook(['export', dir]),
    ]);
    const printed = [diff, exported].map(({ stdout }, path) => ({ path, text: stdout.toLowerCase() }));
    expect(holding(printed, 'shown')).toEqual([0, 1]);
    const names = [...SECRET_NAMES, ...Object.keys({ ...DRAFTS, ...LEFT_OUT }), 'renamed', 'moved', 'later', 'allowed'];
    expect(names.filter((name) => holding(printed, name).length > 0)).toEqual([]);
  }, 60_000);

  test('the next build leaves nothing of them in the site or the cache', async () => {
    await build();
    const rebuilt = everythingIn(out, cache);
    expect(['shown', 'later', 'tracked', 'allowed'].filter((name) => holding(rebuilt, name).length > 0)).toEqual([
      'shown',
    ]);
  }, 60_000);
});

test('with no git and no .git, ignore files hold, as does a nested config from the root', async () => {
  rmSync(join(root, '.git'), { recursive: true });
  rmSync(join(root, 'cyclebook.yaml'));
  writeFiles(dir, { 'cyclebook.yml': CONFIG.replace('before.md', 'after.md').replace('pending.md', 'uncommitted.md') });
  const [site, store] = [folderWith(), folderWith()];
  await cyclebook(['build', '--out', site, '--cache', store], { cwd: root, env: { PATH: folderWith() } });
  const built = everythingIn(site, store);
  const names = ['shown', 'ignored', 'case', 'root', 'depth', 'nested', 'nestedDraft', 'excludedData'];
  expect(names.filter((name) => holding(built, name).length > 0)).toEqual(['shown']);
}, 60_000);
