import { readFileSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { join, posix } from 'node:path';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { ROOT } from './support/cli.ts';
import { readFiles } from './support/folder.ts';

const GROUND_FLOOR = ['model', 'quantity', 'text'];
const STAGES = ['read', 'parse', 'infer', 'collate', 'chart', 'render', 'pages', 'check', 'theme', 'write', 'review'];
const sources = Object.entries(readFiles(join(ROOT, 'src'), 'utf8')).filter(([path]) => /\.(ts|astro)$/.test(path));

const folderOf = (path) => path.split('/')[0];
const importsOf = (code) => ts.preProcessFile(code, true, true).importedFiles.map(({ fileName }) => fileName);

function mayImport(from, to) {
  if (from === to || GROUND_FLOOR.includes(to) || from === 'cli') return true;
  return from === 'pipeline' && STAGES.includes(to);
}

const localImports = (path, code) =>
  importsOf(code)
    .filter((name) => name.startsWith('.'))
    .map((name) => posix.join(posix.dirname(path), name));

function forbiddenImports(files) {
  return files.flatMap(([path, code]) =>
    localImports(path, code)
      .filter((target) => !mayImport(folderOf(path), folderOf(target)))
      .map((target) => `${path} → ${target}`),
  );
}

describe('the import rule', () => {
  test('holds in src/', () => {
    expect(forbiddenImports(sources)).toEqual([]);
  });

  test.each([
    ['chart/a.ts', "import { b } from '../infer/b.ts';"],
    ['model/a.ts', "import type { B } from '../read/b.ts';"],
    ['render/x/a.ts', "const b = await import('../../pipeline/b.ts');"],
    ['pipeline/a.ts', "export { b } from '../cli/b.ts';"],
    ['theme/a.astro', "---\nimport { b } from '../chart/b.ts';\n---\n<p>{b}</p>"],
  ])('is broken by %s with %s', (path, code) => {
    expect(forbiddenImports([[path, code]])).toHaveLength(1);
  });
});

function circlesIn(files) {
  const imports = new Map(files.map(([path, code]) => [path, localImports(path, code)]));
  const seen = new Set();
  function visit(path, trail) {
    if (trail.includes(path)) return [[...trail.slice(trail.indexOf(path)), path].join(' → ')];
    if (seen.has(path)) return [];
    seen.add(path);
    return (imports.get(path) ?? []).flatMap((next) => visit(next, [...trail, path]));
  }
  return files.flatMap(([path]) => visit(path, []));
}

describe('an import circle', () => {
  test('is nowhere in src/', () => {
    expect(circlesIn(sources)).toEqual([]);
  });

  test('is found though it runs through a type and a lazy import', () => {
    const files = [
      ['a.ts', "import { b } from './x/b.ts';"],
      ['x/b.ts', "const c = await import('./c.ts');"],
      ['x/c.ts', "import type { A } from '../a.ts';"],
    ];
    expect(circlesIn(files)).toEqual(['a.ts → x/b.ts → x/c.ts → a.ts']);
  });
});

test('src/ holds the ground floor, the stages, the pipeline and the CLI, and nothing else', () => {
  expect(new Set(sources.map(([path]) => folderOf(path)))).toEqual(
    new Set([...GROUND_FLOOR, ...STAGES, 'pipeline', 'cli']),
  );
});

test('only cli/ prints', () => {
  const printing = sources.filter(([, code]) => /\bconsole\.\w+\(|\bprocess\.(stdout|stderr|exit)/.test(code));
  expect(new Set(printing.map(([path]) => folderOf(path)))).toEqual(new Set(['cli']));
});

describe('run-time dependencies', () => {
  const declared = Object.keys(JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).dependencies);

  test('are each used', () => {
    const named = (name) => sources.some(([, code]) => code.includes(`'${name}'`) || code.includes(`'${name}/`));
    expect(declared.filter((name) => !named(name))).toEqual([]);
  });

  test('cover all that the compiled CLI imports', () => {
    const compiled = Object.entries(readFiles(join(ROOT, 'lib'), 'utf8')).filter(([path]) =>
      /^(chunks\/)?[^/]+\.js$/.test(path),
    );
    const packages = compiled
      .flatMap(([, code]) => importsOf(code))
      .filter((name) => !/^(\.|node:)/.test(name) && !builtinModules.includes(name))
      .map((name) => name.match(/^(@[^/]+\/)?[^/]+/)[0]);
    expect(packages).toContain('commander');
    expect(packages.filter((name) => !declared.includes(name))).toEqual([]);
  });
});
