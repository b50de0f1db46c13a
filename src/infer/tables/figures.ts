/** From a sheet's cells to their units, metrics, pairs and directions. Each step needs the answers of those above it. */
import type { Direction, Known } from '../../model/dataset.ts';
import type { Hint } from '../../model/schema/hint.ts';
import { borrowUnits, lendThroughComparisons, markDifferences, markQuotients } from './borrowed-units.ts';
import { directionsFromWords, resolveDirections } from './direction.ts';
import type { Echoes } from './echoes.ts';
import type { Entry } from './entries.ts';
import { resolveMetrics } from './metric.ts';
import { linkPairs } from './pairs.ts';
import type { Sheet } from './sheet.ts';
import { solve } from './solver.ts';
import { attachSpreads, type Spread } from './spread.ts';
import type { Surroundings } from './surroundings.ts';
import { resolveUnits } from './units.ts';

export interface Clues {
  hint: Hint;
  around: Surroundings;
  echoes: Echoes;
}

export function readFigures(
  sheet: Sheet,
  cells: Entry[][],
  { hint, around, echoes }: Clues,
): { entries: Entry[]; spreads: Map<number, Spread>; directions: Map<Entry, Known<Direction>> } {
  if (cells.length === 0) return { entries: [], spreads: new Map(), directions: new Map() };
  const entries = resolveUnits(sheet, cells);
  markQuotients(sheet, entries);
  borrowUnits(sheet, entries, hint, around, echoes);
  lendThroughComparisons(sheet, entries);
  markDifferences(sheet, entries);
  const senses = resolveMetrics(sheet, entries, around);
  const spreads = attachSpreads(sheet, entries);
  directionsFromWords(sheet, entries, senses, hint, around);
  linkPairs(sheet, entries, spreads, hint);
  const likely = solve(sheet, entries);
  const directions = resolveDirections(sheet, entries, spreads, around);

  const indexes = new Map(entries.map((entry, index) => [entry, index]));
  const indexOf = (entry: Entry): number => indexes.get(entry) ?? 0;
  for (const entry of entries) {
    const { figure, before, operands } = entry;
    figure.before = before && indexOf(before);
    const found = operands ?? likely.get(entry);
    if (found) figure.derivation = { base: indexOf(found.base), subject: indexOf(found.subject) };
  }
  return { entries, spreads, directions };
}
