import { randomUUID } from 'node:crypto';
import { appendFileSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { crc32 } from 'node:zlib';
import { SHELVES, type Cache, type Shelf } from './cache.ts';
import { decode, encode } from './codec.ts';

interface OpenShelf {
  stored: Map<string, Uint8Array>;
  used: Map<string, Uint8Array>;
  added: boolean;
}

/** The cache only ever saves time: one that is damaged, of another version or unwritable is passed over. */
export function diskCache(folder: string, version: string): Cache {
  const shelves = new Map<Shelf, OpenShelf>();
  const fileOf = (shelf: Shelf): string => join(folder, `${shelf}.pack`);
  const open = (shelf: Shelf): OpenShelf => {
    const opened = shelves.get(shelf) ?? { stored: readShelf(fileOf(shelf), version), used: new Map(), added: false };
    shelves.set(shelf, opened);
    return opened;
  };

  return {
    get<Value>(shelf: Shelf, key: string) {
      const { stored, used } = open(shelf);
      const bytes = used.get(key) ?? stored.get(key);
      if (!bytes) return undefined;
      used.set(key, bytes);
      return decode<Value>(bytes);
    },
    set(shelf, key, value) {
      const opened = open(shelf);
      opened.used.set(key, encode(value));
      opened.added = true;
    },
    save() {
      for (const [shelf, { stored, used, added }] of shelves) {
        if (added || used.size < stored.size) writeShelf(folder, fileOf(shelf), used, version);
      }
      shelves.clear();
    },
    dropUnused() {
      for (const shelf of SHELVES) if (!shelves.has(shelf)) remove(fileOf(shelf));
    },
  };
}

/** Leads a shelf's file, so that one from other code reads as a damaged one does: as empty. */
const seal = (version: string, bytes: Buffer): string => `${version} ${crc32(bytes)}\n`;

/** A shelf is one file, since a thousand small ones cost more to open than to read: a seal, and a serialized map. */
function readShelf(file: string, version: string): OpenShelf['stored'] {
  try {
    const whole = readFileSync(file);
    const start = whole.indexOf('\n') + 1;
    const bytes = whole.subarray(start);
    return seal(version, bytes) === whole.toString('latin1', 0, start) ? deserialize(bytes) : new Map();
  } catch {
    return new Map();
  }
}

function writeShelf(folder: string, file: string, entries: OpenShelf['used'], version: string): void {
  const temporary = `${file}.${randomUUID()}.tmp`;
  try {
    const bytes = serialize(entries);
    mkdirSync(folder, { recursive: true });
    for (const part of [seal(version, bytes), bytes]) appendFileSync(temporary, part);
    renameSync(temporary, file);
  } catch {
    remove(temporary);
  }
}

function remove(file: string): void {
  try {
    rmSync(file, { force: true });
  } catch {
    // It is not ours to write.
  }
}
