/** Whether a number is a value, or a ratio, delta or share worked out from others. */
import type { Observation } from '../../model/table.ts';
import { groupBy, type Entry } from './entries.ts';
import { TIMING_SLACK } from './vocabulary/metrics.ts';

const SIGNED = /^[~≈<>≤≥ ]{0,3}[-+−–‑]/;

export const isSigned = ({ text }: Observation): boolean => SIGNED.test(text);

export function roleOf({ measurement, derived, aside, own, cell, place }: Entry): Observation['role'] {
  const { unit } = measurement;
  if (unit === 'x') return 'ratio';
  if (unit === 'pp') return own.statistic === 'spread' ? 'value' : 'delta';
  if (unit === '%' && (isSigned(measurement) || /^(?:faster|slower|better|worse)/.test(cell.remark))) return 'delta';
  if (aside)
    return isSigned(measurement) ? 'delta' : unit === '%' && own.sense?.metric !== 'utilization' ? 'share' : 'value';
  if (!derived)
    return unit === '%' && ['time', 'cycles'].includes(own.sense?.metric ?? '') && own.unit?.unit === '%'
      ? 'share'
      : 'value';
  if (derived.role !== 'ratio')
    return derived.role === 'share' && unit !== null && unit !== '%' ? 'value' : derived.role;
  if (isSigned(measurement)) return 'delta';
  if (unit === '%') return derived.better && place === 0 ? 'delta' : 'value';
  // "A vs B" over times holds times, and over whole numbers counts.
  if (unit !== null || (own.derived === derived && own.unit)) return 'value';
  return derived.doubtful && (measurement.resolution >= 1 || measurement.value > 1000) ? 'value' : 'ratio';
}

/** Nobody writes a plus sign before a value, so in a series that has one the signed numbers are differences. */
export function markSignedSeries(entries: Entry[]): void {
  if (!entries.some(({ measurement }) => measurement.role === 'value' && measurement.text.startsWith('+'))) return;
  for (const series of groupBy(
    entries.filter(({ measurement, own }) => measurement.role === 'value' && !TIMING_SLACK.test(own.core)),
    (entry) => entry.series,
  ).values()) {
    const signed = series.filter(({ measurement }) => isSigned(measurement) || measurement.value === 0);
    if (!signed.some(({ measurement }) => measurement.text.startsWith('+'))) continue;

    for (const entry of signed) {
      if (entry.measurement.value === 0 && signed.length < series.length) continue;
      entry.derived = { role: 'delta', better: null };
      entry.measurement.role = 'delta';
    }
  }
}
