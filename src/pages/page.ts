import type { Notebook } from '../model/notebook.ts';
import { pagedUrl, type Facet, type PageData, type Paging } from '../model/page.ts';
import { compareNatural } from '../text/order.ts';
import { SITE_PLACEHOLDER } from '../model/theme.ts';
import type { SiteUrl } from '../model/url.ts';
import type { PageContent } from './content.ts';

type PageBody = Pick<PageData, 'title' | 'description' | 'view'>;

/** A page before it is given the site's navigation. */
export interface Draft {
  url: SiteUrl;
  load(content: PageContent): PageBody | Promise<PageBody>;
}

/** Text on one page of a list, in characters. Even in Chinese this stays well under 300 KB gzipped. */
const TEXT_BUDGET = 120_000;

export interface PageSize<Item> {
  items: number;
  /** The length of an item's text, where that has no bound. */
  weigh?: (item: Item) => number;
}

/** Cuts a list into pages. An empty list still has its first. */
export function paginate<Item>(
  first: SiteUrl,
  all: Item[],
  size: PageSize<Item>,
  load: (items: Item[], paging: Paging, content: PageContent) => PageBody | Promise<PageBody>,
): Draft[] {
  let current: Item[] = [];
  let weight = 0;
  const pages = [current];
  for (const item of all) {
    if (current.length >= size.items || weight >= TEXT_BUDGET) {
      pages.push((current = []));
      weight = 0;
    }
    current.push(item);
    weight += size.weigh?.(item) ?? 0;
  }
  return pages.map((items, index) => ({
    url: pagedUrl(first, index + 1),
    load: (content) => load(items, { first, page: index + 1, pages: pages.length, total: all.length }, content),
  }));
}

const MOST_OPTIONS = 100;

/** A filter over `values`, one for each time that it occurs. It offers the commonest, in order of name. */
export function facet(key: string, name: string, values: string[], nameOf = (value: string): string => value): Facet {
  const options = [...tally(values)]
    .toSorted(([a, countA], [b, countB]) => countB - countA || compareNatural(a, b))
    .slice(0, MOST_OPTIONS)
    .toSorted(([a], [b]) => compareNatural(nameOf(a), nameOf(b)))
    .map(([value, count]) => ({ value, name: nameOf(value), count }));
  return { key, name, options };
}

/** A filter that would keep every item is not offered. */
export const narrows = ({ options }: Facet, total: number): boolean => options.some(({ count }) => count < total);

export function tally<Value>(values: Value[]): Map<Value, number> {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

/** For what several pages share, and no page may need. */
export function once<Value>(make: () => Value): () => Value {
  let made: { value: Value } | undefined;
  return () => (made ??= { value: make() }).value;
}

export const siteOf = (notebook: Notebook): string => notebook.site ?? SITE_PLACEHOLDER;
