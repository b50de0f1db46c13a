/** Words for the two sides of a change. */
import { anyWord, onlyWord } from './words.ts';

export type Side = 'before' | 'after';

export const SIDE_WORDS: [RegExp, Side][] = [
  [
    anyWord(`before, previous, prev, prior, old, original, orig, baseline, ^base(?= ?$| \\(), unpatched, unoptimi[sz]ed, pre(?:-(?:fix|change|patch|opt))?(?!-), avant, ancien(?:ne)?, precedente?,
    vorher, bisher, 之前, (?:优化|修改|修复|改动|変更|改善|最適化|修正)前, 基线, ベースライン, ^前$, ^旧, antes, ^до$, ^было$, (?:개선|변경|적용|최적화) ?전, ^이?전$, ^기존$`),
    'before',
  ],
  [
    anyWord(`after, new(?! tokens), now, candidate, patched, optimi[sz]ed, this (?:run|pr|change|patch|commit|branch), with the (?:fix|change|patch), post(?:-(?:fix|change|patch|opt))?(?!-),
    apres, nouveau, nouvelle, nachher, neu, 之后, (?:优化|修改|修复|改动)后, (?:変更|改善|最適化|修正)後, 候选, ^[后後]$, ^新, despues, depois, ^после$, ^стало$, (?:개선|변경|적용|최적화) ?후, ^이?후$`),
    'after',
  ],
];

/** Says when a thing was measured, and not that it was changed. */
export const PRESENT = anyWord('now, this run');

/** Ordinary words, which are sides only when the table has both of a pair. */
export const SIDE_PAIRS: [before: RegExp, after: RegExp][] = [
  [anyWord('off, disabled, desactive, aus, 关闭, 無効'), anyWord('on, enabled, active, an, ein, 开启, 有効')],
  [anyWord('without, w/o, sans, ohne, なし'), anyWord('with, w/(?!o), avec, mit, あり')],
  [anyWord('base, main, master, trunk, upstream, parent'), anyWord('head, pr, branch, patch, fix, fixed, this')],
  [anyWord('parent'), anyWord('commit, child')],
  [anyWord('control'), anyWord('treatment, experiment')],
  [anyWord('alt'), anyWord('neu')],
  [anyWord('pre'), anyWord('post')],
];

/** A side only opposite a word that is always one: `current | candidate`, but `previous | current`. */
export const OPPOSITE_WORDS: Record<Side, RegExp> = {
  before: anyWord(
    'base, main, master, parent, control, reference, current, retained, shipped, best, actuel, referenz, aktuell, 当前, 現在',
  ),
  after: anyWord('current, today, latest, head, pr, fixed, this, actuel, aktuell, 当前, 現在'),
};

/** What is numbered in time order: of `v3 | v4` the first is the before. Not runs or rounds, which are repeats. */
export const NUMBERED =
  /^(?:experiment|exp|session|s(?=\d\d)|v|version|rev|实验|版本) ?#?(\d{1,6}(?:\.\d{1,4}){0,2})(?!\d)/;

export const BASELINE_ROW =
  onlyWord(`(?:baseline|base|before|original|unpatched|unmodified|reference|avant|vorher|referenz)(?:[ ,:(].*)?, .*\\((?:baseline|base|reference|ref)\\), (?:[^ ,]+ ){1,3}baseline,
  main, master, 基线.*, ベースライン.*`);

/** What a model is checked against. It is no earlier version of the model. */
export const HARDWARE = onlyWord('hw, hardware, silicon');
