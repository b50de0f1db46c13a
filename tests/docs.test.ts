import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { parseNote } from '../src/parse/index.ts';
import { cyclebook, ROOT } from './support/cli.ts';
import { readFiles } from './support/folder.ts';

const pages = [
  'README.md',
  ...Object.keys(readFiles(join(ROOT, 'docs')))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const textOf = (path) => readFileSync(join(ROOT, path), 'utf8');
const documentOf = async (path) => (await parseNote({ path, text: textOf(path) })).document;

async function leadsSomewhere(page, target) {
  const [file, anchor] = target.split('#');
  const path = file ? posix.join(posix.dirname(page), file) : page;
  if (!existsSync(join(ROOT, path))) return false;
  return !anchor || (await documentOf(path)).blocks.some((block) => block.anchor === anchor);
}

test.each(pages)('every link and image of %s leads somewhere', async (page) => {
  const local = (await documentOf(page)).links.map(({ target }) => target).filter((target) => !/^\w+:/.test(target));
  const found = await Promise.all(local.map((target) => leadsSomewhere(page, target)));
  expect(local.filter((_, index) => !found[index])).toEqual([]);
});

test('the README lists every page', () => {
  expect(pages.slice(1).filter((page) => !textOf('README.md').includes(`(${page})`))).toEqual([]);
});

test.each(['build', 'dev', 'check', 'export', 'link', 'explain', 'brief', 'find', 'diff', 'init', 'new'])(
  'the synopsis of %s has its flags',
  async (name) => {
    const flagsIn = (text) =>
      new Set(text.match(/--[a-z-]+/g).filter((flag) => !['--help', '--config'].includes(flag)));
    const synopsis = textOf('docs/commands.md').match(new RegExp(`^cyclebook ${name} .*`, 'm'))[0];
    const { stdout } = await cyclebook([name, '--help']);
    expect(flagsIn(synopsis)).toEqual(flagsIn(stdout.match(/^ {2}--\S+/gm).join(' ')));
  },
);
