import { groupBy } from '../../model/group.ts';
import { significantDigits } from '../../model/track.ts';
import type { Quantity } from '../../quantity/quantity.ts';
import type { Mention } from '../prose/index.ts';

/** Fewer digits than this may recur by chance, unless the unit is the same too. */
const TELLING_DIGITS = 3;
const MOST_DIGITS = 12;
/** More repeats than this say nothing new. */
const MOST_FOUND = 16;

const rounded = (value: number, digits: number): string =>
  Math.abs(value).toPrecision(Math.max(1, Math.min(MOST_DIGITS, digits)));

/** Finds where the text says a figure again, perhaps rounded, and with either sign. */
export function mentionFinder(mentions: Mention[]): (figure: Quantity) => Mention[] {
  const ends = mentions.flatMap((mention) => {
    const { value, range, resolution, error } = mention.quantity;
    const values = range && error === undefined ? range : [value];
    return values.map((one) => ({
      mention,
      key: rounded(one, Math.floor(Math.log10(Math.abs(one) / resolution) + 1e-9) + 1 || 1),
    }));
  });
  const byDigits = groupBy(ends, ({ key }) => key);
  return (figure) => {
    const found: Mention[] = [];
    const own = Math.min(MOST_DIGITS, significantDigits(figure));
    // Nobody rounds 11.91 MHz to 12 MHz to tell of it, but a percentage is often rounded.
    const least = figure.unit === '%' || figure.unit === 'x' || own <= TELLING_DIGITS ? 2 : TELLING_DIGITS;
    for (let digits = own; digits >= Math.min(least, own) && digits > 0; digits -= 1) {
      for (const { mention } of byDigits.get(rounded(figure.value, digits))?.slice(0, MOST_FOUND) ?? []) {
        const { unit } = mention.quantity;
        const isTelling = digits >= TELLING_DIGITS && (unit === null || figure.unit === null);
        if (isTelling || (unit !== null && unit === figure.unit)) found.push(mention);
      }
    }
    return found;
  };
}
