/** A small notebook with something for every kind of page. Its figures are made up. */
const fence = '```';
const wide = Array.from({ length: 12 }, (_, index) => `variant ${index + 1} (ms)`);

export const NOTEBOOK = {
  'cyclebook.yaml': `title: Test bench
repository: https://github.com/acme/kernels
topics:
  Tiling: [tile]
corrections:
  - { in: S1, values: ["9,000"], by: s3.md, why: the counter wrapped }
tracks:
  Copy time:
    points:
      - { at: "s2.md#results", row: copy, column: After (ms) }
`,
  's1.md': `---
session: S1
date: 2026-03-01
machine: Board A
commit: 5f29bea
pr: 12
outcome: improved
aliases: [old/first.md]
reviewer: the compiler team
results:
  - { track: GEMM cycles, before: 12000 cycles, value: 11000 cycles }
---
# Wider tiles

A wider tile saves cycles.

## Cycles

| Kernel | Before (cycles) | After (cycles) |
|---|--:|--:|
| gemm | 12,000 | 11,000 |
| conv | 9,500 | 9,000 |
| pool | 10,400 | 10,100 |

## Utilization

| Kernel | Utilization (% of peak) |
|---|--:|
| gemm | 81.5 |
| conv | 64.0 |
| pool | 12.5 |
`,
  's2.md': `# S2: Prefetch

Date: 2026-03-02
Machine: Board B

Prefetching builds on [the wider tile](s1.md#cycles).

## Results

| Kernel | Before (ms) | After (ms) |
|---|--:|--:|
| copy | 8.0 | 4.0 |
| scale | 6.0 | 7.5 |

## Variants

| Case | ${wide.join(' | ')} |
|---|${'--:|'.repeat(wide.length)}
| small | ${wide.map((_, index) => `10${index}.5`).join(' | ')} |
| a_kernel_with_a_very_long_name_that_cannot_be_broken_anywhere | ${wide.map((_, index) => `20${index}.5`).join(' | ')} |

## Groups

| Size | Variant | Time (ms) |
|---|---|--:|
| small | plain | 3.5 |
| | fused | 2.5 |
| large | plain | 9.5 |

## Decisions

| Decision | Verdict | Why |
|---|---|---|
| Prefetch two lines ahead | kept | Copy takes half the time. |
| Align the buffers | kept | No load crosses a line. |
| Prefetch into L1 | deferred | It needs a newer board. |
| Prefetch in scale | discarded | ${'It evicts the lines that the next loop needs. '.repeat(60)} |
`,
  's3.md': `---
session: S3
date: 2026-03-03
machine: Board A
outcome: negative
results:
  - { track: GEMM cycles, before: 11000 cycles, value: 10990 cycles }
---
# Unrolling does nothing

Unrolling gains nothing.[^1] The cost is $x^2$.

> [!WARNING]
> The counter wraps.

- [x] Measure

${fence}c
for (int k = 0; k < depth; k += 4) { accumulate(tile, panel + k * stride); } /* a long line, which has to scroll in its own box rather than widen the page */
${fence}

[^1]: On this board.
`,
  'diagram.md': `# Flow\n\n${fence}mermaid\ngraph LR\n  ${'load pack prefetch multiply reduce scale round store flush check log'.replaceAll(' ', ' --> ')}\n${fence}\n`,
  'other/s3.md': '---\nsession: S3\ndate: 2025-01-01\n---\n# An older series\n\nThis retracts the figures of S2.\n',
  '行列積 100%.md':
    '# 行列積\n\n| 内核 | 时间 (ms) |\n|---|--:|\n| 矩阵乘法分块内核与预取 | 3.5 |\n| 卷积 | 7.0 |\n| 归一化 | 1.5 |\n',
  'index.md': `# Index

| Session | Date | What changed |
|---|---|---|
| [S1](s1.md) | 2026-03-01 | The tile became wider. |
| [S2](s2.md) | 2026-03-02 | Loads are prefetched. |
| [S3](s3.md) | 2026-03-03 | Unrolling was tried. |
`,
};

/** One of each kind. */
export const PAGES = [
  '',
  'notes/s1/',
  'notes/s2/',
  'notes/s3/',
  'notes/index/',
  `notes/${encodeURIComponent('行列積 100%')}/`,
  'sessions/',
  'machines/',
  'topics/tiling/',
  'metrics/',
  'metrics/cycles/',
  'tracks/',
  'tracks/gemm-cycles/',
  'decisions/',
  's/s3/',
  'search/',
  '404.html',
];
