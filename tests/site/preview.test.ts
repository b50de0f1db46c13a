import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BIN, start } from '../support/cli.ts';
import { folderWith, writeFiles } from '../support/folder.ts';
import { session } from '../support/notes.ts';
import { accessibilityViolations, describeInBrowser, open, serveSite } from './browser.ts';

describeInBrowser('the preview', () => {
  test("shows a note's warnings as text until they are mended, and follows it when renamed", async () => {
    const note = (hint) => `# Tiles\n\n## Results\n\n${hint}\n| Kernel | ms |\n|---|--:|\n| gemm | 2.5 |\n`;
    const dir = folderWith({
      'a.md': `${note('<!-- cyclebook: { unti: ms } -->')}\n[x](%3Cimg%3E.md)`,
      'b.md': '# B\n\n[gone](gone.md)',
    });
    const server = start(process.execPath, [BIN, 'dev', dir, '--port', '0']);
    onTestFinished(() => void server.child.kill());
    const [root] = await vi.waitUntil(() => server.output.stdout.match(/http:\S+/), { timeout: 60_000 });

    const page = await open(root, 'notes/a/#results');
    const text = await page.locator('#cb-problems').innerText();
    expect(text).toMatch(/a\.md:5 warning: .*unti.*\[hint\]/);
    expect(text).not.toContain('gone.md');
    expect(await page.locator('#cb-problems img').count()).toBe(0);
    expect(await accessibilityViolations(page)).toEqual([]);

    renameSync(join(dir, 'a.md'), join(dir, 'tiles.md'));
    await expect.poll(() => page.url(), { timeout: 60_000 }).toBe(`${root}notes/tiles/#results`);
    writeFiles(dir, { 'tiles.md': note('') });
    const problems = async () => (await fetch(`${root}.cyclebook/problems/notes/tiles/`)).json();
    await expect.poll(problems, { timeout: 60_000 }).toEqual([]);
  });
});

describeInBrowser('a short link, typed as the site prints it', () => {
  test('leads to its note, also on a site that was built where case is ignored', async () => {
    const site = await serveSite({ 's1.md': session(1, '213,732', '192,264') });
    const lands = async () => {
      const page = await site.open('search/');
      await page.evaluate((url) => void (location.href = url), `${site.url}s/S1/`);
      await expect.poll(() => page.url(), { timeout: 60_000 }).toBe(`${site.url}notes/s1/`);
    };
    expect((await fetch(`${site.url}s/S1/`)).status).toBe(200);
    await lands();
    renameSync(join(site.out, 's/s1'), join(site.out, 'kept'));
    rmSync(join(site.out, 's/S1'), { recursive: true, force: true });
    renameSync(join(site.out, 'kept'), join(site.out, 's/s1'));
    await lands();
  });
});
