import { randomUUID } from 'node:crypto';
import { appendFileSync, closeSync, mkdirSync, openSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { Cache, Shelf } from './cache.ts';
import { pack, unpack } from './pack.ts';

interface OpenShelf {
  stored: Map<string, Buffer>;
  used: Map<string, Buffer>;
  added: boolean;
}

/**
 * The cache only ever saves time: one that is damaged, of another version or unwritable is passed over.
 * Values are stored as structured clones, which, unlike JSON, come back exactly as they went in.
 */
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
      return deserialize(bytes) as Value;
    },
    set(shelf, key, value) {
      const opened = open(shelf);
      opened.used.set(key, serialize(value));
      opened.added = true;
    },
    isEmpty: (shelf) => open(shelf).stored.size === 0,
    save() {
      for (const [shelf, { used, added }] of shelves) if (added) writePack(folder, fileOf(shelf), pack(used, version));
      shelves.clear();
    },
  };
}

function readPack(file: string, version: string): Map<string, Buffer> {
  try {
    return unpack(readFileSync(file), version);
  } catch {
    return new Map();
  }
}

function writePack(folder: string, file: string, chunks: Buffer[]): void {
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
