import type { Tool } from '../tool.ts';
import { benchmarkDotNet } from './benchmarkdotnet.ts';
import { benchstat } from './benchstat.ts';
import { cargoBench } from './cargo-bench.ts';
import { criterion } from './criterion.ts';
import { divan } from './divan.ts';
import { goBench } from './go-bench.ts';
import { googleBenchmark } from './google-benchmark.ts';
import { hyperfine } from './hyperfine.ts';
import { jmh } from './jmh.ts';
import { llamaBench } from './llama-bench.ts';
import { llvmMca } from './llvm-mca.ts';
import { nsightCompute } from './nsight-compute.ts';
import { nsys } from './nsys.ts';
import { perfStat } from './perf-stat.ts';
import { pytestBenchmark } from './pytest-benchmark.ts';
import { time } from './time.ts';
import { triton } from './triton.ts';
import { vllm } from './vllm.ts';
import { wrk } from './wrk.ts';

export const TOOLS: Tool[] = [
  benchmarkDotNet,
  benchstat,
  cargoBench,
  criterion,
  divan,
  goBench,
  googleBenchmark,
  hyperfine,
  jmh,
  llamaBench,
  llvmMca,
  nsightCompute,
  nsys,
  perfStat,
  pytestBenchmark,
  time,
  triton,
  vllm,
  wrk,
];
