/**
 * A shelf on disk is one file, since a thousand small ones cost more to open than to read:
 * a checksum, the length of the index, the index as JSON, and then each value's bytes.
 */
import { createHash } from 'node:crypto';

const CHECKSUM_BYTES = 20;
const INDEX_START = CHECKSUM_BYTES + 4;

/** The version is part of the checksum, so a pack from other code reads as a damaged one does: as empty. */
function checksum(version: string, chunks: Uint8Array[]): Buffer {
  const hash = createHash('sha1').update(version);
  for (const chunk of chunks) hash.update(chunk);
  return hash.digest();
}

export function pack(entries: Map<string, Uint8Array>, version: string): Uint8Array[] {
  const index = Buffer.from(JSON.stringify([...entries].map(([key, bytes]) => [key, bytes.length])));
  const indexLength = Buffer.alloc(4);
  indexLength.writeUInt32LE(index.length);
  const chunks = [indexLength, index, ...entries.values()];
  return [checksum(version, chunks), ...chunks];
}

export function unpack(file: Buffer, version: string): Map<string, Uint8Array> {
  const entries = new Map<string, Uint8Array>();
  if (!checksum(version, [file.subarray(CHECKSUM_BYTES)]).equals(file.subarray(0, CHECKSUM_BYTES))) return entries;

  let offset = INDEX_START + file.readUInt32LE(CHECKSUM_BYTES);
  for (const [key, length] of JSON.parse(file.toString('utf8', INDEX_START, offset)) as [string, number][]) {
    entries.set(key, file.subarray(offset, offset + length));
    offset += length;
  }
  return entries;
}
