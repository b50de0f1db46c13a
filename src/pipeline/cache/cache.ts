import { createHash } from 'node:crypto';

/** Each kind of result is kept apart, so that a command reads only the kinds that it needs. */
export const SHELVES = [
  'files',
  'documents',
  'notes',
  'checks',
  'plans',
  'bodies',
  'drawings',
  'snippets',
  'figures',
  'cards',
  'search',
  'builds',
  'answers',
] as const;

export type Shelf = (typeof SHELVES)[number];

export interface Cache {
  get<Value>(shelf: Shelf, key: string): Value | undefined;
  set(shelf: Shelf, key: string, value: unknown): void;
  /** Keeps what was used since the last save, and forgets the rest of each shelf that was used. */
  save(): void;
  /** After a whole build: empties the shelves that it had no use for, which may hold what is now withheld. */
  dropUnused?(): void;
}

export const NO_CACHE: Cache = { get: () => undefined, set: () => {}, save: () => {} };

/** A key must hold everything that its value depends on. */
export function keyOf(...inputs: unknown[]): string {
  const hash = createHash('sha256');
  for (const input of inputs) {
    const bytes = typeof input === 'string' || input instanceof Uint8Array ? input : JSON.stringify(input ?? null);
    hash.update(`${bytes.length}:`).update(bytes);
  }
  return hash.digest('base64url');
}

export function remember<Value>(cache: Cache, shelf: Shelf, key: string, compute: () => Value): Value {
  const known = cache.get<Value>(shelf, key);
  if (known !== undefined) return known;
  const value = compute();
  cache.set(shelf, key, value);
  return value;
}

export async function rememberAsync<Value>(
  cache: Cache,
  shelf: Shelf,
  key: string,
  compute: () => Promise<Value>,
): Promise<Value> {
  const known = cache.get<Value>(shelf, key);
  if (known !== undefined) return known;
  const value = await compute();
  cache.set(shelf, key, value);
  return value;
}
