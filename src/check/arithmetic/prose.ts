/** Figures that stand right beside their operands: `8.0 → 6.0 ms (−25%)`, `1.33× (8.0 vs 6.0)`. */
import type { Span } from '../../model/document.ts';
import { scanQuantities } from '../../quantity/parse.ts';
import type { DecimalMark, Quantity } from '../../quantity/quantity.ts';
import { around, isAssigned, isStruck, lineFinder, type Passage } from '../../text/passages.ts';
import { RIGHT, UNCHECKED, type Finding, type Wrong } from './finding.ts';
import { verdictsOn } from './formulas.ts';
import { CLOSES, DIVIDES, ENDS_CLAUSE, EQUALS, JOINS, LEADS_TO, OPENS, OTHER_BASELINE } from './phrases.ts';
import { restatedOperands, type RowChanges } from './restated.ts';

interface Figure {
  quantity: Quantity;
  span: Span;
}

interface Claim {
  stated: Figure;
  a: Figure;
  b: Figure;
  /** A division, and not a change. */
  divided: boolean;
  /** Whether the words leave no doubt that these are the operands. Otherwise only a fit means anything. */
  plain: boolean;
}

const LONGEST_GAP = 48;

/** One finding for each ratio or percentage of a passage. `above` is of the table that the passage follows. */
export function checkPassage(passage: Passage, decimal: DecimalMark, above?: RowChanges): Finding[] {
  if (!/[%％×✕x倍]/.test(passage.text)) return [];
  const figures = scanQuantities(passage.text, decimal);
  const lineAt = lineFinder(passage);
  return figures.flatMap(({ quantity, span }, index) => {
    if ((quantity.unit !== '%' && quantity.unit !== 'x') || isStruck(passage, span)) return [];
    const claim = claimAt(passage.text, figures, index);
    if (claim) return [checkClaim(passage, claim, lineAt(span[0]))];
    const operands = above?.size ? restatedOperands(passage.text, span, above, decimal) : null;
    return [operands ? checkFigure(quantity, operands, 'change', lineAt(span[0])) : UNCHECKED];
  });
}

function claimAt(text: string, figures: Figure[], index: number): Claim | null {
  const before = (at: number): string => text.slice(Math.max(0, (figures[at]?.span[0] ?? 0) - 8), figures[at]?.span[0]);
  const after = (at: number): string => text.slice(figures[at]?.span[1], (figures[at]?.span[1] ?? 0) + LONGEST_GAP);
  const gap = (left: number): string => {
    const length = (figures[left + 1]?.span[0] ?? Infinity) - (figures[left]?.span[1] ?? -Infinity);
    return length <= LONGEST_GAP ? after(left).slice(0, length) : '?';
  };
  const joined = (left: number): boolean =>
    JOINS.some((join) => join.gap.test(gap(left)) && join.opening?.test(before(left)) !== false);
  const claim = (left: number, divided: boolean, plain: boolean): Claim | null => {
    const [stated, a, b] = [figures[index], figures[left], figures[left + 1]];
    return stated && a && b ? { stated, a, b, divided, plain } : null;
  };

  if (OPENS.test(gap(index)) && joined(index + 1) && CLOSES.test(after(index + 2)))
    return claim(index + 1, false, true);
  // In `9 → 8 → 6 (−33%)` and `2 × 3 / 12 = 50%` there are more operands than two.
  const alone = !joined(index - 3) && !/[-+−×*·/] ?$/.test(before(index - 2));
  if (
    DIVIDES.test(gap(index - 2)) &&
    EQUALS.test(gap(index - 1)) &&
    /[=(≈]/.test(gap(index - 1) + figures[index]?.quantity.text)
  ) {
    // `0.5 / 0.7 ms (−3%)` may as well be two results.
    return claim(index - 2, true, alone && !(gap(index - 2).includes('/') && gap(index - 1).includes('(')));
  }
  if (!joined(index - 2) || !LEADS_TO.test(gap(index - 1))) return null;
  return claim(index - 2, false, alone && ENDS_CLAUSE.test(after(index)) && !joined(index));
}

/** `8B → 14B` names two models, and `2 → 3849.6` gives the result at a setting. */
function areSettings(a: Quantity, b: Quantity): boolean {
  const isSmallCount = ({ value, resolution }: Quantity): boolean => resolution === 1 && value <= 128;
  if (a.unit === 'B' && b.unit === 'B') return a.value < 1000 && b.value < 1000;
  return a.unit === null && isSmallCount(a) && (b.resolution < 1 || b.value > a.value * 20);
}

function checkClaim(passage: Passage, { stated, a, b, divided, plain }: Claim, line: number): Finding {
  if (isStruck(passage, a.span) || isStruck(passage, b.span)) return UNCHECKED;
  const finding = checkFigure(stated.quantity, [a.quantity, b.quantity], divided ? 'share' : 'change', line);
  if (finding.is !== 'wrong') return finding;

  const span: Span = [Math.min(stated.span[0], a.span[0]), Math.max(stated.span[1], b.span[1])];
  const { before, after } = around(passage.text, span);
  // `N=128→256 (1.6×)` gives the effect of a setting.
  const isOfSetting = isAssigned(passage.text, a.span) && b.quantity.unit === null;
  const doubtful =
    !plain ||
    (!divided && (isOfSetting || areSettings(a.quantity, b.quantity) || OTHER_BASELINE.test(`${before} ${after}`)));
  return doubtful ? UNCHECKED : finding;
}

/** `percent` is what a percentage is taken to mean when no formula fits. */
function checkFigure(
  stated: Quantity,
  operands: Wrong['operands'],
  percent: 'share' | 'change',
  line: number,
): Finding {
  const verdicts = verdictsOn(stated, ...operands);
  if (verdicts.some(({ fits }) => fits)) return RIGHT;
  const meant = verdicts.filter(({ formula }) => formula.gives === 'ratio' || formula.gives === percent);
  const results = meant.slice(0, percent === 'share' ? 1 : 2).map(({ result }) => result);
  return results.length > 0 ? { is: 'wrong', line, stated, operands, results, agreeing: 0 } : UNCHECKED;
}
