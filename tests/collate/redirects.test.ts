import { expect, test } from 'vitest';
import { loadNotebook } from '../../src/pipeline/load.ts';
import { folderWith } from '../support/folder.ts';
import { commitAll, git } from '../support/git.ts';
import { loadFiles } from '../support/notebook.ts';

test('aliases and folders with a README redirect, but never over a page', async () => {
  const { notebook, diagnostics } = await loadFiles({
    'a.md': '---\naliases: [old/größe.md, b.md, ../out.md]\n---\n# A',
    'b.md': '# B',
    'b/README.md': '# Inside b',
    'c/readme.md': '# Inside c',
  });
  expect(notebook.redirects).toEqual([
    { from: 'notes/c/', to: 'notes/c/readme/' },
    { from: 'notes/old/gr%C3%B6%C3%9Fe/', to: 'notes/a/', moved: true },
  ]);
  expect(diagnostics.map(({ rule, path, line }) => `${rule} ${path}:${line}`)).toEqual([
    'url-conflict a.md:2',
    'url-conflict a.md:2',
  ]);
});

test('a note that was renamed in git leaves a redirect', async () => {
  const dir = folderWith({ 'old.md': '# Tiles\n\nWider tiles halve the time.' });
  commitAll(dir);
  git(dir, 'mv', 'old.md', 'new.md');
  commitAll(dir);
  expect((await loadNotebook({ dir })).notebook.redirects).toEqual([
    { from: 'notes/old/', to: 'notes/new/', moved: true },
  ]);
});
