import { cpSync, readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { cyclebook, ROOT } from '../support/cli.ts';
import { folderWith, readFiles } from '../support/folder.ts';
import { NOTES, SITE, surfaceOf } from './surface.mjs';

const released = JSON.parse(readFileSync(new URL('../fixtures/release/surface.json', import.meta.url), 'utf8'));
/** Every page of the release has this script, by which its `404.html` is told from a user's own. */
const OLD = "<script>localStorage.getItem('cyclebook-theme')</script>";

describe('the notes and config of the last release, built over its output folder', () => {
  let build, files, surface;

  beforeAll(async () => {
    const notes = folderWith();
    cpSync(NOTES, notes, { recursive: true });
    const out = folderWith({
      ...Object.fromEntries(released.manifest.files.map((file) => [file, OLD])),
      '.cyclebook-manifest.json': JSON.stringify(released.manifest),
      CNAME: 'perf.example.com',
    });
    build = await cyclebook(['build', notes, '--out', out, '--site', SITE, '--strict']);
    files = readFiles(out);
    surface = surfaceOf(ROOT, out);
  });

  test('give no warning', () => expect(build).toMatchObject({ code: 0 }));

  test("leave no old file, and keep the user's own", () => {
    expect(Object.keys(files).filter((file) => files[file] === OLD)).toEqual([]);
    expect(files.CNAME).toBe('perf.example.com');
  });

  test.each(['urls', 'headings', 'tables', 'points', 'fields', 'flags', 'keys'])('keep all its %s', (kind) => {
    expect(released[kind]).not.toEqual([]);
    expect(released[kind].filter((name) => !surface[kind].includes(name))).toEqual([]);
  });

  test('keep the columns of its CSV in place', () =>
    expect(surface.csvHeader.slice(0, released.csvHeader.length)).toBe(released.csvHeader));
});
