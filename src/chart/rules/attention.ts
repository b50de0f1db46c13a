/** Which panels the author passes over, and which are owed all the same. */
import { courseOf } from '../figures/positions.ts';
import {
  byRow,
  changesOf,
  distinct,
  firstOf,
  isForemost,
  isPerformance,
  isRelative,
  isSpeed,
  type Panel,
  type Reading,
  spanOf,
  valueOf,
} from '../panels/panel.ts';
import { byStress, passedOver } from '../panels/stress.ts';
import { stemOf } from '../panels/subjects.ts';

/** One machine's panel never stands for the others', nor one piece of a panel for the rest. */
export const withSiblings = (chosen: Panel[], panels: Panel[]): Panel[] =>
  panels.filter(
    (panel) =>
      chosen.includes(panel) ||
      chosen.some(
        ({ machine, metric, role, whole, name }) =>
          (whole && whole === panel.whole) ||
          (machine &&
            panel.machine &&
            machine !== panel.machine &&
            metric === panel.metric &&
            role === panel.role &&
            (name === panel.name || panel.table.columns.some((column) => column.machine))),
      ),
  );

const EXTREME = /\b(?:best|worst|fastest|slowest)\b/i;

/** A change of this size, or twice that between two rivals, is shown whether or not the author speaks of it. */
const LARGE_CHANGE = 0.1;

const isLarge = (reading: Reading): boolean =>
  Math.abs(valueOf(reading) / valueOf(reading.before ?? reading) - 1) >= LARGE_CHANGE;

function movesFar(panel: Panel): boolean {
  if (changesOf(panel).length > 0) return changesOf(panel).some(isLarge);
  const areRivals =
    distinct(panel.readings.map(({ seriesLabel }) => stemOf(seriesLabel).replace(EXTREME, ''))).length > 1;
  return areRivals && byRow(panel.readings).some((rivals) => spanOf(rivals) >= 1 + 2 * LARGE_CHANGE);
}

const largestOf = ({ readings }: Panel): number => Math.max(...readings.map(valueOf));

/** Plain rows of one unit and of a size may be rivals, of which the author stresses the winner. */
const areAlike = (a: Panel, b: Panel): boolean =>
  a.table.layout === 'metric-per-row' &&
  a.unit === b.unit &&
  changesOf(a).length === 0 &&
  Math.abs(Math.log2(largestOf(a) / largestOf(b))) < 1;

/** Less the measures that the author passes over. Ratios stay, since the author took the trouble to work them out. */
export function dweltOn(panels: Panel[]): Panel[] {
  const measured = panels.filter(isPerformance);
  const aside = passedOver(
    firstOf(
      measured,
      panels.filter((panel) => !isRelative(panel)),
    ),
  );
  // Along a sweep, the only speed is what the knob was turned for.
  const isGoal = (panel: Panel): boolean =>
    courseOf(panel) !== null && isSpeed(panel) && measured.filter(isSpeed).length === 1;
  const kept = panels.filter(
    (panel) => !aside.includes(panel) || isForemost(panel) || movesFar(panel) || isGoal(panel),
  );
  const rivals = aside.filter((panel) => kept.some((other) => areAlike(panel, other)));
  return byStress(withSiblings([...kept, ...rivals], panels));
}
