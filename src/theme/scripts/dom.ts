/** The site's absolute URL, as this reader reached it. */
export const siteRoot = (): string => new URL(document.documentElement.dataset.root ?? './', location.href).href;

export const all = <Found extends Element = HTMLElement>(selector: string, within: ParentNode = document): Found[] => [
  ...within.querySelectorAll<Found>(selector),
];

export const closest = <Found extends Element = HTMLElement>({ target }: Event, selector: string): Found | null =>
  target instanceof Element ? target.closest<Found>(selector) : null;

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}

export type SortKey = number | string | null;

const NATURAL = new Intl.Collator('en', { numeric: true });

/** The collator takes `10.5` for 10 and then 5, which is less than 10 and then 25. So fractions get one length. A version's parts stay. */
const withEvenFractions = (key: SortKey): string =>
  `${key}`.replace(/(?<=(?<![\w.])\d+\.)\d+(?![\d.])/g, (fraction) => fraction.padEnd(12, '0'));

/** What has no value comes last, whichever way the rest runs. */
export function compareKeys(a: SortKey, b: SortKey, direction: 1 | -1): number {
  if (a === null || b === null) return Number(a === null) - Number(b === null);
  return (
    direction *
    (typeof a === 'number' && typeof b === 'number'
      ? a - b
      : NATURAL.compare(withEvenFractions(a), withEvenFractions(b)))
  );
}
