import type { Source } from '../../model/source.ts';
import type { NotePath } from '../../model/url.ts';
import { keyOf } from './cache.ts';

const known = new Map<NotePath, { text: string; key: string }>();

/** The dev server asks again for every note on every save, and comparing a text is far cheaper than hashing it. */
export function keyOfSource({ path, text }: Source): string {
  const last = known.get(path);
  if (last?.text === text) return last.key;
  const key = keyOf(path, text);
  known.set(path, { text, key });
  return key;
}
