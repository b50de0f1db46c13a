import { expect, test } from 'vitest';
import { FAMILIES } from '../../../src/infer/facts/hardware/catalogue.ts';
import { read } from './note.ts';

const machinesOf = async (text, path?, context?) =>
  (await read(text, path, context)).machines.map(({ value }) => value);

test.each([
  ['NVIDIA GeForce RTX 3090 Ti, 24 GB', 'NVIDIA GeForce RTX 3090 Ti'],
  ['8xH100 SXM', 'H100'],
  ['NVIDIA A100-SXM4-80GB', 'NVIDIA A100'],
  ['Tesla T4', 'Tesla T4'],
  ['RTX PRO 6000 Blackwell', 'RTX PRO 6000 Blackwell'],
  ['AMD Instinct MI250X (gfx90a)', 'AMD Instinct MI250X'],
  ['Radeon RX 7900 XTX', 'Radeon RX 7900 XTX'],
  ['gfx1100', 'gfx1100'],
  ['Intel(R) Core(TM) i7-12700K CPU @ 3.60GHz', 'Intel Core i7-12700K'],
  ['Intel(R) Xeon(R) CPU E5-2680 v4 @ 2.40GHz', 'Intel Xeon E5-2680 v4'],
  ['AMD Ryzen 7 7800X3D 8-Core Processor', 'AMD Ryzen 7 7800X3D'],
  ['Ryzen AI Max+ 395', 'Ryzen AI Max+ 395'],
  ['MacBook Air (M2, 2022)', 'M2'],
  ['apple m3 ultra; 96 GB', 'Apple M3 Ultra'],
  ['c7g.4xlarge', 'c7g.4xlarge'],
  ['n2-standard-8', 'n2-standard-8'],
  ['TPU v5e', 'TPU v5e'],
  ['IPU C600', 'IPU C600'],
  ['昇腾910B', '昇腾910B'],
  ['Raspberry Pi 5 (Cortex-A76)', 'Raspberry Pi 5'],
  ['Jetson Orin Nano', 'Jetson Orin Nano'],
  ['ESP32-S3 at 240 MHz', 'ESP32-S3'],
  ['Snapdragon 8 Gen 3', 'Snapdragon 8 Gen 3'],
  ['phone with an SM8650', 'SM8650'],
  ['buildbox-3, idle', 'buildbox-3'],
])('Machine: %s', async (written, name) => {
  expect(await machinesOf(`# T\n\nMachine: ${written}`)).toEqual([name]);
});

test.each([
  ['foreign frontmatter', '---\ngpu: H100\n---\n# T', 'a.md', ['H100']],
  ['two fields', '# T\n\n- CPU: EPYC 7763\n- GPU: A100\n- OS: Linux', 'a.md', ['EPYC 7763', 'A100']],
  ['a field within a line', '# T\n\nDate: 2026-03-01 · Machine: M1 Max', 'a.md', ['M1 Max']],
  ['a German field', '# T\n\nRechner: Ryzen 9 5950X', 'a.md', ['Ryzen 9 5950X']],
  ['a Japanese field', '# T\n\n実行環境：RTX 4060', 'a.md', ['RTX 4060']],
  ['a table', '# T\n\n| | |\n|-|-|\n| Device | Pixel 8 |', 'a.md', ['Pixel 8']],
  ['a table that runs across', '# T\n\n| Run | Commit | GPU |\n|-|-|-|\n| 1 | abc1234 | T4 |', 'a.md', ['T4']],
  ['a longer key', '# T\n\nText.\n\n## Runs\n\nReference machine: i5-8250U', 'a.md', ['i5-8250U']],
  ['a key of two words', '# T\n\nText.\n\n## Runs\n\nArch/CPU: EPYC 7763', 'a.md', ['EPYC 7763']],
  ['a card among conditions', '# T\n\n## Decode (warm, 4090, nsys)', 'a.md', ['4090']],
  ['a family of instances', '# T\n\nMeasured on c8g, pinned.', 'a.md', ['c8g']],
  ['a platform', '# T\n\nPlatform: macOS, M2, 16 GB', 'a.md', ['M2']],
  ['a nickname', '# T\n\nIt ran on the 3090 box.', 'a.md', ['3090']],
  ['pasted output', '# T\n\n```\ngoos: linux\ncpu: AMD EPYC 7B12\n```', 'a.md', ['AMD EPYC 7B12']],
  ['the title', '# Decode on the RTX 5090', 'a.md', ['RTX 5090']],
  ['the path', '# T', 'results/rtx-4090/a.md', ['RTX 4090']],
  ['a section', '# T\n\nText.\n\n## 2. Test setup\n\nOne idle MI300X.', 'a.md', ['MI300X']],
  ['prose', '# T\n\nText.\n\n## Runs\n\nWe measured it on an M2 Pro. An H100 would do better.', 'a.md', ['M2 Pro']],
  ['a field, over prose', '# T\n\nUnlike the A100 run.\n\nGPU: L4', 'a.md', ['L4']],
])('machines from %s', async (_, text, path, names) => {
  expect(await machinesOf(text, path)).toEqual(names);
});

test.each([
  'Milestone M2 needs the L4 cache, and T4 is a tier.',
  'It took 4090 ms.',
  'Hardware: pending, on a remote H100',
  'Hardware: <GPU model>',
  'Hardware: local workspace',
  'Device: cuda:0',
  'CPU: 12 ms',
  'Processor: models/tiny-1b',
  'Model name: Llama 3',
  'Target: M2',
  '| N | CPU | GPU |\n|-|-|-|\n| 64 | 4090 | 3080 |',
  'The paper reports this on an A100.',
  'Text.\n\n## Later\n\nWe may some day rent a box with an H100 in it.',
  'It supports the A100, the H100, the MI300X and the RTX 4090.',
])('no machine from: %s', async (text) => {
  expect(await machinesOf(`# T\n\n${text}`)).toEqual([]);
});

test("the config's aliases are found, under its name", async () => {
  const machines = { Bench: { aliases: ['the big box', 'M4'] } };
  expect(await machinesOf('# T\n\nMachine: The Big Box', 'a.md', { machines })).toEqual(['Bench']);
  expect(await machinesOf('# T\n\nMachine: M4 Max', 'a.md', { machines })).toEqual(['M4 Max']);
});

test('no pattern of the catalogue captures, as a match finds its family by its group', () =>
  expect(FAMILIES.filter(({ pattern }) => new RegExp(`${pattern}|`).exec('').length > 1)).toEqual([]));

test.each([
  [
    'only a to-do names',
    '# T\n\nIt takes 4.1 ms.\n\nThen 3.9 ms.\n\n## Open items\n\n- Port it and run on the RTX 4090.',
    [],
  ],
  [
    'only the background names',
    '# T\n\n## Context\n\nA part of it was once timed on an A100.\n\n## Result\n\nIt takes 4.1 ms.',
    [],
  ],
  [
    'one passing mention beside figures',
    '# T\n\n## Runs\n\nThe H100 job took 4.1 ms.\n\nA second took 3.9 ms.',
    ['H100'],
  ],
  ['an architecture and its product', '# T\n\nGPU: gfx942\n\n## Runs\n\nAll MI300X tests pass.', ['MI300X']],
  ['a goal that was not met on it', '# 24 MHz is not reachable on the up5k', ['UP5K']],
  [
    'a section on a second machine',
    '# On the H100\n\n## The same on an A100\n\n| Case | Time |\n|-|-|\n| a | 4.1 ms |',
    ['H100', 'A100'],
  ],
  ['a bare chip with its memory', '# Streaming, M5/24 GB', ['M5']],
  ['a milestone', '# T\n\nWe are blocked on M2.', []],
])('measured on: %s', async (_, text, machines) => {
  expect((await read(text)).machines.map(({ value }) => value)).toEqual(machines);
});
