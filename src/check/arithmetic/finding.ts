import type { Sum } from '../../model/messages/check.ts';
import { formatQuantity } from '../../quantity/format.ts';
import type { DecimalMark, Quantity } from '../../quantity/quantity.ts';

/** What became of one stated ratio or percentage. */
export type Finding = { is: 'right' | 'unchecked' } | Wrong;

export interface Wrong {
  is: 'wrong';
  line: number;
  stated: Quantity;
  operands: [Quantity, Quantity];
  results: number[];
  agreeing: number;
}

export const RIGHT: Finding = { is: 'right' };
export const UNCHECKED: Finding = { is: 'unchecked' };

/** Results are shown as the stated figure is: in its unit, precision and decimal mark. */
export function toSum({ stated, operands: [a, b], results, agreeing }: Wrong, decimal: DecimalMark): Sum {
  const places = Math.min(12, Math.max(0, Math.round(-Math.log10(stated.resolution))));
  const spell = (value: number): string => {
    const digits = Math.abs(value).toFixed(places);
    return formatQuantity({ text: decimal === 'comma' ? digits.replace('.', ',') : digits, unit: stated.unit });
  };
  const operands: Sum['operands'] = [formatQuantity(a), formatQuantity(b)];
  return { stated: formatQuantity(stated), operands, expected: [...new Set(results.map(spell))], agreeing };
}
