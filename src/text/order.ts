/** Orderings that hold in every locale, so that the same notes give the same bytes on any machine. */

export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

const NATURAL = new Intl.Collator('en', { numeric: true });

/** `S9` before `S10`. */
export const compareNatural = (a: string, b: string): number => NATURAL.compare(a, b) || compareText(a, b);
