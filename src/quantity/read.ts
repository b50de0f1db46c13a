/** The grammar of one quantity: `[~<>] [sign] number [scale] [unit] [– number unit] [± number unit] [mark]`. */
import { matchAt, readNumber, shift, type WrittenNumber } from './number.ts';
import type { DecimalMark, Quantity } from './quantity.ts';
import { canonicalUnit, knownUnit, SCALES, UNSPACED_UNITS } from './spellings.ts';
import { convert } from './units.ts';

export interface Reading {
  quantity: Quantity;
  end: number;
}

/** A signed number with its scale and unit. */
interface Term extends WrittenNumber {
  text: string;
  unit: string | null;
  scale: number;
}

const GAP = String.raw`[ \u00a0\u202f\u2009]{0,3}`;
const LETTER = String.raw`[A-Za-zµμ°À-ÖØ-öø-ÿА-я]`;
const HAN = String.raw`[\u4e00-\u9fff]`;
const QUALIFIER = new RegExp(
  String.raw`(?:([~≈∼～≃约約]|(?:ca\.|approx\.?|about|env\.) )|(<=?|[≤≲＜])|(>=?|[≥≳＞]))${GAP}`,
  'y',
);
const SIGN = /[-+−–‑]~?/y;
const TIMES = /[×x](?=\d)/y;
const WORD = new RegExp(
  String.raw`${GAP}([%％×✕]|(?:${LETTER}{1,16}|${HAN}{1,2})/${HAN}{1,2}(?!${HAN})|${LETTER}{1,16}(?:/${LETTER}{1,20}){0,2}(?:(?<=m)[²2])?(?!${LETTER}|_)|[万亿億]|${UNSPACED_UNITS.join('|')})`,
  'y',
);
const PER = new RegExp(String.raw`(?: per | ?/ ?)(s|sec|second|秒)(?![A-Za-z\d])`, 'y');
const DURATION = /(?:(\d{1,4}) ?h ?)?(?:(\d{1,4}) ?(?:min|m) ?)?(\d{1,2}(?:[.,]\d{1,9})?) ?(s|min|m)(?![\p{L}\d/])/uy;
const RANGE = new RegExp(String.raw`${GAP}(?:[–‑~～〜…]|\.\.\.?)${GAP}|-| - | (?:to|à|bis) `, 'y');
const PLUS_MINUS = new RegExp(String.raw`${GAP}(?:±|\+/[-−]|\+-)${GAP}`, 'y');
const MARK = / ?([†‡§¶]{1,3}(?!\d)|\*{1,3}(?![\w ]{0,2}\d)|\[\^\w{1,20}\])|(?<=[^\d]|[.,]\d{1,9})([¹²³⁴-⁹])/y;
/** What may not touch the end of a quantity: `0cf9`, `4x4`, `3D`, `1024²`, `2^10`. */
const GLUED = new RegExp(String.raw`${LETTER}|[\d_^²³]`, 'y');

/** `9m 28s` and `1h 05m`, in the unit of the last part. */
function readDuration(text: string, at: number): Term | null {
  const match = matchAt(DURATION, text, at);
  if (!match) return null;
  const [written, hours, minutes, last = '', symbol = ''] = match;
  const unit = symbol === 's' ? 's' : 'min';
  if (unit === 's' ? (hours ?? minutes) === undefined : hours === undefined || minutes !== undefined) return null;
  const whole = (Number(hours ?? 0) * 60 + Number(minutes ?? 0)) * (unit === 's' ? 60 : 1);
  return {
    value: Number((whole + Number(last.replace(',', '.'))).toPrecision(15)),
    resolution: Number(`1e-${last.split(/[.,]/)[1]?.length ?? 0}`),
    text: written.slice(0, -symbol.length).trimEnd(),
    end: at + written.length,
    unit,
    scale: 0,
  };
}

function readUnit(text: string, at: number): { unit: string; end: number } | null {
  const match = matchAt(WORD, text, at);
  // `586/s` is a rate of something that its label names.
  if (!match) return text[at] === '/' && matchAt(PER, text, at) ? { unit: '/s', end: PER.lastIndex } : null;
  const [written, word = ''] = match;
  const end = at + written.length;
  const per = matchAt(PER, text, end);
  const rate = per && canonicalUnit(`${word}/s`);
  if (rate) return { unit: rate, end: end + per[0].length };
  const unit = canonicalUnit(word);
  // `4 × 8` is a shape or a product.
  if (unit === null || (unit === 'x' && written !== word && matchAt(/ \d/y, text, end))) return null;
  return { unit, end };
}

/** `12k`, `1.2 M`, and the `M` of `Mcycles`. */
function readScale(text: string, at: number): { power: number; end: number } | null {
  const [written = '', word = ''] = matchAt(WORD, text, at) ?? [];
  const power = SCALES.get(word);
  if (power !== undefined) return { power, end: at + written.length };
  const prefix = SCALES.get(word.charAt(0));
  if (prefix === undefined || knownUnit(word.slice(1)) !== 'cycles') return null;
  return { power: prefix, end: at + written.length - word.length + 1 };
}

function readTerm(text: string, at: number, decimal: DecimalMark): Term | null {
  const times = matchAt(TIMES, text, at) !== null;
  const sign = times ? '' : (matchAt(SIGN, text, at)?.[0] ?? '');
  const start = at + (times ? 1 : sign.length);
  const number = readNumber(text, start, decimal);
  if (!number) return null;
  if (times) return { ...number, text: text.slice(start, number.end), unit: 'x', scale: 0 };

  const signed = (value: number): number => (sign === '' || sign[0] === '+' || value === 0 ? value : -value);
  const duration = matchAt(/ ?[hm]/y, text, number.end) && readDuration(text, start);
  if (duration) return { ...duration, value: signed(duration.value), text: sign + duration.text };

  const more = number.end < text.length;
  const { power = 0, end = number.end } = (more && readScale(text, number.end)) || {};
  const unit = more ? readUnit(text, end) : null;
  return {
    value: signed(shift(number.value, power)),
    resolution: shift(number.resolution, power),
    text: text.slice(at, end),
    unit: unit?.unit ?? null,
    end: unit?.end ?? end,
    scale: power,
  };
}

function spell(value: number, decimal: DecimalMark): string {
  const text = String(Number(value.toPrecision(12)));
  return decimal === 'comma' ? text.replace('.', ',') : text;
}

function withRange(first: Term, text: string, decimal: DecimalMark): Reading | null {
  const dash = matchAt(RANGE, text, first.end)?.[0];
  const last = dash ? readTerm(text, first.end + dash.length, decimal) : null;
  if (!dash || !last) return null;
  // "from 8 ms to 5 ms" is a change, and `3 - 1` a subtraction.
  if (/[a-zà]/.test(dash) && first.unit !== null) return null;
  const unit = last.unit ?? first.unit;
  const scaled = first.scale === 0 && shift(first.value, last.scale) <= last.value;
  const from = convert(scaled ? shift(first.value, last.scale) : first.value, first.unit ?? unit, unit);
  if (from === null || (Math.abs(from) > Math.abs(last.value) && /[-a-zà]/.test(dash) && from > 0)) return null;

  const opening = (first.unit ?? unit) === unit ? first.text : spell(from, decimal);
  const quantity: Quantity = {
    value: Number(((from + last.value) / 2).toPrecision(15)),
    unit,
    text: opening + dash + last.text,
    resolution: last.resolution,
    range: [Math.min(from, last.value), Math.max(from, last.value)],
  };
  return { quantity, end: last.end };
}

function withError(first: Term, text: string, decimal: DecimalMark): Reading | null {
  const sign = matchAt(PLUS_MINUS, text, first.end)?.[0];
  const last = sign ? readTerm(text, first.end + sign.length, decimal) : null;
  if (!last || last.value < 0) return null;
  // `3.2 ± 2%` is read as a percentage on both sides only when the table says so; alone, the error is relative.
  const relative = last.unit === '%' && first.unit !== '%' && first.unit !== null;
  const unit = first.unit ?? last.unit;
  const same = last.unit === null || last.unit === unit || (unit === '%' && /^p[pt]/.test(last.unit));
  const error = relative
    ? Number(((Math.abs(first.value) * last.value) / 100).toPrecision(12))
    : same
      ? last.value
      : convert(last.value, last.unit, unit);
  if (error === null) return null;
  // A share of the value has no more digits than the share had.
  const shown = relative ? Number(error.toPrecision(2)) : error;
  const written = `${first.text} ± ${same ? last.text : spell(shown, decimal)}`;
  return { quantity: { value: first.value, unit, text: written, resolution: first.resolution, error }, end: last.end };
}

/** The quantity that starts at an offset, and where it ends. What stands before it is the caller's to judge. */
export function readQuantity(text: string, at: number, decimal: DecimalMark): Reading | null {
  const [qualifier = '', about, below, above] = matchAt(QUALIFIER, text, at) ?? [];
  const first = readTerm(text, at + qualifier.length, decimal);
  if (!first) return null;

  const { value, unit, resolution } = first;
  const reading = (first.end < text.length && (withError(first, text, decimal) ?? withRange(first, text, decimal))) || {
    quantity: { value, unit, text: first.text, resolution },
    end: first.end,
  };
  const { quantity } = reading;
  quantity.text = qualifier + quantity.text;
  if (about || first.text[1] === '~') quantity.approximate = true;
  if (below || above) quantity.bound = below ? 'upper' : 'lower';

  const mark = matchAt(MARK, text, reading.end);
  if (mark) {
    quantity.mark = mark[1] ?? mark[2];
    reading.end += mark[0].length;
  }
  return matchAt(GLUED, text, reading.end) ? null : reading;
}
