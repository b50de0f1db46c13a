/** A change that a session's title or summary states: "Fuse the epilogue: 88 → 122 tok/s". */
import type { Fact, Result, Session } from '../../model/note.ts';
import type { Outcome } from '../../model/outcome.ts';
import { scanQuantities } from '../../quantity/parse.ts';
import type { DecimalMark, Quantity } from '../../quantity/quantity.ts';
import { dimensionOf } from '../../quantity/units.ts';
import type { Metric } from '../../model/table.ts';
import { senseOfUnit } from '../tables/vocabulary/metrics.ts';
import { anyWord, fold } from '../tables/vocabulary/words.ts';
import { contradicts } from './fitness.ts';

/** Bytes, hertz and watts are as often set as measured, and a sentence does not show which. */
const NAMES: Partial<Record<Metric, string>> = {
  cycles: 'Cycles',
  time: 'Time',
  throughput: 'Throughput',
  bandwidth: 'Bandwidth',
};

const MAY_CHANGE = /→|->| to |[降升高短少][到至]/;
const ARROW = /^ ?(?:→|->|(?:[降升高短少下提缩减]{1,2})[到至]) ?$/;

/** A setting, a hope, or some other session's result. */
const NO_RESULT =
  anyWord(`time-?outs?, intervals?, budgets?, limits?, windows?, ttl, deadlines?, thresholds?, sleep, polling, backoff, warm-?up, clock,
  targets?, goals?, aims?, plans?, expect(?:s|ed)?, estimated?, predict(?:s|ed)?, projected, should, would, could, might, may, will, if, not,
  claimed, previous(?:ly)?, earlier, last, retracted, 目标, 预期, 预计, 超时`);

interface Stated {
  before: Quantity;
  after: Quantity;
}

function changesIn(text: string, decimal: DecimalMark): Stated[] {
  const found = scanQuantities(text, decimal);
  return found.flatMap(({ quantity: after, span }, index) => {
    const earlier = found[index - 1];
    const joint = text.slice(earlier?.span[1], span[0]);
    const isChange = ARROW.test(joint) || (joint === ' to ' && text.slice(0, earlier?.span[0]).endsWith('from '));
    return earlier && isChange
      ? [{ before: { ...earlier.quantity, unit: earlier.quantity.unit ?? after.unit }, after }]
      : [];
  });
}

function resultIn(said: Fact<string> | null, line: number, decimal: DecimalMark, outcome: Outcome): Result | null {
  if (!said || !MAY_CHANGE.test(said.value) || /[?？]/.test(said.value) || NO_RESULT.test(fold(said.value)))
    return null;
  const [change, other] = changesIn(said.value, decimal).filter(({ after }) => senseOfUnit(after.unit));
  const { metric = 'other', better } = senseOfUnit(change?.after.unit ?? null) ?? {};
  const name = NAMES[metric];
  if (!change || other || !name || !better) return null;
  const { before, after } = change;
  if (dimensionOf(before.unit) !== dimensionOf(after.unit) || contradicts(before, after, better, outcome)) return null;
  return { name, before, value: after, better, line: said.line ?? line, track: null, cell: null, retracted: false };
}

/** A first sentence may as well set the scene, so it counts only where the outcome bears it out. */
export function statedResult({ title, summary, line }: Session, decimal: DecimalMark, outcome: Outcome): Result | null {
  const isFinding = summary?.source !== 'text' || outcome === 'improved' || outcome === 'regressed';
  return resultIn(title, line, decimal, outcome) ?? (isFinding ? resultIn(summary, line, decimal, outcome) : null);
}
