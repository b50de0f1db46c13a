/** What every chart holds to, checked on the finished plan. One that fails is drawn more plainly, or not at all. */
import { comparisonAt } from '../model/pairs.ts';
import type { Table } from '../model/table.ts';
import { dimensionOf } from '../quantity/units.ts';
import { verdictTone } from './marks.ts';
import type { Figure, Mark, Plan } from './plan.ts';

export const MOST_GROUPS = 40;
export const MOST_MARKS = 72;
const MOST_BARS = 45;

export const marksOf = (figure: Figure): Mark[] =>
  figure.kind === 'rows'
    ? figure.groups.flatMap(({ entries }) => entries.flatMap(({ mark }) => mark ?? []))
    : figure.series.flatMap(({ points }) => points);

const areDistinct = (names: string[]): boolean =>
  names.length < 2 || (new Set(names).size === names.length && names.filter((name) => name === '').length < 2);

export interface Checked {
  plan: Plan;
  table: Table;
  /** The rows that the caption names, or that stand as gaps. */
  accounted: number[];
  /** Whether it is one of several panels of its measure, which are whole together. */
  isFacet: boolean;
}

/** "To the point" is about all of a table's plans, and is checked where they are chosen. */
const INVARIANTS: Record<string, { fault: string; holds(checked: Checked): boolean }> = {
  whole: {
    fault: 'would leave rows out',
    holds({ plan, table, accounted, isFacet }) {
      const drawn = plan.observations.flatMap((index) => table.observations[index] ?? []);
      const [measures, rows] = [
        new Set(drawn.map(({ measure }) => measure)),
        new Set([...drawn.map(({ row }) => row), ...accounted]),
      ];
      return isFacet || table.observations.every(({ measure, row }) => !measures.has(measure) || rows.has(row));
    },
  },
  named: {
    fault: 'could not name each mark',
    holds: ({ plan: { figure } }) =>
      figure.kind === 'lines'
        ? areDistinct(figure.series.map(({ label }) => label))
        : areDistinct(figure.groups.map(({ label }) => label)) &&
          figure.groups.every(({ entries }) => areDistinct(entries.map(({ label }) => label))),
  },
  measured: {
    fault: 'would show no measurement',
    holds({ plan }) {
      const marks = marksOf(plan.figure);
      return (
        marks.some(({ status }) => status === 'measured') &&
        marks.every(({ status, style }) => (status === 'measured') === (style === 'solid' || style === 'hollow'))
      );
    },
  },
  comparable: {
    fault: 'would put unlike figures on one axis',
    holds({ plan: { figure, observations }, table }) {
      const isRelative = figure.origin !== undefined || (figure.kind === 'rows' && figure.apart);
      const dimensions = new Set(observations.map((index) => dimensionOf(table.observations[index]?.unit ?? null)));
      const isLog = figure.axis.scale === 'log';
      return (
        (isRelative || dimensions.size === 1) &&
        !(isLog && figure.kind === 'rows' && figure.shape === 'bars') &&
        marksOf(figure).every(({ value }) => Number.isFinite(value) && (!isLog || value > 0))
      );
    },
  },
  judged: {
    fault: 'would colour a mark against its verdict',
    holds({ plan, table }) {
      const earned = new Set(
        plan.observations.map(
          (index) =>
            `${table.observations[index]?.row}:${table.observations[index]?.column} ${verdictTone(comparisonAt(table, index))}`,
        ),
      );
      return marksOf(plan.figure).every(
        ({ tone, cell }) => (tone !== 'better' && tone !== 'worse') || earned.has(`${cell} ${tone}`),
      );
    },
  },
  caveats: {
    fault: 'would drop a warning',
    holds: ({ plan, table }) =>
      [table.caveat, ...plan.observations.map((index) => table.observations[index]?.caveat)].every(
        (caveat) => !caveat || plan.caption.includes(caveat),
      ),
  },
  legible: {
    fault: 'would be too crowded to read',
    holds: ({ plan: { figure, title }, table }) =>
      title !== '' &&
      (figure.kind === 'lines' ||
        (figure.groups.length <= MOST_GROUPS &&
          marksOf(figure).length <= (figure.shape === 'bars' && !table.hint.chart ? MOST_BARS : MOST_MARKS))),
  },
};

/** The first invariant that a plan breaks, and what a reader would suffer. */
export function faultOf(checked: Checked): { rule: string; fault: string } | null {
  const [rule, broken] = Object.entries(INVARIANTS).find(([, { holds }]) => !holds(checked)) ?? [];
  return rule && broken ? { rule, fault: broken.fault } : null;
}
