/** Places each figure, and each cell that lacks one, on the table's factors. */
import type { Factor, Level, Measure } from '../../model/dataset.ts';
import { groupBy } from '../../model/group.ts';
import type { Gap, Row } from '../../model/table.ts';
import type { Entry } from './entries.ts';
import { kindOfNames, placeFactor, rowFactors } from './factors.ts';
import { textAt } from './grid.ts';
import { shorten } from './rows.ts';
import type { Sheet } from './sheet.ts';
import { SAMPLE_COUNT, TOTAL } from './vocabulary/rows.ts';

/** A header as it names a series: less its unit, but with its side. */
function seriesName(sheet: Sheet, column: number): string {
  const written = shorten(sheet.block.header[column]?.text ?? '').replaceAll('\n', ' ');
  const { unit, side, name = '' } = sheet.headers[column] ?? {};
  if (!side) return name || written;
  return (
    (unit
      ? written
          .replace(unit.written, '')
          .replace(/[([] ?[)\]]/, '')
          .replace(/[\s_,]+$/, '')
      : written) || written
  );
}

function columnFactor(sheet: Sheet, measures: Measure[], entries: Entry[], machines: (string | null)[]) {
  const names = sheet.headers.map((_, column) => (sheet.roles[column] === 'result' ? seriesName(sheet, column) : null));
  const counts = groupBy(names, (name) => name);
  const levels = names.map((name, column): Level | null => {
    if (name === null) return null;
    const position = sheet.positions.get(column);
    const isTwin = (counts.get(name)?.length ?? 0) > 1;
    const whole = isTwin ? shorten(sheet.block.header[column]?.text ?? '') : name;
    const isSameText = isTwin && sheet.block.header.findIndex(({ text }) => shorten(text) === whole) < column;
    return {
      name: isSameText ? `${whole} (column ${column + 1})` : whole,
      ...(position && { value: position.value }),
      ...(TOTAL.test(sheet.headers[column]?.core ?? '') && !sheet.headers[column]?.statistic && { role: 'total' }),
    };
  });
  const [position] = sheet.positions.values();
  const values = new Set(
    entries.flatMap(({ figure }) => (measures[figure.measure]?.role === 'value' ? figure.column : [])),
  );
  const isSided = entries.some(({ before, figure }) => before && before.figure.column !== figure.column);
  const written = kindOfNames(
    '',
    [...values].map((column) => names[column] ?? ''),
    isSided,
  );
  const kind = machines.some(Boolean) ? 'machine' : (position?.role ?? (isSided ? 'version' : written));
  return placeFactor(position?.name ?? '', kind, 'across', levels);
}

export function placeFigures(
  sheet: Sheet,
  entries: Entry[],
  rows: Row[],
  measures: Measure[],
  machines: (string | null)[],
): { factors: Factor[]; gaps: Gap[] } {
  if (entries.length === 0) return { factors: [], gaps: [] };
  const [down, across] = [
    rowFactors(
      sheet,
      rows,
      entries.some(({ before }) => before),
    ),
    columnFactor(sheet, measures, entries, machines),
  ];
  const lastStages = new Map(entries.filter(({ stage }) => stage > 0).map(({ cell, stage }) => [cell, stage]));
  const steps = entries.map(({ cell, stage, figure, own }): Level | null => {
    const last = lastStages.get(cell);
    const step = last === undefined ? '' : stage === 0 ? 'before' : stage === last ? 'after' : `step ${stage}`;
    const part = cell.parts.length > 1 && figure.name !== own.name && !own.side ? figure.name : '';
    return step || part ? { name: [part, step].filter(Boolean).join(' ') } : null;
  });
  const within = placeFactor('', lastStages.size > 0 ? 'version' : 'case', 'within', steps);
  const levelsAt = (row: number, column: number): (number | null)[] => [
    ...down.map(({ levelAt }) => levelAt[row] ?? null),
    across.levelAt[column] ?? null,
  ];
  entries.forEach(
    ({ figure }, index) => (figure.levels = [...levelsAt(figure.row, figure.column), within.levelAt[index] ?? null]),
  );

  // A gap is of the measure that its column, or its row, holds elsewhere.
  const lineOf = (row: number, column: number): string =>
    sheet.layout === 'metric-per-row' ? `${row} ${sheet.headers[column]?.derived ? column : ''}` : `${column}`;
  const homes = new Map(entries.toReversed().map(({ figure }) => [lineOf(figure.row, figure.column), figure.measure]));
  const filled = new Set(entries.map(({ figure }) => `${figure.row} ${figure.column}`));
  const gaps = rows.flatMap((_, row) =>
    sheet.results.flatMap((column): Gap[] => {
      const [measure, text] = [homes.get(lineOf(row, column)), textAt(sheet, row, column)];
      if (measure === undefined || text === '' || filled.has(`${row} ${column}`) || sheet.sections.has(row)) return [];
      if (SAMPLE_COUNT.test(sheet.labels[row]?.core ?? '')) return [];
      return [{ measure, levels: [...levelsAt(row, column), null], row, column, text: shorten(text) }];
    }),
  );
  return { factors: [...down, across, within].map(({ factor }) => factor), gaps };
}
