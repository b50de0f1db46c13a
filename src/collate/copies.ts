/** Runs of figures that repeat an earlier session's digit for digit. */
import type { Metric } from '../model/dataset.ts';
import { groupBy } from '../model/group.ts';
import type { Copy } from '../model/notebook.ts';
import type { CellObservation, Table } from '../model/table.ts';
import { significantDigits } from '../model/track.ts';
import { withFragment } from '../model/url.ts';
import { sessionAt } from '../model/note.ts';
import { leadOf, refOf, type Sitting } from './sessions/sitting.ts';

/** These vary from run to run. Cycles and sizes may well come out the same when they are measured again. */
const VARYING = new Set<Metric>(['time', 'throughput', 'bandwidth']);

/** A run this long, with this many digits in all, does not recur by chance. */
const SHORTEST = 3;
const DIGITS = 12;

/** A figure that many tables hold is looked for in the first few. */
const MOST_HOLDERS = 4;

/** One column or one row of a table. */
interface Strip {
  sitting: Sitting;
  table: Table;
  keys: Set<string>;
}

const keyOf = ({ value, resolution, metric }: CellObservation): string => `${metric} ${value} ${resolution}`;

/** The columns, then the rows, each as indexes of observations. */
function stripsOf({ observations }: Table): number[][] {
  const at = (index: number): CellObservation => observations[index] as CellObservation;
  const counted = [...observations.keys()].filter((index) => {
    const { metric, role, status } = at(index);
    return VARYING.has(metric) && role === 'value' && status === 'measured';
  });
  return [
    ...groupBy(counted, (index) => `${at(index).column} ${at(index).measure} ${at(index).side}`).values(),
    ...groupBy(counted, (index) => at(index).row).values(),
  ].filter(({ length }) => length >= SHORTEST);
}

/** Takes the sessions oldest first. */
export function findCopies(ordered: Sitting[]): void {
  const holders = new Map<string, Strip[]>();
  const tablesOf = new Map<Sitting['note'], Map<number, [number, Table][]>>();
  for (const sitting of ordered) {
    const { note, session } = sitting;
    if (note.kind.value === 'document') continue;
    const tables = tablesOf.get(note) ?? groupBy([...note.tables.entries()], ([, { line }]) => sessionAt(note, line));
    tablesOf.set(note, tables);
    for (const [index, table] of tables.get(sessionAt(note, session.line)) ?? []) {
      // Several sessions may name one data file, which says nothing of who measured it.
      if (table.observations[0]?.source.kind === 'data') continue;
      const copied = new Set<number>();
      const strips = stripsOf(table);
      for (const strip of strips) {
        const fresh = strip.filter((one) => !copied.has(one));
        const copy = copyIn(fresh, table, sitting, holders);
        if (!copy) continue;
        note.copies.push({ table: index, ...copy });
        for (const one of copy.observations) copied.add(one);
      }
      for (const strip of strips) {
        const keys = new Set(
          strip.flatMap((one) => (copied.has(one) ? [] : keyOf(table.observations[one] as CellObservation))),
        );
        const held = { sitting, table, keys };
        for (const key of keys) {
          const known = holders.get(key) ?? [];
          if (known.length < MOST_HOLDERS) holders.set(key, [...known, held]);
        }
      }
    }
  }
}

function copyIn(
  strip: number[],
  table: Table,
  sitting: Sitting,
  holders: Map<string, Strip[]>,
): Omit<Copy, 'table'> | null {
  const at = (index: number): CellObservation => table.observations[index] as CellObservation;
  const shared = groupBy(
    strip.flatMap((index) => (holders.get(keyOf(at(index))) ?? []).map((holder) => ({ index, holder }))),
    ({ holder }) => holder,
  );
  for (const [holder, found] of [...shared].toSorted(([, a], [, b]) => b.length - a.length)) {
    const observations = found.map(({ index }) => index);
    const distinct = [...new Map(observations.map((index) => [at(index).value, at(index)])).values()];
    const digits = distinct.reduce((sum, figure) => sum + significantDigits(figure), 0);
    // Among many figures, a few meet by chance.
    const isRun =
      distinct.length >= SHORTEST && digits >= DIGITS && 2 * found.length > Math.min(strip.length, holder.keys.size);
    if (!isRun || leadOf(holder.sitting) === leadOf(sitting)) continue;
    const url = withFragment(holder.sitting.note.url, holder.table.anchor);
    return { observations, from: { ...refOf(holder.sitting), url } };
  }
  return null;
}
