import type { Figure } from '../model/figure.ts';
import { clip } from '../text/markdown.ts';
import type { ResultView } from '../model/page.ts';
import { formatQuantity } from '../quantity/format.ts';

export function resultView({ name, before, value, change, void: voided }: Omit<Figure, 'better'>): ResultView {
  // A unit that both sides share is printed once, unless it is only a sign.
  const shared = before?.unit === value.unit && value.unit !== '%' && value.unit !== 'x';
  return {
    name: clip(name, 100),
    before: before && (shared ? before.text : formatQuantity(before)),
    value: formatQuantity(value),
    // A percentage of a percentage reads as points, so it is left out.
    change: change && value.unit === '%' ? { ...change, relative: null } : change,
    void: voided,
  };
}
