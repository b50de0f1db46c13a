/** Words that say which way is better, though not what unit or metric to expect. */
import { remembered } from '../../../quantity/remembered.ts';
import type { Direction } from '../../../model/table.ts';
import { anyWord, lookUp } from './words.ts';

/** The word must end the name, less any statistic: "kernel launches" are launches, and "loss scale" is no loss. */
function lastWord(list: string): RegExp {
  const after = String.raw`(?: (?:count|total|avg|mean|median|max|p\d+|rate|score|used|%)){0,2}(?: ?[/@].*| per .*)?$`;
  return new RegExp(`(?:${anyWord(list).source})${after}`);
}

const IMPLIED: [RegExp, Direction][] = [
  [
    lastWord(`costs?, overhead, loss, gcs?, regressions, malformed, rejections, crashes, ooms, warnings, violations, mismatches, leaks, copies, memcpys?, syncs, barriers, fences,
    launches, round[ -]?trips, re-?renders, reflows, jank, janky frames, stutters, hitches, long tasks, wakeups, preemptions, rollbacks, aborts, restarts,
    recompiles, recompilations, bailouts, fallbacks, false[ -](?:positives?|negatives?), starvation, contention, fragmentation, waste, uops, mpki, fsyncs, (?:late|slow|missed) frames, side exits, (?:sql|db) queries, compute units, bits per (?:weight|key|pixel), bad speculation, leakage, sectors, scoreboard, throttle, divergence, underruns, xruns, freezes?, gas, alloc, bpw,
    startup, cold start, lcp, fcp, tti, cls, inp, wait, lag, jitter, downtime, makespan, critical path, logic levels, wirelength, resident, pss, uss, maxrss,
    (?:proof|wasm|gzip|gzipped|compressed|artifact|apk|package|executable) size, residual, error, nrmse, mape, rel(?:ative)?[ -]l2,
    开销, 成本, 损失, オーバーヘッド`),
    'lower',
  ],
  [
    lastWord(`(?<!un|not )(?:solved|passed), coverage, (?<!mixed |half |full )precision, elo, [km]?nps, availability, % (?:of )?(?:cublas|rocblas|openblas|cudnn|mkl), m?iou, rouge(?:-[l12])?, cosine, rtfx, (?:match|completion|reuse) rate,
    acceptance, hit %, success, exact match, agreement, 覆盖率, 通过率, 精确率`),
    'higher',
  ],
];

/** "Without barriers" and "+ GC" name a case that was measured. */
const CASE = /^(?:[+-]|(?:with|without|no|w\/o?) )| (?:with|without|no|vs\.?) /;

export const impliedDirection = remembered((core): Direction | null =>
  CASE.test(core) ? null : lookUp(IMPLIED, core),
);

/** What a caption may call the ratios below it. */
export const RATIO_NAMES: [RegExp, Direction][] = [
  [
    anyWord(
      'speed-?ups?, (?:throughput|bandwidth) (?:ratios?|relative), relative (?:throughput|speed), speed relative, 加速比, 高速化率',
    ),
    'higher',
  ],
  [
    anyWord(
      'slow-?downs?, (?:time|latency|cost) (?:ratios?|relative), (?:relative|normali[sz]ed) (?:time|latency|cost)',
    ),
    'lower',
  ],
];

/** In a comparison of two columns, the author's own work, and what it is held against. */
export const OURS = anyWord('ours?, mine, this (?:work|repo|crate|library)');
export const RIVAL =
  anyWord(`theirs, naive, reference, ref(?!-), stock, upstream, vanilla, vendor, numpy, scipy, pandas, (?:py)?torch, cublas(?:lt)?, cudnn, rocblas,
  openblas, mkl, llama\\.cpp, vllm, sglang, g?libc, stdlib`);
