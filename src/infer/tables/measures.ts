/** Which figures measure one thing, and which measures only say another again. */
import type { Direction, Known, Measure } from '../../model/dataset.ts';
import { groupBy } from '../../model/group.ts';
import { addUpTo, near, proportionOf } from '../../quantity/arithmetic.ts';
import { convert, dimensionOf } from '../../quantity/units.ts';
import { unanimous, type Entry } from './entries.ts';
import { MOST_ROWS } from './operands.ts';
import { readPhrase, subjectOf } from './phrase.ts';
import { isAssumedChange } from './roles.ts';
import { settingValues } from './settings.ts';
import type { Sheet } from './sheet.ts';
import type { Spread } from './spread.ts';
import { METRIC_WORDS } from './vocabulary/metrics.ts';
import { TOTAL } from './vocabulary/rows.ts';
import { NUMBERED } from './vocabulary/sides.ts';
import { fold } from './vocabulary/words.ts';

/** Columns further apart than this measure different things, unless the author compares them. */
const SAME_SCALE = 12;
const SAME_PRINTER = 30;
const MOST_COMPARED = 24;

const valueIn = (unit: string | null, { figure }: Entry): number =>
  convert(figure.value, figure.unit, unit) ?? figure.value;

function typicalOf(entries: Entry[], unit: string | null): number {
  const sizes = Float64Array.from(entries, (entry) => Math.abs(valueIn(unit, entry))).sort();
  return sizes[sizes.length >> 1] ?? 0;
}

/** The word that names a column's metric: `ttft` of `TTFT p50`. `cpp` and `rust` have none. */
function metricWord({ own, figure }: Entry): string {
  const name = figure.name === own.name ? own.core : fold(figure.name);
  const words = METRIC_WORDS.flatMap(([pattern, { metric }]) =>
    metric === figure.metric ? (pattern.exec(name)?.[0] ?? []) : [],
  );
  // A total of many calls is not on one axis with what each took.
  return (words[0] ?? '') + (words[0] && /\b(?:total|cumulative)\b/.test(name) ? ' total' : '');
}

/** Where the metric is not known, only statistics of one thing, or columns that name one score, are of one measure. */
function vagueWord(sheet: Sheet, entry: Entry): string {
  if (entry.own.statistic && subjectOf(entry.own) === '') return 'statistic';
  const isScore =
    entry.figure.metric === 'accuracy' || (sheet.layout === 'metric-per-column' && entry.figure.resolution < 1);
  return (isScore && metricWord(entry)) || entry.figure.name;
}

const lastWord = (entry: Entry | undefined): string | undefined => entry?.own.core.split(' ').at(-1);

/** Whether the columns are the parts of the one that is called their total. */
function sumToTotal(lines: Entry[][], unit: string | null): boolean {
  const firsts = lines.flatMap(([first]) => first ?? []);
  const total = firsts.find(({ own }) => TOTAL.test(own.core));
  return (
    total !== undefined &&
    addUpTo(
      firsts.flatMap((first) => (first === total ? [] : valueIn(unit, first))),
      valueIn(unit, total),
    )
  );
}

/** Divides columns of one dimension and metric. Those that the author pairs, compares or adds up stay together. */
function divide(sheet: Sheet, family: Entry[]): Entry[][] {
  const lineOf = ({ series, figure }: Entry): string => `${series} ${figure.name}`;
  const lines = groupBy(family, lineOf);
  const { unit, role, metric } = (family[0] as Entry).figure;
  if (
    lines.size === 1 ||
    sumToTotal([...lines.values()], unit) ||
    (sheet.layout === 'metric-per-column' && family.every(({ series }) => sheet.positions.has(series)))
  )
    return [family];
  const partners = new Map<string, string>();
  for (const entry of family)
    if (entry.before && lineOf(entry.before) !== lineOf(entry)) partners.set(lineOf(entry), lineOf(entry.before));
  const words = new Set([...lines.values()].map(([first]) => (first ? metricWord(first) : '')));
  // Headers that name no metric name cases. So do many headers of which a few happen to hold one metric's word.
  const areCases = words.has('') && words.size <= (lines.size > 4 ? 2 : 1);
  const mayBeFarApart =
    sheet.layout === 'metric-per-column' &&
    areCases &&
    (lines.size > 4 ||
      family.every(({ figure }) => figure.unitSource === 'cell' || (figure.unitSource !== 'header' && !figure.side)));
  const isVague =
    role === 'value' &&
    (unit === null || unit === '%') &&
    ['other', 'count', 'percentage', 'accuracy'].includes(metric);
  const isWhole = (line: Entry[]): boolean => line.every(({ figure }) => figure.resolution >= 1);
  const groups: { word: string; typical: number; entries: Entry[] }[] = [];
  const homes = new Map<string, (typeof groups)[number]>();
  for (const [key, line] of lines) {
    const first = line[0] as Entry;
    const word =
      first.declared.name ??
      (role !== 'value' || areCases ? '' : isVague ? vagueWord(sheet, first) : metricWord(first));
    const typical = typicalOf(line, unit);
    const isAlike = (group: (typeof groups)[number]): boolean => {
      const [other] = group.entries as [Entry];
      if (first.figure.status !== 'measured' || other.figure.status !== 'measured')
        return near(group.typical, typical, SAME_SCALE);
      // Among rows of one unit, `stall` and `compute` are parts of the time above them.
      if (
        sheet.layout === 'metric-per-row' &&
        !isVague &&
        !first.declared.name &&
        (word === '') !== (group.word === '')
      )
        return near(group.typical, typical, 4);
      if (role === 'share' && /\bof\b/.test(first.own.core)) return first.own.core === other.own.core;
      if (group.word !== word || role !== 'value') return group.word === word;
      if (word === 'statistic') return true;
      if (!isVague)
        return (mayBeFarApart && lines.size > 4) || near(group.typical, typical, mayBeFarApart ? 5000 : SAME_SCALE);
      // After several contenders comes one more, however far ahead of the first it is.
      const last = group.entries.at(-1) as Entry;
      if (
        areCases &&
        last.series === first.series - 1 &&
        last.series - other.series > 1 &&
        isWhole(line) === isWhole(group.entries) &&
        lastWord(first) !== undefined &&
        first.own.core.split(' ')[0] === last.own.core.split(' ')[0]
      )
        return true;
      // One program printed them, if they are written to the same places.
      const places = unanimous([...line, ...group.entries].map(({ figure }) => figure.resolution));
      if (areCases && unit === null && (places ?? 1) < 0.1 && near(group.typical, typical, SAME_PRINTER)) return true;
      return (
        isWhole(line) === isWhole(group.entries) &&
        near(group.typical, typical, lastWord(first) === lastWord(other) ? SAME_SCALE : 4)
      );
    };
    const compared = first.comparedWith ? homes.get(lineOf(first.comparedWith)) : undefined;
    const home = homes.get(partners.get(key) ?? '') ??
      compared ??
      groups.slice(-MOST_COMPARED).find(isAlike) ?? { word, typical, entries: [] };
    if (home.entries.length === 0) groups.push(home);
    for (const entry of line) home.entries.push(entry);
    homes.set(key, home);
  }
  return groups.map(({ entries }) => entries);
}

const roleOf = ({ figure }: Entry, spreads: Map<number, Spread>): Measure['role'] =>
  typeof spreads.get(figure.column)?.spreadOf === 'number' ? 'spread' : figure.role;

/** The figures of each measure, in written order. */
export function groupMeasures(sheet: Sheet, entries: Entry[], spreads: Map<number, Spread>): Entry[][] {
  for (const { operands } of entries) {
    if (!operands || operands.base.series === operands.subject.series) continue;
    const [earlier, later] =
      operands.base.series < operands.subject.series
        ? [operands.base, operands.subject]
        : [operands.subject, operands.base];
    later.comparedWith = earlier;
  }
  const confirmed = new Set(entries.flatMap((entry) => (isAssumedChange(entry) ? [] : entry.series)));
  const families = groupBy(entries, (entry) => {
    // An after is of its before's measure, whatever its own header says.
    const { unit, metric, role, better } = (entry.before ?? entry).figure;
    // One column of ratios may run both ways, and is still one measure.
    return [
      roleOf(entry, spreads),
      dimensionOf(unit),
      entry.aside,
      role === 'value' && entry.derived !== null && !entry.figure.side,
      role === 'value' && metric,
      role === 'value' && better,
      confirmed.has(entry.series),
      entry.declared.drawn,
      entry.declared.minor,
    ].join('\n');
  });
  const place = ([first]: Entry[]): number => (first?.series ?? 0) + (first?.aside ? 0.5 : 0);
  return [...families.values()].flatMap((family) => divide(sheet, family)).sort((a, b) => place(a) - place(b));
}

/** The words that all of the names begin or end with, short of an open bracket. */
function sharedWords(names: string[]): string {
  const [first = [], ...others] = [...new Set(names)].map((name) => name.split(' '));
  if (others.length === 0) return first.join(' ');
  const start = first.findIndex((word, nth) => others.some((words) => words[nth] !== word));
  const end = first.findLastIndex((word, nth) => others.some((words) => words.at(nth - first.length) !== word));
  const ends = start < 0 || end < 0 ? [first] : [first.slice(0, start), first.slice(end + 1)];
  return ends
    .map((words) => words.join(' ').replace(/ ?[([][^)\]]*$|^[^([]*[)\]] ?/, ''))
    .join(' ')
    .replace(/^[^\p{L}%Δ]+$|^[\s·/@+,:–—-]+|[\s·/@+,:–—-]+(?: [\d.]+)?$/gu, '');
}

/**
 * Whether one measure is a fixed multiple of another or of its inverse, as a rate is of a time. It may be so by way of
 * a third column, as a mean is a total over its calls.
 */
function isProportional(sheet: Sheet, one: Entry[], other: Entry[]): boolean {
  const caseOf = ({ figure }: Entry): number => (sheet.layout === 'metric-per-row' ? figure.column : figure.row);
  const [ones, others] = [one, other].map((entries) => groupBy(entries.slice(0, MOST_ROWS * 2), caseOf));
  const [unit = null, otherUnit = null] = [one[0]?.figure.unit, other[0]?.figure.unit];
  // One rate beside a median and a tail is of the median.
  const all = [...(ones ?? [])].flatMap(([key, cells]) => {
    const beside = others?.get(key) ?? [];
    const isMatched =
      beside.length === cells.length ||
      (sheet.layout === 'metric-per-column' && Math.min(beside.length, cells.length) === 1);
    return isMatched ? cells.slice(0, beside.length).map((entry, nth) => [entry, beside[nth] as Entry] as const) : [];
  });
  if (new Set(all.map(([entry]) => caseOf(entry))).size < Math.min(others?.size ?? 0, MOST_ROWS / 2) * 0.75)
    return false;
  // A figure of one digit says too little of its size.
  const fine = all.filter((pair) =>
    pair.every(({ figure }) => !figure.bound && Math.abs(figure.value) >= figure.resolution * 10),
  );
  const pairs = fine.length > 1 ? fine : all;
  const rounding = Math.max(0.015, ...fine.flat().map(({ figure }) => figure.resolution / Math.abs(figure.value)));
  // Two points fit by chance unless they fit closely.
  const slacks = all.length > 2 || one[0]?.cell === other[0]?.cell ? [0.002, 0.005, 0.015, rounding] : [0.002];
  const fits = (values: [number, number][]): boolean => slacks.some((slack) => proportionOf(values, slack) !== null);
  const values = pairs.map(([a, b]): [number, number] => [valueIn(unit, a), valueIn(otherUnit, b)]);
  if (dimensionOf(unit) !== dimensionOf(otherUnit) && fits(values)) return true;
  if (unit === null || otherUnit === null || sheet.layout === 'metric-per-row' || pairs.length < 3) return false;
  // What a knob does to a rate and to a latency are two findings, though one follows from the other.
  return sheet.roles.slice(0, MOST_COMPARED).some((role, column) => {
    const counts = role === 'knob' ? [] : settingValues(sheet, column, MOST_ROWS * 2);
    const countAt = (nth: number): number => counts[pairs[nth]?.[0].figure.row ?? -1] ?? NaN;
    return (
      pairs.every((_, nth) => Number.isInteger(countAt(nth))) &&
      [1, -1].some((power) => fits(values.map(([a, b], nth) => [a * b ** power, countAt(nth)])))
    );
  });
}

function restatedBy(sheet: Sheet, groups: Entry[][], index: number, spreads: Map<number, Spread>): number | null {
  const entries = groups[index] as Entry[];
  const first = entries[0] as Entry;
  const worked = entries.flatMap(({ operands }) => operands?.subject.figure.measure ?? []);
  if (worked.length * 6 >= entries.length) return worked[0] ?? null;
  // The one change beside the one pair is about that pair, even where it does not follow from it.
  const paired = groups.flatMap((other, nth) =>
    other.some(({ before, figure }) => before?.figure.row === figure.row && figure.role === 'value') ? nth : [],
  );
  if (paired.length === 1 && first.derived && !first.figure.side && !first.own.sense && first.figure.role !== 'share')
    return paired[0] ?? null;
  if (index >= MOST_COMPARED || roleOf(first, spreads) === 'spread') return null;
  const isSource = (other: Entry[], nth: number): boolean => {
    const [source] = other as [Entry];
    if (nth === index || roleOf(source, spreads) !== 'value' || (first.figure.role === 'value' && nth > index))
      return false;
    if (first.aside && !source.aside && other.some(({ cell }) => cell === first.cell) && first.figure.role !== 'value')
      return true;
    return isProportional(sheet, entries, other);
  };
  const found = groups.slice(0, MOST_COMPARED).findIndex(isSource);
  return found < 0 ? null : found;
}

function areParts(sheet: Sheet, entries: Entry[], isTotal: (row: number) => boolean): boolean {
  const { unit, role } = (entries[0] as Entry).figure;
  if (sumToTotal([...groupBy(entries, ({ series }) => series).values()], unit)) return true;
  const column = entries.filter(({ figure }) => figure.column === entries[0]?.figure.column);
  const parts = column.flatMap((entry) => (isTotal(entry.figure.row) ? [] : valueIn(unit, entry)));
  const total = column.findLast(({ figure }) => isTotal(figure.row));
  return total
    ? addUpTo(parts, valueIn(unit, total))
    : unit === '%' && role !== 'delta' && sheet.results.length > 0 && addUpTo(parts, 100);
}

export function describeMeasures(
  sheet: Sheet,
  groups: Entry[][],
  spreads: Map<number, Spread>,
  directions: Map<Entry, Known<Direction>>,
  isTotal: (row: number) => boolean,
): Measure[] {
  groups.forEach((entries, index) => entries.forEach(({ figure }) => (figure.measure = index)));
  const isChosen = groups.some(([first]) => first?.declared.drawn);
  return groups.map((entries, index) => {
    const first = entries.find(({ figure }) => figure.status === 'measured') ?? (entries[0] as Entry);
    const { metric, unit } = first.figure;
    const names = entries
      .filter(({ figure }) => figure.status === first.figure.status || !first.own.sense)
      .map(({ figure }) => figure.name);
    // `Batch 8 | Batch 16` share the name of a knob, and not of what was measured.
    const isKnob = sheet.layout === 'metric-per-column' && sheet.positions.has(first.series) && !first.own.sense;
    const isNumbered =
      new Set(names).size > 1 && names.every((one) => NUMBERED.test(fold(one)) || /^\d+[kKM]? \p{L}+$/u.test(one));
    const name = sharedWords(isKnob || isNumbered ? [] : names)
      .replace(/^\([^()]*\)$|(?:^| )vs\.?$|^[%~]$/, '')
      .slice(0, 200);
    const known = entries.filter((entry) => directions.has(entry));
    // Ratios of unlike things are one measure, and one that has a direction lends it to no other.
    const [directedSeries, isDerived] = [new Set(known.map(({ series }) => series)), first.figure.role !== 'value'];
    const directed = isDerived && entries.some(({ series }) => !directedSeries.has(series)) ? [] : known;
    const wanted = isChosen ? first.declared.drawn === true : first.declared.minor ? false : undefined;
    return {
      name,
      ...(readPhrase(name).sense && { named: true }),
      ...(entries.every(isAssumedChange) && { assumed: true }),
      metric,
      role: roleOf(first, spreads),
      unit: unit === null ? null : { value: unit, rule: first.unitRule },
      better: unanimous(directed.map(({ figure }) => figure.better)) && (directions.get(directed[0] as Entry) ?? null),
      restates: restatedBy(sheet, groups, index, spreads),
      stress: 0,
      ...(areParts(sheet, entries, isTotal) && { parts: true }),
      ...(wanted !== undefined && { wanted }),
    };
  });
}
