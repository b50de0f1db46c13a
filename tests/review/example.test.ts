/** The examples in docs/pull-requests.md are the commands' own output. `vitest run --update` writes them anew. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cyclebook, ROOT } from '../support/cli.ts';
import { folderWith, writeFiles } from '../support/folder.ts';
import { commitAll } from '../support/git.ts';

const PAGE = join(ROOT, 'docs/pull-requests.md');
const CONFIG = 'site: https://perf.example.com/\nrepository: https://git.example.com/kernels\n';

const session = (number, title, result, rows, more = '') => `---
session: S${number}
date: 2026-03-0${number}
machine: M4 Pro
commit: ${['4be1c07', '9d20a6f', 'c71e5b3'][number - 1]}
outcome: improved
results: [{ track: gemm 1024, ${result} }]
---

# ${title}

${more}

## Results

| Kernel | Before (ms) | After (ms) |
| --- | --: | --: |
${rows.map((row) => `| ${row} |`).join('\n')}
`;

const tiles = (conv) =>
  session(1, 'Tile the loops', 'before: 18.20 ms, value: 12.47 ms', [
    'gemm 1024 | 18.20 | 12.47',
    `conv 3x3 | 41.30 | ${conv}`,
  ]);

const BASE = {
  'cyclebook.yaml': CONFIG,
  's1-tiles.md': tiles('30.52'),
  's2-packing.md': session(2, 'Pack the panels', 'before: 12.47 ms, value: 9.81 ms', [
    'gemm 1024 | 12.47 | 9.81',
    'conv 3x3 | 30.25 | 21.64',
  ]),
  'roadmap.md': '# Roadmap\n\nSince S2, conv 3x3 takes 21.64 ms.\n',
};

const CHANGE = {
  'cyclebook.yaml': `${CONFIG}corrections: [{ in: S2, values: ["21.64"], by: S3, why: the input was already in cache }]\n`,
  's1-tiles.md': tiles('30.25'),
  's3-unroll.md': session(
    3,
    'Unroll the inner loop',
    'before: 9.81 ms, value: 8.35 ms',
    ['gemm 1024 | 9.81 | 8.35', 'conv 3x3 | 27.90 | 26.12'],
    'Unrolling by four keeps both FMA units busy.\n\n![Port pressure](ports.png)',
  ),
};

test('the page shows what link and diff print', async () => {
  const cwd = folderWith(BASE);
  commitAll(cwd);
  const link = await cyclebook(['link', 'S2'], { cwd });
  writeFiles(cwd, CHANGE);
  const diff = await cyclebook(['diff', '--base', 'main'], { cwd });
  expect([link.code, diff.code]).toEqual([0, 0]);

  // The image's version changes with every detail of the drawing.
  const pasted = link.stdout.replace(/\?v=\w+/, '?v=…');
  const quoted = diff.stdout.replace(/^.*\n/gm, (line) => (line === '\n' ? '>\n' : `> ${line}`));
  const page = readFileSync(PAGE, 'utf8')
    .replace(/(?<=<!-- example: link -->\n\n```markdown\n)[^]*?(?=```)/, () => pasted)
    .replace(/(?<=<!-- example: diff -->\n\n)(?:>.*\n)+/, () => quoted);
  expect(page).toContain(pasted);
  expect(page).toContain(quoted);
  await expect(page).toMatchFileSnapshot(PAGE);
});
