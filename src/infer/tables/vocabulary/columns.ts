/** Words that say what part a column, or a row of a transposed table, plays. */
import type { Direction, Statistic } from '../../../model/table.ts';
import { anyWord, onlyWord } from './words.ts';

export type Setting = 'size' | 'knob' | 'id';

const SIZES = `sizes?, at [nmk], shapes?, dims?, dimensions?, elements, elems, items, length, len, seq, seqlen, sequence, context, ctx, payload, resolution,
  isl, osl, n ctx, (?:head|embed|embedding|model) dim, d model, vocab(?: size)?, 输入长度, 输出长度, 序列长度,
  scale factor, sf, working set, taille, longueur, contexte, gro(?:ss|ß)e, lange, 大小, 规模, 长度, 尺寸, サイズ`;
const KNOBS = `threads?, nthreads, cores?, cpus, gpus, nodes, ranks, workers?, procs, processes, jobs, clients, connections, conns, users, vus, lanes?, warps?,
  streams, batch, bs, concurrency, conc, parallelism, unroll, tile, block, (?:tile|block) [mnk], chunk, depth, iodepth, qd, width, stride, level, stages, ways, slots, shards,
  ubatch, micro[ -]?batch, gpu layers, heads, experts, replicas, producers, consumers, writers, readers, goroutines, peers, ef(?: search| construction)?, nprobe,
  --?[a-z][a-z-]*, gomaxprocs, omp num threads, split[ -]?k, beam(?: width)?, workgroup, (?:queue|pipeline|prefetch) depth, (?:worker|client|io) threads, concurrent [a-z]+, opt level, lora rank, max (?:num [a-z ]+|(?:new )?tokens),
  partitions, rate, load, fraction, temperature, top k, ngl, fils, coeurs, lot, kerne, 线程数?, 并发数?, 并发度, parallel, 스레드, 동시성, поток(?:и|ов), hilos, 批大小, 批量, スレッド数?, 並列数, バッチ`;
const IDS = `#, no\\.?, nr\\.?, id, idx, index, rank, run, runs, reps?, repeats?, repetitions, rounds?, trials?, samples?, outliers, cnt, iterations?, iters?, seeds?,
  shard, slot, step, stage, phase, attempt, experiment, exp, session, version, ver, rev, revision, commit, sha, hash, build, pr, issue, job, date, day, year, when,
  line, pc, addr, address, opcode, port, pin, gpio, pid, priority, prio, exit, code, params, parameters, model, variant, config, configuration, case, test, name,
  benchmark, workload, kernel, arm, mode, type, dtype, precision, layer, section, §, gpu, machine, processor, arxiv,
  epoch, tier, wave, ticket, exit (?:code|status), (?:http|status) (?:status|code), warm[ -]?up (?:runs|rounds|iterations|iters), sample (?:count|size), 样本数, 轮次,
  (?:n|num|number of|#|total|measured|timed) ?(?:runs|reps|trials|rounds|iterations|iters), (?:n|num|#) ?samples, n (?:train|test|val|fit|eval), (?:run|test|case|pr|issue|variant|gen|exp|step|row) ?(?:#|no\\.?|number),
  etape, essai, modele, palier, lauf, schritt, modell, 序号, 编号, 版本, 日期, 模型, 步骤, 番号`;

/** A header that is only one of these, or ends as one does, heads labels and not results. */
export const SETTINGS: [RegExp, Setting][] = [
  [onlyWord(IDS), 'id'],
  [
    onlyWord(
      `(?:n |num |number of |# ?|max )?(?:${KNOBS.trim()
        .split(/\s*,\s+/)
        .join('|')})(?: ?size| count| factor)?`,
    ),
    'knob',
  ],
  [onlyWord(SIZES), 'size'],
  [/ (?:id|idx|index|version|commit|sha|date|addr|address|opcode|seed|pc)$|^(?:ci|main|workflow) run$/, 'id'],
  [
    /^(?:problem|input|matrix|message|msg|array|buffer|data|dataset|grid|value|key|vector|page|prompt|hidden) (?:size|dim|tokens)$| (?:length|len)$|^shape /,
    'size',
  ],
];

/** Those of them that also name where time or cycles went. */
export const PLACE_OF_WORK = onlyWord('kernel, gpu, build, model, step, layer');

/** A lone letter is a size or a knob only where it stands left of the results: `A | B` may be two variants. */
export const LETTER_SETTINGS: [RegExp, Setting][] = [
  [/^(?:[nmktld]|[nmk](?:[=×x/ ,]{1,3}[nmk]){1,2}|rows|cols|columns|tokens|bytes|keys|records|entries)$/, 'size'],
  [/^[bcjpw]$/, 'knob'],
];

/** How much work was given, or where. The same words can head a result, so the numbers and their place decide. */
export const WORKLOAD =
  onlyWord(`(?:(?:n|num|number of|total|input|output|prompt|context|draft|batch|chunk|gen|new|source|script|test|data|log) |# ?)?(?:tokens|requests|prompts|questions|cases|queries|files|rows|cols|columns|records|keys|entries|docs|documents|vectors|messages|entities|objects|particles|vertices|edges|triangles|points|pixels|tasks|sessions|agents|layers|steps|frames|loops|pairs|items|elements|nodes|lines|words|chars|characters|pages|images|functions|modules|packages|tests),
  nnz, dofs?, atoms, bodies, qubits, channels, variables, clauses, digits, limbs, players, population, sprites, symbols, orders, transactions, accounts, tenants,
  (?:n|num|number of|# of|#) ?(?<=[ #])[a-z]+, log ?2?(?: n)?, d ff, topk, draft n, prompt tok, quality, preset, crf, checkpoint, ckpt, fold, tid, 数据量, 节点数, 要素数, 次元,
  (?:file|row|record|key|doc|entity|object|item|node|param|token|request|message) count, prompt, gen, input, corpus, dataset, fixture, hidden, grid, scale, degree, radius, height, window, cap, limit,
  (?:group|pool|cache|window|sample|corpus|table|graph) size, [tped]p, bits, warm[ -]?up, order, position, pos, device, node, socket, channel, bank, row, col, item, token, pass, setting, configured, requested, 层数, 请求数?, 条数, 件数, 文件数, 行数`);

/** One plural noun, but no rival and no depth of logic. */
export const COUNT_OF_THINGS = /^(?!theirs|pandas|polars|levels)[a-z-]{3,20}[^\Wsuiaoj]s$|(?<![次回总總])数$/;

/** Settings and versions that need not be whole numbers. */
export const DIAL =
  onlyWord(`alpha, beta, gamma, lambda, theta, epsilon, eps, tol, tolerance, threshold, lr, learning rate, dropout, top p, skew, zipf,
  sparsity, density, selectivity, load factor, python, node(?:\\.?js)?, cuda, rocm, driver, jdk, llvm`);

/** Spans of time that are set before a run, or guessed before the work. */
export const SET_TIME = onlyWord('timeout, interval, deadline, ttl, warm[ -]?up, think time, ramp[ -]?up, window');
export const INPUT_LENGTH = onlyWord('(?:audio|video|clip) (?:duration|length)');
export const EFFORT = onlyWord('(?:est\\.? |estimated )?effort, eta, 工作量, 工数');

/** Over the names of what was fed in. */
export const INPUT_HEADER = onlyWord('files?, inputs?, datasets?, fixtures?, corpus, documents?, payloads?');

/** Left of a time, what the program worked out. */
export const OUTPUT_HEADER = onlyWord('result, output, answer, checksum, 结果, 結果');

export const VERDICT_HEADER =
  onlyWord(`(?:[a-z]+ )?(?:verdicts?|status), results?, outcome, decision, state, valid\\??, validity, kept\\??, keep\\??, distributions?, significant\\??,
  conclusion, statut, etat, resultat, ergebnis, urteil, 状态, 结论, 结果, 决定, 判定, 結果, 状態`);

/** Those of them that never head results, even where a cell opens with a figure. */
export const JUDGEMENT_HEADER = onlyWord('verdicts?, decision, conclusion, winner, 结论, 判定');

export const PROSE_HEADER =
  onlyWord(`notes?, comments?, remarks?, why, reason, description, details?, explanation, evidence, source, assessment, interpretation, rationale, done when, next action,
  what changed, commentaire, remarques?, raison, anmerkung(?:en)?, bemerkung(?:en)?, 备注, 说明, 原因, 備考, notas?, 비고, 설명, примечание, комментари.`);

/** Over a column that gives each row's unit, as JMH and Nsight Compute print. */
export const UNIT_HEADER = onlyWord('(?:metric )?units?, unites?, einheit, 单位, 単位');

/** Over row labels that name metrics. */
export const METRIC_HEADER =
  onlyWord(`metrics?(?: name)?, measures?, measurements?, counters?, stats?, statistics?, quantity, indicator, kpi,
  metriques?, mesures?, grandeur, metrik, kennzahl, messgro(?:ss|ß)e, 指标, 指標, メトリクス, metricas?, 지표, метрика, показатель`);

/** Over row labels that name benchmarks. */
export const CASE_HEADER = onlyWord('bench(?:mark)?s?, tests?, cases?, functions?, methods?, fixtures?');

/** Over row labels that name settings, whose values are no results. */
export const SETTINGS_HEADER =
  onlyWord(`fields?, param(?:eter)?s?, hyperparameters?, settings?, options?, flags?, knobs?, variables?, env, constants?,
  registers?, parametres?, reglages?, einstellung(?:en)?, 参数, 配置项, 設定, パラメータ`);

/** A header that only says "the number". */
export const VALUE_HEADER = onlyWord(
  '(?:metric )?values?, results?, measured, score, default, valeurs?, resultat, wert, ergebnis, 值, 数值, 结果, 値, 結果',
);

export const STATISTICS: [RegExp, Statistic][] = [
  [
    anyWord(`std, st[d]? ?\\.?dev, std ?err(?:or)?, sd, se, sem, sigma, σ, iqr, q1 ?[-–] ?q3, p25 ?[-–] ?p75, min ?[-–…] ?max, ratiosd, mad, cv, rsd, ci(?: ?9[059])?, variance, ^(?:range|band)(?= [a-z]+$| \\(|$), ^±, ^\\+/-, ecart[ -]type,
    standardabweichung, 标准差, 標準偏差`),
    'spread',
  ],
  [anyWord('median, med, mdn, [pq]50, 50th, mediane, 中位数?, 中央値, mediana, 중앙값, медиана'), 'median'],
  [
    /(?<![a-z\d])(?:p[1-9]\d{1,3}(?:\.\d+)?|p5|q(?:25|75|9\d)|\d\d(?:\.\d+)?th)(?![a-z\d])|percentile|^9\d(?:\.\d+)?%$/,
    'percentile',
  ],
  [
    anyWord('mean, avg, average, moyenne, moy, mittel(?:wert)?, durchschnitt, 平均, 均值, promedio, 평균, среднее'),
    'mean',
  ],
  [anyWord('min, minimum, ^low(?: bound| ci)?$, 最小值?, 最小値'), 'min'],
  [anyWord('max, maximum, ^high(?: bound| ci)?$, 最大值?, 最大値'), 'max'],
];

/** Statistics too, but whether they are the least or the greatest depends on the metric. */
export const EXTREME = anyWord('best, worst, fastest, slowest, sorted, range, pire, meilleur');

/** Beside a mean, these head its uncertainty. */
export const ERROR_HEADER = onlyWord('(?:score )?error, err, margin, spread, erreur, fehler, 误差, 誤差');

export interface Derivation {
  role: 'ratio' | 'delta' | 'share';
  better: Direction | null;
  /** The word also heads plain values. */
  doubtful?: true;
}

export const DERIVED: [RegExp, Derivation][] = [
  [
    anyWord(
      'compression ratio, speed[ -]?ups?, faster, acceleration, beschleunigung, 加速, 速度比, 高速化, aceleracion, aceleracao, ускорение',
    ),
    { role: 'ratio', better: 'higher' },
  ],
  [/^(?:\S+ )?scaling$/, { role: 'ratio', better: 'higher', doubtful: true }],
  [anyWord('slow[ -]?downs?, slower, ralentissement'), { role: 'ratio', better: 'lower' }],
  [
    anyWord(
      'improvement, gain, reduction, savings?, saved, amelioration, verbesserung, ersparnis, 提升, 下降, 缩减, 节省, 改善, 削減, 改进, 收益, 降幅, mejora, melhoria, ganho, 개선, 향상, прирост, выигрыш',
    ),
    { role: 'delta', better: 'higher' },
  ],
  [/ (?:avoided|eliminated|freed)$|^(?:freed|reclaimed)\b/, { role: 'delta', better: 'higher' }],
  [
    /\b(?:throughput|bandwidth|speed|perf|performance|fps|ipc|accuracy|quality|recall) (?:loss|drop|penalty|regression|degradation)\b/,
    { role: 'delta', better: 'lower' },
  ],
  [/δ|∆/, { role: 'delta', better: null }],
  [
    anyWord(
      '(?<!(?:the|this|no) )change(?! ?\\d+(?: |$)), delta, diff, difference, gap, drift, ecart(?![ -]type), (?:ver)?anderung, differenz, 变化, 差值, 差异, 変化, 差分, ^差$, 增减, 増減, cambio, diferencia, variacao, 변화, 차이, изменение, разница',
    ),
    { role: 'delta', better: null },
  ],
  [
    anyWord(
      'share, (?:%|percent|fraction) of (?!(?:the )?(?:peak|roofline|ceiling|theoretical|cublas|rocblas|openblas|cudnn|mkl))[a-z]+, % total, anteil, 占比, 割合',
    ),
    { role: 'share', better: null },
  ],
  [
    anyWord(
      '(?<!(?:hit|miss|aspect) )ratio, relative(?![ -](?:err|l2)), normali[sz]ed, rapport, verhaltnis, faktor, 比值, 比率, 倍率, 相对, 比$',
    ),
    { role: 'ratio', better: null },
  ],
  [
    /^[×x](?: |$)|÷|(?:^| )(?:vs\.?|versus)(?![a-z])|^against |^fact(?:or|eur)$/,
    { role: 'ratio', better: null, doubtful: true },
  ],
];

/** A figure that is measured against the column called before. */
export const AGAINST_BASELINE = /(?:\bvs\.?|over|to|\/|相对|对比|较) ?(?:the )?(?:base(?:line)?$|基线)/;

/** How a change between two versions is headed, as against a comparison of rivals. */
export const CHANGE = anyWord(
  'change, delta, δ, ∆, diff, speed[ -]?up, improvement, gain, reduction, saved, acceleration, (?:ver)?anderung, 加速, 速度比, 变化, 提升, 下降, 変化, 改善, 改进, ^差$, mejora, melhoria, 개선, 변화, ускорение, изменение',
);

/** Targets, predictions and ceilings. "Peak" is one only alone or when theoretical: peak memory is a result. */
export const REFERENCE =
  anyWord(`^available$, ^capacity$, ^limit$, (?:hard|soft)[ -](?:fail|limit), ^tol(?:erance)?$, threshold, seuil, targets?, goal, budget$, cap(?=$|/), (?:time|latency|frame|cycle) budget, requirement, slo, sla, predicted, predicts, predictions?, projected, expected, should be, theoretical, theory, ideal,
  ceiling, roofline, speed of light, (?:upper|lower) bound, (?<!noise )floor, ^bound$, (?:hardware|hw|machine|device|spec|datasheet) (?:peak|limit), cible, objectif, plafond, predite?s?, prevue?s?, attendue?s?, theorique,
  ziel(?:wert)?, erwartet, vorhergesagt, theoretisch, obergrenze, 目标, 预测, 预期, 预估, 预计, 목표, 예상, objetivo, цель, 理论, 上限, 目標, 予測, 理論`);

/** A gain or a speed-up that is hoped for. */
export const FORECAST =
  /^(?:expected|estimated|est\.?|projected|predicted|potential|target|theoretical|ideal) |^(?:预期|预估|预计|予想|期待|예상)/;

/** `% of ceiling` and `vs target` are results that mention a reference. */
export const AGAINST = /%|(?:^| )(?:of|vs\.?|over|under|below|within|sous|to|from|against|du|de la) |\//;

export const MACHINE_HEADER = onlyWord(
  'machines?, hardware, processor, cpu, gpu, chip, box, instance(?: type)?, materiel, processeur, rechner, prozessor, 机器, 硬件, マシン',
);

/** A table with both compares a model with the real thing. */
export const MODELLED = anyWord(
  'emu, emulated, emulator, sim, simulated, simulator, model, modell?ed, estimated?, predicted, 仿真, 模拟',
);
export const MEASURED = anyWord('hw, hardware, silicon, measured, observed, actual, real, 实测, 実測');
