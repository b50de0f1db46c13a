/** Inputs that other generators get wrong, taken through the compiled CLI to the finished site. */
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { cyclebook } from '../support/cli.ts';
import { folderWith, readFiles } from '../support/folder.ts';

const table = (header, ...rows) =>
  `${[header, header.replace(/[^|]+/g, '---'), ...rows].map((row) => `| ${row} |`).join('\n')}\n`;

const SIZES = `# Größe\n\nSaved by an old editor.\n\n${table('Case | Time', 'a | 7 µs', 'b | 9 µs')}`;
const ENCODINGS = {
  crlf: `\ufeff${SIZES.replaceAll('\n', '\r\n')}`,
  cr: SIZES.replaceAll('\n', '\r'),
  utf16le: Buffer.from(`\ufeff${SIZES}`, 'utf16le'),
  utf16be: Buffer.from(`\ufeff${SIZES}`, 'utf16le').swap16(),
  cp1252: Buffer.from(SIZES, 'latin1'),
};

const PAGES = {
  'tile-1.5.md': 'tile-1.5',
  'tile-15.md': 'tile-15',
  'Run A.md': 'Run A',
  'run-a.md': 'run-a',
  'a.md': 'a',
  'a.txt': 'a.txt',
  'a/README.md': 'a/README',
  '100%.md': '100%',
  '行列積.md': '行列積',
  ['größe.md'.normalize('NFD')]: 'größe',
};

const point = (day, value) =>
  `---\ndate: 2026-03-0${day}\nresults: [{ track: fir, value: ${value} }]\n---\n# Day ${day}\n`;

const NOTES = {
  'utf8.md': SIZES,
  'cyclebook.yaml': 'notes: { cp1252.md: { encoding: windows-1252 } }',
  ...Object.fromEntries(Object.entries(ENCODINGS).map(([name, bytes]) => [`${name}.md`, bytes])),
  ...Object.fromEntries(Object.keys(PAGES).map((path, index) => [path, `# Page ${index}\n\n## Results\n`])),
  'deep/links.md': `# Links\n\n${Object.keys(PAGES)
    .map((path) => `[x](<../${path}#results>)`)
    .join(' ')} [y](../a) ![a](roof%20line.png) ![b](<roof line.png>)\n`,
  'deep/roof line.png': 'png',
  'two.md': `# Two\n\n${table('op | ms', 'a | 1.5', 'b | 2.5')}\n${table('threads | ms', '1 | 8.1', '2 | 4.4', '4 | 2.5', '8 | 1.9')}`,
  'pasted.txt': `round 3 #\n- runs\n${table('op | ms | note', 'a | 1.5 | warm\ncache', '`m=a|b` | 2.5 | cold')}Both pass.\ndecision #\nKeep it.\n`,
  'bad.md': '---\ndate: soon\n---\n# Bad\n\n![a](../far.png) ![b](far.png)\n',
  'empty.md': '',
  'binary.md': Buffer.from([137, 80, 0, 0, 1, 255]),
  ...Object.fromEntries(
    ['1.04 ms', '990 µs', '0.00095 s', '812 cycles'].map((value, at) => [`day${at}.md`, point(at + 1, value)]),
  ),
};

let run, site, data;
const noteAt = (path) => data.notes.find((note) => note.path === path);
const valuesOf = (html, names) =>
  Array.from(html.matchAll(new RegExp(` (?:${names})="([^"]*)"`, 'g')), ([, value]) => value);

beforeAll(async () => {
  const inFolder = Object.entries(NOTES).map(([path, content]) => [`notes/${path}`, content]);
  const cwd = folderWith({ ...Object.fromEntries(inFolder), 'far.png': 'private pixels' });
  symlinkSync('../far.png', join(cwd, 'notes/far.png'));
  symlinkSync('loop.md', join(cwd, 'notes/loop.md'));
  run = await cyclebook(['build', 'notes', '--no-cache'], { cwd });
  site = readFiles(join(cwd, 'dist'), 'utf8');
  data = JSON.parse(site['data/notebook.json']);
}, 120_000);

test.each(Object.keys(ENCODINGS))('a note saved as %s gives the text and chart of the plain one', (name) => {
  for (const file of ['index.md', 'größe-chart-1.csv', 'größe-chart-1.vl.json'])
    expect(site[`notes/${name}/${file}`]).toBe(site[`notes/utf8/${file}`] ?? 'missing');
});

test('names that slugs would merge have a page each', () => {
  Object.values(PAGES).forEach((url, index) =>
    expect(site[`notes/${url}/index.html`]).toContain(`<title>Page ${index}`),
  );
});

test('every link, fragment and image of every page leads somewhere under a sub-path, and no id is used twice', () => {
  const base = 'https://host.test/sub/path/';
  const pages = Object.keys(site).filter((path) => path.endsWith('index.html'));
  const ids = new Map(pages.map((path) => [path, valuesOf(site[path], 'id')]));
  const broken = pages.flatMap((page) =>
    valuesOf(site[page], 'href|src').filter((target) => {
      if (target.startsWith('https://')) return false;
      const { origin, pathname, hash } = new URL(target, base + page.split('/').map(encodeURIComponent).join('/'));
      const file = decodeURIComponent((origin + pathname).replace(base, '')).replace(/(?<=^|\/)$/, 'index.html');
      return !(file in site) || (hash !== '' && !ids.get(file).includes(decodeURIComponent(hash.slice(1))));
    }),
  );
  expect(broken).toEqual([]);
  expect(valuesOf(site['notes/deep/links/index.html'], 'href').filter((url) => url.endsWith('/#results'))).toHaveLength(
    10,
  );
  expect(noteAt('two.md').tables.flatMap(({ charts }) => charts)).toHaveLength(2);
  expect([...ids].filter(([, list]) => new Set(list).size < list.length)).toEqual([]);
});

test('a note pasted from a rendered page has its headings, and its table whole', () => {
  expect(noteAt('pasted.txt')).toMatchObject({
    title: 'round 3',
    tables: [{ line: 3, rows: 2, measurements: [{ value: 1.5 }, { value: 2.5, line: 7 }] }],
  });
  expect(site['notes/pasted/index.html']).toMatch(/<p>Both pass\.<\/p>\s*<h2 id="decision"/);
});

test('a track takes any unit of time, and no cycles', () => {
  expect(data.tracks).toMatchObject([{ unit: 'ms', points: [{ value: 1.04 }, { value: 0.99 }, { value: 0.95 }] }]);
  expect(run.stderr).toMatch(/^notes\/day3\.md:3: warning: .*\[track]$/m);
});

describe('files that cannot be used', () => {
  test.each(['bad.md:2', 'bad.md:6', 'empty.md:1', 'binary.md:1', 'loop.md:1'])('%s gets a warning', (place) => {
    expect(run).toMatchObject({ code: 0, stderr: expect.stringContaining(`notes/${place}: warning:`) });
  });

  test('nothing from outside the notes is copied', () => {
    expect(Object.keys(site).filter((path) => site[path].includes('private pixels'))).toEqual([]);
  });
});
