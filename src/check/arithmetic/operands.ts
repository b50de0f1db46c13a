/** Where in a table the operands of a derived figure may lie. */
import type { Observation, Table } from '../../model/table.ts';

/** The measurements at one place in the cells of a column, by row. Read across, it is those of a row, by column. */
export type Series = Map<number, Observation>;

export interface Pairing {
  /** `declared`: the table itself calls the two a before and an after. `beside`: they are two values of one row. */
  kind: 'declared' | 'beside' | 'other';
  at(position: number): [Observation, Observation] | null;
}

export type Way = 'down' | 'across';

/** Operands are sought among this many series, nearest first, so that a wide table costs no more a cell. */
const NEAREST = 14;

const lineOf = (measurement: Observation, way: Way): number => (way === 'down' ? measurement.column : measurement.row);

/** In the table's order. */
export function seriesOf({ observations }: Table, way: Way): Series[] {
  const all = new Map<string, { order: number; series: Series }>();
  let place = 0;
  observations.forEach((measurement, index) => {
    const previous = observations[index - 1];
    place = previous?.row === measurement.row && previous.column === measurement.column ? place + 1 : 0;
    const key = `${lineOf(measurement, way)}:${place}`;
    const entry = all.get(key) ?? { order: lineOf(measurement, way) + place / (place + 1), series: new Map() };
    all.set(key, entry);
    entry.series.set(way === 'down' ? measurement.row : measurement.column, measurement);
  });
  return [...all.values()].toSorted((a, b) => a.order - b.order).map(({ series }) => series);
}

/** The series that may hold the operands of the one at `index`. */
export function neighboursOf(all: Series[], index: number): Series[] {
  const start = Math.max(0, Math.min(index - NEAREST + 4, all.length - NEAREST - 1));
  return all.slice(start, start + NEAREST + 1).filter((series) => series !== all[index]);
}

const isOperand = (value?: Observation): value is Observation =>
  value !== undefined && value.role !== 'delta' && value.role !== 'spread';

const pair = (a?: Observation, b?: Observation): [Observation, Observation] | null =>
  isOperand(a) && isOperand(b) && a !== b ? [a, b] : null;

/** Two values beside the figure. */
export function pairingsBeside(neighbours: Series[], { observations }: Table): Pairing[] {
  const isBefore = (a: Observation | undefined, b: Observation): boolean =>
    b.before !== null && observations[b.before] === a;
  const follows = (one: Series, other: Series): boolean =>
    [...other].slice(0, 5).some(([at, b]) => isBefore(one.get(at), b));
  const holdsValues = (series: Series): boolean => series.values().next().value?.role === 'value';
  function kindOf(one: Series, other: Series): Pairing['kind'] {
    if (follows(one, other) || follows(other, one)) return 'declared';
    return holdsValues(one) && holdsValues(other) ? 'beside' : 'other';
  }
  return neighbours.flatMap((one, index) =>
    neighbours.slice(index + 1).map((other) => ({
      kind: kindOf(one, other),
      at: (position: number) => pair(one.get(position), other.get(position)),
    })),
  );
}

/** A baseline is given no figure, or one that says "the same". */
export const isNeutral = (stated: Observation | undefined): boolean =>
  !stated || stated.value === 0 || stated.value === (stated.unit === '%' ? 100 : 1);

/** A value beside the figure, and another of its series: the first, the last, the one before, or its group's baseline. */
export function pairingsAlong(neighbours: Series[], stated: Series): Pairing[] {
  return neighbours.flatMap((series) => {
    const positions = [...series.keys()];
    const carry = (order: number[], isReference: (position: number) => boolean): Map<number, number> => {
      const references = new Map<number, number>();
      let last = -1;
      for (const position of order) {
        references.set(position, last);
        if (isReference(position)) last = position;
      }
      return references;
    };
    const isBaseline = (position: number): boolean => isNeutral(stated.get(position));
    const references = [
      carry(positions, isBaseline),
      carry(positions.toReversed(), isBaseline),
      carry(positions, () => true),
      carry(positions, (position) => position === positions[0]),
      carry(positions.toReversed(), (position) => position === positions.at(-1)),
    ];
    return references.map((reference): Pairing => ({
      kind: 'other',
      at: (position: number) => pair(series.get(reference.get(position) ?? -1), series.get(position)),
    }));
  });
}
