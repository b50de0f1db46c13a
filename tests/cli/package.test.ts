import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { ROOT, start } from '../support/cli.ts';
import { folderWith, readFiles } from '../support/folder.ts';
import { SMALL_NOTEBOOK } from '../support/notes.ts';

const project = folderWith({ 'package.json': '{ "private": true }' });
const install = join(project, 'node_modules');

async function npm(args, cwd) {
  const result = await start('npm', args, { cwd }).done;
  if (result.code !== 0) throw new Error(result.stderr);
  return result.stdout;
}

const stamps = () =>
  readdirSync(install, { recursive: true }).map((path) => `${path} ${statSync(join(install, path)).ctimeMs}`);

beforeAll(async () => {
  // With scripts, packing would compile again, and take lib/ away from the other tests meanwhile.
  const [{ filename }] = JSON.parse(
    await npm(['pack', '--ignore-scripts', '--json', '--pack-destination', project], ROOT),
  );
  await npm(['install', '--prefer-offline', '--no-audit', '--no-fund', `./${filename}`], project);
}, 600_000);

test('installed from its tarball, the CLI builds another folder and writes nothing into its install', async () => {
  const cwd = folderWith({
    ...SMALL_NOTEBOOK,
    'rich.md': '# Rich\n\n$$x^2$$\n\n```mermaid\ngraph TD; a-->b\n```\n',
    'cyclebook.yaml': 'site: https://example.com/',
  });
  const before = stamps();
  const { code, stdout, stderr } = await start(join(install, '.bin/cyclebook'), ['build'], { cwd }).done;

  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(stdout).toMatch(/^4 notes, 3 tables, 3 charts/);
  expect(readFiles(join(cwd, 'dist'))['notes/s1/index.html']).toContain('data-cell="0:2"');
  expect(stamps()).toEqual(before);
  expect(readdirSync(install)).not.toContain('astro');
});

test('the package does not name the folder that it was compiled in', () => {
  const files = Object.entries(readFiles(join(install, 'cyclebook')));
  expect(files.length).toBeGreaterThan(10);
  expect(files.filter(([, content]) => content.includes(ROOT)).map(([path]) => path)).toEqual([]);
});
