/** A grid with its structure: the role of each column, what each row is called, and which way the metrics run. */
import { canonicalUnit } from '../../quantity/spellings.ts';
import { dimensionOf } from '../../quantity/units.ts';
import type { Hint } from '../../model/schema/hint.ts';
import type { Table } from '../../model/table.ts';
import { declaredColumns, declaredRows, type Declared } from './declared.ts';
import { columnRoles, type Role } from './columns.ts';
import { textAt, type Grid } from './grid.ts';
import { namesMetric, readPhrase, subjectOf, type Phrase } from './phrase.ts';
import { findPositions, type Position } from './positions.ts';
import { CASE_HEADER, METRIC_HEADER, UNIT_HEADER, VALUE_HEADER } from './vocabulary/columns.ts';
import { impliedDirection } from './vocabulary/directions.ts';
import { senseOfUnit } from './vocabulary/metrics.ts';

export interface Sheet extends Grid {
  roles: Role[];
  /** The rule that gave each role. */
  roleRules: string[];
  declared: Declared[];
  declaredRows: Declared[];
  /** The columns that hold results. */
  results: number[];
  /** The columns that name the rows, left to right. */
  labelColumns: number[];
  /** What each row's label says. Empty when the table holds no result. */
  labels: Phrase[];
  /** Each row's unit, from a column of units. */
  rowUnits: (string | null)[];
  positions: Map<number, Position>;
  layout: Table['layout'];
}

/** The metric of a row, by the unit in its cells or else by its label. Rows of ratios and deltas have none. */
function rowMetric({ labels, results, headers, columns, rowUnits }: Sheet, row: number): string | null {
  const label = labels[row];
  const cells = results
    .filter((column) => !headers[column]?.derived)
    .map((column) => columns[column]?.[row]?.parts[0]?.quantity);
  const written = cells.find((quantity) => quantity?.unit);
  if (
    written &&
    (written.unit === 'x' || (/^[-+−]/.test(written.text) && (written.unit === '%' || written.unit === 'pp')))
  )
    return null;
  const unit = written?.unit ?? rowUnits[row] ?? label?.unit?.unit ?? null;
  return senseOfUnit(unit)?.metric ?? unit ?? label?.sense?.metric ?? null;
}

const valueHeaders = ({ results, headers }: Sheet): Phrase[] =>
  results.flatMap((column) => (headers[column]?.derived ? [] : (headers[column] ?? [])));

const filledRows = ({ labels, results, columns }: Sheet): number[] =>
  [...labels.keys()].filter((row) => results.some((column) => columns[column]?.[row]?.kind === 'number'));

/** `18.014 ms` above `6.783`: the unit was written once, and no label says that its row is another metric. */
function leavesUnitOff(sheet: Sheet): boolean {
  const rows = filledRows(sheet);
  const column = sheet.columns[sheet.results.find((one) => !sheet.headers[one]?.derived) ?? -1];
  const first = column?.[rows[0] ?? -1]?.parts[0]?.quantity;
  if (!first || senseOfUnit(first.unit) === null) return false;
  return rows.every((row) => {
    const [number, label] = [column?.[row]?.parts[0]?.quantity, sheet.labels[row]];
    if (!number || !label || number.unit !== null) return number?.unit === first.unit;
    const isAlike = number.resolution < 1 && number.resolution === first.resolution;
    return isAlike && !namesMetric(label) && !label.derived && !label.setting && !impliedDirection(label.core);
  });
}

const LAYOUT_RULES: { reason: string; layout: Table['layout']; applies(sheet: Sheet): boolean }[] = [
  {
    reason: 'A column of labels is headed "metric", over more than the statistics of one',
    layout: 'metric-per-row',
    applies: ({ labelColumns, headers, labels, block }) =>
      labelColumns.some(
        (column) =>
          METRIC_HEADER.test(headers[column]?.core ?? '') &&
          (labels.length < 2 ||
            block.rows.some(({ cells }) => cells[column]?.text !== block.rows[0]?.cells[column]?.text)),
      ) && !labels.every((label) => label.statistic && label.statistic !== 'spread' && subjectOf(label) === ''),
  },
  {
    reason: 'A column of units gives more than one',
    layout: 'metric-per-row',
    applies: ({ rowUnits }) => new Set(rowUnits.filter(Boolean)).size > 1,
  },
  {
    reason: 'The row labels give units of different kinds, and the headers give none',
    layout: 'metric-per-row',
    applies: (sheet) =>
      !valueHeaders(sheet).some(({ unit }) => unit) &&
      new Set(sheet.labels.flatMap(({ unit }) => (unit ? dimensionOf(unit.unit) : []))).size > 1,
  },
  {
    reason: 'The headers name the metrics',
    layout: 'metric-per-column',
    applies: (sheet) =>
      valueHeaders(sheet).some(({ unit }) => unit) ||
      valueHeaders(sheet).filter(namesMetric).length * 2 > valueHeaders(sheet).length,
  },
  {
    reason: 'The rows differ in metric, or their labels give the units',
    layout: 'metric-per-row',
    applies: (sheet) => {
      const rows = filledRows(sheet);
      const metrics = rows.map((row) => rowMetric(sheet, row)).filter(Boolean);
      const withUnit = rows.filter((row) => sheet.labels[row]?.unit).length;
      return (new Set(metrics).size > 1 && metrics.length * 2 >= rows.length) || withUnit * 2 >= rows.length;
    },
  },
  {
    reason: 'A list of values that do not all carry a unit',
    layout: 'metric-per-row',
    applies: (sheet) =>
      valueHeaders(sheet).length === 1 &&
      valueHeaders(sheet).every(({ core, folded }) => folded === '' || (VALUE_HEADER.test(core) && core !== 'score')) &&
      !leavesUnitOff(sheet) &&
      filledRows(sheet).some((row) =>
        sheet.results.every((column) => !sheet.columns[column]?.[row]?.parts[0]?.quantity.unit),
      ),
  },
];

/** Nsight Compute's `Gbyte/second` and `usecond`, and whatever else a column of units holds. */
function unitInCell(text: string): string | null {
  const unit = text
    .replace(/^([KMGT])byte/, '$1B')
    .replace(/^([num])second$/, '$1s')
    .replace(/\/second$/, '/s')
    .replace(/^([KMG])hz$/, '$1Hz');
  return /^[^\s\d—–-]\S{0,24}$/.test(unit) ? (canonicalUnit(unit) ?? unit) : null;
}

/** A benchmark may be called `Parse_Throughput` and still be timed, so its name says nothing of the metric. */
function readLabel(header: Phrase | undefined, text: string): Phrase {
  const label = readPhrase(text);
  const isName = CASE_HEADER.test(header?.core ?? '') && /^\S+[_/]\S+$|^\S*[a-z][A-Z]\S*$/.test(text) && !label.unit;
  return isName && label.sense ? { ...label, sense: null } : label;
}

export function readSheet(grid: Grid, hint: Hint): Sheet {
  const declared = declaredColumns(grid.block, hint);
  const known = columnRoles(grid, declared);
  const roles = known.map(({ value }) => value);
  const indexes = [...roles.keys()];
  const results = indexes.filter((column) => roles[column] === 'result');
  const unitColumn = indexes.find(
    (column) =>
      roles[column] === 'identity' &&
      UNIT_HEADER.test(grid.headers[column]?.core ?? '') &&
      // A unit is also a part of a chip or a program, and as such comes first.
      (column > 0 || grid.block.rows.some((_, row) => canonicalUnit(textAt(grid, row, 0)) !== null)),
  );
  const labelColumns = indexes.filter(
    (column) => column !== unitColumn && ['identity', 'setting', 'size', 'knob'].includes(roles[column] ?? ''),
  );
  const naming = labelColumns.filter((column, nth) => nth === 0 || column < (results[0] ?? 0));
  const rows = results.length > 0 ? [...grid.block.rows.keys()] : [];
  const { block, decimal, headers, columns, sections } = grid;
  const sheet: Sheet = {
    block,
    decimal,
    headers,
    columns,
    sections,
    layout: 'metric-per-column',
    roles,
    roleRules: known.map(({ rule }) => rule),
    declared,
    declaredRows: declaredRows(block, hint),
    results,
    labelColumns,
    labels: rows.map((row) =>
      readLabel(
        headers[naming[0] ?? 0],
        naming
          .map((column) => textAt(grid, row, column))
          .filter((text) => !/^[-–—]*$/.test(text))
          .join(' · '),
      ),
    ),
    rowUnits: unitColumn === undefined ? [] : rows.map((row) => unitInCell(textAt(grid, row, unitColumn))),
    positions: findPositions(grid, results),
  };
  const rule =
    results.length > 0 && !block.declared && block.source?.kind !== 'data'
      ? LAYOUT_RULES.find(({ applies }) => applies(sheet))
      : undefined;
  if (rule) sheet.layout = rule.layout;
  return sheet;
}
