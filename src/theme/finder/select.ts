/** From typed words to the figures of one axis. Plain data throughout. */
import type { FigureData, FigureGroup, ListedFigure } from '../../model/figures.ts';
import { groupBy } from '../../model/group.ts';
import { convert, dimensionOf } from '../../quantity/units.ts';
import { fold, termsOf, type Term } from '../../text/query.ts';

export interface Found {
  group: FigureGroup;
  figure: ListedFigure;
}

export interface Question {
  q: string;
  unit: string;
  machine: string;
}

export interface Option {
  value: string;
  name: string;
  found: Found[];
}

export interface Selection {
  /** The chosen one is in each list. */
  units: Option[];
  machines: Option[];
  unit: Option;
  machine: Option;
  /** The one unit that all the figures are drawn in. */
  axis: string | null;
  /** Why they may not share an axis, if so. */
  undrawn: string | null;
}

const NOT_STATED = 'Not stated';

/** A sentence is of what its own words name. */
const rowText = ({ rows, source }: FigureGroup, row: number): string =>
  (source === 'text' ? rows[row]?.slice(0, 2) : rows[row])?.join(' ') ?? '';

const folded = new WeakMap<FigureGroup, { rows: string[]; columns: string[]; near: string; far: string }>();

/**
 * A word that some of a table's rows or columns have picks those. Otherwise it must be said of the whole table: a
 * number in its own heading, and a word anywhere above it. A heading's `f32` holds for all but what says `f64`.
 */
function figuresWith(group: FigureGroup, { pattern, isNumber, choices }: Term): (figure: ListedFigure) => boolean {
  const words = folded.get(group) ?? {
    rows: group.rows.map((_, row) => fold(rowText(group, row))),
    columns: group.columns.map(fold),
    near: fold(`${group.caption ?? ''} ${group.headings[0] ?? ''}`),
    far: fold([...group.headings, group.label, group.title, group.noteTitle, group.path].join(' ')),
  };
  folded.set(group, words);
  const says = (wanted: RegExp, { row, column }: ListedFigure): boolean =>
    wanted.test(words.rows[row] ?? '') || wanted.test(words.columns[column] ?? '');
  const isLabel = group.figures.some((figure) => says(pattern, figure));
  const isNear = pattern.test(words.near);
  const isFar = !isNumber && !choices?.test(words.near) && pattern.test(words.far);
  const isOfAll = isLabel ? isNear && choices !== undefined : isNear || isFar;
  return (figure) =>
    says(pattern, figure) ||
    (isOfAll && !(choices && says(choices, figure))) ||
    (!isLabel && pattern.test(fold(figure.text)));
}

function matching(groups: FigureGroup[], query: string): Found[] {
  const terms = termsOf(query);
  return groups.flatMap((group) =>
    terms
      .reduce((figures, term) => {
        if (figures.length === 0) return figures;
        // A word of the heading must not hide the whole table.
        const has = term.isExcluded
          ? (figure: ListedFigure) => !term.pattern.test(fold(nameOf({ group, figure })))
          : figuresWith(group, term);
        return figures.filter(has);
      }, group.figures)
      .map((figure) => ({ group, figure })),
  );
}

const nameOf = ({ group, figure: { row, column } }: Found): string =>
  group.source === 'text' ? rowText(group, row) : `${group.rows[row]?.[0] ?? ''} ${group.columns[column] ?? ''}`;

const machineOf = ({ group, figure }: Found): string => figure.machine ?? (group.machines.join(' or ') || NOT_STATED);

/** One data file may hold more figures than all the sessions. */
const sessions = ({ found }: Option): number => new Set(found.map(({ group }) => `${group.path} ${group.title}`)).size;

const bySize = (a: Option, b: Option): number => b.found.length - a.found.length;

function commonestUnit(found: Found[]): string | null {
  const units = [...groupBy(found, ({ figure }) => figure.unit)];
  return units.toSorted(([, a], [, b]) => b.length - a.length)[0]?.[0] ?? null;
}

/** Null when nothing matches. A choice that no figure has gives way to the leading one. */
export function select({ metrics, groups }: FigureData, metric: string | null, question: Question): Selection | null {
  const all = matching(groups, question.q);
  const units = metrics
    .filter((one) => metric === null || one.metric === metric)
    .flatMap(({ metric: own, name }) =>
      [
        ...groupBy(
          all.filter(({ figure }) => figure.metric === own),
          ({ figure }) => dimensionOf(figure.unit),
        ),
      ]
        .map(([dimension, found]) => ({
          value: dimension === own ? own : `${own} ${dimension ?? 'bare'}`,
          name: `${name}, ${commonestUnit(found) ?? 'no unit'}`,
          found,
        }))
        .toSorted(bySize),
    );
  const asked = units.filter(({ found }) => found.some((one) => machineOf(one) === question.machine));
  const offered = asked.length > 0 ? asked : units;
  // A leading metric gives way to one that far more sessions measured.
  const most = Math.max(...offered.map(sessions));
  const unit = units.find(({ value }) => value === question.unit) ?? offered.find((one) => 4 * sessions(one) >= most);
  if (!unit) return null;

  const isVague = ([first]: Found[]): boolean => !first?.figure.machine && first?.group.machines.length !== 1;
  const machines = [...groupBy(unit.found, machineOf)]
    .map(([name, found]) => ({ value: name, name, found }))
    .toSorted(
      (a, b) => Number(isVague(a.found)) - Number(isVague(b.found)) || sessions(b) - sessions(a) || bySize(a, b),
    );
  const machine = machines.find(({ value }) => value === question.machine) ?? (machines[0] as Option);

  const axis = commonestUnit(machine.found);
  const hasSeveral = new Set(groups.flatMap((group) => group.machines)).size > 1;
  const headers = new Set(machine.found.map(({ group, figure }) => group.columns[figure.column]));
  let undrawn = null;
  if (hasSeveral && isVague(machine.found)) undrawn = 'These may come from several machines, so they share no axis.';
  else if (axis === null && headers.size > 1) undrawn = 'These have no unit, so they share no axis.';
  return { units, machines, unit, machine, axis, undrawn };
}

export const valueIn = ({ figure }: Found, axis: string | null): number =>
  convert(figure.value, figure.unit, axis) ?? figure.value;

const MOST_SERIES = 6;

/** Words that sort the figures into kinds, such as the programs that were timed. No figure has two of them. */
export function seriesOf(found: Found[], query: string): Map<string, Set<Found>> {
  const terms = termsOf(query);
  const uses = found.flatMap((one) => {
    const words = new Set(fold(nameOf(one)).match(/(?<![\p{L}\d])\p{L}[\p{L}\d+]{2,}/gu));
    return one.group.source === 'text' ? [] : [...words].map((word) => ({ word, one }));
  });
  const series = new Map<string, Set<Found>>();
  const taken = new Set<Found>();
  for (const [word, own] of [...groupBy(uses, (use) => use.word)].toSorted(([, a], [, b]) => b.length - a.length)) {
    const isKind =
      own.length > 1 && own.length < 0.9 * found.length && !terms.some(({ pattern }) => pattern.test(word));
    const fresh = own.filter(({ one }) => !taken.has(one));
    if (!isKind || fresh.length < own.length || series.size === MOST_SERIES) continue;
    series.set(word, new Set(own.map(({ one }) => one)));
    for (const { one } of own) taken.add(one);
  }
  return series;
}
