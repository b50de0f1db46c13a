import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cyclebook, ROOT } from './support/cli.ts';
import { folderWith, writeFiles } from './support/folder.ts';
import { commitAll } from './support/git.ts';

test("the walkthrough's notes give the output that it shows", async () => {
  const page = readFileSync(join(ROOT, 'docs/walkthrough.md'), 'utf8');
  const blocks = [...page.matchAll(/(?:`(perf\/\S+)`)?:\n\n```(?:markdown|yaml|text)\n([^]*?)```/g)];
  const files = blocks.flatMap(([, path, text]) => (path ? [[path, text]] : []));
  const [inBrief, inDiff] = blocks.flatMap(([, path, text]) => (path ? [] : text));

  const cwd = folderWith(Object.fromEntries(files.slice(0, -1)));
  expect(await cyclebook(['check', 'perf'], { cwd })).toMatchObject({ code: 0 });
  expect((await cyclebook(['brief', 'perf'], { cwd })).stdout).toContain(inBrief);

  commitAll(cwd);
  writeFiles(cwd, Object.fromEntries(files.slice(-1)));
  expect((await cyclebook(['diff', 'perf', '--base', 'main'], { cwd })).stdout).toContain(inDiff);
});
