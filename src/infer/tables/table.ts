/** One table, from its cells to its meaning. */
import type { Diagnostic } from '../../model/diagnostic.ts';
import type { TableBlock } from '../../model/document.ts';
import {
  ambiguousDecimal,
  ambiguousNumber,
  badNoise,
  badPeak,
  unfitPeak,
  unknownBaseline,
} from '../../model/messages/tables.ts';
import { parseNoise } from '../../model/machine.ts';
import { parseQuantity } from '../../quantity/parse.ts';
import type { DecimalMark, Quantity } from '../../quantity/quantity.ts';
import { convert } from '../../quantity/units.ts';
import type { Column, Observation, Table } from '../../model/table.ts';
import type { DecimalChoice } from '../decimal.ts';

import { readWithDecimal } from './doubt.ts';
import type { Echoes } from './echoes.ts';
import { readEntries, unanimous } from './entries.ts';
import type { PlacedHint } from './hints.ts';
import type { Machines } from './machines.ts';
import { measure, toMeasurements } from './measure.ts';
import { callsItNoise, statedNoise } from './noise.ts';
import { findBaseline } from './pairs.ts';
import { markVoid, readRows } from './rows.ts';
import { settingValues } from './settings.ts';
import { readSheet, type Sheet } from './sheet.ts';
import type { Spread } from './spread.ts';
import type { Surroundings } from './surroundings.ts';

export interface TableContext extends PlacedHint {
  path: string;
  decimal: DecimalChoice;
  around: Surroundings;
  echoes: Echoes;
  machines: Machines;
  sessionNoise(): number | null;
}

function readColumns(sheet: Sheet, spreads: Map<number, Spread>, machines: (string | null)[]): Column[] {
  return sheet.roles.map((role, column) => {
    const header = role === 'measure' ? sheet.headers[column] : undefined;
    return {
      header: sheet.block.header[column]?.text ?? '',
      role,
      statistic: spreads.get(column)?.statistic ?? header?.statistic ?? null,
      reference: header?.reference ?? false,
      position: sheet.positions.get(column) ?? null,
      values: role === 'size' || role === 'knob' ? settingValues(sheet, column) : null,
      spreadOf: spreads.get(column)?.spreadOf ?? null,
      machine: machines[column] ?? null,
    };
  });
}

/** The hint, then the text beside the table, then its session's text, then its machine's entry in the config. */
function noiseOf({ hint, around, sessionNoise }: TableContext, ofMachine: number | null): Table['noise'] {
  const declared = hint.noise === undefined ? null : parseNoise(hint.noise);
  if (declared !== null) return { value: declared, source: 'hint' };
  const stated = unanimous([...around.section, around.caption].flatMap(statedNoise)) ?? sessionNoise();
  if (stated !== null) return { value: stated, source: 'text' };
  return ofMachine === null ? null : { value: ofMachine, source: 'config' };
}

/** A peak with no unit is in the table's, when it has only one. */
function readPeak(text: string, decimal: DecimalMark, measurements: Observation[]): Quantity | 'unreadable' | 'unfit' {
  const peak = parseQuantity(text, decimal) ?? parseQuantity(text, 'point');
  if (!peak || peak.value <= 0) return 'unreadable';
  const units = measurements.filter(({ role }) => role === 'value').map(({ unit }) => unit);
  const unit = peak.unit ?? unanimous(units);
  return units.some((one) => convert(1, one, unit) !== null) ? { ...peak, unit } : 'unfit';
}

function checkHint(
  { hint, places }: PlacedHint,
  sheet: Sheet,
  table: Table,
  peak: ReturnType<typeof readPeak> | null,
): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  if (hint.noise && places.noise && table.noise?.source !== 'hint')
    diagnostics.push(badNoise(places.noise, hint.noise));
  if (hint.peak && places.peak && typeof peak === 'string')
    diagnostics.push((peak === 'unfit' ? unfitPeak : badPeak)(places.peak, hint.peak));
  if (hint.baseline && places.baseline && !findBaseline(sheet, hint.baseline)) {
    const names = [
      ...table.columns.filter(({ role }) => role === 'measure').map(({ header }) => header),
      ...table.rows.map(({ label }) => label),
    ];
    diagnostics.push(unknownBaseline(places.baseline, hint.baseline, names));
  }
  return diagnostics;
}

export function readTable(block: TableBlock, context: TableContext): { table: Table; diagnostics: Diagnostic[] } {
  const { hint, around, machines } = context;
  const { grid, ambiguity } = readWithDecimal(block, context.decimal);
  const sheet = readSheet(grid);
  const cells = readEntries(sheet);
  const doubtful = cells.find((cell) => cell.some(ambiguity))?.find(ambiguity);
  const { entries, spreads } = measure(
    sheet,
    doubtful ? cells.filter((cell) => !cell.some(ambiguity)) : cells,
    context,
  );

  const baseline = findBaseline(sheet, hint.baseline);
  const placed = machines.place(sheet, hint, around);
  const rows = readRows(sheet, baseline?.axis === 'row' ? baseline.index : null, placed.rows);
  if (entries.length > 0 && callsItNoise(around.adjacent)) for (const row of rows) row.verdict ??= 'noise';
  markVoid(sheet, rows, entries);
  const measurements = toMeasurements(entries);

  // The config always writes a decimal point, whatever the note does.
  const peakDecimal = block.hint?.value.peak === undefined ? 'point' : sheet.decimal;
  const peak = hint.peak === undefined ? null : readPeak(hint.peak, peakDecimal, measurements);
  const [heading] = around.headings;
  const number = doubtful && ambiguity(doubtful);

  const table: Table = {
    line: block.line,
    anchor: block.anchor,
    heading: heading ? { text: heading.text, anchor: heading.anchor } : null,
    ordinal: block.ordinal,
    layout: sheet.layout,
    columns: readColumns(sheet, spreads, placed.columns),
    rows: rows,
    observations: measurements,
    measures: [],
    factors: [],
    comparisons: [],
    hint,
    machine: placed.table,
    noise: measurements.length > 0 || hint.noise ? noiseOf(context, placed.noise) : null,
    peak: typeof peak === 'string' ? null : peak,
    clock: placed.clock,
    doubt: number ? ambiguousDecimal(number) : null,
  };
  const diagnostics = checkHint(context, sheet, table, peak);
  if (number)
    diagnostics.push(
      ambiguousNumber({ path: context.path, line: block.rows[doubtful.measurement.row]?.line ?? block.line }, number),
    );
  return { table, diagnostics };
}
