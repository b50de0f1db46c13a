/** A table's measures, factors and comparisons. */
import type { Comparison, Doubt, Factor, Measure } from '../../model/dataset.ts';
import type { CellObservation, Table } from '../../model/table.ts';
import { convert, dimensionOf } from '../../quantity/units.ts';

function doubtsOf(table: Table, { row }: CellObservation): Doubt[] {
  const { role, verdict } = table.rows[row] ?? {};
  return [
    ...(verdict === 'noise' || verdict === 'discarded' ? [verdict] : []),
    ...(role === 'control' ? [role] : []),
    ...(table.caveat ? (['caveat'] as const) : []),
  ];
}

function comparisonsOf(table: Table): Comparison[] {
  return table.observations.flatMap((after, subject): Comparison[] => {
    const before = table.observations[after.before ?? -1];
    if (!before || after.role !== 'value' || table.doubt) return [];
    const value = after.unit === before.unit ? after.value : convert(after.value, after.unit, before.unit);
    const change = value === null || before.value === 0 ? null : (value - before.value) / Math.abs(before.value);
    const kind = [before, after].some(({ status }) => status === 'reference') ? 'target' : 'change';
    return [
      { base: after.before, subject, kind, rule: 'side-words', change, doubts: doubtsOf(table, after), verdict: null },
    ];
  });
}

export function withDataset(table: Table): Table {
  const measures: Measure[] = [];
  const indexes = new Map<string, number>();
  const factors: Factor[] = [
    { name: table.columns[0]?.header ?? '', kind: 'case', levels: table.rows.map(({ label }) => ({ name: label })) },
    { name: '', kind: 'version', levels: [{ name: 'before' }, { name: 'after' }] },
  ];
  const observations = table.observations.map((found): CellObservation => {
    const { name, metric, role, unit, better, row, column, side } = found;
    const key = [name, role, dimensionOf(unit), better].join('\n');
    if (!indexes.has(key)) {
      indexes.set(key, measures.length);
      measures.push({
        name,
        metric,
        role,
        unit: unit === null ? null : { value: unit, rule: found.unitSource ?? 'cell' },
        better: better && { value: better, rule: 'metric' },
        restates: null,
        stress: 0,
      });
    }
    const isReference = table.rows[row]?.role === 'reference' || table.columns[column]?.reference;
    return {
      ...found,
      measure: indexes.get(key) ?? 0,
      levels: [row, side && Number(side === 'after')],
      source: { kind: 'cell', line: table.rows[row]?.line ?? table.line },
      status: found.void ? 'void' : isReference ? 'reference' : 'measured',
    };
  });
  const filled = { ...table, measures, factors, observations };
  return { ...filled, comparisons: comparisonsOf(filled) };
}
