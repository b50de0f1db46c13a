/** Divides a table's values into panels, before any form is chosen. */
import type { ChartContext } from '../../model/chart.ts';
import { convert, dimensionOf } from '../../quantity/units.ts';
import type { Observation, Table } from '../../model/table.ts';
import { withBaseline } from './baseline.ts';
import { derivedPanels } from './derived.ts';
import { asRanges } from './extremes.ts';
import { distinct, groupBy, LOG_SPAN, type Panel, type Reading, shared, spanOf, valueOf } from './panel.ts';
import { readingsOf } from './readings.ts';
import { withoutRestated } from './restated.ts';
import { bySubject, stemOf } from './subjects.ts';

/** A column of changes is of one kind, although only some of its cells say `slower`. */
function leadsOf({ layout, observations }: Table): Map<number, Observation> {
  const directed = observations.filter(
    ({ role, better }) => role === 'delta' && better && layout === 'metric-per-column',
  );
  return new Map(directed.map((measurement) => [measurement.column, measurement]));
}

/** An after has the kind of its before. */
function kindOf(reading: Reading, leads: Map<number, Observation>): string {
  const own = (reading.before ?? reading).measurement;
  const { role, unit } = own;
  const { metric, better } = (role === 'delta' && leads.get(own.column)) || own;
  // A known unit says what is measured, except that a percentage can be of anything.
  const isPlain = unit !== null && unit !== '%' && role === 'value';
  return [role, dimensionOf(unit), isPlain ? '' : metric, isPlain && unit !== 'x' ? '' : better].join(' ');
}

const machineOf = ({ row, measurement }: Reading, table: Table): string | null =>
  row.machine ?? table.columns[measurement.column]?.machine ?? null;

/** A ratio is taken within one machine, so those of several may stand together, each under its name. */
const areRatios = (readings: Reading[]): boolean =>
  readings.every(({ measurement: { role, unit } }) => unit === 'x' || (role === 'delta' && unit === '%'));

/** So may a before and an after on each machine, a row for each. */
const arePairs = (readings: Reading[]): boolean =>
  groupBy(readings, ({ row }) => row.machine).every(
    ([first, second, third]) =>
      !third && first?.row === second?.row && (second?.before === first || first?.before === second),
  ) && readings.every(({ row }) => row.machine !== null);

/** The unit that most values are written in. */
function commonUnit(readings: Reading[]): string | null {
  const [most] = groupBy(readings, ({ measurement }) => measurement.unit).toSorted((a, b) => b.length - a.length);
  return most?.[0]?.measurement.unit ?? null;
}

function nameOf(readings: Reading[]): string {
  const names = readings.filter(({ reference }) => !reference).map(({ measurement }) => measurement.name);
  return shared(names) ?? shared(distinct(names).map(stemOf)) ?? '';
}

/** The parts of cells in two columns may go by the same names, and beside other columns `before` alone names nothing. */
function tellApart(readings: Reading[], { columns }: Table): void {
  const parts = readings.filter(({ series }) => series.includes('.'));
  const hasWholeCells = readings.some(
    ({ series, reference, row }) => !series.includes('.') && !reference && parts.some((part) => part.row === row),
  );
  for (const namesakes of groupBy(parts, ({ seriesLabel }) => seriesLabel)) {
    const isVague =
      hasWholeCells && namesakes.every(({ measurement, seriesLabel }) => measurement.side === seriesLabel);
    if (!isVague && shared(namesakes.map(({ measurement }) => measurement.column)) !== null) continue;
    for (const part of namesakes) part.seriesLabel = `${columns[part.measurement.column]?.header}: ${part.seriesLabel}`;
  }
}

/** Beside ratios of no known direction, one that is only named after a cost may be old over new as well as new over old. */
const isUpendable = (cases: Observation[], { observations }: Table): boolean =>
  cases.every(({ role, better }) => role === 'ratio' && better === 'lower') &&
  observations.some(({ role, better }) => role === 'ratio' && better === null);

export function panelOf(members: Reading[], table: Table, context: ChartContext): Panel {
  const unit = commonUnit(members);
  const copies = new Map(
    members.map((member) => [member, { ...member, factor: convert(1, member.measurement.unit, unit) ?? 1 }]),
  );
  for (const copy of copies.values()) copy.before = (copy.before && copies.get(copy.before)) ?? null;
  const readings = [...copies.values()];
  tellApart(readings, table);
  const cases = readings.filter(({ reference }) => !reference).map(({ measurement }) => measurement);
  return {
    table,
    context,
    name: nameOf(readings),
    metric: cases[0]?.metric ?? 'other',
    unit,
    hasMixedUnits: members.some(({ measurement }) => measurement.unit !== unit),
    better: isUpendable(cases, table) ? null : shared(cases.map(({ better }) => better)),
    role: cases[0]?.role ?? 'value',
    machine: shared(readings.map((reading) => machineOf(reading, table))),
    readings,
  };
}

/** Panels that divide one quantity keep one axis, so that their marks can be compared at a glance. */
export function aligned(panels: Panel[], areLines = false): Panel[] {
  const values = panels.flatMap(({ readings }) => readings).map(valueOf);
  if (panels.length < 2 || distinct(panels.map(({ unit }) => unit)).length > 1) return panels;
  // Bars of very different lengths are better each on an axis of their own. Lines can share a log axis.
  if (!areLines && spanOf(panels.flatMap(({ readings }) => readings)) > LOG_SPAN) return panels;
  return panels.map((panel) => ({ ...panel, reach: [Math.min(...values), Math.max(...values)] }));
}

export function panelsOf(table: Table, context: ChartContext): Panel[] {
  const byMachine = (readings: Reading[]): Reading[][] =>
    areRatios(readings) || arePairs(readings) ? [readings] : groupBy(readings, (reading) => machineOf(reading, table));
  const leads = leadsOf(table);
  const stated = groupBy(readingsOf(table), (reading) => kindOf(reading, leads))
    .flatMap((readings) => bySubject(readings, table))
    .flatMap((readings) => aligned(byMachine(readings).map((part) => panelOf(part, table, context))))
    .map(asRanges)
    .map(withBaseline)
    .toSorted((a, b) => (a.readings[0]?.indexes[0] ?? 0) - (b.readings[0]?.indexes[0] ?? 0));
  return [...withoutRestated(stated), ...derivedPanels(stated)];
}
