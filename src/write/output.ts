import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { OutputFile } from '../model/output.ts';
import { commit } from './commit.ts';
import { lockFolder } from './lock.ts';
import { isSitePath, readManifest } from './manifest.ts';
import { pathClaims } from './paths.ts';

const STAGING = '.cyclebook-staging-';

/** Adds a file to the site. False, and nothing is added, if another file of this build has taken its path. */
export type Put = (file: OutputFile) => boolean;

/**
 * Replaces the site in `out` with the files that `produce` puts, and gives their paths.
 * Changed files wait in a staging folder until `produce` ends, so a build that fails leaves the old site as it was.
 */
export async function writeSite(out: string, produce: (put: Put) => Promise<void>): Promise<string[]> {
  mkdirSync(out, { recursive: true });
  const lock = await lockFolder(out);
  try {
    removeAbandonedStaging(out);
    const staging = mkdtempSync(join(out, STAGING));
    try {
      const previous = readManifest(out) ?? new Set();
      const claims = pathClaims();
      const staged = new Map<string, string>();

      await produce(({ path, content }) => {
        if (!isSitePath(path) || !claims.claim(path)) return false;
        if (previous.has(path) && holds(join(out, path), content)) return true;
        const file = join(staging, String(staged.size));
        writeFileSync(file, content);
        staged.set(path, file);
        return true;
      });

      await lock.confirm();
      commit({ out, staging, staged, previous, current: claims.files });
      return [...claims.files];
    } finally {
      rmSync(staging, { recursive: true, force: true });
    }
  } finally {
    await lock.release();
  }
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
