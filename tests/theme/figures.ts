const note = (number, machine, text) =>
  `# S${number}: matmul pass ${number}\n\n- Date: 2026-03-${number}\n- Machine: ${machine}\n\n${text}\n`;
const table = (heading, header, ...rows) =>
  `## ${heading}\n\n| ${header} |\n|${header.replace(/[^|]+/g, '-')}|\n${rows.map((row) => `| ${row} |\n`).join('')}\n`;

/** One quantity, written in a different way by each session, among figures that are like it. */
export const NOTES = {
  's11.md': note(
    11,
    'M1',
    table(
      'Times',
      'N | Type | Ours 1t (ms) | Vendor 1t (ms)',
      '1024 | f32 | 19.71 | 1.297',
      '1024 | f64 | 38.12 | 2.611',
      '10240 | f32 | 9,120 | 870.4',
    ),
  ),
  's12.md': note(
    12,
    'M1',
    table(
      'Single thread, fp32',
      'N | Ours (ms) | Ours, threaded (ms) | vendor-1t (ms)',
      '512 | 2.213 | 0.383 | 0.161',
      '1024 | 17.96 | 2.237 | 1.301',
    ) + table('Single thread, f64', 'N | Ours (ms) | vendor-1t (ms)', '512 | 4.411 | 0.325', '1024 | 35.80 | 2.623'),
  ),
  's13.md': note(13, 'M1', 'The 1024 f32 kernel on one thread now takes 5,410 µs in all.'),
  's14.md': note(
    14,
    'RTX 4090',
    table(
      'One thread, f32',
      'Kernel | Time (ms) | Cycles',
      '`<img src=x onerror=alert(1)>` 1024 | 0.412 | 812,400',
      'gemm 1024 | 0.398 | 790,100',
    ),
  ),
  's15.md': note(15, 'M1', "S12's 17.96 ms is retracted."),
};
