/** From a sheet to its measurements. */
import type { Hint } from '../../model/schema/hint.ts';
import type { Observation } from '../../model/table.ts';
import { borrowUnits } from './borrowed-units.ts';
import type { Echoes } from './echoes.ts';
import type { Entry } from './entries.ts';
import { applyDirection, describe, implyDirection, withholdDirection } from './meaning.ts';
import { explainComparisons } from './comparisons.ts';
import { directByProportion, findTimes, lendThroughComparisons, markQuotients } from './identities.ts';
import { linkPairs } from './pairs.ts';
import type { Sheet } from './sheet.ts';
import { attachSpreads, type Spread } from './spread.ts';
import { directByCaption, directByRemark, directBySubject } from './subjects.ts';
import type { Surroundings } from './surroundings.ts';
import { resolveUnits } from './units.ts';
import { RATIO_DIRECTION } from './vocabulary/metrics.ts';

export interface Clues {
  hint: Hint;
  around: Surroundings;
  echoes: Echoes;
}

export function measure(
  sheet: Sheet,
  cells: Entry[][],
  { hint, around, echoes }: Clues,
): { entries: Entry[]; spreads: Map<number, Spread> } {
  if (cells.length === 0) return { entries: [], spreads: new Map() };
  const entries = resolveUnits(sheet, cells);
  markQuotients(sheet, entries);
  borrowUnits(sheet, entries, hint, around, echoes);
  lendThroughComparisons(sheet, entries);
  describe(sheet, entries, around);
  const direction =
    hint.better ?? (entries.some(({ measurement }) => measurement.better === null) ? around.direction() : null);
  if (direction) applyDirection(entries, direction, hint.better !== undefined);
  implyDirection(sheet, entries);
  const spreads = attachSpreads(sheet, entries);
  linkPairs(sheet, entries, spreads, hint);
  findTimes(sheet, entries, spreads);
  if (hint.better === undefined) withholdDirection(sheet, entries);
  explainComparisons(sheet, entries);
  directByProportion(sheet, entries);
  const ratios = entries.filter(({ measurement }) => measurement.role === 'ratio' && measurement.better === null);
  const ofRatios = ratios.length > 0 ? around.direction(RATIO_DIRECTION) : null;
  for (const { measurement } of ratios) measurement.better = ofRatios;
  directBySubject(sheet, entries);
  directByRemark(entries);
  directByCaption(entries, around);
  return { entries, spreads };
}

export function toMeasurements(entries: Entry[]): Observation[] {
  const indexes = new Map<Entry, number>();
  entries.forEach((entry, index) => {
    if (entry.measurement.side === 'before') indexes.set(entry, index);
  });
  for (const { measurement, before } of entries) measurement.before = before ? (indexes.get(before) ?? null) : null;
  return entries.map(({ measurement }) => measurement);
}
