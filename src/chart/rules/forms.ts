/** The rules that choose a panel's form, in the order that they are tried. */
import type { TABLE_FORMS } from '../../model/forms.ts';
import { coloursOf, lines } from '../figures/lines.ts';
import { changeOf } from '../figures/marks.ts';
import { courseOf, courseOfRows } from '../figures/positions.ts';
import { bars, changeDots, dots, ratios, stacked, utilization } from '../figures/rows.ts';
import { bySeries, casesOf, changesOf, originOf, type Panel, spanOf, valueOf, whiskerOf } from '../panels/panel.ts';
import type { Figure } from '../plan.ts';
import { addsUp, isStackable } from './totals.ts';

export type TableForm = (typeof TABLE_FORMS)[number];

export interface FormRule {
  name: string;
  form: TableForm;
  reason: string;
  /** The form to offer in its place. */
  otherwise: TableForm | 'none';
  applies(panel: Panel): boolean;
  /** Null when the values cannot be drawn so. A hint skips `applies`, but not this. */
  draw(panel: Panel): Figure | null;
}

/** Under this change, two bars look the same. */
const VISIBLE_CHANGE = 0.02;
const CLOSE = 0.05;
const PAIRED_SPAN = 10;
const MANY_PAIRS = 8;
/** Within this span, whiskers on bars from zero are too short to show whether they overlap. */
const NARROW_SPAN = 1.15;

const STEP_HEADER =
  /^(?:step|stage|version|revision|iteration|round|session|commit|date|milestone|étape|schritt|步骤|版本|段階)s?$/i;

/** Nothing but befores and their afters, apart from a few that lack a partner. */
function isPaired(panel: Panel, share: number): boolean {
  const paired = new Set(changesOf(panel).flatMap((reading) => [reading, reading.before]));
  return paired.size > 0 && paired.size >= share * casesOf(panel).length;
}

/** Each before has one after. A baseline with many variants is a ranking, and not a pair. */
const isPairwise = (panel: Panel): boolean =>
  isPaired(panel, 0.6) && new Set(changesOf(panel).map(({ before }) => before)).size === changesOf(panel).length;

const isUtilization = (panel: Panel): boolean =>
  panel.metric === 'utilization' && panel.unit === '%' && panel.role !== 'delta';

const largestChange = (panel: Panel): number =>
  Math.max(...changesOf(panel).map((reading) => Math.abs(changeOf(reading, panel)?.relative ?? 0)));

function barsWouldHide(panel: Panel): boolean {
  const befores = changesOf(panel).flatMap(({ before }) => before ?? []);
  const lookAlike = largestChange(panel) < VISIBLE_CHANGE && (befores.length > 1 || panel.metric === 'cycles');
  const areMany = befores.length >= MANY_PAIRS && largestChange(panel) < 2 * CLOSE;
  return lookAlike || areMany || spanOf(befores) > PAIRED_SPAN;
}

/** Drawing only the changes would leave out no value, whisker or reference. */
const isAllChanges = (panel: Panel): boolean =>
  isPaired(panel, 1) &&
  casesOf(panel).length === panel.readings.length &&
  !isUtilization(panel) &&
  !hasWhiskers(panel) &&
  !panel.derivation;

const hasWhiskers = (panel: Panel): boolean => casesOf(panel).filter(whiskerOf).length * 2 > casesOf(panel).length;

function isLadder({ table, readings }: Panel): boolean {
  const steps = table.rows.filter(({ label }) => /^\+ ?\D/.test(label)).length;
  const header = table.columns.find(({ role }) => role === 'label')?.header ?? '';
  return bySeries(readings).length === 1 && readings.length >= 3 && (steps >= 2 || STEP_HEADER.test(header));
}

const DISTRIBUTION = /\b(?:distribution|histogram\w*|verteilung)\b|分布|直方图/i;

/** A line would give a count to the values that never occurred. */
const isTally = (panel: Panel): boolean =>
  courseOf(panel) !== null &&
  panel.better === null &&
  panel.readings.every(({ measurement: { unit, resolution } }) => unit === null && resolution === 1) &&
  DISTRIBUTION.test(panel.table.commentary?.text ?? '');

function drawLines(panel: Panel): Figure | null {
  const course = courseOf(panel) ?? courseOfRows(panel);
  return course && coloursOf(course) ? lines(panel, course) : null;
}

export const FORM_RULES: FormRule[] = [
  {
    name: 'parts-of-a-whole',
    form: 'breakdown',
    reason: 'The values add up to the total, or the shares to 100%.',
    otherwise: 'bars',
    applies: addsUp,
    draw: (panel) => (isStackable(panel) ? stacked(panel) : null),
  },
  {
    name: 'values-with-spread',
    form: 'range',
    reason: 'The values come with a spread: a minimum and maximum, a range or ±.',
    otherwise: 'bars',
    applies: (panel) =>
      hasWhiskers(panel) &&
      (!isPairwise(panel) || spanOf(panel.readings) < NARROW_SPAN) &&
      !courseOf(panel) &&
      !isUtilization(panel) &&
      originOf(panel) === undefined,
    draw: dots,
  },
  {
    name: 'pairs-as-changes',
    form: 'before-after',
    reason:
      'Each value has a before and an after, and bars would hide the changes: they are small, or the cases span over 10×.',
    otherwise: 'bars',
    applies: (panel) => isPairwise(panel) && isAllChanges(panel) && barsWouldHide(panel),
    draw: (panel) => changeDots([panel]),
  },
  {
    name: 'pairs',
    form: 'before-after',
    reason: 'The values have a before and an after.',
    otherwise: 'ratio',
    applies: (panel) => isPairwise(panel) && !isUtilization(panel),
    draw: (panel) => (changesOf(panel).length === 0 ? null : bars(panel)),
  },
  {
    name: 'share-of-peak',
    form: 'utilization',
    reason: 'The values are percentages of a peak or a capacity, so the axis runs from 0 to 100%.',
    otherwise: 'bars',
    applies: isUtilization,
    draw: (panel) =>
      panel.unit === '%' && panel.readings.every((reading) => valueOf(reading) >= 0) ? utilization(panel) : null,
  },
  {
    name: 'tallies',
    form: 'bars',
    reason: 'The values count how often each outcome occurred.',
    otherwise: 'sweep',
    applies: isTally,
    draw: bars,
  },
  {
    name: 'problem-sizes',
    form: 'scaling',
    reason: 'The values were measured at three or more problem sizes.',
    otherwise: 'bars',
    applies: (panel) => courseOf(panel)?.role === 'size',
    draw: drawLines,
  },
  {
    name: 'knob-settings',
    form: 'sweep',
    reason: 'The values were measured at three or more ordered settings.',
    otherwise: 'bars',
    applies: (panel) => courseOf(panel)?.role === 'knob',
    draw: drawLines,
  },
  {
    name: 'ratios',
    form: 'ratio',
    reason: 'The values are ratios or changes, so they stand against the line of no change.',
    otherwise: 'none',
    applies: (panel) => originOf(panel) !== undefined,
    draw: ratios,
  },
  {
    name: 'close-to-a-baseline',
    form: 'ratio',
    reason: 'Every variant lies within 5% of the baseline, so bars would look the same.',
    otherwise: 'bars',
    applies: (panel) => isAllChanges(panel) && largestChange(panel) < CLOSE,
    draw: (panel) => changeDots([panel]),
  },
  {
    name: 'steps',
    form: 'ladder',
    reason: 'The rows are steps that follow one another.',
    otherwise: 'sweep',
    applies: isLadder,
    draw: bars,
  },
  {
    name: 'named-cases',
    form: 'bars',
    reason: 'The table compares named cases in one unit.',
    otherwise: 'none',
    applies: () => true,
    draw: bars,
  },
];

export interface Choice {
  panel: Panel;
  rule: FormRule;
  figure: Figure;
}

/** The first rule that applies and can draw. A hinted form is drawn even where no rule for it applies. */
export function chooseForm(panel: Panel, hinted?: TableForm): Choice | null {
  const rules = FORM_RULES.filter(({ form }) => !hinted || form === hinted);
  for (const rule of rules) {
    const isDue = rule.applies(panel) || (hinted && rule === rules.at(-1));
    const figure = isDue ? rule.draw(panel) : null;
    if (figure) return { panel, rule, figure };
  }
  return null;
}
