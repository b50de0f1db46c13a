/** Many small panels say less than one chart that holds them all. */
import { SERIES_TONES } from '../../model/palette.ts';
import { METRICS } from '../../model/table.ts';
import { changeOf } from '../figures/marks.ts';
import { courseOf } from '../figures/positions.ts';
import { changeDots } from '../figures/rows.ts';
import { areNamedBeside, rivalOf, rivalsOf, scorecard, type Strip } from '../figures/scorecard.ts';
import {
  byRow,
  bySeries,
  changesOf,
  distinct,
  isForemost,
  isPerformance,
  isRelative,
  type Panel,
  type Reading,
  shared,
  valueOf,
  whiskerOf,
} from '../panels/panel.ts';
import { panelOf } from '../panels/index.ts';
import { stemOf } from '../panels/subjects.ts';
import type { Choice, FormRule } from './forms.ts';
import { isFlat } from './sameness.ts';
import { MOST_PANELS } from './split.ts';
import { singledOut, stressOf } from '../panels/stress.ts';
import { addsUp } from './totals.ts';

/** `parts` are the panels that are drawn as one. */
export interface Selection extends Choice {
  parts?: Panel[];
}

const MOST_CHANGES = 20;
const MOST_STRIPS = 6;
const MOST_RIVALS = 10;
const MOST_BARS = 24;

export const OVERVIEW: FormRule = {
  name: 'many-metrics',
  form: 'before-after',
  reason: 'The table has a before and an after for several metrics, so their changes share one axis.',
  otherwise: 'bars',
  applies: () => true,
  draw: (panel) => changeDots([panel]),
};

const SCORECARD: FormRule = {
  name: 'few-cases-many-metrics',
  form: 'bars',
  reason: 'The table compares the same few cases on several metrics, so each metric is a strip of one chart.',
  otherwise: 'bars',
  applies: () => true,
  draw: (panel) => scorecard(stripsOf(panel)),
};

/** Three panels of two bars each say less than their three changes side by side. */
export function overviewOf(panels: Panel[]): Selection | null {
  const singled = singledOut(panels);
  const parts = panels
    .filter((panel) => isPerformance(panel) || (singled.includes(panel) && panel.unit !== '%'))
    .filter((panel) => !panel.derivation && !isForemost(panel) && changesOf(panel).length > 0)
    .filter((panel) => panel.machine === panels[0]?.machine)
    .filter((panel) => changesOf(panel).every((reading) => typeof changeOf(reading, panel)?.relative === 'number'));
  const [panel] = parts;
  const areShort = parts.every((part) => changesOf(part).length <= 2);
  const metrics = parts.flatMap((part) => (part.table.layout === 'metric-per-row' ? byRow(changesOf(part)) : [[]]));
  if (!panel || parts.length < 2 || (areShort ? metrics.length < 3 : parts.length <= MOST_PANELS)) return null;
  if (parts.flatMap(changesOf).length > MOST_CHANGES) return null;
  const figure = changeDots(parts);
  return figure && { panel, parts, rule: OVERVIEW, figure };
}

const MOST_RATIOS = 12;

/** Short columns of ratios or changes in one unit stand against one line, whatever each is of. */
export function withRatiosJoined(panels: Panel[]): Panel[] {
  const short = panels.filter((panel) => isRelative(panel) && !courseOf(panel) && byRow(panel.readings).length <= 3);
  const [first] = short;
  const kin = short.filter(
    ({ unit, role, machine }) => unit === first?.unit && role === first.role && machine === first.machine,
  );
  const readings = kin.flatMap((panel) => panel.readings).toSorted((a, b) => (a.indexes[0] ?? 0) - (b.indexes[0] ?? 0));
  const isGrid = bySeries(readings).length <= SERIES_TONES.length && readings.length <= MOST_RATIOS;
  if (!first || kin.length < 2 || !isGrid) return panels;
  return [panelOf(readings, first.table, first.context), ...panels.filter((panel) => !kin.includes(panel))];
}

const MIDDLE = /\b(?:p50|median|med|mdn)\b/i;

/** The panel's metrics, the median first. None where its columns are rivals, or it has a better form than bars. */
function stripsOf(panel: Panel): Strip[] {
  const { table, readings } = panel;
  const isAcross = table.layout === 'metric-per-row';
  const isOfPeak = panel.metric === 'utilization' && isForemost(panel);
  const isPlain = (!isRelative(panel) || panel.unit === 'x') && !panel.derivation && !isOfPeak && !panel.total;
  if (!isPlain || courseOf(panel) || addsUp(panel) || readings.some((reading) => valueOf(reading) < 0)) return [];
  const isOneSubject = distinct(readings.map(({ seriesLabel }) => stemOf(seriesLabel))).length === 1;
  if (!isAcross && (!isOneSubject || changesOf(panel).some(({ before, row }) => before?.row === row))) return [];
  const isMiddle = ([first]: Reading[]): number => Number(MIDDLE.test(`${first?.row.label} ${first?.seriesLabel}`));
  return (isAcross ? byRow(readings) : bySeries(readings))
    .filter((members) => members.length > 1 && members.some((reading) => valueOf(reading) > 0))
    .toSorted((a, b) => isMiddle(b) - isMiddle(a))
    .map((members) => ({ panel, readings: members }));
}

/** Under this change, bars are hard to tell apart. */
const SMALL_CHANGE = 0.05;

const hasSmallChangesOnly = ({ readings }: Panel): boolean =>
  readings.every((reading) =>
    reading.before
      ? !whiskerOf(reading) && Math.abs(valueOf(reading) / valueOf(reading.before) - 1) < SMALL_CHANGE
      : readings.some(({ before }) => before === reading),
  );

const partOf = ({ panel, readings }: Strip): Panel => ({ ...panel, readings });

/** What the author stresses comes first. Then every metric gets a strip before any gets a second. */
function leadingStrips(strips: Strip[], most: number): Strip[] {
  const stress = [...stressOf(strips.map(partOf)).values()];
  const turnOf = (strip: Strip, isKin: (other: Strip) => boolean): number => strips.filter(isKin).indexOf(strip);
  const ranked = strips.map((strip, index) => ({
    strip,
    stress: stress[index] ?? 0,
    ofPanel: turnOf(strip, ({ panel }) => panel === strip.panel),
    ofMetric: turnOf(strip, ({ panel }) => panel.metric === strip.panel.metric),
  }));
  return ranked
    .toSorted((a, b) => b.stress - a.stress || a.ofPanel - b.ofPanel || a.ofMetric - b.ofMetric)
    .slice(0, most)
    .map(({ strip }) => strip)
    .toSorted((a, b) => (a.readings[0]?.indexes[0] ?? 0) - (b.readings[0]?.indexes[0] ?? 0));
}

/** The chart, and the panels that it stands for. */
export function scorecardOf(panels: Panel[]): { selection: Selection; taken: Panel[] } | null {
  if (panels.length < 2 || distinct(panels.map(({ machine }) => machine)).length > 1) return null;
  const all = panels.flatMap(stripsOf);
  const rivals = rivalsOf(all).length;
  const taken = distinct(all.map(({ panel }) => panel));
  if (taken.length < 2 || taken.every(isFlat) || taken.every(isRelative) || rivals > MOST_RIVALS) return null;
  const strips = leadingStrips(all, Math.min(MOST_STRIPS, Math.ceil(MOST_BARS / rivals)));
  const isCommon = (rival: Reading): boolean =>
    strips.every(({ panel, readings }) => readings.some((one) => rivalOf(one, panel) === rivalOf(rival, panel)));
  if (!rivalsOf(strips).some(isCommon) || (rivals > SERIES_TONES.length && !areNamedBeside(strips))) return null;

  const parts = strips.map(partOf);
  const [panel] = parts.toSorted((a, b) => METRICS.indexOf(a.metric) - METRICS.indexOf(b.metric)) as [Panel];
  const dots = parts.every(hasSmallChangesOnly) && parts.flatMap(changesOf).length <= MOST_CHANGES && changeDots(parts);
  if (dots) return { selection: { panel, parts, rule: OVERVIEW, figure: dots }, taken };
  const isPaired = shared(parts.map((part) => changesOf(part).length * 2 === part.readings.length));
  const rule: FormRule = isPaired ? { ...SCORECARD, form: 'before-after' } : SCORECARD;
  return { selection: { panel, parts, rule, figure: scorecard(strips) }, taken };
}
