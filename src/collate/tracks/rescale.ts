import type { Quantity } from '../../quantity/quantity.ts';
import { convert } from '../../quantity/units.ts';

/** The same quantity in another unit of its dimension, no more precise than it was. One with no unit takes this one. */
export function rescale(quantity: Quantity, unit: string | null): Quantity {
  if (quantity.unit === null || quantity.unit === unit) return { ...quantity, unit };
  const scaled = (value: number): number => convert(value, quantity.unit, unit) ?? value;
  const resolution = scaled(quantity.resolution);
  const decimals = Math.min(20, Math.max(0, Math.ceil(-Math.log10(resolution) - 1e-9)));
  const written = (value: number): string => scaled(value).toFixed(decimals);

  const { value, range, error, bound, approximate } = quantity;
  const prefix = bound ? { upper: '<', lower: '>' }[bound] : approximate ? '~' : '';
  return {
    ...quantity,
    unit,
    resolution,
    value: scaled(value),
    text: prefix + (range ? range.map(written).join('–') : written(value)),
    ...(range && { range: [scaled(range[0]), scaled(range[1])] }),
    ...(error !== undefined && { error: scaled(error) }),
  };
}
