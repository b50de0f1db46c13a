/** Which kind of panel carries a table's point: its parts, its ratios, its measures or its counts. */
import { courseOf } from '../figures/positions.ts';
import {
  byRow,
  bySeries,
  changesOf,
  firstOf,
  isForemost,
  isPerformance,
  isRelative,
  LOG_SPAN,
  originOf,
  type Panel,
  type Reading,
  spanOf,
  valueOf,
  whiskerOf,
} from '../panels/panel.ts';
import { byStress, isCited, singledOut } from '../panels/stress.ts';
import { FLAT } from './sameness.ts';
import { addsUp } from './totals.ts';

const sizeOf = (panels: Panel[]): number => panels.flatMap(({ readings }) => readings).length;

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

/** A table's panels, by what they hold. */
interface Stock {
  all: Panel[];
  values: Panel[];
  /** The values that measure performance. */
  measured: Panel[];
  ratios: Panel[];
}

interface Kind {
  name: string;
  /** Empty where it does not apply. */
  pick(stock: Stock): Panel[];
}

const isUnpaired = (panel: Panel): boolean => changesOf(panel).length === 0;

const isOneColumn = (panel: Panel): boolean => isUnpaired(panel) && bySeries(panel.readings).length === 1;

/** Size alone would flatter whatever gave up quality or speed to be small. */
function pricesOf({ values, measured, ratios }: Stock): Panel[] {
  const sizes = measured.filter(({ metric }) => metric === 'memory');
  const quality = values.filter(({ metric, better }) => metric === 'accuracy' && better !== null).slice(0, 1);
  const isSizeOnly = sizes.length === measured.length && sizes.every(isOneColumn) && ratios.length === 1;
  const speed = ratios.filter(({ unit, readings }) => isSizeOnly && unit === 'x' && readings.length > 2);
  return sizes.length > 0 ? [...quality, ...speed] : [];
}

/** One column of ratios never stands for the others: the author may stress the best of them. */
const withKin = (chosen: Panel[], all: Panel[]): Panel[] =>
  all.filter((panel) =>
    chosen.some((one) => one === panel || (isRelative(one) && one.role === panel.role && one.unit === panel.unit)),
  );

const MANY_RATIOS = 4;

/** The first that picks any panel is used. */
const KINDS: Kind[] = [
  {
    name: 'a breakdown',
    pick: ({ values }) => {
      const wholes = values.filter((panel) => addsUp(panel) && (isPerformance(panel) || panel.unit === '%'));
      const [whole, ...others] = firstOf(wholes.filter(isPerformance), wholes);
      // Rows that each divide a whole are cases. Columns that do are the same parts, counted another way.
      return whole ? [whole, ...others.filter(({ readings }) => byRow(readings).length === 1)] : [];
    },
  },
  {
    name: 'ratios with a baseline for each block of rows',
    pick: ({ ratios, measured }) => ratios.filter((panel) => measured.some((other) => isRebased(panel, other))),
  },
  {
    name: 'shares or changes that the author stresses over plain columns of values',
    pick: ({ all, measured }) => {
      const isPlain = (panel: Panel): boolean =>
        isOneColumn(panel) &&
        panel.metric !== 'memory' &&
        !isForemost(panel) &&
        !courseOf(panel) &&
        !panel.readings.some(whiskerOf);
      const least = Math.max(3, ...measured.map(({ readings }) => readings.length - 1));
      const isDerived = ({ unit, role, readings }: Panel): boolean =>
        (unit === '%' || unit === 'x') && role !== 'value' && readings.length >= least;
      const singled = measured.every(isPlain) ? singledOut(all) : [];
      return singled.some((panel) => isPerformance(panel) || !isUnpaired(panel))
        ? []
        : withKin(singled.filter(isDerived), all);
    },
  },
  {
    name: 'ratios that outnumber the plain values, which are only what the table starts from',
    pick: ({ ratios, measured }) => {
      const arePlain = measured.length > 0 && measured.every((panel) => isUnpaired(panel) && !isForemost(panel));
      return arePlain && sizeOf(ratios) >= MANY_RATIOS && sizeOf(ratios) > sizeOf(measured) ? ratios : [];
    },
  },
  {
    name: 'ratios of rivals that a log axis would merge',
    pick: ({ ratios, measured }) =>
      measured.length > 0 && measured.every((panel) => isUnpaired(panel) && hidesRivals(panel)) ? ratios : [],
  },
  {
    name: 'changes that the author cites, of values that bars would hardly tell apart',
    pick: ({ ratios, measured }) => {
      const isLevel = (panel: Panel): boolean =>
        isOneColumn(panel) && spanOf(panel.readings) < FLAT ** 2 && !panel.readings.some(whiskerOf);
      return measured.length > 0 && measured.every(isLevel) && sizeOf(ratios) >= MANY_RATIOS && ratios.some(isCited)
        ? ratios
        : [];
    },
  },
  {
    name: 'measures of performance, with their price and any count that the author stresses',
    pick: (stock) =>
      stock.measured.length > 0
        ? [...stock.measured, ...pricesOf(stock), ...singledOut(stock.values).filter(({ better }) => better !== null)]
        : [],
  },
  {
    name: 'ratios that the author cites, over values of no known kind',
    pick: ({ values, ratios }) =>
      values.every((panel) => panel.unit === null && panel.better === null && isUnpaired(panel)) &&
      ratios.some((panel) => panel.readings.length >= MANY_RATIOS && isCited(panel))
        ? ratios
        : [],
  },
  {
    name: 'counts and scores that are compared, or else have a direction',
    pick: ({ values }) =>
      firstOf(
        byStress(values.filter((panel) => !isUnpaired(panel))).slice(
          0,
          values[0]?.table.layout === 'metric-per-row' ? 4 : 2,
        ),
        byStress(values.filter(courseOf)).slice(0, 1),
        byStress(values.filter(({ better }) => better !== null)).slice(0, 3),
      ),
  },
  { name: 'many ratios', pick: ({ ratios }) => (sizeOf(ratios) >= MANY_RATIOS ? ratios : []) },
  {
    name: 'the fullest of the other values',
    pick: ({ values }) =>
      byStress(values.filter((panel) => !isNameless(panel)))
        .toSorted((a, b) => b.readings.length - a.readings.length)
        .slice(0, 1),
  },
  { name: 'a few ratios', pick: ({ ratios }) => ratios },
];

export function bestKind(all: Panel[]): Panel[] {
  const values = all.filter((panel) => !isRelative(panel));
  const ratios = all.filter((panel) => isRelative(panel) && ['x', '%', 'pp'].includes(panel.unit ?? ''));
  const stock = { all, values, measured: values.filter(isPerformance), ratios };
  for (const { pick } of KINDS) {
    const panels = pick(stock);
    if (panels.length > 0) return panels;
  }
  return [];
}
