title: Kernel notebook

machines:
  Apple M4 Pro: { aliases: [M4 Pro], noise: 6% }
  Intel i9-14900F: { aliases: [i9-14900F] }

topics:
  KC blocking: [k-panel, KC off, KC on]

corrections:
  - { in: S42, values: ["1864.2"], by: S43, why: The machine was slowing down as it warmed up. }

tracks:
  # A rule picks up every figure that fits it, in future notes too.
  Matmul 4096 f32, all threads:
    machine: Apple M4 Pro
    match:
      - { row: 4096, column: "Mapal, threaded*" }
      - { under: All threads, row: 4096, column: "After*" }
    peak: 4100 GFLOP/s
    rivals: { NumPy: { row: 4096, column: "NumPy, threaded*" } }
  # A pointer names one cell. The other points come from `results` in the notes' frontmatter.
  Matmul 1024 f32, one thread:
    points:
      - { at: matmul/s29.md#the-result, row: tiled with FMA, column: KC off (ms) }
      - { at: matmul/s33.md#apple-m4-pro, row: 1024, column: "Mapal, 1 thread (ms)" }
      - { at: matmul/s33.md#intel-i9-14900f, row: 1024, column: "Mapal, 1 thread (ms)" }
      - { at: matmul/s41.md#one-thread, row: 1024, column: After (ms), note: medians from here on }
    target: 1.5 ms
