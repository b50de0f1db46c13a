import { describe, expect, test } from 'vitest';
import { readDataFile } from '../../../src/parse/outputs/data.ts';
import { linesOf } from '../../../src/parse/outputs/grid.ts';
import { extractTables } from '../../../src/parse/outputs/index.ts';
import { readLines } from '../../../src/parse/outputs/read.ts';
import { tabulate } from '../../../src/parse/outputs/tabulate.ts';
import { TOOLS } from '../../../src/parse/outputs/tools/index.ts';
import { FORMS } from './forms.ts';
import { fence, parsed, tablesIn } from './support.ts';

const forms = Object.entries(FORMS);
const reports = forms.filter(([name]) => !/CSV|JSON|shortens/.test(name));

test('each form of each tool gives its figures', async () => {
  let all = '';
  for (const [name, text] of forms) {
    const tables = await tablesIn(fence(text));
    expect([name, tables]).not.toEqual([name, []]);
    all += `## ${name}\n${tables.map((table) => table.join('\n')).join('\n\n')}\n\n`;
  }
  await expect(all).toMatchFileSnapshot('forms.expected.txt');
});

describe.each([
  ['pasted bare', (text) => `# Title\n\nSome words first.\n${text}\n\nAnd more.\n`],
  ['in a fence of another language', (text) => fence(text, 'rust')],
  ['in a list item', (text) => `- Run:\n\n${fence(text).replace(/^(?=.)/gm, '  ')}`],
  ['under a prompt', (text) => fence(`me@box:~$ ls\nbench${text}\nme@box:~$`, 'console')],
  ['in colour', (text) => fence(text.replace(/(?<= )\d+\.\d+(?= )/g, '\x1b[1;32m$&\x1b[0m'))],
  ['with padded line ends', (text) => fence(text.replace(/(?<=.)$/gm, '   '))],
])('output %s', (_, paste) => {
  test('is read as in a plain fence', async () => {
    for (const [name, text] of reports)
      expect([name, await tablesIn(paste(text))]).toEqual([name, await tablesIn(fence(text))]);
  });
});

test('a figure keeps the line that printed it', async () => {
  const { document } = await parsed(fence(FORMS['time, bash in German']));
  expect(document.extracted[0].rows[0].lines.slice(1)).toEqual([3, 4, 5]);
});

test.each([
  [
    'BenchmarkDotNet',
    '| Method | N | Mean | Error |\n|---|---|---|---|\n| Sum | 10 | 4.1 ns | 0.1 ns |',
    'identity setting result spread',
  ],
  [
    'llama-bench',
    '| model | size | ngl | test | t/s |\n|---|---|---|---|---|\n| wren | 1 GiB | 99 | tg128 | 50.1 ± 0.2 |',
    'identity remark setting identity result',
  ],
])("%s's table keeps its anchor and declares its columns, in any fence", async (name, table, roles) => {
  const found = [];
  for (const text of [table, fence(table), fence(table, 'console')]) {
    const { blocks, extracted = [] } = (await parsed(text)).document;
    for (const { anchor, source, declared } of [...blocks.filter(({ kind }) => kind === 'table'), ...extracted])
      found.push([anchor, source.name, declared.map(({ role }) => role).join(' ')]);
  }
  expect(found).toEqual(['table-1', 'table-1', 'output-1'].map((anchor) => [anchor, name, roles]));
});

test('no text makes a reader throw, or gives a ragged table', () => {
  let seed = 12;
  const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
  const lines = forms.flatMap(([, text]) => text.split('\n'));
  const junk = [
    '',
    '"',
    '\t',
    '│',
    '±',
    '-',
    '1e999',
    ',',
    '.',
    '(',
    '__proto__',
    'constructor',
    '\ud800',
    '\n',
    '%',
    '0',
  ];
  const damaged = (text) => {
    const at = random(text.length + 1);
    return (
      text.slice(0, at) +
      [junk[random(junk.length)], `\n${lines[random(lines.length)]}\n`][random(2)] +
      text.slice(at + random(12))
    );
  };
  let read = 0;
  for (let round = 0; round < 600; round++) {
    let text = forms[round % forms.length][1].slice(1);
    for (let count = random(6); count >= 0; count--) text = damaged(text);
    const block = { kind: 'code', line: 1, textLine: 2, language: [null, 'csv'][random(2)], text };
    const grids = [
      ...readLines(linesOf(text, 1), TOOLS).flatMap(({ tool, figures }) => tabulate(figures, tool)),
      ...extractTables([block, block]).tables,
      ...['a.csv', 'a.json'].flatMap((path) => readDataFile(path, text).grids),
    ];
    read += grids.length;
    expect(grids.flatMap(({ header, rows }) => rows.filter(({ cells }) => cells.length !== header.length))).toEqual([]);
  }
  expect(read).toBeGreaterThan(600);
});
