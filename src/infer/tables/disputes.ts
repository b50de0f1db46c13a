/** Where the author's word and our reading of the figures disagree, the reading is the likelier to be wrong. */
import type { Comparison } from '../../model/dataset.ts';
import { groupBy } from '../../model/group.ts';
import type { CellObservation, Row } from '../../model/table.ts';
import { fold, onlyWord } from './vocabulary/words.ts';

const GAIN = onlyWord('[^a-z]*(?:win|better|faster|improved)[^a-z]*');
const LOSS = onlyWord('[^a-z]*(?:regression|regressed|worse|slower)[^a-z]*');

/** A word may round a smaller change either way. */
const LEAST_CHANGE = 0.1;

/** The first row whose only change goes against the word beside it, as `2× slower` beside a time that fell. */
export function disputedRow(figures: CellObservation[], comparisons: Comparison[], rows: Row[]): Row | undefined {
  const changes = comparisons.filter(({ kind, base }) => kind === 'change' && base !== null);
  const derived = groupBy(
    figures.filter(({ role }) => role === 'ratio' || role === 'delta'),
    ({ row }) => row,
  );
  for (const [row = -1, [only, other]] of groupBy(changes, ({ subject }) => figures[subject]?.row)) {
    const better = figures[only?.subject ?? -1]?.better;
    if (other || !better || !only?.change || Math.abs(only.change) < LEAST_CHANGE) continue;
    const isGain = only.change > 0 === (better === 'higher');
    // Of several ratios, any may be against something else.
    const [stated, another] = derived.get(row) ?? [];
    const said = [rows[row]?.status, !another && stated?.word].flatMap((text) => (text ? fold(text) : []));
    if (said.length > 0 && said.every((text) => (isGain ? LOSS : GAIN).test(text))) return rows[row];
  }
  return undefined;
}
