/**
 * Two changes in one row are often one change told twice: cycles and time, or cycles and utilization. Where the other
 * rows show that, a row in which they differ has a wrong digit, though it states no ratio.
 */
import type { Mismatch } from '../../model/messages/check.ts';
import { pairsOf } from '../../model/pairs.ts';
import { formatQuantity } from '../../quantity/format.ts';
import { convert } from '../../quantity/units.ts';
import { groupBy } from '../../model/group.ts';
import type { CellObservation, Table } from '../../model/table.ts';
import { isExact, slackOf } from './formulas.ts';

interface Change {
  before: CellObservation;
  after: CellObservation;
  /** The logarithm of after over before, and how far rounding may have moved it. */
  size: number;
  slack: number;
}

interface Comparison {
  row: number;
  changes: [Change, Change];
  /** How far apart the two are, in units of what rounding allows. */
  apart: number;
  /** How many digits an agreement pins down. */
  evidence: number;
}

/** Only so many of a table's changes are compared, each with each. */
const MOST_CHANGES = 6;
/** Medians of two metrics agree only roughly, so a row must miss by clearly more than rounding. */
const CLEAR_MISS = 2;
const PATTERN = { rows: 3, evidence: 3 };
/** Cycles and time are tied by the clock, so there one row of many digits shows the pattern. */
const CLOCK_PATTERN = { rows: 1, evidence: 3.5 };

export function findMismatches(table: Table): (Mismatch & { line: number })[] {
  const lineOf = ({ after }: Change): string => `${after.column} ${after.measure}`;
  const columns = [...groupBy(changesOf(table), lineOf).values()]
    .map((changes) => new Map(changes.map((change) => [change.after.row, change])))
    .filter((changes) => changes.size > 1)
    .slice(0, MOST_CHANGES);
  return columns.flatMap((one, index) =>
    columns.slice(index + 1).flatMap((other) => [1, -1].flatMap((way) => oddOneOut(compare(one, other, way), table))),
  );
}

const changesOf = (table: Table): Change[] =>
  pairsOf(table).flatMap(({ before, after }) => {
    if (before.row !== after.row || ![before, after].every((one) => one.value > 0 && isExact(one))) return [];
    const scale = convert(1, after.unit, before.unit) ?? 1;
    const slack = slackOf(before) / before.value + slackOf(after) / after.value;
    return [{ before, after, size: Math.log((after.value * scale) / before.value), slack }];
  });

/** `way` is -1 where one rises as the other falls. */
function compare(one: Map<number, Change>, other: Map<number, Change>, way: number): Comparison[] {
  return [...one].flatMap(([row, a]): Comparison[] => {
    const b = other.get(row);
    if (!b) return [];
    const slack = a.slack + b.slack;
    const evidence = Math.max(0, Math.log10(Math.abs(a.size) / (slack * 2)));
    return [{ row, changes: [a, b], apart: Math.abs(a.size - b.size * way) / slack, evidence }];
  });
}

function oddOneOut(rows: Comparison[], table: Table): (Mismatch & { line: number })[] {
  const [odd, ...more] = rows.filter(({ apart }) => apart > 1);
  if (!odd || more.length > 0 || odd.apart < CLEAR_MISS) return [];
  const agreeing = rows.filter((row) => row !== odd && row.evidence > 0);
  const metrics = odd.changes.map(({ after }) => after.metric);
  const needed = metrics.includes('cycles') && metrics.includes('time') ? CLOCK_PATTERN : PATTERN;
  const evidence = agreeing.reduce((sum, row) => sum + row.evidence, 0);
  if (agreeing.length < needed.rows || evidence < needed.evidence) return [];
  const changes = odd.changes.map(({ before, after }) => `${formatQuantity(before)} → ${formatQuantity(after)}`);
  return [{ line: table.rows[odd.row]?.line ?? table.line, changes, agreeing: agreeing.length }];
}
