/** Whether a number is a value, or a ratio, delta or share worked out from others. */
import type { CellObservation } from '../../model/table.ts';
import { groupBy } from '../../model/group.ts';
import { dimensionOf } from '../../quantity/units.ts';
import { type Entry } from './entries.ts';
import { TIMING_SLACK } from './vocabulary/metrics.ts';

const SIGNED = /^[~≈<>≤≥ ]{0,3}[-+−–‑]/;

export const isSigned = ({ text }: CellObservation): boolean => SIGNED.test(text);

export function roleOf({ figure, derived, aside, own, cell, place }: Entry): CellObservation['role'] {
  const { unit } = figure;
  if (unit === 'x') return 'ratio';
  if (unit === 'pp') return own.statistic === 'spread' ? 'value' : 'delta';
  if (unit === '%' && (isSigned(figure) || /^(?:faster|slower|better|worse)/.test(cell.remark))) return 'delta';
  if (cell.ofCapacity) return 'value';
  if (aside)
    return isSigned(figure) ? 'delta' : unit === '%' && own.sense?.metric !== 'utilization' ? 'share' : 'value';
  if (!derived)
    return unit === '%' && ['time', 'cycles'].includes(own.sense?.metric ?? '') && own.unit?.unit === '%'
      ? 'share'
      : 'value';
  if (derived.role !== 'ratio')
    return derived.role === 'share' && unit !== null && unit !== '%' ? 'value' : derived.role;
  if (isSigned(figure)) return 'delta';
  if (unit === '%') return derived.better && place === 0 ? 'delta' : 'value';
  // "A vs B" over times holds times, and over whole numbers counts.
  if (unit !== null || (own.derived === derived && own.unit)) return 'value';
  return derived.doubtful && (figure.resolution >= 1 || figure.value > 1000) ? 'value' : 'ratio';
}

/** `Row reduction` may head times, and `Theirs faster` a count of cases. */
export const isAssumedChange = ({ figure, operands, declared, cell }: Entry): boolean =>
  !operands &&
  !declared.role &&
  !isSigned(figure) &&
  cell.remark === '' &&
  (figure.role === 'delta'
    ? !['%', 'pp'].includes(figure.unit ?? '')
    : figure.role === 'ratio' && figure.unitSource !== 'cell' && figure.resolution >= 1);

/** Nobody writes a plus sign before a value, so in a series that has one the signed numbers are differences. */
export function markSignedSeries(entries: Entry[]): void {
  // Among changes, `0%` and `~1%` are changes too.
  const percentages = entries.filter(({ figure, aside }) => figure.unit === '%' && !aside);
  for (const all of groupBy(percentages, ({ figure, series }) => `${series} ${figure.column}`).values())
    if (all.filter(({ figure }) => figure.role === 'delta').length * 2 > all.length)
      for (const { figure } of all) figure.role = 'delta';
  // No size is below zero.
  for (const { figure } of entries)
    if (figure.role === 'value' && figure.value < 0 && dimensionOf(figure.unit) === 'memory') figure.role = 'delta';
  if (!entries.some(({ figure }) => figure.role === 'value' && figure.text.startsWith('+'))) return;
  for (const series of groupBy(
    entries.filter(({ figure, own }) => figure.role === 'value' && !TIMING_SLACK.test(own.core)),
    (entry) => entry.series,
  ).values()) {
    const signed = series.filter(({ figure }) => isSigned(figure) || figure.value === 0);
    if (!signed.some(({ figure }) => figure.text.startsWith('+'))) continue;

    for (const entry of signed) {
      if (entry.figure.value === 0 && signed.length < series.length) continue;
      entry.derived = { role: 'delta', better: null };
      entry.figure.role = 'delta';
    }
  }
}
