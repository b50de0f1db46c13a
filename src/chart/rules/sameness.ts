/** Panels whose marks would all look alike. */
import { changeOf, toneOf, voidOf } from '../figures/marks.ts';
import { courseOf } from '../figures/positions.ts';
import {
  bySeries,
  casesOf,
  changesOf,
  isForemost,
  isPerformance,
  isRelative,
  type Panel,
  spanOf,
  valueOf,
  whiskerOf,
} from '../panels/panel.ts';

/** Within this span, bars from zero look the same. */
export const FLAT = 1.05;
const TWIN_SPAN = 1.25;

export const isSlim = (panel: Panel): boolean => panel.readings.length === 2 && changesOf(panel).length === 0;

export const isFlat = (panel: Panel): boolean =>
  !isRelative(panel) &&
  changesOf(panel).length === 0 &&
  casesOf(panel).length === panel.readings.length &&
  panel.readings.every((reading) => valueOf(reading) > 0 || voidOf(reading)) &&
  spanOf(panel.readings) < (isPerformance(panel) ? FLAT : FLAT ** 2);

/** That nothing differs is a finding along a sweep, between rivals, or where ranges overlap. */
export const showsLikeness = (panel: Panel): boolean =>
  isPerformance(panel) &&
  (courseOf(panel) !== null ||
    panel.readings.every(whiskerOf) ||
    (!isSlim(panel) && bySeries(panel.readings).length > 1));

/** Whether every before and its after would be bars of one length. In cycles, a far smaller change is a result. */
export function isStill(panel: Panel): boolean {
  const changes = changesOf(panel);
  const least = panel.metric === 'cycles' ? 0.001 : 0.02;
  return (
    panel.machine === null &&
    changes.length * 2 === casesOf(panel).length &&
    changes.every((reading) => Math.abs(valueOf(reading) / valueOf(reading.before ?? reading) - 1) < least)
  );
}

/** Two bars of about one length, with no verdict or range to add to them, read as fast in the table. */
export function isTwinBars(panel: Panel): boolean {
  const { readings, machine, derivation } = panel;
  if (readings.length !== 2 || panel.role === 'delta' || isForemost(panel) || machine !== null || derivation)
    return false;
  if (readings.some((reading) => whiskerOf(reading) || valueOf(reading) <= 0 || toneOf(changeOf(reading, panel))))
    return false;
  return spanOf(readings) < (changesOf(panel).length > 0 || isRelative(panel) ? FLAT : TWIN_SPAN);
}
