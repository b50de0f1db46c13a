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
  unknownName,
} from '../../model/messages/tables.ts';
import { parseNoise } from '../../model/machine.ts';
import { parseQuantity } from '../../quantity/parse.ts';
import type { DecimalMark, Quantity } from '../../quantity/quantity.ts';
import { convert } from '../../quantity/units.ts';
import type { Doubt, Known } from '../../model/dataset.ts';
import { groupBy } from '../../model/group.ts';
import { holdsFigures, type Column, type ColumnRole, type CellObservation, type Table } from '../../model/table.ts';
import type { DecimalChoice } from '../decimal.ts';

import { readWithDecimal } from './doubt.ts';
import type { Echoes } from './echoes.ts';
import { isValue, readEntries, unanimous, type Entry } from './entries.ts';
import type { PlacedHint } from './hints.ts';
import type { Machines } from './machines.ts';
import { findComparisons } from './comparisons.ts';
import { isUnread, markRemarks } from './coverage.ts';
import { isNamed } from './declared.ts';
import { disputedRow } from './disputes.ts';
import { readFigures } from './figures.ts';
import { placeFigures } from './levels.ts';
import { describeMeasures, groupMeasures } from './measures.ts';
import { attachCaveats, resolveStatuses } from './status.ts';
import { stressOf } from './stress.ts';
import { CORRECTION, GENERIC_HEADING, UNCHANGED_HEADING } from './vocabulary/status.ts';
import { fold } from './vocabulary/words.ts';
import { callsItNoise, statedNoise } from './noise.ts';
import { findBaseline } from './pairs.ts';
import { markVoid, readRows, shorten } from './rows.ts';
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
  caveat: string | undefined;
  /** By mark. */
  footnotes: Map<string, string>;
  commentary: string;
}

/** A column of figures is a spread, a bound or derived when all of its figures are. */
function roleOfColumn(sheet: Sheet, column: number, entries: Entry[], spread: Spread | undefined): Known<ColumnRole> {
  const [role = 'remark', rule = '', declared] = [
    sheet.roles[column],
    sheet.roleRules[column],
    sheet.declared[column]?.role,
  ];
  if (declared) return { value: declared, rule };
  if (role !== 'result') return { value: role === 'size' || role === 'knob' ? 'setting' : role, rule };
  if (spread) return { value: 'spread', rule: 'spread' };
  if (sheet.headers[column]?.reference) return { value: 'bound', rule: 'bound-word' };
  return entries.length > 0 && !entries.some(isValue) ? { value: 'derived', rule: 'derived' } : { value: role, rule };
}

function readColumns(
  sheet: Sheet,
  entries: Entry[],
  spreads: Map<number, Spread>,
  machines: (string | null)[],
): Column[] {
  const byColumn = groupBy(entries, ({ figure }) => figure.column);
  return sheet.roles.map((role, column) => ({
    header: sheet.block.header[column]?.text ?? '',
    role: roleOfColumn(sheet, column, byColumn.get(column) ?? [], spreads.get(column)),
    statistic:
      spreads.get(column)?.statistic ?? (role === 'result' ? (sheet.headers[column]?.statistic ?? null) : null),
    values: role === 'size' || role === 'knob' ? settingValues(sheet, column) : null,
    spreadOf: spreads.get(column)?.spreadOf ?? null,
    ...(entries.length > 0 && isUnread(sheet, column, byColumn.get(column) ?? []) && { unread: true }),
    machine: machines[column] ?? null,
  }));
}

function topicOf({ label, headings }: Surroundings): string {
  const numbering = /^(?:§ ?)?\d+[a-z]?(?:\.\d+)*(?:[.):]| [—–-]) +|^\d+(?:\.\d+)+ +(?=\p{Lu})/u;
  const texts = [
    label,
    ...headings.map(({ text }) =>
      text
        .replace(/^[\p{Extended_Pictographic}\ufe0f ]+|[\p{Extended_Pictographic}\ufe0f :：]{1,8}$/gu, '')
        .replace(numbering, ''),
    ),
  ];
  const isGeneric = (text: string): boolean => GENERIC_HEADING.test(fold(text).replace(/^\P{L}+|:$/gu, ''));
  const [nearest = '', outer] = texts.filter((text) => text !== '' && !isGeneric(text));
  // One word, such as `Before`, is of whatever the heading above them names.
  const isPartial = /^[a-z]+$/i.test(nearest);
  return shorten(isPartial && outer && outer.length + nearest.length < 80 ? `${outer} (${nearest})` : nearest);
}

/** One long list set in two halves, side by side: a row's figures are not of the case that it opens with. */
const isFolded = ({ headers, roles, results }: Sheet): boolean =>
  roles[0] !== 'result' &&
  headers.some(
    ({ folded }, column) => column > (results[0] ?? Infinity) && folded !== '' && folded === headers[0]?.folded,
  );

/** The hint, then the text beside the table, then its session's text, then its machine's entry in the config. */
function noiseOf({ hint, around, sessionNoise }: TableContext, ofMachine: number | null): Table['noise'] {
  const declared = hint.noise === undefined ? null : parseNoise(hint.noise);
  if (declared !== null) return { value: declared, source: 'hint' };
  const stated = unanimous([...around.section, around.caption].flatMap(statedNoise)) ?? sessionNoise();
  if (stated !== null) return { value: stated, source: 'text' };
  return ofMachine === null ? null : { value: ofMachine, source: 'config' };
}

/** A peak with no unit is in the table's, when it has only one. */
function readPeak(
  text: string,
  decimal: DecimalMark,
  measurements: CellObservation[],
): Quantity | 'unreadable' | 'unfit' {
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
      ...table.columns.filter(holdsFigures).map(({ header }) => header),
      ...table.rows.map(({ label }) => label),
    ];
    diagnostics.push(unknownBaseline(places.baseline, hint.baseline, names));
  }
  const headers = table.columns.map(({ header }) => header);
  const labels =
    hint.rows || hint.draw
      ? table.rows.flatMap(({ cells }) => sheet.labelColumns.map((column) => cells[column] ?? ''))
      : [];
  for (const [key, names, known] of [
    ['columns', Object.keys(hint.columns ?? {}), headers],
    ['rows', Object.keys(hint.rows ?? {}), labels],
    ['draw', hint.draw ?? [], [...headers, ...labels]],
  ] as const) {
    const place = places[key];
    for (const name of names)
      if (place && !known.some((text) => isNamed(text, name)))
        diagnostics.push(unknownName(place, key, name, [...known]));
  }
  return diagnostics;
}

export function readTable(block: TableBlock, context: TableContext): { table: Table; diagnostics: Diagnostic[] } {
  const { hint, around, machines } = context;
  const { grid, ambiguity } = readWithDecimal(block, context.decimal);
  const sheet = readSheet(grid, hint);
  const cells = readEntries(sheet);
  const doubtful = cells.find((cell) => cell.some(ambiguity))?.find(ambiguity);
  const { entries, spreads, directions } = readFigures(
    sheet,
    doubtful ? cells.filter((cell) => !cell.some(ambiguity)) : cells,
    context,
  );

  const baseline = findBaseline(sheet, hint.baseline);
  const placed = machines.place(sheet, hint, around);
  const rows = readRows(sheet, baseline?.axis === 'row' ? baseline.index : null, placed.rows);
  if (
    entries.length > 0 &&
    (callsItNoise(around.adjacent) || UNCHANGED_HEADING.test(fold(around.headings[0]?.text ?? '')))
  )
    for (const row of rows) row.verdict ??= 'noise';
  markVoid(sheet, rows, entries);
  resolveStatuses(sheet, entries, rows, hint, around);
  markRemarks(sheet, entries);
  attachCaveats(sheet, entries, context.footnotes);
  const measurements = entries.map(({ figure }) => figure);
  const groups = groupMeasures(sheet, entries, spreads);
  const stress = stressOf(sheet, groups, context.commentary);
  const measures = describeMeasures(sheet, groups, spreads, directions, (row) => rows[row]?.role === 'total').map(
    (measure, index) => ({ ...measure, ...stress[index] }),
  );
  const { factors, gaps } = placeFigures(sheet, entries, rows, measures, placed.columns);
  const doubts: Doubt[] = context.caveat ? ['caveat'] : [];
  if (entries.length > 0 && context.commentary.split('\n').some((text) => CORRECTION.test(fold(text))))
    doubts.push('correction');

  // The config always writes a decimal point, whatever the note does.
  const peakDecimal = block.hint?.value.peak === undefined ? 'point' : sheet.decimal;
  const peak = hint.peak === undefined ? null : readPeak(hint.peak, peakDecimal, measurements);
  const [heading] = around.headings;
  const number = doubtful && ambiguity(doubtful);

  const comparisons = doubtful ? [] : findComparisons(sheet, entries, { rows, measures, factors, doubts });
  const disputed = disputedRow(measurements, comparisons, rows);
  const doubt =
    (number && ambiguousDecimal(number)) ||
    (disputed && `The figures on line ${disputed.line}, as they were read, go against the word beside them`) ||
    (isFolded(sheet) ? 'It is one list, folded into two halves' : null);

  const table: Table = {
    line: block.line,
    anchor: block.anchor,
    heading: heading ? { text: heading.text, anchor: heading.anchor } : null,
    ordinal: block.ordinal,
    layout: sheet.layout,
    columns: readColumns(sheet, entries, spreads, placed.columns),
    rows,
    observations: measurements,
    measures,
    factors,
    gaps,
    comparisons: disputed ? [] : comparisons,
    topic: topicOf(around),
    caveat: context.caveat,
    hint,
    machine: placed.table,
    noise: measurements.length > 0 || hint.noise ? noiseOf(context, placed.noise) : null,
    peak: typeof peak === 'string' ? null : peak,
    clock: placed.clock,
    doubt,
  };
  const diagnostics = checkHint(context, sheet, table, peak);
  if (number)
    diagnostics.push(
      ambiguousNumber({ path: context.path, line: block.rows[doubtful.figure.row]?.line ?? block.line }, number),
    );
  return { table, diagnostics };
}
