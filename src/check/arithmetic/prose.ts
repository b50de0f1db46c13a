/** Figures that stand right beside their operands: `8.0 → 6.0 ms (−25%)`, `1.33× (8.0 vs 6.0)`. */
import type { Span } from '../../model/document.ts';
import { scanQuantities } from '../../model/quantity/parse.ts';
import type { DecimalMark, Quantity } from '../../model/quantity/quantity.ts';
import { around, isStruck, lineFinder, type Passage } from '../passages.ts';
import { RIGHT, UNCHECKED, type Finding } from './finding.ts';
import { verdictsOn } from './formulas.ts';

interface Figure {
  quantity: Quantity;
  span: Span;
}

/** A unit that we do not know, or what was counted. */
const NOUN = String.raw`(?:\s?[\p{L}/]{1,16})?`;
const ARROW = new RegExp(
  String.raw`^${NOUN}\s?(?:→|-{1,2}>|⟶|➜|(?:(?:down|up)\s)?to|à|auf|(?:降低?|提[高升]|[增减][加少]|[下上][降升]|变)?[到至为])\s?$`,
  'u',
);
const VERSUS = new RegExp(String.raw`^${NOUN}\s(?:vs\.?|versus|against|contre)\s$`, 'u');
const CHANGE = String.raw`(?:speed-?up|faster|slower|fewer|less|more|lower|higher|smaller|larger|gain|loss|drop|reduction|increase|improvement|regression|win)`;
const LEADS_TO = new RegExp(
  String.raw`^${NOUN}\s?(?:[(（,，=:]|—)\s?(?:(?:an?|i\.e\.,?|or|soit|up|down|Δ|即|(?:提[高升]|[下上][降升]|降低|减少|增加|加速)了?)\s?)?$`,
  'u',
);
const OPENS = new RegExp(String.raw`^(?:\s${CHANGE})?\s?[(（]\s?(?:from\s)?$`, 'u');
const ENDS_CLAUSE = new RegExp(String.raw`^(?:\s${CHANGE}(?:\s(?:cycles|time))?)?\s?(?:[)）,，;；。]|\.(?!\d)|$)`, 'u');
const CLOSES = new RegExp(String.raw`^${NOUN}\s?[)）]`, 'u');

export const OTHER_BASELINE =
  /\b(?:vs|versus|against|than|over|relative to|compared|baseline|cumulative|overall|in total|paired|contre|par rapport|gegenüber)\b|相[比对]|对比|累计|に対し/i;

const isDerived = ({ unit }: Quantity): boolean => unit === '%' || unit === 'x';

/** One finding for each ratio or percentage of a passage. */
export function checkPassage(passage: Passage, decimal: DecimalMark): Finding[] {
  if (!/[%％×✕x倍]/.test(passage.text)) return [];
  const figures = scanQuantities(passage.text, decimal);
  const lineAt = lineFinder(passage);
  return figures.flatMap((stated, index) => {
    if (!isDerived(stated.quantity) || isStruck(passage, stated.span)) return [];
    const operands = operandsOf(passage.text, figures, index);
    return [operands ? checkClaim(passage, stated, operands, lineAt) : UNCHECKED];
  });
}

interface Operands {
  pair: [Figure, Figure];
  /** Whether more figures are joined to the pair, as in `9 → 8 → 6`, so that other operands may be meant. */
  chained: boolean;
}

function operandsOf(text: string, figures: Figure[], index: number): Operands | null {
  const gap = (left: number): string => {
    const [start, end] = [figures[left]?.span[1], figures[left + 1]?.span[0]];
    return start === undefined || end === undefined || end - start > 40 ? '?' : text.slice(start, end);
  };
  const joined = (left: number): boolean => ARROW.test(gap(left)) || VERSUS.test(gap(left));
  const after = (at: number): string => text.slice(figures[at]?.span[1], (figures[at]?.span[1] ?? 0) + 40);
  const pairAt = (left: number): Operands | null => {
    const [a, b] = [figures[left], figures[left + 1]];
    return a && b
      ? { pair: [a, b], chained: joined(left - 1) || (!ENDS_CLAUSE.test(after(index)) && left < index) }
      : null;
  };
  if (OPENS.test(gap(index)) && joined(index + 1) && CLOSES.test(after(index + 2))) return pairAt(index + 1);
  return joined(index - 2) && LEADS_TO.test(gap(index - 1)) ? pairAt(index - 2) : null;
}

function checkClaim(
  passage: Passage,
  figure: Figure,
  { pair, chained }: Operands,
  lineAt: (at: number) => number,
): Finding {
  const stated = figure.quantity;
  const [{ quantity: a }, { quantity: b }] = pair;
  if (pair.some(({ span }) => isStruck(passage, span))) return UNCHECKED;
  const verdicts = verdictsOn(stated, a, b);
  if (verdicts.some(({ fits }) => fits)) return RIGHT;

  const span: Span = [Math.min(figure.span[0], pair[0].span[0]), Math.max(figure.span[1], pair[1].span[1])];
  const { before, after } = around(passage.text, span);
  const results = verdicts
    .filter(({ formula: { gives } }) => gives === 'ratio' || gives === 'change')
    .map(({ result }) => result);
  if (results.length === 0 || chained || OTHER_BASELINE.test(`${before} ${after}`)) return UNCHECKED;
  return { is: 'wrong', line: lineAt(figure.span[0]), stated, operands: [a, b], results, agreeing: 0 };
}
