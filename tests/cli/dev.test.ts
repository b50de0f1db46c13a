import { readdirSync, renameSync, rmSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { BIN, cyclebook, start } from '../support/cli.ts';
import { folderWith, writeFiles } from '../support/folder.ts';
import { commitAll, git } from '../support/git.ts';
import { session, SMALL_NOTEBOOK } from '../support/notes.ts';

const notes = folderWith({
  ...SMALL_NOTEBOOK,
  'wip.md': '---\ndraft: true\n---\n# Not ready',
  '100% 行.md': '# Odd name',
});
const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 50 });
let server, root;

async function page(url) {
  const response = await fetch(root + url);
  return { status: response.status, text: await response.text() };
}

beforeAll(async () => {
  server = start(process.execPath, [BIN, 'dev', notes, '--port', '0']);
  [root] = await vi.waitUntil(() => server.output.stdout.match(/http:\S+/), { timeout: 60_000 });
});
afterAll(() => server.child.kill());

test.each([
  ['', '<!DOCTYPE html>'],
  ['notes/s1', '192,264'],
  ['notes/wip/', 'Not ready'],
  ['notes/100%25%20%E8%A1%8C/', 'Odd name'],
  ['notes/s1/s1-tile-pass-1-chart-1.svg', '<svg'],
  ['files/img/roof.svg', '<svg'],
  ['data/notebook.json', '"schema":1'],
  ['pagefind/pagefind-entry.json', '"page_count"'],
])('serves /%s', async (url, text) => {
  expect(await page(url)).toEqual({ status: 200, text: expect.stringContaining(text) });
});

test('serves nothing that is not part of the site, and writes nothing', async () => {
  for (const url of ['s1.md', 'files/s1.md', 'notes/%', '..%2f..%2fetc/hostname'])
    expect((await page(url)).status).toBe(404);
  expect(readdirSync(notes)).not.toContain('dist');
});

test("refuses a request made under another site's name", async () => {
  const status = await new Promise((resolve) =>
    get(root, { headers: { host: 'example.com' } }, (response) => resolve(response.resume().statusCode)),
  );
  expect(status).toBe(403);
});

test('follows a note as it is added, edited and removed, and tells open pages', async () => {
  const events = (await fetch(`${root}.cyclebook/events`)).body.pipeThrough(new TextDecoderStream()).getReader();
  const { value: first } = await events.read();
  expect((await page('')).text).toContain(`data-version="${first.match(/\d+/)}"`);

  writeFiles(notes, { 'new/s4.md': session(4, '9,000', '8,000') });
  expect((await events.read()).value).not.toBe(first);
  await eventually(async () => expect((await page('notes/new/s4/')).text).toContain('8,000'));
  writeFiles(notes, { 'new/s4.md': session(4, '9,000', '7,500') });
  await eventually(async () => expect((await page('notes/new/s4/')).text).toContain('7,500'));
  rmSync(join(notes, 'new/s4.md'));
  await eventually(async () => expect((await page('notes/new/s4/')).status).toBe(404));
  await events.cancel();
});

test('follows a renamed note, through edits and a second rename', async () => {
  const landsAt = (url) => eventually(async () => expect((await fetch(`${root}notes/first/`)).url).toBe(root + url));
  writeFiles(notes, { 'first.md': '# Loads' });
  await eventually(async () => expect((await page('notes/first/')).status).toBe(200));
  renameSync(join(notes, 'first.md'), join(notes, 'second.md'));
  await landsAt('notes/second/');
  writeFiles(notes, { 'second.md': '# Fused loads' });
  await eventually(async () => expect((await page('notes/first/')).text).toContain('Fused loads'));
  renameSync(join(notes, 'second.md'), join(notes, 'deep/third é.md'));
  await landsAt('notes/deep/third%20%C3%A9/');
});

test.each([
  ['above it', '.', 'docs/perf'],
  ['within it', 'docs/perf', '.'],
])('started %s, outlasts a switch to a branch without the notes folder', async (_, from, dir) => {
  const work = folderWith({ 'kernel.c': '' });
  git(work, 'branch', 'bare', commitAll(work));
  writeFiles(work, { 'docs/perf/a.md': '# First' });
  commitAll(work);
  const own = start(process.execPath, [BIN, 'dev', dir, '--port', '0'], { cwd: join(work, from) });
  onTestFinished(() => void own.child.kill());
  const [url] = await vi.waitUntil(() => own.output.stdout.match(/http:\S+/), { timeout: 60_000 });
  const shows = (words) =>
    eventually(async () => expect(await (await fetch(`${url}notes/a/`)).text()).toContain(words));

  git(work, 'switch', 'bare');
  await shows('cannot be built');
  git(work, 'switch', 'main');
  await shows('First');
  writeFiles(work, { 'docs/perf/a.md': '# Second' });
  await shows('Second');

  git(work, 'commit', '--all', '--message', 'Edit');
  git(work, 'switch', 'bare');
  git(work, 'switch', 'main');
  for (const title of ['Third', 'Fourth']) {
    writeFiles(work, { 'docs/perf/a.md': `# ${title}` });
    await shows(title);
  }
});

test('shows a mistake in the config, and recovers when it is mended', async () => {
  writeFiles(notes, { 'cyclebook.yaml': 'titel: <b>Notes</b>\n' });
  await eventually(async () =>
    expect(await page('')).toEqual({ status: 500, text: expect.stringContaining('cyclebook.yaml:1') }),
  );
  writeFiles(notes, { 'cyclebook.yaml': 'title: Mended\n' });
  await eventually(async () =>
    expect(await page('')).toEqual({ status: 200, text: expect.stringContaining('Mended') }),
  );
});

test('says so when the port is taken', async () => {
  const { code, stderr } = await cyclebook(['dev', notes, '--port', new URL(root).port]);
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining('is in use') });
});
