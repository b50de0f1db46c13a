/** The metric, name and direction of each measurement. */
import { knownUnit } from '../../quantity/spellings.ts';
import { dimensionOf } from '../../quantity/units.ts';
import type { Direction, Observation, Metric } from '../../model/table.ts';
import { groupBy, isMain, isValue, type Entry } from './entries.ts';
import { namesMetric, readPhrase, type Phrase } from './phrase.ts';
import { undescribed, valueSeries, type Series } from './series.ts';
import type { Sheet } from './sheet.ts';
import { subjectOf } from './spread.ts';
import type { Surroundings } from './surroundings.ts';
import { isBare } from './units.ts';
import { MEASURED, MODELLED, SETTINGS_HEADER } from './vocabulary/columns.ts';
import { impliedDirection } from './vocabulary/directions.ts';
import { FILLED_RESOURCE, hasDirection, senseOfUnit, senseOfWords, type Sense } from './vocabulary/metrics.ts';
import { RENT, SPECIFICATION } from './vocabulary/rows.ts';
import { fold } from './vocabulary/words.ts';

const UNKNOWN: Sense = { metric: 'other', better: null };

function senseOfPercentage(words: Sense | null, folded: string, label: string): Sense {
  const isFilled =
    FILLED_RESOURCE.test(folded) || (!label.includes(' ') && FILLED_RESOURCE.test(label) && label !== 'cpu');
  if (words?.metric === 'utilization')
    return isFilled && !/bandwidth|bw|throughput/.test(folded) ? { ...words, better: null } : words;
  if (words?.metric === 'accuracy' || words?.metric === 'percentage') return words;
  const isCost = /overhead|miss|stall|waste|bubble/.test(folded);
  return { metric: 'percentage', better: isCost ? 'lower' : null };
}

/** Where the rows are metrics a header may name one for them all. Where they are cases, their names are no guide. */
function crossesNameMetrics({ layout, labels, headers, measures }: Sheet): boolean {
  const cases = measures.flatMap((column) => (headers[column]?.derived ? [] : (headers[column] ?? [])));
  // One header alone, among others that name cases, holds such a word by chance.
  if (layout === 'metric-per-row') return cases.filter(namesMetric).length * 2 > cases.length;
  // `Resource | Used` over LUT, FF and DSP.
  return !cases.some(({ unit }) => unit) && labels.every(({ sense, core }) => sense?.better && !core.includes(' '));
}

function senseOfValue(entry: Entry, crossNamesMetrics: boolean): Sense {
  const { own, cross, measurement } = entry;
  const { unit } = measurement;
  const phrase = namesMetric(own) || !crossNamesMetrics ? own : cross;
  if (unit === '%' || (unit === null && phrase.sense?.metric === 'utilization'))
    return senseOfPercentage(phrase.sense, phrase.folded, cross.core);
  const byUnit = senseOfUnit(unit);
  if (byUnit) return byUnit;
  if (unit === null || unit.includes('/')) return phrase.sense ?? UNKNOWN;
  if (phrase.sense && (phrase.sense.metric === 'count' || knownUnit(unit))) return phrase.sense;
  // `52 instr` and `0.9 IPC` name their own metric.
  const counted = senseOfWords(fold(unit));
  return counted?.metric === 'count' || counted?.metric === 'other' ? counted : { metric: 'count', better: null };
}

/** A speed-up is better high. "1.3× slower" in a column of "faster" is better low. */
function directionOfDerived({ derived, cell, aside, measurement, own }: Entry): Direction | null {
  const { role, value, text } = measurement;
  const [said, good] = /^(faster|quicker|cheaper|better|ahead)|^(?:slower|worse|behind)/.exec(cell.remark) ?? [];
  // "0.8× faster" and "+4% slower" mix two conventions, and only their operands can tell.
  if (said && (value <= (role === 'ratio' ? 1 : 0) || text.startsWith('+'))) return null;
  if (said) return good ? 'higher' : 'lower';
  if (aside || role === 'share') return null;
  // Under "improvement", `−41%` is as often a gain as a loss.
  if (derived?.better) return value < 0 ? null : derived.better;
  if (/^(?:spread|overhead|variation)\b/.test(own.core)) return 'lower';
  // "Throughput ratio" is better high and "memory ratio" low, as the subject is by custom on top.
  const ofMetric = role === 'ratio' && / ratio$|比$/.test(own.core) && own.sense?.metric !== 'count';
  return (ofMetric && own.sense?.better) || null;
}

function metricOfDerived({ role, unit }: Observation): Metric {
  if (role === 'ratio') return 'ratio';
  return unit === '%' || unit === 'pp' ? 'percentage' : (senseOfUnit(unit)?.metric ?? 'other');
}

function describeEntry(entry: Entry, crossNamesMetrics: boolean): void {
  const { measurement, own } = entry;
  if (isValue(entry)) {
    const { metric, better } = senseOfValue(entry, crossNamesMetrics);
    measurement.metric = metric;
    measurement.better = better && hasDirection(own.folded, metric) ? better : null;
  } else {
    measurement.metric = metricOfDerived(measurement);
    measurement.better = directionOfDerived(entry);
  }
  // An arrow on a row's label is about its values, and not about a ratio of them.
  if (own.stated && !entry.aside && (own.derived || !entry.derived)) measurement.better = own.stated;
}

/** `TTFT p50 / p99` over two numbers names them `TTFT p50` and `TTFT p99`. */
function nameParts(cell: Entry[]): void {
  const listed = cell.filter((entry) => isMain(entry) && entry.stage === 0).length;
  const names = cell[0]?.own.name.split(/ ?\/ ?/) ?? [];
  if (listed < 2 || names.length !== listed) return;
  const stem = names[0]?.replace(/\S*$/, '') ?? '';
  for (const entry of cell.filter(isMain)) {
    const name = names[entry.place] ?? entry.own.name;
    entry.measurement.name = entry.place > 0 && !name.includes(' ') ? stem + name : name;
    // Of `passed / failed`, only the second is better low.
    if (entry.measurement.metric === 'count' && entry.place === 0 && !readPhrase(name).sense)
      entry.measurement.better = null;
  }
}

/** `latency / throughput` over two bare numbers gives each its own metric. */
function describeParts(cell: Entry[]): void {
  const main = cell.filter((entry) => isMain(entry) && isValue(entry));
  const names = cell[0]?.own.folded.replace(/ \(.*\)$/, '').split(/ \/ |(?<=[a-z]{3})\/(?=[a-z]{4})/) ?? [];
  if (names.length < 2 || names.length !== main.filter(({ stage }) => stage === 0).length) return;
  const senses = names.map(readPhrase).map(({ unit, sense }) => senseOfUnit(unit?.unit ?? null) ?? sense);
  if (new Set(senses.flatMap((sense) => sense?.metric ?? [])).size < 2) return;
  for (const { measurement, place } of main.filter(isBare)) Object.assign(measurement, senses[place] ?? UNKNOWN);
}

/** "Latency of each case:" over bare numbers. */
function describeFromText(sheet: Sheet, all: Series[], around: Surroundings): void {
  const open = all.some(({ phrase }) => phrase.sense) ? [] : undescribed(sheet, all);
  const sense = open.length > 0 ? around.sense() : null;
  if (!sense) return;
  for (const { measurement } of open.flatMap(({ entries }) => entries)) {
    measurement.metric = sense.metric;
    measurement.better ??= sense.better;
  }
}

export function describe(sheet: Sheet, entries: Entry[], around: Surroundings): void {
  const crossNamesMetrics = crossesNameMetrics(sheet);
  for (const entry of entries) describeEntry(entry, crossNamesMetrics);
  const listed = entries.filter(({ cell }) => cell.parts.length > 1);
  for (const cell of groupBy(listed, (entry) => entry.cell).values()) {
    nameParts(cell);
    describeParts(cell);
  }
  if (!entries.some(({ measurement }) => measurement.unit === null || measurement.value < 0)) return;

  const all = valueSeries(entries);
  describeFromText(sheet, all, around);
  // Times or cycles below zero are offsets, and nearer zero may be the goal. One row that is a subtraction is no sign of it.
  const offsets = all.filter(
    (series) =>
      !series.phrase.stated &&
      series.entries.some(({ measurement, cross }) => measurement.value < 0 && !/−| minus /.test(cross.folded)),
  );
  for (const { measurement } of offsets.flatMap((series) => series.entries)) measurement.better = null;
}

/** Values that nothing else directs go by the last word of their name: launches, crashes, coverage. */
export function implyDirection({ layout }: Sheet, entries: Entry[]): void {
  const open = entries.filter(({ measurement }) => measurement.better === null);
  const all = valueSeries(open);
  // Nobody reports the 99th percentile of a gain, so it and the other bare statistics are of a cost.
  const isBareStatistic = (phrase: Phrase): boolean => phrase.statistic !== null && subjectOf(phrase) === '';
  const hasTail =
    layout === 'metric-per-column' &&
    all.some(({ phrase }) => /^p9\d/.test(phrase.core) && isBareStatistic(phrase)) &&
    !entries.some(({ own, measurement }) => own.statistic && measurement.better === 'higher');
  for (const { phrase, entries: members } of all) {
    if (!hasDirection(phrase.folded, 'other') || members.some(({ measurement }) => measurement.value < 0)) continue;
    const better =
      phrase.statistic === 'spread' || (hasTail && members.every(isBare) && isBareStatistic(phrase))
        ? 'lower'
        : impliedDirection(phrase.core);
    for (const { measurement } of members) measurement.better = better;
  }
}

/**
 * A direction that is declared for the whole table. With one kind of value it is theirs. With several it cannot be meant
 * for all, and goes to those that have none of their own.
 */
export function applyDirection(entries: Entry[], direction: Direction, overrides: boolean): void {
  const values = entries.filter((entry) => isValue(entry) && !entry.aside);
  const subjects = values.length > 0 ? values : entries.filter(({ measurement }) => measurement.role !== 'spread');
  const uniform =
    new Set(subjects.map(({ measurement }) => `${measurement.metric} ${dimensionOf(measurement.unit)}`)).size === 1;
  for (const { measurement, own } of subjects) {
    if ((uniform && overrides) || (measurement.better === null && (overrides || uniform || !own.sense)))
      measurement.better = direction;
  }
}

/** A setting is neither better nor worse for changing, and a model gets better by nearing what was measured. */
export function withholdDirection({ headers, measures, labels }: Sheet, entries: Entry[]): void {
  const named = (words: RegExp): boolean => measures.some((column) => words.test(headers[column]?.folded ?? ''));
  // An option or a flag may name the case that was timed.
  const isSettings =
    SETTINGS_HEADER.test(headers[0]?.core ?? '') && !/^(?:option|flag|setting)/.test(headers[0]?.core ?? '');
  const isSpecification =
    labels.filter(({ core }) => SPECIFICATION.test(core)).length > 2 &&
    labels.some(({ core }) => /^(?:cores|os$|cpu )/.test(core));
  // Among machines on offer, memory is a capacity.
  if (labels.some(({ folded }) => RENT.test(folded)))
    for (const { measurement } of entries)
      if (/^(?:v?ram|memory)$/.test(labels[measurement.row]?.core ?? '')) measurement.better = null;
  const calibrates = named(MODELLED) && named(MEASURED);
  if (!isSettings && !isSpecification && !calibrates) return;
  for (const { measurement, own } of entries) {
    // Under a header that names a metric, the rows are settings that were tried.
    if (measurement.side !== null && (calibrates || !headers.includes(own) || !namesMetric(own)))
      measurement.better = null;
  }
}
