import type { DecimalMark } from './quantity.ts';

export interface WrittenNumber {
  value: number;
  resolution: number;
  /** One past its last character. */
  end: number;
}

// Every repetition is bounded, so that a line of a million digits costs no more than a short one at each position.
const grouped = (separator: string): string => String.raw`[1-9]\d{0,2}(?:${separator}\d{3}){1,7}(?!\d)`;
const SPACED = grouped(String.raw`[ \u00a0\u202f\u2009_'’]`);
const LAKH = String.raw`[1-9]\d?(?:,\d\d){1,3},\d{3}(?!\d)`;
const EXPONENT = String.raw`(?:[eE]([-+−]?\d{1,3})(?!\d)| ?[×x·*] ?10(?:\^([-+−]?\d{1,3})|(⁻?[⁰¹²³⁴-⁹]{1,3})))?`;

/** A point that cannot be a thousands mark is a decimal point in any note: tools print it whatever the language. */
const NUMBER: Record<DecimalMark, RegExp> = {
  point: new RegExp(String.raw`(${grouped(',')}|${LAKH}|${SPACED}|\d{1,24}|(?=\.\d))(?:\.(\d{1,24}))?${EXPONENT}`, 'y'),
  comma: new RegExp(String.raw`(${grouped(String.raw`\.`)}|${SPACED}|\d{1,24})(?:[,.](\d{1,24}))?${EXPONENT}`, 'y'),
};

/** More digits after a number make it a version, a list or an address. */
const RUNS_ON = /\d|[.,_]\d/y;
/** Parsed, since `10 ** -5` is not exactly 0.00001. */
const POWERS = new Map(Array.from({ length: 105 }, (_, index) => [index - 64, Number(`1e${index - 64}`)]));
const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

const plainExponent = (written: string): number =>
  Number(written.replace(/[−⁻]/, '-').replace(/[⁰¹²³⁴-⁹]/g, (digit) => String(SUPERSCRIPTS.indexOf(digit))));

/** Matches a sticky pattern at an offset. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** Moves the decimal point without the rounding error of a multiplication. */
export const shift = (value: number, places: number): number =>
  places === 0 ? value : Number((value * 10 ** places).toPrecision(15));

/** The unsigned number that starts at an offset. */
export function readNumber(text: string, at: number, decimal: DecimalMark): WrittenNumber | null {
  const match = matchAt(NUMBER[decimal], text, at);
  if (!match) return null;
  const [written, whole = '', fraction = ''] = match;
  const end = at + written.length;
  // A leading zero marks an id or a hash: `007`, `0123456`.
  if (/^0\d/.test(whole) || matchAt(RUNS_ON, text, end)) return null;

  const power = match[3] ?? match[4] ?? match[5];
  const exponent = power === undefined ? 0 : plainExponent(power);
  // Past this, `12e345` is a commit hash.
  if (Math.abs(exponent) > 40) return null;
  const value = Number(`${whole.replace(/\D/g, '')}.${fraction}0e${exponent}`);
  return { value, resolution: POWERS.get(exponent - fraction.length) ?? 1, end };
}
