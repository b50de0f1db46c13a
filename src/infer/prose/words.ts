/** The words that say what a figure in a sentence is. Entries are parted by commas, and may use regular expression syntax. */

/** Finds any entry as a whole word, in any case. Chinese and Japanese entries match anywhere, as those scripts use no spaces. */
function wordsSource(list: string): string {
  const all = list.trim().split(/\s*,\s+/);
  const isUnspaced = (entry: string): boolean => /[\u3040-\u9fff]/.test(entry);
  const spaced = `(?<![a-zà-ÿ_])(?:${all.filter((entry) => !isUnspaced(entry)).join('|')})(?![a-zà-ÿ_])`;
  return `(?:${[spaced, ...all.filter(isUnspaced)].join('|')})`;
}

export const anyOf = (list: string): RegExp => new RegExp(wordsSource(list), 'i');

/** What a stretch of a note is for. `lead` is what stands above the first section. */
export type Zone = 'title' | 'lead' | 'summary' | 'result' | 'body' | 'plan' | 'background' | 'setup';

/** By a word in a heading, or in the key that opens a paragraph. The first that fits counts. */
export const ZONE_WORDS: [Zone, RegExp][] = [
  [
    'plan',
    anyOf(`hypothes[ie]s(?!.*(?:confirmed|rejected|refuted)), goals?, objectives?, targets?(?! (?!improvement|speed|gain|perf|latency|throughput)\\w), next, future, todo, to do, plans?, roadmap, follow-?ups?, expect\\w+, predict\\w+, project(?:ed|ions?),
    estimat\\w+, potential, opportunit\\w+, recommend\\w+, propos\\w+, options?, alternatives?, criteria, acceptance(?! (?:run|result|a/b|bench)), risks?, open (?:items|questions), remaining, what remains, could, would,
    theoretical, hypothèses?, objectifs?, prochaines?, suite, ziel, nächste, 假设, 目标, 下一步, 计划, 预期, 后续, 仮説, 今後`),
  ],
  [
    'summary',
    anyOf(`summary, tl;?dr, abstract, headlines?, bottom line, in short, takeaways?, (?:key|main|critical) (?:findings?|results?|achievements?), conclusions?, verdicts?, decision, outcome,
    current state, résumé, en bref, décision, fazit, zusammenfassung, 摘要, 总结, 结论, 决定, 一句话, まとめ, 結論`),
  ],
  [
    'result',
    anyOf(`results?, findings?, measure(?:d|ments?), numbers, metrics, evidence, impact, deltas?, improvements?, speed-?ups?, before.*after, a/b, comparison, performance(?= \\w), benchmarks?, actual,
    résultats?, mesures?, ergebnisse?, 结果, 性能, 实测, 对比, 結果`),
  ],
  [
    'background',
    anyOf(
      `context(?! (?!and)\\w), background, motivation, problem, prior, previous(?:ly)?, related, references?, contexte, hintergrund, 背景, 问题`,
    ),
  ],
  [
    'setup',
    anyOf(`environment, set-?up, hardware, machine, method(?:ology)?, protocol, commands?, param(?:eter)?s, config(?:uration)?, reproduc\\w+, artifacts?, artefacts?, files, appendix,
    (?<!(?:load|stress|speed|performance) )tests?, verification, correctness, duration, effort, time (?:spent|invested), environnement, protocole, umgebung, 环境, 配置, 复现, 環境`),
  ],
];

/** A figure after one of these was not measured. */
export const ESTIMATE =
  anyOf(`would, should, can, could, might, may, will, if, expect\\w*, estimat\\w+, predict\\w*, project(?:s|ed|ion), potential(?:ly)?, theoretical(?:ly)?, assum\\w+, extrapolat\\w+, hop(?:e|ed|ing),
  aims?, needs?, must, do(?: not|n't), cannot, at best, serait, devrait, estimée?, attendue?, projetée?, sollte, erwartet, 预期, 预计, 估计, 如果, 理论, 見込`);

/** A figure beside one of these is a mark to reach, or a setting. */
export const REFERENCE =
  anyOf(`target(?:s|ing)?, goals?, thresholds?, budgets?, limits?, caps?, gates?, ceiling, floor, noise, band, tolerance, requirement, criteri(?:on|a), spec, rated, nominal, at (?:least|most), within, every,
  time-?outs?, intervals?, windows?, ttl, deadlines?, sleeps?, polling, backoff, warm-?up, cool-?down, seuil, objectif, cible, ziel, 目标, 阈值, 门槛, 上限, 超时`);

/** A figure after one of these was measured by someone else, or in another session. */
export const CITED = anyOf(
  `previously, earlier, already, last (?:session|week|time|round), prior (?:session|run|work), papers?, published, reported, claim(?:s|ed), quoted, retracted, according to, papier, 论文, 此前, 上一`,
);

export const GAIN =
  anyOf(`faster, quicker, fewer(?= \\w), speed-?ups?, sped up, improve[sd]?, improvements?, gains?, wins?, won, better, ahead, beats?, outperforms?, saves?, saved, savings?, cheaper, plus rapide, schneller,
  加速, 更快, 快了, 改善, 高速化`);

export const LOSS = anyOf(
  `slower, slow-?downs?, regress\\w+, worse, loss, loses?, lost, behind, degrad\\w+, penalty, plus lente?, langsamer, 变慢, 更慢, 退化, 悪化`,
);

/** These say which way a figure moved, and leave it to the metric whether that is good. */
export const FALL = anyOf(
  `fewer, less, lower, smaller, reduc\\w+, cuts?, drop(?:s|ped)?, fell, falls?, down, decreas\\w+, shr[iau]nks?, moins, weniger, 降低, 下降, 减少, 缩短, 削減`,
);
export const RISE = anyOf(
  `more, higher, larger, increas\\w+, rose, rises?, up(?! to), grew, grows?, lifts?, mehr, 提升, 提高, 增加, 上升, 向上`,
);

export const BEFORE = anyOf(
  `before, baseline, base, old, original, previous, prior, control, naive, was, unoptimi[sz]ed, avant, vorher, 优化前, 基线, 之前, 変更前`,
);
export const AFTER = anyOf(
  `after, candidates?, new, now, optimi[sz]ed, patched, après, nachher, 优化后, 候选, 之后, 変更後`,
);

export const NOISE = anyOf(
  `noise, noisy, flat, neutral, inconclusive, a wash, overlapp(?:ing|ed), unchanged, not significant, no (?:measurable|significant) \\w+, bruit, rauschen, 噪声, 持平, 誤差範囲`,
);
export const NO_NOISE = anyOf(
  `(?:above|beyond|outside|exceeds?|over|not|clears?|times) (?:\\S+ ){0,3}(?:noise|overlapping), non-overlapping`,
);

export const CAVEAT = anyOf(
  `not (?:directly )?comparable, not apples.to.apples, unreliable, contaminated, invalid, confounded, an artifact, an artefact, 不可比`,
);

/** Words that lead up to a figure, and are no part of its name. */
export const FILLER = wordsSource(
  `a, an, the, is, are, was, were, be, been, has, have, had, it, its, this, that, we, our, and, but, so, of, at, by, to, from, in, on, for, with, as, now, still, only, just, about, around,
  roughly, nearly, worth, then, also, went, goes, go, moved?, moves, rose, rises?, fell, falls?, drop(?:s|ped)?, improve[sd], regresse[sd], increase[sd], decrease[sd], declines?, grows, becomes?, became, stays?, remains?, yields?, provides?, observed, read, approximately, consistently, reduce[sd], cuts?, grew, takes?, took,
  reach(?:es|ed)?, runs, ran, reads, measure[sd], gives?, gave, shows?, showed, delivers?, achieve[sd], hits, costs, up, down, de, à, et, est, le, la, les, von, 从, 由, 为, 是`,
);
