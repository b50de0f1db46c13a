import { judgeChange } from '../../model/change.ts';
import type { Result } from '../../model/note.ts';
import type { PublishedNote } from '../../model/notebook.ts';
import type { Outcome } from '../../model/outcome.ts';
import type { ResultView } from '../../model/page.ts';
import { formatQuantity } from '../../model/quantity/format.ts';
import type { Quantity } from '../../model/quantity/quantity.ts';
import { withFragment } from '../../model/url.ts';

/** A unit that both sides share is printed once, after the second. */
export function formatPair(before: Quantity | null, value: Quantity): Pick<ResultView, 'before' | 'value'> {
  const shared = before?.unit === value.unit && value.unit !== '%' && value.unit !== 'x';
  return { before: before && (shared ? before.text : formatQuantity(before)), value: formatQuantity(value) };
}

/** `note` is the one that states the result. A retracted figure is never judged. */
export function resultView(result: Result, note: PublishedNote, outcome: Outcome | undefined): ResultView {
  const { name, before, value, better, retracted } = result;
  const table = result.cell && note.tables[result.cell.table];
  const standard = { better, noise: table?.noise?.value, outcome };
  return {
    name,
    ...formatPair(before, value),
    change: before && !retracted ? judgeChange(before, value, standard) : null,
    retracted,
    url: table ? withFragment(note.url, table.anchor) : null,
  };
}
