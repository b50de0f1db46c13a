import type { ResultView } from '../model/page.ts';
import { formatQuantity } from '../quantity/format.ts';
import { beforeText, shownChange, type Figure } from '../text/figure.ts';
import { clip } from '../text/markdown.ts';

export function resultView(figure: Omit<Figure, 'better' | 'remarks'>): ResultView {
  const { name, before, value } = figure;
  return {
    name: clip(name, 100),
    before: before && beforeText(before, value),
    value: formatQuantity(value),
    change: shownChange(figure),
    void: figure.void,
  };
}
