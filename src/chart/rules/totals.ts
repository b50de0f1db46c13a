import { byRow, bySeries, casesOf, type Panel, type Reading, valueOf } from '../panels/panel.ts';
import { voidOf } from '../figures/marks.ts';

const isTotal = ({ row }: Reading): boolean => row.role === 'total';

/** A total would dwarf its parts, and be taken for one of them. A row that is only called one stays a case. */
export function withoutTotals(panel: Panel): Panel {
  const total = panel.readings.filter(isTotal);
  if (total.length === 0 || panel.unit === 'x' || panel.role === 'ratio') return panel;
  const parts = panel.readings.filter((reading) => !isTotal(reading));
  const exceedsParts = (sum: Reading): boolean =>
    parts.every((part) => part.series !== sum.series || valueOf(part) <= valueOf(sum));
  return byRow(total).length === 1 && byRow(parts).length >= 2 && total.every(exceedsParts)
    ? { ...panel, readings: parts, total }
    : panel;
}

/** One series of values that could be laid end to end. */
export const isStackable = (panel: Panel): boolean =>
  (bySeries(panel.readings).length === 1 || byRow(panel.readings).length === 1) &&
  panel.readings.every(
    (reading) => valueOf(reading) >= 0 && !reading.reference && !reading.before && !voidOf(reading),
  ) &&
  panel.readings.some((reading) => valueOf(reading) > 0);

/** Within what rounding explains, or 1%. */
export function addsUp(panel: Panel): boolean {
  const parts = casesOf(panel);
  const [total, second] = panel.total ?? [];
  const isShare = panel.unit === '%' && panel.metric !== 'utilization' && panel.role !== 'delta' && parts.length >= 3;
  const whole = total && !second ? valueOf(total) : isShare ? 100 : null;
  if (whole === null || !isStackable(panel)) return false;
  const sum = parts.reduce((all, part) => all + valueOf(part), 0);
  const rounding = parts.reduce((all, { measurement, factor }) => all + (measurement.resolution * factor) / 2, 0);
  return Math.abs(sum - whole) <= Math.max(Math.min(rounding, whole * 0.05), whole * 0.01);
}
