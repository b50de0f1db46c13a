/** A small notebook with charts, a chain, links and an image, for tests of whole builds. */
export const session = (number, before, after, rest = '') => `# S${number}: tile pass ${number}

- Date: 2026-03-0${number}
- Machine: Apple M4 Pro

| Kernel | Cycles before | Cycles after |
|---|--:|--:|
| gemm | ${before} | ${after} |
| conv | 51,2${number}0 | 48,1${number}7 |

${rest}
`;

export const ROOFLINE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><path d="M0 20 10 5h10"/></svg>';

export const SMALL_NOTEBOOK = {
  's1.md': session(1, '213,732', '192,264', '![roofline](img/roof.svg)\n\n```c\nint n = 4;\n```'),
  's2.md': session(2, '192,264', '181,903', 'This follows [the first pass](s1.md), and S3 follows it.'),
  'deep/s3.md': session(3, '181,903', '177,015'),
  'img/roof.svg': ROOFLINE,
};
