import {
  appendFileSync,
  closeSync,
  fstatSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readSync,
  rmSync,
} from 'node:fs';
import { join, sep } from 'node:path';
import type { CopiedFile, OutputFile } from '../model/output.ts';
import { NOT_FOUND_URL } from '../model/theme.ts';
import { commit, type Changes } from './commit.ts';
import { blameOutput } from './guard.ts';
import { isIntact, stampOf, type Ledger } from './ledger.ts';
import { lockFolder } from './lock.ts';
import { isSitePath, MANIFEST, readManifest } from './manifest.ts';
import { hasOwnNotFound, signed } from './not-found.ts';
import { pathClaims } from './paths.ts';

const STAGING = '.cyclebook-staging-';

export interface Output {
  /**
   * Adds files to the site, and gives the paths that were left out because another file of this build has them.
   * `key` stands for all that the files were made from.
   */
  put(files: (OutputFile | CopiedFile)[], key?: string): string[];
  /** Keeps the files that the last build made from this key. False if there are none, or one has been touched since. */
  keep(key: string): boolean;
}

/**
 * Replaces the site in `out` with the files that `produce` puts or keeps.
 * Changed files wait in a staging folder until `produce` ends, so a build that fails leaves the old site as it was.
 */
export async function writeSite(
  out: string,
  produce: (output: Output) => Promise<void>,
  last?: Ledger,
): Promise<Ledger> {
  return replaceSite(out, produce, last).catch((error: unknown) => Promise.reject(blameOutput(out, error)));
}

async function replaceSite(out: string, produce: (output: Output) => Promise<void>, last?: Ledger): Promise<Ledger> {
  mkdirSync(out, { recursive: true });
  const lock = await lockFolder(out);
  let staging: string | undefined;
  try {
    removeAbandonedStaging(out);
    staging = mkdtempSync(join(out, STAGING));
    const draft = openDraft(out, staging, last);
    await produce(draft.output);
    await lock.confirm();
    commit(draft.changes);
    return draft.ledger();
  } finally {
    if (staging) rmSync(staging, { recursive: true, force: true });
    await lock.release();
  }
}

function openDraft(
  out: string,
  staging: string,
  last?: Ledger,
): { output: Output; changes: Changes; ledger(): Ledger } {
  const previous = readManifest(out) ?? new Set();
  const ownNotFound = hasOwnNotFound(out);
  if (ownNotFound) previous.delete(NOT_FOUND_URL);
  const claims = pathClaims();
  const staged = new Map<string, string>();
  const { stamps, made }: Ledger = { stamps: new Map(), made: new Map() };

  function add(given: OutputFile | CopiedFile): boolean {
    const { path } = given;
    if (path === NOT_FOUND_URL && ownNotFound) return true;
    if (!isSitePath(path) || !claims.isFree(path)) return false;
    claims.claim(path);
    const pieces = 'pieces' in given ? given.pieces : [path === NOT_FOUND_URL ? signed(given.content) : given.content];
    if (previous.has(path) && holds(join(out, path), pieces)) return true;
    const file = staging + sep + staged.size;
    const descriptor = openSync(file, 'w');
    try {
      for (const piece of pieces) appendFileSync(descriptor, piece);
    } finally {
      closeSync(descriptor);
    }
    staged.set(path, file);
    return true;
  }

  const output: Output = {
    put(files, key) {
      const refused = files.filter((file) => !add(file));
      if (key && refused.length === 0)
        made.set(
          key,
          files.map(({ path }) => path),
        );
      return refused.map(({ path }) => path);
    },
    keep(key) {
      const paths = last?.made.get(key);
      if (!last || !paths?.every((path) => previous.has(path) && claims.isFree(path))) return false;
      if (!isIntact(out, last, paths)) return false;
      for (const path of paths) {
        claims.claim(path);
        stamps.set(path, last.stamps.get(path) ?? null);
      }
      made.set(key, paths);
      return true;
    },
  };

  return {
    output,
    changes: { out, staging, staged, previous, current: claims.files },
    ledger() {
      for (const path of [MANIFEST, ...(ownNotFound ? [NOT_FOUND_URL] : []), ...claims.files])
        if (!stamps.has(path)) stamps.set(path, stampOf(out, path));
      return { stamps, made };
    },
  };
}

function removeAbandonedStaging(out: string): void {
  for (const name of readdirSync(out)) {
    if (name.startsWith(STAGING)) rmSync(join(out, name), { recursive: true, force: true });
  }
}

/** An unchanged file is left alone, so that rsync and caches see no change. */
function holds(file: string, pieces: Iterable<OutputFile['content']>): boolean {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, 'r');
    let size = 0;
    for (const piece of pieces) {
      const bytes = typeof piece === 'string' ? Buffer.from(piece) : piece;
      const found = Buffer.allocUnsafe(bytes.length);
      if (!found.subarray(0, readSync(descriptor, found)).equals(bytes)) return false;
      size += bytes.length;
    }
    return fstatSync(descriptor).size === size;
  } catch {
    return false;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
