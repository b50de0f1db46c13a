/** Tables in the shapes that benchmark tools print. The figures are made up. */
import { expect, test } from 'vitest';
import { read, rowOf } from './support.ts';

test.each([
  [
    'hyperfine',
    [
      'Command | Mean [ms] | Min [ms] | Max [ms] | Relative',
      '`b` | 61.5 ± 1.2 | 59.9 | 64.0 | 5.00 ± 0.19',
      '`a` | 12.3 ± 0.4 | 11.8 | 13.9 | 1.00',
    ],
    ['61.5 ms ↓', '59.9 ms ↓', '64 ms ↓', '5 x ↓'],
    { error: 1.2, range: [59.9, 64] },
  ],
  [
    'llama-bench',
    [
      'model | size | params | backend | ngl | fa | n_ubatch | test | t/s',
      'small Q4_0 | 3.56 GiB | 6.74 B | CUDA | 99 | 1 | 512 | pp512 | 2368.80 ± 93.24',
    ],
    ['2368.8 tok/s ↑'],
    { error: 93.24 },
  ],
  [
    'BenchmarkDotNet',
    [
      'Method | N | Mean | Error | StdDev | Rank | Allocated',
      'Hash | 1000 | 7,735.1 ns | 19.1 ns | 16.9 ns | 2 | 112 B',
    ],
    ['7735.1 ns ↓', '19.1 ns ↓ spread', '16.9 ns ↓ spread', '112 B ↓'],
    { error: 19.1 },
  ],
  [
    'Google Benchmark',
    ['Benchmark | Time | CPU | Iterations | items_per_second', 'BM_copy/8 | 11.2 ns | 11.1 ns | 62500000 | 90.1M/s'],
    ['11.2 ns ↓', '11.1 ns ↓', '90.1 M/s ↑'],
    { metric: 'time' },
  ],
  ['Criterion', ['bench | time', 'fib | [998.0 µs 1.002 ms 1.010 ms]'], ['1.002 ms ↓'], { range: [0.998, 1.01] }],
  [
    'JMH',
    ['Benchmark | (size) | Mode | Cnt | Score | Error | Units', 'Map.get | 100 | avgt | 25 | 12.345 | ± 0.123 | ns/op'],
    ['12.345 ns/op ↓', '0.123 ns/op ↓ spread'],
    { error: 0.123 },
  ],
  [
    'pytest-benchmark',
    [
      'Name (time in us) | Min | Max | Mean | Outliers | OPS (Kops/s) | Rounds',
      'test_a | 10.1 (1.0) | 40.2 (1.0) | 11.0 (1.0) | 12;40 | 90.9 (1.0) | 5000',
    ],
    ['10.1 µs ↓', '40.2 µs ↓', '11 µs ↓', '90.9 Kops/s ↑'],
    { unitSource: 'context' },
  ],
  [
    'benchstat',
    ['name | old time/op | new time/op | delta', 'Enc-8 | 13.6ms ± 1% | 11.8ms ± 1% | -13.31% (p=0.016 n=4+5)'],
    ['13.6 ms ↓', '11.8 ms ↓', '-13.31 % ↓ delta'],
    { error: 0.136 },
  ],
  [
    'go test',
    ['Benchmark | ns/op | B/op | allocs/op', 'Enc | 50 ± 2% | 64 | 2'],
    ['50 ns/op ↓', '64 B/op ↓', '2 allocs/op ↓'],
    { error: 1 },
  ],
  [
    'perf stat',
    ['event | before | after', 'branch-misses | 1.2M | 800K', 'cycles | 4,101,223,001 | 3,300,120,555'],
    ['1200000 ↓', '800000 ↓'],
    { metric: 'count', side: 'before' },
  ],
  [
    'Nsight Compute',
    [
      'Metric Name | Metric Unit | Metric Value',
      'Memory Throughput | Gbyte/second | 1290.5',
      'Duration | usecond | 47.2',
    ],
    ['1290.5 GB/s ↑'],
    { unitSource: 'row' },
  ],
  [
    'fio',
    ['rw | bs | iodepth | IOPS | BW | clat p99 (usec)', 'randread | 4k | 32 | 12.3k | 48.1MiB/s | 110'],
    ['12300 IOPS ↑', '48.1 MiB/s ↑', '110 µs ↓'],
    { metric: 'throughput' },
  ],
  [
    'wrk',
    ['Server | Connections | Requests/sec | 99% | Transfer/sec', 'a | 64 | 74886.5 | 4.5ms | 60.6MB'],
    ['74886.5 Requests/sec ↑', '4.5 ms ↓', '60.6 MB/s ↑'],
    { metric: 'throughput' },
  ],
  [
    'an FPGA report',
    ['Design | LUT | Fmax (MHz) | WNS (ns) | Power (W)', 'a | 1200 (2%) | 210.5 | -0.12 | 0.31'],
    ['1200 ↓', '2 % share', '210.5 MHz ↑', '-0.12 ns ↑', '0.31 W ↓'],
    { metric: 'count' },
  ],
  [
    'a database benchmark',
    ['Query | SF | Elapsed | Rows', 'Q1 | 100 | 1:23.4 | 4'],
    ['83.4 s ↓', '4'],
    { metric: 'time' },
  ],
])('%s', async (_, rows, firstRow, firstValue) => {
  const found = await read(...rows);
  expect(rowOf(found)).toEqual(firstRow);
  expect(found.observations[0]).toMatchObject(firstValue);
});
