/** Links each after value to its before: within a cell, between columns, or between rows. */
import { dimensionOf } from '../../quantity/units.ts';
import type { Hint } from '../../model/schema/hint.ts';
import { groupBy } from '../../model/group.ts';
import { isMain, isValue, type Entry } from './entries.ts';
import { textAt } from './grid.ts';
import { findChangedColumns, withStatedBases } from './operands.ts';
import { without, type Phrase } from './phrase.ts';
import type { Sheet } from './sheet.ts';
import { areRivals, matchSides, type Contender } from './sides.ts';
import type { Spread } from './spread.ts';
import { HARDWARE, SIDE_PAIRS, type Side } from './vocabulary/sides.ts';
import { fold } from './vocabulary/words.ts';

type Axis = 'row' | 'column';

const comparable = ({ figure: a }: Entry, { figure: b }: Entry): boolean =>
  a.role === b.role && dimensionOf(a.unit) === dimensionOf(b.unit);

function link(before: Entry, after: Entry): void {
  if (!comparable(before, after)) return;
  before.figure.side = 'before';
  after.figure.side = 'after';
  after.before = before;
}

/** Of `a → b → c`, the first and the last. */
function linkArrows(cell: Entry[]): void {
  const main = cell.filter(isMain);
  const lastStage = main.at(-1)?.stage ?? 0;
  for (const after of lastStage > 0 ? main.filter(({ stage }) => stage === lastStage) : []) {
    const before = main.find(({ stage, place }) => stage === 0 && place === after.place);
    if (before) link(before, after);
  }
}

/** What tells a cell's values apart. Repeated runs, `66.8 / 66.5 / 66.7`, have nothing, and pair with nothing. */
function distinctValues(cell: Entry[]): Map<string, Entry> {
  const named = cell.some(({ figure, own }) => figure.name !== own.name);
  const groups = groupBy(cell, ({ figure, place }) => `${dimensionOf(figure.unit)} ${named ? place : ''}`);
  return new Map(
    [...groups].flatMap(([key, [only, ...others]]) => (only && others.length === 0 ? [[key, only] as const] : [])),
  );
}

function linkLines(befores: Entry[], afters: Entry[], across: Axis): void {
  const earlier = groupBy(befores, ({ figure }) => figure[across]);
  for (const [index, cell] of groupBy(afters, ({ figure }) => figure[across])) {
    const candidates = distinctValues(earlier.get(index) ?? []);
    for (const [key, after] of distinctValues(cell)) {
      const before = candidates.get(key);
      if (before) link(before, after);
    }
  }
  for (const { figure } of befores) figure.side = 'before';
  for (const { figure } of afters) figure.side = 'after';
}

const phraseAt = (sheet: Sheet, axis: Axis, index: number): Phrase | undefined =>
  (axis === 'row' ? sheet.labels : sheet.headers)[index];

function contenders(sheet: Sheet, lines: Map<number, Entry[]>, axis: Axis): Contender[] {
  const namesMetrics = (axis === 'row') === (sheet.layout === 'metric-per-row');
  return [...lines]
    .sort(([a], [b]) => a - b)
    .flatMap(([index, [first]]) => {
      const phrase = phraseAt(sheet, axis, index);
      if (!phrase || !first || phrase.reference || HARDWARE.test(phrase.core)) return [];
      // In `stalls before | after`, the first header names the metric for both.
      const left = phrase.side === 'after' && phrase.core === '' ? lines.get(index - 1)?.[0]?.figure : undefined;
      const { metric, unit } = left?.unit === first.figure.unit ? left : first.figure;
      const statistic = axis === 'column' ? phrase.statistic : null;
      return [{ index, phrase, kind: `${namesMetrics ? `${metric} ${dimensionOf(unit)}` : ''} ${statistic}` }];
    });
}

/** The column or row that a hint's `baseline` names. */
export function findBaseline(sheet: Sheet, baseline: string | undefined): { axis: Axis; index: number } | null {
  if (baseline === undefined) return null;
  const wanted = fold(baseline);
  const column = sheet.results.find((index) =>
    [
      sheet.headers[index]?.folded,
      fold(sheet.block.header[index]?.text ?? ''),
      fold(sheet.headers[index]?.name ?? ''),
    ].includes(wanted),
  );
  if (column !== undefined) return { axis: 'column', index: column };
  const row = sheet.block.rows.findIndex((_, index) =>
    sheet.labelColumns.some((label) => fold(textAt(sheet, index, label)) === wanted),
  );
  return row < 0 ? null : { axis: 'row', index: row };
}

function pairsAlong(sheet: Sheet, lines: Map<number, Entry[]>, axis: Axis, hint: Hint): [number, number][] {
  const all = contenders(sheet, lines, axis);
  const declared = findBaseline(sheet, hint.baseline);
  if (!declared) return matchSides(all).map(([before, after]) => [before.index, after.index]);
  const base = declared.axis === axis ? all.find(({ index }) => index === declared.index) : undefined;
  return all.flatMap((other) =>
    base && other !== base && other.kind === base.kind ? [[base.index, other.index]] : [],
  );
}

/** The pairs that words name, as a column of changes completes or corrects them, and without those of two programs. */
function confirmedPairs(sheet: Sheet, entries: Entry[], axis: Axis, named: [number, number][]): [number, number][] {
  const pairs =
    axis === 'row' ? named : named.length === 0 ? findChangedColumns(sheet, entries) : withStatedBases(entries, named);
  return pairs.filter(([before, after]) => !areRivals(phraseAt(sheet, axis, before), phraseAt(sheet, axis, after)));
}

/** `Fusion off | Fusion on` both measure "Fusion". */
function dropSideWords(befores: Entry[], afters: Entry[]): void {
  const words = SIDE_PAIRS.find(
    ([before, after]) => before.test(befores[0]?.own.folded ?? '') && after.test(afters[0]?.own.folded ?? ''),
  );
  if (!words) return;
  [befores, afters].forEach((side, nth) => {
    const name = without(side[0]?.own.name ?? '', words[nth] ?? words[0]);
    for (const { figure, own } of side) if (own === side[0]?.own && figure.name === own.name) figure.name = name;
  });
}

/** A min, max or error is on the side of the value that it surrounds. */
function shareSides(entries: Entry[], spreads: Map<number, Spread>): void {
  for (const row of groupBy(entries, ({ figure }) => figure.row).values()) {
    const sides = new Map<number | null | undefined, Side | null>(
      row.filter(isMain).map(({ figure }) => [figure.column, figure.side]),
    );
    for (const { figure } of row) figure.side ??= sides.get(spreads.get(figure.column)?.spreadOf) ?? null;
  }
}

export function linkPairs(sheet: Sheet, entries: Entry[], spreads: Map<number, Spread>, hint: Hint): void {
  const arrows = new Set(entries.filter(({ stage }) => stage > 0).map(({ cell }) => cell));
  groupBy(
    entries.filter(({ cell }) => arrows.has(cell)),
    ({ cell }) => cell,
  ).forEach(linkArrows);

  // A tool says which of its columns are the two runs.
  const sided = groupBy(
    entries.filter(({ declared }) => declared.side),
    ({ figure }) => `${figure.row} ${figure.name} ${figure.role}`,
  );
  for (const pair of sided.values()) {
    const [before, after] = ['before', 'after'].map((side) => pair.find(({ declared }) => declared.side === side));
    if (before && after) link(before, after);
  }
  if (sheet.block.declared && hint.baseline === undefined) return;

  const free = entries.filter(
    (entry) =>
      isMain(entry) &&
      !arrows.has(entry.cell) &&
      (isValue(entry) ||
        (entry.figure.role === 'ratio' && !entry.derived) ||
        (entry.derived && entry.cross.side !== null && entry.own.derived)),
  );
  for (const [axis, across] of [
    ['column', 'row'],
    ['row', 'column'],
  ] as const) {
    const lines = groupBy(free, ({ figure }) => figure[axis]);
    const named = pairsAlong(sheet, lines, axis, hint);
    const pairs = hint.baseline === undefined ? confirmedPairs(sheet, entries, axis, named) : named;
    for (const [before, after] of pairs) {
      const [befores = [], afters = []] = [lines.get(before), lines.get(after)];
      linkLines(befores, afters, across);
      dropSideWords(befores, afters);
    }
    if (pairs.length > 0) break;
  }
  // A column of afters that is yet to be filled in leaves befores all the same.
  const filled = new Set(entries.map(({ figure }) => figure.column));
  if (sheet.headers.some(({ side }, column) => side === 'after' && column > 0 && !filled.has(column)))
    for (const { figure } of entries) if (sheet.headers[figure.column]?.side === 'before') figure.side ??= 'before';
  if (spreads.size > 0) shareSides(entries, spreads);
}
