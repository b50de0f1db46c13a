/** Figures that nothing explains may be settings, codes or counters. A few of them must not stand for their table. */
import { dimensionOf } from '../quantity/units.ts';
import { distinct, isMeasured, type Item, type Panel } from './panel.ts';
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
  return drawn.some(({ items, unit }) => {
    const columns = items.map(({ column }) => column);
    const isAmid = ({ column }: Item): boolean =>
      column > Math.min(...columns) && column < Math.max(...columns) && !columns.includes(column);
    return left.some(
      (other) => !other.measure.named && dimensionOf(other.unit) === dimensionOf(unit) && other.items.every(isAmid),
    );
  });
}
