/** A table of attempts: a baseline in its first row, and below it each idea with its figure and its verdict. */
import { tablesOf } from '../../model/document.ts';
import { groupBy } from '../../model/group.ts';
import type { CellObservation, Table } from '../../model/table.ts';
import { FEWEST } from './bridges.ts';
import type { Run } from './chains.ts';
import { cellOrigin, factsOfRow, onlyOne } from './point.ts';
import { stepOf, type Step } from './steps.ts';

/** Takes the first step that was read from a table, and follows its column. */
function logOf(table: Table, { origin: { note, cell }, after, before, name, rank }: Step): Run[] {
  const inColumn = ({ column, measure }: CellObservation): boolean =>
    column === cell?.column && measure === (after as CellObservation).measure;
  const figures = table.observations.flatMap((found, index) => (inColumn(found) ? { found, index } : []));
  const rows = new Set(figures.map(({ found }) => found.row));
  const block = tablesOf(note.document)[cell?.table ?? -1];
  if (!cell || !block || figures[0]?.found !== before || rows.size < figures.length) return [];
  const steps = figures.flatMap(({ found, index }, at): Step[] => {
    const { verdict, line = 1 } = table.rows[found.row] ?? {};
    // A row with no verdict may be a rival, a total or an idea that was never settled.
    if (at > 0 && verdict !== 'kept' && verdict !== 'discarded') return [];
    const step = stepOf(cellOrigin(note, cell.table, found), index, null, name);
    const entry = factsOfRow(table, block, found.row);
    const work: Step['work'] = { subject: entry.title, anchor: null, extent: [line, line] };
    return step
      ? [{ ...step, entry, work, rank: rank + at / figures.length, discarded: at > 0 && step.discarded }]
      : [];
  });
  const machines = new Set(steps.map((step) => onlyOne(step.machines)));
  const hasGain = steps.slice(1).some(({ discarded }) => !discarded);
  return steps.length > FEWEST && hasGain && machines.size === 1 ? [{ steps, machine: [...machines][0] ?? null }] : [];
}

/** Takes the changes in order. A table's other columns mostly restate its first. */
export function findLogs(changes: Step[]): Run[] {
  const tableOf = ({ origin: { note, cell } }: Step): Table | undefined => note.tables[cell?.table ?? -1];
  return [...groupBy(changes, tableOf)].flatMap(([table, [first]]) =>
    first?.better && table?.rows.some(({ verdict }) => verdict === 'kept') ? logOf(table, first) : [],
  );
}
