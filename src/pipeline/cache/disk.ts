import { randomUUID } from 'node:crypto';
import { appendFileSync, closeSync, mkdirSync, openSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { SHELVES, type Cache, type Shelf } from './cache.ts';
import { decode, encode } from './codec.ts';
import { pack, unpack } from './pack.ts';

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
    const opened = shelves.get(shelf) ?? { stored: readPack(fileOf(shelf), version), used: new Map(), added: false };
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
        if (added || used.size < stored.size) writePack(folder, fileOf(shelf), pack(used, version));
      }
      shelves.clear();
    },
    dropUnused() {
      try {
        for (const shelf of SHELVES) if (!shelves.has(shelf)) rmSync(fileOf(shelf), { force: true });
      } catch {
        // It is not ours to write.
      }
    },
  };
}

function readPack(file: string, version: string): Map<string, Uint8Array> {
  try {
    return unpack(readFileSync(file), version);
  } catch {
    return new Map();
  }
}

function writePack(folder: string, file: string, chunks: Uint8Array[]): void {
  const temporary = `${file}.${randomUUID()}.tmp`;
  let descriptor: number;
  try {
    mkdirSync(folder, { recursive: true });
    descriptor = openSync(temporary, 'w');
  } catch {
    return;
  }
  try {
    try {
      for (const chunk of chunks) appendFileSync(descriptor, chunk);
    } finally {
      closeSync(descriptor);
    }
    renameSync(temporary, file);
  } catch {
    rmSync(temporary, { force: true });
  }
}
