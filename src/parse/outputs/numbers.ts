/** Numbers from programs that follow the locale. */
import type { DecimalMark } from '../../quantity/quantity.ts';

const COMMA = /^(?:\d+,(?:\d\d?|\d{4,})|(?:0|\d{4,}),\d+|\d{1,3}(?:\.\d{3})+,\d+|\d{1,3}(?:\.\d{3}){2,})$/;
const POINT = /^(?:\d+\.(?:\d\d?|\d{4,})|(?:0|\d{4,})\.\d+|\d{1,3}(?:,\d\d\d?)+\.\d+|\d{1,3}(?:,\d\d\d?){2,})$/;

/** The mark that most of the texts' numbers show. Null when each could be read either way, as `1,234` can. */
export function decimalOf(texts: string[]): DecimalMark | null {
  let lead = 0;
  for (const text of texts) {
    for (const [number] of text.matchAll(/\d[\d.,]{0,40}\d/g))
      lead += Number(POINT.test(number)) - Number(COMMA.test(number));
  }
  return lead === 0 ? null : lead > 0 ? 'point' : 'comma';
}

/** Regrouped with commas, since a count of ten digits cannot be taken in without them. */
export function withPoint(number: string, decimal: DecimalMark | null): string {
  const [whole = '', fraction] = number.split(decimal === 'comma' ? ',' : '.');
  const digits = whole.replace(/\D/g, '').slice(0, 30);
  const grouped = digits === whole ? digits : digits.replace(/\B(?=(?:\d{3})+$)/g, ',');
  return fraction === undefined ? grouped : `${grouped}.${fraction}`;
}
