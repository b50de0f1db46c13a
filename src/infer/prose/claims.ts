/** What one sentence says in figures: `53.98 → 39.08 ms`, `1.38× faster`, `Median: 41 ms`. */
import type { Direction, Measure, Metric, Status } from '../../model/dataset.ts';
import type { Span } from '../../model/document.ts';
import { significantDigits } from '../../model/track.ts';
import { compareQuantities } from '../../quantity/change.ts';
import { scanQuantities } from '../../quantity/parse.ts';
import type { DecimalMark, Quantity } from '../../quantity/quantity.ts';
import { canonicalUnit } from '../../quantity/spellings.ts';
import { dimensionOf } from '../../quantity/units.ts';
import { isAssigned } from '../../text/passages.ts';
import { senseOfUnit, senseOfWords } from '../tables/vocabulary/metrics.ts';
import { fold } from '../tables/vocabulary/words.ts';
import { firstWords, lastWords, nameOf, nameOfMove, type Around } from './names.ts';
import type { Passage } from './passages.ts';
import { BEFORE, CITED, ESTIMATE, FALL, GAIN, LOSS, REFERENCE, RISE } from './words.ts';

export interface Written {
  quantity: Quantity;
  span: Span;
}

export interface Claim extends Written, Pick<Measure, 'name' | 'metric' | 'role'> {
  better: Direction | null;
  status: Status;
  /** What the figure is set against. */
  base: Quantity | null;
  /** Null for a figure on its own. In `8.4 vs 9.6 ms` nothing says which came first, so that is no `change`. */
  kind: 'change' | 'rival' | null;
  /** The ratio or percentage that follows a pair and says it again. */
  stated: Quantity | null;
}

/** A counted thing may follow the first figure: `24 calls → 3`. */
const ARROW = /^(?: [\p{L}/_]{1,16})?\s*(?:→|-+>|⟶|⇒|=>|➜|[降升高短少下提缩减增加低]{1,2}[到至为])\s*$/u;
const VERSUS =
  /^(?: [\p{L}/_-]{1,16}){0,2},? \(?(?:\p{L}{1,12} )?(?:vs\.?|versus|against|compared (?:to|with)|contre)(?: [\p{L}\d'’_-]{1,16}){0,3} $/u;
const WAS = /^(?: [\p{L}/_]{1,16}){0,2},? \(?(?:was|previously|(?:up |down )?from|instead of|baseline:?|before:?) $/u;

/** `from 2.1 to 2.2 ms` would be read as a range, so its `to` becomes an arrow of the same length. */
const FROM_TO =
  / to (?=[~≈]?\d)(?<=\bfrom (?:about |roughly )?[~≈]?[\d.,]{1,20}(?: ?[^\s\d,;]{1,12}){0,2}(?: down| up)? to )/gi;
const DE_A = / à (?=\d)(?<=\bde [\d.,]{1,20}(?: ?[^\s\d,;]{1,12})? à )/gi;
const SPANS = /\b(?:rang\w+|var(?:y|ies|ied)|spans?|swe(?:ep|pt)\w*|scal\w+)\b/i;

const CLAUSE_END = /[;。；—|]|, (?:but|while|whereas|and|so) |\s·\s/g;
/** A clause that opens by naming another note tells what that one found. */
const OTHER_NOTE =
  /\w\.md\b|(?:\b(?:[Rr]ound|[Ee]xp(?:eriment)?|[Ss]ession) |\b(?:S|ADR-|0)|#)\d+[a-z]?(?:['’]s\b| (?:recorded|showed|found|measured|landed|had)\b)/;

/** The note may also stand before a dash, or be named as the source after the figure. */
const NOTE_BEFORE = /\w\.md ?[—–] ?$/;
const NOTE_AFTER = /^[^,;.(]{0,60}\b(?:reported|quoted|claimed) in \S+\.md\b/;

/** Things that are counted in billions, so that their `B` is not bytes. */
const COUNTED = '(instructions|instrs|cycles|branches|parameters|params)';
const [COUNTED_BEFORE, COUNTED_AFTER] = [new RegExp(`\\b${COUNTED}$`, 'i'), new RegExp(`^ ${COUNTED}\\b`, 'i')];

function inBillions(quantity: Quantity, counted: string | undefined): Quantity {
  if (!counted || quantity.unit !== 'B' || quantity.range) return quantity;
  const { value, resolution, text } = quantity;
  return {
    ...quantity,
    value: Math.round(value * 1e9),
    resolution: Math.round(resolution * 1e9),
    text: `${text}B`,
    unit: canonicalUnit(counted.toLowerCase()) ?? counted.toLowerCase(),
  };
}

const UNIT_BEFORE = /(\S+\/s|\b(?:cycles|[mgtp]flops)(?= ?[:=]))[\s:=]{1,3}$/i;

/** These are as often set as measured, so they count only in a change that is not round, or after the name of a metric. */
const OFTEN_SET: Metric[] = ['memory', 'frequency', 'power', 'count', 'other'];

export const writtenIn = ({ text }: Pick<Passage, 'text'>, decimal: DecimalMark): Written[] => {
  // The `>` of an arrow would be read as a bound.
  const line = text.replaceAll('\n', ' ').replace(/[-=]>/g, '→ ');
  return scanQuantities(SPANS.test(line) ? line : line.replace(FROM_TO, ' →  ').replace(DE_A, ' → '), decimal);
};

function statusOf({ quantity, span }: Written, { lead, tail, clause }: Around, passage: Passage): Status {
  if (passage.struck?.some(([from, to]) => from < span[1] && span[0] < to)) return 'void';
  if (quantity.bound || REFERENCE.test(lastWords(lead, 3)) || REFERENCE.test(firstWords(tail, 2))) return 'reference';
  const isAsked = /[?？]\s*$/.test(passage.text);
  if (passage.zone === 'plan' || isAsked || ESTIMATE.test(clause) || ESTIMATE.test(firstWords(tail, 2)))
    return 'estimated';
  const isOfOtherNote = OTHER_NOTE.test(clause) || NOTE_BEFORE.test(lead) || NOTE_AFTER.test(tail);
  return passage.zone === 'background' || CITED.test(clause) || isOfOtherNote ? 'cited' : 'measured';
}

const opposite = (direction: Direction): Direction => (direction === 'higher' ? 'lower' : 'higher');

/** A ratio or a percentage with no operands. Its direction is that of the figure as written: more "slower" is worse. */
function readRelative(quantity: Quantity, { lead, tail }: Around, name: string): Partial<Claim> | null {
  const [after, before] = [firstWords(tail, 3), lastWords(lead, 4)];
  const isRatio = quantity.unit === 'x';
  const isSigned = /^[~≈]?[-+−–]/.test(quantity.text);
  const sense =
    senseOfWords(fold(after)) ?? senseOfUnit(canonicalUnit(firstWords(tail, 1))) ?? senseOfWords(fold(name));
  const isShare = !isRatio && !isSigned && /^(?:of|du|des|de)\b/.test(after);
  const said = (words: RegExp): string | undefined =>
    isShare ? undefined : (words.exec(after) ?? words.exec(before))?.[0];
  const [gain, loss, fall, rise] = [GAIN, LOSS, FALL, RISE].map(said);
  const word = gain ?? loss ?? fall ?? rise;
  if (!word && !isSigned) {
    if (isRatio) return quantity.resolution < 1 ? { role: 'ratio', metric: 'ratio' } : null;
    return sense?.metric === 'utilization' || sense?.metric === 'percentage'
      ? { ...sense }
      : { role: 'share', metric: 'percentage' };
  }
  const isDown = quantity.value < (isRatio ? 1 : 0);
  const ofWord = gain && !loss ? 'higher' : loss && !gain ? 'lower' : null;
  const ofMetric = sense?.better && (fall && !isDown ? opposite(sense.better) : sense.better);
  const rival = /\b(?:than|vs\.?|versus|over|ahead of|behind)\s+([^,;.(]{2,30})/.exec(tail.slice(0, 60))?.[1];
  return {
    name: word && !isSigned ? nameOfMove(name, word, tail) : name,
    role: isRatio ? 'ratio' : 'delta',
    metric: isRatio ? 'ratio' : 'percentage',
    better: ofWord ? (isDown ? opposite(ofWord) : ofWord) : (ofMetric ?? null),
    kind: rival && !BEFORE.test(rival) ? 'rival' : 'change',
  };
}

function readValue(quantity: Quantity, { tail }: Around, name: string, isPair: boolean): Partial<Claim> | null {
  const named = senseOfWords(fold(lastWords(name, 3))) ?? (isPair ? senseOfWords(fold(firstWords(tail, 1))) : null);
  const sense = senseOfUnit(quantity.unit) ?? named;
  if (!sense) return isPair && quantity.unit !== null ? { metric: quantity.unit === 'x' ? 'ratio' : 'other' } : null;
  if (quantity.unit === null && !isPair && (sense.better === null || quantity.resolution >= 1)) return null;
  const isChosen = significantDigits(quantity) < 3 || Number.isInteger(Math.log2(quantity.value));
  const isRound = isChosen && quantity.resolution >= 1 && quantity.value < 10_000;
  return (isPair && !isRound) || !OFTEN_SET.includes(sense.metric) || named ? { ...sense } : null;
}

/** `512 → 4096` is a sweep of sizes. */
const isPowerOfTwo = ({ quantity: { value, resolution } }: Written): boolean =>
  resolution >= 1 && value >= 16 && Number.isInteger(Math.log2(value));

/** How two neighbours are joined, and which of them is the base. */
function jointOf(text: string, first: Written, second: Written): 'arrow' | 'was' | 'versus' | null {
  const [a, b] = [first.quantity.unit, second.quantity.unit];
  if (a !== null && b !== null && dimensionOf(a) !== dimensionOf(b)) return null;
  if (/\b(?:holds|spans|ranges) $/.test(text.slice(Math.max(0, first.span[0] - 8), first.span[0]))) return null;
  // In `ctx=2048 → 31.4 tok/s` the arrow leads from a setting to what it gave.
  if (a === null && b !== null && isAssigned(text, first.span)) return null;
  if (isPowerOfTwo(first) && isPowerOfTwo(second)) return null;
  const between = text.slice(first.span[1], second.span[0]);
  if (
    ARROW.test(between) ||
    (/ (?:to|à) $/.test(between) &&
      /\b(?:from|de) (?:\w+ )?$/i.test(text.slice(Math.max(0, first.span[0] - 14), first.span[0])) &&
      between.length < 28)
  )
    return 'arrow';
  if (WAS.test(between)) return 'was';
  if (!VERSUS.test(between)) return null;
  return BEFORE.test(
    between.replace(/^.*?(?:vs|versus|against|compared|contre)/, '') + firstWords(text.slice(second.span[1]), 1),
  )
    ? 'was'
    : 'versus';
}

/** Whether a ratio or a percentage is about what the pair before it comes to, either way round. */
function restates({ value, unit, resolution }: Quantity, { base, quantity }: Claim): boolean {
  const relative = base && compareQuantities(base, quantity)?.relative;
  if (typeof relative !== 'number') return false;
  const ways = [1 + relative, 1 / (1 + relative)].map((ratio) => (unit === 'x' ? ratio : Math.abs(ratio - 1) * 100));
  return ways.some((way) => Math.abs(way - Math.abs(value)) <= resolution + 0.1 * way);
}

/** `written` are the passage's quantities. A chain `a → b → c` is one change, from its first to its last. */
export function claimsIn(passage: Passage, written: Written[]): Claim[] {
  const text = passage.text.replaceAll('\n', ' ');
  const clauseStarts = Array.from(text.matchAll(CLAUSE_END), ({ index }) => index);
  // A bare number is part of a name, such as `N=4096`, and does not end the words around a figure.
  const endsWords = ({ quantity }: Written): boolean => quantity.unit !== null;
  const claims: Claim[] = [];
  let from = 0;
  for (let index = 0; index < written.length; index += 1) {
    const first = written[index];
    if (!first) break;
    let last = first;
    let joint: ReturnType<typeof jointOf> = null;
    for (let next = written[index + 1]; next; next = written[index + 1]) {
      const found = jointOf(text, last, next);
      if (!found || (joint && (found !== 'arrow' || joint !== 'arrow'))) break;
      [joint, last, index] = [found, next, index + 1];
    }
    const [subject, base] = joint === 'arrow' ? [last, first] : [first, joint && last];
    // The unit may stand before its figure: `out tok/s 66.04`, `Cycles: 12,369`.
    const named = UNIT_BEFORE.exec(text.slice(Math.max(from, first.span[0] - 24), first.span[0]))?.[1];
    const unit = subject.quantity.unit ?? base?.quantity.unit ?? (named ? canonicalUnit(named) : null);
    const around = {
      lead: text.slice(from, first.span[0]),
      tail: text.slice(last.span[1], written.slice(index + 1, index + 4).find(endsWords)?.span[0]),
      clause: text.slice(clauseStarts.findLast((start) => start < first.span[0]) ?? 0, first.span[0]),
    };
    const name = nameOf(around);
    const counted = (COUNTED_AFTER.exec(around.tail) ?? COUNTED_BEFORE.exec(name))?.[1];
    const quantity = inBillions({ ...subject.quantity, unit }, counted);
    const isRelative = !base && (quantity.unit === 'x' || quantity.unit === '%');
    const read = isRelative ? readRelative(quantity, around, name) : readValue(quantity, around, name, base !== null);
    if (read || endsWords(last)) from = last.span[1];
    // The end of a sweep, such as `360 → 425 GFLOP/s` across sizes, is no result.
    if (!read || (!base && /\d\s?→\s*$/.test(around.lead))) continue;

    const previous = claims.at(-1);
    if (isRelative && previous?.base && !previous.stated && around.lead.length <= 40 && restates(quantity, previous)) {
      previous.stated = quantity;
      continue;
    }
    claims.push({
      quantity,
      span: subject.span,
      name,
      metric: 'other',
      role: 'value',
      better: null,
      status: statusOf({ quantity, span: subject.span }, around, passage),
      base: base && inBillions({ ...base.quantity, unit: base.quantity.unit ?? unit }, counted),
      kind: joint && (joint === 'versus' ? 'rival' : 'change'),
      stated: null,
      ...read,
    });
  }
  return claims;
}
