import { judgeChange } from '../../model/change.ts';
import { sessionAt, type Result, type Session } from '../../model/note.ts';
import type { Outcome } from '../../model/outcome.ts';
import { nameOf, pairsOf, quantityOf, type Pair } from '../../model/pairs.ts';
import type { DecimalMark, Quantity } from '../../quantity/quantity.ts';
import type { Table } from '../../model/table.ts';
import { contradicts, HEADLINE_METRICS } from './fitness.ts';
import { statedResult } from './stated.ts';

interface Candidate extends Pair {
  table: Table;
  tableIndex: number;
  /** How many tables of numbers stand above it in its session. */
  place: number;
}

/** A change that first appears further down is a detail. */
const LEADING_TABLES = 2;

const inOneRow = ([first, ...rest]: Candidate[]): boolean =>
  rest.every(({ table, after }) => table === first?.table && after.row === first.after.row);

/** A first case may stand for the others when none moved this many times as far, or as little. */
const MOST_UNLIKE = 2.5;
const LEAST_CHANGE = 0.03;
/** A longer label describes an experiment of its own, and not one more case of the same. */
const LONGEST_CASE = 32;

/** The size of a clear change, above zero for a gain. It is a logarithm, so that half the time equals twice the rate. */
function gainOf({ before, after, table }: Candidate): number {
  const { relative, verdict } = judgeChange(before, after, {
    better: after.better,
    noise: table.noise?.value ?? LEAST_CHANGE,
  });
  const sign = verdict === 'better' ? 1 : verdict === 'worse' ? -1 : 0;
  return sign * Math.abs(Math.log1p(relative ?? 0));
}

function firstOfAlike(all: Candidate[]): Candidate[] {
  const leading = all.filter(({ place, after }) => place === 0 && HEADLINE_METRICS.includes(after.metric));
  const [first] = leading;
  const gain = first ? gainOf(first) : 0;
  const isAlike = (other: Candidate): boolean => {
    const times = gainOf(other) / gain;
    return times <= MOST_UNLIKE && times >= 1 / MOST_UNLIKE;
  };
  const areCases = leading.every(({ table, after }) => (table.rows[after.row]?.label.length ?? 0) <= LONGEST_CASE);
  return first && leading.length > 1 && areCases && leading.every(isAlike) ? [first] : [];
}

/** Each rule narrows a session's changes. The first to leave just one has found the headline. */
const RULES: { name: string; narrow(all: Candidate[]): Candidate[] }[] = [
  { name: 'the only change', narrow: (all) => all },
  {
    name: 'one change, given in several units',
    narrow: (all) =>
      inOneRow(all) && all.every(({ after }) => after.column === all[0]?.after.column) ? all.slice(0, 1) : [],
  },
  {
    name: 'the total of the only table',
    narrow: (all) =>
      all.filter(
        ({ table, after }) =>
          table === all[0]?.table && table === all.at(-1)?.table && table.rows[after.row]?.role === 'total',
      ),
  },
  { name: 'the first of changes that all tell the same story', narrow: firstOfAlike },
];

function headlineOf(all: Candidate[], outcome: Outcome): Result[] {
  const [found] = RULES.map((rule) => rule.narrow(all)).find((left) => left.length === 1) ?? [];
  if (!found || found.place >= LEADING_TABLES) return [];
  const { table, before, after } = found;
  // `120 → 480` in the first column is the span that the row is about.
  if (after.column === 0 && table.columns.length > 1) return [];
  if (after.unit === null || !HEADLINE_METRICS.includes(after.metric) || after.better === null) return [];
  if (contradicts(before, after, after.better, outcome)) return [];
  return [
    {
      name: nameOf(table, found),
      before: quantityOf(before),
      value: quantityOf(after),
      better: after.better,
      line: table.rows[after.row]?.line ?? table.line,
      track: null,
      cell: { table: found.tableIndex, measurement: found.index },
      retracted: false,
    },
  ];
}

const isSame = (cell: Quantity, stated: Quantity | null): boolean =>
  cell.unit === stated?.unit && Math.abs(cell.value - stated.value) <= stated.resolution;

/** At most one result a session. Choosing among changes that differ would be inventing a summary. */
export function clearResults(tables: Table[], sessions: Session[], decimal: DecimalMark, outcome: Outcome): Result[] {
  const bySession = new Map<number, Candidate[]>();
  const seen = new Map<number, number>();
  tables.forEach((table, tableIndex) => {
    if (table.observations.length === 0) return;
    const session = sessionAt({ sessions }, table.line);
    const found = bySession.get(session) ?? [];
    const place = seen.get(session) ?? 0;
    seen.set(session, place + 1);
    for (const pair of pairsOf(table)) found.push({ ...pair, table, tableIndex, place });
    bySession.set(session, found);
  });
  return sessions.flatMap((session, index) => {
    const verdict = sessions.length > 1 ? (session.outcome?.value ?? 'unknown') : outcome;
    const changes = bySession.get(index) ?? [];
    const stated = statedResult(session, decimal, verdict);
    if (!stated) return headlineOf(changes, verdict);
    // A table that repeats the author's figures gives them a name, a noise band and a chart.
    const repeats = changes.filter(({ before, after }) => isSame(before, stated.before) && isSame(after, stated.value));
    return headlineOf(repeats.slice(0, 1), verdict)[0] ?? stated;
  });
}
