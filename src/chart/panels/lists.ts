/** Cells that hold several numbers of one kind: named parts, repeated runs, or something that cannot be told. */
import type { Observation, Row, Table } from '../../model/table.ts';

/** Runs of one case lie within this factor of one another. */
const RUN_SPREAD = 2;
/** Two numbers are as often two cases as two runs, so they must lie closer. */
const PAIR_SPREAD = 1.1;

const partsOf = (text: string): string[] => text.split('/').map((part) => part.trim());

/** From the sides of `a → b`, from the reader's names, or from a header or label cell of as many parts. */
export function namesOf(kin: Observation[], row: Row, { columns, layout, rows }: Table): string[] | null {
  const [first, second] = kin;
  const header = columns[first?.column ?? 0]?.header ?? '';
  if (kin.length === 2 && first?.side && second?.side && first.side !== second.side) return [first.side, second.side];
  // Over single values too, `cost/run` is one name.
  const texts = rows.map(({ cells }) => cells[first?.column ?? 0] ?? '').filter((text) => /\d/.test(text));
  const areMostSingle = texts.filter((text) => text.includes('/')).length * 2 <= texts.length;
  if (layout === 'metric-per-column' && header.includes('/') && areMostSingle) return null;
  const names = kin.map(({ name }) => name);
  if (new Set(names.filter(Boolean)).size === kin.length) return names;

  const labelled = columns.findIndex(
    ({ role }, column) =>
      (role === 'label' ? kin.length > 2 : role !== 'measure') && row.cells[column]?.split(' / ').length === kin.length,
  );
  if (labelled >= 0 && row.cells[first?.column ?? 0]?.includes('/'))
    return partsOf(row.cells[labelled] ?? '').map((part) => `${header}, ${columns[labelled]?.header} ${part}`);
  // With a metric in each row, a header such as `R8/S4` names a case, and not the parts of its cells.
  if (layout === 'metric-per-row') return null;
  const isRate = first?.unit?.includes('/') && header.includes(first.unit);
  return !isRate && partsOf(header).length === kin.length && partsOf(header).every(Boolean) ? partsOf(header) : null;
}

/** After `read 4.1, write 4.4`, the next cell's `5.0, 5.3` is two cases too, and no pair of runs. */
export function followsNamedParts(kin: Observation[], { cells }: Row): boolean {
  const column = kin[0]?.column ?? 0;
  const parts = column > 1 ? (cells[column - 1] ?? '').split(/[,;] /) : [];
  return parts.length === kin.length && parts.every((part) => /^\p{L}+ [×~]?\d+\.\d/u.test(part));
}

/** Runs, as their median and their range. */
export function summaryOf(kin: Observation[], cell: string): Observation | null {
  // In `836, 866, then 1,152` the list is not all that was measured.
  const last = kin.at(-1)?.text ?? '';
  const end = cell.lastIndexOf(last);
  if (end >= 0 && /^[^(]*\d/.test(cell.slice(end + last.length))) return null;
  // `220 / 232` is a part of a whole as often as two runs.
  const areWhole = kin.every(({ resolution, unitSource }) => resolution === 1 && unitSource !== 'cell');
  if (kin.length === 2 && areWhole && cell.includes('/')) return null;
  const sorted = kin.toSorted((a, b) => a.value - b.value);
  const [least, most] = [sorted[0], sorted.at(-1)];
  if (!least || !most || most.value > least.value * (kin.length > 2 ? RUN_SPREAD : PAIR_SPREAD)) return null;
  if (kin.some((run) => run.unit !== least.unit || run.side !== least.side || run.void !== least.void || run.bound))
    return null;
  const middle = (sorted.length - 1) / 2;
  const value = ((sorted[Math.floor(middle)]?.value ?? 0) + (sorted[Math.ceil(middle)]?.value ?? 0)) / 2;
  const text = least.value === most.value ? least.text : `${least.text}–${most.text}`;
  return { ...(kin[0] ?? least), value, text, range: [least.value, most.value] };
}
