/** Of the panels that could be drawn, those that carry the table's point. Each step narrows what the last one left. */
import { dimensionOf } from '../../model/quantity/units.ts';
import type { Statistic } from '../../model/table.ts';
import { changeOf, toneOf, voidOf } from '../figures/marks.ts';
import { courseOf } from '../figures/positions.ts';
import {
  byRow,
  bySeries,
  casesOf,
  changesOf,
  isForemost,
  isPerformance,
  isRelative,
  LOG_SPAN,
  originOf,
  type Panel,
  type Reading,
  shared,
  spanOf,
  valueOf,
  whiskerOf,
} from '../panels/panel.ts';
import { stemOf } from '../panels/subjects.ts';
import { byStress, passedOver, singledOut } from '../panels/stress.ts';
import { addsUp } from './totals.ts';

interface Narrowing {
  name: string;
  /** It spares the page a panel, and so has nothing against one more strip in a scorecard. */
  savesRoom?: true;
  keep(panels: Panel[]): Panel[];
}

/** Within this span, bars from zero look the same. */
const FLAT = 1.05;
const TWIN_SPAN = 1.25;

const firstOf = (...choices: Panel[][]): Panel[] => choices.find(({ length }) => length > 0) ?? [];

const sizeOf = (panels: Panel[]): number => panels.flatMap(({ readings }) => readings).length;

const isSlim = (panel: Panel): boolean => panel.readings.length === 2 && changesOf(panel).length === 0;

export const isFlat = (panel: Panel): boolean =>
  !isRelative(panel) &&
  changesOf(panel).length === 0 &&
  casesOf(panel).length === panel.readings.length &&
  panel.readings.every((reading) => valueOf(reading) > 0 || voidOf(reading)) &&
  spanOf(panel.readings) < (isPerformance(panel) ? FLAT : FLAT ** 2);

/** That nothing differs is a finding along a sweep, between rivals, or where ranges overlap. */
const showsLikeness = (panel: Panel): boolean =>
  isPerformance(panel) &&
  (courseOf(panel) !== null ||
    panel.readings.every(whiskerOf) ||
    (!isSlim(panel) && bySeries(panel.readings).length > 1));

/** Rivals that lie close together, in cases that lie far apart, are one dot on the log axis that they need. */
const hidesRivals = (panel: Panel): boolean =>
  spanOf(panel.readings) > LOG_SPAN &&
  byRow(panel.readings).every((rivals) => rivals.length > 1 && spanOf(rivals) < 1.5);

/** Numbers with no unit and no direction, set against nothing, may as well be ids. */
const isNameless = (panel: Panel): boolean =>
  panel.unit === null &&
  panel.better === null &&
  changesOf(panel).length === 0 &&
  bySeries(panel.readings).length === 1 &&
  !courseOf(panel) &&
  !addsUp(panel);

const statisticOf = ({ readings, table }: Panel): Statistic | null =>
  shared(readings.map(({ measurement }) => table.columns[measurement.column]?.statistic ?? null));

const subjectOf = ({ readings }: Panel): string => stemOf(readings[0]?.seriesLabel ?? '');

/** Ratios that start again from 1 down the table say that its values compare only within each block of rows. */
function isRebased(ratios: Panel, values: Panel): boolean {
  const isBase = (reading: Reading): boolean => valueOf(reading) === 1;
  const bases = ratios.readings.filter(isBase);
  const { length } = ratios.readings;
  if (originOf(ratios) !== 1 || bases.length < 2 || bases.length * 2 > length || length !== values.readings.length)
    return false;
  const levels = new Set<number>();
  let level = NaN;
  const doAllFit = ratios.readings.every((ratio, place) => {
    const own = values.readings[place] as Reading;
    if (isBase(ratio)) levels.add((level = valueOf(own)));
    const factor = valueOf(own) / level;
    return own.row === ratio.row && [factor, 1 / factor].some((form) => Math.abs(form / valueOf(ratio) - 1) < 0.03);
  });
  return doAllFit && Math.max(...levels) > FLAT * Math.min(...levels);
}

/** A column of shares or changes that the author stresses, over plain columns of values that get less attention. */
function derivedPoint(panels: Panel[], measured: Panel[]): Panel[] {
  const isPlain = (panel: Panel): boolean =>
    bySeries(panel.readings).length === 1 &&
    !isForemost(panel) &&
    !courseOf(panel) &&
    !panel.readings.some((reading) => reading.before ?? whiskerOf(reading));
  const singled = singledOut(panels);
  const isFull = ({ readings }: Panel): boolean =>
    readings.length > 2 && measured.every((other) => other.readings.length <= readings.length + 1);
  const areDerived = singled.every(
    (panel) => ['%', 'x'].includes(panel.unit ?? '') && panel.role !== 'value' && isFull(panel),
  );
  const isSize = measured.some(({ metric }) => metric === 'memory');
  return areDerived && !isSize && measured.every(isPlain) ? singled : [];
}

function bestKind(panels: Panel[]): Panel[] {
  const values = panels.filter((panel) => !isRelative(panel));
  const ratios = panels.filter((panel) => isRelative(panel) && ['x', '%', 'pp'].includes(panel.unit ?? ''));
  const measured = values.filter(isPerformance);
  const wholes = values.filter((panel) => addsUp(panel) && (isPerformance(panel) || panel.unit === '%'));
  const [whole, ...others] = firstOf(wholes.filter(isPerformance), wholes);
  // Rows that each divide a whole are cases. Columns that do are the same parts, counted another way.
  if (whole) return [whole, ...others.filter(({ readings }) => byRow(readings).length === 1)];
  const rebased = ratios.filter((panel) => measured.some((other) => isRebased(panel, other)));
  if (rebased.length > 0) return rebased;
  const derived = derivedPoint(panels, measured);
  if (derived.length > 0) return derived;
  const areMany = sizeOf(ratios) >= 4;
  // Where ratios outnumber the plain values, those are what the table starts from, and not its point.
  const arePlain = measured.every((panel) => changesOf(panel).length === 0 && !isForemost(panel));
  if (areMany && measured.length > 0 && arePlain && sizeOf(ratios) > sizeOf(measured)) return ratios;
  if (
    ratios.length > 0 &&
    measured.length > 0 &&
    measured.every((panel) => changesOf(panel).length === 0 && hidesRivals(panel))
  )
    return ratios;
  // Size alone would flatter whatever gave up quality to be small.
  const quality = values.filter(({ metric, better }) => metric === 'accuracy' && better !== null).slice(0, 1);
  const named = values.filter((panel) => !isNameless(panel));
  const price = measured.some(({ metric }) => metric === 'memory') ? quality : [];
  // Where a table measures only size, its one column of ratios is of something else, such as speed.
  const isSizeOnly = measured.every(
    (panel) => panel.metric === 'memory' && changesOf(panel).length === 0 && bySeries(panel.readings).length === 1,
  );
  const gains =
    isSizeOnly && ratios.length === 1 ? ratios.filter(({ unit, readings }) => unit === 'x' && readings.length > 2) : [];
  if (measured.length > 0)
    return [...measured, ...price, ...gains, ...singledOut(values).filter(({ better }) => better !== null)];
  const compared = named.filter((panel) => changesOf(panel).length > 0 || courseOf(panel));
  const directed = named.filter(({ better }) => better !== null);
  const widest = byStress(named)
    .toSorted((a, b) => b.readings.length - a.readings.length)
    .slice(0, 1);
  const paired = compared.filter((panel) => changesOf(panel).length > 0);
  return firstOf(
    byStress(paired).slice(0, 2),
    byStress(compared).slice(0, 1),
    byStress(directed).slice(0, 3),
    areMany ? ratios : [],
    widest,
    ratios,
  );
}

/** One machine's panel never stands for the others', nor one piece of a panel for the rest. */
const withSiblings = (chosen: Panel[], panels: Panel[]): Panel[] =>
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

/** A change of this size is shown whether or not the author speaks of it. */
const LARGE_CHANGE = 0.1;

const movesFar = (panel: Panel): boolean =>
  changesOf(panel).some(
    (reading) => Math.abs(valueOf(reading) / valueOf(reading.before ?? reading) - 1) >= LARGE_CHANGE,
  );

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
  const kept = panels.filter((panel) => !aside.includes(panel) || isForemost(panel) || movesFar(panel));
  const rivals = aside.filter((panel) => kept.some((other) => areAlike(panel, other)));
  return byStress(withSiblings([...kept, ...rivals], panels));
}

const NARROWINGS: Narrowing[] = [
  {
    name: 'bars of one length show nothing, where another panel shows something',
    savesRoom: true,
    keep: (panels) =>
      firstOf(
        panels.filter((panel) => !isFlat(panel) || panel.machine !== null),
        panels.filter(showsLikeness).slice(0, 1),
      ),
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
    name: 'a breakdown, else measures of performance, else counts and scores, else ratios',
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
    name: 'a metric is drawn in one unit: requests a second follow tokens a second',
    keep: (panels) =>
      panels.filter((panel) => {
        const kin = panels.filter(({ metric }) => metric === panel.metric);
        const isFull = (one: Panel): boolean => one.readings.length >= (kin[0]?.readings.length ?? 0);
        const first = byStress(kin).find(isFull) ?? panel;
        return dimensionOf(first.unit) === dimensionOf(panel.unit);
      }),
  },
  {
    name: 'a unit from the text is trusted for one subject, and not for every column that lacks one',
    keep: (panels) =>
      panels.filter((panel) => {
        const isInferred = ({ readings, unit }: Panel): boolean =>
          unit === panel.unit && readings.every(({ measurement }) => measurement.unitSource === 'context');
        const isDivided =
          panel.machine !== null || panel.whole !== undefined || panel.reach !== undefined || isRelative(panel);
        return (
          !isInferred(panel) ||
          isDivided ||
          changesOf(panel).length > 0 ||
          byStress(panels.filter(isInferred))[0] === panel
        );
      }),
  },
];

export const relevant = (panels: Panel[]): Panel[] => NARROWINGS.reduce((left, { keep }) => keep(left), panels);

export const relevantAsStrips = (panels: Panel[]): Panel[] =>
  NARROWINGS.reduce((left, { keep, savesRoom }) => (savesRoom ? left : keep(left)), panels);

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
  if (readings.length !== 2 || isRelative(panel) || isForemost(panel) || machine !== null || derivation) return false;
  if (readings.some((reading) => whiskerOf(reading) || valueOf(reading) <= 0 || toneOf(changeOf(reading, panel))))
    return false;
  return spanOf(readings) < (changesOf(panel).length > 0 ? FLAT : TWIN_SPAN);
}
