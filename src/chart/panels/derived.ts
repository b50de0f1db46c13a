/** Panels that follow from what an author declared: a peak gives utilization, and a clock gives time. */
import { formatQuantity } from '../../quantity/format.ts';
import { convert } from '../../quantity/units.ts';
import { casesOf, type Panel, type Reading, valueOf } from './panel.ts';

function scaled(readings: Reading[], factor: number): Reading[] {
  const copies = new Map(readings.map((reading) => [reading, { ...reading, factor: reading.factor * factor }]));
  for (const copy of copies.values()) copy.before = (copy.before && copies.get(copy.before)) ?? null;
  return [...copies.values()];
}

function asUtilization(panel: Panel): Panel[] {
  const { peak } = panel.table;
  if (!peak || panel.role !== 'value' || panel.better === 'lower' || panel.unit === '%') return [];
  const limit = convert(peak.value, peak.unit, panel.unit);
  if (limit === null || limit <= 0) return [];
  const derivation = `as a share of the declared peak, ${formatQuantity(peak)}`;
  const readings = scaled(panel.readings, 100 / limit);
  return [
    {
      ...panel,
      name: 'Utilization',
      metric: 'utilization',
      unit: '%',
      better: 'higher',
      readings,
      derivation,
      reach: undefined,
    },
  ];
}

const TIME_UNITS = ['s', 'ms', 'µs', 'ns'];

function asTime(panel: Panel): Panel[] {
  const { clock } = panel.table;
  if (!clock || panel.unit !== 'cycles' || panel.role !== 'value') return [];
  const seconds = Math.max(...casesOf(panel).map((reading) => Math.abs(valueOf(reading)))) / clock;
  const unit = TIME_UNITS.find((name) => (convert(seconds, 's', name) ?? 0) >= 1) ?? 'ns';
  const rate = clock >= 1e9 ? `${convert(clock, 'Hz', 'GHz')} GHz` : `${convert(clock, 'Hz', 'MHz')} MHz`;
  const readings = scaled(panel.readings, (convert(1, 's', unit) ?? 1) / clock);
  const name = panel.name ? `${panel.name}, as time` : 'Time';
  return [
    {
      ...panel,
      name,
      metric: 'time',
      unit,
      readings,
      reach: undefined,
      derivation: `from cycles at the declared ${rate}`,
    },
  ];
}

/** None where the table gives that metric itself. */
export const derivedPanels = (panels: Panel[]): Panel[] =>
  panels
    .flatMap((panel) => [...asUtilization(panel), ...asTime(panel)])
    .filter(({ metric }) => !panels.some((panel) => panel.metric === metric));
