/**
 * Lists what a release promises to keep. To record a release, compile it in a folder of its own, and run:
 *   node tests/release/surface.mjs FOLDER > tests/fixtures/release/surface.json
 */
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const NOTES = fileURLToPath(new URL('../fixtures/release/notes', import.meta.url));
export const SITE = 'https://example.com/perf/';

const COMMANDS = ['build', 'dev', 'check', 'export', 'link', 'diff', 'init', 'new'];

/** As docs/site.md has them. The sample declares its machines and topics, so their pages last too. */
const isLasting = (file) =>
  !/^(assets|pagefind|cards)\/|\/page\/\d|\.(svg|csv|vl\.json|png)$/.test(file) || file.startsWith('data/');

const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));
const distinct = (names) => [...new Set(names)].toSorted();

/** Each field as its path and its type, such as `notes.tables.line: number`. */
function fieldsOf(value, path = '') {
  if (value === null) return [];
  if (Array.isArray(value)) return value.flatMap((item) => fieldsOf(item, path));
  if (typeof value !== 'object') return [`${path}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, item]) => fieldsOf(item, path ? `${path}.${key}` : key));
}

/** Each key and each allowed word of a JSON Schema, as a path. */
function keysOf(schema, path = '') {
  if (!schema || typeof schema !== 'object') return [];
  const inner = [schema.items, schema.additionalProperties, schema.propertyNames, ...(schema.anyOf ?? [])];
  return [
    ...(schema.enum ?? []).map((word) => `${path}=${word}`),
    ...Object.entries(schema.properties ?? {}).flatMap(([key, item]) => [
      `${path}.${key}`,
      ...keysOf(item, `${path}.${key}`),
    ]),
    ...inner.flatMap((item) => keysOf(item, path)),
  ];
}

/** `root` is a compiled package, and `out` holds its build of `NOTES`. */
export function surfaceOf(root, out) {
  const manifest = readJson(out, '.cyclebook-manifest.json');
  const exported = readJson(out, 'data/notebook.json');
  const pageOf = ({ url }) => readFileSync(join(out, decodeURIComponent(url), 'index.html'), 'utf8');
  const help = (command) =>
    execFileSync(process.execPath, [join(root, 'lib/cyclebook.js'), command, '--help'], { encoding: 'utf8' });
  const inferred = exported.tracks.filter(({ source }) => source !== 'declared').map(({ url }) => `${url}index.html`);
  return {
    manifest,
    urls: manifest.files.filter((file) => isLasting(file) && !inferred.includes(file)),
    headings: exported.notes.flatMap((note) =>
      [...pageOf(note).matchAll(/<h[1-6][^>]*? id="(?!cb-)([^"]+)"/g)].map(([, id]) => `${note.url}#${id}`),
    ),
    tables: exported.notes.flatMap((note) =>
      note.tables
        .filter(({ url }) => pageOf(note).includes(` id="${decodeURIComponent(url.split('#')[1])}"`))
        .map(({ url, line }) => `${url} is line ${line}`),
    ),
    points: exported.tracks
      .filter(({ source }) => source === 'declared')
      .flatMap(({ name, points }) => points.map(({ path, line, value }) => `${name}: ${value} at ${path}:${line}`)),
    fields: distinct(fieldsOf(exported)),
    csvHeader: readFileSync(join(out, 'data/measurements.csv'), 'utf8').split(/\r?\n/, 1)[0],
    flags: COMMANDS.flatMap((command) =>
      help(command)
        .match(/(?<=^ {2})--[a-z-]+/gm)
        .map((flag) => `${command} ${flag}`),
    ),
    keys: distinct(
      ['config', 'frontmatter'].flatMap((name) => keysOf(readJson(root, `schemas/${name}.schema.json`), name)),
    ),
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [root] = process.argv.slice(2);
  // A copy, so that the history of this repository gives no dates or redirects.
  const scratch = mkdtempSync(join(tmpdir(), 'cyclebook-release-'));
  const [notes, out] = [join(scratch, 'notes'), join(scratch, 'site')];
  cpSync(NOTES, notes, { recursive: true });
  execFileSync(process.execPath, [
    join(root, 'lib/cyclebook.js'),
    'build',
    notes,
    '--out',
    out,
    '--site',
    SITE,
    '--no-cache',
  ]);
  process.stdout.write(`${JSON.stringify(surfaceOf(root, out), null, 1)}\n`);
  rmSync(scratch, { recursive: true });
}
