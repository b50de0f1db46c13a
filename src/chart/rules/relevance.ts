/** Of the panels that could be drawn, those that carry the table's point. Each step narrows what the last one left. */
import { dimensionOf } from '../../quantity/units.ts';
import type { Statistic } from '../../model/table.ts';
import { courseOf } from '../figures/positions.ts';
import {
  bySeries,
  changesOf,
  distinct,
  isPerformance,
  valueOf,
  groupBy,
  firstOf,
  isRelative,
  isSpeed,
  type Panel,
  shared,
  spanOf,
} from '../panels/panel.ts';
import { byStress, isCited } from '../panels/stress.ts';
import { stemOf } from '../panels/subjects.ts';
import { withSiblings } from './attention.ts';
import { bestKind } from './kinds.ts';
import { isFlat, isSlim, showsLikeness } from './sameness.ts';

interface Narrowing {
  name: string;
  /** It spares the page a panel, and so has nothing against one more strip in a scorecard. */
  savesRoom?: true;
  keep(panels: Panel[]): Panel[];
}

const statisticOf = ({ readings, table }: Panel): Statistic | null =>
  shared(readings.map(({ measurement }) => table.columns[measurement.column]?.statistic ?? null));

const subjectOf = ({ readings }: Panel): string => stemOf(readings[0]?.seriesLabel ?? '');

const NARROWINGS: Narrowing[] = [
  {
    name: 'bars of one length show nothing, where another panel shows something',
    savesRoom: true,
    keep: (panels) => {
      const moving = panels.filter((panel) => !isFlat(panel) || panel.machine !== null);
      // That the speed stood still while a size or a count moved is the finding.
      const speed = moving.some((panel) => isSpeed(panel) || isRelative(panel))
        ? undefined
        : panels.find((panel) => isSpeed(panel) && showsLikeness(panel));
      return firstOf(
        panels.filter((panel) => moving.includes(panel) || panel === speed),
        panels.filter(showsLikeness).slice(0, 1),
      );
    },
  },
  {
    name: 'a mean follows its outliers, so the median of the same runs is drawn',
    keep: (panels) =>
      panels.filter((panel) => {
        const isMedian = (other: Panel): boolean =>
          statisticOf(other) === 'median' && subjectOf(other) === subjectOf(panel);
        return statisticOf(panel) !== 'mean' || !panels.some(isMedian);
      }),
  },
  {
    name: 'one kind of panel carries the point',
    keep: (panels) => withSiblings(bestKind(panels), panels),
  },
  {
    name: 'two values say less than the fuller panel beside them, unless their row is the only one of its metric',
    savesRoom: true,
    keep: (panels) => {
      const fuller = panels.filter(({ readings }) => readings.length > 2);
      const isOwed = (panel: Panel): boolean =>
        isRelative(panel) ||
        panel.machine !== null ||
        panel.metric === 'cycles' ||
        (panel.table.layout === 'metric-per-row' && fuller.every(({ metric }) => metric !== panel.metric));
      return fuller.length > 0 ? panels.filter((panel) => !isSlim(panel) || isOwed(panel)) : panels;
    },
  },
  {
    name: 'memory that is neither good nor bad to have, beside results, is a budget',
    keep: (panels) =>
      firstOf(
        panels.filter(({ metric, better }) => metric !== 'memory' || better !== null),
        panels,
      ),
  },
  {
    name: 'a utilization that is nearly full in most cases, and uncited, says only that the device was busy',
    keep: (panels) => {
      const isBusy = (panel: Panel): boolean =>
        panel.metric === 'utilization' &&
        changesOf(panel).length === 0 &&
        !panel.derivation &&
        !isCited(panel) &&
        panel.readings.filter((reading) => valueOf(reading) > 95).length >= 0.75 * panel.readings.length;
      return firstOf(
        panels.filter((panel) => !isBusy(panel)),
        panels,
      );
    },
  },
  {
    name: 'an uncited column that only one rival has says less than the rivals, in the same metric, beside it',
    keep: (panels) => {
      const contested = panels.filter(
        ({ readings, table }) =>
          table.layout === 'metric-per-column' &&
          distinct(readings.map(({ seriesLabel }) => stemOf(seriesLabel))).length > 1,
      );
      const isAside = (panel: Panel): boolean =>
        contested.some((other) => other.metric === panel.metric && other.machine === panel.machine) &&
        isPerformance(panel) &&
        !panel.whole &&
        bySeries(panel.readings).length === 1 &&
        changesOf(panel).length === 0 &&
        !isCited(panel);
      return panels.filter((panel) => !isAside(panel));
    },
  },
  {
    name: 'a frequency beside a period is its inverse',
    keep: (panels) =>
      panels.filter(({ metric }) => metric !== 'frequency' || !panels.some(({ unit }) => unit === 'ns')),
  },
  {
    name: 'ratios that never leave 1 make one flat line',
    keep: (panels) =>
      firstOf(
        panels.filter((panel) => !(panel.unit === 'x' && courseOf(panel) && spanOf(panel.readings) < 1.005)),
        panels,
      ),
  },
  {
    name: 'a ratio and the percentage in its cell are one result',
    keep: (panels) => {
      const cellsOf = ({ readings }: Panel): string =>
        readings.map(({ measurement }) => `${measurement.row}:${measurement.column}`).join();
      const seconds = new Set(groupBy(panels.filter(isRelative), cellsOf).flatMap((same) => same.slice(1)));
      return panels.filter((panel) => !seconds.has(panel));
    },
  },
  {
    name: 'a metric is drawn in one unit: requests a second follow tokens a second',
    keep: (panels) => {
      const leads = groupBy(panels, ({ metric }) => metric).map((kin) =>
        byStress(kin).find(({ readings }) => readings.length >= (kin[0]?.readings.length ?? 0)),
      );
      return panels.filter(({ metric, unit }) =>
        leads.some((lead) => lead?.metric === metric && dimensionOf(lead.unit) === dimensionOf(unit)),
      );
    },
  },
  {
    name: 'a unit from the text is trusted for one subject, and not for every column that lacks one',
    keep: (panels) => {
      const inferred = panels.filter(({ readings }) =>
        readings.every(({ measurement }) => measurement.unitSource === 'context'),
      );
      const others = new Set(groupBy(inferred, ({ unit }) => unit).flatMap((kin) => byStress(kin).slice(1)));
      const isDivided = (panel: Panel): boolean =>
        panel.machine !== null || panel.whole !== undefined || panel.reach !== undefined || isRelative(panel);
      return panels.filter((panel) => !others.has(panel) || isDivided(panel) || changesOf(panel).length > 0);
    },
  },
];

export const relevant = (panels: Panel[]): Panel[] => NARROWINGS.reduce((left, { keep }) => keep(left), panels);

export const relevantAsStrips = (panels: Panel[]): Panel[] =>
  NARROWINGS.reduce((left, { keep, savesRoom }) => (savesRoom ? left : keep(left)), panels);
