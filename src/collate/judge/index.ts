/** Stores a verdict on each comparison and result of a note. It runs once, after corrections, and all else reads it. */
import type { Change } from '../../model/change.ts';
import type { Comparison, Dataset, Direction, Metric } from '../../model/dataset.ts';
import { machineSettings } from '../../model/machine.ts';
import { sessionAt, type Decision, type Note, type Result, type Stance } from '../../model/note.ts';
import { comparisonAt, storedChange } from '../../model/pairs.ts';
import type { Config } from '../../model/schema/config.ts';
import { compareQuantities } from '../../quantity/change.ts';
import type { Quantity } from '../../quantity/quantity.ts';
import { dimensionOf } from '../../quantity/units.ts';
import { evidenceOf, type Figure, type Setting } from './evidence.ts';
import { judge } from './rules.ts';

/** By line: the stance of the innermost attempt that holds it. */
function stancesAt({ decisions }: Note, lines: number[]): Map<number, Stance | null | undefined> {
  const waiting = decisions
    .filter(({ stance }) => stance !== null)
    .toSorted(({ extent: a }, { extent: b }) => b[0] - a[0] || a[1] - b[1]);
  const open: Decision[] = [];
  return new Map(
    [...new Set(lines)]
      .toSorted((a, b) => a - b)
      .map((line) => {
        while ((waiting.at(-1)?.extent[0] ?? Infinity) <= line) open.push(waiting.pop() as Decision);
        while ((open.at(-1)?.extent[1] ?? Infinity) < line) open.pop();
        return [line, open.at(-1)?.stance];
      }),
  );
}

/** What the author says of the session and the attempt that a line stands in. */
function settingsOf(note: Note, config: Config): (line: number) => Setting {
  const lines = [...note.tables, note.prose].flatMap(({ observations }) =>
    observations.map(({ source }) => source.line),
  );
  const stances = stancesAt(note, [...lines, ...[...note.tables, ...note.results].map(({ line }) => line)]);
  return (at) => {
    const { outcome, machines } = note.sessions[sessionAt(note, at)] ?? note;
    const { noise } = machineSettings(config.machines, machines.length === 1 ? (machines[0]?.value ?? null) : null);
    return {
      outcome: (outcome ?? note.outcome)?.value ?? 'unknown',
      isDiscarded: stances.get(at) === 'discarded',
      noise: noise === null ? null : { value: noise, source: 'config' },
    };
  };
}

function judgeDataset<Judged extends Dataset<Figure>>(
  dataset: Judged,
  settingAt: (line: number) => Setting,
  declared?: Map<number, Direction>,
): Judged {
  if (dataset.comparisons.length === 0) return dataset;
  const verdicts = evidenceOf(dataset, settingAt, declared).map(judge);
  return {
    ...dataset,
    comparisons: dataset.comparisons.map((one, index) => ({ ...one, verdict: verdicts[index] ?? null })),
  };
}

/** Two figures of a session are one comparison, wherever they are written. So is a ratio or delta, of either sign. */
const keyOf = (note: Note, line: number, before: Quantity | null | undefined, after: Quantity): string =>
  `${sessionAt(note, line)} ${before?.value} ${before ? after.value : Math.abs(after.value)} ${after.unit}`;

function keysOf(note: Note, { observations }: Dataset, { base, subject, stated }: Comparison): string[] {
  const [after, ratio] = [observations[subject], observations[stated ?? -1]];
  if (!after) return [];
  const own = keyOf(note, after.source.line, observations[base ?? -1], after);
  return ratio ? [own, keyOf(note, after.source.line, null, ratio)] : [own];
}

/** The first comparison under each key. */
function byFigures(note: Note, datasets: Dataset[]): Map<string, Comparison> {
  const entries = datasets.flatMap((dataset) =>
    dataset.comparisons.flatMap((one) => keysOf(note, dataset, one).map((key) => [key, one] as const)),
  );
  return new Map(entries.toReversed());
}

/** A sentence that repeats a table has the table's verdict. One figure may match by chance, so it only passes on a doubt. */
function followTables(note: Note, prose: Dataset): Dataset {
  const known = byFigures(note, note.tables);
  const comparisons = prose.comparisons.map((one) => {
    const verdict = known.get(keysOf(note, prose, one)[0] ?? '')?.verdict;
    if (!verdict || verdict.rule === 'no-direction' || one.verdict?.rule === 'void') return one;
    return one.base !== null || verdict.value === 'unknown' || verdict.value === 'noise' ? { ...one, verdict } : one;
  });
  return { ...prose, comparisons };
}

function metricOfUnit(unit: string | null): Metric {
  if (unit === '%') return 'percentage';
  return unit === 'cycles' ? 'cycles' : dimensionOf(unit) === 'memory' ? 'memory' : 'other';
}

/** For a result whose two figures no table or sentence sets against each other. */
function judgeAlone(note: Note, result: Result, before: Quantity, { outcome, noise, isDiscarded }: Setting): Change {
  const table = note.tables[result.cell?.table ?? -1];
  const difference = compareQuantities(before, result.value);
  const { value, rule } = judge({
    kind: 'change',
    doubts: table?.caveat ? ['caveat'] : isDiscarded ? ['discarded'] : [],
    difference,
    size: Math.abs(difference?.relative ?? Infinity),
    better: result.better,
    metric: metricOfUnit(before.unit),
    noise: table?.noise ?? noise ?? note.prose.noise,
    outcome,
    isVoid: result.retracted || result.beforeRetracted,
  });
  return { relative: rule === 'void' ? null : (difference?.relative ?? null), verdict: value, rule };
}

/** The comparison that a result was read from: that of its before and value, or the one that its ratio states. */
function comparisonOf(note: Note, { cell, sentence, before }: Result): Comparison | undefined {
  const [dataset, index] = cell ? [note.tables[cell.table], cell.measurement] : [note.prose, sentence];
  const found = dataset && index !== undefined ? comparisonAt(dataset, index) : undefined;
  const base = found?.subject === index ? dataset?.observations[found?.base ?? -1] : undefined;
  const isSame = base && before ? compareQuantities(base, before)?.sign === 0 : !base && !before;
  return isSame ? found : undefined;
}

export function judgeNote(note: Note, config: Config): void {
  const settingAt = settingsOf(note, config);
  const declared = note.tables.map(() => new Map<number, Direction>());
  for (const { cell, better, track } of note.results)
    if (cell && better && track !== null) declared[cell.table]?.set(cell.measurement, better);
  // A table has been given the noise of its own machine, and the rows of a data file have that file's lines.
  note.tables = note.tables.map((table, index) => {
    const isInNote = table.observations[0]?.source.kind !== 'data';
    return judgeDataset(
      table,
      (line) => ({ ...settingAt(isInNote ? line : table.line), noise: null }),
      declared[index],
    );
  });
  note.prose = followTables(note, judgeDataset(note.prose, settingAt));

  const known = byFigures(note, [...note.tables, note.prose]);
  const judged = (result: Result): Result => {
    const { before, value, line, better } = result;
    const twin = before && known.get(keyOf(note, line, before, value));
    const comparison = comparisonOf(note, result) ?? (better && twin?.verdict?.rule === 'no-direction' ? null : twin);
    if (comparison) return { ...result, change: { ...storedChange(comparison), ...(!before && { relative: null }) } };
    return before ? { ...result, change: judgeAlone(note, result, before, settingAt(line)) } : result;
  };
  note.results = note.results.map(judged);
  note.decisions = note.decisions.map((one) => (one.result ? { ...one, result: judged(one.result) } : one));
}
