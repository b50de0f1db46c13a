import type { Quantity } from './quantity.ts';

/** A quantity as its author wrote it, with its unit: `10,371,582 cycles`, `84.1%`, `1.73×`. */
export function formatQuantity({ text, unit }: Pick<Quantity, 'text' | 'unit'>): string {
  if (unit === null) return text;
  if (unit === 'x') return `${text}×`;
  return unit === '%' ? `${text}%` : `${text} ${unit}`;
}
