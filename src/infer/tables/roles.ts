/** Whether a number is a value, or a ratio, delta or share worked out from others. */
import type { Measurement } from '../../model/table.ts';
import type { Entry } from './entries.ts';

const SIGNED = /^[~≈<>≤≥ ]{0,3}[-+−–‑]/;

export const isSigned = ({ text }: Measurement): boolean => SIGNED.test(text);

export function roleOf({ measurement, derived, aside, own, cell }: Entry): Measurement['role'] {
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
  if (unit === '%') return derived.better ? 'delta' : 'value';
  // "A vs B" over times holds times, and whole numbers are seldom ratios.
  return unit === null && !own.unit && measurement.resolution < 1 ? 'ratio' : 'value';
}
