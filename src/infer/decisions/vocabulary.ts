/** The words of decisions, in lower case. */
import type { Decision } from '../../model/note.ts';

const words = (list: string): string[] => list.split(/,\s*/);

export const DECISION_WORDS = words('decision, décision, entscheidung, 决定, 决策, 決定');

export const VERDICT_WORDS = words('verdict, disposition, urteil, 判定, 裁定');

export const PLURAL_WORDS = words('decisions, verdicts, décisions, entscheidungen');

/** They head the verdicts only beside a column of decisions: `Decision | Status`. */
export const STATUS_WORDS = words(
  'status, outcome, result, choice, call, resolution, answer, statut, ergebnis, 状态, 结论, 结果, 結果',
);

export const REASON_WORDS = words(
  `why, reason, reasons, rationale, because, evidence, note, notes, comment, pourquoi, raison, preuve, warum, grund,
  begründung, 原因, 理由, 依据, 根拠`,
);

/** What can be taken up or turned down. A `Verdict` column beside `Test` or `N` only grades a measurement. */
export const OPTION_WORDS = words(
  `option, candidate, idea, approach, alternative, proposal, suggestion, lever, experiment, hypothesis, intuition, suspect,
  change, optimization, optimisation, technique, question, piste, voie, route, idée, hypothèse, ansatz, 方案, 候选, 实验, 假设, 案, 候補`,
);

/** Words that may stand before "decision" in a heading that still gives one. "Open decisions" gives none. */
export const HEADING_QUALIFIERS = words('the, final, key, design, our, le, la, les, die, 最终, 最終');

/** Words that may follow it. "Decision rule" and "Decision tree" name something else. */
export const HEADING_LINKS = words('and, &, on, for, made, taken, log, et, du, de, sur, und, 与, 和, と');

type Stance = NonNullable<Decision['stance']>;

/** A verdict that starts with one of these has that stance. */
export const STANCE_WORDS: Record<Stance, string[]> = {
  discarded: words(
    `rejected, discarded, declined, refuted, reverted, abandoned, abandon, killed, withdrawn,
    retracted, no-go, not adopted, not kept, not shipped, not taken, not pursued, not accepted, rejeté, rejetée, abandonné,
    abandonnée, écarté, écartée, réfuté, réfutée, verworfen, abgelehnt, 放弃, 否决, 不保留, 不采用, 却下, 不採用`,
  ),
  deferred: words('deferred, defer, postponed, parked, not yet, not now, reporté, reportée, vertagt, 推迟, 暂缓, 延期'),
  kept: words(
    'kept, adopted, accepted, approved, shipped, landed, merged, retenu, retenue, adopté, adoptée, übernommen, angenommen',
  ),
};

/** These count only on their own. "Keep the old kernel" turns an experiment down, and "Reject empty input" adds a check. */
export const BARE_STANCE_WORDS: Record<Stance, string[]> = {
  discarded: words('discard, reject, revert, kill, drop, dropped, 丢弃, 拒绝, 回退'),
  deferred: words('later, wait'),
  kept: words('keep, adopt, accept, ship, ship it, go, 保留, 采用, 採用'),
};

/** "Kept off" and "shipped, but disabled" are neither one thing nor the other. */
export const HEDGE_WORDS = words('off, disabled, but, then, reverted, declined, rejected, not, out');
