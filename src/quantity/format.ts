import type { Quantity } from './quantity.ts';

/** The text of `9m 28s` is `9m 28`. */
const DURATION = /\d[hm] ?[\d.,]{1,12}$/;

function withUnit(text: string, unit: string | null): string {
  if (unit === null) return text;
  if (unit === 'x') return `${text}×`;
  if ((unit === 's' || unit === 'min') && DURATION.test(text)) return text + unit.charAt(0);
  return unit === '%' ? `${text}%` : `${text} ${unit}`;
}

/** A quantity as its author wrote it, with its unit: `10,371,582 cycles`, `84.1%`, `1.73×`. It parses back to itself. */
export function formatQuantity({ text, unit, mark }: Pick<Quantity, 'text' | 'unit' | 'mark'>): string {
  if (mark === undefined) return withUnit(text, unit);
  return withUnit(text, unit) + (/^[†‡§¶]/.test(mark) ? ' ' : '') + mark;
}
