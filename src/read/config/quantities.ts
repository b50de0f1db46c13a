/** The config's values that must be quantities. Later stages read them with a decimal point, whatever a note's mark. */
import { badValue, type ConfigMistake } from '../../model/messages/config.ts';
import { formatQuantity } from '../../quantity/format.ts';
import { parseQuantity } from '../../quantity/parse.ts';
import type { Quantity } from '../../quantity/quantity.ts';
import { dimensionOf } from '../../quantity/units.ts';
import type { Config } from '../../model/schema/config.ts';

const KINDS = {
  noise: {
    expected: 'a percentage, such as 2%',
    accepts: ({ unit, value }: Quantity) => unit === '%' && value >= 0,
  },
  clock: {
    expected: 'a frequency, such as 4.5 GHz',
    accepts: ({ unit, value }: Quantity) => dimensionOf(unit) === 'frequency' && value > 0,
  },
  peak: {
    expected: 'a throughput, such as 2000 GFLOP/s',
    accepts: ({ unit, value }: Quantity) => unit !== '%' && dimensionOf(unit) !== 'time' && value > 0,
  },
};

type Key = keyof typeof KINDS;

/** Null when the text is not of that kind. */
function withPoint(key: Key, written: string, decimal: Config['decimal']): string | null {
  const text = key === 'noise' ? written.replace(/^(?:±|\+\/?-) ?/, '') : written;
  const asPoint = parseQuantity(text, 'point');
  const asComma = parseQuantity(text, 'comma');
  const quantity = decimal === 'comma' ? (asComma ?? asPoint) : (asPoint ?? asComma);
  if (!quantity || quantity.range || !KINDS[key].accepts(quantity)) return null;
  return quantity.value === asPoint?.value
    ? text
    : formatQuantity({ text: String(quantity.value), unit: quantity.unit });
}

/** Rewrites the values in place, and gives the mistakes. */
export function settleQuantities({ machines, tables, decimal, origin }: Config): ConfigMistake[] {
  const entries: [path: string, entry: Partial<Record<Key, string>>][] = [
    ...Object.entries(machines).map(([name, entry]) => [`machines.${name}`, entry] satisfies [string, unknown]),
    ...tables.map((entry, index) => [`tables.${index}`, entry] satisfies [string, unknown]),
  ];
  const mistakes: ConfigMistake[] = [];
  for (const [path, entry] of entries) {
    for (const key of Object.keys(KINDS) as Key[]) {
      const written = entry[key];
      if (written === undefined) continue;
      const settled = withPoint(key, written, decimal);
      if (settled !== null) entry[key] = settled;
      else {
        const line = origin.lines[`${path}.${key}`] ?? origin.lines[path] ?? 1;
        mistakes.push({ line, message: badValue(key, `\`${written}\``, KINDS[key].expected) });
      }
    }
  }
  return mistakes;
}
