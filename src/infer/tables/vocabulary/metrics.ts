/** What a header, a row label or a unit says is being measured, and which way is better. */
import { remembered } from '../../../quantity/remembered.ts';
import { knownUnit } from '../../../quantity/spellings.ts';
import { dimensionOf } from '../../../quantity/units.ts';
import type { Direction, Metric } from '../../../model/table.ts';
import { anyWord, lookUp, onlyWord } from './words.ts';

export interface Sense {
  metric: Metric;
  better: Direction | null;
}

const sense = (metric: Metric, better: Direction | null, words: string): [RegExp, Sense] => [
  anyWord(words),
  { metric, better },
];

/** Of two entries that end at the same word, the first wins: `miss rate` is a percentage. */
export const METRIC_WORDS = [
  sense(
    'percentage',
    'higher',
    '(?:hit|win) ?(?:rate|ratio), (?:l[123][di]?|llc|tlb|cache) hit$, (?:hits?|accept|pass) ?%, accept(?:ance)? rate, success rate, pass rate, taux de succes, trefferquote, 命中率, 成功率, 接受率, ヒット率, 적중률, 성공률',
  ),
  sense(
    'percentage',
    'lower',
    '(?:miss|error|failure|drop|loss|stall|mispredict|abort) (?:rate|ratio), fail ?%, taux d.erreur, fehlerrate, 错误率, 失败率, 丢包率, ミス率, 에러율, 오류율, 실패율',
  ),
  sense(
    'utilization',
    'higher',
    `utili[sz]ation, util, occupancy, efficiency, mfu, hfu, mbu, (?<!^)sol, sol ?%, (?:parallel|scaling) eff, speed of light,
    (?:%|percent|pct|fraction) ?(?:of )?(?:the )?(?:peak|roof(?:line)?|ceiling|theoretical), of (?:peak|roofline|ceiling|(?:the )?bandwidth), sm ?%, (?:sm|gpu|slots) busy,
    (?:warps|pipe|issue|sm) active, tensor pipe,
    efficacite, taux d.occupation, auslastung, effizienz, 利用率, 效率, 占用率, 使用率, 効率, 稼働率`,
  ),
  sense(
    'other',
    'higher',
    'ipc, d?mips, coremarks?, (?:instructions|insns?|ops|flops|bytes|words) per cycle, snr, psnr, sqnr, ssim, r\\^2, r2 score, r[ -]squared, pcc, cos(?:ine)?[ -]sim(?:ilarity)?, accept(?:ance|ed)? len(?:gth)?',
  ),
  sense('other', null, 'fom, figure of merit, ipc (?:calls|messages), (?:gc|call|event) frequency, sample rate'),
  sense(
    'other',
    'lower',
    '(?:inverse |reciprocal |r)throughput, (?:bandwidth|ipc) (?:cost|overhead), ipc round[ -]?trips?, gc cycles, cpi, cpe, cpb, rtf, (?:write|read|space) amp(?:lification)?, 写放大',
  ),
  sense(
    'bandwidth',
    'higher',
    'bandwidth, bw, algbw, busbw, bande passante, bandbreite, 带宽, 帯域, 頻寬, 대역폭, ancho de banda',
  ),
  sense(
    'throughput',
    'higher',
    `throughput, thrpt, tput, goodput, speed(?![ -]?up), [qrtf]ps, k?iops, hash ?rate, frame ?rate, 帧率, フレームレート, 每秒(?=[^\\d ]), (?:items|ops|requests|bytes) per second,
    debit, vitesse, durchsatz, geschwindigkeit, 吞吐, 速度(?!比), スループット,
    (?:pp|tg)\\d+, vazao, velocidade?, 처리량, пропускн, скорость`,
  ),
  sense('cycles', 'lower', 'cycles, cyc, cycle counts?, zyklen, takte, ciclos, 周期, サイクル, 사이클, такт(?:ы|ов)'),
  sense(
    'time',
    'lower',
    `(?<!(?:of|many) )times?, timings?, latency, latencies, c?lat, duration, dur, elapsed, frametime, task-clock, wall(?:[ -]?clock|time)?, runtime,
    ttft, ttfb, tpot, tbt, itl, e2e, rtt, delay, period, interval, pauses?, temps, duree, latence, delai, (?:lauf|rechen|antwort)?zeit, dauer, latenz,
    时间, 耗时, 用时, 延迟, 时延, 時間, レイテンシ, 遅延, 延时, 延遲, 耗時, tiempo, tempo, latencia, latenza, duracion, duracao, 시간, 지연, 레이턴시, время, задержк`,
  ),
  sense(
    'accuracy',
    'higher',
    'accuracy, acc, recall, f1(?!\\d), r@\\d+, map(?:@[\\d.]+|50), gsm8k, human ?eval, hellaswag, auc, auroc, auprc, ndcg, mrr, pass@\\d+, bleu, mmlu, top-?[15] (?:acc|%), top-?[15](?= \\(%), exactitude, genauigkeit, 准确率, 召回率, 正解率, 정확도, точность',
  ),
  sense(
    'accuracy',
    'lower',
    `perplexity, ppl, perplexite, r?mse, mae, nll, bpb, wer, cer, kld?, ulps?, max[ -]abs, lpips, bpc, (?:abs|absolute|rel|relative|max|maximum|l2) err(?:or)?,
    (?:train|training|val|validation|eval|final) loss, erreur, 误差, 困惑度, 誤差`,
  ),
  sense(
    'count',
    'lower',
    `errors, errored, failures, failed, failing, miss(?:es)?, mispredicts?, mispredictions, stalls?, spills?, faults, conflicts?, retries, timeouts,
    allocs, allocations, mallocs, collisions, evictions, (?:context|ctx)[ -]switches, retransmits, icount, 5xx, dropped, m(?:aj|in)flt, deopts, syscalls, draw calls, instructions, instrs?, insns?, insts, ^ir(?=$| \\(), callgrind, 指令数, 命令数,
    erreurs, echecs, fehler, 错误, 失败, エラー`,
  ),
  sense(
    'count',
    'lower',
    'luts?, lcs?, d?ffs?, flip[ -]?flops, (?:bs?|u|lut)rams?, ramb, ebrs?, m(?:9|10|20)ks?, clbs?, dsps?, alms?, slices, logic cells, gates, gate count, area, [vs]gprs?, registers, regs, 面积',
  ),
  sense(
    'memory',
    'lower',
    `(?<!:)mem(?:ory)?(?![ -](?!us|peak|total|max|alloc|foot|size|avg|mean|before|after|ratio|consum|[kmg]i?b)[a-z]), rss, v?ram, heap, footprint, allocated, (?:binary|code|file|image|text|index|bundle) size,
    包体积, memoire, disque, speicher(?:bedarf|verbrauch)?, 内存, 显存, メモリ, 記憶體, memoria, 메모리, память`,
  ),
  sense('power', 'lower', 'power, energy, puissance, energie, leistungsaufnahme, 功耗, 能耗, 消費電力'),
  sense('frequency', 'higher', 'fmax, frequency, freq, frequence, frequenz, 频率, 周波数'),
  sense(
    'count',
    null,
    `counts?, calls, launches, dispatches, requests, tokens, hits, branches, loads, stores, reads, writes,
    events, entries, rows, records, instances, processes, visits, hops, tiles, pages, lines, loc, files, tests, ops, nombre, appels, anzahl, aufrufe, 次数, 数量, 个数, 回数`,
  ),
];

const ANY_METRIC = new RegExp(METRIC_WORDS.map(([words]) => words.source).join('|'));

function lastSense(text: string): Sense | null {
  let [found, end]: [Sense | null, number] = [null, 0];
  for (const [words, meaning] of ANY_METRIC.test(text) ? METRIC_WORDS : []) {
    const match = words.exec(text);
    // "Allocation calls" are still allocations, and "throughput tokens" a throughput.
    const vague =
      found !== null && meaning.better === null && (found.metric === 'count' || found.metric === 'throughput');
    if (match && !vague && match.index + match[0].length > end) [found, end] = [meaning, match.index + match[0].length];
  }
  return found;
}

/** The letters of a hash spell short words: `ff`, `acc`. */
const COMMIT = /\b(?=[a-f]{0,39}\d)[\da-f]{7,40}\b/;
/** Names of cases that hold a metric's word. */
const CASE_NAME = anyWord(
  '(?:low|high|zero|no|in)-[a-z]+, pre-(?:fault|alloc)[a-z]*, low latency [a-z]+, real-time, time-(?:sliced|based|shared), powers?[ -]of[ -](?:2|two), (?:binary|min|radix|pairing)[ -]heap',
);
const NO_METRIC = new RegExp(`${COMMIT.source}|${CASE_NAME.source}`, 'g');

/** The last noun before any preposition names the metric: `memory bandwidth`, `stall cycles`, `time per call`. */
export const senseOfWords = remembered((folded: string): Sense | null => {
  // `4 loads` is a setting, and not a count of loads.
  if (/^\d+ [a-z]+$/.test(folded)) return null;
  const whole = folded
    .replace(NO_METRIC, '')
    .replace(/(?<=[a-z)]) (?:per|in|at|to|for|on|with|de|du|par|pro) (?!cycle|second|succes)[^(]*/, ' ');
  const head = whole.replace(/(?<=\S) ?[(/,@].*/, '');
  return lastSense(head) ?? (head === whole ? null : lastSense(whole));
});

/** llama-bench's tests, which it reports in tokens per second. */
export const TOKEN_TEST = /(?:^| )(?:pp|tg)\d+(?:$| )/;

/** Counts that run to billions, and are never given in bytes. */
export const IN_BILLIONS =
  /(?:^|[ -])(?:instructions|instrs|insns|insts|uops|cycles|misses|branches|flops)(?: retired| executed)?$/;

/** A whole request, and a part that it must outlast. */
export const END_TO_END = anyWord('e2e, end[ -]to[ -]end, total time, wall');
export const FIRST_PART = anyWord('ttft, ttfb');

/** More of these is no worse, or no better, whatever their unit says. */
const NO_DIRECTION = anyWord(
  'available, remaining, budget, limit, quota, headroom, margin, slack, uptime, timestamp, ts, offset, (?:start|end) time, sample rate, audio (?:duration|length), ^audio(?= \\(|$), age, battery life, between failures, marge, 剩余',
);

/** The same, but for amounts only: the time that a pool or a `free` takes is a cost. */
const SPARE_AMOUNT = anyWord('free, capacity, pool, libre, frei, 空闲, 容量, 空き');

export function hasDirection(folded: string, metric: Metric): boolean {
  if (metric === 'throughput') return true;
  return !NO_DIRECTION.test(folded) && (metric === 'time' || metric === 'cycles' || !SPARE_AMOUNT.test(folded));
}

/** The margin by which a circuit meets its clock. It is written with a sign, and more is better on both sides of zero. */
export const TIMING_SLACK = anyWord('wns, whs, tns, wpws, (?:setup|hold|timing|worst|negative) slack');

/** A full cache, disk or chip is not a goal, as a full arithmetic unit is. */
export const FILLED_RESOURCE = anyWord(
  'kv, cache, memory, mem, v?ram, heap, disk, cpu, queue, luts?, lcs?, ffs?, brams?, dsps?, area, 内存, 显存',
);

/** A direction that the author states. */
export const STATED_DIRECTION: [RegExp, Direction][] = [
  [
    anyWord(`(?:lower|smaller|less|fewer|shorter)(?: [a-z]+)? (?:is|are|=|means) (?:better|faster|best), (?:lower|smaller) (?:the )?better,
    (?:higher|larger|bigger) (?:is|=|means) (?:worse|slower), 
    plus (?:bas|petit) (?:est|=|c.est) (?:mieux|meilleur), (?:niedriger|kleiner|weniger) ist (?:besser|schneller), 越[低小少短]越[好快], (?:低い|小さい|短い)(?:ほど|方が|ほうが)(?:良|よ|速)`),
    'lower',
  ],
  [
    anyWord(`(?:higher|larger|bigger|more|greater)(?: [a-z]+)? (?:is|are|=|means) (?:better|faster|best), (?:higher|larger) (?:the )?better,
    (?:lower|smaller) (?:is|=|means) (?:worse|slower), 
    plus (?:haut|grand|eleve) (?:est|=|c.est) (?:mieux|meilleur), (?:hoher|gro(?:ss|ß)er|mehr) ist (?:besser|schneller), 越[高大多]越[好快], (?:高い|大きい)(?:ほど|方が|ほうが)(?:良|よ|速)`),
    'higher',
  ],
];

const sideOfOne = (side: string, verdict: string): string =>
  String.raw`(?:${side}) ?1(?:\.0+)?[x×]? ?(?:is|=|means|→) (?:we are |ours is )?(?:${verdict})`;
const [ABOVE, BELOW] = ['>|above|over|greater than', '<|below|under|less than'];

/** The same for ratios only: "above 1 means faster" says nothing of the times beside them. */
export const RATIO_DIRECTION: [RegExp, Direction][] = [
  [new RegExp(`${sideOfOne(BELOW, 'better|faster')}|${sideOfOne(ABOVE, 'worse|slower')}`), 'lower'],
  [new RegExp(`${sideOfOne(ABOVE, 'better|faster')}|${sideOfOne(BELOW, 'worse|slower')}`), 'higher'],
];

const BY_DIMENSION = new Map<string | null, Sense>([
  ['time', { metric: 'time', better: 'lower' }],
  ['cycles', { metric: 'cycles', better: 'lower' }],
  ['memory', { metric: 'memory', better: 'lower' }],
  ['bandwidth', { metric: 'bandwidth', better: 'higher' }],
  ['bitrate', { metric: 'bandwidth', better: 'higher' }],
  ['flops', { metric: 'throughput', better: 'higher' }],
  ['frequency', { metric: 'frequency', better: 'higher' }],
  ['power', { metric: 'power', better: 'lower' }],
  ['current', { metric: 'power', better: 'lower' }],
  ['energy', { metric: 'power', better: 'lower' }],
]);

const RATE_UNIT = /^(?:[qrtf]ps|k?iops|tpmc|d?mips|[mgt]ops|OPS|[km]?pps|gups|mlups|[mg]bps)$/i;
const TIME_UNIT = /^(?:[nµμum]?s|secs?|[num]?seconds?|min|h|hr|hour|秒)$/;
/** What is counted per second and is no work done. */
const MISHAP = onlyWord(
  'err(?:or)?s?, fail(?:ure)?s, miss(?:es)?, faults, stalls, drops, retries, retransmits, timeouts, aborts, conflicts, evictions, wakeups, interrupts, switches, gcs, underruns, xruns',
);
const COST_PER_ITEM: [RegExp, Sense][] = [
  [/^(?:[pnµμum]?s|sec)$/, { metric: 'time', better: 'lower' }],
  [/^(?:c|cyc|cycles?|clk)$/, { metric: 'cycles', better: 'lower' }],
  [/^(?:[kmg]i?[bo]|b|o|bits?|bytes?)$/, { metric: 'memory', better: 'lower' }],
  [/^[pnµμumk]?j$/, { metric: 'power', better: 'lower' }],
  [/^allocs?$/, { metric: 'count', better: 'lower' }],
];

/** Work per unit of time, clock or power is better high. Time, space or energy per item is better low. */
const senseOfSpelling = remembered((unit: string): Sense | null => {
  const known = BY_DIMENSION.get(dimensionOf(unit));
  if (known) return known;
  if (unit !== 'ops' && RATE_UNIT.test(unit)) return { metric: 'throughput', better: 'higher' };
  const [top = '', below] = unit.replace(/^H\//, 'hashes/').toLowerCase().split('/');
  if (below === undefined) return null;
  // Simulated time per day, as in molecular dynamics.
  if (below === 'day' && TIME_UNIT.test(top)) return { metric: 'throughput', better: 'higher' };
  const [perTime, perClock] = [TIME_UNIT.test(below), /^(?:cy|cyc|cycles?|clk|clock|[mg]hz|w|j)$/.test(below)];
  if ((perTime || perClock) && MISHAP.test(top)) return { metric: 'count', better: 'lower' };
  // Time per time is a load, `ms/s`, or a speed, as of audio or a simulation.
  if (perTime)
    return TIME_UNIT.test(top) ? { metric: 'other', better: null } : { metric: 'throughput', better: 'higher' };
  if (perClock || (top !== 'ops' && RATE_UNIT.test(top))) return { metric: 'other', better: 'higher' };
  return lookUp(COST_PER_ITEM, top) ?? lookUp(COST_PER_ITEM, knownUnit(top) ?? '');
});

export const senseOfUnit = (unit: string | null): Sense | null => (unit === null ? null : senseOfSpelling(unit));
