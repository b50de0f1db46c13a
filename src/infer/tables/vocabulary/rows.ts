/** Words in row labels, verdict cells and gaps. */
import type { Row } from '../../../model/table.ts';
import { anyWord, firstWord, onlyWord } from './words.ts';

export const TOTAL =
  onlyWord(`(?:grand |sub-?)?totals?(?:[:( ].*)?, [a-z-]+ total, sum(?: \\(.*| of .*)?, all, aggregated, overall, geo(?:metric )?[ -]?mean.*, mean, average, σ,
  totale?, somme, moyenne, gesamt, summe, insgesamt, 总计, 合计, 总和, 合計, 全体, 平均`);

export const CONTROL = anyWord(
  '^control(?![ -](?:flow|plane|path|logic|unit)), control\\)?$, self/self, a/a, placebo, null (?:test|change), temoin, kontrolle, 对照, 対照',
);

export const RETRACTED = anyWord('retracted, withdrawn, retracte, zuruckgezogen, 撤回');

/** In order: "not kept" is a discard, and "kept, within noise" is kept. */
export const VERDICTS: [RegExp, NonNullable<Row['verdict']>][] = [
  [
    firstWord(`invalid(?:ated)?, void(?:ed)?, not valid, not a result, retracted, withdrawn, bogus, contaminated, incorrect, wrong (?:output|results?|answer),
    invalide, ungultig, 无效, 作废, 無効`),
    'invalid',
  ],
  [
    firstWord(`discard(?:ed)?, reject(?:ed)?, revert(?:ed)?, drop(?:ped)?, declined, abandon(?:ed|ne)?, killed, rolled back, no-go, not (?:kept|adopted|shipped|merged|taken),
    rejete, ecarte, verworfen, abgelehnt, 放弃, 丢弃, 拒绝, 回退, 不保留, 不採用, 却下`),
    'discarded',
  ],
  [
    firstWord(
      'keep, kept, accept(?:ed)?, adopt(?:ed|e)?, ship(?:ped)?, merged, landed, retained, retenu, garde, behalten, ubernommen, 保留, 采用, 接受, 採用',
    ),
    'kept',
  ],
  [
    firstWord(`(?:(?:with)?in (?:the )?)?noise, overlap(?:s|ping)?, not significant, insignificant, n\\.s\\., no (?:significant |measurable )?(?:change|difference|effect),
    (?:dans le )?bruit, (?:im )?rauschen, 噪声, 誤差範囲`),
    'noise',
  ],
];

/** A cell that holds no value, as against one that holds words. */
export const MISSING =
  firstWord(`n/?a, n/d, n\\.a\\., nan, null, none, nil, tbd, tba, todo, pending, oom, dnf, time[ -]?out, timed out, crash(?:ed)?, fail(?:ed|s)?, hang, hung, error,
  skip(?:ped)?, unsupported, not (?:run|measured|supported|available|tested|applicable), unchanged, same, no change, idem, ref, baseline, base,
  non mesure, inchange, k\\. ?a\\., 无, 不变, 未测, 不支持, なし, 未計測`);

/** Words that may open a cell of figures, each with the symbol that says the same. */
export const LEADING_WORDS: [RegExp, string][] = [
  [onlyWord('median, mean, avg\\.?, average, p50, total, peak, still, only, now, 平均, 中位数, 中央値, 峰值'), ''],
  [onlyWord('about, approx\\.?, roughly, around, nearly, almost, est\\.?, environ, etwa, 大约'), '~'],
  [onlyWord('up to, at most'), '≤'],
  [onlyWord('under, below, less than'), '<'],
  [onlyWord('at least'), '≥'],
  [onlyWord('more than'), '>'],
];

/** Words after a number that say how it compares, and not what it counts. */
export const QUALIFIER =
  firstWord(`faster, slower, better, worse, ahead, behind, more, less, fewer, higher, lower, overlaps?, disjoint, best, worst, peak, baseline, median, mean,
  avg, min, max, total, each, per, cold, warm, real[ -]?time, est, incl, excl, including, vs, at, ok, pass, invalid, void, retracted, plus, moins, schneller, langsamer`);

/** Beside a ratio or delta. */
export const NO_DIFFERENCE = firstWord(
  'flat, similar, parity, tie, tied, null, a wash, (?:[a-z-]+ )?(?:variance|jitter), 持平',
);

/** Among cases, only a label that is little more than the word makes a row of ratios: not "fused, 2× faster loads". */
export const DERIVED_ROW = onlyWord(`(?:\\S+ )?(?:speed-?up|ratio|加速比?), vs\\.? .*,
  (?:δ|∆|delta|change|diff|improvement|gain|reduction|speed-?up|ratio|ecart|anderung|变化|提升|変化)(?: ?%| vs .*)?`);

/** Rows that describe a machine. */
export const SPECIFICATION = onlyWord(
  'cpu(?: class| model)?, gpu, cores(?: ?/ ?threads)?, l[123](?: cache)?, ram, storage, os, compiler, driver',
);

/** A row that gives a price, as a list of machines on offer has. */
export const RENT = /^(?:[$€£]|usd|eur) ?\/ ?(?:h|hr|hour|mo|month)\b|^(?:price|prix|preis|价格|価格)/;

/** A status that says the run did not finish. A bare `FAIL` is the other half of `PASS`, and judges a sound figure. */
export const FAILED_RUN =
  /^[^a-z\d]{0,8}(?:run )?(?:failed|crash(?:ed)?|oom|out of memory|timeout|timed out|error(?:ed)?|aborted|hung|echec|fehlgeschlagen|失败|失敗)(?:$| ?[(:,;—–])/;

/** Beside one of these, "failed" says that a sound figure missed its mark. */
export const CRITERION = anyWord('gates?, checks?, criteri(?:on|a), limit, budget, required, hypothesis, 门槛, 阈值');

/** Those that no list of results has, and the versions that stand beside them. */
export const ONLY_SPECIFICATION = onlyWord(
  '(?:cpu )?cores(?: ?/ ?threads)?, os, operating system, compiler, (?:gpu )?driver, tdp, [a-z.]+ version, 操作系统',
);

/** Anywhere in a status: the row shows no change that can be relied on. */
export const UNSETTLED = anyWord(
  'inconclusive, noisy, noise-scale, (?:within|likely|probably|mostly|just) noise, ^flat, ^similar, ^unchanged, ^neutral, ^tied?$, ^parity, ^~$, 持平, 无变化',
);

/** Among rows of statistics, how many runs they are of. */
export const SAMPLE_COUNT = onlyWord('n, count, runs, samples');

/** Runs of one thing. */
export const REPEAT = onlyWord(
  '(?:run|rep|repeat|repetition|trial|seed|sample|pair|lauf|essai)s?(?: ?#?\\d*), (?:round|pass|process|iteration) ?#?\\d+, r\\d, 第?\\d*[次轮], 轮次',
);

/** Over rows that follow one another. */
export const STEP_HEADER = onlyWord(
  'steps?, versions?, rev, revision, commit, attempt, session, rung, etape, schritt, 步骤, 版本',
);

/** A status that only says that the run finished. */
export const ALL_WELL = /^\P{L}*(?:ok|pass(?:ed)?|done|completed?|success|yes|measured)?\P{L}*$/u;

/** Opens a cell that judges its row, under whatever header. */
export const JUDGING_CELL = /^(?:[✅❌✓✗✔✘]|(?:pass(?:ed)?|fail(?:ed)?)\b)/u;
