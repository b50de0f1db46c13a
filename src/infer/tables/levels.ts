/** Places each figure, and each cell that lacks one, on the table's factors. */
import type { Factor, Level, Measure } from '../../model/dataset.ts';
import { groupBy } from '../../model/group.ts';
import type { Gap, Row } from '../../model/table.ts';
import { near } from '../../quantity/arithmetic.ts';
import type { Entry } from './entries.ts';
import { isRepeat, kindOfNames, placeFactor, rowFactors } from './factors.ts';
import { textAt } from './grid.ts';
import { shorten } from './rows.ts';
import type { Sheet } from './sheet.ts';
import { REPEAT, SAMPLE_COUNT, TOTAL } from './vocabulary/rows.ts';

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
  // Runs across the headers are one figure and its spread, where they agree and the author compares none.
  const runs = entries.filter(({ own, figure }) => REPEAT.test(own.core) && own === sheet.headers[figure.column]);
  const areRuns =
    runs.every(({ before, operands }) => !before && !operands) &&
    runs.some(({ own }) => own !== runs[0]?.own) &&
    [...groupBy(runs, ({ figure }) => figure.row).values()].every((all) =>
      all.every(({ figure }) => figure.unit === all[0]?.figure.unit && near(figure.value, all[0].figure.value, 1.22)),
    );
  const counts = groupBy(names, (name) => name);
  const levels = names.map((name, column): Level | null => {
    if (name === null) return null;
    if (areRuns && REPEAT.test(sheet.headers[column]?.core ?? '')) return { name: 'runs', role: 'repeat' };
    const position = sheet.positions.get(column);
    const isTwin = (counts.get(name)?.length ?? 0) > 1;
    const whole = isTwin ? shorten(sheet.block.header[column]?.text ?? '') : name;
    // `serial ms | GFLOP/s | parallel ms | GFLOP/s`: a repeated header goes with the one before it.
    const beside =
      isTwin &&
      counts.get(names[column - 1] ?? '')?.length === 1 &&
      counts.get(name)?.length === sheet.block.header.filter(({ text }) => shorten(text) === whole).length
        ? names[column - 1]
        : null;
    const isSameText = isTwin && sheet.block.header.findIndex(({ text }) => shorten(text) === whole) < column;
    return {
      name: beside ?? (isSameText ? `${whole} (${column + 1})` : whole),
      ...(position && { value: position.value }),
      ...(isRepeat(name, false) && { role: 'repeat' }),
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
    const name = [part, step].filter(Boolean).join(' ');
    return name ? { name, ...(!step && isRepeat(part, false) && { role: 'repeat' }) } : null;
  });
  const within = placeFactor('', lastStages.size > 0 ? 'version' : 'case', 'within', steps);
  const levelsAt = (row: number, column: number): (number | null)[] => [
    ...down.map(({ levelAt }) => levelAt[row] ?? null),
    across.levelAt[column] ?? null,
  ];
  entries.forEach(
    ({ figure }, index) => (figure.levels = [...levelsAt(figure.row, figure.column), within.levelAt[index] ?? null]),
  );

  // Every cell of a measure's own columns, or rows, that holds no figure of it is a gap in it.
  const lineOf = (row: number, column: number): string =>
    sheet.layout === 'metric-per-row' && !sheet.headers[column]?.derived ? `r${row}` : `c${column}`;
  const homes = groupBy(
    entries.filter(({ aside }) => !aside),
    ({ figure }) => lineOf(figure.row, figure.column),
  );
  const measuresOf = new Map(
    [...homes].map(([line, all]) => [line, [...new Set(all.map(({ figure }) => figure.measure))].slice(0, 4)]),
  );
  const filled = new Set(entries.map(({ figure }) => `${figure.row} ${figure.column} ${figure.measure}`));
  const spreads = new Set(
    entries.flatMap(({ figure }) => (figure.role === 'spread' ? `${figure.row} ${figure.column}` : [])),
  );
  const read = new Set(entries.map(({ figure }) => `${figure.row} ${figure.column}`));
  const derivedRows = new Set(
    entries.flatMap(({ derived, cross, figure }) =>
      derived && derived === cross.derived && sheet.layout === 'metric-per-column' ? figure.row : [],
    ),
  );
  const gaps = rows.flatMap((_, row) =>
    sheet.results.flatMap((column): Gap[] => {
      const text = textAt(sheet, row, column);
      if (
        text === '' ||
        /^:?-{3,}:?$/.test(text) ||
        sheet.sections.has(row) ||
        SAMPLE_COUNT.test(sheet.labels[row]?.core ?? '')
      )
        return [];
      if (spreads.has(`${row} ${column}`) || derivedRows.has(row)) return [];
      // Along a row, a figure of another measure is a column of another kind.
      if (lineOf(row, column).startsWith('r') && read.has(`${row} ${column}`)) return [];
      // Beside a dash, the row's status says why.
      const said = (!/[\p{L}\d]/u.test(text) && rows[row]?.status) || shorten(text);
      return (measuresOf.get(lineOf(row, column)) ?? [])
        .filter((measure) => !filled.has(`${row} ${column} ${measure}`))
        .map((measure) => ({ measure, levels: [...levelsAt(row, column), null], row, column, text: said }));
    }),
  );
  return { factors: [...down, across, within].map(({ factor }) => factor), gaps };
}
