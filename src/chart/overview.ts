/** One chart for a table that holds a few things against each other on several measures. */
import { SPEED } from '../model/dataset.ts';
import { barsApart } from './apart.ts';
import { areSlightChanges, changes } from './changes.ts';
import type { Drawn, Form } from './forms.ts';
import { acrossFactor } from './lines.ts';
import { countOf, distinct, isKind, isMeasured, keyOf, varying, type Panel } from './panel.ts';
import { pairsIn } from './rows.ts';
import { holdsChange, refusalOf } from './refusals.ts';
import { isResult, LEAST_SCORE, scoreOf } from './score.ts';

const MOST_SIDES = 5;
const MOST_UNPAIRED = 4;
const MOST_BARS = 30;
const MOST_DOTS = 24;

export function overviewForm({ panels }: Drawn): Pick<Form, 'form' | 'rule' | 'reason'> {
  return {
    form: panels.some(holdsChange) ? 'before-after' : 'bars',
    rule: 'overview',
    reason: 'The same things are compared on several measures.',
  };
}

/** The factors that tell the compared things apart: those that the author pairs, or else those across the measures. */
function sidesOf(panels: Panel[]): number[] {
  const [{ table }] = panels as [Panel];
  const paired = distinct(panels.flatMap(pairsIn).flatMap((pair) => varying(table, pair)));
  const runs = table.layout === 'metric-per-row' ? 'across' : 'down';
  const crossing = distinct(panels.flatMap(({ items }) => varying(table, items))).filter(
    (factor) => table.factors[factor]?.runs === runs,
  );
  // A table of several cases and several measures is no one comparison.
  return crossing.every((factor) => paired.includes(factor)) ? paired : paired.length === 0 ? crossing : [];
}

const isSpeed = ({ measure }: Panel): boolean => SPEED.includes(measure.metric);

/** Whether each of its figures shares a cell with one of another panel, as a rate does with its time. */
const isEcho = (panel: Panel, others: Panel[]): boolean =>
  isSpeed(panel) &&
  panel.items.every(({ row, column }) =>
    others.some((other) => isSpeed(other) && other.items.some((item) => item.row === row && item.column === column)),
  );

/** The measures that the author pairs, and of the others the few that score best. */
function worthComparing(values: Panel[]): Panel[] {
  const told = values.filter(
    (panel, nth) =>
      panel.items.some(isMeasured) &&
      panel.blanks.length < panel.items.length &&
      !isEcho(
        panel,
        values.slice(0, nth).filter(({ unit }) => unit !== panel.unit),
      ),
  );
  const isPaired = (panel: Panel): boolean => pairsIn(panel).length > 0;
  const others = told.filter((panel) => !isPaired(panel) && panel.measure.better && refusalOf(panel) === null);
  const best = others
    .filter((panel) => scoreOf(panel, false) >= LEAST_SCORE)
    .sort((a, b) => scoreOf(b, false) - scoreOf(a, false))
    .slice(0, values[0]?.table.layout === 'metric-per-row' ? Infinity : MOST_UNPAIRED);
  const kept = told.filter((panel) => isPaired(panel) || best.includes(panel));
  // Counts may stand beside a result, but make no chart among themselves.
  return kept.some((panel) => isResult(panel, values)) ? kept : [];
}

export function drawOverview(values: Panel[]): Drawn | null {
  const candidates = worthComparing(values);
  const table = candidates[0]?.table;
  if (!table || candidates.length < 2) return null;
  const sides = sidesOf(candidates);
  const panels = candidates.filter(({ items }) => countOf(items, sides) > 1);
  const items = panels.flatMap((panel) => panel.items);
  const count = new Set(items.map((item) => keyOf(item, sides))).size;
  const isSweep = panels.some((panel) => sides.includes(acrossFactor(panel) ?? -1));
  if (panels.length < 2 || count > MOST_SIDES || isSweep) return null;
  if (sides.some((side) => isKind(table, side, 'machine', 'repeat'))) return null;

  const parts = panels.map((panel) => ({ panel, pairs: pairsIn(panel) }));
  const pairs = parts.flatMap((part) => part.pairs);
  const arePairs = count === 2 && pairs.length * 2 >= items.length * 0.75 && pairs.length <= MOST_DOTS;
  const dots = arePairs && (areSlightChanges(table, pairs) || items.length > MOST_BARS) ? changes(parts) : null;
  if (dots) return { ...dots, panels };
  const figure = items.length <= MOST_BARS ? barsApart(panels, sides) : null;
  return figure && { figure, panels };
}
