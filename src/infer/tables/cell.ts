/** The grammar of a cell: quantities joined by arrows or separators, each with an optional aside, then any remark. */
import type { PlainText } from '../../model/document.ts';
import { matchAt, readNumber } from '../../quantity/number.ts';
import type { DecimalMark, Quantity } from '../../quantity/quantity.ts';
import { readQuantity } from '../../quantity/read.ts';
import { canonicalUnit } from '../../quantity/spellings.ts';
import { convert } from '../../quantity/units.ts';
import { LEADING_WORDS, MISSING, QUALIFIER } from './vocabulary/rows.ts';
import { fold, lookUp } from './vocabulary/words.ts';

export interface Part {
  quantity: Quantity;
  /** What joins it to the part before. An `aside` stands in brackets. */
  joint: 'first' | 'arrow' | 'list' | 'versus' | 'aside';
  struck: boolean;
}

export interface Cell {
  kind: 'empty' | 'missing' | 'number' | 'text';
  parts: Part[];
  /** Folded: whatever follows the last part. */
  remark: string;
  /** Whole numbers with slashes between them: a shape or a score, unless the header names each. */
  fraction: boolean;
  /** `4383 / 5280 (83%)`: so much of a capacity. Its parts are the amount and the percentage. */
  ofCapacity?: true;
}

/** A cell longer than this is prose, whatever it starts with. */
const LONGEST = 600;

const DECORATION = /(?:[\s\p{Extended_Pictographic}\ufe0f✓✗★▲▼↑↓=]){0,8}/uy;
const ARROW = /\s{0,3}(?:→|⟶|➜|➔|➡\ufe0f?|⇒|-{1,2}>|=>)\s{0,3}/y;
const SEPARATOR = /\s{0,3}[/|·，、；]\s{0,3}|[,;]\s{1,3}| [=—] | vs\.? |\s{1,3}/y;
const OPEN = /\s{0,3}[([（][\s\p{Extended_Pictographic}\ufe0f]{0,4}/uy;
const CLOSE = /(?: (?:faster|slower))?\s?[)\]）]/y;
const INTERVAL = /\s{0,3}[([](?:(?:\d\d ?% )?(?:CI|IC|KI):? )?/y;
const INTERVAL_JOINT = / ?; ?|, /y;
const ERROR_ASIDE = /\s{0,3}\(\s?(?:±|\+\/-)\s?/y;
/** What makes the number before it part of a date, a time of day, a product or a name. */
const JOINED = /[-‑:;/+=]\S|\s?[×*+=÷]\s?\d| [-−x] \d/y;
const OPENS_WITH_NUMBER = /^[^\dA-Za-z]{0,12}(?:x|ca\. |approx\.? |about |env\. )?\d/;
const WORD_THEN_NUMBER = /^(p50|[\p{L} .]{1,12}?)(?:[:：=] ?| |(?<=\p{Script=Han}))([~≈]?[-+−]?\d.*)$/isu;
/** A plural, an abbreviation or a Chinese measure word, as against a remark such as "final". */
const COUNTED = /^ ?(?!OK$)([\p{L}-]{2,24}s|\p{L}{0,3}\p{Lu}\p{L}{0,8}|\p{Script=Han}{1,2})$/u;

const blank = (kind: Cell['kind']): Cell => ({ kind, parts: [], remark: '', fraction: false });
const [EMPTY, GAP, TEXT] = [blank('empty'), blank('missing'), blank('text')];

const isPlain = ({ unit, resolution }: Quantity): boolean => unit === null && resolution === 1;

/** `~ (p=0.3)` is how benchstat writes "no difference". */
const isGap = (text: string): boolean =>
  text.length < 60 && (!/[\p{L}\d]/u.test(text) || /^[~—–-] ?\(/.test(text) || MISSING.test(fold(text)));

class CellReader {
  readonly parts: Part[] = [];
  at = 0;
  slashed = false;
  readonly #cell: PlainText;
  readonly #decimal: DecimalMark;

  constructor(cell: PlainText, decimal: DecimalMark) {
    this.#cell = cell;
    this.#decimal = decimal;
  }

  /** Takes the quantity between two patterns, if all three are there and the caller accepts it. */
  #take(
    opening: RegExp,
    closing: RegExp | null,
    accept: (quantity: Quantity, opening: string) => Part['joint'] | 'merged' | null,
  ): boolean {
    const { text, struck = [] } = this.#cell;
    const lead = matchAt(opening, text, this.at)?.[0];
    if (lead === undefined) return false;
    const start = this.at + lead.length;
    const reading = readQuantity(text, start, this.#decimal);
    const tail = reading && (closing ? matchAt(closing, text, reading.end)?.[0] : '');
    const joint = reading && typeof tail === 'string' && accept(reading.quantity, lead);
    if (!joint) return false;
    if (joint !== 'merged')
      this.parts.push({
        quantity: reading.quantity,
        joint,
        struck: struck.some(([from, to]) => from < reading.end && start < to),
      });
    this.at = reading.end + tail.length;
    return true;
  }

  /** `0.88 [0.85, 0.91]`: two bounds around the value. Whole numbers in round brackets are a shape or a place. */
  #takeInterval(quantity: Quantity): boolean {
    const { text } = this.#cell;
    const opening = matchAt(INTERVAL, text, this.at)?.[0];
    const low = opening ? readQuantity(text, this.at + opening.length, this.#decimal) : null;
    const joint = low && matchAt(INTERVAL_JOINT, text, low.end)?.[0];
    const high = joint ? readQuantity(text, low.end + joint.length, this.#decimal) : null;
    const closing = high && matchAt(CLOSE, text, high.end)?.[0];
    if (!low || !closing || (opening?.endsWith('(') && isPlain(low.quantity))) return false;
    const range: [number, number] = [low.quantity.value, high.quantity.value];
    const isInOneUnit = low.quantity.unit === null || low.quantity.unit === high.quantity.unit;
    if (!isInOneUnit || !addRange(quantity, { ...high.quantity, range })) return false;
    this.at = high.end + closing.length;
    return true;
  }

  first(): boolean {
    return this.#take(DECORATION, null, () => 'first');
  }

  next(): boolean {
    const last = this.parts.at(-1);
    if (!last || this.at === this.#cell.text.length) return false;
    return (
      this.#take(ARROW, null, () => 'arrow') ||
      this.#take(ERROR_ASIDE, CLOSE, (error) => (addError(last.quantity, error) ? 'merged' : null)) ||
      this.#takeInterval(last.quantity) ||
      this.#take(OPEN, CLOSE, (aside) => (addRange(last.quantity, aside) ? 'merged' : 'aside')) ||
      this.#take(SEPARATOR, null, (quantity, separator) => {
        // `120 cycles = 1.2 µs` says one result twice, and `2 = 4` is arithmetic.
        if (/[=—]/.test(separator) && (!last.quantity.unit || !quantity.unit || quantity.unit === '%')) return null;
        // In `1,022 → 716 GF/s, 1024 → 4096` the second pair is of something else.
        if (last.joint === 'arrow' && last.quantity.unit && !quantity.unit && separator.includes(',')) return null;
        // The unit at the end of `1.01 vs 0.97 ms` serves both. After a number with its own, the rest is a remark.
        if (separator.includes('vs')) return !last.quantity.unit && quantity.unit ? 'versus' : null;
        this.slashed ||= separator.includes('/');
        if (separator.trim() !== '' || separator.includes('\n') || last.struck) return 'list';
        if (quantity.unit === '%' && last.quantity.unit !== '%') return 'aside';
        // With only a space between them, numbers are a list when they look alike: `76.6 77.5`, not `2 4-bit`.
        return quantity.unit === last.quantity.unit && !isPlain(quantity) ? 'list' : null;
      })
    );
  }
}

function addError(quantity: Quantity, { value, unit }: Quantity): boolean {
  const relative = unit === '%' && quantity.unit !== '%';
  const error = relative
    ? (Math.abs(quantity.value) * value) / 100
    : convert(value, unit ?? quantity.unit, quantity.unit);
  if (error !== null) quantity.error = error;
  return error !== null;
}

function addRange(quantity: Quantity, { range, unit }: Quantity): boolean {
  if (!range || (unit !== null && unit !== quantity.unit) || quantity.value < range[0] || quantity.value > range[1])
    return false;
  quantity.range = range;
  return true;
}

/** Criterion's `[1.20 ms 1.23 ms 1.26 ms]`: an estimate between its bounds. */
function readEstimate(text: string, decimal: DecimalMark): Cell | null {
  const reader = new CellReader({ text: text.slice(1, -1).replace(/(?<=[^\d\s]) (?=[-+−]?\d)/g, '; ') }, decimal);
  if (reader.first()) while (reader.next());
  const [low, middle, high] = reader.parts.map(({ quantity }) => quantity);
  if (!low || !middle?.unit || !high || reader.parts.length > 3) return null;
  const [from, to] = [convert(low.value, low.unit, middle.unit), convert(high.value, high.unit, middle.unit)];
  if (from === null || to === null || from > middle.value || to < middle.value) return null;
  return { ...blank('number'), parts: [{ quantity: { ...middle, range: [from, to] }, joint: 'first', struck: false }] };
}

/** A bare number that words follow counts something else than its column does: `3 runs`. Gives the parts that stand. */
function settleRemark(parts: Part[], rest: string): Part[] {
  const last = parts.at(-1);
  // The unit at the end of `9.4 (8.3) ms` is the first number's.
  if (last?.joint === 'aside' && parts.length === 2 && parts[0] && last.quantity.unit === null)
    parts[0].quantity.unit ??= canonicalUnit(rest.trim());
  if (!last || last.quantity.unit !== null || last.joint === 'aside') return parts;
  if (
    !/^[\s,;:]{0,3}[\p{L}$€£]/u.test(rest) ||
    (isPlain(last.quantity) ? /^ (?:each|avg)$/.test(rest) : QUALIFIER.test(fold(rest)))
  )
    return parts;
  if (/^[,;]/.test(rest)) return parts;
  const noun = COUNTED.exec(rest)?.[1];
  if (noun === undefined || parts.length > 1) return parts.slice(0, -1);
  last.quantity.unit = noun;
  return parts;
}

/** `median 3.2 ms`, `under 1 s`. Any other first word may change what the number means, and one with no unit may be a name. */
function readAfterWord({ text, struck }: PlainText, decimal: DecimalMark): Cell | null {
  const [, words = '', rest] = (struck ? null : WORD_THEN_NUMBER.exec(text)) ?? [];
  const symbol = lookUp(LEADING_WORDS, fold(words));
  const cell = symbol === null ? null : readCell({ text: symbol + rest }, decimal);
  return cell?.parts[0]?.quantity.unit ? cell : null;
}

/** In `0.5 / 0.6 → 1.5×` and `8 ms → +5%` the arrow leads to a conclusion, and to no later value. */
function settleArrow(parts: Part[]): void {
  const [last, ...earlier] = parts.filter(({ joint }) => joint !== 'aside').reverse();
  if (last?.joint !== 'arrow' || (last.quantity.unit !== 'x' && last.quantity.unit !== '%')) return;
  if (earlier.some(({ quantity, joint }) => joint === 'arrow' || quantity.unit === last.quantity.unit)) return;
  if (earlier.length > 1 || earlier[0]?.quantity.unit) last.joint = 'aside';
}

export function readCell(cell: PlainText, decimal: DecimalMark): Cell {
  const { text } = cell;
  if (text === '') return EMPTY;
  // U+FFFD stands for bytes that could not be decoded: a sign, an arrow or a unit's prefix.
  if (text.length > LONGEST || text.includes('\ufffd')) return TEXT;
  // In `2⁴ × 3` the raised digit is a power, and no footnote.
  if (/^(?:2|10)[⁰¹²³⁴-⁹]/.test(text)) return TEXT;
  // Most cells are one bare number.
  const number = cell.struck ? null : readNumber(text, 0, decimal);
  if (number?.end === text.length) {
    const quantity = { value: number.value, unit: null, text, resolution: number.resolution };
    return { kind: 'number', parts: [{ quantity, joint: 'first', struck: false }], remark: '', fraction: false };
  }
  if (text.startsWith('[') && text.endsWith(']')) return readEstimate(text, decimal) ?? TEXT;

  if (!OPENS_WITH_NUMBER.test(text)) return readAfterWord(cell, decimal) ?? (isGap(text) ? GAP : TEXT);
  const reader = new CellReader(text.startsWith('±') ? { text: text.slice(1) } : cell, decimal);
  if (!reader.first()) return TEXT;
  while (reader.next());

  const rest = text.slice(reader.at + (text.startsWith('±') ? 1 : 0));
  const last = reader.parts.at(-1)?.quantity;
  if (matchAt(JOINED, rest, 0) && (last?.unit === null || !rest.startsWith(':'))) return TEXT;
  settleArrow(reader.parts);
  const listed = reader.parts.filter(({ joint }) => joint !== 'aside');
  // In `1 MB (1730) → 4 MB (1676)` the arrows step through a setting.
  const stepped =
    listed.some(({ joint }) => joint === 'arrow') &&
    reader.parts.filter(({ joint, quantity }) => joint === 'aside' && quantity.unit === null).length > 1;
  // A list of whole numbers in code is a shape or a program's output.
  const isLiteral = listed.length > 3 && cell.code?.[0]?.[0] === 0 && listed.every(({ quantity }) => isPlain(quantity));
  if (stepped || isLiteral) return TEXT;
  const fraction = reader.slashed && listed.every(({ quantity }) => isPlain(quantity));
  const [used, capacity, share] = reader.parts;
  if (
    fraction &&
    listed.length === 2 &&
    used &&
    capacity &&
    share?.quantity.unit === '%' &&
    capacity.quantity.value >= 100
  )
    if (
      Math.abs((used.quantity.value / capacity.quantity.value) * 100 - share.quantity.value) <=
      share.quantity.resolution
    )
      return { kind: 'number', parts: [used, share], remark: '', fraction: false, ofCapacity: true };
  const parts = settleRemark(reader.parts, rest);
  if (parts.length === 0 || (fraction && parts.length < reader.parts.length)) return TEXT;
  return { kind: 'number', parts, remark: rest === '' ? '' : fold(rest), fraction };
}
