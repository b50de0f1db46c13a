/** The rows of a list, from all its pages, and the choice among them that a query makes. */
import { all, compareKeys, type SortKey } from './dom.ts';

export interface Row {
  element: HTMLElement;
  keys: Record<string, SortKey | string[] | undefined>;
  text: string;
}

const ORDERS = new Map<string, [key: string, direction: 1 | -1]>([
  ['oldest', ['date', 1]],
  ['label', ['label', 1]],
  ['title', ['title', 1]],
  ['change', ['change', -1]],
]);

/** `10371582` finds `10,371,582`. */
const fold = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/(\d)[,_](?=\d{3})/g, '$1');

export function rowsOf(page: ParentNode): Row[] {
  return all('[data-rows] > *', page).map((element) => {
    const keys: Row['keys'] = JSON.parse(element.dataset.keys ?? '{}');
    return { element, keys, text: fold([element.textContent, keys.date, keys.topic].join(' ')) };
  });
}

export async function fetchRows(url: string): Promise<Row[]> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  const page = new DOMParser().parseFromString(await response.text(), 'text/html');
  // Pages of one list lie at different depths.
  for (const link of all<HTMLAnchorElement>('[data-rows] a', page))
    link.href = new URL(link.getAttribute('href') ?? '', response.url).href;
  return rowsOf(page);
}

export function choose(rows: Row[], query: URLSearchParams): Row[] {
  // A quoted phrase is one word, even while its closing mark is still to be typed.
  const words = Array.from(
    fold(query.get('q') ?? '').matchAll(/["“]([^"“”]*)["”]?|\S+/g),
    ([word, phrase]) => phrase ?? word,
  );
  const facets = [...query].filter(([name]) => name !== 'q' && name !== 'sort');
  const kept = rows.filter(
    ({ keys, text }) =>
      words.every((word) => text.includes(word)) &&
      facets.every(([name, value]) => [keys[name]].flat().includes(value)),
  );
  const order = ORDERS.get(query.get('sort') ?? '');
  if (!order) return kept;
  const [key, direction] = order;
  const keyOf = ({ keys }: Row): SortKey => [keys[key]].flat()[0] ?? null;
  // The list comes newest first, which settles the order within a day.
  return (key === 'date' ? kept.toReversed() : kept).toSorted((a, b) => compareKeys(keyOf(a), keyOf(b), direction));
}
