/** Which figures a sentence retracts. A wrong mark is a wrong result, so a figure that is only mentioned is left. */
import { significantDigits } from '../../model/track.ts';
import { scanQuantities } from '../../quantity/parse.ts';
import type { DecimalMark, Quantity } from '../../quantity/quantity.ts';

const RETRACTS =
  /(?<!\p{L})(?:(?<active>retracts|withdraws|rétracte)|retracted|withdrawn|r[ée]tract[ée]e?s?)(?!\p{L})|(?<cjk>撤回)/iu;
const CLAUSE_BREAK = /[;:|，；：]|\s[—–]\s|, (?:and|but|so|which|as|because|since) /;

/** What is withdrawn is a reading of the figure, or a statement that holds several. */
const OF_A_READING =
  /\b(?:that|why|how|claims?|explanations?|attributions?|mechanisms?|interpretations?|conclusions?|recommendations?|hypothes[ie]s|causes?|advice|plans?|targets?|comparisons?)\b|[→⇒"“«]|->/i;

/** The figure after one of these is the setting of the retracted one, or what it was compared with. */
const ASIDE = /\b(?:at|for|on|with|over|under|against|than|vs|versus|from|to|after|by|not)\b|[=@]/i;

/** The zeros that end a whole number are no evidence, and nor are the digits of a size such as 4096. */
export const digitsOf = (quantity: Quantity): number =>
  quantity.resolution >= 1 && Number.isInteger(Math.log2(quantity.value)) ? 1 : significantDigits(quantity);

/** A short whole number with no unit is as often that of a note or a line. */
const isName = ({ text, unit }: Quantity): boolean => unit === null && /^(?:0\d*|\d{1,3})$/.test(text);

/** The subject of "is retracted", or the object of "retracts". */
function withdrawnPart(sentence: string): string {
  const verb = RETRACTS.exec(sentence);
  if (!verb) return '';
  const [before, after] = [sentence.slice(0, verb.index), sentence.slice(verb.index + verb[0].length)];
  const isActive = verb.groups?.active ?? (verb.groups?.cjk && !/[被を] ?$/.test(before));
  if (isActive) return after.split(CLAUSE_BREAK)[0]?.split(/, (?!\d)/)[0] ?? '';
  // A verdict may stand in the next cell, or after a dash.
  const clauses = before.replace(/[\s|—–:]+$/, '').split(CLAUSE_BREAK);
  return clauses.at(-1) ?? '';
}

export function figuresRetractedBy(sentence: string, decimal: DecimalMark): Quantity[] {
  const part = withdrawnPart(sentence);
  if (OF_A_READING.test(part)) return [];
  const end = ASIDE.exec(part)?.index ?? Infinity;
  return scanQuantities(part, decimal).flatMap(({ quantity, span }) =>
    span[0] < end && digitsOf(quantity) >= 3 && !isName(quantity) ? [quantity] : [],
  );
}
