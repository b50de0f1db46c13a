import type { Result } from '../model/note.ts';
import type { ResultView } from '../model/page.ts';
import { formatQuantity } from '../quantity/format.ts';
import { beforeText, figureOfResult, shownChange, type Figure } from '../text/figure.ts';
import { clip } from '../text/markdown.ts';

export function resultView(figure: Omit<Figure, 'better' | 'remarks'>): ResultView {
  const { name, before, value } = figure;
  return {
    name: clip(name, 100),
    before: before && beforeText(before, value),
    value: formatQuantity(value),
    versus: figure.versus ? formatQuantity(figure.versus) : null,
    change: shownChange(figure),
    void: figure.void,
  };
}

export const headlineView = (result: Result): ResultView => resultView(figureOfResult(result));
