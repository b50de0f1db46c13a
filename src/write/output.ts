import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { OutputFile } from '../model/output.ts';
import { commit, type Changes } from './commit.ts';
import { isIntact, stampOf, type Ledger } from './ledger.ts';
import { lockFolder } from './lock.ts';
import { isSitePath, MANIFEST, readManifest } from './manifest.ts';
import { pathClaims } from './paths.ts';

const STAGING = '.cyclebook-staging-';

export interface Output {
  /**
   * Adds files to the site, and gives the paths that were left out because another file of this build has them.
   * `key` stands for all that the files were made from.
   */
  put(files: OutputFile[], key?: string): string[];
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
  const claims = pathClaims();
  const staged = new Map<string, string>();
  const { stamps, made }: Ledger = { stamps: new Map(), made: new Map() };

  function add({ path, content }: OutputFile): boolean {
    if (!isSitePath(path) || !claims.isFree(path)) return false;
    claims.claim(path);
    if (previous.has(path) && holds(join(out, path), content)) return true;
    const file = staging + sep + staged.size;
    writeFileSync(file, content);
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
      for (const path of [MANIFEST, ...claims.files]) if (!stamps.has(path)) stamps.set(path, stampOf(out, path));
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
function holds(file: string, content: OutputFile['content']): boolean {
  try {
    return readFileSync(file).equals(typeof content === 'string' ? Buffer.from(content) : content);
  } catch {
    return false;
  }
}
