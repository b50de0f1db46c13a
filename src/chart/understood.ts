/** Figures that nothing explains may be settings, codes or counters. A few of them must not stand for their table. */
import { near } from '../quantity/arithmetic.ts';
import { dimensionOf } from '../quantity/units.ts';
import { acrossFactor } from './lines.ts';
import { distinct, isMeasured, type Item, type Panel } from './panel.ts';
import { isCompared } from './refusals.ts';
import { rootOf, withoutRestated } from './score.ts';

/** Whether a reader learns what it measures: from a direction, a whole, a unit, or the author's stress on it. */
function isUnderstood({ measure, items, unit }: Panel): boolean {
  if (measure.better || measure.parts || measure.metric === 'utilization') return true;
  if (items.every(({ figure }) => figure.better || (unit === 'x' && figure.unitSource === 'cell'))) return true;
  const isOneThing = distinct(items.map(({ figure }) => figure.name)).length === 1;
  const isPaired = items.some(({ figure }) => figure.side === 'after') && measure.bold === true;
  return isPaired || (isOneThing && (measure.quoted === true || unit !== null));
}

const figuresIn = (panels: Panel[]): number =>
  panels.reduce((sum, { items }) => sum + items.filter(isMeasured).length, 0);

/** `chosen` is best first. A measure that is not understood stays only where it is most of what the table says. */
export function withoutUnknown(chosen: Panel[], all: Panel[]): Panel[] {
  const isMost = (panel: Panel): boolean => {
    const others = all.filter((other) => other.measure.role !== 'spread' && rootOf(other) !== rootOf(panel));
    return figuresIn([panel]) >= figuresIn(withoutRestated(others)) * 2;
  };
  const kept = chosen.filter((panel) => isUnderstood(panel) || isMost(panel));
  // A lesser measure does not stand in for one that the author stresses.
  return kept[0] === chosen[0] || (chosen[0]?.measure.stress ?? 0) <= (kept[0]?.measure.stress ?? 0) ? kept : [];
}

/** Whether an undrawn column is the author's point, or stands among the drawn ones as one of their kind. */
export function missesThePoint(drawn: Panel[], all: Panel[]): boolean {
  const [{ table }] = drawn as [Panel];
  const roots = new Set(drawn.map(rootOf));
  const told = all.filter((panel) => roots.has(rootOf(panel)));
  const left = all.filter(
    (panel) =>
      !roots.has(rootOf(panel)) &&
      (panel.measure.role === 'value' || panel.measure.assumed) &&
      panel.items.filter(isMeasured).length > 1,
  );
  const isIgnored = told.every(({ measure }) => !measure.bold && !measure.quoted);
  if (isIgnored && left.some(({ measure }) => measure.bold)) return true;
  if (table.layout === 'metric-per-row') return false;
  // With nothing to go by, one measure of many would be our choice and not the author's.
  const isArbitrary = isIgnored && drawn.every((panel) => !isCompared(panel) && acrossFactor(panel) === undefined);
  if (isArbitrary && figuresIn(drawn) * 3 < figuresIn(withoutRestated(left))) return true;
  return drawn.some((panel) => left.some((other) => belongsWith(other, panel)));
}

const columnsOf = ({ items }: Panel): number[] => distinct(items.map(({ column }) => column));

/** A column that names no metric, amid the drawn ones or next to them and written as they are. */
function belongsWith(other: Panel, panel: Panel): boolean {
  const [own, columns] = [columnsOf(other), columnsOf(panel)];
  const [first, last] = [Math.min(...columns), Math.max(...columns)];
  if (other.measure.named || first === last || own.some((column) => columns.includes(column))) return false;
  const isLike = dimensionOf(other.unit) === dimensionOf(panel.unit);
  if (isLike && own.every((column) => column > first && column < last)) return true;
  const looksAlike = ({ row, figure }: Item): boolean =>
    panel.items.some(
      (item) => item.row === row && item.figure.resolution === figure.resolution && near(item.value, figure.value, 4),
    );
  return (
    other.unit === null &&
    panel.items[0]?.figure.unitSource !== 'cell' &&
    own.includes(last + 1) &&
    other.items.filter(looksAlike).length * 2 > other.items.length
  );
}
