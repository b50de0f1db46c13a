import { expect, test } from 'vitest';
import { loadFiles } from '../support/notebook.ts';

const note = (day, header, row, hint = '') =>
  `---\ndate: 2026-03-0${day}\n---\n\n${hint}\n\n|${header}|\n|${header.replace(/[^|]+/g, '---')}|\n|${row}|\n`;

test('cycles and utilization lead, each with its newest table first', async () => {
  const { notebook } = await loadFiles({
    'a.md': note(1, 'Kernel|Cycles|Utilization', 'gemm|900|71%'),
    'b.md': note(2, 'Kernel|Before (ms)|After (ms)|Speedup', 'gemm|4.0|2.0|2.0×'),
    'c.md': note(3, 'Kernel|GFLOP/s', 'gemm|900', '<!-- cyclebook: { peak: 2000 GFLOP/s } -->'),
  });
  expect(notebook.metrics.map(({ url, tables }) => [url, ...tables.map(({ path }) => path)])).toEqual([
    ['metrics/cycles/', 'a.md'],
    ['metrics/utilization/', 'c.md', 'a.md'],
    ['metrics/time/', 'b.md'],
    ['metrics/throughput/', 'c.md'],
  ]);
});
