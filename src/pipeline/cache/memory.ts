import type { Cache, Shelf } from './cache.ts';

interface Generations {
  kept: Map<string, unknown>;
  used: Map<string, unknown>;
}

/** For the dev server. Values are shared, not copied, which is why no stage may change its input. */
export function memoryCache(): Cache {
  const shelves = new Map<Shelf, Generations>();
  const open = (shelf: Shelf): Generations => {
    const generations = shelves.get(shelf) ?? { kept: new Map(), used: new Map() };
    shelves.set(shelf, generations);
    return generations;
  };

  return {
    get<Value>(shelf: Shelf, key: string) {
      const { kept, used } = open(shelf);
      const value = used.get(key) ?? kept.get(key);
      if (value !== undefined) used.set(key, value);
      return value as Value | undefined;
    },
    set: (shelf, key, value) => void open(shelf).used.set(key, value),
    save() {
      for (const [shelf, { used }] of shelves) if (used.size > 0) shelves.set(shelf, { kept: used, used: new Map() });
    },
  };
}
