/** Stores a verdict on each comparison and result of a note. It runs once, after corrections, and all else reads it. */
import type { Change } from '../../model/change.ts';
import type { Dataset, Direction, Metric } from '../../model/dataset.ts';
import { machineSettings } from '../../model/machine.ts';
import { sessionAt, type Note, type Result } from '../../model/note.ts';
import type { Outcome } from '../../model/outcome.ts';
import { comparisonAt, storedChange } from '../../model/pairs.ts';
import type { Config } from '../../model/schema/config.ts';
import { compareQuantities } from '../../quantity/change.ts';
import type { Quantity } from '../../quantity/quantity.ts';
import { dimensionOf } from '../../quantity/units.ts';
import { evidenceOf, type Figure } from './evidence.ts';
import { judge } from './rules.ts';

const outcomeAt = (note: Note, line: number): Outcome =>
  [note.sessions[sessionAt(note, line)]?.outcome?.value, note.outcome?.value].find(
    (outcome) => outcome && outcome !== 'unknown',
  ) ?? 'unknown';

function judgeDataset<Judged extends Dataset<Figure>>(
  dataset: Judged,
  note: Note,
  declared = new Map<number, Direction>(),
): Judged {
  if (dataset.comparisons.length === 0) return dataset;
  const verdicts = evidenceOf(dataset, { outcomeAt: (line) => outcomeAt(note, line), declared }).map(judge);
  return {
    ...dataset,
    comparisons: dataset.comparisons.map((one, index) => ({ ...one, verdict: verdicts[index] ?? null })),
  };
}

const keyOf = (note: Note, line: number, before: Quantity, after: Quantity): string =>
  `${sessionAt(note, line)} ${before.value} ${after.value} ${after.unit}`;

/** A result that repeats two figures of its session is the same comparison, wherever it is written. */
function changesByFigures(note: Note, datasets: Dataset[]): Map<string, Change> {
  const changes = new Map<string, Change>();
  for (const { comparisons, observations } of datasets) {
    for (const comparison of comparisons) {
      const [base, subject] = [observations[comparison.base ?? -1], observations[comparison.subject]];
      const key = base && subject && keyOf(note, subject.source.line, base, subject);
      if (key && !changes.has(key)) changes.set(key, storedChange(comparison));
    }
  }
  return changes;
}

function metricOfUnit(unit: string | null): Metric {
  if (unit === '%') return 'percentage';
  return unit === 'cycles' ? 'cycles' : dimensionOf(unit) === 'memory' ? 'memory' : 'other';
}

/** For a result whose two figures no table or sentence sets against each other. */
function judgeResult(note: Note, result: Result, before: Quantity, config: Config): Change {
  const table = note.tables[result.cell?.table ?? -1];
  const { machines } = note.sessions[sessionAt(note, result.line)] ?? note;
  const { noise } = machineSettings(config.machines, machines.length === 1 ? (machines[0]?.value ?? null) : null);
  const difference = compareQuantities(before, result.value);
  const { value, rule } = judge({
    kind: 'change',
    doubts: table?.caveat ? ['caveat'] : [],
    difference,
    size: Math.abs(difference?.relative ?? Infinity),
    better: result.better,
    metric: metricOfUnit(before.unit),
    noise: table?.noise ?? (noise === null ? null : { value: noise, source: 'config' }),
    outcome: outcomeAt(note, result.line),
    isVoid: result.retracted || result.beforeRetracted,
  });
  return { relative: rule === 'void' ? null : (difference?.relative ?? null), verdict: value, rule };
}

export function judgeNote(note: Note, config: Config): void {
  const declared = note.tables.map(() => new Map<number, Direction>());
  for (const { cell, better } of note.results) if (cell && better) declared[cell.table]?.set(cell.measurement, better);
  note.tables = note.tables.map((table, index) => judgeDataset(table, note, declared[index]));

  const known = changesByFigures(note, note.tables);
  note.results = note.results.map((result) => {
    const { before, value, cell, line } = result;
    if (!before) return result;
    const table = note.tables[cell?.table ?? -1];
    const own = table && cell && comparisonAt(table, cell.measurement);
    const base = table?.observations[own?.base ?? -1];
    const change =
      own && base && compareQuantities(base, before)?.sign === 0
        ? storedChange(own)
        : known.get(keyOf(note, line, before, value));
    return { ...result, change: change ?? judgeResult(note, result, before, config) };
  });
}
