/** Values as bytes: structured clones, which, unlike JSON, come back exactly as they went in. */
import { deserialize, serialize } from 'node:v8';

const decodedFrom = new WeakMap<object, Uint8Array>();

/** Free for a value that was decoded, since no stage changes its input. */
export const encode = (value: unknown): Uint8Array => decodedFrom.get(value as object) ?? serialize(value);

export function decode<Value>(bytes: Uint8Array): Value {
  const value = deserialize(bytes) as Value;
  if (typeof value === 'object' && value !== null) decodedFrom.set(value, bytes);
  return value;
}
