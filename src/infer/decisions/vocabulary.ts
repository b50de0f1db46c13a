/** The words of decisions, in lower case. */
import type { Stance } from '../../model/note.ts';

const words = (list: string): string[] => list.split(/,\s*/);

export const DECISION_WORDS = words('decision, décision, entscheidung, 决定, 决策, 決定');

export const VERDICT_WORDS = words('verdict, disposition, urteil, 判定, 裁定, 採否');

export const PLURAL_WORDS = words('decisions, verdicts, décisions, entscheidungen');

/** What stands under these may be anything, so it is a verdict only if it takes a side. */
export const STATUS_WORDS = words(
  `status, state, outcome, result, conclusion, choice, call, resolution, answer, action, fate, kept, kept?, keep?, statut, résultat, ergebnis,
  状态, 结论, 结果, 結果, 結論`,
);

export const REASON_WORDS = words(
  `why, reason, reasons, rationale, because, root cause, cause, why it failed, evidence, key evidence, note, notes, comment, lesson, pourquoi, raison,
  preuve, warum, grund, begründung, 原因, 理由, 依据, 根拠`,
);

/** What can be taken up or turned down. A `Verdict` column beside `Test` or `N` only grades a measurement. */
export const OPTION_WORDS = words(
  `option, candidate, idea, approach, alternative, proposal, suggestion, lever, experiment, hypothesis, intuition, suspect, attempt, trial,
  change, optimization, optimisation, technique, mechanism, variant, strategy, what, description, question, piste, voie, route, idée, hypothèse, ansatz, 方案, 候选, 实验, 假设, 案, 候補`,
);

/** What is "rejected" or "killed" in a table of these is a bad input, and no idea. */
export const CHECK_WORDS = words(
  'test, check, gate, input, mutation, mutant, command, request, guard, probe, criterion',
);

/** Words that may stand before "decision" in a heading that still gives one. "Open decisions" gives none. */
export const HEADING_QUALIFIERS = words('the, final, overall, key, design, our, le, la, les, die, 最终, 最終');

/** Words that may follow it. "Decision rule" and "Decision tree" name something else. */
export const HEADING_LINKS = words('and, &, on, for, made, taken, log, et, du, de, sur, und, 与, 和, と');

/** A clause that starts with one of these has that stance. So does one that says that an idea "was" one of them. */
export const STANCE_WORDS: Record<Stance, string[]> = {
  discarded: words(
    `rejected, discarded, declined, declines a, declines the, refuted, disproved, disproven, falsified, reverted, rolled back, backed out, abandoned, abandon, killed, withdrawn,
    retracted, shelved, scrapped, no-go, dead end, negative result, won't fix, wontfix, not adopted, not kept, not shipped, not landed, not merged, not enabled,
    not promoted, not taken, not pursued, not accepted, not worth, ships off, shipped off, rejeté, rejetée, abandonné, abandonnée, écarté, écartée, réfuté,
    réfutée, non adopté, non retenu, non retenue, verworfen, abgelehnt, 放弃, 否决, 不保留, 不采用, 未采用, 却下, 不採用`,
  ),
  deferred: words(
    'deferred, defer to, defer until, postponed, parked, deprioritized, on hold, not now, reporté, reportée, vertagt, 推迟, 暂缓, 延期',
  ),
  kept: words(
    'kept, adopted, accepted, approved, shipped, landed, merged, promoted, retenu, retenue, adopté, adoptée, übernommen, angenommen',
  ),
};

/** These count only on their own. "Keep the old kernel" turns an experiment down, and "Reject empty input" adds a check. */
export const BARE_STANCE_WORDS: Record<Stance, string[]> = {
  discarded: words(
    'dead, discard, reject, revert, reject and revert, kill, drop, dropped, not built, do not merge, do not ship, 丢弃, 拒绝, 回退, 已回退',
  ),
  deferred: words('defer, defer it, later, wait, not yet'),
  kept: words('keep, adopt, accept, ship, ship it, go, retained, production, in production, 保留, 采用, 採用'),
};

/** What was done or found on the way to a verdict: `Built, measured, declined`, `Loss, reverted`. */
export const STEP_WORDS = words(
  `built, measured, tested, tried, implemented, swept, benchmarked, profiled, investigated, evaluated, prototyped, considered, attempted, priced,
  complete, completed, done, closed, final, win, loss, neutral, mesuré, testé`,
);

/** "Kept off" and "shipped, but disabled" are neither one thing nor the other. */
export const HEDGE_WORDS = words('off, disabled, but, then, later, reverted, declined, rejected, removed, not, out');

/** A heading over a list of ideas that all share a verdict. */
export const GROUP_HEADINGS: [Stance, RegExp][] = [
  [
    'discarded',
    /^(?:(?:what|things|ideas|approaches) (?:that |which )?(?:did ?n[o'’]t|does ?n[o'’]t) (?:work|help)|what failed|dead[ -]ends|negative results|(?:rejected|discarded|reverted|failed|abandoned) (?:\w+ )?(?:ideas|attempts|approaches|experiments|alternatives|optimi[sz]ations|options|candidates|changes)|(?:(?:what was |\w+s )?(?:tried|considered|tested|measured),? (?:and |but |& )?|\w+s )(?:rejected|discarded|reverted|abandoned))$/,
  ],
];
