/** Null keeps an item out of that round. */
export type Key<Item> = (item: Item) => string | null;

export interface Pairing<Item> {
  /** In the order of the new items. */
  pairs: [old: Item, now: Item][];
  removed: Item[];
  added: Item[];
}

/** Matches old items with new ones by each key in turn, surest first. Items that share a key pair up in order. */
export function pairUp<Item>(olds: Item[], news: Item[], keys: Key<Item>[]): Pairing<Item> {
  const partners = new Map<number, Item>();
  const free = new Map(olds.entries());
  for (const keyOf of keys) {
    const waiting = new Map<string | null, number[]>();
    for (const [index, old] of [...free].toReversed()) {
      const key = keyOf(old);
      if (key !== null) (waiting.get(key) ?? waiting.set(key, []).get(key))?.push(index);
    }
    for (const [index, item] of news.entries()) {
      const match = partners.has(index) ? undefined : waiting.get(keyOf(item))?.pop();
      if (match === undefined) continue;
      partners.set(index, olds[match] as Item);
      free.delete(match);
    }
  }
  return {
    pairs: news.flatMap((item, index): [Item, Item][] =>
      partners.has(index) ? [[partners.get(index) as Item, item]] : [],
    ),
    removed: [...free.values()],
    added: news.filter((_, index) => !partners.has(index)),
  };
}
