import type { Diagnostic, Place } from '../../model/diagnostic.ts';
import type { Document } from '../../model/document.ts';
import { unlikeBefore, unreadableResult } from '../../model/messages/tracks.ts';
import type { Result } from '../../model/note.ts';
import { parseQuantity } from '../../quantity/parse.ts';
import type { DecimalMark, Quantity } from '../../quantity/quantity.ts';
import { convert, dimensionOf } from '../../quantity/units.ts';
import type { Frontmatter } from '../../model/schema/frontmatter.ts';
import type { Direction, Table } from '../../model/table.ts';
import { significantDigits } from '../../model/track.ts';

type Declared = NonNullable<Frontmatter['results']>[number];

/** Fewer digits than this may be in some other cell by chance. */
const TELLING_DIGITS = 3;

/** YAML's own numbers have a point, whatever the note's mark. */
const read = (text: string, decimal: DecimalMark): Quantity | null =>
  parseQuantity(text, decimal) ?? parseQuantity(text, 'point');

const repeats = (cell: Quantity | undefined, declared: Quantity): boolean =>
  cell !== undefined && convert(cell.value, cell.unit ?? declared.unit, declared.unit ?? cell.unit) === declared.value;

/** The cell that holds a declared value: for choice, the one that has its before too. */
function repeatingCell(tables: Table[], value: Quantity, before: Quantity | null): Result['cell'] {
  const cells = tables.flatMap(({ observations }, table) =>
    observations.flatMap((found, measurement) => {
      if (!repeats(found, value) || found.void) return [];
      const isPair = before !== null && repeats(observations[found.before ?? -1], before);
      return [{ table, measurement, isPair, isSure: found.unit !== null && found.side !== 'before' }];
    }),
  );
  const cell =
    cells.find(({ isPair }) => isPair) ??
    (significantDigits(value) >= TELLING_DIGITS ? (cells.find(({ isSure }) => isSure) ?? cells[0]) : undefined) ??
    (cells.length === 1 && cells[0]?.isSure ? cells[0] : undefined);
  return cell ? { table: cell.table, measurement: cell.measurement } : null;
}

function directionOfUnit(unit: string | null): Direction | null {
  const dimension = dimensionOf(unit);
  if (dimension === 'time' || dimension === 'cycles') return 'lower';
  return unit?.endsWith('/s') ? 'higher' : null;
}

function declaredResult(
  entry: Declared,
  place: Place,
  tables: Table[],
  decimal: DecimalMark,
  report: Diagnostic[],
): Result[] {
  const stated = read(entry.value, decimal);
  if (!stated) {
    report.push(unreadableResult(place, entry.value));
    return [];
  }
  // One unit may serve both figures.
  const earlier = entry.before === undefined ? null : read(entry.before, decimal);
  const value = { ...stated, unit: stated.unit ?? earlier?.unit ?? null };
  const before =
    earlier && dimensionOf(earlier.unit ?? value.unit) === dimensionOf(value.unit)
      ? { ...earlier, unit: earlier.unit ?? value.unit }
      : null;
  if (entry.before !== undefined && !before) report.push(unlikeBefore(place, entry.before, entry.value));

  const cell = repeatingCell(tables, value, before);
  const found = cell && tables[cell.table]?.observations[cell.measurement];
  const better = found?.better ?? directionOfUnit(value.unit);
  return [{ name: entry.track, before, value, better, line: place.line, track: entry.track, cell, retracted: false }];
}

export function declaredResults(
  document: Document,
  entries: Declared[],
  tables: Table[],
  decimal: DecimalMark,
): { results: Result[]; diagnostics: Diagnostic[] } {
  const diagnostics: Diagnostic[] = [];
  const results = entries.flatMap((entry, index) => {
    const line = document.frontmatterLines[`results.${index}`] ?? document.frontmatterLines.results ?? 1;
    return declaredResult(entry, { path: document.path, line }, tables, decimal, diagnostics);
  });
  return { results, diagnostics };
}
