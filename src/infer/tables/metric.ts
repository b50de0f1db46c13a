/** The metric and the name of each figure. */
import { groupBy } from '../../model/group.ts';
import { knownUnit } from '../../quantity/spellings.ts';
import { isMain, isValue, type Entry } from './entries.ts';
import { namesMetric, readPhrase } from './phrase.ts';
import { undescribed, valueSeries } from './series.ts';
import type { Sheet } from './sheet.ts';
import type { Surroundings } from './surroundings.ts';
import { FILLED_RESOURCE, senseOfUnit, senseOfWords, type Sense } from './vocabulary/metrics.ts';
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
function crossesNameMetrics({ layout, labels, headers, results }: Sheet): boolean {
  const cases = results.flatMap((column) => (headers[column]?.derived ? [] : (headers[column] ?? [])));
  // One header alone, among others that name cases, holds such a word by chance.
  if (layout === 'metric-per-row') return cases.filter(namesMetric).length * 2 > cases.length;
  // `Resource | Used` over LUT, FF and DSP.
  return !cases.some(({ unit }) => unit) && labels.every(({ sense, core }) => sense?.better && !core.includes(' '));
}

function senseOfValue(entry: Entry, crossNamesMetrics: boolean): Sense {
  const { own, cross, figure } = entry;
  const { unit } = figure;
  // A full chip is no goal, and passed tests are no load on anything.
  if (entry.cell.ofCapacity && entry.aside)
    return {
      metric: /pass|test|correct|match|success/.test(`${own.folded} ${cross.folded}`) ? 'percentage' : 'utilization',
      better: null,
    };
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

/** `TTFT p50 / p99` over two numbers names them `TTFT p50` and `TTFT p99`. */
function partName({ own, place }: Entry, listed: number): string | null {
  // In `TTFT (ours / theirs)`, the brackets name the numbers.
  const [, start = '', inner = own.name] = /^([^(]*)\(([^()]* \/ [^()]*)\)$/.exec(own.name) ?? [];
  const names = inner.split(/ ?\/ ?/);
  const name = listed > 1 && names.length === listed ? names[place] : undefined;
  if (name === undefined) return null;
  if (start) return start + name;
  return place > 0 && !name.includes(' ') ? (names[0]?.replace(/\S*$/, '') ?? '') + name : name;
}

/** `latency / throughput` over two bare numbers gives each its own metric. */
function senseOfPart(entry: Entry, listed: number): Sense | null {
  const { own, place, figure } = entry;
  if (listed < 2 || figure.unit !== null) return null;
  const written = partName(entry, listed);
  // Of `passed / failed`, only the second is better low.
  if (place === 0 && written && own.sense?.metric === 'count' && !readPhrase(written).sense)
    return { metric: 'count', better: null };
  const names = own.folded.replace(/ \(.*\)$/, '').split(/ \/ |(?<=[a-z]{3})\/(?=[a-z]{4})/);
  if (names.length !== listed) return null;
  const senses = names.map(readPhrase).map(({ unit, sense }) => senseOfUnit(unit?.unit ?? null) ?? sense);
  return new Set(senses.flatMap((sense) => sense?.metric ?? [])).size > 1 ? (senses[place] ?? UNKNOWN) : null;
}

function senseOfDerived({ figure: { role, unit } }: Entry): Sense {
  if (role === 'ratio') return { metric: 'ratio', better: null };
  return {
    metric: unit === '%' || unit === 'pp' ? 'percentage' : (senseOfUnit(unit)?.metric ?? 'other'),
    better: null,
  };
}

/** "Latency of each case:" over bare numbers. */
function describedByText(sheet: Sheet, entries: Entry[], around: Surroundings): Map<Entry, Sense> {
  const all = entries.some(({ figure }) => figure.unit === null) ? valueSeries(entries) : [];
  const open = all.some(({ phrase }) => phrase.sense) ? [] : undescribed(sheet, all);
  const sense = open.length > 0 ? around.sense() : null;
  return new Map(sense ? open.flatMap((series) => series.entries.map((entry) => [entry, sense] as const)) : []);
}

/** Gives each figure its name and metric. Returns the direction that goes with each metric. */
export function resolveMetrics(sheet: Sheet, entries: Entry[], around: Surroundings): Map<Entry, Sense> {
  const crossNamesMetrics = crossesNameMetrics(sheet);
  const senses = describedByText(sheet, entries, around);
  const listed = entries.filter((entry) => entry.cell.parts.length > 1 && isMain(entry) && entry.stage === 0);
  const lists = groupBy(listed, ({ cell }) => cell);
  for (const entry of entries) {
    const count = isMain(entry) ? (lists.get(entry.cell)?.length ?? 0) : 0;
    const sense = isValue(entry)
      ? (senseOfPart(entry, count) ?? senses.get(entry) ?? senseOfValue(entry, crossNamesMetrics))
      : senseOfDerived(entry);
    senses.set(entry, sense);
    entry.figure.metric = entry.declared.metric ?? sense.metric;
    if (count > 1) entry.figure.name = partName(entry, count) ?? entry.figure.name;
  }
  return senses;
}
