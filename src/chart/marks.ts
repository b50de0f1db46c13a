/** How one figure is printed and coloured. A verdict's colour and word come from the stored comparison alone. */
import type { Comparison } from '../model/dataset.ts';
import { comparisonAt, storedChange } from '../model/pairs.ts';
import type { Tone } from '../model/palette.ts';
import type { CellObservation } from '../model/table.ts';
import { formatRelative } from '../quantity/change.ts';
import { formatQuantity } from '../quantity/format.ts';
import { convert } from '../quantity/units.ts';
import { changeWords } from '../text/verdict.ts';
import { distinct, hasRole, isMeasured, levelName, type Item, type Panel } from './panel.ts';
import type { Mark } from './plan.ts';

const THREE_DIGITS = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

export const rounded = (value: number): string => THREE_DIGITS.format(value).replace('-', '−');

export const written = (figure: CellObservation): string => formatQuantity(figure).replace(/^-/, '−');

export function verdictTone(comparison: Comparison | undefined): Tone | null {
  const verdict = comparison?.verdict?.value;
  return verdict === 'better' || verdict === 'worse' ? verdict : null;
}

/** A value that grew several times over reads better as a factor. */
const relativeText = (relative: number): string =>
  relative >= 2 ? `${rounded(relative + 1)}×` : formatRelative(relative);

/** The author's own figure where it cannot be misread: it was worked out before the values were rounded. */
export function changeText({ table }: Panel, comparison: Comparison): string {
  const [base, subject, stated] = [comparison.base, comparison.subject, comparison.stated].map(
    (index) => table.observations[index ?? -1],
  );
  const { relative } = storedChange(comparison);
  if (!base || !subject || !relative) return '';
  if (stated) {
    if (stated.role === 'ratio' || stated.word) return [written(stated), stated.word].filter(Boolean).join(' ');
    if (
      stated.unit !== '%' &&
      stated.role === 'delta' &&
      Math.sign(stated.value) === Math.sign(relative) &&
      comparison.kind !== 'change'
    )
      return written(stated);
    if (stated.unit === '%' && /^[-+−]/.test(stated.text) && Math.abs(stated.value / 100 - relative) < 0.01)
      return written(stated);
  }
  if (subject.unit !== '%') return base.value > 0 ? relativeText(relative) : '';
  const points = subject.value - base.value;
  return `${points < 0 ? '−' : '+'}${Math.abs(points).toFixed(Math.abs(points) < 0.095 ? 2 : 1)} pt`;
}

/** As the author wrote it. The unit is left to the axis, unless some figure is in another. */
export function printed({ figure, value, indexes }: Item, { table, unit, items, derivation }: Panel): string {
  if (derivation) return unit === '%' ? `${value.toFixed(1)}%` : rounded(value);
  const needsUnit =
    unit === '%' || unit === 'x' || /[hm] ?\d/.test(figure.text) || items.some((item) => item.figure.unit !== unit);
  const runs =
    indexes.length > 3
      ? [figure]
      : indexes.toSorted((a, b) => a - b).flatMap((index) => table.observations[index] ?? []);
  if (figure.word) return `${written(figure)} ${figure.word}`;
  return runs.map((run) => (needsUnit ? written(run) : run.text.replace(/^-/, '−') + (run.mark ?? ''))).join(' / ');
}

const STATUS_WORDS = { measured: '', estimated: 'estimate', reference: '', cited: 'cited' };

/** The share that the author gives beside a value, or on the same row. */
function shareOf({ table, measure }: Panel, { figure }: Item): string {
  const shares = table.measures.flatMap((other, index) =>
    other.role === 'share' && table.measures[other.restates ?? -1] === measure ? index : [],
  );
  const beside =
    shares.length > 0
      ? table.observations.filter((other) => other.row === figure.row && shares.includes(other.measure))
      : [];
  const share =
    beside.find(({ column }) => column === figure.column) ??
    (measure.parts && beside.length === 1 && table.columns[beside[0]?.column ?? -1]?.role.value === 'derived'
      ? beside[0]
      : undefined);
  return share ? written(share) : '';
}

/** How the author says that its row ended, once for each row: on the last of its marks, but not on a baseline. */
function statusOf({ table, items }: Panel, item: Item): string {
  const { status, verdict, role } = table.rows[item.row] ?? {};
  // That it was kept, or is noise or a control, its other words say.
  const isSaid =
    verdict === 'kept' ||
    role === 'control' ||
    (verdict === 'noise' && comparisonAt(table, item.index)?.verdict?.value === 'noise');
  if (!status || isSaid) return '';
  const marks = items.filter(({ row }) => row === item.row);
  const bases = marks.map(({ index }) => comparisonAt(table, index)?.base);
  const judged = marks.findLast(({ index }) => !bases.includes(index)) ?? marks.at(-1);
  return judged === item ? `“${status}”` : '';
}

/** A `~` on some figures of a column, and not on the others, is often all that tells a guess from a measurement. */
export const isRougher = ({ figure, column }: Item, { items }: Panel): boolean =>
  figure.approximate === true &&
  items.some((other) => other.column === column && isMeasured(other) && !other.figure.approximate);

/** `tone` is what the mark has unless it has earned a verdict. */
export function markOf(item: Item, panel: Panel, tone: Tone, change?: string): Mark {
  const { table } = panel;
  const { figure, value, whisker } = item;
  const { status, range, error, text } = figure;
  const comparison = status === 'void' ? undefined : comparisonAt(table, item.index);
  const isControl = hasRole(table, item, 'control');
  const size =
    change ?? ((comparison?.subject === item.index && changeText(panel, comparison)) || shareOf(panel, item));
  const verdict = comparison ? changeWords(storedChange(comparison))[1] : '';
  const said = statusOf(panel, item);
  const isDiscarded = table.rows[figure.row]?.verdict === 'discarded' && figure.side !== 'before';
  const words =
    status === 'void'
      ? [figure.void ?? 'invalid']
      : [
          size,
          isControl ? 'control' : verdict || STATUS_WORDS[status] || (isDiscarded && !said ? 'not kept' : ''),
          said,
        ];
  const remark = distinct(words.filter(Boolean)).join(' · ');
  const earned = verdictTone(comparison);
  const style =
    status === 'void'
      ? 'void'
      : status !== 'measured'
        ? 'reference'
        : isControl || figure.bound || figure.caveat || isRougher(item, panel)
          ? 'hollow'
          : 'solid';
  const spread =
    range && !/.[–—~-]/.test(text)
      ? ` (${range[0]} to ${range[1]})`
      : error && !text.includes('±')
        ? ` ± ${error}`
        : '';
  const name = [...new Set(item.levels.map((_, factor) => levelName(table, item, factor)))].filter(Boolean).join(', ');
  return {
    value,
    whisker,
    text: printed(item, panel),
    remark: remark ? { text: remark, tone: status === 'void' ? 'caution' : (earned ?? 'muted') } : null,
    tone: earned ?? (status === 'measured' ? tone : 'muted'),
    style,
    tip: `${name && `${name}: `}${written(figure)}${spread}${remark && `, ${remark}`}`,
    cell: `${figure.row}:${figure.column}`,
    status,
    verdict: comparison?.verdict?.value ?? null,
  };
}

export const ratioOf = (subject: CellObservation, base: CellObservation): number =>
  (convert(subject.value, subject.unit, base.unit) ?? NaN) / base.value;
