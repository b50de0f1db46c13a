/** The ways in which authors derive a figure from two others, and whether a stated one can be the result. */
import type { Quantity } from '../../quantity/quantity.ts';
import { convert } from '../../quantity/units.ts';

interface Formula {
  gives: 'ratio' | 'change' | 'share' | 'difference';
  of(a: number, b: number): number;
}

/** Each is monotonic in both operands. Signs are not judged: one author's +14% is a loss, and the next one's a win. */
const FORMULAS: Formula[] = [
  { gives: 'ratio', of: (a, b) => a / b },
  { gives: 'ratio', of: (a, b) => b / a },
  { gives: 'change', of: (a, b) => (b / a - 1) * 100 },
  { gives: 'change', of: (a, b) => (a / b - 1) * 100 },
  { gives: 'share', of: (a, b) => (a / b) * 100 },
  { gives: 'share', of: (a, b) => (b / a) * 100 },
  { gives: 'difference', of: (a, b) => b - a },
];

const giving = (...kinds: Formula['gives'][]): Formula[] => FORMULAS.filter(({ gives }) => kinds.includes(gives));

const BY_UNIT = new Map([
  ['x', giving('ratio')],
  ['%', giving('change', 'share', 'difference')],
  [null, giving('ratio', 'change', 'difference')],
]);
const DIFFERENCE = giving('difference');

/** A verdict for each formula that could give a figure of this unit. */
export function verdictsOn(stated: Quantity, a: Quantity, b: Quantity): Verdict[] {
  const unit = a.unit ?? b.unit;
  const toA = convert(1, b.unit ?? unit, unit);
  if (toA === null || !isExact(stated) || !isExact(a) || !isExact(b)) return [];
  const operands = { a: a.value, b: b.value * toA, slackA: slackOf(a), slackB: slackOf(b) * toA, unit };
  return (BY_UNIT.get(stated.unit) ?? DIFFERENCE)
    .map((formula) => judge(formula, stated, operands))
    .filter((verdict) => verdict !== null);
}

/** A range or a bound is no single number to calculate with. */
export const isExact = ({ range, bound }: Quantity): boolean => !range && !bound;

export interface Verdict {
  fits: boolean;
  formula: Formula;
  /** How many digits a fit pins down, once rounding is allowed for. With few, it may be chance. */
  evidence: number;
  /** What the operands give as written. */
  result: number;
}

/** How far `~75` may be from 75. */
const APPROXIMATE = 0.05;

/** How far the true value may lie from the written one. `12,000` was most likely rounded to thousands. */
export function slackOf({ value, resolution, approximate }: Quantity): number {
  const zeros = resolution === 1 && value % 100 === 0 ? (/0{2,30}$/.exec(String(value))?.[0].length ?? 0) : 0;
  const rounding = Math.min(resolution * 10 ** zeros, Math.max(resolution, Math.abs(value) / 10)) / 2;
  return approximate ? Math.max(rounding * 2, Math.abs(value) * APPROXIMATE) : rounding;
}

/** In one unit. */
interface Operands {
  a: number;
  b: number;
  slackA: number;
  slackB: number;
  unit: string | null;
}

/** Null when the formula cannot apply to these operands. */
function judge(formula: Formula, stated: Quantity, { a, b, slackA, slackB, unit }: Operands): Verdict | null {
  const scale = formula.gives === 'difference' ? differenceScale(unit, stated.unit) : 1;
  if (scale === null || (formula.gives !== 'difference' && (a <= slackA || b <= slackB))) return null;

  const at = (way: number): number => formula.of(a + way * slackA, b - way * slackB) * scale;
  const one = at(-1);
  const other = at(1);
  const high = Math.max(Math.abs(one), Math.abs(other));
  const low = one * other < 0 ? 0 : Math.min(Math.abs(one), Math.abs(other));
  const size = Math.abs(stated.value);
  const slack = slackOf(stated);
  // Some authors round twice (1.4449, 1.445, 1.45), and some cut digits off.
  const fits = high >= size - slack * 1.1 && low <= size + slack * 2;
  const effect = formula.gives === 'ratio' ? Math.min(size, Math.abs(size - 1)) : size;
  const evidence = Math.max(0, Math.log10(effect / (high - low + slack * 3)));
  return { fits, formula, evidence, result: at(0) };
}

/** Between percentages, a difference is in points. */
function differenceScale(operands: string | null, stated: string | null): number | null {
  if (stated === null || (operands === '%' && stated.startsWith('p'))) return 1;
  return convert(1, operands, stated);
}
