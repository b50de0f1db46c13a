import { judgeChange } from '../../model/change.ts';
import { sessionAt, type Result, type Session } from '../../model/note.ts';
import type { Outcome } from '../../model/outcome.ts';
import { nameOf, pairsOf, quantityOf, type Pair } from '../../model/pairs.ts';
import type { Metric, Table } from '../../model/table.ts';

interface Candidate extends Pair {
  table: Table;
  tableIndex: number;
  /** How many tables of numbers stand above it in its session. */
  place: number;
}

/** A count of tests or a ratio that went from one value to another is no session's result. */
const HEADLINE_METRICS: Metric[] = [
  'cycles',
  'utilization',
  'time',
  'throughput',
  'bandwidth',
  'memory',
  'power',
  'frequency',
];

/** A change that first appears further down is a detail. */
const LEADING_TABLES = 2;

const inOneRow = ([first, ...rest]: Candidate[]): boolean =>
  rest.every(({ table, after }) => table === first?.table && after.row === first.after.row);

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
];

/** A figure that goes against the author's verdict is a side effect, and not the session's point. */
function contradicts({ before, after }: Candidate, outcome: Outcome): boolean {
  const { verdict } = judgeChange(before, after, { better: after.better });
  return (outcome === 'improved' && verdict !== 'better') || (outcome === 'regressed' && verdict !== 'worse');
}

function headlineOf(all: Candidate[], outcome: Outcome): Result[] {
  const [found] = RULES.map((rule) => rule.narrow(all)).find((left) => left.length === 1) ?? [];
  if (!found || found.place >= LEADING_TABLES) return [];
  const { table, before, after } = found;
  // `120 → 480` in the first column is the span that the row is about.
  if (after.column === 0 && table.columns.length > 1) return [];
  if (after.unit === null || !HEADLINE_METRICS.includes(after.metric) || contradicts(found, outcome)) return [];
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

/** At most one result a session. Choosing among several changes would be inventing a summary. */
export function clearResults(tables: Table[], sessions: Session[], outcome: Outcome): Result[] {
  const bySession = new Map<number, Candidate[]>();
  const seen = new Map<number, number>();
  tables.forEach((table, tableIndex) => {
    if (table.measurements.length === 0) return;
    const session = sessionAt({ sessions }, table.line);
    const found = bySession.get(session) ?? [];
    const place = seen.get(session) ?? 0;
    seen.set(session, place + 1);
    for (const pair of pairsOf(table)) found.push({ ...pair, table, tableIndex, place });
    bySession.set(session, found);
  });
  return [...bySession].flatMap(([session, found]) =>
    headlineOf(found, sessions.length > 1 ? (sessions[session]?.outcome?.value ?? 'unknown') : outcome),
  );
}
