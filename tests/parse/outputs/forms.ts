/** What each tool prints in its several versions, modes and locales. The figures are invented. */
export const FORMS = {
  'hyperfine, two commands': `
Benchmark 1: grep -c x log
  Time (mean ± σ):      1.204 s ±  0.031 s    [User: 0.950 s, System: 0.250 s]
  Range (min … max):    1.170 s …  1.262 s    10 runs

Benchmark 2: rg -c x log
  Time (mean ± σ):     301.0 ms ±   4.4 ms    [User: 210.3 ms, System: 88.1 ms]
  Range (min … max):   295.2 ms … 310.9 ms    10 runs

Summary
  'rg -c x log' ran
    4.00 ± 0.12 times faster than 'grep -c x log'`,
  'hyperfine, old, with one run': `
Benchmark #1: make
  Time (abs ≡):         812.5 µs               [User: 400.0 µs, System: 0.0 µs]`,
  'hyperfine, CSV of a scan': `
command,mean,stddev,median,user,system,min,max,parameter_jobs
make -j 2,4.5,0.1,4.4,8.1,0.5,4.3,4.8,2
make -j 8,0.95,0.02,0.94,8.4,0.6,0.91,0.99,8`,
  'hyperfine, JSON': `
{ "results": [{ "command": "ls", "mean": 0.0021, "stddev": null, "user": 0.001, "system": 0.001, "min": 0.0021, "max": 0.0021, "times": [0.0021] }] }`,
  'BenchmarkDotNet, CSV': `
Method,Job,Affinity,UnrollFactor,WarmupCount,N,Mean,Error,StdDev,Gen0,Allocated
Sum,DefaultJob,1111,16,Default,10,41.5 μs,0.3 μs,0.2 μs,0.0000,0 B
Sum,DefaultJob,1111,16,Default,400,"1,753.9 μs",12.5 μs,9.1 μs,0.4883,96 B
Sort,DefaultJob,1111,16,Default,10,NA,NA,NA,NA,NA`,
  'time, bash in German': `
$ time make
real\t1m2,500s
user\t3m10,250s
sys\t0m4,000s`,
  'time, zsh': `
./pack a.tar  61.20s user 1.05s system 98% cpu 1:03.10 total`,
  'time, GNU': `
12.40user 0.31system 1:02:03elapsed 99%CPU (0avgtext+0avgdata 20480maxresident)k
0inputs+8outputs (0major+511minor)pagefaults 0swaps`,
  'time, GNU -v': `
\tCommand being timed: "./pack a.tar"
\tUser time (seconds): 2.10
\tSystem time (seconds): 0.20
\tPercent of CPU this job got: 99%
\tElapsed (wall clock) time (h:mm:ss or m:ss): 0:02.31
\tMaximum resident set size (kbytes): 9100`,
  'time, BSD': `
        3.52 real         3.10 user         0.22 sys`,
  'perf stat, hybrid and multiplexed': `
 Performance counter stats for './walk':

            500.25 msec task-clock:u              #    0.999 CPUs utilized
     <not counted>      cpu_atom/cycles/u                                    (0.00%)
     2,000,100,200      cpu_core/cycles/u         #    3.998 GHz             (83.10%)
     3,000,150,300      cpu_core/instructions/u   #    1.50  insn per cycle  (83.10%)
             TopdownL1 (cpu_core)                 #     50.0 %  tma_backend_bound
                                                  #      5.0 %  tma_bad_speculation
                                                  #     15.0 %  tma_frontend_bound
                                                  #     30.0 %  tma_retiring       (83.10%)
             TopdownL1 (cpu_atom)                 #      nan %  tma_backend_bound

       0.500812345 seconds time elapsed`,
  'perf stat, in German': `
 Performance counter stats for './walk' (5 runs):

          1.500,25 msec task-clock                #    0,999 CPUs utilized    ( +-  1,00% )
             8.314      page-faults               #    5,541 K/sec
     2.000.100.200      cycles                    #    1,333 GHz

            1,5021 +- 0,0110 seconds time elapsed  ( +-  0,73% )`,
  'perf stat, in French': `
     2\u202f000\u202f100\u202f200      cycles                    #    1,333 GHz
       0,502100000 seconds time elapsed`,
  'perf stat, old': `
 Performance counter stats for './walk':

        500.251234      task-clock (msec)         #    0.999 CPUs utilized
        2000100200      cycles                    #    3.998 GHz
        3000150300      instructions              #    1.50  insns per cycle`,
  'perf stat -x': `
500.25,msec,task-clock,0.50%,500250000,100.00,0.999,CPUs utilized
2000100200,,cycles,0.10%,500250000,100.00,3.998,GHz
3000150300,,instructions,0.00%,500250000,100.00,1.50,insn per cycle
<not supported>,,branches,0.00%,0,100.00,,`,
  'perf stat -j': `
{"counter-value" : "2000100200.000000", "unit" : "", "event" : "cycles", "event-runtime" : 500250000, "pcnt-running" : 100.00, "metric-value" : 3.998000, "metric-unit" : "GHz"}
{"counter-value" : "3000150300.000000", "unit" : "", "event" : "instructions", "event-runtime" : 500250000, "pcnt-running" : 100.00, "metric-value" : 1.500000, "metric-unit" : "insn per cycle"}`,
  'perf stat -A': `
 Performance counter stats for 'system wide':

CPU0            1,200,300      cycles
CPU1            4,500,600      cycles`,
  'perf stat -I': `
#           time             counts unit events
     1.000512345          1,200,300      cycles
     2.001012345          4,500,600      cycles`,
  'perf stat --topdown': `
 Performance counter stats for 'system wide':

                    retiring      bad speculation       frontend bound        backend bound
S0-D0-C0    2          30.0%                 5.0%                15.0%                50.0%`,
  'perf stat, on two kinds of Arm core': `
 Performance counter stats for './walk':

     3,000,150,300      armv8_cortex_a76/instructions/   #    1.50  insn per cycle
       400,150,300      armv8_cortex_a55/instructions/   #    0.60  insn per cycle
           100,200      armv8_cortex_a55/cache-misses/                               [66.00%]`,
  'perf stat --per-thread': `
 Performance counter stats for process id '1234':

        walk-1234      1,200,300      cycles
        walk-1235      4,500,600      cycles`,
  'perf stat -A -x': `
CPU0|1200300||cycles|1000000|100.00||
CPU1|4500600||cycles|1000000|100.00||`,
  'time, fish': `
Executed in    2.01 secs      fish           external
   usr time    1.50 secs    120.00 micros    1.50 secs
   sys time   80.12 millis   40.00 micros   80.08 millis`,
  'time, csh': `
1.234u 0.120s 1:01.40 96.4%\t0+0k 0+8io 0pf+0w`,
  'time, macOS -l': `
        3.52 real         3.10 user         0.22 sys
         2000100200  cycles elapsed
             901888  peak memory footprint`,
  'Google Benchmark, old': `
Benchmark     Time(ns)    CPU(ns) Iterations
BM_Fill          28900      29300      23800  133.5kB/s   33.25k items/s`,
  'go test, with its own measure alone': `
BenchmarkAsk-8   \t     100\t        12.50 ms/query`,
  "go test, in a CI runner's log": `
2026-03-01T10:00:00.1234567Z BenchmarkGet-4   1000000   1050 ns/op`,
  'JMH, under sbt': `
[info] Benchmark  (size)   Mode  Cnt     Score    Error  Units
[info] Maps.fold      10  thrpt   10  1200.500 ± 10.250  ops/s
[info] Maps.fold     100  thrpt   10   130.500 ±  1.250  ops/s`,
  'JMH, as a benchmark ends': `
Result "Maps.get":
  12.345 ±(99.9%) 0.123 ns/op [Average]
  (min, avg, max) = (12.200, 12.345, 12.500), stdev = 0.100`,
  'JMH, JSON': `
[{ "benchmark": "Maps.get", "mode": "avgt", "primaryMetric": { "score": 12.5, "scoreError": 0.2, "scoreUnit": "ns/op" } }]`,
  'llama-bench, JSON Lines': `
{"model_type": "wren 1B", "n_prompt": 512, "n_gen": 0, "avg_ts": 2048.5, "stddev_ts": 12.5}
{"model_type": "wren 1B", "n_prompt": 0, "n_gen": 128, "avg_ts": 128.5, "stddev_ts": 0.5}`,
  'Nsight Compute, 2020': `
  scale(int, float*), 2020-Nov-02 09:00:00, Context 1, Stream 7
    Section: GPU Speed Of Light
    ---------------------------- --------------- ----------
    SM Frequency                   cycle/usecond     700.50
    Elapsed Cycles                         cycle     10,500
    Memory [%]                                 %      61.20
    Duration                             usecond      14.98
    SM [%]                                     %      12.40
    Section: Occupancy
    Block Limit Warps                      block          8
    Theoretical Occupancy                      %        100
    Achieved Occupancy                         %      71.30`,
  'Nsight Compute, in German': `
    Metric Name             Metric Unit Metric Value
    Elapsed Cycles                cycle      120.500
    Duration                         us        54,25
    Memory Throughput           Gbyte/s       210,75`,
  'Nsight Compute, summed up': `
  scale(int, float *) (8, 1, 1)x(256, 1, 1), Device 0, CC 8.6, Invocations 10
    Metric Name      Metric Unit Minimum Maximum Average
    Duration                  us   14.10   15.90   14.75`,
  'Nsight Compute, CSV': `
==PROF== Connected to process 42
"ID","Process ID","Kernel Name","Section Name","Metric Name","Metric Unit","Metric Value"
"0","42","scale(int, float *)","GPU Speed Of Light Throughput","Elapsed Cycles","cycle","10,500"
"0","42","scale(int, float *)","GPU Speed Of Light Throughput","DRAM Throughput","%","61.20"`,
  'nsys, old, with two reports': `
CUDA Kernel Statistics:

 Time(%)  Total Time (ns)  Instances  Average  Minimum  Maximum        Name
 -------  ---------------  ---------  -------  -------  -------  ----------------
    75.0           300000          3  100000.0   99000   101000  fill(float*, int)
    25.0           100000          2   50000.0   49000    51000  sum(float*, int)

 ** NVTX Range Summary (nvtx_sum):

 Time (%)  Total Time (us)  Instances  Avg (us)   Style    Range
 --------  ---------------  ---------  --------  -------  --------
    100.0          1,200.5          5     240.1  PushPop  one step`,
  'nsys, CSV': `
Time (%),Total Time (ns),Instances,Avg (ns),Med (ns),Name
75.0,300000,3,100000.0,100000.0,"fill(float *, int)"
25.0,100000,2,50000.0,50000.0,"sum(float *, int)"`,
  'llvm-mca, with regions': `
[0] Code Region - scalar

Iterations:        100
Total Cycles:      610
IPC:               0.98
Block RThroughput: 2.0

[1] Code Region - vector

Iterations:        100
Total Cycles:      205
IPC:               2.44
Block RThroughput: 1.0`,
  'Google Benchmark, with aggregates': `
Benchmark                Time             CPU   Iterations UserCounters...
--------------------------------------------------------------------------
BM_Copy                101 ns          100 ns      7000000 bytes_per_second=9.5Gi/s size=64
BM_Copy                103 ns          102 ns      7000000 bytes_per_second=9.3Gi/s size=64
BM_Copy_mean           102 ns          101 ns            2 bytes_per_second=9.4Gi/s size=64
BM_Copy_median         102 ns          101 ns            2 bytes_per_second=9.4Gi/s size=64
BM_Copy_stddev        1.41 ns         1.41 ns            2 bytes_per_second=102.4Mi/s size=0
BM_Copy_cv            1.39 %          1.40 %             2 bytes_per_second=1.06% size=0.00%
BM_Copy_BigO          0.81 N          0.80 N
BM_Copy_RMS              3 %             3 %`,
  'Google Benchmark, with threads and tabular counters': `
Benchmark                          Time             CPU   Iterations items_per_second
BM_Lock/real_time/threads:1     1.20 us         1.20 us       580000       833.3k/s
BM_Lock/real_time/threads:4     4.90 us         9.10 us       140000       204.1k/s`,
  'Google Benchmark, CSV': `
name,iterations,real_time,cpu_time,time_unit,bytes_per_second,items_per_second,label,error_occurred,error_message
"BM_Copy/8",7000000,10.5,10.4,ns,,,,,
"BM_Copy/64",900000,1.2e+02,119.5,ns,,,,,`,
  'criterion, with long names and throughput': `
Benchmarking decode/a_rather_long_name: Analyzing
decode/a_rather_long_name
                        time:   [998.10 ns 1.0020 µs 1.0071 µs]
                        thrpt:  [1.9001 GiB/s 1.9102 GiB/s 1.9203 GiB/s]
                 change:
                        time:   [−1.9000% −1.2000% −0.5000%] (p = 0.00 < 0.05)
                        thrpt:  [+0.5025% +1.2146% +1.9368%]
                        Change within noise threshold.
Found 2 outliers among 100 measurements (2.00%)
  2 (2.00%) high mild
encode 16               time:   [2.1000 us 2.2000 us 2.3000 us]`,
  'cargo bench, with bytes': `
test copy ... bench:       1,204 ns/iter (+/- 31) = 850 MB/s`,
  'divan, with counters and allocations': `
copy         fastest       │ slowest       │ median        │ mean          │ samples │ iters
╰─ vec                     │               │               │               │         │
   ├─ t=1    10.1 ns       │ 30.2 ns       │ 11.3 ns       │ 12.4 ns       │ 100     │ 6400
   │         6.3 GB/s      │ 2.1 GB/s      │ 5.6 GB/s      │ 5.1 GB/s      │         │
   │         alloc:        │               │               │               │         │
   │           1           │ 1             │ 1             │ 1             │         │
   │           64 B        │ 64 B          │ 64 B          │ 64 B          │         │
   ╰─ t=4    20.1 ns       │ 1.2 µs        │ 21.3 ns       │ 40.4 ns       │ 100     │ 3200`,
  'go test, with -cpu, -count and a log': `
BenchmarkGet        \t 1000000\t      1050 ns/op\t  61.00 MB/s\t   3.000 hits/op
BenchmarkGet        \t 1000000\t      1060 ns/op\t  60.40 MB/s\t   3.000 hits/op
BenchmarkGet-4
    get_test.go:12: warm
 4000000\t       290.5 ns/op\t 220.30 MB/s\t   3.000 hits/op`,
  'benchstat, with three files, a gap and footnotes': `
        │    a.txt    │                b.txt                │                c.txt                │
        │    B/op     │     B/op      vs base               │     B/op      vs base               │
Get-8     2.000Ki ± 0%   1.000Ki ± 0%  -50.00% (p=0.002 n=6)    2.000Ki ± ∞ ¹       ~ (p=1.000 n=1) ²
Put-8                      512.0 ± 0%
geomean   2.000Ki          724.1       -50.00%
¹ need >= 6 samples for confidence interval at level 0.95`,
  'benchstat, old, of one sample': `
name    old speed      new speed      delta
Get-8   100MB/s ± 2%   150MB/s ± 2%  +50.00%  (p=0.008 n=5+5)

name    old allocs/op  new allocs/op  delta
Get-8     1.20k ± 0%     0.60k ± 0%  -50.00%  (p=0.008 n=5+5)`,
  'benchstat, as CSV': `
,old.txt,,new.txt,,,
,sec/op,CI,sec/op,CI,vs base,P
Get-8,2.0000000000000003e-06,1%,1.5e-06,2%,-25.00%,p=0.000 n=10
geomean,2e-06,,1.5e-06,,-25.00%,`,
  'go test, on one processor': `
BenchmarkFill/rows-10  5000  120 ns/op
BenchmarkFill/rows-20  2500  240 ns/op`,
  'wrk2, cut short': `
  Latency Distribution (HdrHistogram - Recorded Latency)
 99.000%    1.20s
  Latency Distribution (HdrHistogram - Uncorrected Latency (measured without taking delayed starts into account))
 99.000%    4.00ms`,
  'Triton, as pandas shortens it': `
softmax rows:
          N      Triton  ...       Torch
0     256.0  500.250000  ...  600.500000
..      ...         ...  ...         ...
97  12672.0  900.750000  ...  800.125000

[98 rows x 4 columns]`,
  'pytest-benchmark, with a group and chosen columns': `
------------- benchmark 'load': 2 tests -------------
Name (time in ms)           Median            Rounds
-----------------------------------------------------
test_load[a b] (NOW)        1.5000 (1.0)         400
test_load[big]          2,100.2500 (>1000.0)       5
-----------------------------------------------------`,
  'JMH, in German, with a profiler': `
Benchmark                    (kind)   Mode  Cnt     Score    Error   Units
Maps.get                       hash  thrpt    5  1200,500 ± 10,250  ops/ms
Maps.get:·gc.alloc.rate.norm   hash  thrpt    5    24,000 ±  0,001    B/op
Maps.get:·gc.count             hash  thrpt    5       ≈ 0           counts
Maps.get                       tree  thrpt        400,125           ops/ms`,
  'JMH, CSV': `
"Benchmark","Mode","Threads","Samples","Score","Score Error (99.9%)","Unit","Param: n"
"Maps.get","avgt",1,5,1.250000,0.010000,"us/op",10
"Maps.get","avgt",1,5,9.500000,NaN,"us/op",100`,
  'llama-bench, CSV': `
model_type,model_size,n_threads,n_prompt,n_gen,avg_ns,avg_ts,stddev_ts
"wren 1B Q4_0","700000000","8","512","0","250000000","2048.0","12.5"
"wren 1B Q4_0","700000000","8","0","128","1000000000","128.0","0.5"`,
  'vLLM, at two loads': [8, 32]
    .map(
      (load) => `
============ Serving Benchmark Result ============
Successful requests:                     100
Maximum request concurrency:             ${load}
Output token throughput (tok/s):         ${load * 50}.50
Peak concurrent requests:                ${load}.00
---------------Time to First Token----------------
P99.9 TTFT (ms):                         ${load * 10}.25`,
    )
    .join(''),
  'Triton, with several sizes': `
matmul-fp16:
        M       K  cuBLAS (TFLOPS)  Triton (TFLOPS)
0   256.0   256.0         4.096000         3.640889
1  1024.0  1024.0       104.857603        99.864382`,
  'wrk, with --latency': `
Running 10s test @ http://127.0.0.1:8080/ping
  2 threads and 10 connections
  Thread Stats   Avg      Stdev     Max   +/- Stdev
    Latency   450.00us    1.20ms  20.10ms   94.00%
    Req/Sec    11.00k     1.00k   12.00k    60.00%
  Latency Distribution
     50%  100.00us
     99%    6.50ms
  220000 requests in 10.00s, 25.00MB read
Requests/sec:  22000.00
Transfer/sec:      2.50MB`,
};
